"""Which column of a card list holds what. A heading says most, and the cells below it settle the rest."""

import re
from functools import cached_property
from itertools import accumulate, pairwise, zip_longest

import attrs

from cardrules.core.text import listed, slips
from cardrules.decks.diagnostics import quoted
from cardrules.decks.lists.headings import COUNT, HEADINGS, LOOSE, NOTHING, TICK, Mappings, Row, heading_words
from cardrules.decks.lists.report import ListReport
from cardrules.decks.reading.fields import whole_number
from cardrules.decks.reading.nodes import Text
from cardrules.notes import looks_like_rule, read_note

DECK_COLUMNS = ("author", "version", "description", "back", "notation")

# The work of trying a cell as a rule goes with the square of its length. This is 1,000 short cells.
_EFFORT = 900_000
_LONGEST_TRIED = 100
_MOST_USUAL_COPIES = 6
_NUMBER_HEADINGS = ("", "number", "no", "num", "nr", "n", "x")  # "#" has no words
_SMALL_NUMBER = re.compile(r"(?!0\d)\d\d?(?:\.0)?")
_NUMBERED = re.compile(r"(.+) \d")
# A column with one of these words is the author's own, even where a cell of it reads as a rule.
_OWN_WORDS = re.compile(
    r"\b(?:comments?|status|stage|todo|to do|ideas?|old|previous|history|changes?|changelog|feedback|"
    r"playtests?|playtesting|design|designer|designers|dev|my|remarks?)\b"
)
_PICTURE = re.compile(r"https?://\S+|.*\.(?:png|jpe?g|gif|webp|bmp|svg|tiff?|heic|psd)", re.IGNORECASE)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
# A tick, a number or a date.
_MARK = re.compile(rf"[\W\d_]*(?:{TICK.pattern}|(?<=\d\W){_MONTH}|{_MONTH}(?=\W\d))?[\W\d_]*", re.IGNORECASE)
_COPIES_OR_ID = 'If they are copies, head it "Copies". If they number the cards, head it "ID".'
_COLUMNS_HINT = (
    "The columns that are read are Name, Type, Notes, Printed, Flavor, Art, Tags, Copies, DL and Table only. "
    "Name another with --column, as in --column notes=Text."
)


@attrs.define(eq=False)
class _Column:
    """`cells` are those that hold something, and `effort` may be spent on trying them as rules."""

    heading: Text | None
    cells: list[Text]
    key: str | None
    effort: int
    rows: set[int]  # those of its cells
    is_told: bool = False  # it is left out, and needs no further diagnostic

    @property
    def at(self) -> Text:
        return self.heading or self.cells[0]

    @property
    def name(self) -> str:
        return quoted(self.heading.value) if self.heading else "This column with no heading"

    @cached_property
    def words(self) -> str:
        return heading_words(self.heading.value) if self.heading else ""

    @cached_property
    def texts(self) -> list[str]:
        """Its different texts that are more than a number or a tick."""
        texts = dict.fromkeys(cell.value for cell in self.cells)
        return [text for text in texts if not _MARK.fullmatch(text[:40])]

    @cached_property
    def sample(self) -> list[str]:
        """The starts of its first texts."""
        starts = [text[:_LONGEST_TRIED] for text in self.texts[:100]]
        spent = accumulate((len(start) ** 2 for start in starts), initial=0)
        return [start for start, before in zip(starts, spent, strict=False) if before < self.effort]

    @cached_property
    def rule_like(self) -> float:
        """About how many of its texts are meant as rules."""
        return sum(map(looks_like_rule, self.sample)) * len(self.texts) / max(len(self.sample), 1)

    def all_are(self, pattern: str) -> bool:
        return bool(self.cells) and all(re.fullmatch(pattern, cell.value[:40]) for cell in self.cells)

    @property
    def has_pictures(self) -> bool:
        return any(_PICTURE.fullmatch(text[-500:]) for text in self.texts)


def choose_keys(
    header: Row | None, keys: list[str | None], rows: list[Row], mappings: Mappings, report: ListReport
) -> list[str | None]:
    """Each column's key, or None if it is left out. `keys` are what the headings alone say."""
    width = len(keys) if report.table.separator else max([len(keys), *(len(row) for row in rows)])
    cells: list[dict[int, Text]] = [{} for _ in range(width)]
    for number, row in enumerate(rows):
        for below, cell in zip(cells, row, strict=False):
            if cell.value and not NOTHING.fullmatch(cell.value):
                below[number] = cell
    headings = {index: cell for index, cell in enumerate(header or []) if cell.value}
    effort = _EFFORT // max(sum(map(bool, cells)), 10)
    columns = [
        _Column(headings.get(index), [*below.values()], key, effort, set(below))
        for index, (below, key) in enumerate(zip_longest(cells, keys))
    ]
    _Chooser(columns, mappings, report).choose()
    return [column.key for column in columns]


def export_keys(header: Row) -> list[str | None]:
    """An export's `rules` and `dl` are for layout tools. They are played only where it has no `notes`."""
    names = [cell.value for cell in header]
    known = HEADINGS | {key: key for key in (*DECK_COLUMNS, "format")}
    known |= {"rules": "layout_rules", "dl": "layout_dl"} if "notes" in names else {}
    return [known.get(heading_words(name)) for name in names]


class _Chooser:
    """Settles the key of each column, and says what is left out."""

    def __init__(self, columns: list[_Column], mappings: Mappings, report: ListReport) -> None:
        self.columns = columns
        self.mappings = mappings
        self.report = report

    def choose(self) -> None:
        self._check_copies()
        self._check_printed()
        self._choose_art()
        self._choose_notes()
        self._refuse_repeats()
        self._find_slips()
        self._find_copies()
        self._find_back()
        self._tell_of_the_rest()

    def _having(self, key: str | None) -> list[_Column]:
        return [column for column in self.columns if column.key == key]

    def _is_open(self, key: str) -> bool:
        return not self._having(key) and not self.mappings.maps(key)

    def _leave_out(self, column: _Column, why: str, hint: str) -> None:
        column.key, column.is_told = None, True
        self.report.warning("ignored-column", column.at, f"{column.name} is left out: {why}", hint)

    def _by_heading(self, key: str) -> list[_Column]:
        """The columns that have a key only on the strength of their headings."""
        return [] if self.mappings.maps(key) else self._having(key)

    def _leave_out_checklist(self, column: _Column) -> None:
        column.key, column.is_told = None, True
        if column.cells:
            self.report.remark("ignored-column", column.at, f"{column.name} is left out: it is a checklist")

    def _check_copies(self) -> None:
        """A heading such as "In deck" is also put over ticks, or over remarks."""
        for column in self._by_heading("copies"):
            if column.words not in LOOSE or column.all_are(rf"\d+(?:\.0)?|{COUNT.pattern}"):
                continue
            if any(re.search(r"\d", cell.value) for cell in column.cells):
                self._leave_out(column, "not all its cells are numbers", _COPIES_OR_ID)
            else:
                self._leave_out_checklist(column)

    def _check_printed(self) -> None:
        """Its words would replace the rules on paper, so it must not be a log of what has been printed."""
        for column in self._by_heading("printed"):
            marks = sum(bool(_MARK.fullmatch(cell.value[:40])) for cell in column.cells)
            is_log = marks * 2 > len(column.cells)
            if not column.texts:
                self._leave_out_checklist(column)
            elif "?" in column.name or (column.words == "printed" and is_log):
                hint = (
                    'If its words are for the cards, head it "Printed text". If not, head it "Print status".'
                )
                self._leave_out(column, "it seems to be a checklist", hint)

    def _choose_art(self) -> None:
        hint = 'Give each picture\'s file, as in art/dice.png. Or head the column "Art ideas".'
        for column in self._by_heading("art"):
            if column.has_pictures:
                continue
            if column.words not in HEADINGS:
                column.key = None
            elif column.texts or column.all_are(r"\d{2,}"):
                self._leave_out(column, "it names no picture file", hint)
            elif self.report.table.has_pictures:
                self._leave_out(column, "pictures in a workbook are not read", hint)
            else:
                self._leave_out_checklist(column)
        for column in self._having(None):
            is_art = (HEADINGS | LOOSE).get(column.words) == "art"
            if is_art and column.has_pictures and self._is_open("art"):
                column.key = "art"

    def _choose_notes(self) -> None:
        """Of several columns that may hold the rules, such as Text and Notes, take the one that does."""
        if self.mappings.maps("notes"):
            return
        groups: dict[object, list[_Column]] = {}  # "Effect 1" and "Effect 2" are one
        for column in self.columns:
            stem = found[1] if (found := _NUMBERED.fullmatch(column.words)) else column.words
            if column.key == "notes" or (not column.key and (HEADINGS | LOOSE).get(stem) == "notes"):
                groups.setdefault(stem, []).append(column)
        groups = {
            stem: group
            for stem, group in groups.items()
            if stem in HEADINGS or not all(column.all_are(r"\d+") for column in group)
        }
        for column in self._having("notes"):
            column.key = None
        if not groups:
            return
        first_choices = [group[0] for stem, group in groups.items() if stem in HEADINGS]

        def worth(group: list[_Column]) -> tuple[float, int, bool]:
            rules = sum(column.rule_like for column in group) if len(groups) > 1 else 0
            return rules, sum(len(column.texts) for column in group), group[0] in first_choices

        best, *others = sorted(groups.values(), key=worth, reverse=True)
        for column in best:
            column.key = "notes"
        for column in (column for group in others for column in group):
            column.is_told = True
            if column.rule_like * 3 > worth(best)[0]:
                self._tell_of_rival(
                    column, best[0], is_error=column in first_choices and best[0] in first_choices
                )
            elif column.cells:
                hint = 'If it is flavor, head it "Flavor". If it is just for you, head it "Comments".'
                self._leave_out(column, f"the rules are read from {best[0].name}", hint)

    def _tell_of_rival(self, column: _Column, best: _Column, is_error: bool) -> None:
        """A second column of rules is read too, if no card has words in both."""
        message = f"{column.name} and {best.name} both seem to hold rules"
        hint = 'Head one "Comments" to leave it out, or head them "Rules 1" and "Rules 2" to read both.'
        if all(column.rows.isdisjoint(other.rows) for other in self._having("notes")):
            column.key = "notes"
            self.report.warning("repeated-key", column.at, f"{message}, and both are read", hint)
        elif is_error:
            self.report.error_later("repeated-key", column.at, message, hint)
        else:
            self.report.warning("repeated-key", column.at, f"{message}. Only {best.name} is read", hint)

    def _refuse_repeats(self) -> None:
        seen: set[str] = set()
        for column in self.columns:
            if column.key in seen and column.key not in ("notes", "tags"):
                message = f'{column.name} is a second column of "{column.key}", and is left out'
                hint = "Keep one of them, or give it another heading."
                is_shown = column.key in ("art", "printed", "flavor")
                tell = self.report.warning if is_shown else self.report.error_later
                tell("repeated-key", column.at, message, hint)
                column.key, column.is_told = None, True
            elif column.key:
                seen.add(column.key)

    def _find_slips(self) -> None:
        """A heading is a slip if one letter is off, and its cells suit. "Votes" is not "Notes"."""
        for column in self._having(None):
            near = (h for h in HEADINGS if h[0] == column.words[:1] and slips(column.words, h, 1) == 1)
            for key in (HEADINGS[heading] for heading in near if len(column.words) > 3):
                if not column.key and not column.is_told and self._is_open(key) and _suits(column, key):
                    column.key = key
                    message, hint = f"Unknown column {column.name}", f'Did you mean "{key}"?'
                    self.report.error_later("unknown-key", column.at, message, hint)

    def _find_copies(self) -> None:
        for column in self._having(None):
            is_number = column.words in _NUMBER_HEADINGS and (column.words or "#" in column.name)
            if not (is_number and self._is_open("copies")):
                continue
            texts = [COUNT.sub(r"\1\2", cell.value[:40]) for cell in column.cells]
            numbers = [whole_number(text) or 0 for text in texts if _SMALL_NUMBER.fullmatch(text)]
            if len(numbers) * 2 <= len(texts) or (are_counts := _are_counts(numbers)) is False:
                continue
            if not are_counts:
                self._leave_out(column, "its numbers may be copies or serial numbers", _COPIES_OR_ID)
            elif len(numbers) < len(texts):
                self._leave_out(column, "not all its cells are numbers of copies", _COPIES_OR_ID)
            else:
                column.key = "copies"

    def _find_back(self) -> None:
        for column in self._having(None):
            if column.words in ("back", "card back") and column.has_pictures and self._is_open("back"):
                column.key = "back"

    def _tell_of_the_rest(self) -> None:
        """Rules are never left out in silence. The author's own columns are worth only a remark."""
        own = []
        for column in self._having(None):
            if column.is_told or not (column.cells or column.heading):
                continue
            is_own, lacks_notes = _OWN_WORDS.search(column.words), self._is_open("notes")
            if not is_own and lacks_notes and column.rule_like:
                message = f"{column.name} is not a known column, but it seems to hold rules"
                hint = 'Head it "Notes", or import it with --column notes=HEADING.'
                self.report.error_later("ignored-column", column.at, message, hint)
            elif lacks_notes and _holds_a_rule(column):
                hint = (
                    'If they are the cards\' rules, head it "Notes". If not, add a column with that heading.'
                )
                self._leave_out(column, "it seems to hold rules, and no other column does", hint)
            elif not is_own and not self.mappings.maps("notes") and _holds_a_rule(column):
                hint = 'Move its rules to the notes. If it is just for you, head it "Comments".'
                self._leave_out(column, "it is not a known column, yet it seems to hold rules", hint)
            elif column.heading:
                own.append(column)
            else:
                message = "This column has no heading, and is left out"
                self.report.remark("ignored-column", column.at, message, _COLUMNS_HINT)
        if own:
            are = "are not known columns, and are" if own[1:] else "is not a known column, and is"
            message = f"{listed(column.name for column in own)} {are} left out"
            self.report.remark("ignored-column", own[0].at, message, _COLUMNS_HINT)


def _suits(column: _Column, key: str) -> bool:
    if key in ("copies", "dl"):
        return column.all_are(r"\d+(?:\.0)?")
    if key == "notes":
        return column.rule_like > 0
    return key == "table_only" or (key in ("flavor", "tags") and bool(column.texts))


def _holds_a_rule(column: _Column) -> bool:
    return column.rule_like > 0 and any(read_note(text).note.rules for text in column.sample)


def _are_counts(numbers: list[int]) -> bool | None:
    """True for numbers of copies, False for serial numbers, and None where either is likely."""
    count, different = len(numbers), len(set(numbers))
    steps = [after - before for before, after in pairwise(numbers)]
    if steps and all(step == 1 for step in steps):
        return False if numbers[0] <= 1 or count > 3 else None
    if count > 5 and different > count * 0.8:
        return False
    if different == count:
        is_shuffled_series = count > 2 and max(numbers) - min(numbers) < count
        is_rising = count > 2 and min(steps) > 0
        return None if is_shuffled_series or is_rising or max(numbers) > _MOST_USUAL_COPIES else True
    if count > 4 and different > 3 and sum(step == 1 for step in steps) * 2 > len(steps):
        return None  # a series with a slip in it, or one for each type
    starts_again = all(step == 1 or number == 1 for step, number in zip(steps, numbers[1:], strict=True))
    return None if starts_again and numbers[0] == 1 and max(numbers) > 2 else True
