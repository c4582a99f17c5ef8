"""Small helpers for the words that people type and read."""

import re
import shlex
import sys
import unicodedata
from collections.abc import Iterable

_STRAIGHT_QUOTES = str.maketrans("‘’‛ʼ´`“”„", "''''''\"\"\"")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def straight_quotes(text: str) -> str:
    """Curly quotes made straight, with every character kept in its place."""
    return text.translate(_STRAIGHT_QUOTES)


def name_key(name: str) -> str:
    """What two spellings of one name share, whatever their letter case, quotes and spacing."""
    return " ".join(unicodedata.normalize("NFC", straight_quotes(name)).casefold().split())


def printable(text: str) -> str:
    """Text with its control characters spelt out, so that it cannot steer a terminal."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(number: int, noun: str) -> str:
    """`1 card`, `2 cards`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def slips(typed: str, word: str, most: int = 2) -> int:
    """How many letters were added, dropped, changed or swapped; `most` + 1 if more than `most`."""
    if typed == word:
        return 0
    if most == 0 or abs(len(typed) - len(word)) > most:
        return most + 1
    if most > 1 and len(set(typed) ^ set(word)) > 2 * most:
        return most + 1
    while typed[:1] == word[:1]:
        typed, word = typed[1:], word[1:]
    rests = [(typed[1:], word[1:]), (typed[1:], word), (typed, word[1:])]
    if typed[:2] == word[1::-1]:
        rests.append((typed[2:], word[2:]))
    return 1 + min([slips(*rest, most - 1) for rest in rests])


def nearest(typed: str, choices: Iterable[str]) -> str | None:
    """The choice that `typed` is most likely a slip for, if any is close."""
    key = name_key(typed)
    most = 1 if len(key) < 5 else 2 if len(key) < 12 else 3
    distance, choice = min(((slips(key, name_key(c), most), c) for c in choices), default=(most + 1, ""))
    return choice if distance <= most else None


def command_line(*words: object) -> str:
    """Words as they must be typed into this system's shell. Windows has no use for single quotes."""
    if sys.platform == "win32":
        return " ".join(w if re.fullmatch(r"[\w./\\:=+-]+", w) else f'"{w}"' for w in map(str, words))
    return shlex.join(map(str, words))


def with_breaks_shown(text: str) -> str:
    """A note on one line. A line break may end a sentence, so it must not pass for a space."""
    return text.strip().replace("\n", "\\n")
