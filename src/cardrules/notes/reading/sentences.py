"""Finding the rules among a note's pieces."""

import copy
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import attrs

from cardrules.notes.ast import DECK, Rule, Travelled
from cardrules.notes.limits import MAX_EFFORT
from cardrules.notes.note import in_one_order
from cardrules.notes.reading import ranking
from cardrules.notes.reading.assumptions import Trail
from cardrules.notes.reading.parts import Unreadable
from cardrules.notes.reading.rules.draft import Draft
from cardrules.notes.reading.rules.sentence import extended
from cardrules.notes.syntax.game_words import names_the_game
from cardrules.notes.syntax.glossary import Glossary
from cardrules.notes.syntax.idioms import (
    Reworded,
    names_in,
    other_rewordings,
    rewordings,
)
from cardrules.notes.syntax.lexicon import lexicon
from cardrules.notes.syntax.parser import Effort, Parse, Rejected, Search, Sentence
from cardrules.notes.syntax.pieces import COMMA, Piece, joined, split
from cardrules.notes.syntax.tree import Phrase
from cardrules.notes.syntax.words import Word

_LINKS = {"then", "otherwise", "if", "else", "do", "repeat"}
_AFTERTHOUGHTS = {"tie", "ties", "tied", "or"}
_LIST_OPENERS = {"choose", "pick", "either"}
# A line that opens with one of these in lower case, or follows one, was wrapped to fit.
_WRAPPED = {"and", "or", "then", "but", "to", "into", "from", "of", "in", "on", "for", "with", "unless", ","}
_MOST_PIECES = 12  # in one sentence
_MOST_SPANNED = 4  # pieces of the next sentence that an idiom may take in


class Said(NamedTuple):
    """A sentence that has a meaning: the draft before and after it, and how it was parsed."""

    before: Draft
    draft: Draft
    words: list[Word]
    parse: Parse
    options: list[list[Phrase]]
    sentence: Sentence
    idioms: list[Reworded]


class Fault(NamedTuple):
    """Why a tree has no meaning, and the words of the clause at fault."""

    error: Unreadable
    parse: Parse
    words: tuple[int, int]


class Attempt(NamedTuple):
    """Words read as one more sentence of a draft. `fault` is None if they have no tree at all."""

    said: Said | None
    sentence: Sentence
    fault: Fault | None = None


class _Found(NamedTuple):
    draft: Draft
    parse: Parse


class _Reader:
    """Reads the trees of one sentence, and keeps the most telling of their faults."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.fault: Fault | None = None

    def __call__(self, parse: Parse) -> _Found | Rejected:
        trail = attrs.evolve(self.draft.trail, earlier=self.draft.rules, entries=[], furthest=None)
        try:
            return _Found(extended(attrs.evolve(self.draft, trail=trail), parse.tree), parse)
        except Unreadable as error:
            blamed = Rejected(*trail.furthest or ())
            fault = Fault(error, parse, blamed)
            self.fault = max(self.fault or fault, fault, key=lambda f: (bool(f.error.advice), f.words[0]))
            return blamed


def _opens_a_clause(words: list[Word]) -> bool:
    """After a full stop, "Tails: ...", "Next turn, ..." or "006" must not end the sentence before."""
    if all(word.number is not None for word in words):
        return True
    opening = {word.text for word in words[:4]}
    return bool(opening & {",", ":"}) and opening.isdisjoint(_AFTERTHOUGHTS)


def _may_end_before(before: Piece, piece: Piece) -> bool:
    """At a line break, or at a bracket that is long enough to be reminder text."""
    if piece.bracket not in (None, before.bracket) and len(piece.words) > 2:
        return True
    if not (piece.opens_line and piece.words and before.words) or (piece.link and piece.link.text == ":"):
        return False
    is_wrapped = piece.words[0].text in _WRAPPED and piece.words[0].typed.islower()
    return not (is_wrapped or before.words[-1].text in _WRAPPED)


def _options(pieces: list[Piece]) -> list[Piece]:
    """After a full stop, "Then ..." follows whichever option was chosen, unless an "or" is still to come."""
    openers = [piece.words[0].text if piece.words else "" for piece in pieces]
    for at, piece in enumerate(pieces):
        is_a_sentence = piece.link is not None and piece.link.typed == "."
        if is_a_sentence and openers[at] in ("then", "after", "afterwards") and "or" not in openers[at:]:
            return pieces[:at]
    return pieces


class RuleFinder:
    """Reads the longest runs of pieces that are rules. A piece left over is flavor, or an error.

    With `thorough`, it tries every tree, uses no idioms, and takes a line break for a space. If it
    `persists`, it tries the idioms in more ways than one.
    """

    def __init__(
        self,
        glossary: Glossary,
        own_name: str | None,
        effort: Effort | None = None,
        thorough: bool = False,
        is_stored: bool = False,
        persists: bool = False,
    ) -> None:
        self.glossary = glossary
        self.own_name = own_name
        self.effort = effort or Effort(MAX_EFFORT)
        self.thorough = thorough
        self.persists = persists
        self.said: list[Said] = []
        self._empty = Draft(Trail(own_name, is_stored=is_stored))
        self._attempts: dict[object, tuple[Draft, Attempt]] = {}

    @property
    def draft(self) -> Draft:
        return self.said[-1].draft if self.said else self._empty

    @property
    def awaits_cases(self) -> bool:
        """Whether the open effect has a coin, a die, a guess or a drawn card, whose outcomes may follow."""
        scope = self.draft.scope
        return scope is not None and (bool(scope.outcomes - {DECK, Travelled}) or scope.it_is_shown)

    def restart(self, effort: Effort) -> "RuleFinder":
        """A finder for another text. It remembers the sentences that the two texts begin with."""
        other = copy.copy(self)
        other.effort, other.said = effort, []
        return other

    def fork(self, effort: Effort) -> "RuleFinder":
        """A finder that has read the same, and goes on by itself."""
        other = self.restart(effort)
        other.said = list(self.said)
        return other

    def as_written(self, words: list[Word]) -> Attempt:
        return self._attempt(words, [], self.draft)

    def attempt(self, words: list[Word], draft: Draft | None = None) -> Attempt:
        """The words as they stand, or else with their idioms reworded."""
        draft = draft or self.draft
        key = (id(draft), tuple(words))
        if key in self._attempts:
            return self._attempts[key][1]
        attempt = self._attempt(words, [], draft)
        for idioms in () if attempt.said else self._rewordings(words):
            second = self._attempt(words, idioms, draft)
            attempt = attempt if attempt.fault and not (second.said or second.fault) else second
            if attempt.said:
                break
        if not attempt.said and self.persists:
            ways = other_rewordings(words, self.glossary, self.own_name)
            others = (self._attempt(words, idioms, draft) for idioms in ways)
            attempt = next((each for each in others if each.said), attempt)
        if self.effort.left > 0:
            self._attempts[key] = draft, attempt  # the draft is kept too, so that its id stays its own
        return attempt

    def _rewordings(self, words: list[Word]) -> Iterable[list[Reworded]]:
        return () if self.thorough else rewordings(words, self.glossary, self.own_name)

    def _attempt(self, typed: list[Word], idioms: list[Reworded], draft: Draft) -> Attempt:
        words = idioms[-1].after if idioms else typed
        sentence, reader = Sentence(words, self.glossary, self.own_name), _Reader(draft)
        for options in sentence.ways():
            if found := Search(sentence, options, reader, self.effort, self.thorough).first():
                return Attempt(
                    Said(draft, found.draft, typed, found.parse, options, sentence, idioms), sentence
                )
        return Attempt(None, sentence, reader.fault)

    def rivals(
        self, said: Said, wanted: Callable[[str | None], bool]
    ) -> Iterator[tuple[Phrase, str | None, Draft]]:
        """The other meanings of a sentence: where each parts from it, and the rule that ranks it lower."""
        search = Search(said.sentence, said.options, _Reader(said.before), Effort(MAX_EFFORT // 4))
        seen = {said.draft.rules}
        for phrase, rule, found in ranking.rivals(search, said.parse.phrases, wanted):
            if found.draft.rules not in seen:
                seen.add(found.draft.rules)
                yield phrase, rule, found.draft

    def _goes_on(self, words: list[Word]) -> bool:
        """Whether plain words such as "keep it" may be the rest of an effect."""
        scope = self.draft.scope
        return scope is not None and bool(
            scope.it or scope.outcomes - {Travelled} or (words and words[0].text in _LINKS)
        )

    def read(self, pieces: list[Piece], mid_sentence: bool) -> int:
        """Read a rule from the first pieces, and say how many it took. `mid_sentence`: after another."""
        full = next((i for i, piece in enumerate(pieces) if i and piece.opens_sentence), len(pieces))
        lines = (
            [] if self.thorough else [i for i in range(1, full) if _may_end_before(*pieces[i - 1 : i + 1])]
        )
        # A line break ends a sentence, unless the sentence is not whole without the next line.
        lengths = [
            *lines,
            *(length for length in range(min(full, _MOST_PIECES), 0, -1) if length not in lines),
        ]
        # The options of "choose one" may be parted by semicolons or bullets.
        if any(word.text in _LIST_OPENERS for piece in pieces[:full] for word in piece.words):
            options = _options(pieces[full : full + 5])
            lengths[len(lines) + 1 : len(lines) + 1] = range(full + len(options), full, -1)
        for length in itertools.chain(
            lengths[: len(lines) + 1], self._spanned(pieces, full), lengths[len(lines) + 1 :]
        ):
            if self.effort.left <= 0:
                break
            if self._read(
                pieces[:length],
                mid_sentence,
                is_whole=length >= full or (length in lines and pieces[length].opens_line),
            ):
                return length
        return 0

    def _spanned(self, pieces: list[Piece], full: int) -> Iterator[int]:
        """How many pieces to read if an idiom, such as "Got a Vehicle? Then", runs into the next sentence."""
        if full == len(pieces) or self.thorough:
            return
        stop = len(joined(pieces[:full]))
        for length in range(min(len(pieces), full + _MOST_SPANNED), full, -1):
            if any(piece.opens_sentence for piece in pieces[full + 1 : length]):
                continue
            words = joined(pieces[:length])
            matches = lexicon("idioms").matches(words, names_in(words, self.glossary, self.own_name))
            if any(m.line.section == "two sentences" and m.first <= stop < m.last for m in matches):
                yield length

    def _read(self, pieces: list[Piece], mid_sentence: bool, is_whole: bool) -> bool:
        words = joined(pieces)
        may_stand_alone = (
            names_the_game(words)
            or self._goes_on(words)
            or any(names_the_game(idioms[-1].after) for idioms in self._rewordings(words))
        )
        ways = [(self.said, self.draft, words)] if may_stand_alone else []
        if self.said:
            # A piece such as "(max 3)" has meaning only as part of the sentence before.
            *earlier, last = self.said
            link = pieces[0].link or (None if pieces[0].opens_line and not self.thorough else COMMA)
            rider = (earlier, last.before, [*last.words, *filter(None, [link]), *words])
            if mid_sentence and (self.thorough or not pieces[0].opens_line):
                ways.insert(0, rider)
            elif mid_sentence or (is_whole and not _opens_a_clause(words)):
                ways.append(rider)
        for earlier, draft, sentence in ways:
            if said := self.attempt(sentence, draft).said:
                self.said = [*earlier, said]
                return True
        return False


def stored_rules(wording: str) -> tuple[Rule, ...] | None:
    """The rules of a text that is nothing but rules. Each sentence has an effort of its own."""
    for thorough in (False, True):
        finder, pieces = RuleFinder(Glossary(), None, thorough=thorough, is_stored=True), split(wording)
        while pieces and (taken := finder.read(pieces, mid_sentence=not pieces[0].opens_sentence)):
            pieces, finder.effort = pieces[taken:], Effort(MAX_EFFORT)
        if not pieces:
            return in_one_order(finder.draft.rules)
    return None
