"""The one module that moves cards, so that the refill, the RA limits and the triggers cannot be bypassed."""

from collections.abc import Callable, Sequence
from typing import Final

from cardrules.mission.engine import deck, triggers
from cardrules.mission.engine.lifting import follow_hosts, lift, make_trips
from cardrules.mission.engine.questions import ask_card
from cardrules.mission.engine.run import ActionRun
from cardrules.mission.engine.triggers import Firing
from cardrules.mission.model import piles
from cardrules.mission.model.in_force import InForce
from cardrules.mission.model.marks import BECAME, HOST, SEEN
from cardrules.mission.model.piles import DECK, DISCARD, LINE, READY_AREAS
from cardrules.mission.model.table import Pile, Table
from cardrules.mission.model.trips import Trip
from cardrules.mission.queries.modifiers import is_protected, over_the_limit
from cardrules.mission.queries.selectors import is_as_printed, of_type
from cardrules.mission.text.events import trip_event
from cardrules.notes.ast import EventKind, Limit
from cardrules.notes.vocabulary import AID, CardType

_ARRIVALS: Final = frozenset({EventKind.ARRIVE, EventKind.REACH_END})


def tell(run: ActionRun, trip: Trip, cause: int | None = None) -> None:
    if run.log is not None:
        run.log.append(trip_event(run.table, trip, cause))


def not_prevented(run: ActionRun, trips: list[Trip], doomed: Sequence[int] = ()) -> list[Trip]:
    """The trips that are left once replacements have run. Those may also take a card elsewhere.

    `doomed` are further cards that must go next, and so cannot stand in.
    """
    table = run.table
    if not table.in_force.watches_moves and table.catalog.noticed_moving.isdisjoint([t.card for t in trips]):
        return trips
    outer, run.leaving = run.leaving, (*run.leaving, *doomed, *(trip.card for trip in trips if trip.harm))
    allowed = []
    for trip in trips:
        harm = trip.harm
        if (harm and triggers.interrupt(run, harm, trip.doer, trip.card, trip.source)) or (
            table.catalog.diverts and is_diverted(run, trip)
        ):
            run.leaving = [card for card in run.leaving if card != trip.card]
        else:
            allowed.append(trip)
    run.leaving = outer
    return [trip for trip in allowed if trip.card in table.piles[trip.source]]


def is_diverted(run: ActionRun, trip: Trip) -> bool:
    """Run the replacements for the card's arrival, and say whether one has cancelled it."""
    return triggers.fire(run, triggers.diversions(run.table, trip)) is not None


def move(
    run: ActionRun,
    trips: Sequence[Trip],
    cause: int | None = None,
    *,
    quietly: bool = False,
    shuffle: bool = False,
    harmless: bool = False,
    has_left: bool = False,
) -> None:
    """Move cards all at once; then refill the Line, keep the RA limits and fire the triggers, in that order.

    Args:
        cause: The card whose note moves them.
        quietly: Leave the trips out of the log.
        shuffle: Shuffle the deck before the refill.
        harmless: Nothing takes it for a discard or a theft.
        has_left: What they set off by leaving has been found already.
    """
    table = run.table
    before, line = table.in_force, table.piles[LINE]
    firings: list[Firing] = []
    is_watched = before.watches_moves or bool(table.catalog.noticed_on_line)
    for trip in trips:
        if run.log is not None and not quietly:
            tell(run, trip, cause)
        if before.watches_moves or trip.card in table.catalog.noticed_moving:
            is_watched = True
            firings += () if has_left else _departures(table, trip, harmless)
    make_trips(table, trips)
    if shuffle:
        deck.shuffle(run, cause)
    if len(table.piles[LINE]) > table.catalog.slots:
        firings += _push_back(run, trips[0].doer)
    if HOST in table.marks and trips and (lost := follow_hosts(table, trips, trips[0].doer)):
        firings += _drop(run, lost)
    dealt = _refill(run) if len(table.piles[LINE]) < table.catalog.slots else ()
    if is_watched and trips and (table.catalog.noticed_arriving or not _ARRIVALS.isdisjoint(before.rules)):
        firings += _arrivals(table, before, trips, dealt, line)
    keep_limits(run, trips, before)
    if firings:
        triggers.fire(run, firings)


def move_in_turn(run: ActionRun, trips: Sequence[Trip], placed: Callable[[int], Trip], cause: int) -> None:
    """Cards that leave together, but take their slots one by one. `placed` gives a card's trip."""
    table = run.table
    firings = (
        [firing for trip in trips for firing in _departures(table, trip, harmless=False)]
        if len(trips) > 1
        else []
    )
    for trip in trips:
        if trip.card not in table.piles[piles.SPARE]:
            move(run, [placed(trip.card)], cause, has_left=len(trips) > 1)
    triggers.fire(run, firings)


def move_one(run: ActionRun, card: int, source: int, target: int, doer: int, harmless: bool = False) -> None:
    """As `move`, left out of the log, for one card that goes to a pile with no order.

    Nearly every move is of this kind and has no watcher, so only the refill and the limits are left to do.
    """
    table = run.table
    catalog, before, cards = table.catalog, table.in_force, table.piles
    if (
        source in before.watched_piles
        or card in catalog.noticed_moving
        or run.log is not None
        or (
            source == LINE
            and catalog.noticed_on_line
            and not catalog.noticed_on_line.isdisjoint(cards[DECK][:1] + cards[LINE][-2:-1])
        )
    ):
        move(run, [Trip(card, source, target, doer)], quietly=True, harmless=harmless)
        return
    lift(table, card, source, target)
    cards[target] += (card,)
    if source == LINE and cards[DECK]:
        _deal(table)
    if (
        target in READY_AREAS
        and (card in catalog.limited or BECAME in table.marks)
        and _has_a_rival(table, card, target)
    ) or (
        catalog.changes_limits
        and (table.in_force is not before or before.sets_limits)
        and _may_change_limits(before, table.in_force)
    ):
        keep_limits(run, [Trip(card, source, target, doer)], before)


def _has_a_rival(table: Table, card: int, pile: int) -> bool:
    """Whether another card there may be of its type."""
    return not is_as_printed(table, card) or len(of_type(table, pile, table.catalog.compiled[card].type)) > 1


def _may_change_limits(before: InForce, after: InForce) -> bool:
    """Whether a move may have left a Ready Area over a limit, though it gained no Woman or Vehicle."""
    return before.sets_limits or after.sets_limits or before.rules.get(Limit) != after.rules.get(Limit)


def _refill(run: ActionRun) -> Pile:
    """Deal cards into the gaps of the Line, and give them."""
    table = run.table
    if table.catalog.diverts:
        dealt = _deal_past_replacements(run)
    else:
        dealt = table.piles[DECK][: table.catalog.slots - len(table.piles[LINE])]
        for _ in dealt:
            _deal(table)
    if run.log is not None and dealt:
        run.tell("deal", f"{run.names(dealt)} enter{'s' * (len(dealt) == 1)} the Line", cards=dealt)
    return dealt


def _deal_past_replacements(run: ActionRun) -> Pile:
    """A card is turned away once at most. What a replacement moves is refilled here, and not by it."""
    if run.is_refilling:
        return ()
    table, dealt, tried, run.is_refilling = run.table, [], set(), True
    while table.piles[DECK] and len(table.piles[LINE]) < table.catalog.slots:
        top = table.piles[DECK][0]
        if top not in tried and (firings := triggers.diversions(table, Trip(top, DECK, LINE, table.turn))):
            tried.add(top)
            deck.show(table, [top])
            triggers.fire(run, firings)
        else:
            _deal(table)
            dealt.append(top)
    run.is_refilling = False
    return tuple(card for card in dealt if card in table.piles[LINE])


def _drop(run: ActionRun, trips: list[Trip]) -> list[Firing]:
    """Discard the cards that lay under one that has left play. Nothing can save them."""
    firings = []
    for trip in trips:
        tell(run, trip)
        firings += _departures(run.table, trip, harmless=False)
    make_trips(run.table, trips)
    return firings


def _deal(table: Table) -> None:
    cards = table.piles
    stock = cards[DECK]
    top = stock[0]
    cards[LINE] = (top,) + cards[LINE]
    cards[DECK] = stock[1:]
    if table.catalog.compiled[top].shared:
        table.in_force = table.in_force.after_move(table.catalog, top, DECK, LINE)
    if SEEN in table.marks:
        deck.forget(table, (top,))


def _push_back(run: ActionRun, doer: int) -> list[Firing]:
    """A card put on a full Line pushes the first card back onto the deck, which the idle rule ignores."""
    table = run.table
    extra, counts = table.piles[LINE][: -table.catalog.slots], (table.idle, table.departures)
    trips = [Trip(card, LINE, DECK, doer) for card in extra]
    firings = [firing for trip in trips for firing in _departures(table, trip, harmless=True)]
    make_trips(table, trips)
    table.idle, table.departures = counts
    run.tell("put", f"The Line is full, which pushes {run.names(extra)} back onto the deck", cards=extra)
    return firings


# ---- Triggers


def _departures(table: Table, trip: Trip, harmless: bool) -> list[Firing]:
    """What a card sets off by leaving, judged while it and every watcher are still in place."""
    found = []
    for event in (None if harmless else trip.harm, EventKind.LEAVE if trip.source != trip.target else None):
        if event and triggers.is_awaited(table, event, trip.card):
            found += triggers.find(table, event, trip.doer, trip.card, trip.source)
    return found


def _arrivals(table: Table, before: InForce, trips: Sequence[Trip], dealt: Pile, line: Pile) -> list[Firing]:
    """A watcher that has just come sees none of it. One that has just gone does not see the refill."""
    found, doer = [], trips[0].doer
    watchers = before.rules.get(EventKind.ARRIVE, ())
    for trip in trips:
        if trip.source != trip.target and (watchers or trip.card in table.catalog.noticed_moving):
            found += triggers.find(
                table, EventKind.ARRIVE, trip.doer, trip.card, trip.target, watchers=watchers
            )
    staying = [each for each in watchers if each.is_in_place(table.piles)]
    for card in dealt:
        found += triggers.find(table, EventKind.ARRIVE, doer, card, watchers=staying)
    return found + reaching_the_end(table, before, line, doer)


def reaching_the_end(table: Table, before: InForce, line: Pile, doer: int) -> list[Firing]:
    """What is set off if the End card is no longer that of `line`."""
    end = table.piles[LINE][-1:]
    if not end or end == line[-1:]:
        return []
    watchers = before.rules.get(EventKind.REACH_END, ())
    staying = [each for each in watchers if each.is_in_place(table.piles)]
    return triggers.find(table, EventKind.REACH_END, doer, end[0], watchers=staying)


# ---- The limits of a Ready Area


def keep_limits(run: ActionRun, trips: Sequence[Trip] = (), before: InForce | None = None) -> None:
    """Push out what a Ready Area cannot hold, after these trips or a change of the rules in force."""
    table = run.table
    # Those who were given a card go first. Any seat may have lost a card that raised its limit.
    areas = [trip.target for trip in trips if trip.target in READY_AREAS]
    if before is None or (table.catalog.changes_limits and _may_change_limits(before, table.in_force)):
        areas += piles.READY[: table.catalog.players]
    limited = table.catalog.ready_limits
    for pile in areas:
        for card_type in (
            [*limited, *sorted(AID.difference(limited))] if table.in_force.sets_limits else limited
        ):
            if len(of_type(table, pile, card_type)) > 1:
                _keep_limit(run, piles.READY.index(pile), card_type, [trip.card for trip in trips])


def _keep_limit(run: ActionRun, seat: int, card_type: CardType, newcomers: list[int]) -> None:
    """An old card leaves: a Woman to the SP, any other to the discard.

    If every old card is protected or saved, a newcomer leaves. If those are too, the limit wins.
    """
    table, pile, saved = run.table, piles.READY[seat], list[int]()
    target = piles.SEDUCTION[seat] if card_type is CardType.WOMAN else DISCARD
    while held := over_the_limit(table, seat, card_type):
        run.count_step()
        free = [
            card
            for card in held
            if card not in saved
            and not (target == DISCARD and is_protected(table, card, pile, EventKind.DISCARD, seat, None))
        ]
        options = [card for card in free or held if card not in newcomers] or free or held
        leaver = ask_card(
            run, seat, table.in_order(options), lambda: "Choose which card leaves your Ready Area", None
        )
        trips = [Trip(leaver, pile, target, seat)]
        if not free or not_prevented(run, trips):
            tell(run, trips[0])
            move_one(run, leaver, pile, target, seat)
        else:
            saved.append(leaver)
