"""Finds the card lists in a table: each with its title, its header and its rows."""

import re
from collections.abc import Iterator
from itertools import islice

import attrs

from cardrules.decks import limits
from cardrules.decks.lists.headings import Mappings, Row, heading_words, is_export
from cardrules.decks.lists.tables import Table
from cardrules.decks.reading.nodes import Text

_RULED_LINE = re.compile(r"[-=_*~+:.|–—─ ]*|```\w*")
_COMMENT = re.compile(r"(?:#(?!\d)|//).*", re.DOTALL)
_TOTAL = re.compile(r"(?:grand |sub)?totals?(?: cards)?\b[ :=\d]*", re.IGNORECASE)
_COUNT_OF_A_GROUP = re.compile(r" *\(\d+(?: cards?)?\)$", re.IGNORECASE)
_TITLE_ENDING = re.compile(r"(?: (?:mini[- ]?)?deck)?[ :–—-]+card ?list:?$", re.IGNORECASE)
_SMALL_WORDS = {"a", "an", "and", "for", "from", "in", "of", "on", "the", "to", "with"}
_SHORT_PREAMBLE = 5  # rows; in a longer one, the first row is the title of something else
_ROWS_TRIED = 20  # as a header that lacks a heading
_LABELS = {key: key for key in ("author", "version", "description", "back", "notation")} | {
    "deck name": "name",
    "designer": "author",
    "card back": "back",
}


@attrs.define
class Section:
    """One list.

    Attributes:
        title: The deck's name, if the table gives one.
        header: None where it has none.
        about: The deck's keys and values, from rows such as "Author: Ann" above the header.
        ignored: The rows that are left out, and might have been cards.
        asides: The rows that are plainly no cards: totals, comments, and headings such as "Villains".
    """

    table: Table
    title: str
    header: Row | None
    about: list[tuple[str, Text]] = attrs.field(factory=list)
    rows: list[Row] = attrs.field(factory=list)
    ignored: list[Row] = attrs.field(factory=list)
    asides: list[Row] = attrs.field(factory=list)

    @property
    def is_export(self) -> bool:
        return is_export(self.header or [])


def find_sections(table: Table, mappings: Mappings) -> list[Section]:
    """The lists of a table. Where no row heads both a name and a type, the likeliest one is the header."""
    rows = table.rows
    starts = list(_headers(rows, mappings))
    if not starts:
        return _without_full_header(table, mappings)
    sections = [_begun(table, rows[starts[0]], rows[: starts[0]], mappings)]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        section, last = sections[-1], end == len(rows)
        below = _take_rows(rows[start + 1 : end], section, last, mappings)
        if last:
            section.ignored += [row for row in below if filled(row)][:1]
        elif end == start + 1 and not section.rows:
            section.header = rows[end]  # the lower half of a header in two rows
        elif below or mappings.keys(rows[end]) != mappings.keys(rows[start]):
            # Otherwise the header is just repeated, as at the top of a printed page.
            sections.append(_begun(table, rows[end], below[::-1][:_SHORT_PREAMBLE], mappings))
            section.ignored += [row for row in below if filled(row) and not _labelled(row, mappings)][:-1][:1]
    return [part for section in sections for part in _by_deck(section)]


def _headers(rows: list[Row], mappings: Mappings) -> Iterator[int]:
    """A row with a type under the heading above is a card, whatever its other words."""
    type_column = slice(0)
    for index, row in enumerate(rows):
        if not any(map(mappings.is_type, row[type_column])) and mappings.is_header(row):
            at = mappings.keys(row).index("type")
            type_column = slice(at, at + 1)
            yield index


def _without_full_header(table: Table, mappings: Mappings) -> list[Section]:
    rows = table.rows
    wide = (index for index, row in enumerate(rows) if len(filled(row)) > 1 and not _labelled(row, mappings))
    if not (tried := list(islice(wide, _ROWS_TRIED))):
        return []
    at = max(tried, key=lambda index: len(set(mappings.keys(rows[index])) - {None}))
    has_header = "name" in mappings.keys(rows[at]) or not mappings.is_card_row(rows[tried[0]])
    at = at if has_header else tried[0]
    section = _begun(table, rows[at] if has_header else None, rows[:at], mappings)
    below = _take_rows(rows[at + has_header :], section, True, mappings)
    section.ignored += [row for row in below if filled(row)][:1]
    return [section]


def _begun(table: Table, header: Row | None, above: list[Row], mappings: Mappings) -> Section:
    about = [pair for row in above if (pair := _labelled(row, mappings))]
    others = [row for row in above if not _labelled(row, mappings)]
    title = next((value.value for key, value in about if key == "name"), _title(others))
    section = Section(table, title, header, [pair for pair in about if pair[0] != "name"])
    section.ignored = [row for row in others if len(filled(row)) > 1 and any(map(mappings.is_type, row))]
    section.asides = [row for row in others if group_of(row, mappings)][-1:]
    return section


def _labelled(row: Row, mappings: Mappings) -> tuple[str, Text] | None:
    """The key and the value of a row such as "Author: Ann", in one cell or two. "Author,Ally" is a card."""
    cells = filled(row)
    if (
        len(cells) == 2
        and not mappings.is_type(cells[1])
        and (key := _LABELS.get(heading_words(cells[0].value)))
    ):
        return key, cells[1]
    label, _, value = cells[0].value.partition(":") if len(cells) == 1 else ("", "", "")
    if value.strip() and (key := _LABELS.get(heading_words(label))):
        return key, cells[0]._replace(value=value.strip())
    return None


def _take_rows(rows: list[Row], section: Section, last: bool, mappings: Mappings) -> list[Row]:
    """Give `section` its cards, and return the rows below them: prose, and the next list's title."""
    struck = section.table.struck

    def is_used(row: Row) -> bool:
        return bool(filled(row)) or any(cell.start in struck for cell in row if struck)

    def is_card(row: Row) -> bool:
        if len(filled(row)) > 1:
            return last or not _labelled(row, mappings)
        return any(cell.start in struck for cell in row if struck)

    end = max((index + 1 for index, row in enumerate(rows) if is_card(row)), default=0)
    while end < len(rows) - (not last) and filled(rows[end]) and (last or not _labelled(rows[end], mappings)):
        end += 1  # a name right below a card is a card too, though it lacks a type
    for row in filter(is_used, rows[:end]):
        (section.asides if _is_aside(row, mappings) else section.rows).append(row)
    return rows[end:]


def _by_deck(section: Section) -> list[Section]:
    """An exported list names the deck of each row."""
    if not section.header or not section.is_export or not section.rows:
        return [section]
    column = [cell.value for cell in section.header].index("deck")
    decks: dict[str, list[Row]] = {}
    name = ""
    for row in section.rows:
        name = (row[column].value if column < len(row) else "") or name  # a row that was added by hand
        decks.setdefault(name, []).append(row)
    return [attrs.evolve(section, title=name, rows=rows) for name, rows in decks.items()]


def filled(row: Row) -> list[Text]:
    """The cells that hold something. A ruled line has none."""
    cells = [cell for cell in row if cell.value]
    return [] if all(_RULED_LINE.fullmatch(cell.value) for cell in cells) else cells


def group_of(row: Row, mappings: Mappings) -> str:
    """The word of a row that is just a heading such as "Villains" or "## Allies (4)". Otherwise empty."""
    cells = filled(row)
    word = _COUNT_OF_A_GROUP.sub("", cells[0].value[:200].strip(" :-=#*_")) if len(cells) == 1 else ""
    return word if word.lower().endswith(("s", "women")) and mappings.type_of(word) else ""


def _is_aside(row: Row, mappings: Mappings) -> bool:
    cells = filled(row)
    if not cells or any(map(mappings.is_type, cells[1:])):
        return False
    first = cells[0].value
    return bool(group_of(row, mappings) or _COMMENT.fullmatch(first) or _TOTAL.fullmatch(first))


def _title(rows: list[Row]) -> str:
    """The deck's name, from the rows above its header."""
    lines = [
        " ".join(cells[0].value.split()).strip("#=*_ ") for row in rows if len(cells := filled(row)) == 1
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
