"""What can be true or false of the table."""

from enum import auto

import attrs

from cardrules.notes.ast.cards import Leader, Measure, Place, Selection, Who
from cardrules.notes.ast.terms import Term
from cardrules.notes.ast.walking import contains


class Comparison(Term):
    """How two numbers must stand."""

    AT_LEAST = auto()
    AT_MOST = auto()
    EXACTLY = auto()
    MORE = auto()  # these two compare measures
    FEWER = auto()


@attrs.frozen
class Compare:
    """A measure, against a number or another measure."""

    left: Measure
    comparison: Comparison
    right: Measure | int


@attrs.frozen
class IsAt:
    """The cards are in this place."""

    cards: Selection
    place: Place


@attrs.frozen
class Leads:
    """You are the leader."""

    leader: Leader


@attrs.frozen
class Coin:
    """The coin that was just flipped fell this way."""

    heads: bool


@attrs.frozen
class Rolled:
    """The roll is in this range: from `low` on, in steps of 2 for "odd" and "even"."""

    low: int
    high: int
    step: int = 1


@attrs.frozen
class Done:
    """The effect just before did something."""


@attrs.frozen
class Not:
    """The condition does not hold."""

    condition: "Condition"


@attrs.frozen
class AllOf:
    """Every condition holds."""

    conditions: tuple["Condition", ...]


@attrs.frozen
class AnyOf:
    """At least one condition holds."""

    conditions: tuple["Condition", ...]


Condition = Compare | IsAt | Leads | Coin | Rolled | Done | Not | AllOf | AnyOf


def negated(condition: Condition) -> Condition:
    """The opposite condition, in its simplest form."""
    match condition:
        case Not(inner):
            return inner
        case Coin(heads):
            return Coin(not heads)
        # "An opponent has none" is not the opposite of "an opponent has one".
        case Compare(left, comparison, int(number)) if not contains(left, Who.OPPONENT, Who.PLAYER):
            if comparison is Comparison.AT_LEAST and number:
                return Compare(left, Comparison.AT_MOST, number - 1)
            if comparison is Comparison.AT_MOST:
                return Compare(left, Comparison.AT_LEAST, number + 1)
    return Not(condition)
