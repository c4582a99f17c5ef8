"""Finding the triggers that an event sets off, and running them.

The two are apart so that an event is judged as things stood just before it: `find` first, then change the
table, then `fire`.
"""

from collections.abc import Iterable
from typing import Final, NamedTuple

from cardrules.mission.engine.handler import EffectContext
from cardrules.mission.engine.run import ActionRun
from cardrules.mission.model.compiled import INSTEAD, CompiledRule, Topic
from cardrules.mission.model.in_force import ActiveRule
from cardrules.mission.model.limits import MAX_REPEATS
from cardrules.mission.model.marks import COUNTERS, TOKENS, Marks
from cardrules.mission.model.piles import DECK, IN_PLAY, LINE, OWNER
from cardrules.mission.model.table import Table
from cardrules.mission.model.trips import Trip
from cardrules.mission.queries.context import Context, context_of
from cardrules.mission.queries.modifiers import on_card
from cardrules.notes.ast import EventKind, Flow, Ref

_DIVERSION: Final = INSTEAD[EventKind.ARRIVE]


class Firing(NamedTuple):
    """A trigger that an event has set off. `used` is how often it had been used by then, and `marks` are
    the table's of that moment."""

    active: ActiveRule
    doer: int
    card: int | None
    pile: int
    used: int
    marks: Marks


def is_awaited(table: Table, topic: Topic, card: int) -> bool:
    """Whether it is worth looking for triggers."""
    return topic in table.in_force.rules or card in table.catalog.noticed[topic]


def find(
    table: Table,
    topic: Topic,
    doer: int,
    card: int | None = None,
    pile: int = LINE,
    against: int | None = None,
    watchers: Iterable[ActiveRule] | None = None,
    target: int | None = None,
) -> list[Firing]:
    """The card's own triggers and the watchers' that wait for this. The event is also counted.

    `pile` is where the card is, or has arrived. With a `target`, it is judged as if it lay there.
    """
    if topic in table.catalog.tallied:
        _tally(table, topic, doer, card, pile)
    judged = pile if target is None else target
    rules = list(table.in_force.rules.get(topic, ()) if watchers is None else watchers)
    if card is not None and (own := table.catalog.compiled[card].own.get(topic)):
        rules[:0] = [ActiveRule(pile, card, 0, rule, OWNER[pile]) for rule in own if pile in rule.piles]
    found = []
    for active in rules:
        rule, context = active.rule, context_of(table, active, table.turn)
        if rule.is_first and table.count(rule.first_passed, context.you):
            continue
        if rule.program.waits_for(context, doer, card, judged, against):
            used = table.count(rule.uses, active.card) if rule.uses else 0
            found.append(Firing(active, doer, card, pile, used, table.marks))
    for rule, this in table.catalog.firsts.get(topic, ()):
        for seat in range(table.catalog.players):
            if rule.program.waits_for(_as_if_held(table, this, seat, card), doer, card, judged, against):
                table.set_mark(rule.first_passed, seat, 1)
    return found


def _tally(table: Table, topic: Topic, doer: int, card: int | None, pile: int) -> None:
    for tally in table.catalog.tallied[topic]:
        for seat in range(table.catalog.players):
            context = Context(table, -1, seat)  # for no card in particular
            context.they = seat
            if tally.rule.program.waits_for(context, doer, card, pile, None):
                table.add(tally.total, seat, 1)
                if card in tally.askers:
                    table.set_mark(
                        tally.among, seat, frozenset((card, *table.marked(tally.among).get(seat, ())))
                    )


def _as_if_held(table: Table, this: int, seat: int, card: int | None) -> Context:
    """For a card that may arrive later in the turn. If the event is about a copy of it, that is the one."""
    is_copy = card is not None and table.catalog.compiled[card].number == this
    return Context(table, card if card is not None and is_copy else this, seat)


def fire(run: ActionRun, firings: list[Firing]) -> Flow | None:
    """Run one event's triggers: the Line's, then each seat's from the active player. One may cancel it."""
    table = run.table
    spent: list[ActiveRule] = []  # each as often as it has been used here
    if len(firings) > 1:
        turn, players = table.turn, table.catalog.players
        firings = sorted(
            firings, key=lambda f: -1 if f.active.holder is None else (f.active.holder - turn) % players
        )
    for firing in firings:
        active = firing.active
        rule, timed = active.rule, active.timed
        used = max(table.count(rule.uses, active.card), firing.used + spent.count(active)) if rule.uses else 0
        if (timed.note if timed else active.card, rule) in run.running:
            continue  # a rule does not set itself off
        if (rule.uses and used >= rule.node.uses.times) or (_is_once(rule) and active in spent):
            continue
        if rule.is_replacement and not _can_replace(run, firing):
            continue
        context = _context(run, firing)
        outer, run.running = run.running, (*run.running, (context.note, rule))
        rule.program.effect.perform(context)
        run.running = outer
        if context.acted or rule.is_first or timed:
            spent.append(active)
            count_use(table, active, used + 1)
        if timed:
            end_if_once(table, [active])
        if context.cancelled:
            return context.cancelled
    return None


def announce(run: ActionRun, event: EventKind, doer: int, card: int | None = None) -> None:
    """For an event that moves no card."""
    fire(run, find(run.table, event, doer, card))


def look_at_conditions(run: ActionRun) -> None:
    """Run the rules that wait for a condition, and again for as long as they spend counters or tokens."""
    table = run.table
    for _ in range(MAX_REPEATS):
        before = _counters_and_tokens(table)
        announce(run, EventKind.ACTION_END, table.turn)
        if table.ended or _counters_and_tokens(table) >= before:
            return


def _counters_and_tokens(table: Table) -> int:
    names = (COUNTERS.name, TOKENS.name)
    return sum(sum(values.values()) for mark, values in table.marks.items() if mark.name in names)


def interrupt(run: ActionRun, event: EventKind, doer: int, card: int, pile: int) -> Flow | None:
    """Run the replacements for something that is about to happen, and say whether one cancels it."""
    topic = INSTEAD[event]
    if not is_awaited(run.table, topic, card):
        return None
    # A card is activated as if it were on the Line.
    return fire(
        run, find(run.table, topic, doer, card, pile, target=LINE if event is EventKind.ACTIVATE else None)
    )


def diversions(table: Table, trip: Trip) -> list[Firing]:
    """The replacements for a card's arrival."""
    if trip.source == trip.target or not is_awaited(table, _DIVERSION, trip.card):
        return []
    return find(table, _DIVERSION, trip.doer, trip.card, trip.source, target=trip.target)


def _can_replace(run: ActionRun, firing: Firing) -> bool:
    """Both cards must still be there, and a card that is itself leaving cannot stand in for another."""
    active, cards = firing.active, run.table.piles
    if active.rule.program.stands_in and active.card in run.leaving:
        return False
    return firing.card in cards[firing.pile] and active.is_in_place(cards)


def _context(run: ActionRun, firing: Firing) -> EffectContext:
    active, doer, card, pile, _, marks = firing
    context = EffectContext(run, active.card, run.table.turn if active.holder is None else active.holder)
    context.before = marks
    if active.pile == LINE:
        context.line = run.table.piles[LINE]
    if timed := active.timed:
        context.note, context.it, context.they = timed.note, timed.cards, timed.they
        if active.rule.is_paid_by_this and context.has_left(timed.this):
            context.spent = (timed.this,)
    if card is not None and active.rule.subject is not Ref.THIS:
        context.it = (card,)
    if active.rule.is_replacement:
        context.spent = run.leaving
    # "He" is whoever did it, or if that is you, whoever it was done to.
    owner = OWNER[pile]
    other = doer if doer != context.you or owner is None else owner
    if timed is None or card is not None:
        context.they = other
    if other != context.you:
        context.named = other
    context.has_a_player = active.rule.program.names_a_player or bool(timed and timed.they is not None)
    return context


def count_use(table: Table, active: ActiveRule, used: int) -> None:
    """A card that has gone keeps no count. One that its own rule has brought straight back does."""
    if active.rule.uses:
        pile = table.pile_of(active.card)
        if pile in IN_PLAY or pile == active.pile != DECK:
            table.set_mark(active.rule.uses, active.card, used)


def _is_once(rule: CompiledRule) -> bool:
    return rule.lasting is not None and rule.lasting.once


def end_if_once(table: Table, applied: Iterable[ActiveRule]) -> None:
    """End those of these timed rules that were only for "the next" card, step or time."""
    timed = list(table.timed)
    for active in applied:
        if active.timed in timed and _is_once(active.rule):
            timed.remove(active.timed)
    table.set_timed(timed)


def use_up_discounts(table: Table, topics: tuple[Topic, ...], card: int, seat: int, way: int = 0) -> None:
    """The seat pays to activate the card or to step off it, so "the next" and "the first" have now passed."""
    applied = (
        [each.active for topic in topics for each in on_card(table, topic, card, LINE, seat)]
        if table.timed
        else []
    )
    for topic in topics:
        for rule, this in table.catalog.firsts.get(topic, ()):
            is_due = seat == table.turn and rule.way in (0, way)
            if is_due and rule.program.is_for(_as_if_held(table, this, seat, card), seat, card, LINE):
                table.set_mark(rule.first_passed, seat, 1)
    if applied:
        end_if_once(table, [active for active in applied if active.rule.way in (0, way)])
