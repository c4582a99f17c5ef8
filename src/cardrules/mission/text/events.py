"""The log's line for a card that moves."""

from cardrules.core.events import Event
from cardrules.mission.model import piles
from cardrules.mission.model.piles import DECK, DISCARD, LINE, REMOVED, RESOLVING
from cardrules.mission.model.table import Table
from cardrules.mission.model.trips import Attachment, Trip
from cardrules.notes.wording.cards import AREA_NAMES


def pile_name(pile: int) -> str:
    zone = piles.ZONE[pile]
    if pile in piles.HELD and zone:
        return f"Seat {piles.OWNER[pile]}'s {AREA_NAMES[zone]}"
    if pile in piles.KEPT:
        return (
            "under another card" if pile in piles.ATTACHED else f"what Seat {piles.OWNER[pile]} has set aside"
        )
    return "the Line" if pile == LINE else "the deck" if pile == DECK else "the discard"


def knowers_after(table: Table, trip: Trip) -> list[int]:
    """The seats that will know the card once the trip is made."""
    seats = range(table.catalog.players)
    if trip.target in piles.HIDDEN and trip.source in piles.HIDDEN:
        return [seat for seat in seats if trip.card in table.seen_by(seat)]
    return [seat for seat in seats if trip.target not in piles.FACE_DOWN or seat == piles.OWNER[trip.target]]


def trip_event(table: Table, trip: Trip, cause: int | None) -> Event:
    """The event for a card's move. Call it before the table changes."""
    card, source, target = trip.card, trip.source, trip.target
    origin = "" if source == RESOLVING else f" from {pile_name(source)}"
    owner, receiver = piles.OWNER[source], piles.OWNER[target]
    seat: int | None = receiver if receiver is not None else owner if owner is not None else trip.doer
    kind, public_text, face = "put", None, " face down" * (target in piles.FACE_DOWN)
    where = f"goes{origin} to {pile_name(target)}" + (f" as {trip.becomes}" if trip.becomes else "")
    if target == DISCARD:
        kind, where = "discard", f"is discarded{origin}"
    elif target == REMOVED:
        kind, where = "remove", f"is removed from the game{origin and ','}{origin}"
    elif isinstance(trip, Attachment):
        kind, where = "attach", f"goes{origin}{face} under {table.label(trip.host)}"
    elif target in piles.KEPT:
        kind, where = "set-aside", f"is set aside{face} for Seat {receiver}{origin and ','}{origin}"
    elif target == source == DECK:
        where = f"goes to the {'bottom' if trip.index else 'top'} of the deck"
    elif target == source == LINE:
        where = f"moves to slot {trip.index + table.first_slot}"
    elif owner is not None and receiver not in (None, owner):
        kind = "steal"
    if card in table.catalog.created and target not in piles.IN_PLAY:
        where += ", and vanishes"
    elif len(knowers := knowers_after(table, trip)) < table.catalog.players:
        seat = next((each for each in (receiver, trip.doer) if each in knowers), None)
        public_text = f"A card {where}"
    by = None if cause is None else table.label(cause)
    return Event(kind, f"{table.name(card)} {where}", seat, (table.label(card),), by, public_text)
