"""The diagnostics of a card list: each with its sheet and cell, and with a hint in a spreadsheet's terms."""

import attrs

from cardrules.decks.diagnostics import Diagnostic, Offer, Severity
from cardrules.decks.lists.tables import Table
from cardrules.decks.reading.nodes import Text
from cardrules.decks.reading.report import Place, Report

# What the hints for a deck file say, and what those for a list say instead.
_IN_A_LIST = {
    'Give it one, with "name: ...". A name that begins with # needs quotes.': "Type one in its row.",
    'give it "copies: 2"': 'put 2 in a "Copies" column',
    "mark it table_only: true": 'put "yes" in a "Table only" column',
    "table_only: true": '"yes" in a "Table only" column',
    "flavor: (validate --fix does)": 'a "Flavor" column',
    "in notes:": "in its notes",
    "to flavor:": 'to a "Flavor" column',
    "in flavor:": 'in a "Flavor" column',
    "Write what it stands for after the colon": 'Write it as "Notation: Fuel = AP"',
    " In double quotes, write a backslash twice.": "",
}


class ListReport(Report):
    """What has been found in one list.

    Attributes:
        is_import: The list is being read once, so even what is left out for good reason is worth a word.
        has_flavor_column: So prose in the notes was meant as a rule.
        preamble: Its values above the header. They may be meant only for people, so a fault is a warning.
        layout_cells: An export's cells that are not played, by their key and the start of the card's name.
    """

    def __init__(self, table: Table, is_import: bool = False) -> None:
        super().__init__(table.source)
        self.table = table
        self.is_import = is_import
        self.has_flavor_column = False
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
        if code == "flavor-in-notes" and self.has_flavor_column:
            code, message = "maybe-a-rule", message.replace("is read as flavor", "is not read as a rule")
            hint = "If it is a rule, reword it. If it is not, move it to the column of flavor."
        for in_a_file, in_a_list in _IN_A_LIST.items():
            hint = hint.replace(in_a_file, in_a_list)
        super().add(severity, code, at, message, hint, offers)

    def _diagnostic(self, severity: Severity, code: str, at: Place, message: str, hint: str) -> Diagnostic:
        found = super()._diagnostic(severity, code, at, message, hint)
        return attrs.evolve(found, sheet=self.table.sheet, cell=self.table.cell_at(at.start))
