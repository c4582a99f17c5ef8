"""The blanks that a game's cards can create."""

from collections.abc import Sequence

from cardrules.decks import Card, Deck
from cardrules.mission.model.limits import MAX_CREATED
from cardrules.notes.ast import Create, walk
from cardrules.notes.vocabulary import CardType


def blank(card_type: CardType) -> Card:
    return Card(
        f"{card_type} token", card_type, flavor="Made by another card. It vanishes when it leaves play."
    )


def spares_for(decks: Sequence[Deck]) -> Deck:
    """As many of each as can exist at one time."""
    notes = {card.note.rules for deck in decks for card in deck.cards}
    types = {node.type for rules in notes for node in walk(rules) if isinstance(node, Create)}
    return Deck("Created", tuple(card for each in sorted(types) for card in [blank(each)] * MAX_CREATED))
