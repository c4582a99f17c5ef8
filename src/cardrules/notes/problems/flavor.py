"""The flavor in a note, and the note without it."""

import itertools
from collections.abc import Iterator

from cardrules.notes.limits import MAX_EFFORT
from cardrules.notes.note import Note
from cardrules.notes.problems import key_hints
from cardrules.notes.problems.problem import Problem, quoted
from cardrules.notes.problems.survey import Survey, Verdict, survey
from cardrules.notes.syntax.parser import Effort
from cardrules.notes.syntax.pieces import balanced


def _runs(found: Survey, verdicts: tuple[Verdict, ...], inside: bool = True) -> Iterator[tuple[int, int]]:
    """The runs of pieces that have one of these verdicts; or with `inside` false, of the others."""
    marked = {id(piece) for leftover in found.having(*verdicts) for piece in leftover.pieces}
    for is_marked, run in itertools.groupby(found.pieces, lambda piece: id(piece) in marked):
        if is_marked == inside:
            pieces = list(run)
            yield balanced(found.text, pieces[0].start, pieces[-1].end)


def _bare(flavor: str) -> str:
    flavor = " ".join(flavor.split())
    return flavor[1:-1] if flavor[0] == "[" and flavor.find("]") == len(flavor) - 1 else flavor


def unplayed(found: Survey) -> tuple[str, ...]:
    """The words that are printed but not played, the doubtful ones too."""
    runs = _runs(found, (Verdict.FLAVOR, Verdict.DOUBT, Verdict.CONTRADICTION, Verdict.UNCHECKED))
    return tuple(_bare(found.text[start:end]) for start, end in runs)


def warnings(found: Survey) -> Iterator[Problem]:
    for start, end in _runs(found, (Verdict.FLAVOR,)):
        message = f"{quoted(_bare(found.text[start:end]), 60)} is read as flavor, and does nothing"
        yield Problem("warning", "flavor-in-notes", message, key_hints.MOVE_FLAVOR, start, end)


def rule_text(found: Survey) -> str | None:
    """The note without its flavor. None if it has none, or if any piece of it is in doubt."""
    if found.faults or not found.having(Verdict.FLAVOR):
        return None
    runs = [found.text[start:end] for start, end in _runs(found, (Verdict.FLAVOR,), inside=False)]
    for wording in (joiner.join(runs) for joiner in (". ", " ")):
        again = survey(wording, found.finder.restart(Effort(MAX_EFFORT)), hurry=True)
        if again.rules == found.rules and not (again.faults or again.having(Verdict.FLAVOR)):
            return wording
    return str(Note(found.rules))
