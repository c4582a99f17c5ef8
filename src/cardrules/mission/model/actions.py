"""What a player may do, and what a player may be asked."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import compress
from typing import Any, Final, Literal, NamedTuple

import attrs

Verb = Literal["move", "activate", "use", "end turn", "answer"]
Asking = Literal["card", "slot", "seat", "yes or no", "option", "number"]

WAYS: Final = {"move toward deck": -1, "move toward end": 1}
YES: Final = "yes"
NO: Final = "no"
DONE: Final = "done"
PASS: Final = "pass"
FACE_DOWN_CARD: Final = "face-down card"
PAY_WITH: Final = "Choose a card to pay with"
BID_IN_SECRET: Final = "Bid in secret, or pass"
REVEAL_ANOTHER: Final = "Will you reveal another card?"
MOVE_THE_PAWN: Final = "Move the Pawn"


class Action007(NamedTuple):
    """One action, or one answer. `str(action)` is its lasting text, which `apply` also takes.

    Attributes:
        seat: The player who does it.
        kind: `move`, `activate`, `use`, `end turn` or `answer`.
        text: Such as `move toward deck`, `activate` or `slot 3`.
        card: The card that it uses, picks, or activates away from the pawn, if any.
        slot: The Line slot that it picks, if any.
        detail: What an answer such as `option 2` stands for, in plain English.
    """

    seat: int
    kind: Verb
    text: str
    card: str | None = None
    slot: int | None = None
    detail: str = ""

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        """As plain JSON data. `apply` takes its `text`."""
        return self._asdict()


@attrs.frozen
class Choice:
    """A question. While it waits, the legal actions are its answers.

    Attributes:
        seat: The player who must answer.
        prompt: The question, in plain English. It gives away nothing hidden.
        card: The card that raised it, if any.
        kind: What is asked for: `card`, `slot`, `seat`, `yes or no`, `option` or `number`.
    """

    seat: int
    prompt: str
    card: str | None
    kind: Asking

    def __str__(self) -> str:
        return f"{self.card}: {self.prompt}" if self.card else self.prompt

    def to_dict(self) -> dict[str, Any]:
        """As plain JSON data."""
        return attrs.asdict(self) | {"text": str(self)}


class Basics(NamedTuple):
    toward_deck: Action007
    toward_end: Action007
    activate: Action007
    end_turn: Action007


@cache
def basics(seat: int) -> Basics:
    return Basics(
        Action007(seat, "move", "move toward deck"),
        Action007(seat, "move", "move toward end"),
        Action007(seat, "activate", "activate"),
        Action007(seat, "end turn", "end turn"),
    )


Menu = tuple[Action007, ...]


@cache
def menus(players: int, slots: int) -> list[list[list[tuple[Menu, Menu]]]]:
    """Each possible list of open actions, less abilities: `menus[seat][pawn][may_step][may_activate]`."""

    def menu(seat: int, pawn: int, step: bool, activate: bool) -> Menu:
        return tuple(compress(basics(seat), (step and pawn > 1, step and pawn < slots, activate, True)))

    flags = (False, True)
    return [
        [
            [(menu(seat, pawn, step, False), menu(seat, pawn, step, True)) for step in flags]
            for pawn in range(slots + 1)
        ]
        for seat in range(players)
    ]


@lru_cache(maxsize=4_096)
def use(seat: int, card: str, ordinal: int) -> Action007:
    """A card's second ability is `use CARD #2`."""
    return Action007(seat, "use", f"use {card}{f' #{ordinal}' if ordinal > 1 else ''}", card)


choice_of = lru_cache(maxsize=4_096)(Choice)


def option_answers(seat: int, options: Mapping[int, str]) -> tuple[str, tuple[Action007, ...]]:
    """The prompt and the answers for a "choose one", from each option's number and words."""
    prompt = "Choose one: " + "; ".join(f"({number}) {words}" for number, words in options.items())
    return prompt, tuple(
        Action007(seat, "answer", f"option {n}", detail=words) for n, words in options.items()
    )


@cache
def word_answers(seat: int, words: tuple[str, ...]) -> tuple[Action007, ...]:
    return tuple(Action007(seat, "answer", word) for word in words)


@cache
def slot_answers(seat: int, slots: Sequence[int]) -> tuple[Action007, ...]:
    return tuple(Action007(seat, "answer", f"slot {slot}", slot=slot) for slot in slots)
