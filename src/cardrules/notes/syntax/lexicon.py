"""The lexicons in grammar/: lines that match some words, and may say what to put in their place.

grammar/slots.txt describes their format.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from typing import NamedTuple

from cardrules.core.files import data_folder
from cardrules.notes.syntax.cache import cached
from cardrules.notes.syntax.patterns import chunks, spell_out
from cardrules.notes.syntax.words import ARROWS, Word

_LAYOUT = 1  # of the cache: raise it when `Lexicon` or `Line` changes
_GAP = "(?:(?<= )| )"  # between words. One that was left out leaves two gaps in a row.
_SLOTS = {
    "word": "[^ ,:.;?]+",
    "symbol": r"[^\w ,:.;?+=@-]",
    "words": "[^ ,:.;?]+(?: [^ ,:.;?]+){0,11}?",
    "text": "[^ .]+(?: [^ .]+){0,39}?",
}
_SYMBOLS = {
    "(": "(?:",
    "[": "(?:",
    ")": ")",
    "]": ")?",
    "|": "|",
    " ": _GAP,
    "}": ")",
    "^": "(?<=[.:] )",
    "$": r"(?=\. )",
}
_BRACKETS = {"[": "@open", "]": "@close"}
SLOT = re.compile(r"<([a-z_]*)(\d?)>")


class Line:
    """`answers` are what follows its arrow: wordings to put in its place, or the name of a claim."""

    def __init__(self, section: str, pattern: str, answers: tuple[str, ...]) -> None:
        self.section = section
        self.takes_the = pattern.startswith(("the ", "[the] "))
        self.pattern = " ".join(re.sub(r"\[the\]|\bthe\b", "", pattern).replace("'", "").split())
        self.answers = answers

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(f"(?<= )(?:{_regex(self.pattern, capture=True)}){_GAP}")

    def needs(self) -> list[frozenset[str]]:
        """Sets of words, the rarest first. A match must hold a word of each."""
        options = [
            frozenset(max(wording.split(), key=len, default="") for wording in spell_out(chunk))
            for chunk in chunks(self.pattern, " ")
            if not re.search(r"<\w|[$^]", chunk)
        ]
        return sorted((keys for keys in options if "" not in keys), key=lambda keys: -min(map(len, keys)))


class Match(NamedTuple):
    """A line, the words `first:last` that it matched, and the words of each of its slots."""

    line: Line
    first: int
    last: int
    slots: dict[str, tuple[int, int]]


class Lexicon:
    def __init__(self, text: str, frame: str = "{}") -> None:
        self.lines = [
            Line(section, frame.format(pattern), tuple(map(str.strip, answers.split(" || "))))
            for section, line in _lines(text)
            for patterns, _, answers in [f"{line} ".partition(" => ")]
            for pattern in chunks(patterns, "|")
        ]
        self._needs = [line.needs() for line in self.lines]
        self._by_word: dict[str, list[int]] = {}
        for number, needs in enumerate(self._needs):
            for word in needs[0] if needs else [""]:
                self._by_word.setdefault(word, []).append(number)
        plain = (SLOT.sub(" ", chunk) for line in self.lines for chunk in chunks(line.pattern, " "))
        # Every word that its lines spell out.
        self.words = frozenset(word for chunk in plain for each in spell_out(chunk) for word in each.split())

    def matches(self, words: list[Word], names: Mapping[int, tuple[int, str]]) -> Iterator[Match]:
        """Every match, in the order of the lines. `names` gives each card name's end and stand-in."""
        view, bounds = _view(words, names)
        said = {"", *view.split()}
        # Compiling a line's pattern costs far more than ruling it out.
        numbers = {number for word in said for number in self._by_word.get(word, ())}
        numbers = {number for number in numbers if not any(map(said.isdisjoint, self._needs[number]))}
        for line in map(self.lines.__getitem__, sorted(numbers)):
            for found in line.regex.finditer(view):
                first, last = bounds[found.start()], bounds[found.end()]
                slots = {
                    slot.lstrip("_"): (bounds[found.start(slot)], bounds[found.end(slot)])
                    for slot, value in found.groupdict().items()
                    if value and value.strip()
                }
                if first < last:
                    yield Match(line, first, last, slots)


def _view(words: list[Word], names: Mapping[int, tuple[int, str]]) -> tuple[str, dict[int, int]]:
    """The words as one string to match, and the index of the word that begins at each of its bounds."""
    view, bounds, at = " . ", {1: 0, 2: 0}, 0
    while at < len(words):
        word = words[at]
        bounds[len(view)] = at
        at, shown = names.get(at) or (
            at + 1,
            "->"
            if word.typed in ARROWS
            else "?"
            if word.typed == "?"
            else _BRACKETS.get(word.text, word.text),
        )
        # A slot may stop short of its word's ending, as in "<win>[s]".
        bounds.update(dict.fromkeys(range(len(view) + 1, len(view) + len(shown) + 1), at))
        view += f"{shown} "
    bounds.update(dict.fromkeys(range(len(view), len(view) + 3), at))
    return f"{view}. ", bounds


def _regex(pattern: str, capture: bool) -> str:
    def part(symbol: re.Match[str]) -> str:
        if symbol[0] == "{":
            return f"(?P<_{symbol.string.count('{', 0, symbol.end())}>"
        if not (slot := SLOT.fullmatch(symbol[0])):
            return _SYMBOLS.get(symbol[0]) or re.escape(symbol[0])
        inner = _SLOTS.get(slot[1]) or _regex(_definitions()[slot[1]], capture=False)
        is_repeated = pattern.count(symbol[0]) > 1
        return f"(?P<{slot[1]}{slot[2]}>{inner})" if capture and not is_repeated else f"(?:{inner})"

    return re.sub(f"{SLOT.pattern}|.", part, re.sub(r" *\| *", "|", pattern))


def _lines(text: str) -> Iterator[tuple[str, str]]:
    """Each entry with its section. An indented line goes on with the one before."""
    section = ""
    for line in re.sub(r"\n +", " ", text).splitlines():
        if line.startswith("== "):
            section = line[3:]
        elif line and not line.startswith("#"):
            yield section, line


def _read(name: str) -> str:
    return (data_folder("grammar") / f"{name}.txt").read_text(encoding="utf-8")


@cache
def _definitions() -> dict[str, str]:
    entries = (line.partition(" = ") for _, line in _lines(_read("slots")))
    return {slot.strip("<>"): pattern for slot, _, pattern in entries}


@cache
def lexicon(name: str) -> Lexicon:
    # A reminder is a whole sentence.
    text, frame = _read(name), "^ [<opener>] {} [<closer>] $" if name == "reminders" else "{}"
    found: Lexicon = cached(name, f"{text}{frame}{_LAYOUT}", lambda: Lexicon(text, frame))
    return found
