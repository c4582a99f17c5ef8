"""Collects the diagnostics of one file while it is read."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NoReturn, Protocol

import attrs

from cardrules.core.edits import Edit, edited
from cardrules.core.text import counted
from cardrules.decks import limits
from cardrules.decks.diagnostics import DeckError, Diagnostic, Offer, Severity, clipped, in_order
from cardrules.decks.reading.source import Source


class Place(Protocol):
    """Anything with a place in the text: a span, or a node."""

    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


class Report:
    """What has been found in one file. Past the limit on errors, adding one raises `DeckError`.

    Attributes:
        source: The file as it was saved.
        text: The text that places refer to: the file's, unless it had to be mended before it could be read.
        card: The name of the card being read, which each diagnostic then carries.
        fixes: Safe edits to `source`, for `--fix`.
        has_flavor_column: It is a card list with a column for flavor, so prose in the notes is in doubt.
    """

    def __init__(self, source: Source, most_errors: int | None = limits.MAX_ERRORS) -> None:
        self.most_errors = most_errors
        self.source = source
        self.text = source.text
        self.card: str | None = None
        self.fixes: list[Edit] = []
        self.has_flavor_column = False
        self.errors = 0
        self._found: list[Diagnostic] = []
        self._mends: list[tuple[int, Edit]] = []  # each with its start in the mended text

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return in_order(self._found)

    @property
    def mended(self) -> bool:
        return bool(self._mends)

    def error(self, code: str, at: Place, message: str, hint: str = "") -> None:
        self.add("error", code, at, message, hint)

    def warning(self, code: str, at: Place, message: str, hint: str = "") -> None:
        self.add("warning", code, at, message, hint)

    def stop(self, code: str, at: Place, message: str, hint: str = "") -> NoReturn:
        """An error after which nothing more can be read."""
        self._found.append(self._diagnostic("error", code, at, message, hint))
        raise DeckError(self.diagnostics)

    def give_up(self, at: Place) -> NoReturn:
        message = f"Checking stopped here, after {counted(self.errors, 'error')}"
        self.stop("too-many-errors", at, message, "Fix what is above, then check the file again.")

    def add(
        self,
        severity: Severity,
        code: str,
        at: Place,
        message: str,
        hint: str = "",
        offers: tuple[Offer, ...] = (),
    ) -> None:
        if severity == "error":
            if self.errors == self.most_errors:
                self.give_up(at)
            self.errors += 1
        found = self._diagnostic(severity, code, at, message, hint)
        if offers:
            found = attrs.evolve(found, suggestions=tuple(offer.text for offer in offers), offers=offers)
        self._found.append(found)

    def line_of(self, at: Place) -> int:
        return self.source.place(self._as_saved(at.start))[0]

    def mend(self, edits: Iterable[Edit]) -> None:
        """Read on in an edited text. Diagnostics still point into the file as it was saved."""
        shift, ordered = 0, sorted(edits)
        for edit in ordered:
            self._mends.append((edit.start + shift, edit))
            shift += len(edit.text) - (edit.end - edit.start)
        self.text = edited(self.text, ordered)

    def _as_saved(self, offset: int) -> int:
        before = bisect_right(self._mends, offset, key=lambda mend: mend[0])
        if not before:
            return offset
        start, edit = self._mends[before - 1]
        return edit.end + max(0, offset - start - len(edit.text))

    def _diagnostic(self, severity: Severity, code: str, at: Place, message: str, hint: str) -> Diagnostic:
        start, end = self._as_saved(at.start), self._as_saved(at.end)
        line, column = self.source.place(start)
        source_line = self.source.lines[line - 1]
        return Diagnostic(
            severity=severity,
            code=code,
            message=message,
            hint=hint,
            card=clipped(self.card) if self.card else None,
            path=self.source.path,
            line=line,
            column=column,
            end_column=max(column + 1, min(column + end - start, len(source_line) + 1)),
            source_line=source_line,
        )


def refuse(path: str, code: str, message: str, hint: str = "") -> NoReturn:
    """Refuse a file as a whole."""
    raise DeckError([Diagnostic(severity="error", code=code, message=message, hint=hint, path=path)])
