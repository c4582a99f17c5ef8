"""One card list, as the nodes that a deck file would give."""

import re
from collections.abc import Iterator

from cardrules.core.text import command_line, counted, name_key, nearest
from cardrules.decks import limits
from cardrules.decks.checks.entries import ALL_TYPES
from cardrules.decks.diagnostics import clipped, quoted
from cardrules.decks.lists.aligning import aligned_rows
from cardrules.decks.lists.columns import DECK_COLUMNS, choose_keys, export_keys
from cardrules.decks.lists.finding import CardList
from cardrules.decks.lists.groups import possible_headings
from cardrules.decks.lists.headings import COUNT, NOTHING, TICK, Mappings, Row, unguarded
from cardrules.decks.lists.report import ListReport
from cardrules.decks.lists.sections import filled, group_of
from cardrules.decks.lists.tables import row_span
from cardrules.decks.reading.fields import whole_number
from cardrules.decks.reading.nodes import Fields, Items, Node, Text
from cardrules.notes import looks_like_rule, read_note
from cardrules.notes.vocabulary import CardType

_ERROR_VALUE = re.compile(r"#(?:NAME\?|N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)")
_TICKS = dict.fromkeys("xy1✓✔☑", "true") | dict.fromkeys("n0☐", "false")
_WORDS = {"name", "type", "notes", "printed", "flavor", "art", "tags"}  # a row with none of these is no card

_Values = dict[str, Text]


def deck_node(found: CardList, mappings: Mappings, report: ListReport) -> Fields:
    """The list with the keys of a deck file. Its errors are left with `report.error_later`."""
    section = found.section
    if len(found.keys) > limits.MAX_COLUMNS and section.header:
        message = f"The list has more than the limit of {limits.MAX_COLUMNS} columns"
        report.stop("too-large", section.header[limits.MAX_COLUMNS], message, "Delete its empty columns.")
    rows = aligned_rows(section, found.keys, mappings)
    if section.header and section.is_export:
        keys = export_keys(section.header)
    else:
        keys = choose_keys(section.header, found.keys, rows, mappings, report)
        report.has_flavor_column = "flavor" in keys
    report.preamble = [cell for _, cell in section.about]
    cards = list(_Rows(found, keys, mappings, report).cards(rows))
    _map_types(cards, mappings, report)
    top = (section.header or section.rows[0])[0]
    about = [("name", top._replace(value=found.title)), *section.about, *_deck_columns(cards, report)]
    pairs = _pairs({key: value for key, value in about if key != "notation"})
    if terms := [term for key, value in about if key == "notation" for term in _terms(value)]:
        pairs.append((top._replace(value="notation"), Fields(terms, top.start, top.end)))
    # `shared` keeps any edit from being offered, since a list is never written to.
    nodes: list[Node] = [Fields(_pairs(card), *row_span(_in_order(card)), shared=True) for card in cards]
    pairs.append((top._replace(value="cards"), Items(nodes, top.start, top.end)))
    return Fields(pairs, top.start, top.end)


def _in_order(card: _Values) -> Row:
    return sorted(card.values(), key=lambda cell: cell.start)


def _pairs(values: _Values) -> list[tuple[Text, Node]]:
    """A cell is always text: "null" in one is a word, as it is between quotes in YAML."""
    return [
        (Text(key, cell.start, cell.end), cell._replace(style="'") if cell.is_blank else cell)
        for key, cell in values.items()
    ]


class _Rows:
    """Reads the rows of one list, and says which are left out."""

    def __init__(
        self, found: CardList, keys: list[str | None], mappings: Mappings, report: ListReport
    ) -> None:
        self.found = found
        self.section = found.section
        self.table = found.section.table
        self.is_export = found.section.is_export
        self.keys = keys
        self.mappings = mappings
        self.report = report

    def cards(self, rows: list[Row]) -> Iterator[_Values]:
        self._tell_of_other_rows()
        groups = [row for row in self.section.asides if group_of(row, self.mappings)][::-1]
        doubtful = set(possible_headings(self.section, self.mappings) if groups else ())
        kind, hidden = self.found.title, []
        for card in self._card_rows(rows):
            first = card[0]
            while groups and groups[-1][0].start < first[0].start:
                kind = group_of(groups.pop(), self.mappings)
            values = self._values(card)
            if (
                "type" not in self.keys
                and [*values] == ["name"]
                and self.mappings.names_a_type(values["name"].value)
            ):
                kind = values["name"].value  # a heading in the singular
                continue
            if "type" not in self.keys and self.mappings.names_a_type(kind) and values.keys() & _WORDS:
                if [*values] == ["name"] and values["name"].start in doubtful:
                    self._doubt_a_heading(values["name"], kind)
                values["type"] = first[0]._replace(value=kind)
            if values.keys() & _WORDS and not self._has_no_copies(values):
                hidden += [first] if first[0].start in self.table.hidden_rows else []
                yield values
        self._tell_of_hidden(hidden)

    def _doubt_a_heading(self, name: Text, kind: str) -> None:
        message = f"{quoted(name.value)} is read as a card under {quoted(kind)}, but may be a heading"
        where = "" if "copies" in self.keys else ' in a "Copies" column'
        hint = (
            "If it is a heading, use the name of a type. "
            f'If it is a card, give it a quantity{where}, or give the list a "Type" column.'
        )
        self.report.warning("maybe-a-heading", name, message, hint)

    def _doubt_a_spill(self, row: Row) -> None:
        """An unquoted comma in a rule pushes the rest of it into the next column."""
        at = self.keys.index("notes")
        notes, after = [*row[at : at + 2], None, None][:2]
        if not (notes and after and notes.value and after.value) or notes.style or after.style:
            return
        text = self.table.source.text
        rows_are_spaced = text[notes.start - 1 : notes.start] == " "
        if text[notes.end : after.start] == ", " and not rows_are_spaced and after.value[0].islower():
            message = "This cell may be the end of the notes, cut off by their comma"
            self.report.warning("bad-cell", after, message, "Put the notes in double quotes.")

    def _tell_of_other_rows(self) -> None:
        hint = "If it is a card, give it a type and put it below the header."
        for row in self.section.ignored:
            self.report.warning("ignored-row", row_span(row), "This row is left out", hint)
        for row in self.section.asides:
            if any(looks_like_rule(cell.value[:100]) for cell in filled(row)[1:5]):
                self.report.warning("ignored-row", row_span(row), "This row is left out", hint)
            elif "type" in self.keys or not group_of(row, self.mappings):
                self.report.remark("ignored-row", row_span(row), "This row is left out", hint)

    def _tell_of_hidden(self, rows: list[Row]) -> None:
        if rows:
            others = f", and so {'are' if rows[2:] else 'is'} {counted(len(rows) - 1, 'more row')}"
            message = f"This row is hidden{others if rows[1:] else ''}. Hidden cards are in the deck"
            hint = "Unhide the rows, or clear the filter. To leave a card out, delete its row."
            self.report.warning("hidden-cells", row_span(rows[0]), message, hint)
        for index, heading in enumerate(self.section.header or []):
            if self.keys[index] and index in self.table.hidden_columns:
                message = f"The column {quoted(heading.value)} is hidden, and is read all the same"
                self.report.warning("hidden-cells", heading, message, "Unhide it, or delete it.")

    def _card_rows(self, rows: list[Row]) -> Iterator[list[Row]]:
        """The rows of each card: several, if its name is merged over them."""
        at, cards = self.keys.index("name"), list[list[Row]]()
        for row in rows:
            if cards and row[at].start in self.table.merged:
                cards[-1].append(row)
            elif not self._is_spacer(row):
                cards.append([row])
        for card in cards:
            name = card[0][at]
            if not name.value and (struck := self.table.struck.get(name.start)):
                message = f"{quoted(struck)} is struck out, so the card is left out"
                self.report.warning(
                    "struck-out", name, message, "Delete the row, or clear the strikethrough."
                )
            else:
                yield card

    def _is_spacer(self, row: Row) -> bool:
        """An empty row that a merged cell runs over."""
        table = self.table
        return not any(c.start not in table.merged and (c.value or c.start in table.struck) for c in row)

    def _values(self, card: list[Row]) -> _Values:
        values: _Values = {}
        for row in card:
            for key, cell in zip(self.keys, row, strict=False):
                is_repeat = row is not card[0] and cell.start in self.table.merged
                if key and not is_repeat and (value := self._cell(key, cell)):
                    values[key] = _joined(values.get(key), value, key)
            if self.table.separator == "," and "notes" in self.keys and not filled(row[len(self.keys) :]):
                self._doubt_a_spill(row)
            if self.table.separator and (extra := filled(row[len(self.keys) :])):
                hint = "If a text holds the separator, put it in double quotes."
                self.report.error_later(
                    "bad-cell", extra[0], "This row has more cells than there are columns", hint
                )
        tags = None if "notes" in values else values.get("tags")
        if tags and " " in tags.value and "," not in tags.value and read_note(tags.value).note.rules:
            hint = "If it is a rule, move it to the column of notes."
            self.report.warning("maybe-a-rule", tags, "This reads like a rule, but it is a tag", hint)
        for key in ("layout_rules", "layout_dl"):
            if (shown := values.pop(key, None)) and "name" in values:
                self.report.layout_cells[key, values["name"].start] = shown
        if (level := values.pop("dl", None)) and level.value != "0":
            values["notes"] = _with_danger_level(values.get("notes"), level)
        if (version := values.pop("format", None)) and whole_number(version.value) not in (None, 1):
            message = f"This list was exported in format {clipped(version.value)}, which is not read here"
            self.report.stop("unknown-format", version, message, "Install a later version of cardrules.")
        return values

    def _cell(self, key: str, cell: Text) -> Text | None:
        """The cell as a deck file would have it, unless it is empty."""
        text = cell.value
        if struck := self.table.struck.get(cell.start):
            hint = "Delete those words, or clear the strikethrough."
            self.report.warning("struck-out", cell, f"{quoted(struck)} is struck out, and is left out", hint)
        fault, hint = (
            self.table.faults.get(cell.start) if text else None,
            "Type the cell again, as plain text.",
        )
        if not fault and _ERROR_VALUE.fullmatch(text):
            fault = f"This cell holds the spreadsheet's error {text}"
            hint = "A text that begins with =, + or - is taken for a formula. Format the cell as text."
        if fault and key in (
            "art",
            "back",
            "printed",
            "layout_rules",
            "layout_dl",
        ):  # the card plays without it
            self.report.warning("bad-cell", cell, f"{fault}, so it is left out", hint)
            return None
        if fault:
            self.report.error_later("bad-cell", cell, fault, hint)
        elif self.is_export:
            text = unguarded(text)
        elif key not in ("name", "type") and NOTHING.fullmatch(text):
            text = ""
        elif key in ("art", "back", "printed") and TICK.fullmatch(text):
            self.report.remark("bad-cell", cell, f"{quoted(text)} is taken for a reminder, and is left out")
            text = ""
        if key == "table_only":
            text = _TICKS.get(text.lower(), text)
        elif key == "copies" and (times := COUNT.fullmatch(text)):
            text = times[1] or times[2]
        return cell._replace(value=text) if text else None

    def _has_no_copies(self, values: _Values) -> bool:
        if "copies" not in values or whole_number(values["copies"].value) != 0:
            return False
        name = quoted(values["name"].value) if "name" in values else "This card"
        self.report.remark("ignored-row", values["copies"], f"{name} has 0 copies, and is left out")
        return True


def _joined(before: Text | None, cell: Text, key: str) -> Text:
    """Two cells with one key, from two columns or from the rows of one card."""
    if before is None or (before.value == cell.value and key not in ("notes", "flavor")):
        return cell
    gap = ", " if key == "tags" else "\n"
    return before._replace(value=f"{before.value}{gap}{cell.value}", end=max(before.end, cell.end))


def _with_danger_level(notes: Text | None, level: Text) -> Text:
    """The DL goes after the notes, so that places within them still hold."""
    number = re.sub(r"(?i)^DL ?=? ?|\.0$", "", level.value)
    if notes is None:
        return level._replace(value=f"DL = {number}")
    if re.search(rf"\b(?:DL|Danger Level) ?=? ?{re.escape(number)}\b", notes.value, re.IGNORECASE):
        return notes
    if (
        re.search("(?i)DL|Danger Level", notes.value)
        and str(read_note(notes.value).note.danger_level) == number
    ):
        return notes
    return notes._replace(value=f"{notes.value.removesuffix('.')}. DL = {number}")


def _map_types(cards: list[_Values], mappings: Mappings, report: ListReport) -> None:
    """Give each card its proper type. A word that is no type is one error, however many cards have it."""
    unknown: dict[str, list[Text]] = {}
    for card in cards:
        if mappings.other_type and "name" in card:
            card.setdefault("type", card["name"]._replace(value=mappings.other_type.value))
        if (cell := card.get("type")) is None:
            continue
        if not (kind := mappings.type_of(cell.value) or mappings.other_type):
            unknown.setdefault(name_key(cell.value), []).append(cell)
        elif kind.letter != cell.value.upper():  # a letter stays, for the hint that V is no Vehicle
            card["type"] = cell._replace(value=kind.value)
    for word, (first, *others) in list(unknown.items())[: limits.MAX_ERRORS + 1]:
        also = f", here and on {counted(len(others), 'more card')}" if others else ""
        if near := nearest(word[:100], [kind.value for kind in CardType]):
            hint = f'Did you mean "{near}"?'
        else:
            option = command_line("--type", f"{clipped(first.value)}=Special")
            hint = f"Change it, or say which type it is when you import, as in {option}. {ALL_TYPES}"
        report.error_later("unknown-type", first, f"Unknown type {quoted(first.value)}{also}", hint)


def _deck_columns(cards: list[_Values], report: ListReport) -> Iterator[tuple[str, Text]]:
    """Take from the cards the values that belong to their deck."""
    for key in DECK_COLUMNS:
        cells = [card.pop(key) for card in cards if key in card]
        if other := next((cell for cell in cells if cell.value != cells[0].value), None):
            message = f"A deck has one {key}, so only the first is read"
            report.warning("ignored-column", other, message, "Give every card the same one.")
        yield from ((key, cell) for cell in cells[:1])


def _terms(notation: Text) -> Iterator[tuple[Text, Node]]:
    """Each line is a term and its meaning: "Fuel: AP", or "Fuel = AP"."""
    for line in filter(str.strip, notation.value.splitlines()):
        term, _, meaning = line.partition(": " if ": " in line else "=")
        yield notation._replace(value=term.strip()), notation._replace(value=meaning.strip())
