"""What one player can know of a game of 007."""

from typing import TYPE_CHECKING, Any, Generic, SupportsIndex

from cardrules.core import chance
from cardrules.core.errors import CardRulesError, Refusal
from cardrules.core.protocol import SeatT_co
from cardrules.mission.json_forms import TableForm, card_faces
from cardrules.mission.model.actions import Action007, Choice
from cardrules.mission.model.marks import HOST
from cardrules.mission.model.piles import DECK
from cardrules.mission.model.table import Table
from cardrules.mission.positions import reliving
from cardrules.mission.positions.describing import position_of
from cardrules.mission.positions.recollection import recollect, sight
from cardrules.mission.positions.sampling import redealt
from cardrules.mission.public_state import PublicState
from cardrules.mission.text.refusals import closed_actions

if TYPE_CHECKING:
    from cardrules.mission.state import State007

_SAMPLE_STREAM = 1  # so that sample(7) does not repeat the shuffle of start(7)


class NoSampleError(CardRulesError):
    """No deal that was tried gives the view."""


class View007(PublicState, Generic[SeatT_co]):
    """All that one seat may know and do, and nothing else. Made by `State007.view`.

    Views are immutable, hashable and picklable, and equal when only hidden things differ.
    """

    __slots__ = ("_actions", "_asked", "_past", "_seat", "_shown")

    def __init__(self, state: "State007", seat: SeatT_co) -> None:
        self._game, self._seat, self._asked = state.game, seat, state.choice
        self._actions = () if seat is None else state.legal_actions(seat)
        self._shown = redealt(state._table, seat)
        self._past = recollect(state._table, state._waiting, seat) if state._waiting else None

    @property
    def _table(self) -> Table:
        return self._shown

    @property
    def _choice(self) -> Choice | None:
        return self._asked

    @property
    def _known(self) -> frozenset[int]:
        return self._shown.seen_by(self._seat)

    @property
    def seat(self) -> SeatT_co:
        """Whose view this is. `None` is an onlooker, who knows what every seat knows and may do nothing."""
        return self._seat

    @property
    def actions(self) -> tuple[Action007, ...]:
        """What the seat may do now."""
        return self._actions

    @property
    def closed_actions(self) -> dict[Action007, Refusal]:
        """On the seat's turn, with no question waiting: each action that is not open, with the reason."""
        is_to_act = self._actions and self._asked is None
        return dict(closed_actions(self._table, self._actions)) if is_to_act else {}

    @property
    def deck(self) -> tuple[str | None, ...]:
        """The deck from the top down: each card whose place the seat knows, and `None` for the rest."""
        table, known = self._table, self._table.seen_by(self._seat)
        return tuple(table.label(card) if card in known else None for card in table.piles[DECK])

    def position(self) -> dict[str, Any]:
        """As a state's, but with `None` for each card in `deck` or face down that the seat does not know."""
        return position_of(self._table, self._seat) | {"deck": list(self.deck)}

    def to_dict(self) -> dict[str, Any]:
        """All that a table would show this seat, as plain JSON data."""
        form, closed, outcome = TableForm(self._table, self._seat), self.closed_actions, self.outcome
        data = {
            "game": "007",
            "seat": self._seat,
            "actors": list(self.actors),
            **form.to_dict(),
            "choice": self._asked and self._asked.to_dict(),
            "actions": [action.to_dict() for action in self._actions],
            "closed": [action.to_dict() | {"refusal": why.to_dict()} for action, why in closed.items()],
            "outcome": outcome and outcome.to_dict(),
        }
        named = (each.card for each in (*self._actions, *closed, self._asked) if each)
        return data | {"cards": card_faces(self._table.catalog, form.named.union(filter(None, named)))}

    def sample(self, seed: SupportsIndex) -> "State007":
        """A full state that gives this view, with new luck and the hidden cards in a random order."""
        if self._past is None:
            return self._game._state(redealt(self._table, self._seat, chance.source(seed, _SAMPLE_STREAM, 0)))
        if found := reliving.sample(self._past, self._seat, self._sight(), seed, _SAMPLE_STREAM):
            return self._game._state(*found)
        raise NoSampleError("No deal of the hidden cards was found that gives this view")

    def __reduce__(self) -> tuple[Any, ...]:
        return View007, (self.sample(0), self._seat)

    def _sight(self) -> tuple[object, ...]:
        return sight(self._table, self._choice, self._actions, self._past.said if self._past else ())

    def _key(self) -> tuple[object, ...]:
        return self._seat, self._sight()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View007) and self._game == other._game and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        whose = "an onlooker" if self._seat is None else f"Seat {self._seat}"
        return f"<View007 of {whose}: {self.ap} AP, pawn at {self.pawn}, {self.deck_size} in the deck>"

    def __str__(self) -> str:
        known = [f"{place}. {name}" for place, name in enumerate(self.deck, 1) if name]
        return super().__str__() + (f"\nKnown in the deck: {', '.join(known)}" if known else "")


def cards_under_hosts(view: View007) -> list[tuple[str, str | None]]:
    """For each card under another: the host's name, and its own if the view's seat knows it."""
    table = view._table
    unknown = set(table.face_down()) - view._known
    hosts = table.marked(HOST).items()
    return [(table.label(host), None if card in unknown else table.label(card)) for card, host in hosts]
