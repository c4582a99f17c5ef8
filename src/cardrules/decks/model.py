"""Cards and decks, once they have been read and checked."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import attrs

from cardrules.decks.diagnostics import Diagnostic
from cardrules.notes import Note
from cardrules.notes.vocabulary import CardType

_NOT_GIVEN = Note()


def _collected(kind: Callable[[Any], Any], values: Any) -> Any:
    """Any collection as the one kind that compares and hashes. What is none is left for the checks."""
    is_collection = isinstance(values, Iterable) and not isinstance(values, str | bytes | Mapping)
    try:
        return kind(values) if is_collection else values
    except TypeError:
        return values


def _tags(tags: Iterable[str]) -> frozenset[str]:
    collected: frozenset[str] = _collected(frozenset, tags)
    return collected


def _cards(cards: Iterable["Card"]) -> tuple["Card", ...]:
    collected: tuple[Card, ...] = _collected(tuple, cards)
    return collected


@attrs.frozen
class Card:
    """One card. Cards compare by content, whatever deck they came from and however their rule was worded.

    Attributes:
        name: The name, as the deck gives it.
        type: One of the eleven types.
        note: What the card does. If it is not given, a game reads it from `text`.
        tags: Its tags, in lower case.
        flavor: Text that is printed and never executed, with any flavor from its notes.
        table_only: Set if only people can follow its rule. Then `note` holds just its Danger Level, if any.
        text: Its notes, as the author wrote them.
        printed: The words that replace its notes on paper, if any.
        art: The path of its picture, from the deck's folder, if any.
    """

    name: str
    type: CardType
    note: Note = _NOT_GIVEN
    tags: frozenset[str] = attrs.field(default=frozenset(), converter=_tags)
    flavor: str = ""
    table_only: bool = False
    text: str = attrs.field(default="", eq=False)
    printed: str = attrs.field(default="", eq=False, repr=False)
    art: str = attrs.field(default="", eq=False, repr=False)
    _is_unread: bool = attrs.field(init=False, eq=False, repr=False)

    @_is_unread.default
    def _has_only_text(self) -> bool:
        return self.note is _NOT_GIVEN and bool(self.text)


@attrs.frozen
class Deck:
    """A deck. Decks compare by their name and cards: the rest is shown, and never played.

    Attributes:
        name: The deck's own name.
        cards: One entry for each physical copy, in the order of the file.
        warnings: What `validate` says of the file.
        notation: Its own terms, each with what it stands for.
        author: Who made it.
        version: The author's own version of it, as text.
        description: What it is about.
        back: The path of the picture on its cards' backs, from its folder, if any.
        folder: The folder of its file, as a full path. None if it came from no file.
    """

    name: str
    cards: tuple[Card, ...] = attrs.field(converter=_cards, repr=lambda cards: f"<{len(cards)} cards>")
    warnings: tuple[Diagnostic, ...] = attrs.field(default=(), eq=False, repr=False)
    notation: tuple[tuple[str, str], ...] = attrs.field(default=(), eq=False, repr=False)
    author: str = attrs.field(default="", eq=False, repr=False)
    version: str = attrs.field(default="", eq=False, repr=False)
    description: str = attrs.field(default="", eq=False, repr=False)
    back: str = attrs.field(default="", eq=False, repr=False)
    folder: Path | None = attrs.field(default=None, eq=False, repr=False)
    _is_checked: bool = attrs.field(default=False, init=False, eq=False, repr=False)


def is_unread(card: Card) -> bool:
    """Whether the card was built with words and no `note`."""
    return card._is_unread


def is_checked(deck: Deck) -> bool:
    return deck._is_checked


def marked_checked(deck: Deck) -> Deck:
    """Spare the deck another check. A copy with changes does not carry the mark."""
    object.__setattr__(deck, "_is_checked", True)
    return deck
