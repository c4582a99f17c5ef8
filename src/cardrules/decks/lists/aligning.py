"""Puts each cell of a typed list under its heading. A spreadsheet's cells are there already."""

import re

from cardrules.decks.lists.headings import Mappings, Row
from cardrules.decks.lists.sections import Section
from cardrules.decks.lists.tables import SPACES, TAB, row_span
from cardrules.decks.reading.nodes import Text
from cardrules.decks.reading.source import Source
from cardrules.notes import read_note

_OTHER_WORDING = re.compile(r"\b(?:old|previous|print)", re.IGNORECASE)


def aligned_rows(section: Section, keys: list[str | None], mappings: Mappings) -> list[Row]:
    """The rows, each long enough to have a cell for its name."""
    table, header, rows = section.table, section.header, section.rows
    headed = [index for index, cell in enumerate(header) if cell.value] if header else [*range(len(keys))]
    if table.separator == SPACES and header:
        rows = [_by_position(row, header, table.source) for row in rows]
    if table.separator in (TAB, SPACES) and "type" in keys:
        # A spreadsheet gives every row the same number of tabs. A typist uses as many as it takes.
        is_grid = bool(header) and all(len(row) == len(keys) for row in rows)
        is_padded = not header or headed[-1] - headed[0] >= len(headed)
        rows = [_closed_up(row, headed, keys.index("type"), is_grid, is_padded, mappings) for row in rows]
        if "notes" in keys and header and not is_grid:
            rows = [_with_rule_in_notes(row, keys.index("notes"), header) for row in rows]
    if table.separator and keys[-1] == "notes" and "flavor" not in keys:
        rows = [_with_whole_notes(row, len(keys), table.source) for row in rows]
    return [[*row, *[_blank(row)] * (keys.index("name") + 1 - len(row))] for row in rows]


def _blank(row: Row) -> Text:
    return Text("", row[0].start, row[0].start)


def _by_position(row: Row, header: Row, source: Source) -> Row:
    """Spaces do not show an empty cell, but where the other cells begin does."""
    starts = [source.place(cell.start)[1] if cell.value else None for cell in header]
    cells = {source.place(cell.start)[1]: cell for cell in row if cell.value}
    if not cells.keys() <= set(starts):
        return row
    return [cells.get(start or 0, _blank(row)) for start in starts]


def _closed_up(
    row: Row, headed: list[int], type_at: int, is_grid: bool, is_padded: bool, mappings: Mappings
) -> Row:
    """The row without the empty cells that only line it up."""
    typed = row[type_at] if type_at < len(row) else _blank(row)
    is_under_headings = all(index in headed for index, cell in enumerate(row) if cell.value)
    if is_under_headings and mappings.is_type(typed):
        return row
    cells = [cell for cell in row if cell.value]
    under, blank = dict(zip(headed, cells, strict=False)), _blank(row)
    closed = [under.get(index, blank) for index in range(headed[-1] + 1)] + cells[len(headed) :]
    if not mappings.is_type(typed) and mappings.is_type(closed[type_at]):
        return closed
    if is_grid or (typed.value and is_under_headings):
        return row
    if not typed.value or len(cells) == len(headed):
        return closed
    last_is_free = headed[-1] >= len(row) or not row[headed[-1]].value
    return closed if is_padded and last_is_free else row


def _with_rule_in_notes(row: Row, notes_at: int, header: Row) -> Row:
    """A rule that follows empty notes was pushed along by the tabs that line it up."""
    at = next((index for index in range(notes_at, len(row)) if row[index].value), notes_at)
    is_in_place = at == notes_at or any(_OTHER_WORDING.search(cell.value) for cell in header[at : at + 1])
    if is_in_place or not read_note(row[at].value).note.rules:
        return row
    return [*row[:notes_at], *row[at:]]


def _with_whole_notes(row: Row, columns: int, source: Source) -> Row:
    """The notes come last, so whatever follows is more of them, split at an unquoted separator."""
    rest = row[columns - 1 :]
    if not any(cell.value for cell in rest[1:]) or any(cell.style for cell in rest):
        return row
    start, end = row_span(rest)
    return [*row[: columns - 1], Text(" ".join(source.text[start:end].split()), start, end)]
