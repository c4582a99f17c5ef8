"""The rows and cells of a text file, whatever separates them.

The `csv` module gives no places for a diagnostic to point at, and drops the quotes of `"Shaken" or not`.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice

import attrs

from cardrules.decks import limits
from cardrules.decks.lists.headings import Mappings, Row
from cardrules.decks.reading.nodes import Text, tidy
from cardrules.decks.reading.report import refuse
from cardrules.decks.reading.source import Source, Span

TAB, SPACES = "\t", "  "
_SEPARATORS = (TAB, ",", ";", "|", SPACES)
_HEADER_WITHIN = 2_000  # lines from the top of the file
_LINES_TRIED = 200
_OPEN_QUOTE = re.compile(r'"[^"\r\n]*+(?!")')


@attrs.define
class Table:
    """A sheet or a text file. What is known of single cells is kept by each cell's start in `source`.

    Attributes:
        separator: What parts the cells of a text file. Empty for a sheet.
        sheet: The name of the sheet, in a workbook.
        faults: What is wrong with a cell, should it be needed.
        struck: The words that were struck out of a cell.
        merged: The cells that repeat the one above, with which they are merged.
        hidden_rows: The first cell of each hidden row.
    """

    source: Source
    rows: list[Row] = attrs.field(factory=list)
    separator: str = ""
    sheet: str | None = None
    is_hidden: bool = False
    has_pictures: bool = False
    faults: dict[int, str] = attrs.field(factory=dict)
    struck: dict[int, str] = attrs.field(factory=dict)
    merged: set[int] = attrs.field(factory=set)
    hidden_rows: set[int] = attrs.field(factory=set)
    hidden_columns: set[int] = attrs.field(factory=set)

    def cell_at(self, offset: int) -> str | None:
        """The cell that holds a place, as a spreadsheet names it: `C5`."""
        number = bisect_right(self.rows, offset, key=lambda row: row[0].start)
        if not number or self.separator in (SPACES, "|"):
            return None
        column = bisect_right(self.rows[number - 1], offset, key=lambda cell: cell.start)
        letters = ""
        while column:
            column, letter = divmod(column - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{number}"


def read_table(source: Source, mappings: Mappings) -> Table:
    if not source.text.strip():
        refuse(source.path, "empty-file", "The file is empty", "Write something in it, or delete it.")
    table, cells = Table(source, separator=_separator(source, mappings)), 0
    for row in _rows(source.text, table.separator):
        table.rows.append(row)
        cells += len(row)
        check_size(len(table.rows), cells, source.path)
        for cell in row:
            if table.separator in ",;" and not cell.style and _OPEN_QUOTE.match(source.text, cell.start):
                table.faults[cell.start] = "This quote is never closed"
    return table


def _separator(source: Source, mappings: Mappings) -> str:
    """The one that makes a header of some line; or else a card; or else is on the most lines."""
    top = [line[:1_000] for line in source.lines[:_HEADER_WITHIN]]
    headers = islice(filter(mappings.may_be_header, top), _LINES_TRIED)
    for begins_list, lines in ((mappings.is_header, headers), (mappings.is_card_row, top[:_LINES_TRIED])):
        for line in lines:
            for separator in (s for s in _SEPARATORS if s in line):
                if begins_list(next(_rows(line, separator))):
                    return separator
    return max(_SEPARATORS, key=lambda separator: sum(separator in line for line in top[:_LINES_TRIED]))


def check_size(rows: int, cells: int, path: str) -> None:
    if rows > limits.MAX_ROWS or cells > limits.MAX_CELLS:
        message = f"The list is past the limit of {limits.MAX_ROWS:,} rows or {limits.MAX_CELLS:,} cells"
        refuse(path, "too-large", message, "Split it up, or delete its empty rows and columns.")


def _rows(text: str, separator: str) -> Iterator[Row]:
    if separator == SPACES:
        bare, gap = r"(?:[^ \r\n]++| (?! ))*+", " {2,}"
    else:
        bare, gap = rf"[^{separator}\r\n]*+", re.escape(separator)
    cell = re.compile(rf'(?: *+("(?:[^"]++|"")*+") *?|({bare}))(?:({gap})|\r\n|\r|\n|\Z)')
    row: Row = []
    for found in cell.finditer(text):
        if found[1]:
            value = found[1][1:-1].replace('""', '"').replace("\r\n", "\n").replace("\r", "\n")
            row.append(Text(tidy(value), *found.span(1), style="'"))
        else:
            start = found.end(2) - len(found[2].lstrip())
            row.append(Text(tidy(found[2]), start, start + len(found[2].strip())))
        if not found[3] or len(row) > limits.MAX_CELLS:
            yield row
            row = []


def row_span(row: Row) -> Span:
    filled = [cell for cell in row if cell.value] or row
    return Span(filled[0].start, filled[-1].end)
