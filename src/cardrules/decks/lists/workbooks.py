"""The sheets of an .xlsx workbook, as tables. This needs the `xlsx` extra."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from cardrules.core.extras import require_extra
from cardrules.decks import limits
from cardrules.decks.diagnostics import DeckError, clipped
from cardrules.decks.lists.tables import Row, Table, check_size
from cardrules.decks.reading.nodes import Text, tidy
from cardrules.decks.reading.report import refuse
from cardrules.decks.reading.source import Source

_GAP = " | "
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_DEFAULT_TITLE = re.compile(r"(?:sheet|tabelle|feuille?|hoja|blad|foglio|cards?) ?\d*", re.IGNORECASE)
_SAVE_AGAIN = "Open it in your spreadsheet program, and save it as .xlsx or as CSV."

Cells = list[tuple[str, str]]  # each cell's text, and what is wrong with it


def is_workbook(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_workbook(path: str, content: bytes, title: str) -> list[Table]:
    if not content.startswith(b"PK"):
        refuse(path, "bad-workbook", "This is an old .xls workbook, or one with a password", _SAVE_AGAIN)
    require_extra("xlsx", "openpyxl", "defusedxml")  # with defusedxml there, openpyxl refuses XML entities
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of styles and extensions that it leaves out
            sheets = list(_sheets(path, content))
    except DeckError:
        raise
    except Exception as error:  # a damaged workbook makes openpyxl raise nearly anything
        refuse(
            path,
            "bad-workbook",
            f"This is not a readable .xlsx workbook ({clipped(str(error))})",
            _SAVE_AGAIN,
        )
    return [
        _table(
            f"{path}[{name}]" if sheets[1:] else path, title if _DEFAULT_TITLE.fullmatch(name) else name, rows
        )
        for name, rows in sheets
    ]


def _sheets(path: str, content: bytes) -> Iterator[tuple[str, list[Cells]]]:
    import openpyxl

    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.MAX_UNPACKED_BYTES:
            message = f"The workbook unpacks to more than the limit of {limits.MAX_UNPACKED_BYTES:,} bytes"
            refuse(path, "too-large", message, "Save just the card list, as CSV.")
        has_formulas = any(_FORMULA.search(archive.read(n)) for n in archive.namelist() if n.endswith(".xml"))
    # A formula and its result come only from separate readings.
    books = [
        openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=results, keep_links=False)
        for results in ((True, False) if has_formulas else (True,))
    ]
    row_count = cell_count = characters = 0
    for readings in zip(*(book.worksheets for book in books), strict=True):
        rows = []
        for row in zip(*map(_all_rows, readings), strict=True):
            row_count, cell_count = row_count + 1, cell_count + len(row[0])
            check_size(row_count, cell_count, path)
            rows.append([_cell(*pair) for pair in zip(row[0], row[-1], strict=True)])
            characters += sum(len(text) for text, _ in rows[-1])
            if characters > limits.MAX_FILE_BYTES:
                message = f"The cells hold more than the limit of {limits.MAX_FILE_BYTES:,} characters"
                refuse(path, "too-large", message, "Save just the card list, as CSV.")
        yield readings[0].title, rows


def _all_rows(sheet: Any) -> Any:
    sheet.reset_dimensions()  # some programs record a size that leaves rows out
    return sheet.iter_rows()


def _cell(cell: Any, formula: Any) -> tuple[str, str]:
    value = cell.value
    if value is None:
        if formula.data_type == "f" and cell.data_type not in ("s", "str"):
            return str(formula.value), "This formula has no saved result"
        return "", ""
    if cell.data_type == "d":
        return str(value), "The spreadsheet has made a date of this"
    if cell.data_type == "n" and float(value).is_integer():
        # 007 is stored as 7, and its zeros as a format.
        zeros = cell.number_format if re.fullmatch("0{1,20}", cell.number_format or "") else ""
        return str(int(value)).zfill(len(zeros)), ""
    return tidy(str(value).replace("_x000D_", "").replace("\r", "")), ""


def _table(path: str, title: str, sheet: list[Cells]) -> Table:
    """The sheet laid out as text, a line to a row, for diagnostics to show."""
    lines, rows, faults, at = [], [], {}, 0
    for cells in sheet:
        row: Row = []
        for text, fault in cells or [("", "")]:
            row.append(Text(text, at, at + len(text)))
            if fault:
                faults[at] = fault
            at += len(text) + len(_GAP)
        at += len("\n") - len(_GAP)
        rows.append(row)
        lines.append(_GAP.join(cell.value.replace("\n", " ") for cell in row))
    return Table(Source(path, "\n".join(lines)), title, rows, "", faults)
