"""A rule as a sentence."""

from cardrules.notes.ast import (
    AREAS,
    Ability,
    AllOf,
    Compare,
    Comparison,
    Condition,
    DangerLevel,
    Flow,
    May,
    Not,
    Pay,
    Place,
    Rule,
    Standing,
    Triggered,
    Uses,
    Who,
    Zone,
    holds,
    negated,
)
from cardrules.notes.wording.cards import Namer, where
from cardrules.notes.wording.conditions import proviso, trigger
from cardrules.notes.wording.effects import Teller
from cardrules.notes.wording.modifiers import modifier


def sentence(rule: Rule) -> str:
    """The rule's canonical wording, with no full stop."""
    if isinstance(rule, DangerLevel):
        return f"DL = {rule.level}"
    parts = []
    if rule.where:
        owner = Who.YOU if rule.where in (*AREAS, Zone.AREAS) else None
        parts.append(f"while this card is {where((Place(rule.where, owner),))}")
    teller = Teller()
    match rule:
        case Standing():
            parts.append(modifier(rule.modifier, Namer()) + _conditions(rule.condition))
        case Triggered():
            parts += [
                trigger(rule.trigger, holds(rule.effect, Flow.CANCEL)),
                *_how_often(rule.uses),
                teller.effect(rule.effect),
            ]
        case Ability():
            parts += _how_often(rule.uses) or ["on your turn"]
            parts += [proviso(rule.condition, Namer())] if rule.condition else []
            parts.append(
                teller.effect(May(rule.effect if rule.cost is None else Pay(rule.cost, rule.effect)))
            )
    words = ", ".join(parts)
    return words[0].upper() + words[1:]


def _conditions(condition: Condition | None) -> str:
    match condition:
        case None:
            return ""
        case AllOf(parts):
            return "".join(map(_conditions, parts))
        case Compare(_, Comparison.AT_MOST, 0) if not isinstance(opposite := negated(condition), Not):
            return f" {proviso(opposite, Namer(), 'unless')}"
    return f" {proviso(condition, Namer(), 'while')}"


def _how_often(uses: Uses | None) -> list[str]:
    if uses is None:
        return []
    times = {1: "once", 2: "twice"}.get(uses.times, f"{uses.times} times")
    return [f"{times} per {'turn' if uses.per_turn else 'game'}"]
