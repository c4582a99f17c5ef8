"""The rules that now bear on the table, by what they change. They are derived from where cards are."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import attrs

from cardrules.mission.model import limits, piles
from cardrules.mission.model.actions import Action007, use
from cardrules.mission.model.compiled import PAYER_TOPICS, PRICE_TOPICS, is_steady, topic
from cardrules.mission.model.table import Table, Timed
from cardrules.notes.ast import (
    Cards,
    EventKind,
    ExtraAP,
    MoveCost,
    Ref,
    Span,
    Standing,
    Triggered,
    Who,
    Worth,
)

USUAL_AP = 2
_KEPT = 4_000  # sets of rules, for each game

Sources = tuple[tuple[int, int], ...]


class Working(NamedTuple):
    """A rule at work. With no `holder`, "you" is whoever's turn it is."""

    rule: Any  # a Standing, a Triggered or an Ability
    card: int
    holder: int | None
    number: int = 0
    timed: Timed | None = None


@attrs.frozen
class InForce:
    """Rules are in the order in which they resolve: the Line's, then each seat's, then the timed ones.

    The sets hold every card that a rule might bear on, so that most cards need no more than a look-up.

    Attributes:
        sources: The pile and number of each card that has a rule here, in order.
        by_topic: Modifiers by their class, and bans by their deed.
        abilities: For each seat, the abilities that it has, each with its action.
        plain_ap: Each seat's AP for a turn, unless it hangs on a count or a condition, or a trigger may fire.
        tolls: Cards from which a step may cost more, or be banned.
        prices: For each seat, those worked out so far. Shared wherever the same rules bear on prices.
        unsteady: Cards whose price must be worked out each time.
        payers: Cards that may not be worth just one card in a payment.
        offers: As `prices`, and with `plain_abilities`, what the `plain` package has learnt.
        after: The rules once a card has moved to a pile, as far as they have been worked out.
    """

    sources: Sources
    by_topic: Mapping[object, tuple[Working, ...]]
    triggers: Mapping[EventKind, tuple[Working, ...]]
    abilities: tuple[tuple[tuple[Action007, Working], ...], ...]
    plain_ap: tuple[int, ...] | None
    tolls: frozenset[int]
    prices: tuple[dict[int, Any], ...]
    unsteady: frozenset[int]
    bans: frozenset[int]
    payers: frozenset[int]
    offers: tuple[dict[int, Any], ...]
    plain_abilities: dict[int, Any]
    after: dict[tuple[int, int], "InForce"]


def find_in_force(table: Table) -> InForce:
    designs, bearing = table.catalog.designs, table.catalog.bearing
    cards = ((n, card) for n, pile in enumerate(table.piles) for card in bearing.intersection(pile))
    return in_force_from(table, [(n, card) for n, card in cards if n in designs[card].wide_piles])


def in_force_from(table: Table, sources: Iterable[tuple[int, int]]) -> InForce:
    key, known = tuple(sorted(sources)), table.catalog.known_in_force
    if table.pending.timed:
        return _gather(table, key)
    found: InForce | None = known.get(key)
    if found is None:
        if len(known) >= _KEPT:
            for forgotten in known.values():
                forgotten.after.clear()
            known.clear()
            table.catalog.known_prices.clear()
        found = known[key] = _gather(table, key)
    return found


def follow(table: Table, card: int, pile: int) -> None:
    """Bring the rules in force up to date, now that a card with wide rules is in this pile."""
    before = table.in_force
    after = before.after.get((card, pile))
    if after is None:
        sources = [each for each in before.sources if each[1] != card]
        works_there = pile in table.catalog.designs[card].wide_piles
        after = in_force_from(table, [*sources, (pile, card)] if works_there else sources)
        if not table.pending.timed:
            before.after[card, pile] = after
    table.in_force = after


def _gather(table: Table, sources: Sources) -> InForce:
    catalog = table.catalog
    working = [
        Working(rule, card, piles.owner(pile), number)
        for pile, card in sources
        for number, rule in catalog.designs[card].wide
        if piles.is_in(pile, rule.where)
    ]
    for timed in table.pending.timed:
        lasting = catalog.designs[timed.card].lasting[timed.index_]
        if timed.begun or lasting.span is not Span.NEXT_TURN:
            rule = lasting.rule if isinstance(lasting.rule, Triggered) else Standing(lasting.rule)
            working.append(Working(rule, timed.card, timed.you, -1 - timed.index_, timed))

    topics: dict[object, tuple[Working, ...]] = {}
    triggers: dict[EventKind, tuple[Working, ...]] = {}
    abilities: list[list[tuple[Action007, Working]]] = [[] for _ in range(catalog.players)]
    for work in working:
        rule = work.rule
        if isinstance(rule, Standing):
            topics[topic(rule)] = (*topics.get(topic(rule), ()), work)
        elif isinstance(rule, Triggered):
            triggers[rule.trigger.event] = (*triggers.get(rule.trigger.event, ()), work)
        else:
            for seat in range(catalog.players) if work.holder is None else (work.holder,):
                design = catalog.designs[work.card]
                abilities[seat].append(
                    (use(seat, design.label, design.abilities.index(work.number) + 1), work)
                )

    def touched(cards: frozenset[int], *about: object) -> frozenset[int]:
        for each_topic in about:
            for work in topics.get(each_topic, ()):
                cards = catalog.union(cards, _in_reach(table, work))
        return cards

    on_prices = [work for about in (*PRICE_TOPICS, *PAYER_TOPICS) for work in topics.get(about, ())]
    unsteady = catalog.unsteady
    for work in on_prices:
        if work.timed or not is_steady(work.rule):
            unsteady = catalog.union(unsteady, _in_reach(table, work))
    prices, offers = (tuple(dict[int, Any]() for _ in range(catalog.players)) for _ in range(2))
    deciding = [
        *on_prices,
        *(work for about in (EventKind.ACTIVATE, MoveCost, EventKind.MOVE) for work in topics.get(about, ())),
    ]
    if not any(work.timed for work in deciding):
        key = tuple((work.card, work.holder, work.number) for work in deciding)
        prices, offers = catalog.known_prices.setdefault(key, (prices, offers))
    tolls = touched(catalog.everything if catalog.has_landings else frozenset(), MoveCost, EventKind.MOVE)
    bans = touched(catalog.own_bans, EventKind.ACTIVATE)
    return InForce(
        sources,
        topics,
        triggers,
        tuple(tuple(sorted(found, key=lambda pair: pair[0].text)) for found in abilities),
        None if triggers else _plain_ap(topics.get(ExtraAP, ()), catalog.players),
        tolls=tolls,
        prices=prices,
        unsteady=unsteady,
        bans=bans,
        offers=offers,
        plain_abilities={},
        after={},
        payers=touched(catalog.particular_payers, Worth, EventKind.PAY),
    )


def _in_reach(table: Table, work: Working) -> frozenset[int]:
    catalog, modifier = table.catalog, work.rule.modifier
    cards = modifier.past if isinstance(modifier, MoveCost) else modifier.cards
    if cards is Ref.THIS:
        return frozenset({work.card})
    if (
        isinstance(cards, Cards)
        and not catalog.chameleons
        and not isinstance(modifier, Worth)
        and getattr(modifier, "deed", None) is not EventKind.PAY
    ):
        return catalog.of_kind(cards.kind)  # a card on the Line has its printed type
    return catalog.everything


def _plain_ap(bonuses: tuple[Working, ...], players: int) -> tuple[int, ...] | None:
    totals = [USUAL_AP] * players
    for work in bonuses:
        bonus = work.rule.modifier
        if (
            work.rule.condition
            or bonus.fixed
            or not isinstance(bonus.amount, int)
            or bonus.who not in (Who.YOU, Who.EVERYONE)
        ):
            return None
        for seat in range(players) if work.holder is None or bonus.who is Who.EVERYONE else (work.holder,):
            totals[seat] += bonus.amount
    return tuple(totals) if all(0 <= ap <= limits.MAX_AP for ap in totals) else None
