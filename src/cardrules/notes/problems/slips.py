"""Slips of the finger: the words of the language that a word may have been meant for."""

import itertools
import re
from functools import cache, lru_cache

from cardrules.core.text import slips
from cardrules.notes.syntax.game_words import word_list
from cardrules.notes.syntax.glossary import is_language
from cardrules.notes.syntax.grammar import grammar
from cardrules.notes.syntax.lexicon import lexicon
from cardrules.notes.syntax.words import Word
from cardrules.notes.vocabulary import SHORTHAND

_GLUED = re.compile(r"(WA|OTL|IYRA|[DSM]P|RA|AP)[a-z]{2}|[a-z](OTL|IYRA|[DSM]P|RA|AP)\b")
_SAME_FINGER_AS_R = "EDFT"


@cache
def _by_length(vocabulary: frozenset[str]) -> dict[int, list[tuple[str, frozenset[str]]]]:
    """Each word with its letters."""
    index: dict[int, list[tuple[str, frozenset[str]]]] = {}
    for word in filter(str.isalpha, vocabulary | SHORTHAND | {"femme", "fatale", "the"}):
        index.setdefault(len(word), []).append((word, frozenset(word)))
    return index


@lru_cache(maxsize=4096)
def _within(most: int, typed: str, vocabulary: frozenset[str]) -> dict[str, int]:
    """The other words within so many slips, and how many. A slip adds or takes at most one letter."""
    letters, index = frozenset(typed), _by_length(vocabulary)
    return {
        other: count
        for length in range(len(typed) - most, len(typed) + most + 1)
        for other, theirs in index.get(length, ())
        if len(letters - theirs) <= most and len(theirs - letters) <= most
        if 0 < (count := slips(typed, other, most)) <= most
    }


def near_words(word: Word, vocabulary: frozenset[str]) -> list[str]:
    """The words within a slip or two of this one, the likeliest first."""
    typed = word.text
    most = 1 if len(typed) <= 3 or typed in vocabulary else 2
    near = _within(most, typed, vocabulary)

    def unlikeliness(other: str) -> tuple[object, ...]:
        # Swapped letters come first, and capitals suggest shorthand.
        is_shorthand = other in SHORTHAND
        return (
            near[other],
            sorted(other) != sorted(typed),
            is_shorthand != word.typed.isupper(),
            other[0] != typed[0],
            other not in word_list("nouns"),
            other,
        )

    return sorted(near, key=unlikeliness)


def respellings(word: Word) -> list[str]:
    """The near words that are safe to offer. "Minimum" is two slips from "maximum", and is no slip."""
    typed = word.text
    if is_a_word(typed) and not word.typed.isupper():
        return []
    return [
        other
        for other in near_words(word, grammar().words)
        if sorted(other) == sorted(typed)
        or (word.typed.isupper() and other in SHORTHAND)
        or (other[0] == typed[0] and len(typed) > 3 and slips(typed, other) == 1)
        or (len(typed) > 5 and (other[:4] == typed[:4] or set(other) == set(typed)))
        or (len(typed) > 5 and slips(typed, other) == 1)
    ]


def is_a_word(text: str) -> bool:
    """Whether the language or one of its lexicons has it."""
    lists = ("rule words", "things", "leaning", "labels", "beyond")
    return (
        is_language(text) or text in lexicon("loose").words or any(text in word_list(name) for name in lists)
    )


def is_mangled_shorthand(words: list[Word]) -> bool:
    """Such as "QR" alone, "Fem Fatale" or "LD = 3". "HQ" and "TV" are words in their own right."""
    typed = [word.typed for word in words]
    if (
        len(words) == 1
        and len(letters := typed[0].upper()) in (2, 3)
        and (typed[0].isupper() or len(letters) == 2)
    ):
        if len(letters) == 3:
            return letters in ("RRQ", "RQQ", "RRV", "RVV", "REQ")
        return letters not in ("TV", "HQ", "IQ") and (
            letters in ("QR", "VR")
            or letters[0] == "R"
            or letters[1] == "Q"
            or (letters[0] in _SAME_FINGER_AS_R and letters[1] in "QV")
        )
    if any(map(_GLUED.search, typed)):
        return True
    texts = [word.text for word in words]
    pairs = [a + b for a, b in itertools.pairwise(texts)] + texts
    if any(slips(pair, "femmefatale", 2) <= 2 for pair in pairs) or texts in (["femme"], ["fatale"]):
        return True
    if "=" in texts or (
        any(a in "+-" and b.isdecimal() for a, b in itertools.pairwise(texts)) and len(words) < 5
    ):
        return True
    return any(
        len(w.typed) >= 4 and w.typed.isupper() and min(slips(w.text, s, 1) for s in ("iyra", "waomd")) <= 1
        for w in words
    )
