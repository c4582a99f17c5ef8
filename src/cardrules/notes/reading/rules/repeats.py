"""Doing an effect again: "twice", "for each", "until"."""

import attrs
from lark import Token

from cardrules.notes.ast import (
    NOTHING,
    AddToRoll,
    Amount,
    Arrange,
    Attach,
    Coin,
    Condition,
    Effect,
    Flow,
    If,
    Look,
    May,
    Move,
    Pay,
    PushLuck,
    Repeat,
    RepeatUntil,
    Rolled,
    Sequence,
    contains,
    find,
    in_sequence,
    negated,
)
from cardrules.notes.limits import MAX_NUMBER
from cardrules.notes.reading.assumptions import Rewording, instead_of
from cardrules.notes.reading.clauses import Step
from cardrules.notes.reading.parts import Parts, need
from cardrules.notes.reading.phrases.amounts import scale
from cardrules.notes.reading.phrases.conditions import condition, rolled
from cardrules.notes.reading.rules.prices import is_price
from cardrules.notes.reading.scope import Scope
from cardrules.notes.reading.verbs.deck import TOP_CARD
from cardrules.notes.syntax.tree import Node, child, children, made_up, name, span, text

ENDINGS = ("AS_OFTEN", "UNTIL_HEADS", "UNTIL_TAILS", "until_rolled")
_LUCK = (Flow.FLIP_COIN, Flow.ROLL_DIE, Flow.NAME_TYPE)


def is_an_ending(tail: Node) -> bool:
    """Whether a tail says when to stop repeating."""
    return name(tail) in ENDINGS or (name(tail) == "proviso" and name(child(tail)) == "UNTIL_SO")


def until(effect: Effect, tail: Node, scope: Scope) -> Effect:
    if name(tail) == "AS_OFTEN" and effect == Look(TOP_CARD, public=True) and not scope.trail.is_stored:
        scope.mark_it(is_one=False)
        return PushLuck()  # a revealed card stays on the deck, so each round must go one card deeper
    if name(tail) == "AS_OFTEN":
        return RepeatUntil(effect)
    if name(tail) == "until_rolled":
        return RepeatUntil(effect, rolled(tail, scope))
    if name(tail) in ENDINGS:
        need(Flow.FLIP_COIN in scope.outcomes, 'Say "flip a coin" first')
        return RepeatUntil(effect, Coin(name(tail) == "UNTIL_HEADS"))
    return RepeatUntil(effect, condition(made_up("proviso", Token("IF", "if"), *children(tail)[1:]), scope))


def last_of_a_round(steps: list[Step]) -> int:
    """How many steps there are in "on a 3-6, gain 1 AP and repeat". 0 if they are not of that shape."""
    last = steps[-1]
    is_bare = last.verb == "REPEAT" and len(last.parts) == 1 and not (last.leads or last.tails)
    return len(steps) if is_bare and len(steps) > 1 and len(steps[0].leads) == 1 else 0


def is_luck(step: Effect) -> bool:
    return step in _LUCK or isinstance(step, Look)


def while_so(done: list[Effect], case: Effect, scope: Scope) -> list[Effect]:
    """The roll, flip or draw and its case, again and again for as long as that case comes up."""
    first = max(at for at, step in enumerate(done) if is_luck(step))
    while first and is_luck(done[first - 1]):  # "name a type and reveal a card" is one try
        first -= 1
    need(isinstance(case, If))
    assert isinstance(case, If)
    whole = in_sequence(*done[first:], case)
    need(not find(whole, Look) or bool(find(whole, Move)), "Say what becomes of each card")
    return [*done[:first], RepeatUntil(whole, _opposite(case.condition, scope))]


def while_paid(done: list[Effect], step: Step) -> list[Effect] | None:
    """ "You may pay 1 AP. If you do, repeat this" sells more rounds of the steps before the price."""
    if [name(node) for node in (*step.leads, *step.parts, *step.tails)] != ["IF_DONE", "verb"]:
        return None
    match done:
        case [*steps, May(price)] if text(step.parts[0]).startswith("repeat") and is_price(price):
            once = in_sequence(*steps)
            return [*steps, RepeatUntil(May(Pay(price, once)))] if once != NOTHING else None
    return None


def _opposite(test: Condition, scope: Scope) -> Condition:
    if not isinstance(test, Rolled):
        return negated(test)
    top = MAX_NUMBER if AddToRoll in scope.outcomes else 6
    if test.step == 2:
        return Rolled(3 - test.low, top, 2)
    need((test.low == 1) != (test.high == top), 'Say when it stops, as in "until you roll 1-2"')
    return Rolled(test.high + 1, top) if test.low == 1 else Rolled(1, test.low - 1)


def how_often(clause: Parts, scope: Scope, with_per: bool) -> Amount | None:
    """The clause's "twice" or "3 times"; and `with_per`, its "for each"."""
    node = clause.take("times")
    need(node is None or name(children(node)[-1]) != "MORE_TIMES")
    times = None if node is None else _number(node)
    per = scale(clause, scope) if with_per else None
    return attrs.evolve(per, each=times or 1) if per else times


def _number(times: Node) -> int:
    return 2 if name(child(times)) == "TWO_TIMES" else need(int(text(child(times))) or None)


def _at_most(effect: Effect, most: Node, step: Step) -> Effect:
    """ "You may do this up to 3 times" offers the effect before it so many times in all."""
    with step.without(most).clause as clause:
        need(text(need(clause.take("verb"))).startswith("do") and not step.tails)
        clause.flag("MAY")
        need(text(clause.take("subject") or Token("YOU", "you")) == "you")
    return Repeat(effect if isinstance(effect, May) else May(effect), _number(most))


def again(effect: Effect, step: Step, scope: Scope) -> Effect:
    """What "do this twice", "repeat for each Ally" or "repeat until ..." makes of the effect before it."""
    need(effect != NOTHING and not step.leads and len(step.tails) <= 1)
    if (most := step.clause.peek("up_to_times")) is not None:
        return _at_most(effect, most, step)
    with step.clause as clause:
        verb = need(clause.take("verb"))
        luck = scope.outcomes & {Flow.FLIP_COIN, Flow.ROLL_DIE}
        need(
            not luck or contains(effect, *luck) or len(step.parts) > 1,
            'Say what is repeated, as in "[roll a die, then on a 3-6 gain 1 AP] twice"',
        )
        is_pushing_luck = effect == Look(TOP_CARD, True) and [*map(name, step.tails)] == ["AS_OFTEN"]
        if find(effect, Look) and not (is_pushing_luck or find(effect, Move, Attach, Arrange)):
            rival = instead_of(verb, "discard it and repeat")
            scope.trail.assume(verb, "shows the same cards again, as they stay on the deck", rival)
        elif isinstance(effect, Sequence):
            scope.trail.assume(verb, "repeats the whole effect before it")
        if step.tails:
            need(is_an_ending(step.tails[0]))
            if name(step.tails[0]) == "AS_OFTEN":
                clause.flag("MAY"), clause.inner("subject", "seat")
            return until(effect, step.tails[0], scope)
        is_in_all = text(verb).startswith("do") and "again" not in text(verb)
        if (times := clause.peek("times")) is not None and not is_in_all and not clause.has("per"):
            clause.take("times")
            if name(children(times)[-1]) != "MORE_TIMES":
                rivals = [
                    Rewording(*need(span(verb)), "do this"),
                    *instead_of(times, f"{_number(times)} more times"),
                ]
                scope.trail.assume(times, "is on top of the first time", rivals)
            return Repeat(effect, _number(times) + 1)
        if times is not None and name(children(times)[-1]) == "MORE_TIMES":
            clause.take("times")
            return Repeat(effect, _number(times) + 1)
        count = how_often(clause, scope, with_per=True)
    if is_in_all:
        return Repeat(effect, need(count))
    return Repeat(effect, 2) if count is None else in_sequence(effect, Repeat(effect, count))
