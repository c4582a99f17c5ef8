"""What one player can know of a game of 007."""

from typing import Any

from cardrules.core import chance
from cardrules.core.errors import CardRulesError
from cardrules.mission.model.actions import Action007
from cardrules.mission.model.piles import DECK
from cardrules.mission.model.table import Table
from cardrules.mission.positions.describing import fingerprint, position_of
from cardrules.mission.positions.sampling import Past, known_to, past_of, redealt, relived
from cardrules.mission.public_state import Face
from cardrules.mission.state import State007, state_of

_SAMPLE_STREAM = 1  # so that sample(7) does not repeat the shuffle of start(7)
_TRIES = 2_000


class View007(Face):
    """All that one seat may know and do, and nothing else. Made by `State007.view`.

    Views are immutable, hashable and picklable, and equal when only hidden things differ.
    """

    __slots__ = ("_actions", "_past", "_seat", "_shown")

    def __init__(self, state: State007, seat: int) -> None:
        table, waiting = state._table, state._waiting
        self._game, self._seat = state.game, seat
        self._actions = state.legal_actions(seat)
        self._shown = redealt(table, known_to(table, seat))
        self._waiting = None
        self._past: Past | None = None
        if waiting:
            self._past = past_of(table, waiting, seat)
            self._waiting = waiting._replace(
                origin=self._past.origin,
                answered=(),
                chances=(),
                answers=(),
                shuffles=(),
                resume=None,
                go_on=None,
            )

    @property
    def _table(self) -> Table:
        return self._shown

    @property
    def seat(self) -> int:
        """Whose view this is."""
        return self._seat

    @property
    def actions(self) -> tuple[Action007, ...]:
        """What the seat may do now."""
        return self._actions

    @property
    def deck(self) -> tuple[str | None, ...]:
        """The deck from the top down: each card whose place the seat knows, and `None` for the rest."""
        table, known = self._table, known_to(self._table, self._seat)
        return tuple(table.label(card) if card in known else None for card in table.piles[DECK])

    def position(self) -> dict[str, Any]:
        """As a state's, but with `None` in `deck` for each card that the seat does not know."""
        return position_of(self._table) | {"deck": list(self.deck)}

    def sample(self, seed: int) -> State007:
        """A full state that gives this view, with new luck and the hidden cards in a random order."""
        # What is open, and what has happened in this action, may hang on hidden cards. So check each deal.
        for attempt in range(_TRIES):
            luck = chance.source(seed, _SAMPLE_STREAM, attempt)
            if self._past is None:
                state = state_of(self._game, redealt(self._table, known_to(self._table, self._seat), luck))
                if state.legal_actions(self._seat) == self._actions:
                    return state
            elif found := relived(self._past, luck):
                state = state_of(self._game, *found)
                if state.choice == self.choice and state.view(self._seat) == self:
                    return state
        raise CardRulesError(f"None of {_TRIES:,} deals of the hidden cards gives this view")

    def __reduce__(self) -> tuple[Any, ...]:
        return View007, (self.sample(0), self._seat)

    def _key(self) -> tuple[object, ...]:
        return self._seat, fingerprint(self._table), self.choice, self._actions

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View007) and self._game == other._game and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return (
            f"<View007 of Seat {self._seat}: {self.ap} AP, pawn at {self.pawn}, {self.deck_size} in the deck>"
        )

    def __str__(self) -> str:
        known = [f"{place}. {name}" for place, name in enumerate(self.deck, 1) if name]
        return super().__str__() + (f"\nKnown in the deck: {', '.join(known)}" if known else "")
