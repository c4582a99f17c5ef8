"""What can be wrong with a file, and where."""

from collections.abc import Iterable
from typing import Literal

import attrs

from cardrules.core.edits import Edit
from cardrules.core.errors import CardRulesError
from cardrules.core.text import counted, printable, with_breaks_shown

Severity = Literal["error", "warning"]

TABLE_ONLY = "table-only"  # the one warning that `--strict` lets pass: the author has asked for it

_ERRORS_IN_MESSAGE = 10


@attrs.frozen(kw_only=True)
class Diagnostic:
    """One problem in a file. `str(diagnostic)` is one line: `path:line:column: severity[code] message`.

    Attributes:
        severity: An `error` stops the deck from loading; a `warning` fails only `--strict`.
        code: A stable word for the kind of problem.
        message: What is wrong.
        hint: What to do about it. May be empty.
        card: The name of the card it is in, if any.
        path: The file.
        line: Counted from 1.
        column: Counted in characters, from 1.
        end_column: The column after the last character at fault on that line.
        source_line: The text of that line.
        sheet: The name of the sheet, in a workbook. There `line` is the row.
        cell: The cell, such as `C5`, in a card list.
        suggestions: The card's whole note, reworded so that it loads. Best first; often empty.
            The `warnings` of a loaded deck have none: ask `validate`.
    """

    severity: Severity
    code: str
    message: str
    hint: str = ""
    card: str | None = None
    path: str = ""
    line: int = 1
    column: int = 1
    end_column: int = 1
    source_line: str = attrs.field(default="", repr=False)
    sheet: str | None = attrs.field(default=None, repr=False)
    cell: str | None = attrs.field(default=None, repr=False)
    suggestions: tuple[str, ...] = attrs.field(default=(), eq=False)
    _offers: tuple["Offer", ...] = attrs.field(default=(), eq=False, repr=False)

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}:{self.column}"
        return printable(f"{place}: {self.severity}[{self.code}] {headline(self)}")


@attrs.frozen
class Offer:
    """A suggestion with its reading, and the edit to the file that takes it up, if that is safe.

    `region` is where the edit begins and ends: a line and a column of each.
    """

    text: str
    reading: tuple[str, ...]
    change: tuple[int, int, str] | None  # plain values, so that `attrs.asdict` can take a diagnostic apart
    region: tuple[int, int, int, int] | None

    @property
    def edit(self) -> Edit | None:
        return Edit(*self.change) if self.change else None


def offers(found: Diagnostic) -> tuple[Offer, ...]:
    return found._offers


class DeckError(CardRulesError):
    """A file cannot be used. `diagnostics` holds every problem that was found, warnings too."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        errors = [found for found in self.diagnostics if found.severity == "error"]
        lines = [f"{e}\n  {printable(advice(e))}".rstrip() for e in errors[:_ERRORS_IN_MESSAGE]]
        if rest := errors[_ERRORS_IN_MESSAGE:]:
            lines.append(f"and {counted(len(rest), 'more error')}")
        return "\n".join(lines)


def headline(found: Diagnostic) -> str:
    """The message on one line, led by the card's name and followed by its place in a spreadsheet."""
    place = ", ".join(
        filter(None, [found.sheet and f'sheet "{found.sheet}"', found.cell and f"cell {found.cell}"])
    )
    parts = [found.card and f"{found.card}:", found.message, place and f"({place})"]
    return " ".join(" ".join(filter(None, parts)).split())


def advice(found: Diagnostic) -> str:
    """The hint, and the best suggestion."""
    best = [f'Did you mean "{clipped(with_breaks_shown(text), 400)}"?' for text in found.suggestions[:1]]
    return ". ".join(filter(None, [found.hint.rstrip(".") if best else found.hint, *best]))


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(found.severity == "error" for found in diagnostics)


def fails_strict(found: Diagnostic) -> bool:
    return found.code != TABLE_ONLY


def in_order(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """From the top of the file down, each once."""
    return tuple(sorted(dict.fromkeys(diagnostics), key=lambda found: (found.line, found.column)))


def clipped(text: str, most: int = 60) -> str:
    """An author's text on one line, short enough for a message."""
    short = " ".join(text[: most * 4].split())
    return short if len(short) <= most else f"{short[: most - 3]}..."


def quoted(text: str) -> str:
    return f'"{clipped(text)}"'
