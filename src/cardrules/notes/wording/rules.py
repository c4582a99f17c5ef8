"""A rule as a sentence."""

import attrs

from cardrules.notes.ast import (
    AREAS,
    DISCARD,
    Ability,
    AllOf,
    Compare,
    Comparison,
    Condition,
    DangerLevel,
    EventKind,
    Flow,
    Move,
    Not,
    Pay,
    Place,
    Ref,
    Rule,
    Standing,
    Triggered,
    Uses,
    Who,
    Zone,
    contains,
    negated,
)
from cardrules.notes.wording.cards import Namer, where
from cardrules.notes.wording.conditions import proviso, trigger
from cardrules.notes.wording.effects import Teller
from cardrules.notes.wording.modifiers import modifier


def sentence(rule: Rule, teller: Teller | None = None) -> str:
    """The rule's stored wording, with no full stop; or its wording by another teller."""
    teller = teller or Teller(Namer(any_pile=True))
    if isinstance(rule, DangerLevel):
        return f"DL = {rule.level}"
    place = (
        ""
        if rule.where in (None, Zone.UNDER, Zone.ANYWHERE)
        else where((Place(rule.where, Who.YOU if rule.where in (*AREAS, Zone.AREAS) else None),))
    )
    opening = [f"while this card is {place}"] if place else []
    opening = ["wherever this card is"] if rule.where is Zone.ANYWHERE else opening
    match rule:
        case Standing():
            body = modifier(rule.modifier, attrs.evolve(teller.names))
            if place and body.startswith("this card "):
                body = "it" + body.removeprefix("this card")
            parts = [*opening, body + _conditions(rule.condition, teller.names)]
        case Triggered(cue, effect):
            when = trigger(cue, contains(effect, Flow.CANCEL), place or "in your areas")
            if cue.cards is Ref.THIS and cue.event is EventKind.LEAVE:
                opening = []
            if rule.uses and cue.cards and (rule.uses.first or rule.uses == Uses(1, per_turn=False)):
                limit = [f"the first time{' each turn' * rule.uses.per_turn} {when.split(' ', 1)[1]}"]
            else:
                limit = [when, *_how_often(rule.uses)]
            parts = [
                *opening,
                *limit,
                attrs.evolve(
                    teller, instead=cue.event in (EventKind.DISCARD, EventKind.STEAL, EventKind.ARRIVE)
                ).sentences(effect),
            ]
        case Ability(cost, effect):
            if cost == Move(Ref.THIS, DISCARD) and place.startswith("in your"):
                opening, teller.home = [], f" from{place.removeprefix('in')}"
            parts = [*opening, *(_how_often(rule.uses) or ["on your turn"])]
            parts += [proviso(rule.condition, teller.names)] if rule.condition else []
            parts.append(teller.offer(effect if cost is None else Pay(cost, effect)))
    words = ", ".join(parts)
    return words[0].upper() + words[1:]


def _conditions(condition: Condition | None, names: Namer) -> str:
    match condition:
        case None:
            return ""
        case AllOf(parts):
            return "".join(_conditions(part, names) for part in parts)
        case Compare(_, Comparison.AT_MOST, 0) if not isinstance(opposite := negated(condition), Not):
            return f" {proviso(opposite, names, 'unless')}"
    return f" {proviso(condition, names, 'while')}"


def _how_often(uses: Uses | None) -> list[str]:
    if uses is None:
        return []
    times = {1: "once", 2: "twice"}.get(uses.times, f"{uses.times} times")
    return [
        f"{times} per {'turn' if uses.per_turn else 'game'}{' before being discarded' * uses.then_discard}"
    ]
