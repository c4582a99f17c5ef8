"""The standard 52 cards, each held as its name, such as `10H`."""

from collections.abc import Sequence

Pile = tuple[str, ...]

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
DECK = tuple(rank + suit for rank in RANKS for suit in "CDHS")
PILE_SIZE = 4
PILES = 12  # shared evenly among the players; the four cards left over are the middle


def rank_of(card: str) -> str:
    """`10` for `10H`."""
    return card[:-1]


def four_of_a_kind(pile: Pile) -> bool:
    """Whether a pile is all of one rank."""
    return len({rank_of(card) for card in pile}) == 1


def in_fours(cards: Sequence[str]) -> list[Pile]:
    """Cards cut into piles."""
    return [tuple(cards[top : top + PILE_SIZE]) for top in range(0, len(cards), PILE_SIZE)]
