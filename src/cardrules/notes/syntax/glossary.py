"""What a deck adds to the language: its card names, its tags and its notation."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from cardrules.core.text import name_key, nearest
from cardrules.notes.ast import mention
from cardrules.notes.limits import MAX_NOTE_LENGTH
from cardrules.notes.syntax.game_words import word_list
from cardrules.notes.syntax.grammar import grammar
from cardrules.notes.syntax.lexicon import lexicon
from cardrules.notes.syntax.notation import Notation
from cardrules.notes.syntax.pieces import Piece, split, words_of
from cardrules.notes.syntax.words import Word
from cardrules.notes.vocabulary import COUNTER_WORDS, TOKEN_WORDS, TYPE_WORDS

_DETERMINERS = {
    "a", "all", "an", "another", "any", "each", "end", "every", "first", "last", "next", "no", "one", "other",
    "random", "target", "that", "this", "top", "your",
}  # fmt: skip
_COUNTING = {"per", "each", "every", "a", "an", "most", "no", "last", "all"}
_LAYING = {"put", "place", "with", "stick", "drop", "lay", "add"}
_HOSTS = {"it", "this", "him", "her", "a", "an", "any", "each"}
_GOES_ON = re.compile(r"[:,]| +(?:is|has|would|enters|leaves)\b")
_TITLES = {"mr", "mrs", "ms", "miss", "dr", "sir", "lord", "lady", "st", "de", "di", "von", "van"}


class Named(NamedTuple):
    """The words up to `end` name a card or a tag. If `yields`, any reading without it comes first."""

    end: int
    terminal: str
    value: str
    yields: bool


class Glossary:
    """Build one for a deck, from its own cards and those it will be played with."""

    def __init__(
        self, names: Iterable[str] = (), tags: Iterable[str] = (), notation: Notation | None = None
    ) -> None:
        self.names = {mention(name): name for name in names}
        self.tags = frozenset(map(name_key, tags))
        self.notation = notation or Notation()
        self.nearest_name = cache(lambda typed: nearest(typed, self.names.values()))

    def pieces(self, text: str) -> list[Piece]:
        """The pieces of one of the deck's notes."""
        lexemes = self.notation.spelt_out(text)
        in_names = {at for name in self._punctuated if name in text for at in _stops_of(name, text)}
        pieces = split(text, (each for each in lexemes if each.kind != "stop" or each.start not in in_names))
        self._spell_out_tokens(pieces)
        return pieces

    def _spell_out_tokens(self, pieces: list[Piece]) -> None:
        """In "+1 Heat. Spend 2 Heat ...", Heat is a token. A word that is counted only once may be a slip."""
        counted = [
            (piece.words, at)
            for piece in pieces
            for at in range(1, len(piece.words))
            if _is_counted(piece.words, at) and piece.words[at].text not in self._phrases
        ]
        stems = Counter(
            words[at].text.removesuffix("s") for words, at in counted if words[at].typed.istitle()
        )
        nouns = {stem: "tokens" for stem, count in stems.items() if count > 1}
        nouns |= {
            words[at].text.removesuffix("s"): "counters"
            for words, at in counted
            if words[at].text.removesuffix("s") == "charge"
            or (_is_laid_on_a_card(words, at) and words[at].text not in grammar().words)
        }
        nouns |= {
            words[at].text.removesuffix("s"): "tokens"
            for words, at in counted
            if _is_from_the_supply(words, at) and words[at].text not in grammar().words
        }
        for piece in pieces:
            nouns |= {
                name.text: noun.text for name, noun in itertools.pairwise(piece.words) if _is_a_mark(noun)
            }
        for words, at in reversed(counted):
            if noun := nouns.get(stem := words[at].text.removesuffix("s")):
                words[at : at + 1] = [words[at]._replace(text=stem), words[at]._replace(text=noun, the=None)]

    @cached_property
    def _punctuated(self) -> list[str]:
        """The names that hold a full stop, such as "Ben Jr."."""
        return [name for name in self.names.values() if "." in name]

    @cached_property
    def _phrases(self) -> dict[str, tuple[str, str] | None]:
        """Each phrase's terminal and value. The start of a longer phrase is listed too, as None."""
        entries = [
            (f"{key}{ending}", "TAG", tag)
            for tag in sorted(self.tags)
            for key in [" ".join(_key(tag))]
            for ending in ("", "s", " card", " cards")
        ]
        keys = {name: " ".join(_key(name)) for name in self.names.values()}
        entries += [(key + ending, "NAME", name) for ending in (" card", "") for name, key in keys.items()]
        phrases: dict[str, tuple[str, str] | None] = {}
        for phrase, terminal, value in entries:
            phrases[phrase] = (terminal, value)
            while phrase := phrase.rpartition(" ")[0]:
                phrases.setdefault(phrase, None)
        return phrases

    @cached_property
    def _by_word(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for name in self.names.values():
            for word in set(_key(name)):
                index.setdefault(word, []).append(name)
        return index

    def matches(self, words: list[Word], start: int, own_name: str | None) -> Iterator[Named]:
        """The names and tags that begin at a word."""
        phrase = ""
        for end in range(start, len(words)):
            if phrase and words[end].text == ",":
                continue
            phrase = f"{phrase} {words[end].text}".lstrip()
            if phrase not in self._phrases:
                break
            if entry := self._phrases[phrase]:
                yield Named(end + 1, *entry, yields=_is_also_language(words[start : end + 1]))
        yield from self._short_names(words, start, own_name)

    def _short_names(self, words: list[Word], start: int, own_name: str | None) -> Iterator[Named]:
        """ "Orlov" or "Orlov's", if that fits only one card; and "the pen", on the card of that name."""
        first = words[start]
        if (
            not first.typed[:1].isupper()
            and first.the is None
            and (not start or words[start - 1].text != "this")
        ):
            return
        for end in range(min(len(words), start + 6), start, -1):
            run = words[start:end]
            said = tuple(word.text for word in run)
            if run[-1].typed.endswith("'s") and said[-1].endswith("s"):
                said = (*said[:-1], said[-1][:-1])
            own = [own_name] if own_name and _holds(own_name, said) else []
            others = self._by_word.get(said[0], ()) if first.typed[:1].isupper() else ()
            fitting = own or [name for name in others if _holds(name, said)]
            if len(fitting) == 1 and (said == _key(fitting[0]) or not all(map(_is_common, said))):
                yield Named(end, "NAME", fitting[0], yields=True)
                return


def _stops_of(name: str, text: str) -> Iterator[int]:
    """Where a name's full stops stand in a text, but for a last one that also ends the sentence."""
    for found in re.finditer(rf"(?<!\w){re.escape(name)}", text):
        goes_on = _GOES_ON.match(text, found.end()) is not None
        yield from (at for at in range(found.start(), found.end() - (not goes_on)) if text[at] == ".")


@lru_cache(maxsize=4096)
def _key(name: str) -> tuple[str, ...]:
    return tuple(word.text for word in words_of(name) if word.text != ",")


def may_name(text: str, name: str) -> bool:
    """Whether a text holds a name, or a word of it that is not common, and so may speak of that card."""
    text = text[:MAX_NOTE_LENGTH]
    said = set(_key(text))
    shared = [word for word in _key(name) if word in said or f"{word}s" in said]
    return (
        len(shared) == len(_key(name)) or not all(map(_is_common, shared)) or mention(name) in mention(text)
    )


def _holds(name: str, said: tuple[str, ...]) -> bool:
    key = _key(name)
    return any(key[at : at + len(said)] == said for at in range(len(key)))


def _is_counted(words: list[Word], at: int) -> bool:
    """Whether it is a word of the author's own after a number or "per", with no "token" to follow."""
    before, word = words[at - 1], words[at]
    is_one_of = [each.text for each in words[max(at - 2, 0) : at]] in (["of", "your"], ["out", "of"])
    if not word.text.isalpha() or not (is_one_of or before.number is not None or before.text in _COUNTING):
        return False
    is_ours = word.text in word_list("known") and word.text.removesuffix("s") not in word_list("spare")
    return not (is_ours or any(map(_is_a_mark, words[at : at + 2])))


def _is_laid_on_a_card(words: list[Word], at: int) -> bool:
    """As in "put 2 eggs on it", "lay a medal on Pushkin", or "comes with six bullets on it"."""
    if at < 2 or at + 2 >= len(words) or words[at - 2].text not in _LAYING or words[at + 1].text != "on":
        return False
    host = words[at + 2]
    return host.text in _HOSTS or (host.typed.istitle() and host.text not in grammar().words)


def _is_from_the_supply(words: list[Word], at: int) -> bool:
    after = [word.text for word in words[at + 1 : at + 4] if word.text not in ("general", "common")]
    return words[at - 1].number is not None and after[:2] in (["from", "supply"], ["from", "bank"])


def _is_a_mark(word: Word) -> bool:
    return word.text.removesuffix("s") in COUNTER_WORDS | TOKEN_WORDS


def _is_common(word: str) -> bool:
    return word in _TITLES or is_language(word)


def is_language(word: str) -> bool:
    """Whether the grammar or one of its idioms has this word."""
    return word.isdecimal() or word in grammar().words or word in lexicon("idioms").words


def _is_also_language(run: list[Word]) -> bool:
    """Where a name is also words of the language, the words win; but "Double Agent" in capitals is a name."""
    if not all(word.number is not None or is_language(word.text) for word in run):
        return False
    is_a_phrase = grammar().phrases.get(" ".join(word.text for word in run))
    picks_a_type = run[0].text in _DETERMINERS and run[-1].text in {*TYPE_WORDS, "card", "cards"}
    return bool(is_a_phrase) or picks_a_type or len(run) == 1 or not all(word.typed.istitle() for word in run)
