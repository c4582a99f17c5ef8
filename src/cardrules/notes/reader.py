"""Reading a note: each piece is a rule, an error or flavor."""

import reprlib
from collections.abc import Callable, Iterator
from functools import lru_cache

import attrs

from cardrules.core.errors import CardRulesError
from cardrules.core.text import nearest, printable
from cardrules.notes.ast import Kind, Rule, mention, walk
from cardrules.notes.limits import MAX_EFFORT, MAX_NOTE_LENGTH, MAX_NUMBER
from cardrules.notes.note import Note, in_one_order
from cardrules.notes.problems import diagnosis, rule_or_flavor
from cardrules.notes.problems.problem import NoteError, Problem
from cardrules.notes.reading.sentences import RuleFinder
from cardrules.notes.syntax.glossary import Glossary
from cardrules.notes.syntax.words import Piece, Word, joined, split, words_of

_NO_GLOSSARY = Glossary()
_MOST_ERRORS = 3  # in one note: each costs a search for suggestions
_BRACKETS = {"(": ")", "[": "]"}


@attrs.frozen
class Reading:
    """A note with its problems. `rule_text` is the text without its flavor, and reads as the same note."""

    note: Note
    problems: tuple[Problem, ...] = ()
    flavor_spans: tuple[tuple[int, int], ...] = ()
    rule_text: str = ""


def parse_note(text: str) -> Note:
    """What a note means. Raises `NoteError` if a piece of it looks like a rule but cannot be read."""
    if not isinstance(text, str):
        raise CardRulesError(f"A note is text, not {reprlib.repr(text)}")
    reading = read_note(text)
    # With no deck to say which cards there are, a capitalised name in a rule is taken as one.
    names: list[str] = []
    while (unknown := [text[p.start : p.end] for p in reading.problems if p.code == "unknown-card"]) and len(
        names
    ) < 6:
        names += unknown
        reading = read_note(text, Glossary(names))
        reading = attrs.evolve(reading, problems=tuple(p for p in reading.problems if p.severity == "error"))
    if errors := tuple(problem for problem in reading.problems if problem.severity == "error"):
        raise NoteError(text, errors)
    return reading.note


def read_note(text: str, glossary: Glossary | None = None, own_name: str | None = None) -> Reading:
    """A note and all its problems. It never raises."""
    if len(text) > MAX_NOTE_LENGTH:
        return Reading(Note(), (_too_long(f"has {len(text):,} characters"),))
    # Most notes do not name their own card, and so are read once however many cards have them.
    typed = f" {' '.join(word.text for word in words_of(text))} " if own_name else ""
    named = (own_name and all(f" {word.text} " in typed for word in words_of(own_name))) or (
        own_name and mention(own_name) in mention(text)
    )
    return _read(text, glossary, own_name if named else None)


def looks_like_rule(text: str, glossary: Glossary | None = None) -> bool:
    """Whether a text that is meant as flavor holds a rule, or something very like one."""
    reading = read_note(text[:MAX_NOTE_LENGTH], glossary)
    return bool(reading.note.rules) or any(problem.severity == "error" for problem in reading.problems)


@lru_cache(maxsize=4096)
def _read(text: str, glossary: Glossary | None, own_name: str | None) -> Reading:
    finder = RuleFinder(glossary or _NO_GLOSSARY, own_name)
    pieces = split(text)
    problems: list[Problem] = []
    flavor: list[Piece] = []
    at, mid_sentence = 0, False
    while at < len(pieces) and len(problems) < _MOST_ERRORS:
        mid_sentence &= not pieces[at].opens_sentence
        taken = finder.read(pieces[at:], mid_sentence)
        if taken:
            problems += _big_numbers(pieces[at : at + taken])
            mid_sentence = True
        elif finder.effort.left <= 0:
            hint = "Write it as several short sentences"
            problems.append(Problem("error", "note-too-long", "The note is too involved to read", hint))
            break
        else:
            taken, problem = _examine(text, pieces[at:], finder)
            if problem is None and finder.awaits_cases and _is_a_label(pieces[at:]):
                problem = _proviso_error(text, pieces[at])
            problems += [problem] if problem else []
            flavor += [] if problem else [pieces[at]]
        at += taken

    if not problems:
        dropped = _dropped_provisos(pieces, flavor)
        problems += [_proviso_error(text, piece) for piece in dropped[:_MOST_ERRORS]]
        flavor = [piece for piece in flavor if piece not in dropped]
    spans = _spans(text, pieces, flavor)
    note = Note(in_one_order(finder.draft.rules), tuple(_bare(text[start:end]) for start, end in spans))
    if not problems:
        problems += _unstorable(note)
    if glossary is not None:
        problems += _unknown_mentions(text, note.rules, glossary)
    problems += [_flavor_warning(words, *span) for words, span in zip(note.flavor, spans, strict=True)]
    rule_text = _rule_text(text, pieces, flavor, note, glossary, own_name) if flavor else text
    return Reading(note, tuple(sorted(problems, key=lambda problem: problem.start)), spans, rule_text)


def _examine(text: str, pieces: list[Piece], finder: RuleFinder) -> tuple[int, Problem | None]:
    """How many pieces make up the fault that starts at the first, and the fault: None if it is flavor."""
    helper = RuleFinder(finder.glossary, finder.draft.own_name, MAX_EFFORT // 4)
    helper.draft = finder.draft

    def reads(wording: str) -> bool:
        return helper.effort.left > 0 and helper.attempt(words_of(wording)).draft is not None

    def is_rule_like(piece: Piece) -> bool:
        wording = text[piece.start : piece.end]
        return diagnosis.looks_like_rule(wording, helper.attempt(words_of(wording)), reads)

    if pieces[0].words and pieces[0].words[0].is_quoted:
        inner = read_note(pieces[0].words[0].typed[1:-1], finder.glossary)
        if not inner.note.rules and all(problem.severity != "error" for problem in inner.problems):
            return 1, None
        hint = "Take the quotes off a rule, or move flavor to flavor:"
        return 1, Problem(
            "error",
            "note-typo",
            "This looks like a rule, but it is in quotes",
            hint,
            pieces[0].start,
            pieces[0].end,
        )
    if not is_rule_like(pieces[0]):
        return 1, None
    count = 1
    while (
        count < min(len(pieces), 6)
        and not pieces[count].opens_sentence
        and (
            is_rule_like(pieces[count])
            or (pieces[count].words[:1] and pieces[count].words[0].is_quoted and count + 1 < len(pieces))
        )
    ):
        count += 1
    start, end = _balanced(text, pieces[0].start, pieces[count - 1].end)
    wording = text[start:end]
    problem = diagnosis.diagnose(
        wording, helper.attempt(words_of(wording)), reads, list(finder.glossary.names.values())
    )
    return count, attrs.evolve(problem, start=start + problem.start, end=start + problem.end)


def _is_a_label(pieces: list[Piece]) -> bool:
    """As "Odd" is in "Odd: lose 1 AP"."""
    return len(pieces) > 1 and not pieces[1].opens_sentence and rule_or_flavor.names_the_game(pieces[1].words)


def _dropped_provisos(pieces: list[Piece], flavor: list[Piece]) -> list[Piece]:
    """Would-be flavor that may be the trigger, the condition or a limit of the rule beside it."""
    found = []
    for before, piece, after in zip([None, *pieces], pieces, [*pieces[1:], None], strict=False):
        if piece not in flavor:
            continue
        at = rule_or_flavor.proviso_in(piece.words)
        leads = after is not None and not after.opens_sentence and after not in flavor
        by_colon = after is not None and after.link == Word(":")
        follows = before is not None and before not in flavor
        if (leads and at is not None and (at == 0 or by_colon)) or (
            follows and rule_or_flavor.may_qualify_a_rule(piece.words, not piece.opens_sentence)
        ):
            found.append(piece)
    return found


def _proviso_error(text: str, piece: Piece) -> Problem:
    words = printable(" ".join(text[piece.start : piece.end].split())[:120])
    message = f'"{words}" looks like part of the rule beside it, but the language cannot say it yet'
    hint = "If it is flavor, move it to flavor:. If only people can follow it, add table_only: true"
    return Problem("error", "note-unsupported", message, hint, piece.start, piece.end)


def _too_long(how: str) -> Problem:
    return Problem(
        "error", "note-too-long", f"The note {how}, over the limit of {MAX_NOTE_LENGTH:,}", "Shorten it"
    )


def _big_numbers(pieces: list[Piece]) -> Iterator[Problem]:
    for word in joined(pieces):
        if (word.number or 0) > MAX_NUMBER:
            yield Problem(
                "error",
                "number-too-big",
                f"A number in a rule may be at most {MAX_NUMBER}",
                "Use a smaller one",
                word.start,
                word.end,
            )


def _unstorable(note: Note) -> Iterator[Problem]:
    """Saves and `explain` rest on the canonical wording, so a rule that it cannot carry is not accepted."""
    wording = str(note)
    if len(wording) > MAX_NOTE_LENGTH:
        yield _too_long(f"has {len(wording):,} characters once it is spelt out")
    elif _rules_of(wording) != note.rules:
        hint = "Write it as several short sentences, and name each card and place in full"
        yield Problem("error", "note-unsupported", "The language cannot say these things together yet", hint)


@lru_cache(maxsize=4096)
def _rules_of(
    text: str, glossary: Glossary | None = None, own_name: str | None = None
) -> tuple[Rule, ...] | None:
    """The rules of a text that is nothing but rules."""
    finder, pieces = RuleFinder(glossary or _NO_GLOSSARY, own_name), split(text)
    while pieces:
        if not (taken := finder.read(pieces, mid_sentence=not pieces[0].opens_sentence)):
            return None
        pieces = pieces[taken:]
    return in_one_order(finder.draft.rules)


def _unknown_mentions(text: str, rules: tuple[Rule, ...], glossary: Glossary) -> Iterator[Problem]:
    """A quoted name or tag may be another deck's, so it is only a warning."""
    kinds = [node for node in walk(rules) if isinstance(node, Kind)]
    tags = glossary.tags | {"car", "boat"}
    unknown = [
        ("card", "is named", n, glossary.names.values())
        for k in kinds
        for n in k.names
        if mention(n) not in glossary.names
    ]
    unknown += [("tag", "has the tag", tag, tags) for kind in kinds for tag in kind.tags if tag not in tags]  # type: ignore[misc]
    for what, verb, word, choices in {entry[2]: entry for entry in unknown}.values():
        known = nearest(word, choices)
        hint = (
            f'Did you mean "{printable(known)}"?'
            if known
            else "The rule does nothing unless a deck with such a card is in the game"
        )
        start = text.lower().find(word.lower()) if len(text.lower()) == len(text) else -1
        span = (start, start + len(word)) if start >= 0 else (0, 0)
        yield Problem("warning", f"unknown-{what}", f'No card {verb} "{printable(word)}"', hint, *span)


# ---- Flavor


def _balanced(text: str, start: int, end: int) -> tuple[int, int]:
    """The span, grown to close a bracket that it opens, or to open one that it closes."""
    depth = text[start:end].count("(") - text[start:end].count(")")
    if depth > 0 and text[end:].lstrip(" .").startswith(")"):
        end = text.index(")", end) + 1
    elif depth < 0 and text[:start].rstrip().endswith("("):
        start = text.rindex("(", 0, start)
    return start, end


def _runs(text: str, pieces: list[Piece], wanted: Callable[[Piece], bool]) -> Iterator[tuple[int, int]]:
    start = None
    for piece, after in zip(pieces, [*pieces[1:], None], strict=True):
        if wanted(piece):
            start = piece.start if start is None else start
            if after is None or not wanted(after):
                yield _balanced(text, start, piece.end)
                start = None


def _spans(text: str, pieces: list[Piece], flavor: list[Piece]) -> tuple[tuple[int, int], ...]:
    return tuple(_runs(text, pieces, flavor.__contains__)) if flavor else ()


def _bare(flavor: str) -> str:
    flavor = " ".join(flavor.split())
    return flavor[1:-1] if flavor[0] == "[" and flavor.find("]") == len(flavor) - 1 else flavor


def _flavor_warning(words: str, start: int, end: int) -> Problem:
    shown = printable(words if len(words) <= 60 else f"{words[:57]}...")
    hint = "Move it to flavor: (validate --fix does). Only there will it stay flavor as the language grows"
    return Problem(
        "warning", "flavor-in-notes", f'"{shown}" is read as flavor, and does nothing', hint, start, end
    )


def _rule_text(
    text: str,
    pieces: list[Piece],
    flavor: list[Piece],
    note: Note,
    glossary: Glossary | None,
    own_name: str | None,
) -> str:
    runs = [text[start:end] for start, end in _runs(text, pieces, lambda piece: piece not in flavor)]
    wordings = (joiner.join(runs) for joiner in (". ", " "))
    return next((w for w in wordings if _rules_of(w, glossary, own_name) == note.rules), str(note))
