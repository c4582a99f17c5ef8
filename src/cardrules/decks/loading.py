"""The library's two ways in: load a deck, or list what is wrong with it."""

from functools import cache

from cardrules.decks.checking import BUNDLED, check_source
from cardrules.decks.diagnostics import DeckError, Diagnostic, has_errors
from cardrules.decks.finding import PathLike, deck_files, deck_path
from cardrules.decks.model import Deck
from cardrules.decks.reading.decoding import read_source


def load_deck(name_or_path: PathLike) -> Deck:
    """A bundled deck by its name, or the deck in a file.

    Raises:
        DeckError: The file has errors. Its `diagnostics` lists every problem.
    """
    return _bundled(str(name_or_path)) if name_or_path in BUNDLED else _load(name_or_path)


def validate(path: PathLike) -> tuple[Diagnostic, ...]:
    """Every problem in a deck file, a bundled deck, or the decks in a folder. Bad content never raises."""
    try:
        return tuple(found for file in deck_files(path) for found in validate_file(file))
    except DeckError as error:
        return error.diagnostics


def validate_file(path: str) -> tuple[Diagnostic, ...]:
    try:
        return check_source(read_source(path)).diagnostics
    except DeckError as error:
        return error.diagnostics


def _load(name_or_path: PathLike) -> Deck:
    source = read_source(deck_path(name_or_path))
    # The search for suggestions is slow, so a deck that loads does without.
    findings = check_source(source, suggest=False)
    return (check_source(source) if has_errors(findings.diagnostics) else findings).deck()


_bundled = cache(_load)
