"""A modifier as an effect, which holds for a stated time."""

from lark import Token

from cardrules.notes.ast import (
    AREAS,
    APCost,
    CardCost,
    Choose,
    CountsAs,
    Duration,
    Effect,
    Lasting,
    Level,
    MoveCost,
    Needs,
    OwnBid,
    Payment,
    PayWith,
    Ref,
    Roll,
    Travelled,
    UseOnly,
    Who,
    Zone,
    contains,
    each,
    in_sequence,
    walk,
)
from cardrules.notes.reading.clauses import TIMES
from cardrules.notes.reading.gaps import HOW_LONG
from cardrules.notes.reading.modifiers import read_modifiers
from cardrules.notes.reading.modifiers.reader import Reader
from cardrules.notes.reading.parts import Parts, Unreadable, need
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import name, text

SPANS = dict(zip(TIMES, Duration, strict=True))


def for_a_time(clause: Parts, scope: Scope, error: Unreadable) -> Effect:
    """A modifier is an effect when it says how long it holds."""
    time = clause.take(*TIMES) or (Token("FOR_GOOD", "later") if clause.has("LATER") else None)
    reader = Reader(clause, scope, ongoing=time is not None, is_effect=True)
    try:
        with clause:
            modifiers = read_modifiers(reader)
    except Unreadable as second:
        raise (error if error.advice or (error.stray is not None and not second.advice) else second) from None
    need(reader.where is None and reader.condition is None and not reader.only_if and not reader.each_turn)
    # A discount on one card, with no time named, is for the turn in which it is got.
    is_discount = (
        not contains(reader.choice, *AREAS, Zone.AREAS)
        and all(
            isinstance(m, APCost | CardCost | Level) and m.cards is Ref.IT and each(m.amount) <= 0
            for m in modifiers
        )
        and not (scope.it_has_moved or (scope.shown and reader.choice is None))
    )
    need(all(not isinstance(modifier, Payment | PayWith | UseOnly | Needs) for modifier in modifiers))
    need(time is not None or reader.once or is_discount, HOW_LONG)
    need(
        not any(
            isinstance(node, Roll | OwnBid | Travelled) or getattr(node, "named_type", False)
            for node in walk(tuple(modifiers))
        )
    )
    need(not any(isinstance(modifier, CountsAs) and modifier.cards is Ref.THIS for modifier in modifiers))
    need(
        not reader.once
        or all(isinstance(modifier, APCost | CardCost | Level | MoveCost) for modifier in modifiers)
    )
    span = (Duration.GAME if reader.once else Duration.THIS_TURN) if time is None else SPANS[name(time)]
    clock = Who.YOU
    if span in (Duration.NEXT_TURN, Duration.UNTIL_NEXT_TURN, Duration.THROUGH_NEXT_TURN):
        words = text(need(time)).split()
        if (
            "your" not in words
            and "round" not in words
            and (scope.actor is not Who.YOU or {"his", "her", "their"} & set(words))
        ):
            need(scope.they is Who.THEY)
            clock = Who.THEY
        need(
            span is not Duration.NEXT_TURN
            or "your" in words
            or clock is Who.THEY
            or not contains(tuple(modifiers), Who.EVERYONE, Who.OPPONENTS, Who.OPPONENT),
            'Say whose next turn, or "until your next turn"',
        )
    lasting = [Lasting(modifier, span, clock, reader.once) for modifier in modifiers]
    return in_sequence(*([Choose(reader.choice)] if reader.choice else []), *lasting)
