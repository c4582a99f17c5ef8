"""What a card does, in the words that a table shows."""

from cardrules.decks import Card
from cardrules.mission.model.settings import Settings
from cardrules.notes import explain, type_rule
from cardrules.notes.vocabulary import CardType


def rules_of(card: Card) -> tuple[str, ...]:
    """A sentence for each rule but its Danger Level, which a table shows beside its type."""
    level = f"Danger Level {card.note.danger_level}."
    return tuple(rule for rule in explain(card.note, card.type) if rule != level)


def type_rule_under(settings: Settings, card_type: CardType) -> str:
    """What activating any card of this type does, with the limits of a Ready Area that are in force."""
    limit = settings.ready_limits.get(card_type, 1)
    if limit == 1:
        return type_rule(card_type)
    arrival = f"Goes to your Ready Area, which holds up to {limit} {card_type.plural}."
    if card_type is CardType.WOMAN:
        return f"{arrival} When she is replaced or pays, she goes to your Seduction Pile."
    return f"{arrival} One that is replaced goes to the discard."
