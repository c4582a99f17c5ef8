"""Activating a card, answering, and ending a turn."""

from collections.abc import Callable
from functools import partial
from itertools import repeat

from cardrules.mission.engine import steps, zones
from cardrules.mission.engine.steps import Waiting
from cardrules.mission.model import limits
from cardrules.mission.model.actions import PAY, Action007, choice_of
from cardrules.mission.model.piles import DISCARD, LINE, READY, SEDUCTION
from cardrules.mission.model.table import NOTHING_PENDING, Pending, Table, plus
from cardrules.mission.plain.effects import Ask, Link, ability, resolution, send
from cardrules.mission.plain.offers import Offer, payers_of
from cardrules.mission.plain.searches import Unusual
from cardrules.mission.text.answers import distinct, known_answers
from cardrules.notes.vocabulary import CardType

Result = tuple[Table, Waiting | None]

_WOMAN, _GADGET = CardType.WOMAN, CardType.GADGET


def is_quiet(pending: Pending, next_seat: int) -> bool:
    """Whether nothing waits for this turn to end, or the next to start."""
    return not (
        next_seat in pending.promised or pending.extra_turns or pending.skips or pending.used or pending.timed
    )


def end_turn(table: Table) -> Table | None:
    """End a turn at which the idle rule or a promise may fall due. None leaves it to the full rules."""
    if table.pending.skips or table.pending.used or table.pending.timed:
        return None
    table.idle += 1
    if table.idle == table.catalog.idle_turns:
        card = table.piles[LINE][-1]
        if card in table.catalog.eventful or not zones.can_deal_plainly(table):
            return None
        table.piles = table.piles.copy()
        zones.shift(table, card, LINE, DISCARD)
        table.idle = 0
    plain_ap, pending, seat = table.in_force.plain_ap, table.pending, table.turn
    if plain_ap is None:
        return None
    if seat in pending.extra_turns:
        table.pending = pending._replace(extra_turns=plus(pending.extra_turns, seat, -1))
    else:
        seat = (seat + 1) % len(plain_ap)
    table.turn, table.ap, table.actions = seat, plain_ap[seat], 0
    if promised := pending.promised.get(seat):
        table.ap = limits.bounded_ap(table.ap + promised)
        table.pending = table.pending._replace(promised=plus(pending.promised, seat, -promised))
    if table.pending is not pending and table.pending == NOTHING_PENDING:
        table.pending = NOTHING_PENDING
    return table


def _compiled(build: Callable[[], Link]) -> Link | None:
    try:
        return build()
    except Unusual:
        return None


def activate(origin: Table, action: Action007) -> Result:
    card, seat, in_force = origin.piles[LINE][origin.pawn - 1], origin.turn, origin.in_force
    offer, known = in_force.offers[seat].get(card), origin.catalog.known_links[seat]
    if card not in known:
        known[card] = _compiled(partial(resolution, origin, card, seat))
    link = known[card]
    if not (link and offer) or in_force.triggers or origin.pending.timed:
        return steps.carry_out(origin, action, origin.luck)
    table = origin.at(origin.pawn, seat, origin.ap - offer.ap, origin.idle)
    table.actions += 1
    return _follow(
        origin, action, (), table, partial(_start_paying, card, offer, link) if offer.need else link
    )


def use(origin: Table, action: Action007) -> Result:
    seat, in_force = origin.turn, origin.in_force
    known = origin.catalog.known_links[seat]
    work = next(work for each, work in in_force.abilities[seat] if each == action)
    key = work.card, work.number
    if key not in known:
        known[key] = _compiled(partial(ability, origin, work, seat))
    link = known[key]
    if not (link and in_force.plain_abilities.get(seat)) or in_force.triggers or origin.pending.timed:
        return steps.carry_out(origin, action, origin.luck)
    table = origin.copy()
    table.actions += 1
    return _follow(origin, action, (), table, link)


def answer(table: Table, waiting: Waiting, go_on: Callable[[int, Table], Ask | None], index: int) -> Result:
    """Go on from a question that this package asked."""
    return _follow(
        waiting.origin, waiting.action, (*waiting.answered, index), table.copy(), partial(go_on, index)
    )


def _follow(
    origin: Table, action: Action007 | None, answered: tuple[int, ...], table: Table, link: Link
) -> Result:
    table.piles = table.piles.copy()
    try:
        ask = link(table)
    except Unusual:
        return steps.carry_out(origin, action, origin.luck, answered)
    return table, ask and Waiting(origin, action, answered, (), ask[0], ask[1], (), None, ask[2])


def _start_paying(card: int, offer: Offer, then: Link, table: Table) -> Ask | None:
    return _pay(card, offer.pile, then, offer.need, payers_of(offer, table), table)


def _pay(card: int, pile: int, then: Link, need: int, worths: dict[int, int], table: Table) -> Ask | None:
    seat = table.turn
    payers = list(distinct(table, list(worths)))
    if len(payers) == 1 or sum(worths.values()) - min(worths.values()) < need:
        return _spend(card, pile, then, need, worths, payers, 0, table)
    return (
        choice_of(seat, PAY.format(need), table.label(card), "card"),
        known_answers(table, seat, payers, repeat(pile)),
        partial(_spend, card, pile, then, need, worths, payers),
    )


def _spend(
    card: int,
    pile: int,
    then: Link,
    need: int,
    worths: dict[int, int],
    payers: list[int],
    index: int,
    table: Table,
) -> Ask | None:
    payer, seat = payers[index], table.turn
    kind = table.catalog.designs[payer].type if pile == READY + 4 * seat else None
    send(table, payer, pile, SEDUCTION + 4 * seat if kind is _WOMAN else DISCARD)
    if kind is _GADGET and table.ap < limits.MAX_AP:
        table.ap += 1
    if worths[payer] >= need:
        return then(table)
    return _pay(
        card, pile, then, need - worths[payer], {c: w for c, w in worths.items() if c != payer}, table
    )
