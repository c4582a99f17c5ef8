"""The sheets of an .xlsx workbook, as tables. This needs the `xlsx` extra."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

from cardrules.core.extras import require_extra
from cardrules.decks import limits
from cardrules.decks.diagnostics import DeckError, clipped
from cardrules.decks.lists.formatting import Formatting, Run, read_formatting
from cardrules.decks.lists.tables import Table, check_size
from cardrules.decks.reading.nodes import Text, tidy
from cardrules.decks.reading.report import refuse
from cardrules.decks.reading.source import Source

_GAP = " | "
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_OPEN_DOCUMENT = b"mimetypeapplication/vnd.oasis.opendocument"
_SAVE_AGAIN = "Open it in your spreadsheet program, and save it as .xlsx or as CSV."
_SAVE_LESS = "Save just the card list, as CSV."


class _Cell(NamedTuple):
    text: str = ""
    fault: str = ""  # what is wrong with it
    struck: str = ""  # the words that were struck out of it
    is_merged: bool = False  # with the cell above


class _Size:
    """How much of a workbook has been read, which may not pass the limits."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.rows = self.cells = self.characters = 0

    def add(self, cells: list[_Cell], rows: int = 0) -> None:
        self.rows += rows
        self.cells += len(cells)
        self.characters += sum(len(cell.text) + len(cell.struck) for cell in cells)
        check_size(self.rows, self.cells, self.path)
        if self.characters > limits.MAX_FILE_BYTES:
            message = f"The cells hold more than the limit of {limits.MAX_FILE_BYTES:,} characters"
            refuse(self.path, "too-large", message, _SAVE_LESS)


def is_workbook(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_workbook(path: str, content: bytes) -> list[Table]:
    if not content.startswith(b"PK"):
        refuse(path, "bad-workbook", "This is an old .xls workbook, or one with a password", _SAVE_AGAIN)
    if _OPEN_DOCUMENT in content[:100]:
        refuse(path, "bad-workbook", "This is an OpenDocument file, which cannot be read", _SAVE_AGAIN)
    require_extra("xlsx", "openpyxl", "defusedxml")  # with defusedxml there, openpyxl refuses XML entities
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of styles and extensions that it leaves out
            return list(_tables(path, content))
    except DeckError:
        raise
    except Exception as error:  # a damaged workbook makes openpyxl raise nearly anything
        message = f"This is not a readable .xlsx workbook ({clipped(str(error))})"
        refuse(path, "bad-workbook", message, _SAVE_AGAIN)


def _tables(path: str, content: bytes) -> Iterator[Table]:
    import openpyxl

    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.MAX_UNPACKED_BYTES:
            message = f"The workbook unpacks to more than the limit of {limits.MAX_UNPACKED_BYTES:,} bytes"
            refuse(path, "too-large", message, _SAVE_LESS)
        has_formulas = any(_FORMULA.search(archive.read(n)) for n in archive.namelist() if n.endswith(".xml"))
        has_pictures = any("/media/" in name for name in archive.namelist())
        formats = dict(read_formatting(archive))
    # A formula and its result come only from separate readings.
    books = [
        openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=results, keep_links=False)
        for results in ((True, False) if has_formulas else (True,))
    ]
    size = _Size(path)
    for readings in zip(*(book.worksheets for book in books), strict=True):
        sheet = readings[0]
        formatting, rows = formats.get(sheet.title, Formatting()), []
        for number, row in enumerate(zip(*map(_all_rows, readings), strict=True), 1):
            pairs = enumerate(zip(row[0], row[-1], strict=True), 1)
            rows.append([_cell(*pair, formatting.runs.get((number, column))) for column, pair in pairs])
            size.add(rows[-1], rows=1)
        _fill_merged(rows, formatting, size)
        table = _table(path, rows, formatting)
        table.sheet, table.is_hidden = sheet.title, sheet.sheet_state != "visible"
        table.has_pictures = has_pictures
        yield table


def _all_rows(sheet: Any) -> Any:
    sheet.reset_dimensions()  # some programs record a size that leaves rows out
    return sheet.iter_rows()


def _cell(cell: Any, formula: Any, runs: list[Run] | None) -> _Cell:
    value = cell.value
    if value is None:
        if formula.data_type == "f" and cell.data_type not in ("s", "str"):
            return _Cell(str(formula.value), "This formula has no saved result")
        return _Cell()
    if cell.data_type == "n" and float(value).is_integer():
        # 007 is stored as 7, and its zeros as a format.
        zeros = cell.number_format if re.fullmatch("0{1,20}", cell.number_format or "") else ""
        value = str(int(value)).zfill(len(zeros))
    elif cell.data_type == "d":
        value = str(value).removesuffix(" 00:00:00")
    words: dict[bool, list[str]] = {False: [], True: []}
    for text, is_struck in runs or [Run(str(value), None)]:
        words[bool(cell.font.strike) if is_struck is None else is_struck].append(text)
    kept, struck = (
        tidy(joiner.join(words[key]).replace("_x000D_", "").replace("\r", ""))
        for key, joiner in ((False, ""), (True, " "))
    )
    return _Cell(kept, "The spreadsheet has made a date of this" if cell.data_type == "d" else "", struck)


def _fill_merged(rows: list[list[_Cell]], formatting: Formatting, size: _Size) -> None:
    """A merged cell holds for each of its rows. Across columns it is just a wide cell, such as a title."""
    for column, top, bottom in formatting.merges:
        if top <= len(rows) and column <= len(rows[top - 1]):
            repeat = rows[top - 1][column - 1]._replace(is_merged=True)
            for row in rows[top:bottom]:
                gap = [_Cell()] * (column - len(row))
                size.add([*gap, repeat])
                row += gap
                row[column - 1] = repeat


def _table(path: str, sheet: list[list[_Cell]], formatting: Formatting) -> Table:
    """The sheet laid out as text, a line to a row, for diagnostics to show."""
    table, lines, at = Table(Source(path, "")), [], 0
    table.hidden_columns = {column - 1 for column in formatting.hidden_columns}
    for number, cells in enumerate(sheet, 1):
        while cells and not (cells[-1].text or cells[-1].struck):
            cells.pop()
        if number in formatting.hidden_rows:
            table.hidden_rows.add(at)
        table.rows.append([])
        for cell in cells or [_Cell()]:
            shown = cell.text or cell.struck
            table.rows[-1].append(Text(cell.text, at, at + len(shown)))
            if cell.fault:
                table.faults[at] = cell.fault
            if cell.struck:
                table.struck[at] = cell.struck
            if cell.is_merged:
                table.merged.add(at)
            at += len(shown) + len(_GAP)
        at += len("\n") - len(_GAP)
        lines.append(_GAP.join((cell.text or cell.struck).replace("\n", " ") for cell in cells))
    table.source = Source(path, "\n".join(lines))
    return table
