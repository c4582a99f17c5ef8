"""A card list as a deck, with the checks of a deck file. Diagnostics point into the list."""

import contextlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from cardrules.core.text import command_line, name_key
from cardrules.decks import limits
from cardrules.decks.checking import Findings, check_cards, glossary_of
from cardrules.decks.checks.entries import DeckEntry, read_deck
from cardrules.decks.checks.meaning import Checked
from cardrules.decks.checks.shown import other_rule
from cardrules.decks.diagnostics import DeckError, Diagnostic, quoted
from cardrules.decks.lists.cards import deck_node
from cardrules.decks.lists.finding import CardList, find_lists, named
from cardrules.decks.lists.headings import Mappings
from cardrules.decks.lists.report import ListReport
from cardrules.decks.lists.tables import row_span
from cardrules.decks.reading.fields import whole_number
from cardrules.decks.reading.nodes import Fields, Items
from cardrules.decks.reading.report import refuse
from cardrules.notes import Glossary

_REMINDER = re.compile(r"\n\(.*\)$", re.MULTILINE)


class Part(NamedTuple):
    """One list of a deck: as it was typed, and as far as it was checked."""

    typed: Fields
    report: ListReport
    cards: list[Checked]

    @property
    def typed_cards(self) -> list[Fields]:
        return _cards_of(self.typed)


def deck_choices(path: str, content: bytes) -> list[str]:
    """The label of each deck in a file that holds several. None, if it is one deck."""
    found = find_lists(path, content, Mappings())
    return [] if len(found.lists) == 1 or found.by_type else [each.label for each in found.lists]


def check_list(path: str, content: bytes, choice: str | None, suggest: bool) -> Findings:
    """The one deck in a file, or the one that is chosen. Raises `DeckError` if there is none, or several."""
    found = find_lists(path, content, Mappings(), [choice] if choice else [])
    labels = [each.label for each in found.lists]
    if choice in labels:  # a sheet may share its name with the first of its lists
        found = found._replace(lists=[found.lists[labels.index(choice)]])
    if not found.can_be_one_deck:
        hint = f"Choose one by its name in brackets: {command_line(f'{path}[{labels[0]}]')}"
        refuse(path, "several-lists", f"This file holds {len(labels)} lists: {named(labels)}", hint)
    left_out = found.left_out
    if choice:
        with contextlib.suppress(DeckError):
            whole = find_lists(path, content, Mappings())
            # Such a file is checked list by list, so its first list carries the file's own warnings.
            left_out = whole.left_out if whole.lists[1:] and whole.lists[0].label == choice else []
    findings, _ = check_parts(found.lists, found.title, Mappings(), suggest)
    return findings._replace(diagnostics=(*left_out, *findings.diagnostics))


def check_parts(
    lists: Sequence[CardList],
    title: str,
    mappings: Mappings,
    suggest: bool = True,
    *,
    is_import: bool = False,
    errors: int = 0,
) -> tuple[Findings, list[Part]]:
    """Check lists as one deck, which has the `title` if there are several.

    `errors` have been found in the file already, and count towards the limit.
    """
    reports = [ListReport(found.section.table, is_import) for found in lists]
    nodes = [deck_node(found, mappings, report) for found, report in zip(lists, reports, strict=True)]
    decks = []
    for found, node, report in zip(lists, nodes, reports, strict=True):
        report.errors = errors
        decks.append(_entries(found, node, report))
        errors = report.errors
    everyone = [entry for deck in decks for entry in deck.cards]
    parts, notation, about = [], dict[str, str](), dict[str, str]()
    for deck, node, report in zip(decks, nodes, reports, strict=True):
        report.errors = errors
        terms, cards = check_cards(deck, report, suggest, everyone)
        errors = report.errors
        if report.layout_cells:
            _check_layout_cells(cards, glossary_of(everyone, terms), report)
        parts.append(Part(node, report, cards))
        notation, about = terms | notation, {key: text.value for key, text in deck.shown.items()} | about
    if lists[1:]:
        _check_together(lists, decks, reports)
    diagnostics: list[Diagnostic] = [found for report in reports for found in report.diagnostics]
    findings = Findings(
        name=title if lists[1:] else lists[0].title,
        cards=[card for part in parts for card in part.cards],
        diagnostics=tuple(dict.fromkeys(diagnostics)),
        notation=notation,
        about=about,
        folder=reports[0].source.folder,
    )
    return findings, parts


def _cards_of(deck: Fields) -> list[Fields]:
    lists = (value for _, value in deck.pairs if isinstance(value, Items))
    return [card for cards in lists for card in cards.items if isinstance(card, Fields)]


def _entries(found: CardList, node: Fields, report: ListReport) -> DeckEntry:
    try:
        report.add_later_errors()
        if _cards_of(node):
            return read_deck(node, report)
        report.error(
            "no-cards", row_span(found.section.header or found.section.rows[0]), "No cards follow this header"
        )
    except DeckError as error:
        if any(each.code == "too-many-cards" for each in error.diagnostics):
            raise
    return DeckEntry()


def _check_layout_cells(cards: list[Checked], glossary: Glossary, report: ListReport) -> None:
    """A change to an export's `rules` or `dl` would otherwise be lost, since only its `notes` are played."""
    hint = 'Only "notes" is played, so make any change there. Then empty this cell, or delete its column.'
    for entry, card, *_ in cards:
        if card is None:
            continue
        report.card, name = card.name, entry.fields["name"].value
        rules, level = (report.layout_cells.get((key, name.start)) for key in ("layout_rules", "layout_dl"))
        if rules and not card.printed and other_rule(_REMINDER.sub("", rules.value), card, glossary):
            report.warning("printed-differs", rules, "These rules differ from the notes", hint)
        if level and whole_number(level.value) != card.note.danger_level:
            report.warning("printed-differs", level, "This DL differs from the notes", hint)
    report.card = None


def _check_together(lists: Sequence[CardList], decks: list[DeckEntry], reports: list[ListReport]) -> None:
    """What each list has passed alone, but they may fail as one deck."""
    homes: dict[str, str] = {}
    if sum(entry.copies for deck in decks for entry in deck.cards) > limits.MAX_CARDS:
        message = f"The deck has more than the limit of {limits.MAX_CARDS:,} cards, copies included"
        refuse(reports[0].source.path, "too-many-cards", message, "Split it into smaller decks.")
    with contextlib.suppress(DeckError):
        for found, deck, report in zip(lists, decks, reports, strict=True):
            for entry in (entry for entry in deck.cards if entry.name):
                if (home := homes.setdefault(name_key(entry.name), found.label)) != found.label:
                    report.card = entry.name
                    message = f"A card of {quoted(home)} has this name too"
                    hint = "Rename one, or take the lists as decks of their own: cardrules import -o FOLDER"
                    report.error("repeated-name", entry.fields["name"].value, message, hint)
