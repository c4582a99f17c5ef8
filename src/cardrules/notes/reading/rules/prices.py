"""Prices: effects that pay for the effect after them."""

import attrs

from cardrules.notes.ast import (
    DECK,
    AddCounters,
    Cards,
    Effect,
    Flow,
    GainAP,
    GainPoints,
    GainTokens,
    If,
    Lasting,
    Move,
    OneOf,
    Pay,
    Sequence,
    Triggered,
    Who,
    Zone,
    find,
    in_sequence,
)
from cardrules.notes.reading.parts import need


def is_price(effect: Effect) -> bool:
    match effect:
        case Sequence(parts) | OneOf(parts):
            return bool(parts) and all(map(is_price, parts))
        case GainAP(amount) | GainPoints(amount):
            return isinstance(amount, int) and amount <= 0
        case AddCounters(_, amount) | GainTokens(_, amount):
            return isinstance(amount, int) and amount < 0
        case Move(Cards(source=tuple(places)), to):
            return (
                all(place.owner in (Who.YOU, Who.THEY) or place == DECK for place in places)
                and to.zone is not Zone.HOME
            )
    return isinstance(effect, Move) or effect in (Flow.SKIP_TURN, Flow.END_TURN)


def paid(cost: Effect, effect: Effect) -> Effect:
    return Pay(in_sequence(cost, effect.cost), effect.then) if isinstance(effect, Pay) else Pay(cost, effect)


def paid_for(done: list[Effect], effect: Effect) -> list[Effect]:
    first = len(done)
    while first and is_price(done[first - 1]):
        first -= 1
    need(first < len(done), "A price is AP, points, a turn, or cards of your own")
    return [*done[:first], paid(in_sequence(*done[first:]), effect)]


def forced(effect: Effect) -> Effect:
    """In "discard an Ally or lose 2 points", having no Ally is no way out."""
    match effect:
        case OneOf(options) if is_price(effect) and any(map(_may_be_missing, options)):
            return OneOf(options, forced=True)
        case Sequence(steps):
            return Sequence(tuple(map(forced, steps)))
        case If(test, then, otherwise):
            return If(test, forced(then), otherwise and forced(otherwise))
        case Lasting(Triggered() as later):
            return attrs.evolve(effect, rule=attrs.evolve(later, effect=forced(later.effect)))
    return effect


def _may_be_missing(price: Effect) -> bool:
    spends = any(move.to.owner is not Who.YOU and isinstance(move.cards, Cards) for move in find(price, Move))
    return spends or bool(find(price, AddCounters, GainTokens))
