"""What may come next in a note.

The grammar lets almost any word follow any other, so it cannot rank them. The phrase book and the frames'
examples do: a completion is what follows the same phrases there, and it is offered only once the note has
been read to its end with the rest of such an example.
"""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import attrs

from cardrules.notes.frames import FRAMES
from cardrules.notes.limits import MAX_NOTE_LENGTH
from cardrules.notes.note import Note
from cardrules.notes.phrase_book import phrase_book
from cardrules.notes.problems.refusals import past_a_limit, unstorable
from cardrules.notes.problems.survey import Verdict, survey
from cardrules.notes.reading.sentences import RuleFinder
from cardrules.notes.syntax.glossary import Glossary
from cardrules.notes.syntax.grammar import grammar
from cardrules.notes.syntax.idioms import in_plain_words
from cardrules.notes.syntax.parser import SKIPPED, Effort, Sentence, Stack, may_follow
from cardrules.notes.syntax.pieces import joined
from cardrules.notes.syntax.tree import Phrase
from cardrules.notes.syntax.words import Word
from cardrules.notes.vocabulary import CardType, as_printed

_MOST = 10
_EFFORT = 2_600  # words tried for one call, which keeps it near 50 ms
_EFFORT_OF_A_TRY = 40
_CONTEXT = 4  # phrases
_TAILS = 3  # tried for one completion
# Senses that stand in for each other, when contexts are compared.
_ALIKE = dict.fromkeys(
    (*(each.name for each in CardType), "AID", "DANGERS", "MISSIONS", "CARD", "NAME"), "kind"
)
_ALIKE |= dict.fromkeys(("READY", "DANGER", "MISSION", "SEDUCTION"), "area")
_ALIKE |= dict.fromkeys(("A", "ANY", "NUMBER", "ONE", "ALL", "AMOUNT"), "count")


@attrs.frozen
class Completion:
    """Words that may come next.

    Attributes:
        text: The words.
        start: Where they go. They replace the note from there on.
        example: A whole note that loads, and begins with the note so completed.
    """

    text: str
    start: int
    example: str


class _Step(NamedTuple):
    """A place in an example: the senses before it, the last verb, and the text from there on."""

    before: tuple[str, ...]
    verb: str
    sense: str
    words: str
    tail: str


_ONWARD = tuple(
    _Step((), "", "", words, tail)
    for words, tail in (
        ("and", " gain 1 AP"),
        ("then", " gain 1 AP"),
        ("if", " you have an Ally"),
        ("or", " gain 1 AP"),
    )
)


def complete(text: str, glossary: Glossary, own_name: str | None) -> tuple[Completion, ...]:
    start = len(re.sub(r"[\w'’]+\Z", "", text))
    if len(text) > MAX_NOTE_LENGTH:
        return ()
    finder, effort = RuleFinder(glossary, own_name), Effort(_EFFORT)
    found: dict[str, Completion] = {}
    is_whole = (
        start == len(text)
        and text.rstrip(" ")[-1:].isalnum()
        and _loads(text, len(text.rstrip()) - 1, finder, effort)
    )
    for words, at, tail in _candidates(text, start, glossary, own_name, is_whole):
        if effort.left <= 0 or len(found) == _MOST:
            break
        if words.casefold() not in found:
            example = f"{text[:at]}{words}{tail}"
            if _loads(example, at, finder, effort):
                found[words.casefold()] = Completion(words, at, example)
    return tuple(found.values())


def _loads(text: str, start: int, finder: RuleFinder, effort: Effort) -> bool:
    """Whether the text has no fault, and is a rule from `start` on."""
    spent = Effort(_EFFORT // 4)
    result = survey(text, finder.restart(spent), hurry=True)
    effort.left -= _EFFORT // 4 - spent.left + _EFFORT_OF_A_TRY
    is_unread = any(each.verdict is Verdict.ERROR or each.pieces[-1].end > start for each in result.leftovers)
    return not (is_unread or result.ran_out or any(past_a_limit(result)) or unstorable(Note(result.rules)))


def _candidates(
    text: str, start: int, glossary: Glossary, own_name: str | None, is_whole: bool
) -> Iterator[tuple[str, int, str]]:
    """Words, where they go, and a tail to try them with. Each comes first with its likeliest tail."""
    begun = text[start:].casefold()
    contexts = _contexts(text[:start], glossary, own_name)
    last_senses = {context.before[0] for context in contexts}  # no other step fits at all
    fits = {
        step: max(_fit(step, context) for context in contexts)
        for step in _steps()
        if step.before[0] in last_senses
    }
    ranked = [
        *sorted(fits, key=lambda step: -fits[step]),
        *(s for s in _steps() if s.before[0] not in last_senses),
    ]
    others = cache(lambda sense: _others(sense, begun, glossary))
    terminals = {step.sense: "VERB" if step.sense in FRAMES else step.sense for step in ranked}
    allowed = {
        sense for sense, terminal in terminals.items() if any(may_follow(c.stack, terminal) for c in contexts)
    }
    tails: dict[tuple[str, int], list[str]] = {}
    if is_whole:  # what goes on with this verb, then what goes on with any sentence
        ranked = [*(step for step in ranked[: len(fits)] if fits[step] > 4), *_ONWARD]
    for step in (step for step in ranked if step.sense in allowed or step in _ONWARD):
        for words in [step.words] * step.words.casefold().startswith(begun) + others(step.sense):
            known = tails.setdefault((words, start), [])
            known += [step.tail] * (step.tail not in known and len(known) < _TAILS)
    for words, at, tail in _phrase_endings(text, start, ranked):
        tails = {(words, at): [tail]} | tails if len(text) - at > len(begun) else tails
    tails = dict(_name_endings(text, start, glossary)) | tails
    options = list(tails.items())
    for batch in range(0, len(options), _MOST):
        for rank in range(_TAILS):
            for (words, at), known in options[batch : batch + _MOST]:
                if rank < len(known):
                    yield _spaced(text[:at], words), at, known[rank]


def _spaced(before: str, words: str) -> str:
    if not before.strip() or before.rstrip(" ")[-1] in ".!?\n":
        words = words[0].upper() + words[1:]
    return words if not before or before[-1] in " (\n+-" or not words[0].isalnum() else f" {words}"


def _others(sense: str, begun: str, glossary: Glossary) -> list[str]:
    """Once a word is begun, any words that could stand in the place of an example's own."""
    kind = _ALIKE.get(sense, sense)
    names = [*glossary.names.values(), *sorted(glossary.tags)] if kind == "kind" else []
    known = (*_synonyms().get(kind, ()), *names) if begun else ()
    return [words for words in known if words.casefold().startswith(begun)]


def _phrase_endings(text: str, start: int, steps: list[_Step]) -> Iterator[tuple[str, int, str]]:
    """The rest of a phrase of several words, such as "at the start of", that is under way."""
    openings = [match.start() for match in re.finditer(r"\b\w", text[:start])][-4:]
    begun = {at: text[at:].casefold() for at in openings}
    seen: set[str] = set()
    for step in (step for step in steps if " " in step.words and step.words.casefold() not in seen):
        for at, words in begun.items():
            if step.words.casefold().startswith(words) and len(seen) < _TAILS:
                seen.add(step.words.casefold())
                yield step.words, at, step.tail


def _name_endings(text: str, start: int, glossary: Glossary) -> Iterator[tuple[tuple[str, int], list[str]]]:
    """The rest of a card's name of several words that is under way."""
    for opening in [match.start() for match in re.finditer(r"\b[A-Z]", text[:start])][-3:]:
        for name in glossary.names.values():
            if name.startswith(text[opening:]) and name != text[opening:].rstrip():
                yield (name, opening), ["", " OTL IYRA", " OTL"]


class _Context(NamedTuple):
    stack: Stack
    before: tuple[str, ...]
    verb: str


def _context(stack: Stack, phrases: Iterable[Phrase], earlier_verb: str) -> _Context:
    senses = [
        "",
        *(phrase.sense for phrase in phrases if phrase.sense not in SKIPPED and phrase.sense != "_LEAD_END"),
    ]
    verb = next((sense for sense in reversed(senses) if sense in FRAMES), earlier_verb)
    return _Context(stack, tuple(_ALIKE.get(sense, sense) for sense in reversed(senses[-_CONTEXT:])), verb)


def _contexts(text: str, glossary: Glossary, own_name: str | None) -> list[_Context]:
    """The likeliest ways to parse the sentence so far."""
    pieces = glossary.pieces(f"{text} _")  # the stand-in shows whether a new sentence has begun
    first = max(at for at, piece in enumerate(pieces) if piece.opens_sentence or piece.opens_line)
    sentences = (
        Sentence(words[:-1], glossary, own_name)
        for at in range(first, len(pieces))
        for words in _typed_then_plain(joined(pieces[at:]), glossary, own_name)
    )
    # Flavor may lead the sentence.
    openings = next(filter(None, (list(itertools.islice(each.openings(), 8)) for each in sentences)), [])
    earlier = survey(text[: pieces[first].start], RuleFinder(glossary, own_name), hurry=True).finder.said
    verb = _context((), earlier[-1].parse.phrases, "").verb if earlier else ""
    return list(dict.fromkeys(_context(stack, phrases, verb) for stack, phrases in openings))


def _typed_then_plain(words: list[Word], glossary: Glossary, own_name: str | None) -> Iterator[list[Word]]:
    yield words
    yield in_plain_words(words, glossary, own_name)


def _fit(step: _Step, context: _Context) -> int:
    shared = sum(
        1
        for _ in itertools.takewhile(
            lambda pair: pair[0] == pair[1], zip(step.before, context.before, strict=False)
        )
    )
    return 2 * shared + 3 * (shared > 0 and step.verb == context.verb)


@cache
def _steps() -> tuple[_Step, ...]:
    """Every place in every example. Among those that fit equally well, the commonest words come first."""
    notes = [note for _, examples in phrase_book() for note in examples]
    notes += [
        f"WA {frame.example}" if frame.roles is not None else frame.example for frame in FRAMES.values()
    ]
    steps = []
    for note in notes:
        verb = ""
        for said in survey(note, RuleFinder(Glossary(), None), hurry=True).finder.said:
            done, last = 0, max(word.end for word in said.words)
            for at, phrase in enumerate(said.parse.phrases):
                start, end = phrase.start_pos or 0, phrase.end_pos or 0
                if start >= done and note[start:end].strip(",:(.") and phrase.sense not in SKIPPED:
                    _, before, verb = _context((), said.parse.phrases[:at], verb)
                    words = note[start:end]
                    words = (
                        words
                        if words[:2].isupper()
                        else as_printed(words.lower())
                        if " " not in words
                        else words[0].lower() + words[1:]
                    )
                    steps.append(
                        _Step(
                            before,
                            verb,
                            phrase.sense,
                            words,
                            note[end:last] + ")" * ("(" in note[:last] and ")" not in note[:last]),
                        )
                    )
                    done = end
            verb = _context((), said.parse.phrases, verb).verb
    uses = Counter((step.before[0], step.words) for step in steps)
    return tuple(sorted(steps, key=lambda step: (-uses[step.before[0], step.words], len(step.tail))))


@cache
def _synonyms() -> dict[str, list[str]]:
    """The single words of each sense."""
    found: dict[str, list[str]] = {}
    for phrase, senses in grammar().phrases.items():
        for sense in senses if phrase.isalpha() and len(phrase) > 1 else ():
            found.setdefault(_ALIKE.get(sense, sense), []).append(as_printed(phrase))
    return found
