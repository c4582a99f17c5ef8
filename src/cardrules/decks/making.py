"""Decks that come from no file: from data, from YAML text or built by hand, and back to YAML."""

import os
from collections.abc import Mapping
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

import attrs

from cardrules.core.errors import ArgumentError, require_type
from cardrules.decks.checking import check_source, deck_of, glossary_of
from cardrules.decks.checks.entries import FORMAT
from cardrules.decks.checks.hand_built import PATH, check_rules, check_values, distinct, tidied
from cardrules.decks.checks.meaning import joined_flavor
from cardrules.decks.model import Card, Deck, is_checked, is_unread, marked_checked
from cardrules.decks.reading.decoding import text_source
from cardrules.decks.yaml.writing import DATA, document
from cardrules.notes import Glossary, read_note


def make_deck(data: Mapping[str, Any] | str, *, folder: str | os.PathLike[str] | None = None) -> Deck:
    """A deck from data with the keys of a deck file, or from the text of one. It is checked as a file is.

    Args:
        data: Dicts, lists, text, numbers, `True`, `False` and `None`; or YAML or JSON text.
        folder: Where the paths of its pictures start from. Without it, no file is looked at.

    Raises:
        DeckError: The deck has errors. For data, their lines are those of the data written as YAML.
    """
    if isinstance(data, os.PathLike):
        raise ArgumentError("make_deck takes a dict or YAML text. For a file, use load_deck")
    require_type("data", data, Mapping, str)
    require_type("folder", folder, str, os.PathLike, None)
    source = text_source("<text>", data) if isinstance(data, str) else text_source(DATA, document(data))
    source.folder = None if folder is None else Path(folder).absolute()
    return deck_of(partial(check_source, source))


def deck_to_yaml(deck: Deck) -> str:
    """The text of a deck file that loads as this deck. Notes keep their author's words."""
    require_type("deck", deck, Deck)
    return document(_file_data(checked_deck(deck)))


def checked_deck(deck: Deck) -> Deck:
    """A deck that can be played and saved, with the notes read that were given only as text.

    Raises:
        DeckError: It was built by hand, and has errors.
    """
    if is_checked(deck):
        return deck
    check_values(deck)
    cards = {id(card): tidied(card) for card in distinct(deck)}
    cards |= _read({id(card): cards[id(card)] for card in distinct(deck) if is_unread(card)}, deck)
    if any(cards[id(card)] is not card for card in deck.cards):
        deck = attrs.evolve(deck, cards=[cards[id(card)] for card in deck.cards])
    check_rules(deck)
    return marked_checked(deck)


def _read(unread: dict[int, Card], deck: Deck) -> dict[int, Card]:
    """The cards with the notes that their texts give. Copies that were built apart are read once."""
    if not unread:
        return {}
    words = {(card, card.text): card for card in unread.values()}
    entries = [
        _given(
            name=card.name, type=card.type, notes=card.text, flavor=card.flavor, table_only=card.table_only
        )
        for card in words.values()
    ]
    text = document(_given(name=deck.name, notation=dict(deck.notation), cards=entries))
    read = dict(
        zip(words, check_source(text_source(PATH, text), others=deck.cards).deck().cards, strict=True)
    )
    return {
        key: attrs.evolve(card, note=read[card, card.text].note, flavor=read[card, card.text].flavor)
        for key, card in unread.items()
    }


def _file_data(deck: Deck) -> dict[str, Any]:
    """The deck with the keys of a deck file, but for those that are empty."""
    glossary = glossary_of(deck.cards, dict(deck.notation))
    runs = groupby(deck.cards, key=lambda card: (card, card.text, card.printed, card.art))
    return _given(
        format=FORMAT,
        name=deck.name,
        author=deck.author,
        version=deck.version,
        description=deck.description,
        back=deck.back,
        notation=dict(deck.notation),
        cards=[_card_data(card, len(list(copies)), glossary) for (card, *_), copies in runs],
    )


def _card_data(card: Card, copies: int, glossary: Glossary) -> dict[str, Any]:
    notes, flavor = card.text, card.flavor
    if not card.table_only:
        reading = read_note(notes, glossary, card.name)
        in_notes = joined_flavor(reading.note.flavor)
        if reading.errors or reading.note != card.note or not flavor.endswith(in_notes):
            notes = str(card.note)  # the words are not this rule's, or no longer read as it
        else:
            flavor = flavor.removesuffix(in_notes).rstrip()
    return _given(
        name=card.name,
        type=card.type,
        tags=sorted(card.tags),
        notes=notes or str(card.note),
        printed=card.printed,
        flavor=flavor,
        art=card.art,
        copies=copies if copies > 1 else None,
        table_only=card.table_only,
    )


def _given(**values: object) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
