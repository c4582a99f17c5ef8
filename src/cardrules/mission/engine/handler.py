"""Looking ahead without asking: whether an effect has anything to act on, and whether a price can be paid."""

from cardrules.mission.effects.moving import harmless, threat_of
from cardrules.mission.engine.picking import Threat, reachable
from cardrules.mission.model import piles
from cardrules.mission.queries.conditions import is_true
from cardrules.mission.queries.prices import ban_on, can_afford
from cardrules.mission.queries.selectors import Frame, amount, measure, seats
from cardrules.notes.ast import (
    Activate,
    Arrange,
    AsPlayer,
    Cards,
    Choose,
    Copy,
    Effect,
    GainAP,
    GainPoints,
    If,
    Jump,
    Look,
    May,
    Move,
    OneOf,
    Pay,
    Pick,
    PointsOf,
    Ref,
    Selection,
    Sequence,
    Stride,
    Swap,
    Unless,
    Who,
    Zone,
    contains,
    walk,
)


def _any(frame: Frame, cards: Selection, threat: Threat | None = None) -> bool:
    if isinstance(cards, Cards) and isinstance(cards.source, Cards):
        cards = cards.source  # what lies on top of the deck is not known yet
    return bool(reachable(frame, cards, threat))


def has_work(frame: Frame, effect: Effect) -> bool:
    """`frame` must be one that asks no questions."""
    match effect:
        case Move(cards):
            return _any(frame, cards, threat_of(frame, effect) if frame.table.catalog.shields else None)
        case Jump(cards) | Look(cards) | Arrange(cards):
            return _any(frame, cards)
        case Choose(Cards() as cards):
            return _any(frame, cards, harmless)
        case Swap(Cards(pick=Pick.ALL) as one, Cards(pick=Pick.ALL) as other):
            return _any(frame, one, harmless) or _any(frame, other, harmless)
        case Swap(one, other):
            return _any(frame, one, harmless) and _any(frame, other, harmless)
        case Copy(cards):
            return any(
                frame.table.catalog.designs[card].on_activation for card in reachable(frame, cards, harmless)
            )
        case Activate(cards, free):
            return any(can_activate(frame, card, free) for card in reachable(frame, cards, harmless))
        case Stride():
            return bool(stride_slots(frame, effect))
        case GainAP(change) | GainPoints(change):
            return amount(frame, change) != 0
        case Sequence((Choose(Cards()) as first, *_)):
            return has_work(frame, first)
        case Sequence(parts) | OneOf(parts):
            return any(has_work(frame, part) for part in parts)
        case May(inner) | Unless(inner):
            return has_work(frame, inner)
        case If(condition, then, otherwise):
            if contains(condition, Pick.TOP, Pick.BOTTOM):
                return True
            branch = then if is_true(frame, condition) else otherwise
            return branch is not None and has_work(frame, branch)
        case Pay(cost, then):
            return can_pay(frame, cost) and is_worth_paying(frame, cost, then)
        case AsPlayer(who, inner):
            return any(has_work(_done_by(frame, seat), inner) for seat in seats(frame, who))
    return True


def is_worth_paying(frame: Frame, cost: Effect | None, effect: Effect) -> bool:
    """As `has_work`, but the cards that a price names may be what the effect calls "it"."""
    if has_work(frame, effect):
        return True
    if cost is None or (isinstance(cost, Move) and cost.cards is Ref.THIS):
        return False
    return contains(effect, Ref.IT) and any(isinstance(node, Cards) for node in walk(cost))


def stride_slots(frame: Frame, effect: Stride) -> tuple[int, ...]:
    """Where it may take the pawn. A stride stops at either end of the Line."""
    here, length = frame.table.pawn, amount(frame, effect.slots)
    ways = {Zone.END: (1,), Zone.DECK: (-1,), None: (-1, 1)}[effect.toward]
    lengths = range(1, min(length, piles.SLOTS) + 1) if effect.up_to else (length,)
    slots = {min(piles.SLOTS, max(1, here + way * n)) for way in ways for n in lengths}
    return tuple(sorted(slots - {here}))


def _done_by(frame: Frame, seat: int) -> Frame:
    inner = frame.reading()
    inner.actor = inner.they = seat
    return inner


def can_activate(frame: Frame, card: int, free: bool) -> bool:
    if card not in frame.table.piles[piles.LINE]:
        return False
    return ban_on(frame.table, card, frame.actor) is None and (
        free or can_afford(frame.table, card, frame.actor)
    )


def can_pay(frame: Frame, cost: Effect) -> bool:
    """Whether it can be done in full."""
    table = frame.table
    match cost:
        case Move(Ref.THIS, to):
            return to.zone is not Zone.DISCARD or frame.this not in table.piles[piles.DISCARD]
        case Move(cards):
            exact = isinstance(cards, Cards) and cards.pick not in (Pick.ALL, Pick.UP_TO, Pick.ANY_NUMBER)
            need = amount(frame, cards.count) if exact and isinstance(cards, Cards) else 1
            return len(reachable(frame, cards, threat_of(frame, cost))) >= need
        case GainAP(change, False):
            return (table.ap if table.turn == frame.actor else 0) + amount(frame, change) >= 0
        case GainPoints(change):
            payer = frame.reading()
            payer.they = frame.actor
            return measure(payer, PointsOf(Who.THEY)) + amount(frame, change) >= 0
        case Sequence(parts):
            moves = [part for part in parts if isinstance(part, Move)]
            pool = {card for move in moves for card in reachable(frame, move.cards, threat_of(frame, move))}
            need = sum(
                amount(frame, move.cards.count) if isinstance(move.cards, Cards) else 1 for move in moves
            )
            return len(pool) >= need and all(can_pay(frame, part) for part in parts)
        case OneOf(options):
            return any(can_pay(frame, option) for option in options)
    return has_work(frame, cost)
