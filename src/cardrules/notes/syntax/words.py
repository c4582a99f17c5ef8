"""A note's text as words, each with its place."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from cardrules.core.text import straight_quotes
from cardrules.notes.vocabulary import NOTATION

ARROWS = ("->", "-->", "=>", "→", "⇒", "➔", "➜", "⟶")
_SPELT_OUT = (
    {short.lower(): long.lower().replace(" the ", " ") for short, long in NOTATION.items()}
    | dict.fromkeys(ARROWS, "to")
    | {
        "ff": NOTATION["Femme Fatale"].lower(),
        "&": "and",
        "1d6": "1 d6",
        "×": "x",
        "≥": "at least",
        "≤": "at most",
        "w/": "with",
        "w/o": "without",
        "shes": "she is",
        "hes": "he is",
        "whoever": "anyone who",
        "til": "until",
        "till": "until",
        "disc": "discard",
        "opp": "opponent",
        "opp's": "opponents",
        "opps": "opponents",
        "opps'": "opponents'",
        "yr": "your",
        "ur": "your",
        "upto": "up to",
        "em": "them",
        "'em": "them",
        "🎲": "roll a die ,",
        "ya": "you",
        "u": "you",
        "#": "number",
        "~": "this card",
        "whoever's": "anyone who is",
        "//": "or",
        "enemys": "enemies",
        "allys": "allies",
        "womans": "women",
        "dices": "dice",
        "payed": "paid",
    }
    | {f"{word}'s": f"{word} is" for word in ("it", "he", "she", "there", "that")}
    | {f"{word}'d": f"{word} would" for word in ("you", "it", "he", "she", "they")}
    | {f"{word}'ll": f"{word} will" for word in ("you", "it", "he", "she", "they")}
    | {
        f"{word}'{end}": f"{word} {verb}"
        for word in ("you", "they")
        for end, verb in (("re", "are"), ("ve", "have"))
    }
)
# Only after one of these is "A" the letter for Ally.
_BEFORE_A_TYPE = {"an", "any", "all", "target", "1", "2", "3", "each", "per"}
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
NUMBER_WORDS = {
    word: n for n, word in enumerate(f"{_NUMBERS} sixteen seventeen eighteen nineteen twenty".split())
}

_SCANNER = re.compile(
    r"""
      (?P<quoted> "[^"]+" | (?<![\w'])'(?!em\b)(?=\w)(?:[^']|'(?=\w)){1,200}'(?!\w) )
    | (?P<word> --?> | => | // | 'em\b | [→⇒➔➜⟶] | ×\d\b | w/o\b | w/ | femme[\s-]+fatale\b
        | (?:mrs?|ms|dr|st|vs|max|min|disc|opp|incl)\.(?=\s*\w)
        | 1d6\b | \d+(?:[.,-]\d+)+\w* | \d+–\d+\b | \d+(?:st|th|nd|rd)\b | \d+
        | (?:dl|ap)(?=\d) | [^\W\d_](?:[^\W_]|[\u0300-\u036f]|'(?=[^\W\d_]))*(?:(?<=s)'|\(s\))? )
    | (?P<minus> (?<![^\W\d_]{3})[-–−](?=\d) | − )
    | (?P<space> (?<=\w)[-‑](?=\w) | [^\S\n] | [\u200b\ufeff\u00ad\ufe0f{}] )
    | (?P<stop> [.;!?…•|·]+ )
    | (?P<pause> [:()\n] | [-–—]+ )
    | (?P<mark> . )
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


class Lexeme(NamedTuple):
    """A run of the text. `kind` is one of the scanner's groups."""

    kind: str
    typed: str
    start: int
    end: int


class Word(NamedTuple):
    """`text` is in lower case with no apostrophes. `typed` is what stands at `start:end`.

    The grammar has no "the". Where one came before the word, `the` is its place.
    """

    text: str
    typed: str = ""
    start: int = 0
    end: int = 0
    the: int | None = None

    @property
    def number(self) -> int | None:
        if self.text.isdecimal():
            return int(self.text[:12]) if len(self.text) <= 12 else 10**12
        return NUMBER_WORDS.get(self.text)

    @property
    def is_quoted(self) -> bool:
        return self.text == '""'

    @property
    def opening(self) -> int:
        """Where it starts, with its "the"."""
        return self.start if self.the is None else self.the


def scan(text: str) -> Iterator[Lexeme]:
    for match in _SCANNER.finditer(straight_quotes(text)):
        if match.lastgroup != "space":
            yield Lexeme(match.lastgroup or "", match[0], *match.span())


def spelt_out(lexeme: Lexeme, before: str, is_shouted: bool) -> list[str]:
    """The words that a lexeme stands for, after the word `before`."""
    if lexeme.kind == "quoted":
        return ['""']
    if lexeme.kind == "minus":
        return ["-"]
    if lexeme.typed == "A" and not is_shouted and before in _BEFORE_A_TYPE:
        return ["ally"]
    word = " ".join(unicodedata.normalize("NFC", lexeme.typed).casefold().removesuffix(".").split())
    if word.startswith("femme") and word.endswith("fatale") and not word.isalpha():
        word = "femme fatale"
    if word in _SPELT_OUT:
        return _SPELT_OUT[word].split()
    word = word.replace("–", "-").replace("×", "x").replace("(s)", "s")
    return [word if word.endswith("'") else word.replace("'", "")]
