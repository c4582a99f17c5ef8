"""Whether a condition holds."""

import operator
from collections.abc import Callable
from typing import assert_never

from cardrules.mission.model.catalog import Catalog
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.selectors import (
    Glance,
    Region,
    Search,
    Seats,
    compile_cards,
    compile_measure,
    compile_players,
)
from cardrules.notes import ast
from cardrules.notes.ast import AllOf, AnyOf, Compare, Comparison, Condition, Who

Test = Callable[[Context], bool]  # the context must be one that asks no questions

_COMPARISONS: dict[Comparison, Callable[[int, int], bool]] = {
    Comparison.AT_LEAST: operator.ge,
    Comparison.AT_MOST: operator.le,
    Comparison.EXACTLY: operator.eq,
    Comparison.MORE: operator.gt,
    Comparison.FEWER: operator.lt,
}


def compile_condition(condition: Condition, catalog: Catalog) -> Test:
    witnesses = None if isinstance(condition, AnyOf) else compile_witnesses(condition, catalog)
    if witnesses is None:
        return _test(condition, catalog)
    return lambda context: bool(witnesses(context))


def compile_witnesses(condition: Condition, catalog: Catalog) -> Seats | None:
    """If it speaks of "an opponent" or "any player": the seats that make it true."""
    parts = condition.conditions if isinstance(condition, AllOf | AnyOf) else (condition,)
    sides = (side for part in parts if isinstance(part, Compare) for side in (part.left, part.right))
    someone = next(filter(None, map(_someone, sides)), None)
    if someone is None:
        return None
    seats, joined = compile_players(someone, catalog), any if isinstance(condition, AnyOf) else all
    tests = [(_test if isinstance(part, Compare) else compile_condition)(part, catalog) for part in parts]

    def witnesses(context: Context) -> list[int]:
        trial, found = context.reading(), []
        for seat in seats(context):
            trial.named = seat
            if context.may_name:  # "he", later in the condition, is the same player
                trial.they = seat
            if joined(test(trial) for test in tests):
                found.append(seat)
        return found

    return witnesses


def _someone(what: ast.Measure | int) -> Who | None:
    match what:
        case ast.Types(cards) | ast.Sets(cards) | ast.Counters(_, ast.Cards() as cards):
            return _someone(cards)
        case ast.Difference(one, other):
            return _someone(one) or _someone(other)
    owners: list[ast.Player | None] = [what.who] if isinstance(what, ast.PointsOf | ast.Tokens) else []
    if isinstance(what, ast.Cards) and isinstance(what.source, tuple):
        owners = [place.owner for place in what.source]
    return Who.OPPONENT if Who.OPPONENT in owners else Who.PLAYER if Who.PLAYER in owners else None


def compile_glance(condition: Condition | None, catalog: Catalog) -> Glance | None:
    """Most conditions only ask whether some piles hold a kind of card."""
    match condition:
        case Compare(ast.Cards() as there, Comparison.AT_LEAST, 1):
            return Search(there, catalog).glance()
        case Compare(ast.Cards() as there, Comparison.AT_MOST, 0):
            return Search(there, catalog).glance(wanted=False)
    return None


def _test(condition: Condition, catalog: Catalog) -> Test:
    if glance := compile_glance(condition, catalog):
        return lambda context: glance(context.table, context.you)
    match condition:
        case Compare():
            left, right = compile_measure(condition.left, catalog), compile_measure(condition.right, catalog)
            compare = _COMPARISONS[condition.comparison]
            return lambda context: compare(left(context), right(context))
        case ast.IsAt():
            cards, place = compile_cards(condition.cards, catalog), Region(condition.place, catalog)
            return lambda context: (
                bool(named := cards.named(context))
                and all(place.contains(context, card, context.table.pile_of(card)) for card in named)
            )
        case ast.Leads():
            leaders = compile_players(condition.leader, catalog)
            return lambda context: context.you in leaders(context)
        case ast.Coin(heads):
            return lambda context: context.coin is heads
        case ast.Rolled(low, high, step):
            rolls = range(low, high + 1, step)
            return lambda context: context.die in rolls
        case ast.Done():
            return lambda context: context.done
        case ast.Not():
            inner = compile_condition(condition.condition, catalog)
            return lambda context: not inner(context)
        case AllOf() | AnyOf():
            parts = [compile_condition(part, catalog) for part in condition.conditions]
            joined = all if isinstance(condition, AllOf) else any
            return lambda context: joined(part(context) for part in parts)
    assert_never(condition)
