"""One player's piles, and the rule that sets a finished one aside."""

import attrs

from cardrules.pileswap.cards import Pile, four_of_a_kind


@attrs.frozen
class Player:
    """Piles count from 1, and a finished pile keeps its place."""

    piles: tuple[Pile, ...]
    holding: int | None = None
    finished: tuple[int, ...] = ()

    @property
    def hand(self) -> Pile:
        """The cards of the held pile, or none."""
        return () if self.holding is None else self.piles[self.holding - 1]

    @property
    def numbers(self) -> tuple[int, ...]:
        """The number of every pile."""
        return tuple(range(1, len(self.piles) + 1))

    def hold(self, number: int, cards: Pile) -> "Player":
        """With `cards` in hand as pile `number`. Four of a kind is set aside at once, for good."""
        piles = (*self.piles[: number - 1], cards, *self.piles[number:])
        if four_of_a_kind(cards):
            return Player(piles, None, tuple(sorted((*self.finished, number))))
        return Player(piles, number, self.finished)
