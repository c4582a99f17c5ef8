"""What one player can know of a game of 007."""

from collections.abc import Collection
from typing import Any

from cardrules.core import chance
from cardrules.core.errors import CardRulesError
from cardrules.mission import steps
from cardrules.mission.actions import Action007
from cardrules.mission.face import Face
from cardrules.mission.piles import DECK
from cardrules.mission.positions import fingerprint, position_of
from cardrules.mission.state import State007
from cardrules.mission.steps import Waiting
from cardrules.mission.table import Pile, Table

_SAMPLE_STREAM = 1  # so that sample(7) does not repeat the shuffle of start(7)
_TRIES = 2_000


class View007(Face):
    """All that one seat may know and do, and nothing else. Views are equal when only hidden things differ.

    It holds a table like a state's, but with the cards of the deck that the seat has not seen in sorted order.
    """

    __slots__ = ("_actions", "_known", "_seat")

    def __init__(self, state: State007, seat: int) -> None:
        table, waiting = state._table, state._waiting
        self._game, self._seat = state.game, seat
        self._actions = state.legal_actions(seat)
        self._table = _redealt(table, _known(table, seat), None)
        self._waiting, self._known = None, ()
        if waiting:
            # Each order that the deck has had during the action: what the seat has learnt of it stays put.
            ends = [*(before for _, before in waiting.shuffles), table]
            self._known: tuple[frozenset[int], ...] = tuple(
                _known(end, seat) | _outside_deck(end) for end in ends
            )
            hidden = waiting._replace(
                answers=(), shuffles=tuple((n, _redealt(t, (), None)) for n, t in waiting.shuffles)
            )
            self._waiting = _redealt_past(hidden, self._known, None)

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
        """The deck from the top down: the name of each card whose place the seat knows, and `None` for the rest."""
        table, known = self._table, _known(self._table, self._seat)
        return tuple(table.label(card) if card in known else None for card in table.piles[DECK])

    def position(self) -> dict[str, Any]:
        """As a state's, but with `deck` as above."""
        return position_of(self._table) | {"deck": list(self.deck)}

    def sample(self, seed: int) -> State007:
        """A full state that gives this view, with the hidden cards of the deck in a random order."""
        if self._waiting is None:
            table = _redealt(
                self._table, _known(self._table, self._seat), chance.source(seed, _SAMPLE_STREAM)
            )
            table.luck = chance.source(seed, _SAMPLE_STREAM, 0)
            return State007(self._game, table)
        # What has happened in this action may hang on cards that only another player saw, so check each deal.
        for attempt in range(1, _TRIES):
            luck = chance.source(seed, _SAMPLE_STREAM, attempt)
            past = _redealt_past(self._waiting, self._known, luck)
            try:
                state = State007(
                    self._game, *steps.carry_out(past.origin, past.action, luck, past.answered, past.chances)
                )
            except ValueError:
                continue
            if state.view(self._seat) == self:
                return state
        raise CardRulesError("No deal of the hidden cards was found that gives this view")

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


def _known(table: Table, seat: int) -> frozenset[int]:
    return table.pending.seen.get(seat, frozenset())


def _outside_deck(table: Table) -> frozenset[int]:
    return frozenset(card for number, pile in enumerate(table.piles) if number != DECK for card in pile)


def _refilled(deck: Pile, known: Collection[int], luck: int | None) -> Pile:
    """The deck with its unknown cards sorted, or with `luck` shuffled, among their places."""
    unknown = sorted(card for card in deck if card not in known)
    supply = iter(unknown if luck is None else chance.shuffled(luck, unknown)[0])
    return tuple(card if card in known else next(supply) for card in deck)


def _redealt(table: Table, known: Collection[int], luck: int | None) -> Table:
    new, deck = table.copy(), table.piles[DECK]
    new.piles, new.luck, new.bills = table.piles.copy(), 0, {}
    new.piles[DECK] = _refilled(deck, known, luck)
    if table.pending.seen:  # others still know the same places, whatever now lies there
        instead = dict(zip(deck, new.piles[DECK], strict=True))
        seen = {
            seat: frozenset(instead[card] for card in cards) for seat, cards in table.pending.seen.items()
        }
        new.pending = table.pending._replace(seen=seen)
    return new


def _redealt_past(waiting: Waiting, known: tuple[frozenset[int], ...], luck: int | None) -> Waiting:
    chances = list(waiting.chances)
    for stream, (number, before) in enumerate(waiting.shuffles, 1):
        cards, order = sorted(before.piles[DECK]), chances[number]
        assert isinstance(order, tuple)
        places = {index for index, card in enumerate(cards) if card in known[stream]}
        chances[number] = _refilled(order, places, None if luck is None else chance.source(luck, stream))
    return waiting._replace(origin=_redealt(waiting.origin, known[0], luck), chances=tuple(chances))
