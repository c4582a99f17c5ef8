"""Whether a condition holds."""

import operator

from cardrules.mission.queries.selectors import Frame, lies_in, measure, named, seats
from cardrules.notes.ast import (
    AllOf,
    AnyOf,
    Cards,
    Coin,
    Compare,
    Comparison,
    Condition,
    Done,
    IsAt,
    Leads,
    Measure,
    Not,
    Player,
    PointsOf,
    Rolled,
    Who,
)

_TESTS = {
    Comparison.AT_LEAST: operator.ge,
    Comparison.AT_MOST: operator.le,
    Comparison.EXACTLY: operator.eq,
    Comparison.MORE: operator.gt,
    Comparison.FEWER: operator.lt,
}


def is_true(frame: Frame, condition: Condition) -> bool:
    """`frame` must be one that asks no questions."""
    if isinstance(condition, Compare):
        found = witnesses(frame, condition)
        return _compare(frame, condition) if found is None else bool(found)
    match condition:
        case IsAt(cards, place):
            there = named(frame, cards)
            return bool(there) and all(
                lies_in(frame, place, card, frame.table.pile_of(card)) for card in there
            )
        case Leads(leader):
            return frame.you in seats(frame, leader)
        case Coin(heads):
            return frame.coin is heads
        case Rolled(low, high):
            return low <= frame.die <= high
        case Done():
            return frame.done
        case Not(inner):
            return not is_true(frame, inner)
        case AllOf(parts):
            found = witnesses(frame, condition)
            return all(is_true(frame, part) for part in parts) if found is None else bool(found)
        case AnyOf(parts):
            return any(is_true(frame, part) for part in parts)


def witnesses(frame: Frame, condition: Condition) -> list[int] | None:
    """If it speaks of "an opponent" or "any player", the seats that make it true."""
    if not frame.table.catalog.has_someone:
        return None
    parts = condition.conditions if isinstance(condition, AllOf | AnyOf) else (condition,)
    sides = (side for part in parts if isinstance(part, Compare) for side in (part.left, part.right))
    vague = next(filter(None, map(_someone, sides)), None)
    if vague is None:
        return None
    test = any if isinstance(condition, AnyOf) else all
    trial, found = frame.reading(), []
    for seat in seats(frame, vague):
        trial.named = seat
        if frame.may_name:  # "he", later in the condition, is the same player
            trial.they = seat
        if test(
            _compare(trial, part) if isinstance(part, Compare) else is_true(trial, part) for part in parts
        ):
            found.append(seat)
    return found


def _someone(what: Measure | int) -> Who | None:
    owners: list[Player | None] = [what.who] if isinstance(what, PointsOf) else []
    if isinstance(what, Cards) and isinstance(what.source, tuple):
        owners = [place.owner for place in what.source]
    return Who.OPPONENT if Who.OPPONENT in owners else Who.PLAYER if Who.PLAYER in owners else None


def _compare(frame: Frame, condition: Compare) -> bool:
    right = condition.right if isinstance(condition.right, int) else measure(frame, condition.right)
    return bool(_TESTS[condition.comparison](measure(frame, condition.left), right))
