"""One action under way: its private table, its luck and its log.

A question stops the action. When the answer comes, the action is run again with the answers so far, so that
the rules are plain recursive code and a waiting state is plain data. An action may also set a later point to
run from, which spares repeating what came before.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Final, NamedTuple

from cardrules.core import chance
from cardrules.core.events import Event
from cardrules.core.text import listed
from cardrules.mission.model import limits
from cardrules.mission.model.actions import Action007
from cardrules.mission.model.compiled import CompiledRule
from cardrules.mission.model.table import Pile, Table

Chance = int | tuple[int, ...]  # a roll, or the order that a shuffle gave
UNSHUFFLED: Final[Chance] = ()  # stands for the order that leaves the cards as they lie
Step = tuple[Callable[..., None], tuple[Any, ...]]  # all that is left of an action, and its arguments
# Where to run an action again from: the table then (None for the one in hand), the answers and the chances
# that had been used, and the step.
Resume = tuple[Table | None, int, int, Step]


class Endless(Exception):
    """The action has passed a bound."""


class LuckMismatch(ValueError):
    """The stored luck does not fit this action."""


class Answered(NamedTuple):
    """An answer in a trace, one of `count_`. `cards` were on offer, and `picked` is the one taken."""

    number: int
    answer: Action007
    index_: int
    count_: int
    cards: Sequence[int]
    picked: int | None
    is_secret: bool


class Shuffled(NamedTuple):
    """A shuffle, in a trace: the table before it, and the cards in their old and new order."""

    number: int
    table: Table
    cards: Sequence[int]
    result: Pile
    is_whole_deck: bool


class ActionRun:
    """It changes its table, so give it a copy. `log` takes the events since the last answer; with a
    `trace`, it takes them all."""

    __slots__ = (
        "answers", "asked", "chances", "checkpoint", "drawn", "is_refilling", "leaving", "log",
        "picks_are_secret", "running", "steps", "table", "trace", "turn_is_over",
    )  # fmt: skip

    answers: tuple[int, ...]
    chances: tuple[Chance, ...]
    asked: int  # answers used so far
    drawn: int  # and chances
    running: tuple[tuple[int, CompiledRule], ...]  # the rules under way, each with its card
    leaving: Collection[int]  # cards that are about to be discarded or stolen
    checkpoint: Resume | None
    trace: list[Answered | Shuffled] | None

    def __init__(self, table: Table, log: list[Event] | None) -> None:
        self.table = table
        self.log = log
        self.answers = self.chances = self.running = self.leaving = ()
        self.asked = self.drawn = self.steps = 0
        self.picks_are_secret = self.turn_is_over = self.is_refilling = False
        self.checkpoint = self.trace = None

    def set_checkpoint(self, step: Step) -> None:
        """Let later questions run the action again from here, unless this is inside another rule's effect."""
        if not self.running:
            self.checkpoint = self.table.copy(), self.asked, self.drawn, step

    def count_step(self) -> None:
        """For a loop of the rules that runs no effect. Effects count themselves."""
        self.steps += 1
        if self.steps > limits.MAX_STEPS:
            raise Endless

    # ---- The log

    def tell(
        self,
        kind: str,
        text: str,
        seat: int | None = None,
        cards: Iterable[int] = (),
        source: int | None = None,
        public_text: str | None = None,
    ) -> None:
        """Most actions are not logged, so check `log` before building a costly text."""
        if self.log is not None:
            label = self.table.label
            cause = None if source is None else label(source)
            self.log.append(Event(kind, text, seat, tuple(map(label, cards)), cause, public_text))

    def names(self, cards: Iterable[int]) -> str:
        return listed(map(self.table.name, cards))

    # ---- Luck. What was drawn before the last answer is kept, so a run can be repeated without the seed.

    def roll(self, sides: int) -> int:
        if self.drawn == len(self.chances):
            result, self.table.luck = chance.roll(self.table.luck, sides)
            self.chances += (result,)
        kept = self.chances[self.drawn]
        self.drawn += 1
        if not isinstance(kept, int) or not 0 <= kept < sides:
            raise LuckMismatch
        return kept

    def shuffled(self, cards: Sequence[int], is_whole_deck: bool = False) -> Pile:
        ordered, number = sorted(cards), self.drawn
        if number == len(self.chances):
            order, self.table.luck = chance.shuffled(self.table.luck, range(len(ordered)))
            self.chances += (tuple(order),)
        elif self.chances[number] == UNSHUFFLED:
            self.chances = (
                *self.chances[:number],
                tuple(map(ordered.index, cards)),
                *self.chances[number + 1 :],
            )
        kept = self.chances[number]
        self.drawn += 1
        if isinstance(kept, int) or sorted(kept) != list(range(len(ordered))):
            raise LuckMismatch
        result = tuple([ordered[index] for index in kept])
        if self.trace is not None:
            self.trace.append(Shuffled(number, self.table.copy(), cards, result, is_whole_deck))
        return result
