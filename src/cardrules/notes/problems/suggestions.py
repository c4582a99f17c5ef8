"""Wordings to offer in place of one that cannot be read. Each has been read before it is offered."""

import itertools
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from cardrules.notes.phrase_book import phrase_book
from cardrules.notes.problems.rule_or_flavor import near_words
from cardrules.notes.syntax.grammar import grammar
from cardrules.notes.syntax.words import NOTATION, Word, words_of

Reads = Callable[[str], bool]

_CAPITALS = {"wa", "ap", "dl", "dp", "sp", "mp", "ra", *NOTATION} - {"femme fatale"}
_NEAREST = 8
_MISSING = (
    "2",
    "card",
    "put",
    "your DP",
    "RA",
    "to",
    "into",
    "in",
    "from",
    "your",
    "vs",
    "Enemy",
    "AP",
    "turn",
    "be",
    "Pawn",
)
_ENDINGS = ("into your DP", "gain 1 AP", "= 3", "OTL", "a Trap", "activate")


class Mend(NamedTuple):
    text: str
    word: Word | None = None  # the one that was replaced
    by: str = ""


def _spelt(word: str, like: Word) -> str:
    return word.upper() if word in _CAPITALS else word.title() if like.typed.istitle() else word


def _candidates(word: Word) -> list[str]:
    """A word of the language is not mended into one that means nothing, as "to" into "too"."""
    is_known = word.text in grammar().words
    return [
        near for near in near_words(word) if not (is_known and "FILLER" in grammar().phrases.get(near, ()))
    ]


def respellings(text: str, suspects: list[Word], reads: Reads) -> Mend | None:
    """The text with one or two words respelt, if that makes it a rule."""
    if not 0 < len(suspects) <= 2:
        return None
    options = [_candidates(word)[: _NEAREST if len(suspects) == 1 else 3] for word in suspects]
    for choice in itertools.product(*options):
        mended = text
        for word, better in sorted(zip(suspects, choice, strict=True), key=lambda pair: -pair[0].start):
            mended = mended[: word.start] + _spelt(better, word) + mended[word.end :]
        if reads(mended):
            return Mend(mended, suspects[0], _spelt(choice[0], suspects[0]))
    return None


def completion(text: str, gaps: list[int], reads: Reads, advice: str | None) -> str | None:
    """The text with something put into one of the gaps, if that makes it a rule.

    A sentence that is whole as it stands comes with `advice`, perhaps empty, and gets only what that quotes.
    """
    middles: tuple[str, ...] = _MISSING
    endings: tuple[str, ...] = _ENDINGS
    if advice is not None:
        quoted = re.findall(r'"([^"]+)"', advice)
        middles = tuple(word for word in _MISSING if word in quoted or (word == "2" and "how many" in advice))
        endings = tuple(words for words in quoted if words.startswith(("from ", "on ", "into ")))
    for gap in gaps:
        additions = (*middles, *(endings if gap == len(text) else ()))
        for addition in additions:
            mended = " ".join(f"{text[:gap]} {addition} {text[gap:]}".split())
            if reads(mended):
                return mended
    return None


@cache
def _examples() -> dict[str, frozenset[str]]:
    return {
        note: frozenset(word.text for word in words_of(note)) for _, notes in phrase_book() for note in notes
    }


def nearest_examples(words: list[Word]) -> Iterator[str]:
    """The phrase book's notes, from the one that shares the most telling words with these."""
    examples, typed = _examples(), {word.text for word in words}
    rarity = {
        text: sum(text in other for other in examples.values()) ** -0.5
        for text in typed
        if any(text in other for other in examples.values())
    }
    return iter(
        sorted(examples, key=lambda note: -sum(rarity.get(text, -0.05) for text in sorted(examples[note])))
    )
