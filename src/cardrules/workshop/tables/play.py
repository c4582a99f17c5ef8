"""What a table needs of a game under way, whichever game it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

from cardrules import Event, Record
from cardrules.workshop import limits
from cardrules.workshop.web import Arguments, Data, RequestError

# How long bots take, against each game's usual time.
PACES = {"slow": 2.0, "steady": 1.0, "quick": 0.45, "instant": 0.0}


class Seat(NamedTuple):
    name: str
    bot: str | None


class BotMove(NamedTuple):
    """`think` touches nothing of the table's, so a thread may run it. Its move lands after `seconds`."""

    think: Callable[[], str]
    seconds: float


class Play(ABC):
    """The state is always that of the record, replayed, so the record is all that has to be stored."""

    game: ClassVar[str]

    def __init__(self, seats: list[Seat], pace: str, record: Record[Any]) -> None:
        self.seats, self.pace = seats, pace
        self.people = {number for number, seat in enumerate(seats) if not seat.bot}
        self.deals = 0  # goes up whenever the log starts again
        self._take_up(record)

    def _take_up(self, record: Record[Any]) -> None:
        self.record, self.state = record, record.start
        self.events: list[Event] = []
        self.deals += 1
        for state, events in record.replay():
            self.state = state
            self.events += events

    def move(self, seat: int, text: str) -> None:
        """Raises `IllegalActionError` if the action is not open to the seat."""
        if len(self.record.actions) >= limits.MAX_MOVES:
            raise RequestError(f"This game has reached the limit of {limits.MAX_MOVES:,} moves")
        self.state, events = self.state.step(text, seat)
        self.record = self.record.then((seat, text))
        self.events += events

    def may_move(self, seat: int) -> bool:
        return seat in self.state.actors

    def viewer(self, seat: int | None) -> int | None:
        """Whose view and events a link gets."""
        return seat

    def left(self, seat: int) -> None:  # noqa: B027
        """The last page that showed this seat has closed."""

    @abstractmethod
    def hear(self, seat: int | None, message: Arguments) -> None:
        """Do what a seat, or an onlooker, asks."""

    @abstractmethod
    def bot_move(self, seat: int) -> BotMove:
        """What the bot in a seat that may move does next."""

    @abstractmethod
    def shown(self, seat: int | None) -> Data:
        """All that a link's page draws, but for the log."""

    @abstractmethod
    def summary(self) -> Data:
        """A `title`, a `status` and `isOver`, for the host's list."""

    @abstractmethod
    def finished_record(self) -> Record[Any] | None:
        """A record gives the hidden cards away, so there is none before the end."""

    @abstractmethod
    def to_data(self) -> Data:
        """What the game's `from_data` takes."""
