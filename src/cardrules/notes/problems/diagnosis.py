"""Saying what is wrong with pieces that are no rule."""

from cardrules.core.text import listed
from cardrules.notes.frames import FRAMES
from cardrules.notes.limits import MAX_EFFORT
from cardrules.notes.problems import key_hints
from cardrules.notes.problems.mends import name_spans, shorthand_for
from cardrules.notes.problems.problem import Problem, quoted
from cardrules.notes.problems.slips import is_a_word, respellings
from cardrules.notes.problems.survey import Leftover, Verdict
from cardrules.notes.reading.gaps import Gap
from cardrules.notes.reading.sentences import Attempt, RuleFinder
from cardrules.notes.syntax.game_words import word_list
from cardrules.notes.syntax.parser import Effort
from cardrules.notes.syntax.pieces import joined
from cardrules.notes.syntax.tree import Phrase, span
from cardrules.notes.syntax.words import Word
from cardrules.notes.vocabulary import as_printed

_PHRASE_BOOK = "Reword it in short, plain sentences, as the phrase book does"


def diagnose(text: str, leftover: Leftover) -> Problem:
    """The error or the doubt that some pieces give."""
    start, end = leftover.span(text)
    said = quoted(text[start:end])
    if leftover.verdict is Verdict.CONTRADICTION:
        message = f"{said} is not played, and the rule before it says otherwise"
        return Problem(
            "warning", "maybe-a-rule", message, "Reword the rule to say it, or take this out", start, end
        )
    if leftover.verdict is Verdict.UNCHECKED:
        message = f"{said} is not played, and may not say what the keyword before it does"
        return Problem(
            "warning",
            "maybe-a-rule",
            message,
            "Compare them with cardrules explain, and keep one",
            start,
            end,
        )
    if leftover.telling:
        message = f"{said} is not played, but {quoted(leftover.telling.typed)} suggests that it is a rule"
        hint = key_hints.REWORD_OR_MOVE
        return Problem("warning", "maybe-a-rule", message, hint, start, end)
    words = joined(leftover.pieces)
    if words and words[0].is_quoted:
        hint = key_hints.UNQUOTE_OR_MOVE
        return Problem("error", "note-typo", "This looks like a rule, but it is in quotes", hint, start, end)
    if shorthand := shorthand_for(words):
        message = f"{said} looks like a slip for {quoted(shorthand)}"
        return Problem("error", "note-typo", message, key_hints.MOVE_IF_FLAVOR, start, end)
    finder = leftover.finder.fork(Effort(MAX_EFFORT // 4))
    attempt = finder.attempt(words)
    if attempt.sentence.unknown:
        return _unknown_words(text, words, attempt, finder)
    return _misworded(text, attempt, start, end)


def _unknown_words(text: str, words: list[Word], attempt: Attempt, finder: RuleFinder) -> Problem:
    unknown = attempt.sentence.unknown
    first = unknown[0]

    def reads(start: int, end: int, wording: str) -> bool:
        mended = f"{text[words[0].opening : start]}{wording}{text[end : max(word.end for word in words)]}"
        pieces = finder.glossary.pieces(mended)
        return bool(pieces) and finder.attempt(joined(pieces)).said is not None

    if better := next((near for near in respellings(first)[:8] if reads(first.start, first.end, near)), None):
        message = f"{quoted(first.typed)} looks like a slip for {quoted(as_printed(better))}"
        return Problem("error", "note-typo", message, "Respell it", first.start, first.end)
    for start, end in name_spans(attempt.sentence.words, first):
        if reads(start, end, f'"{text[start:end]}"'):
            known = finder.glossary.nearest_name(text[start:end])
            hint = f"Did you mean {quoted(known)}? " if known else ""
            hint += f"For a card of another deck, write: card named {quoted(text[start:end])}"
            return Problem(
                "error", "unknown-card", f"No card is named {quoted(text[start:end])}", hint, start, end
            )
    beyond = [word for word in words if word.text in word_list("beyond") and word in unknown]
    foreign = [word for word in unknown if not is_a_word(word.text) and not respellings(word)]
    if strange := beyond or (foreign if len(foreign) > 1 else []):
        message = f"The game has nothing for {listed((quoted(word.typed) for word in strange[:3]), 'or')}"
        return Problem(
            "error",
            "note-unsupported",
            message,
            key_hints.MAKE_IT_TABLE_ONLY,
            strange[0].start,
            strange[0].end,
        )
    message = f"The language has no word {quoted(first.typed)} here"
    return Problem("error", "note-wording", message, _example(attempt), first.start, first.end)


def _misworded(text: str, attempt: Attempt, start: int, end: int) -> Problem:
    said, fault, sentence = quoted(text[start:end]), attempt.fault, attempt.sentence
    if attempt.said:
        message = f"{said} looks like part of the rule beside it, but cannot be joined to it"
        return Problem("error", "note-wording", message, key_hints.MOVE_IF_FLAVOR, start, end)
    if fault and fault.error.advice:
        if isinstance(fault.error.advice, Gap):
            return Problem(
                "error",
                "note-incomplete",
                f"Something is missing from {said}",
                fault.error.advice,
                start,
                end,
            )
        return Problem(
            "error", "note-wording", f"{said} is not clear as it stands", fault.error.advice, start, end
        )
    if fault and fault.error.stray is not None and (stray := span(fault.error.stray)):
        verb = _verb(attempt)
        with_verb = f" with {quoted(text[verb.start_pos : verb.end_pos])}" if verb else ""
        message = f"{quoted(text[slice(*stray)])} has no meaning{with_verb} here"
        return Problem("error", "note-wording", message, _example(attempt), *stray)
    if fault:
        return Problem(
            "error", "note-wording", f"{said} cannot be read as it stands", _example(attempt), start, end
        )
    if stuck := next((word for word in sentence.words[sentence.reached :] if word.end), None):
        message = f"The sentence cannot go on with {quoted(stuck.typed)}"
        return Problem("error", "note-wording", message, _example(attempt), stuck.start, stuck.end)
    last = max(sentence.words, key=lambda word: word.end, default=Word("", "", start, end))
    return Problem(
        "error",
        "note-incomplete",
        f"{said} stops before its end",
        "Finish the sentence",
        last.start,
        last.end,
    )


def _verb(attempt: Attempt) -> Phrase | None:
    """The verb of the clause at fault."""
    if attempt.fault is None:
        return None
    first, last = attempt.fault.words
    verbs = [p for p in attempt.fault.parse.phrases if p.sense in FRAMES and first <= p.first < last]
    return verbs[-1] if verbs else None


def _example(attempt: Attempt) -> str:
    """How the author's own verb is used. Another verb's example would lead nowhere."""
    verb = _verb(attempt)
    if verb is None:
        return _PHRASE_BOOK
    return f"Reword it. {quoted(str(verb)).capitalize()} is used as in {quoted(FRAMES[verb.sense].example)}"
