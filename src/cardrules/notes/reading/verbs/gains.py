"""The verbs that gain and lose AP, points and turns."""

from cardrules.notes.ast import (
    APLeft,
    Duration,
    Effect,
    EventKind,
    Flow,
    GainAP,
    GainPoints,
    Lasting,
    Per,
    Trigger,
    Triggered,
    Who,
    each,
    in_sequence,
)
from cardrules.notes.limits import MAX_NUMBER
from cardrules.notes.reading.assumptions import after
from cardrules.notes.reading.gaps import WHERE_TO
from cardrules.notes.reading.parts import Clause, Parts, need
from cardrules.notes.reading.phrases.amounts import is_negative, opposite, quantity
from cardrules.notes.reading.scope import Scope
from cardrules.notes.reading.verbs import moves
from cardrules.notes.syntax.tree import Node, children, name, text


def change_ap(clause: Parts, scope: Scope, sign: int) -> Effect:
    """`sign` is that of the verb: 0 if it has none, and the number must show its own."""
    scope.gain = gain = _change(clause, scope, sign)
    return gain


def _last_unit(number: Node, clause: Parts, scope: Scope, sign: int) -> str:
    """As in "gain 3 AP. Otherwise gain 1". After "if you have 3 Allies", "lose 1" may be an Ally."""
    gets_one = isinstance(clause, Clause) and clause.said.startswith("get") and text(number) == "1"
    may_be_a_card = scope.mentioned is not None and (sign < 0 or gets_one)
    last = need(None if may_be_a_card else scope.gain)
    if isinstance(last, GainAP) and last.next_turn and not clause.has("THIS_TURN", "NEXT_TURN"):
        scope.trail.assume(number, "is for this turn", after(number, "AP next turn", "AP this turn"))
    return "AP" if isinstance(last, GainAP) else "POINTS"


def _change(clause: Parts, scope: Scope, sign: int) -> GainAP | GainPoints:
    number = need(clause.peek("quantity"), 'Say how many, as in "gain 2 AP"' if sign else "")
    amount, unit, signed = quantity(clause, scope)
    need(signed or sign != 0)
    if unit is None and sign and not clause.has("TO_SCORE"):
        unit = _last_unit(number, clause, scope, sign)
    amount = opposite(amount) if sign < 0 and not is_negative(amount) else amount
    if unit == "POINTS" or (unit in (None, "DL") and clause.has("TO_SCORE")):
        clause.take("TO_SCORE")
        return GainPoints(amount)
    need(unit == "AP")
    if scope.event is EventKind.PAY and (usual := clause.inner("instead_of", "amount")) is not None:
        # A Gadget's own AP still comes, so "2 AP instead of 1" adds the difference.
        need(text(usual) in ("1", "1 ap") and isinstance(amount, int) and amount > 1 and not signed)
        return GainAP(each(amount) - 1)
    time = clause.take("THIS_TURN", "NEXT_TURN")
    need(time is None or scope.actor is Who.YOU or "your" not in text(time))
    return GainAP(amount, time is not None and name(time) == "NEXT_TURN")


def gain(clause: Parts, scope: Scope) -> Effect:
    if clause.has("quantity"):
        return change_ap(clause, scope, 1)
    need(clause.has("object"), 'Say how many, as in "gain 2 AP"')
    need(clause.has("to"), WHERE_TO)
    return moves.put(clause, scope)


def lose(clause: Parts, scope: Scope) -> Effect:
    return (
        moves.send_to_discard(clause, scope, own=True)
        if clause.has("object")
        else change_ap(clause, scope, -1)
    )


def have(clause: Parts, scope: Scope) -> Effect:
    need(clause.has("NEXT_TURN", "THIS_TURN"))
    return change_ap(clause, scope, 0)


def carry_over(clause: Parts, scope: Scope) -> Effect:
    keep = GainAP(Per(1, APLeft()), next_turn=True)
    if scope.event is EventKind.TURN_END:
        return keep
    clause.flag("THIS_TURN")
    return Lasting(Triggered(Trigger(EventKind.TURN_END, who=Who.YOU), keep), Duration.THIS_TURN)


def turns(clause: Clause, scope: Scope) -> Effect:
    """ "Take 2 extra turns", or "skip your next 2 turns"."""
    *_, count, kind = children(need(clause.take("turns")))
    flow, verbs = (
        (Flow.EXTRA_TURN, ("TAKE", "GAIN"))
        if name(kind) == "EXTRA_TURNS"
        else (Flow.SKIP_TURN, ("LOSE", "SKIP"))
    )
    need(clause.frame.name in verbs and int(text(count)) > 0)
    # A number past the limit is refused once the note is read.
    return in_sequence(*[flow] * min(int(text(count)), MAX_NUMBER))
