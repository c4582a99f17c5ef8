"""A step that changes the one before it, and does not just follow it."""

import attrs

from cardrules.notes.ast import (
    HOMES,
    NOTHING,
    Activate,
    AsPlayer,
    Cards,
    Choose,
    Done,
    Effect,
    Flow,
    GainAP,
    GainPoints,
    If,
    Kind,
    Look,
    May,
    MayActivate,
    Move,
    OneOf,
    Place,
    Ref,
    Who,
    Zone,
    contains,
    find,
    in_sequence,
)
from cardrules.notes.reading.assumptions import instead_of
from cardrules.notes.reading.clauses import Step
from cardrules.notes.reading.parts import need
from cardrules.notes.reading.phrases.conditions import condition
from cardrules.notes.reading.phrases.nouns import bare_kind
from cardrules.notes.reading.phrases.triggers import is_trigger
from cardrules.notes.reading.rules import repeats
from cardrules.notes.reading.rules.actors import (
    done_by_them,
    goes_on_about_them,
    is_several,
)
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import Node, name, text, words


def by_step(done: list[Effect], step: Step, scope: Scope) -> list[Effect] | None:
    """The effects so far, changed by a step that has no meaning alone. None if it is no such step."""
    if changed := _both_options(done[-1], step, scope) or _as_another_type(done[-1], step):
        return [*done[:-1], changed]
    return repeats.while_paid(done, step)


def by_effect(last: Effect, effect: Effect, is_in_hand: bool, scope: Scope) -> list[Effect] | None:
    """What stands for two effects that are one. `is_in_hand`: the first took cards, and said not where to."""
    if last is Flow.LAST_ROUND and effect in (Flow.LAST_ROUND, Flow.END_GAME) and not scope.trail.is_stored:
        return [last]  # "... after which the game ends" only says what a last round is
    if not scope.trail.is_stored and (kept := _kept_aside(last, effect)):
        return kept
    if isinstance(effect, Move) and effect.cards is Ref.IT:
        if is_in_hand and isinstance(last, Move):  # "take a card and put it ..."
            to = last.to if effect.to.zone is Zone.SAME else effect.to
            return [attrs.evolve(effect, cards=last.cards, to=to)]
        if picked := _only_picked(last):  # "choose a card and put it ..."
            return [attrs.evolve(effect, cards=picked)]
    if isinstance(last, AsPlayer) and is_several(last.who) and goes_on_about_them(effect):
        return [attrs.evolve(last, effect=in_sequence(last.effect, done_by_them(effect)))]
    return None


def with_instead(done: list[Effect], case: Effect, instead: Node, scope: Scope) -> list[Effect]:
    """The effects so far, with "if ..., do this instead"."""
    need(isinstance(case, If) and case.otherwise is None)
    assert isinstance(case, If)
    others = list(done)
    usual = others.pop(_replaced(done, case, instead, scope))
    return [*others, If(case.condition, case.then, usual)]


def _both_options(choice: Effect, step: Step, scope: Scope) -> Effect | None:
    """After "A or B", "if you have a Woman, choose both"."""
    said = words(*step.parts) - {"you", "may", "can", "instead"}
    if not (isinstance(choice, OneOf) and len(choice.options) == 2 and said == {"choose", "both"}):
        return None
    provisos = (*step.leads, *step.tails)
    need(len(provisos) == 1 and not is_trigger(provisos[0]), "Write out both effects")
    both = in_sequence(*choice.options)
    options = OneOf((*choice.options, both)) if step.clause.has("MAY") else both
    return If(condition(provisos[0], scope), options, choice)


def _as_another_type(move: Effect, step: Step) -> Effect | None:
    """After a card is put into an RA, "if you do, she counts as an Ally there"."""
    if isinstance(move, May):
        inner = _as_another_type(move.effect, step)
        return inner and May(inner)
    is_to_ready = isinstance(move, Move) and move.to.zone is Zone.READY and move.becomes is None
    if (
        not is_to_ready
        or step.verb != "COUNT_AS"
        or step.tails
        or any(name(n) != "IF_DONE" for n in step.leads)
    ):
        return None
    assert isinstance(move, Move)
    with step.clause as clause:
        clause.take("verb"), clause.inner("at", "THERE")
        need(text(need(clause.inner("subject", "cards"))) in ("it", "he", "she"))
        kind = bare_kind(need(clause.inner("object", "cards")), Scope())
    need(len(kind.types) == 1 and kind == Kind(kind.types) and HOMES[kind.types[0]] is Zone.READY)
    return attrs.evolve(move, becomes=kind.types[0])


def _replaced(done: list[Effect], case: If, instead: Node, scope: Scope) -> int:
    """Which step "instead" replaces: the last, or one of its own kind that only plain gains follow."""
    for at, step in reversed(list(enumerate(done))):
        if type(step) is type(case.then):
            return at
        is_plain = isinstance(step, GainAP | GainPoints) and isinstance(step.amount, int)
        if not is_plain or contains(case.condition, Done()):
            break
    if sum(not isinstance(step, Choose | Look | Flow) for step in done if step != NOTHING) > 1:
        scope.trail.assume(instead, "replaces only the last step before it", instead_of(instead, "as well"))
    return -1


def _kept_aside(move: Effect, effect: Effect) -> list[Effect] | None:
    """A card that is exiled and may still be activated is set aside. Reminder text may say that again."""
    if not isinstance(move, Move):
        return None
    if move.to.zone is Zone.ASIDE and effect == attrs.evolve(move, cards=Ref.IT):
        return [move]
    if move.to.zone is Zone.REMOVED and any(
        leave.cards is Ref.IT for leave in find(effect, MayActivate, Activate)
    ):
        return [attrs.evolve(move, to=Place(Zone.ASIDE, Who.YOU)), effect]
    return None


def _only_picked(effect: Effect) -> Cards | None:
    """The cards of a plain "choose". A search of the deck also shuffles it, so it stays apart."""
    if (
        isinstance(effect, Choose)
        and isinstance(effect.target, Cards)
        and not contains(effect.target.source, Zone.DECK)
    ):
        return effect.target
    return None
