"""The words on a printed card, whatever lays them out."""

from collections import Counter

import attrs

from cardrules.decks import Card, Deck
from cardrules.notes import explain, type_rule
from cardrules.notes.ast import DangerLevel
from cardrules.notes.vocabulary import CardType


@attrs.frozen
class Face:
    """What one card says. `rules` holds a paragraph for each rule."""

    deck: str
    name: str
    type: CardType
    danger_level: int | None
    rules: tuple[str, ...]
    type_rule: str
    flavor: str
    tags: tuple[str, ...]
    table_only: bool
    copies: int


def faces_of(deck: Deck) -> list[Face]:
    """Each different card once, in the deck's order."""
    # Equal cards may differ in `text`, and that is what a table-only card prints.
    counts = Counter((card, card.text) for card in deck.cards)
    return [
        Face(
            deck=deck.name,
            name=card.name,
            type=card.type,
            danger_level=card.note.danger_level,
            rules=_rules(card),
            type_rule=type_rule(card.type),
            flavor=card.flavor,
            tags=tuple(sorted(card.tags)),
            table_only=card.table_only,
            copies=copies,
        )
        for (card, _), copies in counts.items()
    ]


def _rules(card: Card) -> tuple[str, ...]:
    if card.table_only:
        return tuple(line for line in card.text.splitlines() if line.strip())
    # The Danger Level has a place of its own.
    rules = tuple(rule for rule in card.note.rules if not isinstance(rule, DangerLevel))
    return explain(attrs.evolve(card.note, rules=rules), card.type)
