"""Cards with no rule, which every scenario may use without defining them."""

from functools import cache

from cardrules.decks import Card, Deck
from cardrules.mission import Game007
from cardrules.notes import Note
from cardrules.notes.ast import DangerLevel
from cardrules.notes.vocabulary import MISSIONS, CardType

# Few rules speak of Specials, and activating one asks nothing and leaves nothing behind.
FILLER = Card("Blank", CardType.SPECIAL)
MAX_DECK_SIZE = 100
_COPIES = 12
_LEVELS = range(1, 10)


@cache
def blank_deck() -> Deck:
    """The filler, and a card named for each type: `Gadget`, `Villain 3`."""
    cards = [Card(kind.value, kind) for kind in CardType if kind not in MISSIONS]
    cards += [
        Card(f"{kind.value} {level}", kind, Note((DangerLevel(level),)))
        for kind in sorted(MISSIONS)
        for level in _LEVELS
    ]
    copies = [card for card in cards for _ in range(_COPIES)]
    return Deck("Blanks", (*copies, *[FILLER] * 2 * MAX_DECK_SIZE))


def filler_name(game: Game007) -> str:
    """`Blank`, unless an author's card has that name too."""
    return next(name for name, card in game.cards.items() if card is FILLER)
