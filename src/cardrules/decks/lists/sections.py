"""Finds the card lists in a table: each with its title, its header and its rows."""

import re

import attrs

from cardrules.core.text import name_key
from cardrules.decks import limits
from cardrules.decks.lists.columns import column_keys, is_card_row, is_header, is_type
from cardrules.decks.lists.tables import Row, Table
from cardrules.decks.reading.nodes import Text
from cardrules.notes.vocabulary import CardType

_RULED_LINE = re.compile(r"[-=_*~+:.|–—─ ]*|```\w*")
_ASIDE = re.compile(
    r"(?:#(?!\d)|//).*|(?:grand |sub)?totals?(?: cards)?\b[ :=\d]*", re.IGNORECASE | re.DOTALL
)
_GROUP_HEADINGS = {kind.plural.lower() for kind in CardType} | {"enemy agents"}
_TITLE_ENDING = re.compile(r"(?: (?:mini[- ]?)?deck)?[ :–—-]+card ?list:?$", re.IGNORECASE)
_SMALL_WORDS = {"a", "an", "and", "for", "from", "in", "of", "on", "the", "to", "with"}
_SHORT_PREAMBLE = 5  # rows; in a longer one, the first row is the title of something else


@attrs.define
class Section:
    """One list. `header` is None where it has none; `ignored` holds rows that might have been cards."""

    title: str
    header: Row | None
    rows: list[Row] = attrs.field(factory=list)
    ignored: list[Row] = attrs.field(factory=list)


def find_sections(table: Table) -> list[Section]:
    rows = table.rows
    starts = [index for index, row in enumerate(rows) if is_header(row)]
    if not starts:
        return _without_header(table)
    above = rows[: starts[0]]
    sections = [Section(_title(above) or table.title, rows[starts[0]])]
    sections[0].ignored = [row for row in above if len(_filled(row)) > 1 and any(map(is_type, row))]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        section, last = sections[-1], end == len(rows)
        below = _take_rows(rows[start + 1 : end], section, last)
        if last:
            section.ignored += [row for row in below if _filled(row)][:1]
        elif below or column_keys(rows[end]) != column_keys(rows[start]):
            # Otherwise the header is just repeated, as at the top of a printed page.
            sections.append(Section(_title(below[::-1][:_SHORT_PREAMBLE]) or table.title, rows[end]))
            section.ignored += [row for row in below if _filled(row)][:-1][:1]
    return sections


def _without_header(table: Table) -> list[Section]:
    first = next((index for index, row in enumerate(table.rows) if len(_filled(row)) > 1), None)
    if first is None or not is_card_row(table.rows[first]):
        return []
    section = Section(_title(table.rows[:first]) or table.title, None)
    below = _take_rows(table.rows[first:], section, last=True)
    section.ignored += [row for row in below if _filled(row)][:1]
    return [section]


def _take_rows(rows: list[Row], section: Section, last: bool) -> list[Row]:
    """Give `section` its cards, and return the rows below them: prose, and the next list's title."""
    end = max((index + 1 for index, row in enumerate(rows) if len(_filled(row)) > 1), default=0)
    while end < len(rows) - (not last) and _filled(rows[end]):
        end += 1  # a name right below a card is a card too, though it lacks a type
    for row in rows[:end]:
        if filled := _filled(row):
            (section.ignored if _is_aside(filled) else section.rows).append(row)
    return rows[end:]


def _filled(row: Row) -> list[Text]:
    filled = [cell for cell in row if cell.value]
    return [] if all(_RULED_LINE.fullmatch(cell.value) for cell in filled) else filled


def _is_aside(filled: list[Text]) -> bool:
    """A comment, a total, or a heading such as "Villains"."""
    if len(filled) == 1 and name_key(filled[0].value).strip(" :-=") in _GROUP_HEADINGS:
        return True
    return bool(_ASIDE.fullmatch(filled[0].value)) and not any(map(is_type, filled[1:]))


def _title(rows: list[Row]) -> str:
    """The deck's name, from the rows above its header."""
    lines = [
        " ".join(cells[0].value.split()).strip("#=*_ ") for row in rows if len(cells := _filled(row)) == 1
    ]
    lines = [
        line for line in lines if 0 < len(line) <= limits.MAX_NAME_LENGTH and line.partition("=")[0] != "sep"
    ]
    if not lines:
        return ""
    title = lines[0] if len(lines) <= _SHORT_PREAMBLE and not _TITLE_ENDING.search(lines[-1]) else lines[-1]
    title = _TITLE_ENDING.sub("", title)
    if not title.isupper():
        return title
    first, *rest = title.lower().split()
    return " ".join(
        [first.capitalize(), *(word if word in _SMALL_WORDS else word.capitalize() for word in rest)]
    )
