"""A deck as plain JSON data, so that a save carries its cards with it."""

from collections.abc import Sized
from functools import cache
from itertools import groupby
from typing import Any, TypeVar

from cardrules.core.errors import CardRulesError
from cardrules.core.text import name_key, printable
from cardrules.decks import limits
from cardrules.decks.diagnostics import quoted
from cardrules.decks.model import Card, Deck, marked_checked
from cardrules.notes import MAX_NOTE_LENGTH, NoteError
from cardrules.notes.reader import parse_stored
from cardrules.notes.vocabulary import MISSIONS, CardType

T = TypeVar("T")

_CARD_KEYS = {"name", "type", "note", "text", "flavor", "tags", "table_only", "copies"}


class DeckDataError(CardRulesError):
    """Stored deck data is damaged."""

    def __str__(self) -> str:
        return f"A stored deck is damaged: {printable(self.args[0])}"


def deck_to_data(deck: Deck) -> dict[str, Any]:
    """The deck as dicts, lists, strings and numbers.

    Each rule is stored in its canonical wording, so that flavor cannot become a rule as the language grows.
    """
    cards = []
    for (card, _), copies in groupby(deck.cards, key=lambda card: (card, card.text)):
        count = len(list(copies))
        optional = {
            "note": str(card.note),
            "text": card.text,
            "flavor": card.flavor,
            "tags": sorted(card.tags),
            "table_only": card.table_only,
            "copies": count if count > 1 else None,
        }
        cards.append({"name": card.name, "type": card.type.value, **{k: v for k, v in optional.items() if v}})
    return {"name": deck.name, "cards": cards}


def deck_from_data(data: object) -> Deck:
    """The deck that `deck_to_data` stored. Raises a `CardRulesError` if the data is damaged."""
    if not isinstance(data, dict) or set(data) != {"name", "cards"}:
        raise DeckDataError("it should hold a name and cards")
    entries = _field(data, "cards", list[Any]())
    if not all(isinstance(entry, dict) and set(entry) <= _CARD_KEYS for entry in entries):
        raise DeckDataError("one of its cards is not a card")
    counts = [_field(entry, "copies", 1) for entry in entries]
    if min(counts, default=1) < 1 or sum(counts) > limits.MAX_CARDS:
        raise DeckDataError(f"a card needs 1 or more copies, and a deck holds at most {limits.MAX_CARDS:,}")
    parse = cache(parse_stored)
    cards: list[Card] = []
    for entry, count in zip(entries, counts, strict=True):
        name = _name(entry.get("name"))
        try:
            note = parse(_field(entry, "note", ""))
        except NoteError as error:
            raise DeckDataError(f"the rule of {quoted(name)} cannot be read. {error}") from None
        card = Card(
            name,
            _type(entry),
            note,
            frozenset(name_key(_name(tag)) for tag in _field(entry, "tags", list[object](), limits.MAX_TAGS)),
            _field(entry, "flavor", "", limits.MAX_FLAVOR_LENGTH),
            _field(entry, "table_only", False),
            _field(entry, "text", "", MAX_NOTE_LENGTH),
        )
        if note.flavor:
            raise DeckDataError(f"the rule of {quoted(name)} holds words that are no rule")
        if (note.danger_level is None) == (card.type in MISSIONS):
            raise DeckDataError(f"the Danger Level of {quoted(name)} does not fit its type")
        cards += [card] * count
    return marked_checked(Deck(_name(data["name"]), cards))


def _field(entry: dict[str, Any], key: str, default: T, longest: int | None = None) -> T:
    value: Any = entry.get(key, default)
    if type(value) is not type(default):
        raise DeckDataError(f"'{key}' holds the wrong kind of value")
    if longest is not None and isinstance(value, Sized) and len(value) > longest:
        raise DeckDataError(f"'{key}' is longer than the limit of {longest:,}")
    checked: T = value
    return checked


def _name(value: object) -> str:
    if isinstance(value, str) and 0 < len(value) <= limits.MAX_NAME_LENGTH and printable(value) == value:
        return value
    raise DeckDataError("a name is missing, too long or not plain text")


def _type(entry: dict[str, Any]) -> CardType:
    word = _field(entry, "type", "")
    try:
        return CardType(word)
    except ValueError:
        raise DeckDataError(f"{quoted(word)} is not a type of card") from None
