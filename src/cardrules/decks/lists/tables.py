"""The rows and cells of a text file, whatever separates them.

The `csv` module gives no places for a diagnostic to point at, and drops the quotes of `"Shaken" or not`.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cardrules.decks import limits
from cardrules.decks.lists.columns import is_card_row, is_header, may_be_header
from cardrules.decks.reading.nodes import Text, tidy
from cardrules.decks.reading.report import refuse
from cardrules.decks.reading.source import Source, Span

TAB, SPACES = "\t", "  "
_SEPARATORS = (TAB, ",", ";", "|", SPACES)
_HEADER_WITHIN = 2_000  # lines from the top of the file
_LINES_TRIED = 200
_OPEN_QUOTE = re.compile(r'"[^"\r\n]*+(?!")')

Row = list[Text]


class Table(NamedTuple):
    """A sheet or a text file. `faults` has what is wrong with a cell, by its start, should it be needed."""

    source: Source
    title: str
    rows: list[Row]
    separator: str
    faults: dict[int, str]


def read_table(source: Source, title: str) -> Table:
    """The rows, split at the separator that makes a header of some line; or else, a card."""
    if not source.text.strip():
        refuse(source.path, "empty-file", "The file is empty", "Write something in it, or delete it.")
    top = [line[:1_000] for line in source.lines[:_HEADER_WITHIN]]
    headers = islice(filter(may_be_header, top), _LINES_TRIED)
    for begins_list, lines in ((is_header, headers), (is_card_row, top[:_LINES_TRIED])):
        for line in lines:
            for separator in (s for s in _SEPARATORS if s in line):
                if begins_list(next(_rows(line, separator))):
                    return _table(source, title, separator)
    return Table(source, title, [], ",", {})


def _table(source: Source, title: str, separator: str) -> Table:
    rows, cells, faults = [], 0, {}
    for row in _rows(source.text, separator):
        rows.append(row)
        cells += len(row)
        check_size(len(rows), cells, source.path)
        for cell in row:
            if separator in ",;" and not cell.style and _OPEN_QUOTE.match(source.text, cell.start):
                faults[cell.start] = "This quote is never closed"
    return Table(source, title, rows, separator, faults)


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
