"""Taking cards from pile to pile, with the marks and timed rules that come or go, and nothing else.

Effects use `zones`, which sees to all that follows from a move.
"""

from collections.abc import Sequence
from typing import Final

from cardrules.mission.engine import deck
from cardrules.mission.model import marks, piles
from cardrules.mission.model.in_force import Timed
from cardrules.mission.model.marks import BECAME, HOST, ORIGIN, SEEN
from cardrules.mission.model.piles import (
    DECK,
    DISCARD,
    HIDDEN,
    IN_PLAY,
    KEPT,
    LINE,
    OWNER,
    READY_AREAS,
    RESOLVING,
    SPARE,
)
from cardrules.mission.model.table import LINE_CHANGED, Table
from cardrules.mission.model.trips import Attachment, Trip
from cardrules.mission.text.events import knowers_after
from cardrules.notes.ast import Level, MayActivate, Triggered

_KEEPS_MARKS: Final = IN_PLAY.union(piles.UNDER)


def make_trips(table: Table, trips: Sequence[Trip]) -> None:
    """That is also how a price is tried out."""
    before = table.copy() if table.catalog.keeps_cards else None
    for trip in trips:
        lift(table, trip.card, trip.source, trip.target)
    for trip in trips:
        card, target = trip.card, trip.target
        if card in table.catalog.created and target not in IN_PLAY:
            _vanish(table, card)
            continue
        if target in piles.ORDERED:
            pile = table.piles[target]
            table.piles[target] = (*pile[: trip.index], card, *pile[trip.index :])
            if target == DECK and trip.source not in HIDDEN:
                deck.show(table, [card])
        else:
            table.piles[target] += (card,)
        if trip.becomes:
            is_printed = trip.becomes is table.catalog.compiled[card].type
            table.set_mark(BECAME, card, None if is_printed else trip.becomes)
        if before:
            _remember(table, trip, before)


def lift(table: Table, card: int, source: int, target: int) -> None:
    """Take a card out of its pile, and end all that it does not take with it to the target."""
    pile = list(table.piles[source])
    pile.remove(card)
    table.piles[source] = tuple(pile)
    if source == target:
        return
    if source == LINE:
        table.idle = LINE_CHANGED
        table.departures += 1
    if table.marks:
        stays_in_play = source in IN_PLAY and target in _KEEPS_MARKS
        table.marks = marks.after_move(table.marks, card, stays_in_play, target in READY_AREAS)
        if source in HIDDEN and target not in HIDDEN:
            deck.forget(table, (card,))
    if table.timed:
        table.set_timed([left for timed in table.timed if (left := _outlasting(timed, card, source, target))])
    if table.catalog.compiled[card].shared:
        table.in_force = table.in_force.after_move(table.catalog, card, source, target)


def _outlasting(timed: Timed, card: int, source: int, target: int) -> Timed | None:
    """A timed change to a card ends when it leaves play, and one to its DL when it leaves the Line.

    Leave to activate it ends with any move.
    """
    if isinstance(timed.rule.node, Triggered):
        return timed  # an effect that is put off finds its cards wherever they have gone
    if timed.rule.topic is not MayActivate:
        if source not in IN_PLAY and source not in KEPT:
            return timed
        if target in IN_PLAY and not (source in piles.ACTIVATED_FROM and timed.rule.topic is Level):
            return timed
    if card == timed.this and timed.rule.speaks_of_this:
        return None
    return _without(timed, card)


def _without(timed: Timed, card: int) -> Timed | None:
    if card not in timed.cards:
        return timed
    others = tuple(each for each in timed.cards if each != card)
    return timed._replace(cards=others) if others or not timed.rule.needs_it else None


def _vanish(table: Table, card: int) -> None:
    """Its number will serve for another created card, so nothing may still speak of it."""
    table.piles[SPARE] += (card,)
    table.marks = marks.after_move(table.marks, card, stays_in_play=False, is_ready=False)
    table.set_timed([left for timed in table.timed if (left := _without(timed, card))])


def _remember(table: Table, trip: Trip, before: Table) -> None:
    """Note where a kept card came from, what it lies under, and who knows it."""
    card, source = trip.card, trip.source
    if trip.target in KEPT:
        origin = before.marked(ORIGIN).get(card) if source in KEPT else (source, 0)
        if source in (LINE, RESOLVING):
            origin = LINE, before.slot_of(card) if source == LINE else before.pawn
        table.set_mark(ORIGIN, card, origin)
    if isinstance(trip, Attachment):
        table.set_mark(HOST, card, trip.host)
    if trip.target in piles.FACE_DOWN and source not in HIDDEN:
        for seat in knowers_after(before, trip):
            table.set_mark(SEEN, seat, table.seen_by(seat) | {card})


def follow_hosts(table: Table, trips: Sequence[Trip], doer: int) -> list[Trip]:
    """Cards that a player put under one of their own change hands with it.

    Gives the trips to the discard of the cards whose host has left play.
    """
    hosts, passed, lost = table.marked(HOST), {trip.card: trip for trip in trips}, []
    for pile, cards in enumerate(table.piles.copy()):
        for card in cards if pile in piles.ATTACHED else ():
            trip = passed.get(hosts[card])
            if table.pile_of(hosts[card]) not in IN_PLAY:
                lost.append(Trip(card, pile, DISCARD, doer))
            elif (
                trip
                and OWNER[trip.source] == OWNER[pile]
                and (taker := OWNER[trip.target]) not in (None, OWNER[pile])
            ):
                target = (piles.UNDER_FACE_DOWN if pile in piles.FACE_DOWN else piles.UNDER)[taker]
                table.piles[pile] = tuple(each for each in table.piles[pile] if each != card)
                table.piles[target] += (card,)
                table.in_force = table.in_force.after_move(table.catalog, card, pile, target)
    return sorted(lost, key=lambda trip: trip.card)
