"""The author's whole note, reworded so that it loads: a bounded search over edits, cheapest first."""

import heapq
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardrules.core.edits import Edit, edited
from cardrules.notes.limits import MAX_EFFORT, MAX_SUGGESTIONS, SUGGESTION_EFFORT
from cardrules.notes.problems.chatter import facts, is_chatter
from cardrules.notes.problems.doubts import assumptions
from cardrules.notes.problems.mends import Mend, mends, sentence_of
from cardrules.notes.problems.rule_or_flavor import has_force, proviso_in
from cardrules.notes.problems.survey import Leftover, Survey, Verdict, survey
from cardrules.notes.reading.assumptions import is_doubtful, rewordings
from cardrules.notes.reading.sentences import RuleFinder
from cardrules.notes.syntax.glossary import Glossary, is_language
from cardrules.notes.syntax.parser import Effort
from cardrules.notes.syntax.pieces import joined
from cardrules.notes.syntax.words import Word
from cardrules.notes.vocabulary import CardType, as_printed

# What is still to mend, in the units of an edit's cost. These overestimate, so the search presses on.
_PER_UNKNOWN_WORD = 2.0
_PER_PIECE = 3.0
_NO_TREE = 0.5
_PER_WORD_NOT_REACHED = 0.1
_RUNNER_UP = 1.5  # how much dearer than the best a suggestion may be
_EFFORT_OF_A_TRY = 150  # cutting a text up and matching the lexicons
_MOST_FOR_A_TRY = 6_000
_MOST_EDITS = 14
# A gap that shows only after such an edit is a sign that the edit was wrong.
_LONG_SHOTS = ("guesses", "idle words", "small word")


class _Candidate(NamedTuple):
    promise: float  # its cost, and a guess at what is left
    order: int
    cost: float
    text: str
    mends: tuple[Mend, ...]


def suggest(
    text: str,
    glossary: Glossary,
    own_name: str | None,
    card_type: CardType | None,
    loads: Callable[[str], bool],
    effort: Effort,
) -> tuple[str, ...]:
    """Up to three rewordings with different meanings, best first. `loads` has the last word on each."""
    stop_at = max(effort.left - SUGGESTION_EFFORT, 0)
    waiting, seen = [_Candidate(0, 0, 0, text, ())], {text}
    found: dict[object, _Candidate] = {}
    finder = RuleFinder(glossary, own_name)
    as_written = survey(text, finder.restart(Effort(MAX_EFFORT)))
    while waiting and effort.left > stop_at and len(found) < MAX_SUGGESTIONS:
        candidate = heapq.heappop(waiting)
        if found and candidate.cost > min(best.cost for best in found.values()) + _RUNNER_UP:
            continue
        spent = Effort(_MOST_FOR_A_TRY)
        result = survey(candidate.text, finder.restart(spent), hurry=True)
        steps = list(_next_steps(result, candidate, card_type))
        effort.left -= _MOST_FOR_A_TRY - spent.left + _EFFORT_OF_A_TRY
        is_clean = not (steps or _to_mend(result, candidate) or result.ran_out)
        if (
            is_clean
            and _leaves_only_what_was_left(result, as_written)
            and candidate.mends
            and result.rules
            and result.rules not in found
            and loads(candidate.text)
        ):
            found[result.rules] = candidate
        for mend, left in steps if len(candidate.mends) < _MOST_EDITS else ():
            if (mended := _tidied(candidate.text, mend.edit)) not in seen:
                seen.add(mended)
                cost = candidate.cost + mend.cost
                heapq.heappush(
                    waiting, _Candidate(cost + left, len(seen), cost, mended, (*candidate.mends, mend))
                )
    return tuple(best.text for best in sorted(found.values(), key=lambda best: best.cost))


def _leaves_only_what_was_left(mended: Survey, original: Survey) -> bool:
    """An edit mends nothing if it turns a rule into flavor, or leaves a stump of a sentence unplayed."""

    def texts(of: Survey, leftovers: list[Leftover]) -> set[str]:
        return {of.text[slice(*each.span(of.text))].casefold() for each in leftovers}

    prose = texts(original, original.having(Verdict.FLAVOR))
    pieces = {original.text[piece.start : piece.end].casefold() for piece in original.pieces}
    return texts(mended, mended.having(Verdict.FLAVOR)) <= prose and texts(mended, mended.faults) <= pieces


def _to_mend(result: Survey, candidate: _Candidate) -> list[Leftover]:
    """Chatter that only raised a doubt may stay, with its warning, if another fault is mended."""
    faults = [
        each
        for each in result.faults
        if each.verdict is not Verdict.DOUBT or not _says_little(joined(each.pieces))
    ]
    return faults if faults or candidate.mends else result.faults


def _says_little(words: list[Word]) -> bool:
    return is_chatter(words) or not (
        facts(words) - {"not"} or has_force(words[0]) or proviso_in(words) is not None
    )


def _next_steps(
    result: Survey, candidate: _Candidate, card_type: CardType | None
) -> Iterator[tuple[Mend, float]]:
    """The edits for the first thing that is wrong, each with a guess at what would be left to mend."""
    if faults := _to_mend(result, candidate):
        fault = faults[0]
        attempt = fault.finder.attempt(joined(fault.pieces))
        later = len(result.pieces) - result.pieces.index(sentence_of(result, fault)[-1]) - 1
        sentence = attempt.sentence
        is_stuck = attempt.fault is None and not sentence.unknown
        unparsed = _NO_TREE * (attempt.fault is None)
        unparsed += _PER_WORD_NOT_REACHED * (len(sentence.words) - sentence.reached) * is_stuck
        for mend in mends(result, fault, attempt):
            if mend.kind == "gap" and any(earlier.kind in _LONG_SHOTS for earlier in candidate.mends):
                continue
            unknown = [w for w in attempt.sentence.unknown if not mend.edit.start <= w.start < mend.edit.end]
            yield (
                mend,
                later * _PER_PIECE + len(unknown) * _PER_UNKNOWN_WORD + unparsed,
            )
    elif doubt := next((each for each in assumptions(result) if is_doubtful(each, card_type)), None):
        # An author who is warned of a reading wants the rivals. One who was refused wants the likeliest.
        was_refused = any(mend.kind != "doubt" for mend in candidate.mends)
        *rivals, taken = rewordings(doubt, result.text)
        for rank, edit in enumerate([taken, *rivals] if was_refused else [*rivals, taken]):
            yield Mend(edit, "doubt", rank / 10), 0


def _tidied(text: str, edit: Edit) -> str:
    """The edited text, without the spaces and punctuation that the edit leaves stranded."""
    before = text[: edit.start].rstrip(" (")
    opens_sentence = (not before or before[-1] in ".!?\n") and text[edit.start : edit.start + 1].isupper()
    text = edited(text, [edit])
    if opens_sentence:
        after = edit.start + len(edit.text)
        if (
            edit.start == edit.end
            and not text[after : after + 2].isupper()
            and is_language(text[after:].split()[0].lower())
        ):
            word = text[after:].split()[0]
            text = text[:after] + as_printed(word.lower()) + text[after + len(word) :]
        rest = text[edit.start :].lstrip(" ,.;:!?…" if not edit.text else " ")
        text = text[: edit.start] + rest[:1].upper() + rest[1:]
    for stranded, mended in _STRANDED:
        text = stranded.sub(mended, text)
    return text.strip(" ,")


_STRANDED = [
    (re.compile(pattern), mended)
    for pattern, mended in (
        (r"\([ ,.!?]*\)", ""),
        (r"(?<=\w)(?=\(\w\w)", " "),
        (r" {2,}", " "),
        (r" (?=[,.;:!?)])|(?<=\() ", ""),
        (r",(?=[,.;:!?)])|(?<=[.;:!?(]),|(?<=[^.][.])[.](?![.])", ""),
        (r"\b[Tt]he (?=(?:move|start) the )", ""),
        (r"\b(may|must) goes\b", r"\1 go"),
        (r"\ba(?= (?:Ally|Action|Aid|Enemy|opponent|extra)\b)", "an"),
        (r"\ban(?= (?:card|Gadget|Vehicle|Woman|Trap|Plot|Villain|Location|Special)\b)", "a"),
    )
]
