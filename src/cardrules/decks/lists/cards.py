"""The rows of one card list, as the nodes that a deck file would give."""

import re

from cardrules.core.text import nearest
from cardrules.decks import limits
from cardrules.decks.diagnostics import quoted
from cardrules.decks.lists.columns import HEADINGS, column_keys, heading_words, is_type
from cardrules.decks.lists.sections import Section
from cardrules.decks.lists.tables import SPACES, TAB, Row, Table, row_span
from cardrules.decks.reading.nodes import Fields, Node, Text
from cardrules.decks.reading.report import Report
from cardrules.notes import looks_like_rule

_PLAIN_COLUMNS: list[str | None] = ["name", "type", "notes"]
_NOTHING = re.compile(r"[-–—]+|n/?a", re.IGNORECASE)
_ERROR_VALUE = re.compile(r"#(?:NAME\?|N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)")
_TICKS = {"x": "true", "y": "true", "1": "true", "n": "false", "0": "false"}
_COLUMNS_HINT = "The columns that are read are Name, Type, Notes, Flavor, Tags, Copies, DL and Table only."


def card_nodes(section: Section, table: Table, report: Report) -> list[Node]:
    for row in section.ignored:
        hint = "If it is a card, give it a type and put it below the header."
        report.warning("ignored-row", row_span(row), "This row is left out", hint)
    keys = _keys(section, report) if section.header else _PLAIN_COLUMNS
    cards: list[Node] = []
    unheaded: dict[int, Text] = {}
    for row in section.rows:
        cells = _lined_up(row, keys, table)
        for index, cell in enumerate(cells):
            if cell.value and index >= len(keys) and table.separator:
                hint = "If a text holds the separator, put it in double quotes."
                report.error("bad-cell", cell, "This row has more cells than there are columns", hint)
                break
            if cell.value and not (keys[index : index + 1] or [None])[0]:
                unheaded.setdefault(index, cell)
        values = {key: cell for key, cell in zip(keys, cells, strict=False) if key and cell.value}
        cards.append(_card(row, values, table, report))
    for index, cell in unheaded.items():
        if index >= len(keys) or keys[index] is None:
            _ignore_column(cell, "This column has no heading", [cell], report)
    return cards


def _keys(section: Section, report: Report) -> list[str | None]:
    """Each column's key: None if it has no heading, and "" if it has one and is left out."""
    header = section.header or []
    if len(header) > limits.MAX_COLUMNS:
        message = f"The list has more than the limit of {limits.MAX_COLUMNS} columns"
        report.stop("too-large", header[limits.MAX_COLUMNS], message, "Delete its empty columns.")
    keys = column_keys(header)
    for index, cell in enumerate(header):
        key = keys[index]
        if key and key in keys[:index]:
            message = f'{quoted(cell.value)} is a second column of "{key}"'
            report.error("repeated-key", cell, message, "Keep one of them, or give it another heading.")
            keys[index] = ""
        elif not key and cell.value:
            near = nearest(heading_words(cell.value), HEADINGS)
            if near and HEADINGS[near] not in keys and len(cell.value) > 4:
                report.error(
                    "unknown-key",
                    cell,
                    f"Unknown column {quoted(cell.value)}",
                    f'Did you mean "{HEADINGS[near]}"?',
                )
                keys[index] = HEADINGS[near]
            else:
                cells = [] if "notes" in keys else [row[index] for row in section.rows if index < len(row)]
                _ignore_column(cell, f"{quoted(cell.value)} is not a known column", cells, report)
                keys[index] = ""
    return keys


def _ignore_column(at: Text, why: str, cells: list[Text], report: Report) -> None:
    """Leaving out rules is an error; leaving out anything else is worth a warning."""
    if any(looks_like_rule(cell.value) for cell in [cell for cell in cells if cell.value][:10]):
        report.error("ignored-column", at, f"{why}, but it seems to hold rules", 'Head it "Notes".')
    else:
        report.warning("ignored-column", at, f"{why}, and is left out", _COLUMNS_HINT)


def _lined_up(row: Row, keys: list[str | None], table: Table) -> Row:
    """The row with each cell under its heading."""
    headed = [index for index, key in enumerate(keys) if key is not None]
    filled = [index for index, cell in enumerate(row) if cell.value]
    named = keys.index("type") in filled and keys.index("name") in filled
    if named and set(filled) <= set(headed):
        return row
    in_place = named and is_type(row[keys.index("type")])
    blank = Text("", row[0].start, row[0].start)
    last_is_free = headed[-1] not in filled
    if table.separator in (TAB, SPACES) and (last_is_free or not in_place):
        # A printed list lines its columns up with as many tabs as it takes.
        cells = [row[index] for index in filled]
        under = dict(zip(headed, cells, strict=False))
        row = [under.get(index, blank) for index in range(len(keys))] + cells[len(headed) :]
    if len(row) > len(keys) and keys[-1] == "notes" and "flavor" not in keys and table.separator:
        # The notes come last, so whatever follows is more of them, split at an unquoted separator.
        rest = row[len(keys) - 1 :]
        if any(cell.value for cell in rest[1:]) and not any(cell.style for cell in rest):
            start, end = row_span(rest)
            return [*row[: len(keys) - 1], Text(" ".join(table.source.text[start:end].split()), start, end)]
    return row


def _card(row: Row, values: dict[str, Text], table: Table, report: Report) -> Fields:
    for key, cell in list(values.items()):
        if fault := table.faults.get(cell.start):
            report.error("bad-cell", cell, fault, "Type the cell again, as plain text.")
        elif _ERROR_VALUE.fullmatch(cell.value):
            hint = "A text that begins with =, + or - is taken for a formula. Format the cell as text."
            report.error("bad-cell", cell, f"This cell holds the spreadsheet's error {cell.value}", hint)
        elif key not in ("name", "type") and _NOTHING.fullmatch(cell.value):
            del values[key]
    if mark := values.get("table_only"):
        values["table_only"] = mark._replace(value=_TICKS.get(mark.value.lower(), mark.value))
    if (level := values.pop("dl", None)) and level.value != "0":
        values["notes"] = _with_danger_level(values.get("notes"), level)
    # A cell is always text: "null" in one is a word, as it is between quotes in YAML.
    cells = {key: cell._replace(style="'") if cell.is_blank else cell for key, cell in values.items()}
    pairs: list[tuple[Text, Node]] = [(Text(key, cell.start, cell.end), cell) for key, cell in cells.items()]
    return Fields(pairs, *row_span(row))


def _with_danger_level(notes: Text | None, level: Text) -> Text:
    """The DL goes after the notes, so that places within them still hold."""
    number = level.value.removesuffix(".0")
    if notes is None:
        return level._replace(value=f"DL = {number}")
    if re.search(rf"\b(?:DL|Danger Level) ?=? ?{re.escape(number)}\b", notes.value, re.IGNORECASE):
        return notes
    return notes._replace(value=f"{notes.value.removesuffix('.')}. DL = {number}")
