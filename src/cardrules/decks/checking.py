"""One file, from its text to its deck and its diagnostics."""

import contextlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from cardrules.core.edits import Edit
from cardrules.core.files import data_folder
from cardrules.decks.checks.comments import check_comments
from cardrules.decks.checks.entries import CARD_KEYS, DECK_KEYS, DeckEntry, Entry, read_deck
from cardrules.decks.checks.meaning import Checked, NoteChecker
from cardrules.decks.checks.notation import read_notation
from cardrules.decks.checks.shown import check_picture
from cardrules.decks.diagnostics import DeckError, Diagnostic, has_errors
from cardrules.decks.model import Card, Deck, marked_checked
from cardrules.decks.reading.decoding import read_source
from cardrules.decks.reading.nodes import Fields
from cardrules.decks.reading.report import Report
from cardrules.decks.reading.source import Source
from cardrules.decks.yaml.reader import read_yaml
from cardrules.notes import Glossary
from cardrules.notes.syntax.cache import cached
from cardrules.notes.syntax.notation import Notation

BUNDLED = ("basic", "dr-no", "from-russia-with-love", "goldfinger", "thunderball")
LIST_ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")


class Findings(NamedTuple):
    """All that checking a file gave. `fixes` are the safe edits to its YAML; `mended` is as in `Report`."""

    name: str
    cards: list[Checked]
    diagnostics: tuple[Diagnostic, ...]
    notation: dict[str, str]
    about: dict[str, str]  # the deck's `author`, `version`, `description` and `back`, if they are given
    folder: Path | None
    fixes: Sequence[Edit] = ()
    mended: bool = False
    is_yaml: bool = False  # YAML could read it, at least once it was mended

    def deck(self) -> Deck:
        if has_errors(self.diagnostics):
            raise DeckError(self.diagnostics)
        cards = (card for entry, card, *_ in self.cards if card for _ in range(entry.copies))
        notation = tuple(self.notation.items())
        deck = Deck(self.name, cards, self.diagnostics, notation, **self.about, folder=self.folder)
        return marked_checked(deck)


def bundled_path(name: str) -> Path:
    return data_folder("decks") / f"{name}.yaml"


def check_source(source: Source, suggest: bool = True, others: Iterable[Card] = ()) -> Findings:
    """Check the text of a deck file, whose notes may mention the `others` too. Bad content never raises."""
    report = Report(source)
    deck, root = DeckEntry(), None
    with contextlib.suppress(DeckError):  # the report holds the reason for stopping
        root = read_yaml(report, DECK_KEYS | CARD_KEYS)
        deck = read_deck(root, report)
        if isinstance(root, Fields):
            check_comments(root, deck.cards, report)
    terms, cards = check_cards(deck, report, suggest, others)
    about = {key: node.value for key, node in deck.shown.items()}
    findings = Findings(deck.name, cards, report.diagnostics, terms, about, source.folder)
    return findings._replace(fixes=report.fixes, mended=report.mended, is_yaml=root is not None)


def check_cards(
    deck: DeckEntry, report: Report, suggest: bool, others: Iterable[Entry | Card]
) -> tuple[dict[str, str], list[Checked]]:
    """The terms of a deck's notation, and its cards as far as the limit on errors."""
    terms: dict[str, str] = {}
    cards: list[Checked] = []
    check_picture(deck.shown.get("back"), report)
    if not deck.cards:
        return terms, cards
    known = [*deck.cards, *others]
    with contextlib.suppress(DeckError):
        terms = read_notation(deck.notation, glossary_of(known), report) if deck.notation else {}
        cards += map(NoteChecker(glossary_of(known, terms), report, suggest).check, deck.cards)
    return terms, cards


def deck_of(check: Callable[[bool], Findings]) -> Deck:
    """The deck that `check(suggest)` finds. Suggestions are slow, so one that loads does without."""
    findings = check(False)
    return (check(True) if has_errors(findings.diagnostics) else findings).deck()


def glossary_of(cards: Iterable[Entry | Card], terms: Mapping[str, str] | None = None) -> Glossary:
    """A note may mention the cards and tags of its own deck, and those of the bundled decks."""
    own = list(cards)
    bundled_names, bundled_tags = _bundled_words()
    # The bundled names come last, so that the bundled decks share one glossary.
    names = {card.name: None for card in own if card.name and card.name not in bundled_names} | bundled_names
    tags = bundled_tags.union(*(card.tags for card in own))
    return _glossary(tuple(names), tags, tuple((terms or {}).items()))


@lru_cache(maxsize=8)  # a glossary is slow to build, and the notes that were read with one are remembered
def _glossary(names: tuple[str, ...], tags: frozenset[str], terms: tuple[tuple[str, str], ...]) -> Glossary:
    return Glossary(names, tags, Notation(dict(terms)))


@cache
def _bundled_words() -> tuple[dict[str, None], frozenset[str]]:
    """The bundled cards' names, in order, and their tags. Every run needs them, so they are kept on disk."""
    sources = [read_source(bundled_path(name)) for name in BUNDLED]

    def read() -> tuple[list[str], list[str]]:
        cards = [card for each in map(Report, sources) for card in read_deck(read_yaml(each), each).cards]
        return [card.name for card in cards], [tag for card in cards for tag in card.tags]

    names, tags = cached("bundled", "".join(source.text for source in sources), read)
    return dict.fromkeys(names), frozenset(tags)
