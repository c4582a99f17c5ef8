"""A deck's own notation: a word or a phrase that stands for more, and may take a number, N."""

import itertools
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardrules.core.text import name_key
from cardrules.notes.limits import MAX_NOTE_LENGTH
from cardrules.notes.syntax.words import NUMBER_WORDS, Lexeme, scan

NUMBER = "N"


class Entry(NamedTuple):
    term: str
    key: tuple[str, ...]
    meaning: tuple[Lexeme, ...]


class Use(NamedTuple):
    """An entry, as it is used in the first `length` of some lexemes."""

    entry: Entry
    length: int
    number: str


def key_of(term: str) -> tuple[str, ...]:
    return tuple(NUMBER if lexeme.typed == NUMBER else name_key(lexeme.typed) for lexeme in scan(term))


class Notation:
    """A term is never spelt out inside its own meaning. problems/notation.py reports such circles."""

    def __init__(self, terms: Mapping[str, str] | None = None) -> None:
        entries = (Entry(term, key_of(term), tuple(scan(text))) for term, text in (terms or {}).items())
        self.entries = sorted((entry for entry in entries if entry.key), key=lambda entry: -len(entry.key))

    def spelt_out(self, text: str) -> Iterator[Lexeme]:
        """The text's lexemes. What a term stands for takes the term's place, so problems point at that."""
        return itertools.islice(self._expand(list(scan(text))), MAX_NOTE_LENGTH)

    def is_too_long(self, text: str) -> bool:
        """Terms that each use another twice would grow without end."""
        return (
            bool(self.entries)
            and sum(len(each.typed) + 1 for each in self.spelt_out(text)) > MAX_NOTE_LENGTH + 1
        )

    def uses(self, lexemes: list[Lexeme]) -> Iterator[Use]:
        """The entries that some lexemes use directly."""
        return filter(None, (self._use_at(lexemes, at) for at in range(len(lexemes))))

    def _expand(self, lexemes: list[Lexeme], within: tuple[str, ...] = ()) -> Iterator[Lexeme]:
        at = 0
        while at < len(lexemes):
            use = self._use_at(lexemes, at)
            if use is None or use.entry.term in within:
                yield lexemes[at]
                at += 1
                continue
            start, end = lexemes[at].start, lexemes[at + use.length - 1].end
            yield from self._expand(
                [
                    Lexeme(kind, use.number if typed == NUMBER and use.number else typed, start, end)
                    for kind, typed, _, _ in use.entry.meaning
                ],
                (*within, use.entry.term),
            )
            at += use.length

    def _use_at(self, lexemes: list[Lexeme], at: int) -> Use | None:
        first = name_key(lexemes[at].typed)
        for entry in (entry for entry in self.entries if _fits(first, entry.key[0])):
            said = [name_key(lexeme.typed) for lexeme in lexemes[at : at + len(entry.key)]]
            if len(said) == len(entry.key) and all(map(_fits, said, entry.key)):
                return Use(entry, len(said), said[entry.key.index(NUMBER)] if NUMBER in entry.key else "")
        return None


def _fits(said: str, key: str) -> bool:
    if key == NUMBER:
        return said.isdecimal() or said in NUMBER_WORDS or said == NUMBER.lower()
    return said in (key, f"{key}s")
