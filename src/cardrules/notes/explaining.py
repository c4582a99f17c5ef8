"""A note read back in plain English."""

import re

import attrs

from cardrules.core.errors import require_type
from cardrules.notes.ast import (
    AREAS,
    APCost,
    Ban,
    CardCost,
    DangerLevel,
    EventKind,
    Kind,
    MoveCost,
    Needs,
    Not,
    Payment,
    Ref,
    Rule,
    Standing,
    UseOnly,
    Who,
    Zone,
    contains,
)
from cardrules.notes.default_zones import as_played, is_own_activation
from cardrules.notes.note import Note
from cardrules.notes.vocabulary import DANGERS, CardType
from cardrules.notes.wording.cards import a_kind
from cardrules.notes.wording.conditions import fact
from cardrules.notes.wording.plain import PlainNamer, plain_sentence

_NAMED = re.compile(r'\b(?:[Aa] card|[Cc]ards) named ("[^"]*")')
_TYPE_RULES = {
    CardType.ACTION: "Goes to your Ready Area, where it can pay for an Enemy or a Trap.",
    CardType.ALLY: "Goes to your Ready Area, where it can pay for an Enemy or a Trap.",
    CardType.GADGET: "Goes to your Ready Area. Paying with it gives you 1 AP.",
    CardType.VEHICLE: "Goes to your Ready Area, and your old Vehicle to the discard.",
    CardType.WOMAN: "Goes to your Ready Area. When she is replaced or pays, she goes to your Seduction Pile.",
    CardType.ENEMY: "Costs a card from your Ready Area, and goes to your Danger Pile.",
    CardType.TRAP: "Costs a card from your Ready Area, and goes to your Danger Pile.",
    CardType.PLOT: "Costs its DL in cards from your Danger Pile, and scores its DL in your Mission Pile.",
    CardType.VILLAIN: "Costs its DL in cards from your Danger Pile, and scores its DL in your Mission Pile.",
    CardType.LOCATION: "Moves the Pawn to any card, and is then discarded.",
    CardType.SPECIAL: "Has its effect, and is then discarded.",
}


def type_rule(card_type: CardType) -> str:
    """What activating any card of this type does."""
    return _TYPE_RULES[card_type]


def explain(note: Note, card_type: CardType | None = None) -> tuple[str, ...]:
    """A sentence for each rule. Given the card's type, they also say where each rule works."""
    require_type("note", note, Note)
    require_type("card_type", card_type, str, None)
    rules = note.rules if card_type is None else as_played(note.rules, card_type)
    return tuple(_NAMED.sub(r"\1", _plain(rule, card_type)) + "." for rule in rules)


def _plain(rule: Rule, card_type: CardType | None) -> str:
    match rule:
        case DangerLevel(level):
            return f"Danger Level {level}"
        case Standing(Needs(condition)) if not isinstance(condition, Not):
            return (
                f"You can pay with this card, or use it, only if {fact(condition, PlainNamer(any_pile=True))}"
            )
        case Standing(UseOnly(against), None, None):
            return f"This card can pay only for {a_kind(against)}"
        case Standing(Ban(EventKind.PAY, Ref.THIS, Who.EVERYONE, Kind() as against), None, None):
            return f"This card cannot pay for {a_kind(against)}"
        case Standing(modifier) if is_own_activation(modifier):
            words = plain_sentence(attrs.evolve(rule, where=None))
            replaces = isinstance(modifier, Payment) and not modifier.extra and contains(modifier, Zone.READY)
            return f"{words}, in place of the usual card" if replaces and card_type in DANGERS else words
        case Standing(APCost(who=Who.YOU) | CardCost(who=Who.YOU) | MoveCost(who=Who.YOU), where) if (
            where in AREAS
        ):
            return f"{plain_sentence(rule)}, for you only"
    return plain_sentence(rule)
