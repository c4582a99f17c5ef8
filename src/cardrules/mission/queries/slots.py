"""The parts of the Line that a note can name."""

from collections.abc import Callable, Collection

from cardrules.mission.model.piles import LINE
from cardrules.mission.queries.context import Context
from cardrules.notes.ast import Place, Zone

Slots = Callable[[Context, Place], Collection[int]]


def last_slot(context: Context, card: int) -> int | None:
    """The card's slot, or the one that it was in as the effect began."""
    table = context.table
    line = table.piles[LINE] if card in table.piles[LINE] else context.line
    return line.index(card) + 1 + table.catalog.slots - len(line) if card in line else None


def _near_pawn(context: Context, place: Place) -> Collection[int]:
    return range(context.table.pawn - place.reach, context.table.pawn + place.reach + 1)


def _around_this(around: Callable[[int, int, int, int], Collection[int]]) -> Slots:
    """`around` gives the slots from this card's, the pawn's, the End's and the place's reach.

    A card that has just left the Line means the cards that lay there then. One that a player holds goes by
    the pawn's slot.
    """

    def slots(context: Context, place: Place) -> Collection[int]:
        table, this, old = context.table, context.this, context.line
        line, end = table.piles[LINE], table.catalog.slots
        found = around(last_slot(context, this) or table.pawn, table.pawn, end, place.reach)
        if this in line or this not in old:
            return found
        there = enumerate(old, end + 1 - len(old))
        return [table.slot_of(card) for slot, card in there if slot in found and card in line]

    return slots


def _numbered(context: Context, place: Place) -> Collection[int]:
    assert place.slots is not None
    start = context.table.catalog.slots + 1 if place.slots[0] < 0 else 0
    return range(start + place.slots[0], start + place.slots[1] + 1)


PARTS_OF_THE_LINE: dict[Zone, Slots] = {
    Zone.AT_PAWN: _near_pawn,
    Zone.NEAR_PAWN: _near_pawn,
    Zone.BESIDE_PAWN: lambda context, place: (context.table.pawn - 1, context.table.pawn + 1),
    Zone.FROM_PAWN: lambda context, place: (
        context.table.pawn - place.reach,
        context.table.pawn + place.reach,
    ),
    Zone.FROM_THIS: _around_this(lambda here, pawn, end, reach: (here - reach, here + reach)),
    Zone.END_SIDE: lambda context, place: range(context.table.pawn + 1, context.table.catalog.slots + 1),
    Zone.DECK_SIDE: lambda context, place: range(1, context.table.pawn),
    Zone.END: lambda context, place: (context.table.catalog.slots,),
    Zone.FIRST: lambda context, place: (context.table.first_slot,),
    Zone.SLOTS: _numbered,
    Zone.BESIDE_THIS: _around_this(lambda here, pawn, end, reach: (here - 1, here + 1)),
    Zone.NEAR_THIS: _around_this(
        lambda here, pawn, end, reach: set(range(here - reach, here + reach + 1)) - {here}
    ),
    Zone.THIS_END_SIDE: _around_this(lambda here, pawn, end, reach: range(here + 1, end + 1)),
    Zone.THIS_DECK_SIDE: _around_this(lambda here, pawn, end, reach: range(1, here)),
    Zone.PAWN_TO_THIS: _around_this(
        lambda here, pawn, end, reach: range(min(here, pawn) + 1, max(here, pawn))
    ),
}
