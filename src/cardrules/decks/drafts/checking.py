"""The state of each card of a draft. After an edit, only the cards that it can bear on are read again."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import attrs

from cardrules.decks.checking import glossary_of
from cardrules.decks.checks.entries import CARD_KEYS, Entry
from cardrules.decks.checks.meaning import NoteChecker
from cardrules.decks.checks.notation import read_notation
from cardrules.decks.checks.shown import check_picture
from cardrules.decks.diagnostics import Diagnostic, Severity
from cardrules.decks.drafts.draft import Draft, proper_key
from cardrules.decks.model import Card, Deck, marked_checked
from cardrules.decks.reading.report import Report
from cardrules.decks.reading.source import Source
from cardrules.notes import Glossary, explain
from cardrules.notes.syntax.glossary import may_name
from cardrules.notes.vocabulary import CardType


class Fault(NamedTuple):
    """A diagnostic, placed by the key of its card, which stays true as the file changes around it."""

    key: str
    severity: Severity
    code: str
    message: str
    hint: str
    is_in_note: bool = False  # `annotate` reports it too


class CardState(NamedTuple):
    """`card` is None if it has an error. `rule_text` is its notes without their flavor, if they hold any."""

    card: Card | None
    faults: tuple[Fault, ...]
    reading: tuple[str, ...]
    rule_text: str | None


class DraftState(NamedTuple):
    """All that is known of a draft.

    Attributes:
        cards: One for each of the draft's cards.
        diagnostics: What is wrong outside the cards.
        deck: The cards that have no error.
        names: A blank for every card, with or without errors: the deck to give `annotate` and `complete`.
    """

    cards: list[CardState]
    diagnostics: list[Diagnostic]
    deck: Deck
    names: Deck


class DraftChecker:
    """Checks one version of a file after another. There is no limit on errors, and no suggestions."""

    def __init__(self) -> None:
        self._known: dict[tuple[tuple[str, str], ...], CardState] = {}
        self._glossary = Glossary()
        self._terms: dict[str, str] = {}

    def check(self, draft: Draft) -> DraftState:
        source, entries = draft.source, draft.entries
        report = Report(source, most_errors=None)
        notation = draft.entry.notation if draft.root else None
        terms = read_notation(notation, glossary_of(entries), report) if notation else {}
        glossary = glossary_of(entries, terms)
        self._forget(glossary, terms)
        checker = NoteChecker(glossary, report, suggest=False)
        # A picture can come or go while its card stays the same, so these are looked for every time.
        for picture in (draft.entry.shown.get("back"), *(entry.shown.get("art") for entry in entries)):
            check_picture(picture, report)
        by_card = _by_card(draft, [*draft.diagnostics, *report.diagnostics])

        known, self._known, states = self._known, {}, []
        for index, (entry, values) in enumerate(zip(entries, draft.cards, strict=True)):
            key = tuple(values.items())
            state = known.get(key) or _read(entry, checker, source)
            if not entry.has_errors:  # or else the fault may lie in how it is written, which the key omits
                self._known[key] = state
            faults = [*_faults(entry, by_card[index], source), *state.faults]
            card = None if any(fault.severity == "error" for fault in faults) else state.card
            states.append(state._replace(card=card, faults=tuple(dict.fromkeys(faults))))

        good = (
            state.card
            for entry, state in zip(entries, states, strict=True)
            if state.card
            for _ in range(entry.copies)
        )
        about = {key: node.value for key, node in draft.entry.shown.items()}
        deck = Deck(
            draft.entry.name or "Deck", tuple(good), (), tuple(terms.items()), **about, folder=source.folder
        )
        blanks = (
            Card(each.name, CardType.SPECIAL, tags=frozenset(each.tags)) for each in entries if each.name
        )
        return DraftState(
            states, by_card[None], marked_checked(deck), attrs.evolve(deck, cards=tuple(blanks))
        )

    def _forget(self, glossary: Glossary, terms: dict[str, str]) -> None:
        """Drop the cards that may speak of a name or a tag that has come or gone."""
        before = self._glossary
        changed = {*glossary.names.values()} ^ {*before.names.values()} | glossary.tags ^ before.tags
        if terms != self._terms or len(changed) > len(self._known):
            self._known = {}
        for key in list(self._known) if changed else ():
            words = " ".join([*(value for name, value in key if name != "name"), *terms.values()])
            if any(may_name(words, name) for name in changed):
                del self._known[key]
        self._glossary, self._terms = glossary, terms


def _read(entry: Entry, checker: NoteChecker, source: Source) -> CardState:
    checker.report, checker.effort = Report(source, most_errors=None), 0
    checked = checker.check(entry)
    reading = explain(checked.card.note, checked.card.type) if checked.card else ()
    faults = [
        fault._replace(is_in_note=fault.key in ("notes", "type") and not entry.table_only)
        for fault in _faults(entry, checker.report.diagnostics, source)
        if fault.key != "art"
    ]
    return CardState(checked.card, tuple(faults), reading, checked.rule_text)


def _by_card(draft: Draft, diagnostics: Iterable[Diagnostic]) -> dict[int | None, list[Diagnostic]]:
    """By the index of the card that each is in; None for the rest."""
    found: dict[int | None, list[Diagnostic]] = defaultdict(list)
    for each in diagnostics:
        at = _offset(each, draft.source)
        inside = (
            index for index, entry in enumerate(draft.entries) if entry.node.start <= at < entry.node.end
        )
        found[next(inside, None)].append(each)
    return found


def _offset(found: Diagnostic, source: Source) -> int:
    return source.line_starts[found.line - 1] + found.column - 1


def _faults(entry: Entry, diagnostics: Iterable[Diagnostic], source: Source) -> list[Fault]:
    faults = []
    for each in diagnostics:
        keys = [key for key, _ in entry.node.pairs if key.start <= _offset(each, source)]
        key = proper_key(keys[-1], CARD_KEYS) if keys else "name"
        faults.append(Fault(key, each.severity, each.code, each.message, each.hint))
    return faults
