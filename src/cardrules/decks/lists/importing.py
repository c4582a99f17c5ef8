"""A card list or a workbook, as the text of deck files. Diagnostics point into the list, not the deck."""

import re
from pathlib import Path
from typing import NamedTuple

from cardrules.core.text import printable
from cardrules.decks import limits
from cardrules.decks.checking import glossary_of
from cardrules.decks.checks.entries import FORMAT, TYPES, read_cards
from cardrules.decks.checks.meaning import Checked, NoteChecker
from cardrules.decks.diagnostics import DeckError, Diagnostic, clipped
from cardrules.decks.lists.cards import card_nodes
from cardrules.decks.lists.sections import Section, find_sections
from cardrules.decks.lists.tables import Table, read_table, row_span
from cardrules.decks.lists.workbooks import is_workbook, read_workbook
from cardrules.decks.reading.decoding import decode, read_bytes
from cardrules.decks.reading.fields import one_line, whole_number
from cardrules.decks.reading.nodes import Fields, Items, Text, tidy
from cardrules.decks.reading.report import Report, refuse
from cardrules.decks.reading.source import Span
from cardrules.decks.yaml.writing import double_quoted, scalar

_SPACES = re.compile(r"[^\S\n]+")
_DECK_FILE = re.compile(r"^cards:\s+- ", re.MULTILINE | re.IGNORECASE)
_KEY_ORDER = ("name", "type", "tags", "notes", "flavor", "copies", "table_only")


class Imported(NamedTuple):
    """One list as a deck file. A card with an error is written as it was typed."""

    name: str
    text: str
    cards: int
    moved: list[Checked]  # the cards whose flavor was taken out of their notes
    diagnostics: tuple[Diagnostic, ...]


def import_lists(path: str) -> tuple[list[Imported], list[Diagnostic]]:
    """Every list in a file, and warnings about sheets with none. Raises `DeckError` if there is no list."""
    content, title = read_bytes(path), one_line(tidy(Path(path).stem)) or "Deck"
    tables = (
        read_workbook(path, content, title)
        if is_workbook(content)
        else [read_table(decode(path, content), title)]
    )
    lists: list[tuple[Section, Table]] = []
    left_out: list[Diagnostic] = []
    hint = 'Put a row of headings above the cards: "Name", "Type" and "Notes".'
    for table in tables:
        sections = find_sections(table)
        lists += [(section, table) for section in sections]
        if not sections and table.source.text.strip():
            report = Report(table.source)
            report.warning("no-header", Span(0, 0), "This sheet has no card list, and is left out", hint)
            left_out += report.diagnostics
    if not lists:
        if any(_DECK_FILE.search(table.source.text) for table in tables):
            refuse(path, "no-header", "This is a deck file already", "Check it with cardrules validate.")
        refuse(path, "no-header", "No row has the headings of a card list", hint)
    if len(lists) > limits.MAX_LISTS:
        message = f"The file holds more than the limit of {limits.MAX_LISTS} lists"
        refuse(path, "too-large", message, "Split it up.")
    decks, errors = [], 0
    for section, table in lists:
        report = Report(table.source)
        report.errors = errors  # the limit on errors is for the whole file
        decks.append(_import(section, table, report))
        errors = report.errors
    return decks, left_out


def _import(section: Section, table: Table, report: Report) -> Imported:
    nodes = card_nodes(section, table, report)
    if not nodes:
        report.error("no-cards", row_span(section.header or table.rows[0]), "No cards follow this header")
    checked: list[Checked] = []
    try:
        entries = read_cards(Items(nodes, 0, 0), report)
        checked += map(NoteChecker(glossary_of(entries), report).check, entries)
    except DeckError as error:
        if any(found.code == "too-many-cards" for found in error.diagnostics):
            raise
    name = printable(section.title)[: limits.MAX_NAME_LENGTH]
    lines = [f"format: {FORMAT}", f"name: {scalar(name)}", "cards:"]
    for index, node in enumerate(nodes):
        assert isinstance(node, Fields)
        values = _as_yaml(node, checked[index] if index < len(checked) else None)
        first, *rest = [f"{key}: {values[key]}" for key in _KEY_ORDER if key in values]
        lines += [f"  - {first}", *(f"    {line}" for line in rest)]
    moved = [card for card in checked if card.rule_text is not None]
    return Imported(name, "\n".join(lines) + "\n", len(nodes), moved, _still_true(report, checked))


def _still_true(report: Report, checked: list[Checked]) -> tuple[Diagnostic, ...]:
    """The diagnostics, but for those about flavor that the import has moved."""
    moved = {clipped(card.entry.name) for card in checked if card.rule_text is not None}
    return tuple(d for d in report.diagnostics if d.code != "flavor-in-notes" or d.card not in moved)


def _as_yaml(node: Fields, checked: Checked | None) -> dict[str, str]:
    """A card's values as YAML: tidied where they were understood, and otherwise as typed."""
    typed = {key.value: value.value for key, value in node.pairs if isinstance(value, Text)}
    typed["name"] = one_line(typed.get("name", ""))
    if kind := TYPES.get(typed.get("type", "").lower()):
        typed["type"] = kind.value
    if checked and checked.card and checked.rule_text is not None:
        typed |= {"notes": checked.rule_text, "flavor": checked.card.flavor}
    values = {key: scalar(_SPACES.sub(" ", text)) for key, text in typed.items() if text or key == "name"}
    if copies := whole_number(typed.get("copies", "")):
        values["copies"] = str(copies)
    if checked and checked.entry.tags:
        tags = (scalar(tag) if tag.isalnum() else double_quoted(tag) for tag in checked.entry.tags)
        values["tags"] = f"[{', '.join(tags)}]"
    if checked and checked.entry.table_only:
        values["table_only"] = "true"
    unsaid = {"copies": copies == 1, "table_only": typed.get("table_only", "").lower() in ("false", "no")}
    return {key: value for key, value in values.items() if not unsaid.get(key)}
