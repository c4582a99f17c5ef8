"""The card lists in a file, and which of them are meant."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from cardrules.core.text import command_line, listed, name_key, nearest, printable
from cardrules.decks import limits
from cardrules.decks.diagnostics import DeckError, Diagnostic, Severity, clipped, quoted
from cardrules.decks.lists.headings import LOOSE, Mappings, Row, column_headed, heading_words, unguarded
from cardrules.decks.lists.report import ListReport
from cardrules.decks.lists.sections import Section, filled, find_sections, group_of
from cardrules.decks.lists.tables import Table, read_table, row_span
from cardrules.decks.lists.workbooks import is_workbook, read_workbook
from cardrules.decks.reading.decoding import decode
from cardrules.decks.reading.fields import one_line
from cardrules.decks.reading.nodes import tidy
from cardrules.decks.reading.report import refuse
from cardrules.decks.reading.source import Span
from cardrules.notes import looks_like_rule

_PLAIN_COLUMNS: list[str | None] = ["name", "type", "notes"]
_DEFAULT_SHEET = r"(?:sheet|table|tabelle|feuille?|hoja|blad|foglio|planilha|лист|cards?|card ?list) ?\d*"
# What browsers, file managers and spreadsheets add to a file's name.
_ADDED_TO_A_NAME = re.compile(
    r"^copy of |(?: ?\(\d+\)| - copy| copy(?: \d+)?|\.xlsx|\.csv"
    rf"| - {_DEFAULT_SHEET}|\({_DEFAULT_SHEET}\))+$",
    re.IGNORECASE,
)
_OWN_SHEET = re.compile(
    r"\b(?:ideas?|old|cut|drafts?|to ?do|notes|rules|glossary|keywords|notation|change(?:s|log))\b",
    re.IGNORECASE,
)
_DECK_FILE = re.compile(r"^cards:\s+- ", re.MULTILINE | re.IGNORECASE)
_ADD_A_HEADER = 'Put a row of headings above the cards: "Name", "Type" and "Notes".'
_MOST_NAMED = 12


class CardList(NamedTuple):
    """One list. `label` picks it from its file, and `keys` are what its headings say of its columns."""

    section: Section
    title: str
    label: str
    keys: list[str | None]


class ListFile(NamedTuple):
    """The lists that are meant, and warnings of the sheets that are left out.

    Attributes:
        title: The file's name, as a deck's.
        by_type: Its lists are named for types, such as "Allies", so they are the parts of one deck.
    """

    title: str
    lists: list[CardList]
    left_out: list[Diagnostic]
    by_type: bool

    @property
    def can_be_one_deck(self) -> bool:
        return len(self.lists) == 1 or self.by_type or all(found.section.is_export for found in self.lists)


def find_lists(
    path: str, content: bytes, mappings: Mappings, chosen: Sequence[str] = (), is_import: bool = False
) -> ListFile:
    """The lists with the `chosen` sheets or titles; by default, all that show. Raises `DeckError` if none."""
    title, tables, lists, lacking = _contents(path, content, mappings)
    if chosen:
        names = {_meant(name, path, tables, lists) for name in chosen}
        lists = [found for found in lists if found.label in names or found.section.table.sheet in names]
        if lacking := [(table, found) for table, found in lacking if table.sheet in names]:
            raise DeckError(_no_header(*each, mappings, "error") for each in lacking)
        left_out = []
    else:
        hidden = {id(table): table for found in lists if (table := found.section.table).is_hidden}
        lists = [found for found in lists if not found.section.table.is_hidden]
        left_out = [_hidden(table, "warning" if lists else "error") for table in hidden.values()]
        if not lists:
            raise DeckError(left_out or _why_none(path, lacking, mappings))
        lacking = [each for each in lacking if is_import or _may_hold_cards(*each, mappings)]
        left_out += [_no_header(*each, mappings, "warning") for each in lacking]
    _check_mappings(lists, mappings)
    by_type = len(lists) > 1 and all(mappings.names_a_type(found.title) for found in lists)
    return ListFile(title, lists, left_out, by_type)


@lru_cache(maxsize=1)  # a file is slow to read, and each of its lists is asked for in turn
def _contents(
    path: str, content: bytes, mappings: Mappings
) -> tuple[str, list[Table], list[CardList], list[tuple[Table, CardList | None]]]:
    """A file's title, its tables, its lists, and the tables that have none or lack a heading."""
    title = one_line(tidy(_ADDED_TO_A_NAME.sub("", Path(path).stem))) or "Deck"
    tables = (
        read_workbook(path, content)
        if is_workbook(content)
        else [read_table(decode(path, content), mappings)]
    )
    lists: list[CardList] = []
    lacking: list[tuple[Table, CardList | None]] = []
    for table in tables:
        sections = find_sections(table, mappings)
        if len(lists) + len(sections) > limits.MAX_LISTS:
            message = f"The file holds more than the limit of {limits.MAX_LISTS} lists"
            refuse(path, "too-large", message, "Split it up.")
        found = [_card_list(section, title, mappings) for section in sections]
        if found and not _missing(found[0], mappings):
            for each in found:
                lists.append(_labelled(each, lists))
        elif table.source.text.strip():
            lacking.append((table, next(iter(found), None)))
    return title, tables, lists, lacking


def _card_list(section: Section, file_title: str, mappings: Mappings) -> CardList:
    sheet = section.table.sheet or ""
    own_name = "" if re.fullmatch(_DEFAULT_SHEET, sheet, re.IGNORECASE) else sheet
    title = unguarded(section.title) if section.is_export else section.title
    keys = mappings.keys(section.header) if section.header else _PLAIN_COLUMNS
    if section.header and not mappings.maps("name"):
        _prefer_names_to_numbers(section.header, section.rows, keys)
    if (
        "type" not in keys
        and not mappings.maps("type")
        and (at := _column_of_types(section, keys, mappings)) is not None
    ):
        keys[at] = "type"
    if "type" not in keys and mappings.names_a_type(own_name) and not mappings.names_a_type(title):
        title = own_name
    title = printable(title or own_name or file_title)[: limits.MAX_NAME_LENGTH]
    return CardList(section, title, title, keys)


def _prefer_names_to_numbers(header: Row, rows: list[Row], keys: list[str | None]) -> None:
    """Of "Card #" and "Title", the names are in the one that does not just number the rows."""
    words = [heading_words(cell.value) for cell in header[: limits.MAX_COLUMNS]]
    places = [index for index, word in enumerate(words) if LOOSE.get(word) == "name"]
    if len(places) > 1 and keys[at := places[0]] == "name" and not keys[places[1]]:
        cells = (row[at].value for row in rows[:100] if at < len(row))
        if all(cell.isdecimal() for cell in cells if cell):
            keys[at], keys[places[1]] = None, "name"


def _column_of_types(section: Section, keys: list[str | None], mappings: Mappings) -> int | None:
    """A column with another heading, such as Class, in which most cells are the words for types."""
    for index in (index for index, key in enumerate(keys[: limits.MAX_COLUMNS]) if not key):
        cells = [row[index] for row in section.rows[:100] if index < len(row) and row[index].value]
        if sum(len(cell.value) > 1 and mappings.is_type(cell) for cell in cells) * 2 > len(
            section.rows[:100]
        ):
            return index
    return None


def _labelled(found: CardList, others: list[CardList]) -> CardList:
    taken = {name_key(other.label) for other in others}
    labels = (
        found.title if number == 1 else f"{found.title} {number}" for number in range(1, len(taken) + 2)
    )
    return found._replace(label=next(label for label in labels if name_key(label) not in taken))


def _missing(found: CardList, mappings: Mappings) -> list[str]:
    """The keys that a list needs and has no column for. A title such as "Allies" gives the type."""
    is_grouped = any(group_of(row, mappings) for row in found.section.asides)
    is_typed = is_grouped or mappings.names_a_type(found.title) or mappings.other_type
    has_types = is_typed and not any(key == "type" and heading for key, heading in mappings.columns)
    return [key for key in (("name",) if has_types else ("name", "type")) if key not in found.keys]


def _may_hold_cards(table: Table, found: CardList | None, mappings: Mappings) -> bool:
    """A sheet of ideas or totals is the author's own. One of rules, or short of a heading, gets a warning."""
    if found is None or table.is_hidden:
        return False
    if len(set(found.keys) & {"name", "type", "notes"}) > 1:
        return True
    rows = [] if _OWN_SHEET.search(table.sheet or "") else found.section.rows[:10]
    return sum(any(looks_like_rule(cell.value[:100]) for cell in filled(row)[1:5]) for row in rows) * 2 > len(
        rows
    )


def _meant(name: str, path: str, tables: list[Table], lists: list[CardList]) -> str:
    names = [*(table.sheet for table in tables if table.sheet), *(found.label for found in lists)]
    if name in names:
        return name
    if same := next((each for each in names if name_key(each) == name_key(name)), None):
        return same
    hint = f"It has {named(list(dict.fromkeys(names)))}." if names else ""
    near = nearest(name, names)
    message = f"This file has no sheet or list named {quoted(name)}"
    refuse(path, "unknown-sheet", message, f'Did you mean "{near}"?' if near else hint)


def _check_mappings(lists: list[CardList], mappings: Mappings) -> None:
    headers = [found.section.header or [] for found in lists]
    for _, heading in mappings.columns:
        if heading and all(column_headed(heading, header) is None for header in headers):
            raise DeckError([_no_such_column(heading, lists[0].section, "error")])


def _no_such_column(heading: str, section: Section, severity: Severity) -> Diagnostic:
    headings = [cell.value for cell in filled(section.header or [])]
    near = nearest(heading, [each[:100] for each in headings])
    hint = f'Did you mean "{near}"?' if near else f"The headings are {named(headings)}."
    message = f"No column is headed {quoted(heading)}"
    at = row_span(section.header or section.rows[0])
    return _one(section.table, severity, "no-header", at, message, hint if headings else _ADD_A_HEADER)


def _why_none(
    path: str, lacking: list[tuple[Table, CardList | None]], mappings: Mappings
) -> list[Diagnostic]:
    if not lacking:
        refuse(path, "empty-file", "The workbook is empty", "Write something in it, or delete it.")
    if any(_DECK_FILE.search(table.source.text) for table, _ in lacking):
        refuse(path, "no-header", "This is a deck file already", "Check it with cardrules validate.")
    likely = [each for each in lacking if _may_hold_cards(*each, mappings)] or lacking
    return [_no_header(*each, mappings, "error") for each in likely[:_MOST_NAMED]]


def _no_header(table: Table, found: CardList | None, mappings: Mappings, severity: Severity) -> Diagnostic:
    ending = ", and is left out" if severity == "warning" else ""
    if found is None or not found.section.header:
        message = "This sheet has no card list" if table.sheet else "No row has the headings of a card list"
        return _one(table, severity, "no-header", Span(0, 0), message + ending, _ADD_A_HEADER)
    header, missing = found.section.header, _missing(found, mappings)
    for key, heading in mappings.columns:
        if key in missing and heading and severity == "error":
            return _no_such_column(heading, found.section, severity)
    message = f"This list has no {listed((quoted(key.title()) for key in missing), 'or')} column{ending}"
    unread = [cell.value for cell, key in zip(header, found.keys, strict=True) if cell.value and not key]
    if near := nearest(missing[0], [heading[:100] for heading in unread]):
        hint = f'If {quoted(near)} is meant, head it "{missing[0].title()}".'
    elif any(found.keys):
        option = command_line("--column", f"{missing[0]}=HEADING")
        if missing == ["type"]:
            option += f". Or give all its cards one type: {command_line('--type', '*=Special')}"
        others = f" The other headings are {named(unread)}." if unread else ""
        hint = f"Add one, change a heading, or name the column when you import: {option}.{others}"
    else:
        hint = (
            f"{_ADD_A_HEADER} Or name your own when you import: --column name=HEADING --column type=HEADING."
        )
    return _one(table, severity, "no-header", row_span(header), message, hint)


def _hidden(table: Table, severity: Severity) -> Diagnostic:
    option = command_line("--sheet", clipped(table.sheet or ""))
    hint = f"To read it, unhide it or import it with {option}. To be rid of it, delete it."
    return _one(table, severity, "hidden-cells", Span(0, 0), "This sheet is hidden, and is left out", hint)


def _one(table: Table, severity: Severity, code: str, at: Span, message: str, hint: str) -> Diagnostic:
    report = ListReport(table)
    report.add(severity, code, at, message, hint)
    return report.diagnostics[0]


def named(names: list[str]) -> str:
    more = [f"{len(names) - _MOST_NAMED:,} more"] if names[_MOST_NAMED:] else []
    return listed([*map(quoted, names[:_MOST_NAMED]), *more])
