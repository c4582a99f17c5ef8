"""Cases of one coin, die or card, which a note spreads over several sentences."""

import attrs

from cardrules.notes.ast import (
    AsPlayer,
    Cards,
    Coin,
    Compare,
    Comparison,
    Condition,
    Done,
    Effect,
    Flow,
    If,
    Jump,
    Kind,
    Lasting,
    Move,
    Not,
    PushLuck,
    Ref,
    RepeatUntil,
    Rolled,
    Sequence,
    Triggered,
    contains,
    find,
    in_sequence,
    negated,
    walk,
)
from cardrules.notes.reading.parts import need

_LUCK = (Flow.FLIP_COIN, Flow.ROLL_DIE)


def with_next(done: list[Effect], effect: Effect) -> list[Effect]:
    """The effects so far, and one more."""
    match done[-1:], effect:
        case [PushLuck(None)], If(
            Compare(Cards(Kind() as bust, Ref.IT), Comparison.AT_LEAST, 1), Move(Ref.IT) | Sequence()
        ):
            done = [*done[:-1], PushLuck(bust)]  # what loses the cards also ends the drawing
    if isinstance(effect, If) and done:
        if isinstance(effect.condition, Coin | Rolled):
            done = _up_to_case(done, effect)
        elif isinstance(last := done[-1], If) and _is_other_guess(last, effect):
            return [*done[:-1], _or_else(last, effect.then)]
        # A case that names other cards would change what "it" is for the next case.
        elif isinstance(last := done[-1], If) and _excludes(last, effect) and _names_cards(last):
            return [*done[:-1], _or_else(last, effect)]
    return [*done, *(effect.effects if isinstance(effect, Sequence) else [effect])]


def with_otherwise(done: list[Effect], effect: Effect) -> list[Effect]:
    """An "otherwise" covers what none of the cases before it does; with no case, a failure."""
    *before, last = done
    if isinstance(last, RepeatUntil) and last.until and find(last.effect, If):
        return [*done, If(last.until, effect)]  # what ended the repeating
    match last:
        case Lasting(Triggered(_, If() as asked) as later):
            return [*before, attrs.evolve(last, rule=attrs.evolve(later, effect=_or_else(asked, effect)))]
    if not isinstance(last, If):
        need(
            not any(isinstance(case, If) and case.otherwise is None for case in before),
            'Put "otherwise" right after the sentence with its "if", or write "failing that"',
        )
        return [*done, If(Not(Done()), effect)]
    last = _or_else(last, effect)
    while before and isinstance(case := before[-1], If) and _excludes(case, last):
        before, last = before[:-1], _or_else(case, last)
    return [*before, last]


def _up_to_case(done: list[Effect], effect: If) -> list[Effect]:
    """The steps between "Heads: ..." and "Tails: ..." belong to heads."""
    for index, earlier in reversed(list(enumerate(done))):
        if contains(earlier, *_LUCK):
            need(
                not isinstance(earlier, AsPlayer) or isinstance(effect.then, AsPlayer | Jump),
                'Say who acts in each case, as in "on heads, he gains 1 AP next turn"',
            )
            break
        if isinstance(earlier, If) and isinstance(earlier.condition, Coin | Rolled) and not earlier.otherwise:
            return [*done[:index], If(earlier.condition, in_sequence(earlier.then, *done[index + 1 :]))]
    return done


def _or_else(case: If, effect: Effect) -> If:
    need(case.otherwise is None or isinstance(case.otherwise, If), 'There is already an "otherwise"')
    rest = _or_else(case.otherwise, effect) if isinstance(case.otherwise, If) else effect
    return attrs.evolve(case, otherwise=rest)


def _is_other_guess(case: If, later: If) -> bool:
    """Whether they are "if you are right" and "if you are wrong"."""
    return (
        contains(case.condition, Kind(named_type=True))
        and later.condition == negated(case.condition)
        and case.otherwise is later.otherwise is None
    )


def _names_cards(case: If) -> bool:
    return any(isinstance(node, Cards) for node in walk(case.then)) or (
        isinstance(case.otherwise, If) and _names_cards(case.otherwise)
    )


def _outcomes(condition: Condition) -> set[object]:
    """The rolls, or the types of "it", for which a condition holds. Empty if it asks anything else."""
    match condition:
        case Rolled(low, high, step):
            return set(range(low, high + 1, step))
        case Compare(Cards(Kind() as kind, Ref.IT), Comparison.AT_LEAST, 1):
            return set(kind.types)
    return set()


def _excludes(case: If, later: If) -> bool:
    """Whether a chain of cases with no "otherwise", and a later case, are different outcomes of one thing."""
    ours, theirs = _outcomes(case.condition), _outcomes(later.condition)
    if not ours or not theirs or ours & theirs or type(case.condition) is not type(later.condition):
        return False
    return case.otherwise is None or (isinstance(case.otherwise, If) and _excludes(case.otherwise, later))
