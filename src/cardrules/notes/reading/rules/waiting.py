"""Rules that wait for a condition to come true, as in "as soon as you have 5 Plots, you win"."""

from cardrules.notes.ast import (
    AddCounters,
    Condition,
    Counters,
    Effect,
    EventKind,
    Flow,
    GainTokens,
    Happened,
    If,
    Move,
    Ref,
    Sequence,
    Tokens,
    Trigger,
    Triggered,
    contains,
    each,
    find,
)
from cardrules.notes.reading.clauses import Step
from cardrules.notes.reading.parts import Unreadable, need
from cardrules.notes.reading.phrases.conditions import condition
from cardrules.notes.reading.phrases.triggers import is_trigger
from cardrules.notes.reading.rules.draft import Draft
from cardrules.notes.reading.rules.effects import effects
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import child, name, text

_ENDINGS = (Flow.WIN, Flow.LOSE_GAME, Flow.LAST_ROUND)


def for_a_condition(draft: Draft, steps: list[Step]) -> Draft | None:
    """None unless the effect puts an end to the waiting: else it would happen after every action."""
    first = steps[0]
    if len(first.leads) != 1 or name(lead := first.leads[0]) != "proviso" or is_trigger(lead):
        return None
    opener = name(child(lead))
    waits = opener == "WHEN" or text(child(lead)) == "once"
    if first.join or not (waits or (opener == "IF" and any(step.verb == "WIN" for step in steps))):
        return None
    scope = Scope(draft.trail)
    try:
        with draft.trail.trying():
            test = condition(lead, scope)
            scope.event, scope.mentioned = EventKind.ACTION_END, None
            effect = effects([first.without(lead), *steps[1:]], scope)
            need(waits or contains(test, Ref.THIS))
            need(
                contains(effect, *_ENDINGS)
                or (bool(find(test, Counters, Tokens, Happened)) and _is_final(effect, test))
            )
    except Unreadable:
        return None
    return draft.plus(Triggered(Trigger(EventKind.ACTION_END), If(test, effect), scope.where))


def _is_final(effect: Effect, test: Condition) -> bool:
    """Whether it takes this card out of the rule's reach, spends what was counted, or ends the game."""
    for step in effect.effects if isinstance(effect, Sequence) else (effect,):
        if isinstance(step, Move) and step.cards is Ref.THIS:
            return step.to.owner is None or not find(test, Counters)  # counters go with it from area to area
        if isinstance(step, AddCounters | GainTokens) and each(step.amount) < 0:
            return not find(test, Happened)
    return contains(effect, Flow.END_GAME)
