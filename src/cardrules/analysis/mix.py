"""What decks are made of. These are counts, so they need no games and have no intervals."""

from collections import Counter
from collections.abc import Sequence

import attrs

from cardrules.decks import BUNDLED, Card, Deck, load_deck
from cardrules.mission import Game007
from cardrules.notes.vocabulary import DANGERS, CardType


@attrs.frozen
class Mix:
    """`danger_supply` counts Enemies and Traps; `dl_demand` adds up the printed DL that they must pay for."""

    name: str
    bundled: bool
    in_game: bool
    cards: int
    types: dict[str, int]
    danger_supply: int
    dl_demand: int


def mixes(game: Game007) -> tuple[Mix, ...]:
    """The whole game, each of its decks, and then the other bundled decks."""
    bundled = [load_deck(name) for name in BUNDLED]
    whole = _mix("Whole game", [card for deck in game.decks for card in deck.cards], False, True)
    decks = dict.fromkeys([*game.decks, *bundled])
    return whole, *(_mix(deck.name, deck.cards, deck in bundled, deck in game.decks) for deck in decks)


def mix_of(deck: Deck) -> Mix:
    """One deck by itself."""
    return _mix(deck.name, deck.cards, any(deck == load_deck(name) for name in BUNDLED), True)


def _mix(name: str, cards: Sequence[Card], bundled: bool, in_game: bool) -> Mix:
    types = Counter(card.type for card in cards)
    return Mix(
        name=name,
        bundled=bundled,
        in_game=in_game,
        cards=len(cards),
        types={each.value: types[each] for each in CardType},
        danger_supply=sum(types[each] for each in DANGERS),
        dl_demand=sum(card.note.danger_level or 0 for card in cards),
    )
