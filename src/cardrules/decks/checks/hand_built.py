"""The checks of a `Deck` that a program has built, so that it plays, saves and loads as any other."""

import reprlib
from collections.abc import Iterator
from functools import lru_cache

import attrs

from cardrules.core.text import name_key, printable
from cardrules.decks import limits
from cardrules.decks.checks.entries import ALL_TYPES, TYPES
from cardrules.decks.diagnostics import DeckError, Diagnostic, clipped
from cardrules.decks.model import Card, Deck
from cardrules.notes import MAX_NOTE_LENGTH, Note, NoteError
from cardrules.notes.problems.checks import misfits
from cardrules.notes.reader import parse_stored
from cardrules.notes.vocabulary import CardType

PATH = "<Deck>"

_Fault = tuple[str, str, str]  # a code, a message and a hint
_USE_MAKE_DECK = "cardrules.make_deck builds a deck from plain data."
_DECK_TEXTS = {"author": None, "version": None, "description": None, "back": None}
_CARD_TEXTS = {"text": MAX_NOTE_LENGTH, "flavor": limits.MAX_FLAVOR_LENGTH, "printed": None, "art": None}


def check_values(deck: Deck) -> None:
    """Raise `DeckError` unless each field holds what it should."""
    _refuse([(None, fault) for fault in _deck_faults(deck)])
    _refuse([(card, fault) for card in distinct(deck) for fault in _card_faults(card)])


def check_rules(deck: Deck) -> None:
    """Raise `DeckError` unless each rule suits its card's type, and a save can hold it."""
    _refuse([(card, fault) for card in distinct(deck) for fault in _rule_faults(card.note, card.type)])


def distinct(deck: Deck) -> list[Card]:
    """Each `Card` object once. Equal cards may differ in their words, and faulty ones may not hash."""
    return list({id(card): card for card in deck.cards}.values())


def tidied(card: Card) -> Card:
    """The card with its type and tags as a file gives them. It is the same object if they are so already."""
    kind, tags = TYPES[name_key(card.type)], frozenset(map(name_key, card.tags))
    return card if card.type is kind and card.tags == tags else attrs.evolve(card, type=kind, tags=tags)


def _refuse(faults: list[tuple[Card | None, _Fault]]) -> None:
    if faults:
        raise DeckError(
            Diagnostic(severity="error", code=code, message=message, hint=hint, card=_name(card), path=PATH)
            for card, (code, message, hint) in faults[: limits.MAX_ERRORS]
        )


def _name(card: Card | None) -> str | None:
    return clipped(card.name) if card and isinstance(card.name, str) else None


def _wrong_kind(what: str, wanted: str, value: object, hint: str = _USE_MAKE_DECK) -> _Fault:
    return "wrong-kind", f"{what} should be {wanted}, not {reprlib.repr(value)}", hint


def _text_faults(what: str, value: object, most: int | None) -> Iterator[_Fault]:
    if not isinstance(value, str):
        yield _wrong_kind(what, "text", value)
    elif most and len(value) > most:
        yield "too-long", f"{what} has {len(value):,} characters, and the limit is {most:,}", "Shorten it."


def _name_faults(what: str, value: object) -> Iterator[_Fault]:
    yield from _text_faults(what, value, limits.MAX_NAME_LENGTH)
    if isinstance(value, str) and not value.strip():
        yield "missing-key", f"{what} is empty", ""
    elif isinstance(value, str) and printable(value) != value:
        yield "bad-character", f"{what} holds a control character", "Delete it."


def _deck_faults(deck: Deck) -> Iterator[_Fault]:
    yield from _name_faults("The deck's name", deck.name)
    for key, most in _DECK_TEXTS.items():
        yield from _text_faults(f"The deck's {key}", getattr(deck, key), most)
    if not isinstance(deck.notation, tuple) or not all(map(_is_term, deck.notation)):
        yield _wrong_kind("The deck's notation", "a tuple of pairs of texts", deck.notation)
    if not isinstance(deck.cards, tuple):
        yield _wrong_kind("The deck's cards", "a list of Cards", deck.cards)
    elif len(deck.cards) > limits.MAX_CARDS:
        yield "too-many-cards", f"The deck has more than the limit of {limits.MAX_CARDS:,} cards", ""
    else:
        yield from (_wrong_kind("A card", "a Card", c) for c in deck.cards if not isinstance(c, Card))


def _is_term(pair: object) -> bool:
    return isinstance(pair, tuple) and [isinstance(text, str) for text in pair] == [True, True]


def _card_faults(card: Card) -> Iterator[_Fault]:
    yield from _name_faults("A card's name", card.name)
    if not isinstance(card.type, str) or name_key(card.type) not in TYPES:
        yield "unknown-type", f"Unknown type {reprlib.repr(card.type)}", ALL_TYPES
    if not isinstance(card.note, Note):
        yield _wrong_kind("Its note", "a Note", card.note, "Give its words as text=, or call parse_note.")
    elif not _is_hashable(card.note):
        yield _wrong_kind("Its note's rules", "a tuple of rules", card.note.rules, "Call parse_note.")
    if not isinstance(card.table_only, bool):
        yield _wrong_kind("table_only", "True or False", card.table_only)
    if not isinstance(card.tags, frozenset):
        yield _wrong_kind("Its tags", "a set of words", card.tags)
    elif len(card.tags) > limits.MAX_TAGS:
        yield "too-long", f"This card has more than the limit of {limits.MAX_TAGS} tags", ""
    else:
        yield from (fault for tag in card.tags for fault in _name_faults("A tag", tag))
    for key, most in _CARD_TEXTS.items():
        yield from _text_faults(f"Its {key}", getattr(card, key), most)


def _is_hashable(note: Note) -> bool:
    try:
        hash(note)
    except TypeError:
        return False
    return True


@lru_cache(maxsize=4096)
def _rule_faults(note: Note, kind: CardType) -> tuple[_Fault, ...]:
    try:
        is_storable = note.rules == () or parse_stored(str(note)) == note
    except (NoteError, AssertionError, AttributeError, LookupError, TypeError, ValueError):
        is_storable = False  # a tree that was put together by hand can hold anything
    if not is_storable:
        message = "No wording says this card's rules, so a save could not hold them"
        return (("note-unsupported", message, "Make the note with parse_note."),)
    return tuple((p.code, p.message, p.hint) for p in misfits(note, kind) if p.severity == "error")
