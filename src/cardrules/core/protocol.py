"""What every game offers, so that one loop, bot runner or replay serves them all."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Protocol, Self, TypeVar, runtime_checkable

from cardrules.core.errors import Refusal
from cardrules.core.events import Event

# A view's seat: a number, or `None` for an onlooker. Its default lets a bare `View` mean a player's view.
# `typing.TypeVar` takes a default only from Python 3.13, but every type checker knows `typing_extensions`.
if TYPE_CHECKING:
    import typing_extensions

    SeatT_co = typing_extensions.TypeVar("SeatT_co", bound=int | None, default=int, covariant=True)
    StateT_co = typing_extensions.TypeVar("StateT_co", bound="State", default="State", covariant=True)
else:
    SeatT_co = TypeVar("SeatT_co", covariant=True)
    StateT_co = TypeVar("StateT_co", covariant=True)
SeatT = TypeVar("SeatT", bound=int | None)


class Action(Protocol):
    """Something a player may do. `str(action)` is its lasting text, which `apply` also takes."""

    @property
    def seat(self) -> int:
        """The player who does it."""

    def to_dict(self) -> dict[str, Any]:
        """As plain JSON data. `apply` takes its `text`."""


class Outcome(Protocol):
    """How a game ended."""

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won."""

    @property
    def reason(self) -> str:
        """Why the game ended."""

    def to_dict(self) -> dict[str, Any]:
        """As plain JSON data."""


@runtime_checkable
class View(Protocol[SeatT_co]):
    """All that one seat may know and do, and nothing else."""

    @property
    def seat(self) -> SeatT_co:
        """Whose view this is. `None` is an onlooker."""

    @property
    def actions(self) -> tuple[Action, ...]:
        """What the seat may do now."""

    def sample(self, seed: int) -> "State":
        """A full state that gives this view, with all that is hidden dealt at random."""

    if TYPE_CHECKING:  # `isinstance` does not ask for it, so that a user's own view class need not have it

        def to_dict(self) -> dict[str, Any]:
            """All that a table would show this seat, as plain JSON data."""


@runtime_checkable
class State(Protocol):
    """One moment of a game: immutable, hashable and picklable."""

    @property
    def game(self) -> "Game":
        """The game being played."""

    @property
    def actors(self) -> tuple[int, ...]:
        """The seats that may act now; empty when the game is over."""

    @property
    def choice(self) -> object | None:
        """The question waiting for `actors[0]`, if any."""

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or `None` while it goes on."""

    def legal_actions(self, seat: int | None = None) -> tuple[Action, ...]:
        """What may be done now, in a stable order: by anyone, or by one seat."""

    def refusal(self, action: Action | str, player: int | None = None) -> Refusal | None:
        """Why an action is not open, or `None` if it is."""

    def apply(self, action: Action | str, player: int | None = None) -> Self:
        """The next state. Raises `IllegalActionError` if the action is not open."""

    def step(self, action: Action | str, player: int | None = None) -> tuple[Self, tuple[Event, ...]]:
        """As `apply`, with the events on the way. Use `Event.seen_by` before showing them to a player."""

    def view(self, seat: SeatT) -> View[SeatT]:
        """What one seat may know and do. `None` is an onlooker."""

    def position(self) -> dict[str, Any]:
        """Where every card is, as plain data that `Game.stage` takes."""


@runtime_checkable
class Game(Protocol):
    """The fixed part of a game: its cards, players and options."""

    @property
    def players(self) -> int:
        """How many seats there are."""

    def start(self, seed: int | None = None) -> State:
        """A new deal. With no seed, a random one."""

    def stage(self, position: Mapping[str, Any], seed: int = 0) -> State:
        """A state from a position. Raises `PositionError` if it is impossible."""

    if TYPE_CHECKING:  # as in `View`

        def to_dict(self) -> dict[str, Any]:
            """Its players, rules and cards, as plain JSON data."""
