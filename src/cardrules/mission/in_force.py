"""The rules that now bear on the table, sorted by what they change. Derived from where cards are, never stored."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardrules.mission import piles
from cardrules.mission.table import Table, Timed
from cardrules.notes.ast import (
    APCost,
    Ban,
    CardCost,
    Deed,
    ExtraAP,
    Level,
    MoveCost,
    Span,
    Standing,
    Triggered,
    Who,
    Worth,
)

USUAL_AP = 2


class Working(NamedTuple):
    """A rule at work. With no `holder`, "you" is whoever's turn it is."""

    rule: Any  # a Standing, a Triggered or an Ability
    card: int
    holder: int | None
    number: int = 0
    timed: Timed | None = None


class InForce(NamedTuple):
    """Rules are in the order in which they resolve: the Line's, then each seat's, then the timed ones.

    Attributes:
        sources: The pile and number of each card that has a rule here, in order.
        by_topic: Modifiers by their class, bans by their deed.
        plain_ap: Each seat's AP for a turn, unless it hangs on a count or a condition.
    """

    sources: tuple[tuple[int, int], ...]
    by_topic: Mapping[object, tuple[Working, ...]]
    triggers: Mapping[Deed, tuple[Working, ...]]
    abilities: tuple[tuple[Working, ...], ...]
    plain_ap: tuple[int, ...] | None
    bears_on_steps: bool
    bears_on_activation: bool


def find_in_force(table: Table) -> InForce:
    designs = table.catalog.designs
    sources = [
        (n, card) for n, pile in enumerate(table.piles) for card in pile if n in designs[card].wide_piles
    ]
    return in_force_from(table, sources)


def in_force_from(table: Table, sources: list[tuple[int, int]]) -> InForce:
    catalog = table.catalog
    sources.sort()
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
    triggers: dict[Deed, tuple[Working, ...]] = {}
    abilities: list[tuple[Working, ...]] = [()] * catalog.players
    for work in working:
        rule = work.rule
        if isinstance(rule, Standing):
            topic = rule.modifier.deed if isinstance(rule.modifier, Ban) else type(rule.modifier)
            topics[topic] = (*topics.get(topic, ()), work)
        elif isinstance(rule, Triggered):
            triggers[rule.trigger.deed] = (*triggers.get(rule.trigger.deed, ()), work)
        else:
            for seat in range(catalog.players) if work.holder is None else (work.holder,):
                abilities[seat] += (work,)
    return InForce(
        tuple(sources),
        topics,
        triggers,
        tuple(abilities),
        _plain_ap(topics.get(ExtraAP, ()), catalog.players),
        MoveCost in topics or Deed.MOVE in topics,
        not topics.keys().isdisjoint((APCost, CardCost, Level, Worth, Deed.ACTIVATE, Deed.PAY)),
    )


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
    return tuple(totals)
