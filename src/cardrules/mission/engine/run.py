"""One action under way: its private table, its questions, its luck and its log.

A question stops the action. When the answer comes, the action is run again from the start with the answers
so far, so that the interpreter is plain recursive code and a waiting state is plain data. An action may also
mark a later point to run from, which spares repeating what came before.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from cardrules.core import chance
from cardrules.core.events import Event
from cardrules.core.text import listed
from cardrules.mission.model import limits, piles
from cardrules.mission.model.actions import (
    DONE,
    NO,
    YES,
    Action007,
    Asking,
    choice_of,
    option_answers,
    slot_answers,
    word_answers,
)
from cardrules.mission.model.table import Pile, Table
from cardrules.mission.text.answers import card_answers, distinct
from cardrules.notes.vocabulary import CardType

Chance = int | tuple[int, ...]  # a roll, or the order that a shuffle gave
Step = tuple[Callable[..., None], tuple[Any, ...]]  # all that is left of an action, and its arguments
# Where to run an action again from: the table then (None for the one in hand), the answers and the chances
# that had been used, and the step.
Resume = tuple[Table | None, int, int, Step]


class Question(Exception):
    """Not an error: the action needs an answer. It holds the choice, its answers and where to resume."""


class Endless(Exception):
    """The action has passed a bound."""


class Play:
    asked = 0  # answers used so far
    drawn = 0  # and chances
    steps = 0
    running: tuple[tuple[int, int], ...] = ()  # the rules under way, by card and number
    shuffles: tuple[tuple[int, Table], ...] = ()  # of the deck: each one's chance, and the table before it
    turn_is_over = False
    checkpoint: Resume | None = None

    def __init__(
        self,
        table: Table,
        answers: tuple[int, ...] = (),
        chances: tuple[Chance, ...] = (),
        log: list[Event] | None = None,
    ) -> None:
        self.table = table = table.copy()
        table.piles = table.piles.copy()
        self.answers, self.chances, self.log = answers, chances, log
        self.end_card = table.piles[piles.LINE][-1:]  # as the triggers last saw it

    def mark(self, step: Step) -> None:
        """Let later questions run the action again from here, unless this is inside another rule's effect."""
        if not self.running:
            table = self.table.copy()
            table.piles = table.piles.copy()
            self.checkpoint = table, self.asked, self.drawn, step

    def count_step(self) -> None:
        self.steps += 1
        if self.steps > limits.MAX_STEPS or len(self.running) > limits.MAX_DEPTH:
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
        """Callers check `log` first, as most actions are not logged."""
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
        self.drawn += 1
        kept = self.chances[self.drawn - 1]
        if not isinstance(kept, int) or not 0 <= kept < sides:
            raise ValueError("the stored luck does not fit this action")
        return kept

    def shuffled(self, cards: Iterable[int]) -> Pile:
        ordered = sorted(cards)
        if self.drawn == len(self.chances):
            order, self.table.luck = chance.shuffled(self.table.luck, range(len(ordered)))
            self.chances += (tuple(order),)
        self.drawn += 1
        kept = self.chances[self.drawn - 1]
        if isinstance(kept, int) or sorted(kept) != list(range(len(ordered))):
            raise ValueError("the stored luck does not fit this action")
        return tuple(ordered[index] for index in kept)

    # ---- Questions. One with a single answer is not asked.

    def _recall(self, count: int) -> int | None:
        """The number of the answer, or None if the question must now be put."""
        if count == 1:
            return 0
        if self.asked == len(self.answers):
            return None
        self.asked += 1
        if self.log is not None:
            self.log.clear()  # the caller has seen all that came before this answer
        return self.answers[self.asked - 1] % count

    def _question(
        self,
        seat: int,
        kind: Asking,
        prompt: str,
        source: int | None,
        answers: tuple[Action007, ...],
        step: Step | None = None,
    ) -> Exception:
        if self.asked >= limits.MAX_QUESTIONS:
            return Endless()
        resume = self.checkpoint if step is None or self.running else (None, self.asked, self.drawn, step)
        return Question(
            choice_of(seat, prompt, None if source is None else self.table.label(source), kind),
            answers,
            resume,
        )

    def ask_yes(self, seat: int, prompt: Callable[[], str], source: int) -> bool:
        if (index := self._recall(2)) is None:
            raise self._question(seat, "yes or no", prompt(), source, word_answers(seat, (YES, NO)))
        return index == 0

    def ask_seat(self, seat: int, among: list[int], source: int) -> int:
        if (index := self._recall(len(among))) is None:
            raise self._question(
                seat,
                "seat",
                "Choose a player",
                source,
                word_answers(seat, tuple(f"seat {n}" for n in sorted(among))),
            )
        return sorted(among)[index]

    def ask_type(self, seat: int, source: int) -> CardType:
        if (index := self._recall(len(CardType))) is None:
            raise self._question(
                seat, "option", "Name a card type", source, word_answers(seat, tuple(map(str, CardType)))
            )
        return list(CardType)[index]

    def ask_slot(
        self, seat: int, slots: tuple[int, ...], prompt: str, source: int, step: Step | None = None
    ) -> int:
        if (index := self._recall(len(slots))) is None:
            raise self._question(seat, "slot", prompt, source, slot_answers(seat, slots), step)
        return slots[index]

    def ask_option(self, seat: int, options: dict[int, Callable[[], str]], source: int) -> int:
        """One of the keys, which count a note's options from 1."""
        if (index := self._recall(len(options))) is None:
            prompt, answers = option_answers(seat, {number: words() for number, words in options.items()})
            raise self._question(seat, "option", prompt, source, answers)
        return list(options)[index]

    def ask_card(
        self,
        seat: int,
        cards: Sequence[int],
        prompt: Callable[[], str],
        source: int | None,
        step: Step | None = None,
    ) -> int:
        """One of the cards. Copies that lie together are one answer."""
        options = distinct(self.table, cards)
        if (index := self._recall(len(options))) is None:
            raise self._question(
                seat, "card", prompt(), source, card_answers(self.table, seat, options), step
            )
        return options[index]

    def ask_card_or_stop(
        self, seat: int, cards: Sequence[int], prompt: Callable[[], str], source: int
    ) -> int | None:
        options = distinct(self.table, cards)
        if (index := self._recall(len(options) + 1)) is None:
            raise self._question(
                seat,
                "card",
                prompt(),
                source,
                card_answers(self.table, seat, options) + word_answers(seat, (DONE,)),
            )
        return options[index] if index < len(options) else None
