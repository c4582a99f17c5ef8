"""The parts of the Line that a note can name."""

from collections.abc import Callable, Collection

from cardrules.mission.model.piles import LINE
from cardrules.mission.queries.context import Context
from cardrules.notes.ast import Zone


def _near_pawn(context: Context, reach: int) -> Collection[int]:
    return range(context.table.pawn - reach, context.table.pawn + reach + 1)


def _beside_pawn(context: Context, reach: int) -> Collection[int]:
    return context.table.pawn - 1, context.table.pawn + 1


def _beside_this(context: Context, reach: int) -> Collection[int]:
    """A card just activated means its old neighbors, and a card that a player holds means the pawn's."""
    table, this = context.table, context.this
    if this in table.piles[LINE]:
        slot = table.slot_of(this)
        return slot - 1, slot + 1
    if this not in context.line:
        return _beside_pawn(context, reach)
    index = context.line.index(this)
    beside = context.line[max(0, index - 1) : index + 2]
    return [table.slot_of(card) for card in beside if card in table.piles[LINE]]


# Each gives the slots, from the context and the place's reach.
PARTS_OF_THE_LINE: dict[Zone, Callable[[Context, int], Collection[int]]] = {
    Zone.AT_PAWN: _near_pawn,
    Zone.NEAR_PAWN: _near_pawn,
    Zone.BESIDE_PAWN: _beside_pawn,
    Zone.BESIDE_THIS: _beside_this,
    Zone.END_SIDE: lambda context, reach: range(context.table.pawn + 1, context.table.catalog.slots + 1),
    Zone.DECK_SIDE: lambda context, reach: range(1, context.table.pawn),
    Zone.END: lambda context, reach: (context.table.catalog.slots,),
    Zone.FIRST: lambda context, reach: (context.table.first_slot,),
}
