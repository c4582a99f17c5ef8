"""The numbers that a game is played with, and the house rules that change them."""

import reprlib
from collections.abc import Mapping
from typing import Any, NamedTuple

import attrs

from cardrules.core.errors import SetupError
from cardrules.core.text import counted, listed, nearest
from cardrules.notes.vocabulary import CardType


class HouseRule(NamedTuple):
    """One number that a game may change. `highest` is `None` if there is no upper bound."""

    meaning: str
    usual: int
    lowest: int
    highest: int | None
    can_be_off: bool = False

    def allows(self, value: object) -> bool:
        if type(value) is not int:
            return value is None and self.can_be_off
        return self.lowest <= value and (self.highest is None or value <= self.highest)

    @property
    def values(self) -> str:
        """What it allows, in words."""
        numbers = f"a whole number from {self.lowest} {f'to {self.highest}' if self.highest else 'up'}"
        return f"{numbers}, or None" if self.can_be_off else numbers


HOUSE_RULES = {
    "line": HouseRule("the length of the Line", 10, 2, 99),
    "ap": HouseRule("the AP of a turn", 2, 1, 99),
    "women": HouseRule("the most Women in a Ready Area", 1, 1, 99),
    "vehicles": HouseRule("the most Vehicles in a Ready Area", 1, 1, 99),
    "idle_rounds": HouseRule("the rounds that the idle rule waits for", 2, 1, None, can_be_off=True),
}
OFF = ("none", "off")  # how a command line or a scenario writes `None`


def checked_house_rules(rules: object) -> dict[str, Any]:
    """The rules as a dict. Raises `SetupError`, with the reason, if one is unknown or impossible."""
    if not isinstance(rules, Mapping):
        raise SetupError(f"house_rules is a mapping, such as {{'ap': 3}}, not {reprlib.repr(rules)}")
    for name, value in rules.items():
        if name not in HOUSE_RULES:
            near = nearest(name, HOUSE_RULES) if isinstance(name, str) else None
            hint = f"Did you mean {near}?" if near else f"The house rules are {listed(HOUSE_RULES)}"
            raise SetupError(f"There is no house rule {reprlib.repr(name)}. {hint}")
        rule = HOUSE_RULES[name]
        if not rule.allows(value):
            raise SetupError(f"{name} ({rule.meaning}) is {rule.values}, not {reprlib.repr(value)}")
    return dict(rules)


@attrs.frozen
class Settings:
    """The defaults are the printed rules, with the idle rule added. `HOUSE_RULES` describes the numbers.

    Attributes:
        has_basic: Whether the game's first deck is its Basic Deck.
    """

    players: int
    idle_rounds: int | None = HOUSE_RULES["idle_rounds"].usual
    line: int = HOUSE_RULES["line"].usual
    ap: int = HOUSE_RULES["ap"].usual
    women: int = HOUSE_RULES["women"].usual
    vehicles: int = HOUSE_RULES["vehicles"].usual
    has_basic: bool = True

    @property
    def ready_limits(self) -> dict[CardType, int]:
        return {CardType.WOMAN: self.women, CardType.VEHICLE: self.vehicles}

    @property
    def numbers(self) -> dict[str, int | None]:
        """The value in force of each house rule, changed or not."""
        return {name: getattr(self, name) for name in HOUSE_RULES}

    @property
    def house_rules(self) -> dict[str, int | None]:
        """The numbers that differ from the usual ones."""
        return {name: value for name, value in self.numbers.items() if value != HOUSE_RULES[name].usual}

    def house_rules_in_words(self) -> list[str]:
        """A phrase for each changed number, such as `3 AP a turn`."""
        words = {
            "line": f"a Line of {self.line} cards",
            "ap": f"{self.ap} AP a turn",
            "women": f"up to {self.women} Women in a Ready Area",
            "vehicles": f"up to {self.vehicles} Vehicles in a Ready Area",
            "idle_rounds": f"the End card is discarded after {counted(self.idle_rounds, 'idle round')}"
            if self.idle_rounds
            else "no idle rule",
        }
        return [words[name] for name in self.house_rules]
