"""Rules that wait for a condition to come true, as in "as soon as you have 5 Plots, you win"."""

from cardrules.notes.ast import (
    AddCounters,
    Compare,
    Comparison,
    Condition,
    Counters,
    Effect,
    EventKind,
    Flow,
    GainTokens,
    Happened,
    If,
    Lasting,
    Move,
    Ref,
    Sequence,
    Tokens,
    Trigger,
    Triggered,
    Who,
    Zone,
    contains,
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
            need(_is_final(effect, test))
    except Unreadable:
        return None
    return draft.plus(Triggered(Trigger(EventKind.ACTION_END), If(test, effect), scope.where))


def _is_final(effect: Effect, test: Condition) -> bool:
    """Whether it surely ends the game, puts this card out of the rule's reach, or spends what it counted."""
    steps = effect.effects if isinstance(effect, Sequence) else (effect,)
    if effect is Flow.LAST_ROUND or Flow.WIN in steps or Flow.LOSE_GAME in steps:
        return True
    if not find(test, Counters, Tokens, Happened):
        return False
    return any(_leaves(step, test) or _spends(step, test) or _ends_the_game(step) for step in steps)


def _leaves(step: Effect, test: Condition) -> bool:
    if not (isinstance(step, Move) and step.cards is Ref.THIS):
        return False
    # Counters go with a card from area to area.
    is_put_away = step.to.zone in (Zone.MISSION, Zone.SEDUCTION) and not find(test, Counters)
    return is_put_away or step.to.zone in (Zone.DISCARD, Zone.REMOVED, Zone.DECK, Zone.TOP, Zone.BOTTOM)


def _spends(step: Effect, test: Condition) -> bool:
    match test, step:
        case (
            Compare(Counters(counted, Ref.THIS), Comparison.AT_LEAST, int(least)),
            AddCounters(spent, int(change), Ref.THIS),
        ) | (
            Compare(Tokens(counted, Who.YOU), Comparison.AT_LEAST, int(least)),
            GainTokens(spent, int(change)),
        ):
            return least > 0 > change and counted in ("", spent)
    return False


def _ends_the_game(step: Effect) -> bool:
    return step is Flow.END_GAME or (
        isinstance(step, Lasting) and getattr(step.rule, "effect", None) is Flow.END_GAME
    )
