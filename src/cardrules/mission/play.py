"""One action under way: its private table, its questions, its luck and its log.

A question stops the action. When the answer comes, the action is run again from the start with the answers
so far, so that the interpreter is plain recursive code and a waiting state is plain data.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from cardrules.core import chance
from cardrules.core.events import Event
from cardrules.core.text import listed
from cardrules.mission import limits, piles
from cardrules.mission.actions import DONE, NO, YES, Action007, Asking, Choice, slot_answers
from cardrules.mission.table import Pile, Table

Chance = int | tuple[int, ...]  # a roll, or the order that a shuffle gave


class Question(Exception):
    """Not an error: the action can go no further without an answer."""

    def __init__(self, choice: Choice, answers: tuple[Action007, ...]) -> None:
        self.choice, self.answers = choice, answers


class Endless(Exception):
    """The action has passed a bound."""


class Play:
    __slots__ = (
        "answers",
        "asked",
        "chances",
        "drawn",
        "log",
        "running",
        "shuffles",
        "steps",
        "table",
        "turn_is_over",
    )

    def __init__(
        self,
        table: Table,
        answers: Sequence[int] = (),
        chances: Sequence[Chance] = (),
        log: list[Event] | None = None,
    ) -> None:
        self.table = table = table.copy()
        table.piles, table.bills = table.piles.copy(), {}
        self.answers, self.asked = answers, 0
        self.chances, self.drawn = tuple(chances), 0
        self.log = log
        self.steps = 0
        self.running: tuple[tuple[int, int], ...] = ()  # the rules under way, by card and number
        self.shuffles: tuple[
            tuple[int, Table], ...
        ] = ()  # each shuffle of the deck: its chance, and the table before
        self.turn_is_over = False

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

    def _ask(
        self,
        seat: int,
        kind: Asking,
        count: int,
        prompt: Callable[[], str],
        source: int | None,
        answers: Callable[[], Iterable[Action007]],
    ) -> int:
        if count == 1:
            return 0
        if self.asked == len(self.answers):
            if self.asked >= limits.MAX_QUESTIONS:
                raise Endless
            card = None if source is None else self.table.label(source)
            raise Question(Choice(seat, prompt(), card, kind), tuple(answers()))
        self.asked += 1
        if self.log is not None:
            self.log.clear()  # the caller has seen all that came before this answer
        return self.answers[self.asked - 1] % count

    def ask_yes(self, seat: int, prompt: Callable[[], str], source: int) -> bool:
        return (
            self._ask(
                seat,
                "yes or no",
                2,
                prompt,
                source,
                lambda: (Action007(seat, "answer", word) for word in (YES, NO)),
            )
            == 0
        )

    def ask_seat(self, seat: int, among: list[int], source: int) -> int:
        among = sorted(among)
        return among[
            self._ask(
                seat,
                "seat",
                len(among),
                lambda: "Choose a player",
                source,
                lambda: (Action007(seat, "answer", f"seat {n}") for n in among),
            )
        ]

    def ask_slot(self, seat: int, slots: tuple[int, ...], prompt: str, source: int) -> int:
        return slots[
            self._ask(seat, "slot", len(slots), lambda: prompt, source, lambda: slot_answers(seat, slots))
        ]

    def ask_option(self, seat: int, options: dict[int, Callable[[], str]], source: int) -> int:
        """One of the keys, which count a note's options from 1."""

        def answers() -> Iterable[Action007]:
            return (
                Action007(seat, "answer", f"option {number}", detail=words())
                for number, words in options.items()
            )

        def prompt() -> str:
            return "Choose one: " + "; ".join(f"({number}) {words()}" for number, words in options.items())

        return list(options)[self._ask(seat, "option", len(options), prompt, source, answers)]

    def ask_card(
        self,
        seat: int,
        cards: Sequence[int],
        prompt: Callable[[], str],
        source: int | None,
        may_stop: bool = False,
    ) -> int | None:
        """One of the cards, or None for "done". Copies that lie together are one answer."""
        table = self.table
        line, designs, became = table.piles[piles.LINE], table.catalog.designs, table.pending.became
        if len(cards) == 1 and not may_stop:
            return cards[0]
        options: dict[tuple[int, int, str], int] = {}
        for card in cards:
            if card in line:
                options[piles.LINE, line.index(card), ""] = card
            else:
                options.setdefault((table.pile_of(card), designs[card].number, became.get(card, "")), card)
        keys = sorted(options)

        def answers() -> Iterable[Action007]:
            names = Counter([DONE, *(table.name(options[key]).casefold() for key in keys)])
            for key in keys:
                card, pile = options[key], key[0]
                name, slot = table.name(card), table.slot_of(card) if pile == piles.LINE else None
                where = f"slot {slot}" if slot else _pile_key(pile)
                text = name if names[name.casefold()] == 1 else f"{name} ({where})"
                yield Action007(seat, "answer", text, table.label(card), slot, where)
            if may_stop:
                yield Action007(seat, "answer", DONE)

        index = self._ask(seat, "card", len(keys) + may_stop, prompt, source, answers)
        return options[keys[index]] if index < len(keys) else None


def _pile_key(pile: int) -> str:
    if pile < piles.SHARED:
        return ("line", "deck", "discard", "removed", "resolving")[pile]
    return f"seat {piles.owner(pile)} {piles.AREA_KEYS[(pile - piles.SHARED) % 4]}"
