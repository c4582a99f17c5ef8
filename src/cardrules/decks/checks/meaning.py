"""What each card does: its notes read as rules, and checked against the rest of the card."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import attrs

from cardrules.decks import limits
from cardrules.decks.checks.entries import Entry
from cardrules.decks.checks.shown import check_picture, check_printed
from cardrules.decks.diagnostics import TABLE_ONLY, Offer
from cardrules.decks.model import Card
from cardrules.decks.reading.fields import one_line, within_length
from cardrules.decks.reading.nodes import Text, span_within
from cardrules.decks.reading.report import Place, Report
from cardrules.decks.yaml.writing import rewrite
from cardrules.notes import MAX_NOTE_LENGTH, Glossary, Note, check_note, looks_like_rule, read_note
from cardrules.notes.explaining import explain
from cardrules.notes.limits import SUGGESTION_EFFORT
from cardrules.notes.problems import key_hints
from cardrules.notes.problems.checks import misfits
from cardrules.notes.problems.problem import Problem, quoted
from cardrules.notes.reading.assumptions import Assumption
from cardrules.notes.syntax.glossary import may_name
from cardrules.notes.syntax.parser import Effort
from cardrules.notes.vocabulary import VEHICLE_TAGS, CardType

# A Danger Level that stands as a piece of its own, unlike the one in "Plots with DL 3 are safe".
_DANGER_LEVEL = re.compile(
    r"(?:^|[.;:,()\n–—] ?)((?:DL|Danger Level) ?(?:[=:] ?|is |of )?[a-z0-9]+)"
    r"(?= ?(?:$|[;,:()\n–—]|\.(?!\d)|- ))",
    re.IGNORECASE,
)
# The work of refusing a note grows with the square of a note's length. This is 50 notes of 100 characters.
_MOST_EFFORT = 500_000
_SUGGESTION_EFFORT = 20 * SUGGESTION_EFFORT  # for one deck


class Checked(NamedTuple):
    """An entry and the card that it makes, if it has no error.

    `rule_text` is its notes without their flavor, if they hold flavor that is safe to move.
    """

    entry: Entry
    card: Card | None
    rule_text: str | None = None
    assumptions: tuple[Assumption, ...] = ()


class NoteChecker:
    """Reads the notes of one deck. Each distinct text is parsed once."""

    def __init__(self, glossary: Glossary, report: Report, suggest: bool = True) -> None:
        self.glossary = glossary
        self.report = report
        self.effort = 0
        for_suggestions = Effort(_SUGGESTION_EFFORT if suggest else 0)
        self.read = cache(lambda text, kind, name: check_note(text, kind, glossary, name, for_suggestions))
        # Notation is for notes alone.
        plain = Glossary(glossary.names.values(), glossary.tags) if glossary.notation.entries else glossary
        self.looks_like_rule = cache(lambda text: looks_like_rule(text, plain))

    def check(self, entry: Entry) -> Checked:
        report, notes, flavor = self.report, entry.notes, entry.flavor
        report.card, errors_before = entry.name, report.errors
        if flavor and flavor.value and self.looks_like_rule(flavor.value):
            hint = 'If it is a rule, move it to "notes". If it is not, reword it.'
            report.warning(
                "rule-in-flavor", flavor, "This reads like a rule, but flavor is never played", hint
            )
        check_picture(entry.shown.get("art"), report)
        if notes is None:
            return Checked(entry, None)
        note, rule_text, assumptions = (self._table_only if entry.table_only else self._rules)(entry, notes)
        if entry.has_errors or report.errors > errors_before or flavor is None or entry.type is None:
            return Checked(entry, None)
        words = joined_flavor([flavor.value])
        if not words.endswith(joined_flavor(note.flavor)):  # an exported list has it in both places
            words = joined_flavor([words, *note.flavor])
        if not within_length(flavor._replace(value=words), "flavor", limits.MAX_FLAVOR_LENGTH, report):
            return Checked(entry, None)
        shown = {key: node.value for key, node in entry.shown.items()}
        tags = frozenset(entry.tags)
        card = Card(entry.name, entry.type, note, tags, words, entry.table_only, notes.value, **shown)
        if printed := entry.shown.get("printed"):
            check_printed(printed, card, self.glossary, report)
        return Checked(entry, card, rule_text, assumptions)

    def _rules(self, entry: Entry, notes: Text) -> tuple[Note, str | None, tuple[Assumption, ...]]:
        if notes.value and self.effort > _MOST_EFFORT:
            self.report.give_up(notes)
        reading = self.read(
            notes.value, entry.type, entry.name if may_name(notes.value, entry.name) else None
        )
        if reading.errors and len(notes.value) <= MAX_NOTE_LENGTH:
            self.effort += len(notes.value) ** 2
        problems = [_missing_tag(problem, entry, notes.value) or problem for problem in reading.problems]
        self._report(entry, notes, problems)
        is_safe_to_move = problems == list(reading.problems)
        return reading.note, reading.rule_text if is_safe_to_move else None, reading.assumptions

    def _table_only(self, entry: Entry, notes: Text) -> tuple[Note, None, tuple[()]]:
        message = "This card is table-only: people follow its notes, and in cardrules it plays as a blank"
        self.report.warning(
            TABLE_ONLY, entry.fields["table_only"].key, message, "This does not fail --strict."
        )
        if not within_length(notes, "note", MAX_NOTE_LENGTH, self.report):
            return Note(), None, ()
        pieces = _DANGER_LEVEL.findall(re.sub(r"[^\S\n]+", " ", notes.value))
        levels = [piece for piece in pieces if read_note(piece).note.danger_level is not None]
        note = read_note(". ".join(levels)).note
        if entry.type:
            self._report(entry, notes, [p for p in misfits(note, entry.type) if p.code.startswith("dl-")])
        return note, None, ()

    def _report(self, entry: Entry, notes: Text, problems: Iterable[Problem]) -> None:
        for problem in problems:
            if problem.code == "flavor-in-notes" and self.report.has_flavor_column:
                problem = _as_a_doubt(problem, notes.value)
            at: Place = notes
            hint = problem.hint
            if problem.end and not entry.table_only:
                at = span_within(notes, self.report.text, problem.start, problem.end)
            elif not notes.value:
                at = entry.fields["type"].value
            if problem.code == "dl-missing" and _is_letter_v(entry):
                hint = f"{hint.rstrip('.')}. If this is a Vehicle, its letter is X: V is for Villain."
            self.report.add(
                problem.severity, problem.code, at, problem.message, hint, self._offers(entry, notes, problem)
            )

    def _offers(self, entry: Entry, notes: Text, problem: Problem) -> tuple[Offer, ...]:
        source, found = self.report.source, []
        # An edit to a shared value would change other cards too.
        is_editable = not (self.report.mended or notes.shared or entry.node.shared or entry.node.merged)
        for text in problem.suggestions:
            reading = explain(read_note(text, self.glossary, entry.name).note, entry.type)
            edit = rewrite(notes, text, entry.node.inline, source) if is_editable else None
            region = edit and (*source.place(edit.start), *source.place(edit.end))
            found.append(Offer(text, reading, edit and (edit.start, edit.end, edit.text), region))
        return tuple(found)


def _as_a_doubt(flavor: Problem, text: str) -> Problem:
    """An author who keeps flavor elsewhere probably meant these words as a rule."""
    message = f"{quoted(text[flavor.start : flavor.end], 60)} is not read as a rule, and does nothing"
    return attrs.evolve(flavor, code="maybe-a-rule", message=message, hint=key_hints.REWORD_OR_MOVE)


def _missing_tag(flavor: Problem, entry: Entry, text: str) -> Problem | None:
    """Other cards ask for a Car or a Boat, and the bare word in a Vehicle's notes does not make it one."""
    if flavor.code != "flavor-in-notes" or entry.type is not CardType.VEHICLE:
        return None
    pieces = re.split(r"[^\w ]|\b(?:and|or)\b", text[flavor.start : flavor.end].lower())
    missing = VEHICLE_TAGS.intersection(piece.strip() for piece in pieces).difference(entry.tags)
    if not missing:
        return None
    message = f"The word in its notes does not make this Vehicle a {min(missing).title()}"
    return attrs.evolve(flavor, code="maybe-a-rule", message=message, hint=key_hints.GIVE_IT_A_TAG)


def _is_letter_v(entry: Entry) -> bool:
    written = entry.fields["type"].value
    return entry.type is CardType.VILLAIN and isinstance(written, Text) and len(written.value) == 1


def joined_flavor(pieces: Iterable[str]) -> str:
    """Pieces of flavor as one text, with a full stop between those that have none."""
    *rest, last = [one_line(piece) for piece in pieces if piece.strip()] or [""]
    return " ".join([*(p if p.rstrip("\"'”’)")[-1:] in ".!?…:;," else f"{p}." for p in rest), last])
