"""What a workbook shows beyond its values: merged cells, hidden rows and columns, and struck-out words.

openpyxl gives these only when it holds a whole sheet in memory, where one merged range can take gigabytes.
"""

import posixpath
import re
from collections.abc import Iterator
from importlib import import_module
from typing import NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

import attrs

from cardrules.decks import limits

_WORTH_READING = re.compile(rb"mergeCell |hidden=|<(?:\w+:)?r>")


class Run(NamedTuple):
    """Some words of a cell. If `is_struck` is None, they have the cell's own font."""

    text: str
    is_struck: bool | None


@attrs.define
class Formatting:
    """Of one sheet. Rows and columns count from 1."""

    merges: list[tuple[int, int, int]] = attrs.field(factory=list)  # a first column, a top and a bottom row
    hidden_rows: set[int] = attrs.field(factory=set)
    hidden_columns: set[int] = attrs.field(factory=set)
    runs: dict[tuple[int, int], list[Run]] = attrs.field(factory=dict)  # of cells in several fonts


def read_formatting(archive: ZipFile) -> Iterator[tuple[str, Formatting]]:
    """Each sheet's name and formatting."""
    [book] = (path for kind, path in _related(archive, "").values() if kind == "officeDocument")
    parts = _related(archive, book)
    shared: dict[int, list[Run]] = {}
    for kind, path in parts.values():
        if kind == "sharedStrings" and _WORTH_READING.search(content := archive.read(path)):
            shared = {index: runs for index, text in enumerate(_parsed(content)) if (runs := _runs(text))}
    for sheet in _parsed(archive.read(book)).iterfind(".//{*}sheet"):
        kind, path = parts.get(next((v for k, v in sheet.items() if k.endswith("}id")), ""), ("", ""))
        if kind == "worksheet" and path in archive.NameToInfo:
            content = archive.read(path)
            if shared or _WORTH_READING.search(content):
                yield sheet.get("name", ""), _formatting(_parsed(content), shared)


def _parsed(content: bytes) -> Element:
    root: Element = import_module("defusedxml.ElementTree").fromstring(content)
    return root


def _related(archive: ZipFile, part: str) -> dict[str, tuple[str, str]]:
    """The parts that one refers to, by their ids: the kind of each, and its path in the archive."""
    folder, name = posixpath.split(part)
    return {
        link.get("Id", ""): (
            link.get("Type", "").rpartition("/")[2],
            posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/"),
        )
        for link in _parsed(archive.read(posixpath.join(folder, "_rels", f"{name}.rels")))
    }


def _formatting(sheet: Element, shared: dict[int, list[Run]]) -> Formatting:
    from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

    found, row_number = Formatting(), 0
    for merge in sheet.iterfind("{*}mergeCells/{*}mergeCell"):
        column, top, _, bottom = range_boundaries(merge.get("ref", ""))
        if column and top and bottom:
            found.merges.append((column, top, bottom))
    for columns in sheet.iterfind("{*}cols/{*}col"):
        if _is_on(columns.get("hidden")):
            first, last = (min(int(columns.get(end, 1)), limits.MAX_COLUMNS + 1) for end in ("min", "max"))
            found.hidden_columns.update(range(max(first, 1), last + 1))
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        row_number, column_number = int(float(row.get("r", row_number + 1))), 0
        if _is_on(row.get("hidden")):
            found.hidden_rows.add(row_number)
        for cell in row:
            column_number = coordinate_to_tuple(name)[1] if (name := cell.get("r")) else column_number + 1
            if cell.get("t") == "s":
                runs = shared.get(int(cell.findtext("{*}v") or -1))
            else:
                runs = None if (inline := cell.find("{*}is")) is None else _runs(inline)
            if runs:
                found.runs[row_number, column_number] = runs
    return found


def _runs(text: Element) -> list[Run]:
    runs = []
    for run in text.iterfind("{*}r"):
        strike = run.find("{*}rPr/{*}strike")
        is_struck = strike is not None and _is_on(strike.get("val", "1"))
        runs.append(Run(run.findtext("{*}t") or "", None if run.find("{*}rPr") is None else is_struck))
    return runs


def _is_on(value: str | None) -> bool:
    return value in ("1", "true")
