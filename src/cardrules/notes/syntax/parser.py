"""Words to parse trees. A phrase may have several senses, so a sentence may have several trees."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from lark import Token, Tree
from lark.parsers.lalr_analysis import Shift

from cardrules.notes.frames import FRAMES
from cardrules.notes.syntax.game_words import word_list
from cardrules.notes.syntax.glossary import Glossary
from cardrules.notes.syntax.grammar import grammar
from cardrules.notes.syntax.tree import Phrase
from cardrules.notes.syntax.words import Word
from cardrules.notes.vocabulary import COUNTER_WORDS, TOKEN_WORDS

T = TypeVar("T")
Stack = tuple[int, ...]

SKIPPED = ("FILLER", "HEDGE", "PUNCTUATION")  # the senses that the parser is not given
_NUMBERS = ("NUMBER", "AMOUNT", "LIMIT", "HOW_OFTEN")
_COST_OF_A_TOKEN = 4  # in words tried: about what it takes to build it into a tree and look for its meaning
_LONGEST = 250  # words in a sentence, well inside Python's recursion limit


class Effort:
    """How much more searching one note may take."""

    def __init__(self, left: int) -> None:
        self.left = left


class Parse(NamedTuple):
    """A tree, and every phrase of the sentence: the tree leaves out small words and skipped ones."""

    tree: Tree[Token]
    phrases: tuple[Phrase, ...]


class Rejected(NamedTuple):
    """A tree has no meaning because of the words `first:last`."""

    first: int = 0
    last: int = _LONGEST


class Sentence:
    """The senses that a sentence's words may have. `reached` is how many words any search got through."""

    def __init__(self, words: list[Word], glossary: Glossary, own_name: str | None = None) -> None:
        self.words = words
        self.reached = 0
        self._named = [list(glossary.matches(words, start, own_name)) for start in range(len(words))]

    @cached_property
    def unknown(self) -> list[Word]:
        """The words that are neither in the language nor part of a name."""
        named = {
            at for start, found in enumerate(self._named) for name in found for at in range(start, name.end)
        }
        named |= {
            at
            for start in range(len(self.words))
            for end, _ in _marks(self.words, start)
            for at in range(start, end)
        }
        known = grammar().words
        return [
            w for at, w in enumerate(self.words) if w.text not in known and at not in named and not _given(w)
        ]

    def ways(self) -> Iterator[list[list[Phrase]]]:
        """The options at each word: first without the names that yield to the language, then with them."""
        if not self.unknown and len(self.words) <= _LONGEST:
            yield [self._options(start, False) for start in range(len(self.words))]
            if any(name.yields for found in self._named for name in found):
                yield [self._options(start, True) for start in range(len(self.words))]

    def openings(self) -> Iterator[tuple[Stack, tuple[Phrase, ...]]]:
        """The ways in which the words could begin a longer sentence, likeliest first."""
        for options in self.ways():
            waiting, met = [(stack_after(()) or (), tuple[Phrase, ...]())], set()
            while waiting:
                stack, path = waiting.pop()
                at = path[-1].last if path else 0
                if (at, stack) in met:
                    continue
                met.add((at, stack))
                if at == len(options):
                    yield stack, path
                for phrase in reversed(options[at] if at < len(options) else []):
                    if after := stack if phrase.sense in SKIPPED else _shifted(stack, phrase.type):
                        waiting.append((after, (*path, phrase)))

    def _options(self, start: int, with_every_name: bool) -> list[Phrase]:
        """Every way to go on from a word, in the order that reading/ranking.py explains."""
        words, phrases = self.words, grammar().phrases
        word = words[start]
        found = [(start + 1, sense, value) for sense, value in _given(word)]
        if start + 1 < len(words) and words[start + 1].text in (
            "fewer",
            "less",
        ):  # "2 fewer cards" are not cards
            found = [match for match in found if match[1] != "NUMBER"]
        phrase = ""
        for end in range(start, len(words)):
            phrase = f"{phrase} {words[end].text}".lstrip()
            if phrase not in phrases:
                break
            value = phrase if word.the is None else f"the {phrase}"
            found += [(end + 1, sense, value) for sense in phrases[phrase]]
        found += [(end, "MARK", value) for end, value in _marks(words, start)]
        found += [name[:3] for name in self._named[start] if with_every_name or not name.yields]
        found.sort(key=lambda match: (match[1] in SKIPPED, -match[0]))
        if word.text not in (",", ":", "]"):
            found.insert(sum(match[1] not in SKIPPED for match in found), (start, "_LEAD_END", ""))
        if word.text in (",", ":", "[", "]"):
            found.append((start + 1, "PUNCTUATION", word.text))
        places = {last: _place(words[start:last]) for last in {match[0] for match in found}}
        return [_phrase(start, last, sense, value, places[last]) for last, sense, value in found]


def _place(words: list[Word]) -> tuple[int, int]:
    placed = [word for word in words if word.end]
    return (min(word.opening for word in placed), max(word.end for word in placed)) if placed else (0, 0)


def _phrase(first: int, last: int, sense: str, value: str, place: tuple[int, int]) -> Phrase:
    phrase = Phrase("VERB" if sense in FRAMES else sense, value)
    phrase.start_pos, phrase.end_pos = place
    phrase.sense, phrase.first, phrase.last = sense, first, last
    return phrase


def _given(word: Word) -> list[tuple[str, str]]:
    """The senses of a number or of quoted text, which the grammar only declares."""
    if word.text == "one":  # spelt out, it may stand for a noun
        return [(sense, "1") for sense in ("ONE", *_NUMBERS[1:])]
    if word.number is not None:
        return [(sense, str(word.number)) for sense in _NUMBERS]
    if word.is_quoted:
        return [("QUOTED", word.typed[1:-1])]
    return [("RANGE", word.text)] if re.fullmatch(r"\d\d?-\d\d?", word.text) else []


def _marks(words: list[Word], start: int) -> list[tuple[int, str]]:
    """ "Counters", or "charge counters": any word can name one, unless it could count them."""
    first, *second = (word.text for word in words[start : start + 2])
    found = [(start + 1, first)] if first.removesuffix("s") in COUNTER_WORDS | TOKEN_WORDS else []
    if second and second[0].removesuffix("s") in COUNTER_WORDS | TOKEN_WORDS:
        is_a_name = first.isalpha() and words[start].number is None and first not in word_list("not names")
        found += [(start + 2, f"{first} {second[0]}")] * is_a_name
    return found


class Search(Generic[T]):
    """Looks for the first tree that `read` finds a meaning in.

    Each clause has several trees, so trying them all takes time that grows as a power of the sentence's
    length. When `read` blames one clause, other trees for the words after it are not tried, and nor is that
    clause tried again after other trees for the words before it. With `thorough`, all are.
    """

    def __init__(
        self,
        sentence: Sentence,
        options: list[list[Phrase]],
        read: Callable[[Parse], T | Rejected],
        effort: Effort,
        thorough: bool = False,
    ) -> None:
        self.sentence, self.options, self.read, self.effort = sentence, options, read, effort
        self.thorough = thorough
        self._dead_ends: dict[tuple[int, Stack], Rejected] = {}

    def first(self, opening: Iterable[Phrase] = ()) -> T | None:
        """The first meaning among the trees that begin with these phrases."""
        path = tuple(opening)
        stack = stack_after(path)
        found = None if stack is None else self._from(stack, path)
        return None if isinstance(found, Rejected) else found

    def _from(self, stack: Stack, path: tuple[Phrase, ...]) -> T | Rejected:
        at = path[-1].last if path else 0
        self.sentence.reached = max(self.sentence.reached, at)
        if at == len(self.options):
            return self._whole(path) if _shifted(stack, "$END") else Rejected(_LONGEST)
        if known := self._dead_ends.get((at, stack)):
            return known
        earliest = _LONGEST
        for phrase in self.options[at]:
            if self.effort.left <= 0:
                return Rejected()
            after = stack if phrase.sense in SKIPPED else _shifted(stack, phrase.type)
            if after is None:
                continue
            self.effort.left -= 1
            found = self._from(after, (*path, phrase))
            if not isinstance(found, Rejected) or found.last <= at:
                return found
            earliest = min(earliest, found.first)
        if earliest >= at:
            self._dead_ends[at, stack] = Rejected(earliest)
        return Rejected(earliest)

    def _whole(self, path: tuple[Phrase, ...]) -> T | Rejected:
        self.effort.left -= _COST_OF_A_TOKEN * len(path)
        parser = grammar().parser.parse_interactive("")
        for phrase in path:
            if phrase.sense not in SKIPPED:
                parser.feed_token(phrase)
        found = self.read(Parse(parser.feed_eof(), path))  # type: ignore[no-untyped-call]
        return Rejected(-1) if self.thorough and isinstance(found, Rejected) else found


def stack_after(path: Iterable[Phrase]) -> Stack | None:
    """The parser's states after these phrases. None if no sentence begins with them."""
    stack: Stack | None = (_table().start_states["start"],)
    for phrase in path:
        if stack and phrase.sense not in SKIPPED:
            stack = _shifted(stack, phrase.type)
    return stack


def may_follow(stack: Stack, terminal: str) -> bool:
    """Whether a terminal can come next, perhaps after a comma that was left out."""
    return any(each and _shifted(each, terminal) for each in (stack, _shifted(stack, "_LEAD_END")))


@cache
def _table() -> Any:
    """Lark's LALR table. Following it alone is far cheaper than copying a parser at every word."""
    return grammar().parser.parse_interactive("").parser_state.parse_conf.parse_table


@lru_cache(maxsize=4096)
def _shifted(stack: Stack, terminal: str) -> Stack | None:
    """The states after one more token, or None if it cannot come next."""
    table = _table()
    while step := table.states[stack[-1]].get(terminal):
        action, target = step
        if action is Shift:
            return (*stack, target)
        stack = stack[: len(stack) - len(target.expansion)]
        stack = (*stack, table.states[stack[-1]][target.origin.name][1])
        if terminal == "$END" and stack[-1] == table.end_states["start"]:
            return stack
    return None
