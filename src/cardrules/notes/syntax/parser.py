"""Words to parse trees. A phrase may belong to several terminals, so a sentence may have several trees."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lark import Token, Tree, UnexpectedToken
from lark.parsers.lalr_interactive_parser import InteractiveParser

from cardrules.notes.syntax.glossary import Glossary
from cardrules.notes.syntax.grammar import grammar
from cardrules.notes.syntax.words import Word

_NUMBERS = ("NUMBER", "AMOUNT", "LIMIT", "HOW_OFTEN")
_COST_OF_A_TOKEN = 4  # in words tried: about what it takes to build it into a tree and look for its meaning
_LONGEST = 250  # words in a sentence, well inside Python's recursion limit


class Effort:
    """How much more searching one note may take."""

    def __init__(self, left: int) -> None:
        self.left = left


class _Reading(NamedTuple):
    """The words up to `end`, read as a token, or skipped if there is none."""

    end: int
    token: Token | None


class Sentence:
    """The search for a sentence's parse trees. `reached` is how many of its words any attempt got through."""

    def __init__(self, words: list[Word], glossary: Glossary) -> None:
        self.words = words
        self.reached = 0
        self._readings = [_readings(words, start, glossary) for start in range(len(words))]
        self._dead_ends: set[tuple[object, ...]] = set()

    @property
    def unknown(self) -> list[Word]:
        """The words that are neither in the language nor part of a name."""
        known = {
            index
            for start, readings in enumerate(self._readings)
            for r in readings
            for index in range(start, r.end)
        }
        return [
            w for index, w in enumerate(self.words) if index not in known and w.text not in grammar().words
        ]

    def trees(self, effort: Effort) -> Iterator[Tree[Token]]:
        """Every parse tree, the likeliest first."""
        if self.unknown or len(self.words) > _LONGEST:
            return
        for tokens in self._search(grammar().parser.parse_interactive(""), 0, effort):
            effort.left -= _COST_OF_A_TOKEN * len(tokens)
            # The search's own trees share their lists between attempts, so build this one afresh.
            parser = grammar().parser.parse_interactive("")
            for token in tokens:
                parser.feed_token(token)
            yield parser.feed_eof()  # type: ignore[no-untyped-call]

    def _search(self, parser: InteractiveParser, start: int, effort: Effort) -> Iterator[tuple[Token, ...]]:
        self.reached = max(self.reached, start)
        if start == len(self.words):
            if _fed(parser, Token("$END", "")):
                yield ()
            return
        here = (start, *parser.parser_state.state_stack)
        if here in self._dead_ends:
            return
        found = False
        expected = parser.choices()  # type: ignore[no-untyped-call]
        for end, token in self._readings[start]:
            if effort.left <= 0:
                return
            if token is None or token.type in expected:
                effort.left -= 1
                if after := parser if token is None else _fed(parser, token):
                    for rest in self._search(after, end, effort):
                        found = True
                        yield rest if token is None else (token, *rest)
        if not found:
            self._dead_ends.add(here)


def _fed(parser: InteractiveParser, token: Token) -> InteractiveParser | None:
    after: InteractiveParser = parser.copy(deepcopy_values=False)  # type: ignore[no-untyped-call]
    try:
        after.feed_token(token)
    except UnexpectedToken:
        return None
    return after


def _readings(words: list[Word], start: int, glossary: Glossary) -> list[_Reading]:
    """Every way to go on from a word: longest first, then with a comma supplied, then with words skipped."""
    word, phrases = words[start], grammar().phrases
    found: list[tuple[int, str, str]] = []
    if word.number is not None:
        # Spelt out, "one" may stand for a noun.
        numbers = _NUMBERS[1:] if word.text == "one" else _NUMBERS
        found += [(start + 1, "ONE", "1")] if word.text == "one" else []
        found += [(start + 1, terminal, str(word.number)) for terminal in numbers]
    elif re.fullmatch(r"\d-\d", word.text):
        found.append((start + 1, "RANGE", word.text))
    elif word.is_quoted:
        found.append((start + 1, "QUOTED", word.typed[1:-1]))
    phrase = ""
    for end in range(start, len(words)):
        phrase = f"{phrase} {words[end].text}".lstrip()
        if phrase not in phrases:
            break
        value = f"the {phrase}" if word.after_the else phrase
        found += [(end + 1, terminal, value) for terminal in phrases[phrase]]
    found += glossary.matches(words, start)
    found.sort(key=lambda match: -match[0])

    readings = [
        _Reading(end, Token(terminal, value)) for end, terminal, value in found if terminal != "FILLER"
    ]
    if word.text in (",", ":", "[", "]"):
        return [*readings, _Reading(start + 1, None)]
    readings.append(_Reading(start, Token("_LEAD_END", "")))
    return readings + [_Reading(end, None) for end, terminal, _ in found if terminal == "FILLER"]
