"""Reading a note: its rules, its flavor, what was assumed, and what is wrong."""

import reprlib
from collections.abc import Iterator
from functools import lru_cache

import attrs

from cardrules.core.errors import CardRulesError
from cardrules.notes.limits import MAX_EFFORT, MAX_NOTE_LENGTH, MAX_NUMBER, SUGGESTION_EFFORT
from cardrules.notes.note import Note
from cardrules.notes.problems import checks, doubts, flavor, refusals
from cardrules.notes.problems.diagnosis import diagnose
from cardrules.notes.problems.problem import NoteError, Problem, quoted
from cardrules.notes.problems.suggestions import suggest
from cardrules.notes.problems.survey import Survey, Verdict, survey
from cardrules.notes.reading.assumptions import Assumption, is_doubtful
from cardrules.notes.reading.sentences import RuleFinder, stored_rules
from cardrules.notes.syntax.glossary import Glossary, may_name
from cardrules.notes.syntax.parser import Effort
from cardrules.notes.syntax.pieces import words_of
from cardrules.notes.vocabulary import CardType

_NO_GLOSSARY = Glossary()
_MOST_NAMES = 6
# The problems that a rewording can mend.
_MENDABLE = {
    "note-typo", "note-incomplete", "note-wording", "note-unsupported", "note-ambiguous", "maybe-a-rule",
    "unknown-card",
}  # fmt: skip


@attrs.frozen
class Reading:
    """A note with its problems. `rule_text` is the text without its flavor, if that is safe to move."""

    note: Note
    problems: tuple[Problem, ...] = ()
    assumptions: tuple[Assumption, ...] = ()
    rule_text: str | None = None
    survey: Survey | None = attrs.field(default=None, eq=False, repr=False)

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.severity == "error")


def parse_note(text: str) -> Note:
    """What a note means. Raises `NoteError` if a piece of it looks like a rule but cannot be read."""
    glossary = glossary_for(text)
    if not (reading := read_note(text, glossary)).errors:
        return reading.note
    raise NoteError(text, check_note(text, glossary=glossary).errors)


def parse_stored(wording: str) -> Note:
    """The note that a save holds in its stored wording. Raises `NoteError` as `parse_note` does."""
    is_small = len(wording) <= MAX_NOTE_LENGTH and all(
        (w.number or 0) <= MAX_NUMBER for w in words_of(wording)
    )
    rules = stored_rules(wording) if is_small else None
    return parse_note(wording) if rules is None else Note(rules)


def glossary_for(text: str) -> Glossary | None:
    """With no deck to say which cards there are, a capitalised name in a rule is taken as one."""
    if not isinstance(text, str):
        raise CardRulesError(f"A note is text, not {reprlib.repr(text)}")
    glossary, names = None, list[str]()
    while len(names) < _MOST_NAMES:
        unknown = [
            text[p.start : p.end] for p in read_note(text, glossary).errors if p.code == "unknown-card"
        ]
        if not unknown:
            break
        names += unknown
        glossary = Glossary(names)
    return glossary


def read_note(text: str, glossary: Glossary | None = None, own_name: str | None = None) -> Reading:
    """A note, with the problems that it has on any card. It never raises."""
    if len(text) > MAX_NOTE_LENGTH:
        return Reading(Note(), (refusals.too_long(f"has {len(text):,} characters"),))
    if glossary and glossary.notation.is_too_long(text):
        return Reading(Note(), (refusals.too_long("is too long once its notation is spelt out"),))
    # Most notes do not name their own card, and so are read once however many cards have them.
    return _read(text, glossary, own_name if own_name and may_name(text, own_name) else None)


def check_note(
    text: str,
    card_type: CardType | None = None,
    glossary: Glossary | None = None,
    own_name: str | None = None,
    effort: Effort | None = None,
) -> Reading:
    """A note with all its problems on a card of this type, and suggestions for as long as `effort` lasts."""
    reading = _on_a_card(read_note(text, glossary, own_name), card_type)
    effort = effort or Effort(SUGGESTION_EFFORT)
    if effort.left <= 0 or not any(problem.code in _MENDABLE for problem in reading.problems):
        return reading

    # No wording is offered that would do nothing; nor, for a note that loads, one with a new kind of fault.
    new_faults = {"rule-never-applies"} if reading.errors else {"rule-never-applies", "rule-unclear"}
    dead_ends = {"special-does-nothing"} | (new_faults - {problem.code for problem in reading.problems})

    def loads(wording: str) -> bool:
        mended = _on_a_card(read_note(wording, glossary, own_name), card_type)
        return not any(p.severity == "error" or p.code in dead_ends for p in mended.problems)

    texts = suggest(text, glossary or _NO_GLOSSARY, own_name, card_type, loads, effort)
    return attrs.evolve(
        reading, problems=tuple(_with_suggestions(problem, texts) for problem in reading.problems)
    )


def looks_like_rule(text: str, glossary: Glossary | None = None) -> bool:
    """Whether a text that is meant as flavor holds a rule, or something very like one."""
    # Idioms and respellings are left out: prose is full of near misses, and they are slow to look for.
    finder = RuleFinder(glossary or _NO_GLOSSARY, None, thorough=True)
    found = survey(text[:MAX_NOTE_LENGTH], finder, hurry=True)
    return bool(found.rules or found.having(Verdict.ERROR))


def _with_suggestions(problem: Problem, texts: tuple[str, ...]) -> Problem:
    if not texts or problem.code not in _MENDABLE:
        return problem
    if problem.code == "note-unsupported":  # it was only the wording after all
        problem = attrs.evolve(problem, code="note-wording", hint="Reword it")
    return attrs.evolve(problem, suggestions=texts)


def _on_a_card(reading: Reading, card_type: CardType | None) -> Reading:
    if reading.errors or reading.survey is None:
        return reading
    problems = [*reading.problems, *_doubts(reading.survey.text, reading.assumptions, card_type)]
    problems += checks.misfits(reading.note, card_type) if card_type else ()
    # On a Special that does nothing, the "flavor" was probably meant as its rule.
    is_idle = any(problem.code == "special-does-nothing" for problem in problems)
    return attrs.evolve(reading, problems=tuple(problems), rule_text=None if is_idle else reading.rule_text)


def _doubts(text: str, assumptions: tuple[Assumption, ...], card_type: CardType | None) -> Iterator[Problem]:
    for each in assumptions:
        if is_doubtful(each, card_type):
            message = f"This is a guess: {quoted(text[each.start : each.end], 60)} {each.reading}"
            yield Problem("warning", "note-ambiguous", message, "Say which you mean", each.start, each.end)


def _survey(text: str, glossary: Glossary, own_name: str | None) -> Survey:
    found = survey(text, RuleFinder(glossary, own_name))
    if found.faults and not found.ran_out:
        second = survey(text, RuleFinder(glossary, own_name, persists=True))
        if not (second.faults or second.ran_out) and second.rules:
            return second
    if found.having(Verdict.ERROR) or found.ran_out:
        # The quick search can miss a tree, and a line break can cut a sentence short.
        third = survey(text, RuleFinder(glossary, own_name, Effort(MAX_EFFORT), thorough=True))
        if (
            not (third.having(Verdict.ERROR) or third.ran_out)
            and len(third.faults) < len(found.faults) + found.ran_out
        ):
            return third
    return found


@lru_cache(maxsize=4096)
def _read(text: str, glossary: Glossary | None, own_name: str | None) -> Reading:
    found = _survey(text, glossary or _NO_GLOSSARY, own_name)
    note = Note(found.rules, flavor.unplayed(found))
    problems = [*(diagnose(text, fault) for fault in found.faults), *refusals.past_a_limit(found)]
    is_sound = all(problem.severity != "error" for problem in problems)
    problems += refusals.unstorable(note) if is_sound else ()
    problems += refusals.unknown_mentions(text, note.rules, glossary) if glossary else ()
    problems += flavor.warnings(found)
    return Reading(
        note,
        tuple(sorted(problems, key=lambda problem: problem.start)),
        doubts.assumptions(found) if is_sound else (),
        flavor.rule_text(found) if is_sound else None,
        found,
    )
