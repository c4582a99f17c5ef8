"""What is wrong with a piece that is not a rule: nothing, if it is flavor."""

from collections.abc import Callable

from cardrules.core.text import nearest, printable
from cardrules.notes.problems import rule_or_flavor, suggestions
from cardrules.notes.problems.problem import Problem
from cardrules.notes.reading.sentences import Attempt
from cardrules.notes.syntax.words import Word

_OPENERS = {"discard", "use", "gain", "put", "look", "cannot", "can", "does", "worth", "requires", "steal"}
_TABLE_ONLY = "If only people can follow this rule, add table_only: true to the card"


def _quoted(text: str) -> str:
    text = " ".join(text.split())
    return f'"{printable(text if len(text) <= 120 else text[:117] + "...")}"'


def looks_like_rule(text: str, attempt: Attempt, reads: Callable[[str], bool]) -> bool:
    """Whether a piece that is no rule was meant for one."""
    words = attempt.sentence.words
    if (
        rule_or_flavor.has_game_terms(words)
        or rule_or_flavor.is_mangled_shorthand(words)
        or rule_or_flavor.reads_like_a_rule(words)
        or rule_or_flavor.is_shaped_like_a_rule(words)
    ):
        return True
    if len(words) > 1 and words[0].text in _OPENERS and attempt.sentence.reached == len(words):
        return True  # a rule that was cut short
    if (
        len(words) > 2
        and attempt.advice
        and rule_or_flavor.names_the_game(words)
        and rule_or_flavor.is_verb(words[0].text)
    ):
        return True  # it was understood, and found unclear
    # Two slips in two words could turn almost anything into a rule.
    unknown = attempt.sentence.unknown
    return len(words) > len(unknown) * 2 and suggestions.respellings(text, unknown, reads) is not None


def diagnose(text: str, attempt: Attempt, reads: Callable[[str], bool], names: list[str]) -> Problem:
    """Why a rule cannot be read, with offsets into `text`."""
    sentence = attempt.sentence
    words, unknown = sentence.words, sentence.unknown
    typed = [word for word in words if word.typed]
    stuck = next((word for word in words[sentence.reached :] if word.typed), None)

    mend = suggestions.respellings(text, unknown, reads)
    if not unknown and not attempt.parses:
        # A slip may make another word of the language, as "form" for "from" or "WS" for "WA".
        near_the_fault = sorted(
            typed, key=lambda word: abs(word.start - (stuck.start if stuck else len(text)))
        )
        mend = next(
            filter(None, (suggestions.respellings(text, [word], reads) for word in near_the_fault[:3])), None
        )
    if mend and mend.word:
        hint = f"Did you mean {_quoted(mend.text)}?"
        message = f"{_quoted(mend.word.typed)} looks like a slip for {_quoted(mend.by)}"
        return Problem("error", "note-typo", message, hint, mend.word.start, mend.word.end)
    if (
        rule_or_flavor.is_mangled_shorthand(words)
        and (shorthand := _shorthand(text, words))
        and reads(shorthand)
    ):
        hint = f"Did you mean {_quoted(shorthand)}? If it is flavor, move it to flavor:"
        return Problem(
            "error",
            "note-typo",
            f"{_quoted(text)} looks like a slip for {_quoted(shorthand)}",
            hint,
            0,
            len(text),
        )
    if unknown and (name := _unknown_name(text, words, unknown[0], reads, names)):
        return name

    if not unknown:
        gaps = [len(text)] if stuck is None else [stuck.start]
        gaps += [word.start for word in reversed(typed) if word.start < gaps[0]][:3]
        if whole := suggestions.completion(text, gaps, reads, attempt.advice if attempt.parses else None):
            hint = ". ".join(filter(None, (attempt.advice, f"For example: {_quoted(whole)}")))
            start, end = (stuck or typed[-1])[2:4]
            return Problem(
                "error", "note-incomplete", f"Something is missing from {_quoted(text)}", hint, start, end
            )
    example = f"A wording that works: {_quoted(next(suggestions.nearest_examples(words)))}"
    hint = ". ".join(filter(None, (attempt.advice, example, _TABLE_ONLY)))
    if unknown:
        message = f"The language cannot say this yet: it has no word {_quoted(unknown[0].typed)}"
        if unknown[0] is words[0] and any(word.text in ("wa", ",") for word in words):
            hint = f"If {_quoted(unknown[0].typed)} is flavor, move it to flavor:. {hint}"
        return Problem("error", "note-unsupported", message, hint, unknown[0].start, unknown[0].end)
    if stuck:
        message = f"The language cannot say this yet: it cannot go on with {_quoted(stuck.typed)}"
        return Problem("error", "note-unsupported", message, hint, stuck.start, stuck.end)
    return Problem(
        "error", "note-unsupported", f"The language cannot say {_quoted(text)} yet", hint, 0, len(text)
    )


def _shorthand(text: str, words: list[Word]) -> str | None:
    if len(text) <= 3:
        return "RQ" if "q" in text.lower() else "RV"
    return "Femme Fatale" if any(word.text.startswith(("fem", "fat")) for word in words) else None


def _unknown_name(
    text: str, words: list[Word], first: Word, reads: Callable[[str], bool], names: list[str]
) -> Problem | None:
    for start, end in name_spans(words, first):
        typed = text[start:end]
        if reads(f'{text[:start]}"{typed}"{text[end:]}'):
            known = nearest(typed, names) or next(
                (n for n in names if typed.casefold() in n.casefold().split()), None
            )
            hint = f"Did you mean {_quoted(known)}? " if known else ""
            hint += f"For a card of another deck, write: card named {_quoted(typed)}"
            return Problem("error", "unknown-card", f"No card is named {_quoted(typed)}", hint, start, end)
    return None


def name_spans(words: list[Word], unknown: Word) -> list[tuple[int, int]]:
    """The runs of capitalised words around an unknown one, which may be a card's name. Shortest first."""
    at = words.index(unknown)
    capital = [w.typed[:1].isupper() or w.typed in ("di", "de", "von", "van", "of", "&") for w in words]
    if not unknown.typed[:1].isupper() or (
        at and words[at - 1].text in ("a", "an", "all", "any", "target", "your", "his")
    ):
        return []
    starts = [i for i in range(at, max(at - 3, -1), -1) if all(capital[i : at + 1])]
    ends = [i for i in range(at, min(at + 5, len(words))) if all(capital[at : i + 1])]
    return sorted(
        ((words[a].start, words[b].end) for a in starts for b in ends), key=lambda span: span[1] - span[0]
    )
