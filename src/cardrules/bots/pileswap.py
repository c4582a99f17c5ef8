"""A player for the pile game."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from cardrules.core import chance
from cardrules.core.errors import SetupError
from cardrules.pileswap import PileAction, PileView
from cardrules.pileswap.cards import Pile, rank_of

T = TypeVar("T")

# Moves without a useful swap before a rank is given up: between this and twice this, so that two
# bots who want one rank do not both let go of it at once.
_PATIENCE = 12


class PileBot:
    """Collects one rank in each pile, remembering its own piles as it sees them.

    Make one for each seat and round. Its moves may be refused or dropped: it believes only its views.
    """

    def __init__(self, seed: int = 0) -> None:
        self._luck = chance.source(seed)
        self._piles: dict[int, Pile] = {}
        self._goals: dict[int, str] = {}  # the rank that each pile collects
        self._given_up: str | None = None
        self._patience = _PATIENCE

    def choose(self, view: PileView) -> PileAction:
        """The next move for the seat whose view this is."""
        if view.winner is not None:
            raise SetupError("The round is over, so there is no move to choose")
        seat, held, unfinished = view.seat, view.holding[view.seat], view.unfinished
        if not unfinished:
            return PileAction(seat, "call")
        self._piles = {number: pile for number, pile in self._piles.items() if number in unfinished}
        if held is not None:
            self._piles[held] = view.hand
        self._set_goals(view.middle)

        number, swap = self._plan(view, held)
        if swap and number == held:
            return PileAction(seat, "swap", give=swap[0], take=swap[1])
        return PileAction(seat, "pick up", pile=number) if held is None else PileAction(seat, "put down")

    def _set_goals(self, middle: Pile) -> None:
        """Give each known pile the rank that is nearest to hand, keeping its old goal on a tie."""
        self._patience -= 1
        at_hand = Counter(rank_of(card) for pile in (middle, *self._piles.values()) for card in pile)
        if self._patience <= 0 and self._goals:
            # Someone else may be collecting the same rank, and one of the two has to let go.
            doubtful = [rank for rank in self._goals.values() if at_hand[rank] < 4]
            self._given_up = self._any(doubtful) if doubtful else None
            self._renew_patience()
        options = []
        for number, pile in self._piles.items():
            ranks = [rank_of(card) for card in pile]
            for rank in dict.fromkeys(ranks):
                wanted = rank != self._given_up or at_hand[rank] == 4
                kept = self._goals.get(number) == rank
                options.append(((wanted, at_hand[rank], ranks.count(rank), kept), number, rank))
        self._goals = {}
        for (wanted, *_), number, rank in sorted(options, key=lambda option: option[0], reverse=True):
            if wanted and number not in self._goals and rank not in self._goals.values():
                self._goals[number] = rank

    def _plan(self, view: PileView, held: int | None) -> tuple[int, tuple[str, str] | None]:
        """The pile to work on, and the swap (give, take) to make with it, if it is known."""
        known = sorted(self._piles, key=lambda number: number != held)
        goals = set(self._goals.values())
        for number in known:
            for take in view.middle:
                if rank_of(take) == self._goals.get(number) and (spares := self._spares(number)):
                    if number == held:
                        self._renew_patience()
                    # A card that another pile wants gets there through the middle.
                    return number, (self._any([c for c in spares if rank_of(c) in goals] or spares), take)
        for number in view.unfinished:
            if number not in self._piles:
                return number, None
        for number in known:
            if strays := [card for card in self._spares(number) if rank_of(card) in goals]:
                return number, (self._any(strays), self._any(view.middle))
        # Nothing helps. Swap anyway, in one pile after another: bots that only improve wait for ever.
        number = held if held is not None and self._any((True, True, False)) else self._any(known)
        return number, (self._any(self._spares(number) or self._piles[number]), self._any(view.middle))

    def _spares(self, number: int) -> list[str]:
        return [card for card in self._piles[number] if rank_of(card) != self._goals.get(number)]

    def _renew_patience(self) -> None:
        self._patience = self._any(range(_PATIENCE, 2 * _PATIENCE))

    def _any(self, options: Sequence[T]) -> T:
        index, self._luck = chance.roll(self._luck, len(options))
        return options[index]
