"""What can be wrong with a note."""

from typing import Literal

import attrs

from cardrules.core.errors import CardRulesError


@attrs.frozen
class Problem:
    """One fault in a note, at the characters `start:end` of its text. `end` of 0 means the whole note."""

    severity: Literal["error", "warning"]
    code: str
    message: str
    hint: str = ""
    start: int = 0
    end: int = 0


class NoteError(CardRulesError):
    """A note looks like a rule but cannot be read as one."""

    def __init__(self, text: str, problems: tuple[Problem, ...]) -> None:
        super().__init__(text, problems)
        self.text = text
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(f"Column {p.start + 1}: {p.message}. {p.hint}".strip() for p in self.problems)
