"""A note's text as pieces, and each piece as words."""

import re
import unicodedata
from typing import NamedTuple

import attrs

from cardrules.core.text import straight_quotes

# The card lists' notation. WA, RA and the other initials are plain synonyms, in the grammar.
NOTATION = {
    "otl": "on line",
    "iyra": "into your ra",
    "waomd": "wa opponent must discard",
    "rq": "requires car or boat in your ra to play this card",
    "rv": "requires vehicle in your ra to play this card",
    "femme fatale": "wa place this in danger or seduction pile",
}
_SPELT_OUT = (
    NOTATION
    | {
        "&": "and",
        "w/": "with",
        "w/o": "without",
        "->": "to",
        "→": "to",
        "shes": "she is",
        "hes": "he is",
        "whoever": "anyone who",
        "til": "until",
        "till": "until",
        "disc": "discard",
        "ff": NOTATION["femme fatale"],
    }
    | {"opp": "opponent", "opp's": "opponents", "opps": "opponents", "opps'": "opponents'"}
    | {f"{word}'s": f"{word} is" for word in ("it", "he", "she", "there", "that")}
    | {f"{word}'d": f"{word} would" for word in ("you", "it", "he", "she", "they")}
    | {
        f"{word}'{end}": f"{word} {verb}"
        for word in ("you", "they")
        for end, verb in (("re", "are"), ("ve", "have"), ("ll", "will"))
    }
)
_BEFORE_A_TYPE = {
    "an",
    "any",
    "all",
    "target",
    "1",
    "2",
    "3",
    "each",
    "per",
}  # only there is "A" the letter for Ally
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
NUMBER_WORDS = {
    word: n for n, word in enumerate(f"{_NUMBERS} sixteen seventeen eighteen nineteen twenty".split())
}

_SCANNER = re.compile(
    r"""
      (?P<quoted> "[^"]+" | (?<![\w'])'(?=\w)(?:[^']|'(?=\w)){1,200}'(?!\w) )
    | (?P<word> -> | → | w/o\b | w/ | femme[\s-]+fatale\b | (?:mrs?|ms|dr|st|vs|max|disc|opp)\.(?=\s*\w)
        | \d+(?:[.,-]\d+)+\w* | \d+(?:st|th)\b | \d+
        | (?:dl|ap)(?=\d) | [^\W\d_](?:[^\W_]|[\u0300-\u036f]|'(?=[^\W\d_]))*(?:(?<=s)')? )
    | (?P<minus> (?<![^\W\d_]{3})[-–−](?=\d) | − )
    | (?P<space> (?<=\w)[-‑](?=\w) | [^\S\n] | [\u200b\ufeff\u00ad] )
    | (?P<stop> [.;!?…•]+ )
    | (?P<pause> [:()\n] | [-–—]+ )
    | (?P<mark> . )
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


class Word(NamedTuple):
    """`text` is in lower case with no apostrophes. `typed` is what stands at `start:end`."""

    text: str
    typed: str = ""
    start: int = 0
    end: int = 0
    after_the: bool = False

    @property
    def number(self) -> int | None:
        if self.text.isdecimal():
            return int(self.text[:12]) if len(self.text) <= 12 else 10**12
        return NUMBER_WORDS.get(self.text)

    @property
    def is_quoted(self) -> bool:
        return self.text == '""'


COMMA = Word(",")


@attrs.define
class Piece:
    """The text between two of: a full stop, a colon, a dash, a semicolon, a line break, quotes, brackets."""

    start: int
    end: int
    words: list[Word]
    link: Word | None  # what joins it to the piece before, if both are read as one sentence
    opens_sentence: bool


def split(text: str) -> list[Piece]:
    """The pieces of a note."""
    pieces: list[Piece] = []
    link: Word | None = None
    opens_sentence, fresh, after_the = True, True, False
    for match in _SCANNER.finditer(straight_quotes(text)):
        group, typed, (start, end) = match.lastgroup, match[0], match.span()
        if group == "space":
            continue
        if group == "stop":
            if pieces and not fresh and typed[0] in "!?…":
                pieces[-1].end = end
            link, opens_sentence, fresh = COMMA, True, True
        elif group == "pause":
            if typed == ":":
                link = Word(":")
            elif typed[0] in "-–—" and re.match(r"\s*\d", text[end:]):
                link = Word("-")  # it may be a minus sign, so it must not pass for a comma
            elif typed != "\n":
                link = link or COMMA
            fresh = True
        else:
            if fresh or group == "quoted" or typed == "[":
                pieces.append(Piece(start, end, [], link, opens_sentence))
                link, opens_sentence = None, False
            pieces[-1].end = end
            fresh = group == "quoted" or typed == "]"
            is_ally = (
                typed == "A"
                and not text.isupper()
                and bool(pieces[-1].words)
                and pieces[-1].words[-1].text in _BEFORE_A_TYPE
            )
            for word in ["ally"] if is_ally else _plain(typed, group):
                if word != "the" or after_the:  # a doubled word is a slip
                    pieces[-1].words.append(Word(word, typed, start, end, after_the))
                after_the = word == "the"
    return pieces


def _plain(typed: str, group: str | None) -> list[str]:
    if group == "quoted":
        return ['""']
    if group == "minus":
        return ["-"]
    word = " ".join(unicodedata.normalize("NFC", typed).casefold().removesuffix(".").split())
    word = (
        "femme fatale"
        if word.startswith("femme") and word.endswith("fatale") and not word.isalpha()
        else word
    )
    if word in _SPELT_OUT:
        return _SPELT_OUT[word].split()
    return [word if word.endswith("'") else word.replace("'", "")]


def joined(pieces: list[Piece]) -> list[Word]:
    """The words of several pieces, read as one sentence."""
    words = list(pieces[0].words)
    for piece in pieces[1:]:
        words += [piece.link, *piece.words] if piece.link else piece.words
    return words


def words_of(text: str) -> list[Word]:
    """The words of a text, whatever pieces it has."""
    return joined(pieces) if (pieces := split(text)) else []
