"""The log's line for a card that moves."""

from cardrules.core.events import Event
from cardrules.mission.model import piles
from cardrules.mission.model.piles import DECK, DISCARD, LINE, REMOVED, RESOLVING
from cardrules.mission.model.table import Table
from cardrules.mission.model.trips import Trip
from cardrules.notes.wording.cards import AREA_NAMES


def pile_name(pile: int) -> str:
    zone = piles.ZONE[pile]
    if pile in piles.HELD and zone:
        return f"Seat {piles.OWNER[pile]}'s {AREA_NAMES[zone]}"
    return "the Line" if pile == LINE else "the deck" if pile == DECK else "the discard"


def trip_event(table: Table, trip: Trip, cause: int | None) -> Event:
    """For a trip that is about to be made."""
    card, source, target = trip.card, trip.source, trip.target
    origin = "" if source == RESOLVING else f" from {pile_name(source)}"
    owner, receiver = piles.OWNER[source], piles.OWNER[target]
    seat: int | None = receiver if receiver is not None else owner if owner is not None else trip.doer
    kind, public_text = "put", None
    where = f"goes{origin} to {pile_name(target)}" + (f" as {trip.becomes}" if trip.becomes else "")
    if target == DISCARD:
        kind, where = "discard", f"is discarded{origin}"
    elif target == REMOVED:
        kind, where = "remove", f"is removed from the game{origin and ','}{origin}"
    elif target == source == DECK:
        where = f"goes to the {'bottom' if trip.index else 'top'} of the deck"
        knowers = [each for each in range(table.catalog.players) if card in table.seen_by(each)]
        if len(knowers) < table.catalog.players:
            seat, public_text = trip.doer if trip.doer in knowers else None, f"A card {where}"
    elif target == source == LINE:
        where = f"moves to slot {trip.index + table.first_slot}"
    elif owner is not None and receiver not in (None, owner):
        kind = "steal"
    by = None if cause is None else table.label(cause)
    return Event(kind, f"{table.name(card)} {where}", seat, (table.label(card),), by, public_text)
