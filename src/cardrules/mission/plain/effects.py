"""Effects as chains of small functions. Each does its part to a table, and calls the next or asks."""

from collections.abc import Callable
from functools import partial

import attrs

from cardrules.mission.effects.moving import choose_for, wording
from cardrules.mission.engine import zones
from cardrules.mission.model import limits, piles
from cardrules.mission.model.actions import (
    FILL_SLOT,
    MOVE_THE_PAWN,
    NO,
    WILL_YOU,
    YES,
    Action007,
    Choice,
    choice_of,
    option_answers,
    slot_answers,
    word_answers,
)
from cardrules.mission.model.in_force import Working
from cardrules.mission.model.piles import DECK, DISCARD, LINE, RESOLVING
from cardrules.mission.model.table import Table, plus
from cardrules.mission.plain.searches import Probe, Unusual, any_of, is_as_printed, search
from cardrules.mission.queries.selectors import Frame
from cardrules.mission.text.answers import card_answers, distinct, known_answers
from cardrules.notes.ast import (
    ANY_CARD,
    AREAS,
    NOTHING,
    Ability,
    Arrange,
    AsPlayer,
    Cards,
    Effect,
    Flow,
    GainAP,
    Jump,
    Look,
    May,
    Move,
    OneOf,
    Order,
    Pick,
    Place,
    Ref,
    Selection,
    Sequence,
    Who,
    Zone,
)
from cardrules.notes.vocabulary import CardType

# A question, its answers, and what to do to the table given the answer's number.
Ask = tuple[Choice, tuple[Action007, ...], Callable[[int, Table], "Ask | None"]]
Link = Callable[[Table], Ask | None]

_SLOTS = tuple(range(1, piles.SLOTS + 1))


def send(table: Table, card: int, source: int, target: int) -> None:
    """Move one card, and the Woman or Vehicle that it pushes out."""
    catalog = table.catalog
    if source == LINE and not zones.can_deal_plainly(table, 0):
        raise Unusual
    if (
        card in catalog.eventful
        or (source != LINE and card in catalog.felt_when_discarded)
        or card in table.pending.became
    ):
        raise Unusual
    if card not in catalog.limited:
        zones.shift(table, card, source, target)
        return
    if table.pending.became and not is_as_printed(table, target):
        raise Unusual
    rivals = zones.rivals_of(table, card, target)
    zones.shift(table, card, source, target)
    for old in rivals:
        is_woman = catalog.designs[old].type is CardType.WOMAN
        send(table, old, target, target + piles.SEDUCTION - piles.READY if is_woman else DISCARD)


def resolution(table: Table, card: int, seat: int) -> Link:
    """All that activating the card does, once it is paid for."""
    design, frame = table.catalog.designs[card], Frame(table, card, seat)
    home = DISCARD if design.home_pile == DISCARD else design.home_pile + 4 * seat
    if design.on_activation is None and not design.is_location:
        return lambda table: send(table, card, LINE, home)
    first = RESOLVING if home == DISCARD or design.places_itself else home

    def finish(table: Table) -> None:
        if table.piles[RESOLVING]:
            send(table, card, RESOLVING, home)

    last = _location(frame, finish) if design.is_location else finish
    effect = _link(frame, design.on_activation or NOTHING, last)

    def leave(table: Table) -> Ask | None:
        send(table, card, LINE, first)
        return effect(table)

    return leave


def ability(table: Table, work: Working, seat: int) -> Link:
    """All that using an ability does, if its price is its own card and it has no limit."""
    match work.rule:
        case Ability(Move(Ref.THIS) as cost, effect, _, None, None):
            return _link(Frame(table, work.card, seat), Sequence((cost, effect)), lambda table: None)
    raise Unusual


def _link(frame: Frame, effect: Effect, then: Link) -> Link:
    seat = frame.actor
    match effect:
        case Sequence(parts):
            for part in reversed(parts):
                then = _link(frame, part, then)
            return then
        case AsPlayer(Who.OPPONENT, Move() | GainAP() as inner) if frame.table.catalog.players == 2:
            theirs = frame.reading()
            theirs.actor = theirs.they = 1 - frame.you
            return _link(theirs, inner, then)
        case May(Move(Cards() as cards) as inner):
            return _may(frame, inner, any_of(frame, cards), then)
        case May(Move(Ref.THIS, _, CardType()) as inner) if not frame.table.catalog.shields:
            ask = _will_you(frame, inner, _hand_over, then)
            return lambda table: ask if table.piles[RESOLVING] else _hand_over(table)
        case Move(Cards(source=(Place(Zone.LINE),), pick=Pick.CHOSEN) as cards, Place(Zone.AT_PAWN)):
            return _pick(frame, effect, cards, _to_the_pawn, then)
        case OneOf(options):
            return _one_of(frame, options, then)
        case Move(Cards(pick=Pick.RANDOM) as cards):
            pile, _, _ = any_of(frame, attrs.evolve(cards, pick=Pick.ALL))
            return lambda table: _hand_over(table) if table.piles[pile] else then(table)
        case Move(cards, Place(zone, None | Who.YOU), None) if zone in (*AREAS, Zone.DISCARD):
            target = DISCARD if zone is Zone.DISCARD else piles.area(zone, frame.you)
            if cards is Ref.THIS:
                return partial(_move_this, frame.this, target, then)
            return _pick(frame, effect, cards, partial(_move, target), then)
        case Jump(Cards(source=(Place(Zone.LINE),), pick=Pick.CHOSEN) as cards):
            return _pick(frame, effect, cards, _jump, then)
        case Arrange(cards, Order.CHOSEN) if cards == Cards():
            return partial(_rearrange, seat, frame.table.label(frame.this), then, 0)
        case Look(Cards(kind, _, Pick.TOP, int(count)), False) if kind == ANY_CARD:
            return partial(_look, seat, count, then)
        case GainAP(int(amount), False) if seat == frame.you:
            return partial(_gain_ap, amount, then)
        case GainAP(int(amount), True):
            return partial(_promise_ap, seat, amount, then)
        case Flow.EXTRA_TURN:
            return partial(_promise_turn, seat, then)
    raise Unusual


def _pick(
    frame: Frame, effect: Effect, cards: Selection, act: Callable[[Table, list[int]], None], then: Link
) -> Link:
    numbers, wanted = search(frame, cards)
    seat, takes_all = frame.actor, isinstance(cards, Cards) and cards.pick is Pick.ALL
    choice = choice_of(seat, choose_for(frame, effect)(), frame.table.label(frame.this), "card")

    def picked(options: list[int], index: int, table: Table) -> Ask | None:
        act(table, [options[index]])
        return then(table)

    def link(table: Table) -> Ask | None:
        if table.pending.became and not all(is_as_printed(table, pile) for pile in numbers):
            raise Unusual
        found: list[int] = []
        for pile in numbers:
            there = filter(wanted.__contains__, table.piles[pile])
            found += there if pile == LINE else sorted(there)
        if len(found) > 1 and not takes_all and len(found := list(distinct(table, found))) > 1:
            return choice, card_answers(table, seat, found), partial(picked, found)
        if found:
            act(table, found)
        return then(table)

    return link


def _move(target: int, table: Table, cards: list[int]) -> None:
    if len(cards) > 1 and target >= piles.SHARED and not table.catalog.limited.isdisjoint(cards):
        raise Unusual  # the player chooses which stays
    for card in cards:
        if (source := LINE if card in table.piles[LINE] else table.pile_of(card)) != target:
            send(table, card, source, target)


def _move_this(card: int, target: int, then: Link, table: Table) -> Ask | None:
    _move(target, table, [card])
    return then(table)


def _jump(table: Table, cards: list[int]) -> None:
    table.pawn = table.slot_of(cards[0])


def _to_the_pawn(table: Table, cards: list[int]) -> None:
    line = [card for card in table.piles[LINE] if card != cards[0]]
    line.insert(table.pawn - 1, cards[0])
    table.piles[LINE] = tuple(line)


def _hand_over(table: Table) -> None:
    raise Unusual


def _will_you(frame: Frame, effect: Effect, *links: Link) -> Ask:
    choice = choice_of(
        frame.actor, WILL_YOU.format(wording(frame, effect)), frame.table.label(frame.this), "yes or no"
    )
    return choice, word_answers(frame.actor, (YES, NO)), lambda index, table: links[index](table)


def _may(frame: Frame, effect: Effect, has_work: Probe, then: Link) -> Link:
    ask, (pile, wanted, _) = _will_you(frame, effect, _link(frame, effect, then), then), has_work

    def link(table: Table) -> Ask | None:
        if not is_as_printed(table, pile):
            raise Unusual
        return then(table) if wanted.isdisjoint(table.piles[pile]) else ask

    return link


def _one_of(frame: Frame, options: tuple[Effect, ...], then: Link) -> Link:
    links = [_link(frame, option, then) for option in options]
    prompt, answers = option_answers(
        frame.actor, {n: wording(frame, option) for n, option in enumerate(options, 1)}
    )
    choice = choice_of(frame.actor, prompt, frame.table.label(frame.this), "option")
    return lambda table: (choice, answers, lambda index, table: links[index](table))


def _location(frame: Frame, then: Link) -> Link:
    def land(index: int, table: Table) -> Ask | None:
        table.pawn = _SLOTS[index]
        return then(table)

    ask = (
        choice_of(frame.you, MOVE_THE_PAWN, frame.table.label(frame.this), "slot"),
        slot_answers(frame.you, _SLOTS),
        land,
    )
    return lambda table: ask


def _rearrange(seat: int, label: str, then: Link, placed: int, table: Table) -> Ask | None:
    left = table.piles[LINE][placed:]
    if len(left) == 1:
        return then(table)

    def place(index: int, table: Table) -> Ask | None:
        table.piles[LINE] = (
            table.piles[LINE][:placed] + left[index : index + 1] + left[:index] + left[index + 1 :]
        )
        return _rearrange(seat, label, then, placed + 1, table)

    return (
        choice_of(seat, FILL_SLOT.format(placed + 1), label, "card"),
        known_answers(table, seat, left, range(-len(left), 0)),
        place,
    )


def _look(seat: int, count: int, then: Link, table: Table) -> Ask | None:
    zones.show(table, table.piles[DECK][:count], [seat])
    return then(table)


def _gain_ap(amount: int, then: Link, table: Table) -> Ask | None:
    table.ap = limits.bounded_ap(table.ap + amount)
    return then(table)


def _promise_ap(seat: int, amount: int, then: Link, table: Table) -> Ask | None:
    table.pending = table.pending._replace(promised=plus(table.pending.promised, seat, amount))
    return then(table)


def _promise_turn(seat: int, then: Link, table: Table) -> Ask | None:
    table.pending = table.pending._replace(extra_turns=plus(table.pending.extra_turns, seat, 1))
    return then(table)
