"""Rewording the idioms of grammar/idioms.txt into words that the grammar knows."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from cardrules.notes.syntax.glossary import Glossary
from cardrules.notes.syntax.grammar import grammar
from cardrules.notes.syntax.inflection import bases
from cardrules.notes.syntax.lexicon import SLOT, Line, Match, lexicon
from cardrules.notes.syntax.pieces import words_of
from cardrules.notes.syntax.words import Word

Wanted = Callable[[Match, list[Word]], bool]

_LAST_RESORTS = "last resorts"
GUESSES = ("guesses", _LAST_RESORTS)  # the sections whose lines draw a warning
_MOST_LEFT_OUT = 6
_ROUNDS = 16  # an idiom may be worded in another


def names_in(words: list[Word], glossary: Glossary, own_name: str | None) -> dict[int, tuple[int, str]]:
    """Where card names begin and end, and how a lexicon sees them. It must not reword a name."""
    found = {}
    for start in range(len(words)):
        for end, terminal, value, yields in sorted(glossary.matches(words, start, own_name)):
            is_own = value == own_name
            if terminal == "NAME" and (not yields or (words[start].typed.istitle() and (start or is_own))):
                found[start] = (end, "@this" if is_own else "@card")
    return found


class Reworded(NamedTuple):
    """One idiom, with the words before and after it is reworded."""

    match: Match
    before: list[Word]
    after: list[Word]


def rewording_steps(
    words: list[Word],
    glossary: Glossary,
    own_name: str | None,
    wanted: Wanted = lambda match, words: True,
) -> Iterator[Reworded]:
    """The idioms in some words, one after another. Earlier lines of the lexicon come first."""
    for _ in range(_ROUNDS):
        matches = lexicon("idioms").matches(words, names_in(words, glossary, own_name))
        steps = (Reworded(match, words, _reworded(words, match)) for match in matches if wanted(match, words))
        if (step := next((each for each in steps if _texts(each.after) != _texts(words)), None)) is None:
            return
        yield step
        words = step.after


def rewordings(words: list[Word], glossary: Glossary, own_name: str | None) -> Iterator[list[Reworded]]:
    """The idioms in some words. If any is a last resort, the others are first tried without it."""
    steps = list(rewording_steps(words, glossary, own_name))
    has_a_last_resort = any(step.match.line.section == _LAST_RESORTS for step in steps)
    if has_a_last_resort and (others := list(rewording_steps(words, glossary, own_name, _is_ordinary))):
        yield others
    if steps:
        yield steps


def _is_ordinary(match: Match, words: list[Word]) -> bool:
    return match.line.section != _LAST_RESORTS


def other_rewordings(words: list[Word], glossary: Glossary, own_name: str | None) -> Iterator[list[Reworded]]:
    """One idiom can spoil the words that another needs, or reword what was sound. So each is left out in
    turn, and then all but those that take away a word which the grammar lacks."""
    steps = list(rewording_steps(words, glossary, own_name))
    lines = dict.fromkeys(step.match.line for step in steps[:_MOST_LEFT_OUT])
    ways: list[Wanted] = [*(partial(_is_not, line) for line in lines), _takes_a_strange_word]
    for wanted in ways:
        if others := list(rewording_steps(words, glossary, own_name, wanted)):
            yield others


def _is_not(line: Line, match: Match, words: list[Word]) -> bool:
    return match.line is not line


def _takes_a_strange_word(match: Match, words: list[Word]) -> bool:
    gone = set(words) - set(_reworded(words, match))
    return any(word.text.isalpha() and word.text not in grammar().words for word in gone)


def in_plain_words(words: list[Word], glossary: Glossary, own_name: str | None) -> list[Word]:
    """The words with every idiom reworded."""
    return [words, *(step.after for step in rewording_steps(words, glossary, own_name))][-1]


def _texts(words: list[Word]) -> list[str]:
    return [word.text for word in words]


def _reworded(words: list[Word], match: Match) -> list[Word]:
    """New words take the place of the words that they replace. The words of a slot keep their own."""
    kept = {at for first, last in match.slots.values() for at in range(first, last)}
    placed = [at for at in range(match.first, match.last) if words[at].end]
    gone = (
        [words[at] for at in placed if at not in kept] or [words[at] for at in placed] or [words[match.first]]
    )
    start, end = min(word.start for word in gone), max(word.end for word in gone)
    plain: list[Word] = []
    for part in _template(match.line.answers[0]):
        if part == "doing":
            verb = words[match.slots[part][0]]
            plain.append(
                verb._replace(text=next(base for base, _ in bases(verb.text) if base in grammar().words))
            )
        elif isinstance(part, str):
            plain += words[slice(*match.slots.get(part, (0, 0)))]
        else:
            plain.append(Word(part.text, part.typed, start, end, None if part.the is None else start))
    return [*words[: match.first], *plain, *words[match.last :]]


@cache
def _template(answer: str) -> tuple[Word | str, ...]:
    """Its words, and the names of its slots."""
    parts: list[Word | str] = []
    for index, part in enumerate(SLOT.sub(r"\n\1\2\n", answer).split("\n")):
        # The stand-ins keep a comma or a colon at either end. A dash before a slot is a minus sign.
        parts += [part] if index % 2 else words_of(f"_ {part} _".replace(" - ", " − "))[1:-1]
    return tuple(parts)
