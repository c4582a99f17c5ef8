"""Rolling dice, and adding to the roll."""

from cardrules.notes.ast import AddToRoll, Effect, Flow, Per, each, in_sequence
from cardrules.notes.reading.parts import Clause, need
from cardrules.notes.reading.phrases.amounts import bounded, measure_of, quantity
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import child, words


def roll(clause: Clause, scope: Scope) -> Effect:
    scope.outcomes = scope.outcomes - {AddToRoll} | {Flow.ROLL_DIE}
    more = [another_die(clause, scope)] if clause.frame.name == "ROLL_TWO" else []
    if clause.has("quantity", "adding"):
        need(clause.has("adding") or "+" in words(*clause.left))
        more.append(add_to_roll(clause, scope))
    return in_sequence(Flow.ROLL_DIE, *more)


def another_die(clause: Clause, scope: Scope) -> Effect:
    need(Flow.ROLL_DIE in scope.outcomes, 'Say "roll a die" first')
    scope.outcomes |= {AddToRoll}
    return AddToRoll()


def add_to_roll(clause: Clause, scope: Scope) -> Effect:
    need(Flow.ROLL_DIE in scope.outcomes, 'Say "roll a die" first')
    scope.outcomes |= {AddToRoll}
    clause.flag("TO_THE_ROLL")
    if (things := clause.take("adding")) is not None:
        return AddToRoll(bounded(Per(1, measure_of(child(things), clause, scope)), clause))
    amount, unit, _ = quantity(clause, scope)
    need(unit is None and each(amount) > 0, "Only a plain number can be added to a roll")
    return AddToRoll(amount)
