"""The words on a printed card, whatever lays them out."""

from collections import Counter
from functools import lru_cache
from typing import Literal

import attrs

from cardrules.decks import Card, Deck
from cardrules.decks.checking import glossary_of
from cardrules.mission.model.settings import Settings
from cardrules.notes import Glossary, explain, type_rule
from cardrules.notes.ast import DangerLevel
from cardrules.notes.vocabulary import CardType
from cardrules.printing.words.own_words import lines_of, own_flavor, own_rules, reminders

Wording = Literal["own", "engine"]

USUAL_RULES = Settings(players=2)


@attrs.frozen
class Face:
    """What one card says. `rules` holds a paragraph for each rule, and `reminders` one for each term."""

    deck: Deck
    card: Card
    rules: tuple[str, ...]
    reminders: tuple[str, ...]
    flavor: str
    type_rule: str
    copies: int = 1


def faces_of(deck: Deck, wording: Wording, settings: Settings = USUAL_RULES) -> list[Face]:
    """Each different card once, in the deck's order."""
    glossary = _glossary(deck)
    # Cards that play alike are equal, though they may not look alike.
    counts = Counter((card, card.text, card.printed, card.art) for card in deck.cards)
    return [_face(deck, card, wording, settings, glossary, copies) for (card, *_), copies in counts.items()]


def face_of(deck: Deck, card: Card, wording: Wording) -> Face:
    return _face(deck, card, wording, USUAL_RULES, _glossary(deck), 1)


def _face(
    deck: Deck, card: Card, wording: Wording, settings: Settings, glossary: Glossary, copies: int
) -> Face:
    rules, flavor, terms = _engine_rules(card), card.flavor, tuple[str, ...]()
    if wording == "own" and card.printed.strip():
        rules, terms = lines_of(card.printed), reminders(card, deck.notation, glossary)
    elif wording == "own" and (own := own_rules(card, glossary)) is not None:
        rules, flavor, terms = own, own_flavor(card, glossary), reminders(card, deck.notation, glossary)
    return Face(deck, card, rules, terms, flavor, _type_rule(card.type, settings), copies)


def _engine_rules(card: Card) -> tuple[str, ...]:
    if card.table_only:
        return lines_of(card.text)
    # The Danger Level has a place of its own.
    rules = tuple(rule for rule in card.note.rules if not isinstance(rule, DangerLevel))
    return explain(attrs.evolve(card.note, rules=rules), card.type)


def _type_rule(card_type: CardType, settings: Settings) -> str:
    limit = settings.ready_limits.get(card_type, 1)
    if limit > 1 and card_type is CardType.VEHICLE:
        return f"Goes to your Ready Area, which holds {limit} Vehicles. One that is replaced is discarded."
    return type_rule(card_type)


def _glossary(deck: Deck) -> Glossary:
    """The one that the deck's notes were read with."""
    return _glossary_of(deck.cards, deck.notation)


@lru_cache(maxsize=8)  # readings are remembered by their glossary
def _glossary_of(cards: tuple[Card, ...], notation: tuple[tuple[str, str], ...]) -> Glossary:
    return glossary_of(cards, dict(notation))
