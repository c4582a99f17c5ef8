"""The library's two ways in: load a deck, or list what is wrong with it."""

import os
from collections.abc import Mapping
from functools import cache, partial

from cardrules.core.errors import ArgumentError, require_type
from cardrules.decks.checking import BUNDLED, Findings, check_source, deck_of
from cardrules.decks.diagnostics import DeckError, Diagnostic
from cardrules.decks.finding import PathLike, card_list_at, deck_files, deck_path
from cardrules.decks.making import checked_deck
from cardrules.decks.model import Deck
from cardrules.decks.reading.decoding import read_source


def load_deck(name_or_path: PathLike) -> Deck:
    """A bundled deck by its name, or the deck in a deck file or a card list.

    Of a file with several lists, `cards.xlsx[Name]` is the one with that title or sheet.

    Raises:
        DeckError: The file has errors. Its `diagnostics` lists every problem.
    """
    _require_path("name_or_path", name_or_path)
    return _bundled(str(name_or_path)) if name_or_path in BUNDLED else _load(name_or_path)


def as_deck(deck: Deck | PathLike) -> Deck:
    """A deck loaded by its name or path; or a `Deck`, checked if it was built by hand."""
    if isinstance(deck, Mapping):
        raise ArgumentError("A dict is not a deck. Make one of it with cardrules.make_deck")
    require_type("A deck", deck, Deck, str, os.PathLike)
    return checked_deck(deck) if isinstance(deck, Deck) else load_deck(deck)


def validate(path: PathLike) -> tuple[Diagnostic, ...]:
    """Every problem in a deck file, a card list, a bundled deck, or a folder. Bad content never raises."""
    _require_path("path", path)
    try:
        return tuple(found for file in deck_files(path) for found in validate_file(file))
    except DeckError as error:
        return error.diagnostics


def validate_file(path: str) -> tuple[Diagnostic, ...]:
    try:
        return check_file(path).diagnostics
    except DeckError as error:
        return error.diagnostics


def check_file(path: str, suggest: bool = True) -> Findings:
    """Check a deck file or a card list. Raises `DeckError` if nothing in it can be read."""
    if (found := card_list_at(path)) is None:
        return check_source(read_source(path), suggest)
    from cardrules.decks.lists.checking import check_list  # slow to import, and most runs have no list

    return check_list(*found, suggest)


def _require_path(what: str, path: PathLike) -> None:
    if isinstance(path, Mapping):
        raise ArgumentError(f"{what} should name a file. For a dict or YAML text, use cardrules.make_deck")
    require_type(what, path, str, os.PathLike)
    require_type(what, os.fspath(path), str)


def _load(name_or_path: PathLike) -> Deck:
    return deck_of(partial(check_file, deck_path(name_or_path)))


_bundled = cache(_load)
