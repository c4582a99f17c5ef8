"""What can be wrong with a note."""

from typing import Literal

import attrs

from cardrules.core.errors import CardRulesError
from cardrules.core.text import printable, with_breaks_shown


@attrs.frozen
class Problem:
    """One fault in a note.

    Attributes:
        severity: An `error` stops the note from loading; a `warning` does not.
        code: A stable word for the kind of fault, as in a `Diagnostic`.
        message: What is wrong.
        hint: What to do about it.
        start: Where the fault begins, in the note's text.
        end: Where it ends. If 0, the fault is the whole note's.
        suggestions: The whole note reworded so that it loads, best first.
    """

    severity: Literal["error", "warning"]
    code: str
    message: str
    hint: str = ""
    start: int = 0
    end: int = 0
    suggestions: tuple[str, ...] = ()


class NoteError(CardRulesError):
    """A note looks like a rule but cannot be read as one."""

    def __init__(self, text: str, problems: tuple[Problem, ...]) -> None:
        super().__init__(text, problems)
        self.text = text
        self.problems = problems

    def __str__(self) -> str:
        lines = [f"Column {p.start + 1}: {p.message}. {p.hint}".strip() for p in self.problems]
        suggestions = dict.fromkeys(text for problem in self.problems for text in problem.suggestions)
        return "\n".join(
            [*lines, *(f"Did you mean: {printable(with_breaks_shown(text))}" for text in suggestions)]
        )


def quoted(text: str, most: int = 120) -> str:
    """An author's words, on one line and short enough for a message."""
    text = " ".join(text.split())
    return f'"{printable(text if len(text) <= most else text[: most - 3] + "...")}"'
