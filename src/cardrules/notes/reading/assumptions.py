"""The record of what the reader had to guess."""

import contextlib
from collections.abc import Iterable, Iterator

import attrs

from cardrules.core.edits import Edit
from cardrules.notes.ast import Rule
from cardrules.notes.reading.parts import Unreadable
from cardrules.notes.syntax.tree import Node, span
from cardrules.notes.vocabulary import CardType

ANY_TYPE = frozenset(CardType)


class Rewording:
    """Put `parts` in place of the characters `start:end`. A part is new words, or a span of the note."""

    def __init__(self, start: int, end: int, *parts: str | tuple[int, int]) -> None:
        self.start, self.end, self.parts = start, end, parts

    def edit(self, text: str) -> Edit:
        words = (part if isinstance(part, str) else text[slice(*part)] for part in self.parts)
        return Edit(self.start, self.end, "".join(words))


@attrs.frozen
class Assumption:
    """Something that a note leaves unsaid, and how it was read.

    Attributes:
        start: Where the words that it concerns begin, in the note.
        end: Where they end.
        reading: What was assumed of them, such as "is on the Line".
    """

    start: int
    end: int
    reading: str
    _rewordings: tuple[Rewording, ...] = attrs.field(default=(), eq=False, repr=False)
    _doubted_on: frozenset[CardType] = attrs.field(default=frozenset(), eq=False, repr=False)


def is_doubtful(assumption: Assumption, card_type: CardType | None) -> bool:
    """Whether careful authors would guess differently, on a card of this type. With none, on any card."""
    return card_type in assumption._doubted_on if card_type else assumption._doubted_on == ANY_TYPE


def rewordings(assumption: Assumption, text: str) -> list[Edit]:
    """Edits to the note that leave no doubt: one for each rival reading, and last the one that was taken."""
    return [each.edit(text) for each in assumption._rewordings]


def after(node: Node, *wordings: str) -> list[Rewording]:
    """Rewordings that each add words after a phrase."""
    return [
        Rewording(place[1], place[1], f" {words}")
        for place in filter(None, [span(node)])
        for words in wordings
    ]


def before(node: Node, *wordings: str) -> list[Rewording]:
    return [
        Rewording(place[0], place[0], f"{words} ")
        for place in filter(None, [span(node)])
        for words in wordings
    ]


def instead_of(node: Node, *wordings: str) -> list[Rewording]:
    return [Rewording(*place, words) for place in filter(None, [span(node)]) for words in wordings]


@attrs.define
class Trail:
    """What reading one tree leaves behind. `furthest` is the words of the last clause that it got to."""

    own_name: str | None = None
    earlier: tuple[Rule, ...] = ()  # the rules of the sentences before
    is_stored: bool = False  # the wording is a save's, and keeps even the steps that add nothing
    entries: list[object] = attrs.field(factory=list)
    furthest: tuple[int, int] | None = None

    def assume(
        self,
        node: Node,
        reading: str,
        rewordings: Iterable[Rewording] = (),
        doubted_on: Iterable[CardType] = ANY_TYPE,
    ) -> None:
        """Record a guess. One with rewordings is a doubt, of which the author is warned."""
        if place := span(node):
            edits = tuple(rewordings)
            self.entries.append(Assumption(*place, reading, edits, frozenset(doubted_on if edits else ())))

    def reach(self, words: tuple[int, int]) -> None:
        self.furthest = max(self.furthest or words, words)

    @contextlib.contextmanager
    def trying(self) -> Iterator[None]:
        """Forget the guesses of a reading that fails."""
        count = len(self.entries)
        try:
            yield
        except Unreadable:
            del self.entries[count:]
            raise
