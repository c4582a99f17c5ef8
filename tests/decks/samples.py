"""Deck files for the tests to vary."""

import io

import openpyxl
from openpyxl.styles import Font

CLEAN = """\
name: Harbour
cards:
  - name: The Skipper
    type: V
    notes: DL = 4
  - name: Café Radio
    type: G
    notes: WA put Gadget in discard IYRA
  - name: Lookout
    type: A
"""


def one_card(*lines, kind="A", name="Lookout"):
    """A deck whose only card has these further lines, from line 5 on."""
    return f"name: Harbour\ncards:\n  - name: {name}\n    type: {kind}\n" + "".join(
        f"    {x}\n" for x in lines
    )


def strike(cell):
    cell.font = Font(strike=True)


def workbook(then=None, **sheets):
    """The bytes of a workbook. `then` is given its last sheet, to format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if then:
        then(sheet)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def underlined(found):
    return found.source_line[found.column - 1 : found.end_column - 1]
