"""The diagnostics of a card list: each with its sheet and cell, and with a hint in a spreadsheet's terms."""

import attrs

from cardrules.decks.checks import entries
from cardrules.decks.diagnostics import Diagnostic, Offer, Severity
from cardrules.decks.lists.tables import Table
from cardrules.decks.reading import fields
from cardrules.decks.reading.nodes import Text
from cardrules.decks.reading.report import Place, Report
from cardrules.notes.problems import key_hints

# Each hint that speaks of a deck file's keys or punctuation, and what a list says in its place.
IN_A_LIST = {
    entries.GIVE_IT_A_NAME: "Type one in its row.",
    entries.RENAME_OR_COPY: 'Rename one, or keep one and put 2 in a "Copies" column.',
    fields.DELETE_THE_CHARACTER: "Delete it.",
    key_hints.GIVE_IT_A_TAG: 'To make it one, put the word in a "Tags" column',
    key_hints.GIVE_IT_A_RULE: 'Give it a rule in its notes, or put "yes" in a "Table only" column',
    key_hints.MAKE_IT_TABLE_ONLY: (
        'The engine cannot do this. If people can follow the rule, put "yes" in a "Table only" column'
    ),
    key_hints.MOVE_FLAVOR: (
        'Move it to a "Flavor" column. Only there will it stay flavor as the language grows'
    ),
    key_hints.MOVE_IF_FLAVOR: 'If it is flavor, move it to a "Flavor" column',
    key_hints.REWORD_OR_MOVE: 'If it is a rule, reword it. If it is flavor, move it to a "Flavor" column',
    key_hints.UNQUOTE_OR_MOVE: 'Take the quotes off a rule, or move flavor to a "Flavor" column',
    key_hints.WRITE_THE_MEANING: 'Write it as "Notation: Fuel = AP"',
}


class ListReport(Report):
    """What has been found in one list.

    Attributes:
        is_import: The list is being read once, so even what is left out for good reason is worth a word.
        preamble: Its values above the header. They may be meant only for people, so a fault is a warning.
        layout_cells: An export's cells that are not played, by their key and the start of the card's name.
    """

    def __init__(self, table: Table, is_import: bool = False) -> None:
        super().__init__(table.source)
        self.table = table
        self.is_import = is_import
        self.preamble: list[Text] = []
        self.layout_cells: dict[tuple[str, int], Text] = {}
        self._put_off: list[tuple[str, Place, str, str]] = []

    def remark(self, code: str, at: Place, message: str, hint: str = "") -> None:
        """A warning that would only nag, if it came on every run."""
        if self.is_import:
            self.warning(code, at, message, hint)

    def error_later(self, code: str, at: Place, message: str, hint: str = "") -> None:
        """An error to add once every row and column has been seen, since too many errors stop the reading."""
        self._put_off.append((code, at, message, hint))

    def add_later_errors(self) -> None:
        for error in self._put_off:
            super().add("error", *error)

    def add(
        self,
        severity: Severity,
        code: str,
        at: Place,
        message: str,
        hint: str = "",
        offers: tuple[Offer, ...] = (),
    ) -> None:
        if code == "unknown-type":
            return  # it was told once for all the cards of that type
        if severity == "error" and any(cell.start <= at.start < cell.end for cell in self.preamble):
            severity, message = "warning", f"{message}, so this row is left out"
        super().add(severity, code, at, message, IN_A_LIST.get(hint, hint), offers)

    def _diagnostic(self, severity: Severity, code: str, at: Place, message: str, hint: str) -> Diagnostic:
        found = super()._diagnostic(severity, code, at, message, hint)
        return attrs.evolve(found, sheet=self.table.sheet, cell=self.table.cell_at(at.start))
