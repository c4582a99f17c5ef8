"""Finding the rules among a note's pieces."""

from typing import NamedTuple

from cardrules.notes.limits import MAX_EFFORT
from cardrules.notes.problems.rule_or_flavor import names_the_game
from cardrules.notes.reading.parts import Unreadable
from cardrules.notes.reading.rules.draft import Draft
from cardrules.notes.reading.rules.sentence import extended
from cardrules.notes.syntax.glossary import Glossary
from cardrules.notes.syntax.parser import Effort, Sentence
from cardrules.notes.syntax.words import COMMA, Piece, Word, joined

_LINKS = {"then", "otherwise", "if", "else"}
_AFTERTHOUGHTS = {"tie", "ties", "tied", "or"}
_LIST_OPENERS = {"choose", "pick", "either"}


class Attempt(NamedTuple):
    """Words read as one more sentence of a draft."""

    draft: Draft | None
    sentence: Sentence
    advice: str = ""
    parses: bool = False


def _opens_a_clause(words: list[Word]) -> bool:
    """After a full stop, "Tails: ...", "Next turn, ..." or "006" must not end the sentence before."""
    if all(word.number is not None for word in words):
        return True
    opening = {word.text for word in words[:4]}
    return bool(opening & {",", ":"}) and opening.isdisjoint(_AFTERTHOUGHTS)


class RuleFinder:
    """Reads the longest runs of pieces that are rules. A piece left over is flavor, or an error."""

    def __init__(self, glossary: Glossary, own_name: str | None, effort: int = MAX_EFFORT) -> None:
        self.glossary = glossary
        self.effort = Effort(effort)
        self.draft = Draft(own_name)
        self._last: tuple[Draft, list[Word]] | None = None  # the last sentence, and the draft before it

    def attempt(self, words: list[Word], draft: Draft | None = None) -> Attempt:
        sentence, advice, parses = Sentence(words, self.glossary), "", False
        for tree in sentence.trees(self.effort):
            parses = True
            try:
                return Attempt(extended(draft or self.draft, tree), sentence)
            except Unreadable as error:
                advice = advice or str(error)
        return Attempt(None, sentence, advice, parses)

    @property
    def awaits_cases(self) -> bool:
        """Whether the open effect has a coin, a die, a guess or a drawn card, whose outcomes may follow."""
        scope = self.draft.scope
        return scope is not None and (scope.coin or scope.die or scope.named_type or scope.it_is_shown)

    def _goes_on(self, words: list[Word]) -> bool:
        """Whether plain words such as "keep it" may be the rest of an effect."""
        scope = self.draft.scope
        return scope is not None and bool(
            scope.it or scope.coin or scope.die or (words and words[0].text in _LINKS)
        )

    def read(self, pieces: list[Piece], mid_sentence: bool) -> int:
        """Read a rule from the first pieces, and say how many it took. `mid_sentence`: after another."""
        usable = next(
            (i for i, piece in enumerate(pieces) if Sentence(piece.words, self.glossary).unknown), len(pieces)
        )
        full = next((i for i, piece in enumerate(pieces) if i and piece.opens_sentence), len(pieces))
        # The options of "choose one" may be parted by semicolons, and so may an "otherwise".
        is_list = any(word.text in _LIST_OPENERS for piece in pieces[:full] for word in piece.words)
        lengths: list[int] = [*range(min(full, usable), 0, -1)]
        if is_list:
            lengths[1:1] = range(min(usable, full + 5), full, -1)
        for length in lengths:
            if self.effort.left <= 0:
                break
            words = joined(pieces[:length])
            # A piece such as "(max 3)" has meaning only as part of the sentence before.
            alone = (self.draft, words)
            ways = [alone] if names_the_game(words) or self._goes_on(words) else []
            if self._last:
                rider = (self._last[0], [*self._last[1], pieces[0].link or COMMA, *words])
                if mid_sentence:
                    ways.insert(0, rider)
                elif length >= full and not _opens_a_clause(words):
                    ways.append(rider)
            for draft, sentence in ways:
                if found := self.attempt(sentence, draft).draft:
                    self.draft, self._last = found, (draft, sentence)
                    return length
        return 0
