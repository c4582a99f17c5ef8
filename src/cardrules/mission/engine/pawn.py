"""Moving the pawn."""

from typing import Final

from cardrules.mission.engine import triggers
from cardrules.mission.engine.run import ActionRun
from cardrules.mission.model.piles import LINE
from cardrules.mission.queries.legality import slot_after
from cardrules.mission.queries.prices import offer_for, step_changes, step_cost
from cardrules.notes.ast import EventKind, MoveCost

_LAND: Final = EventKind.LAND
_MOVE: Final = EventKind.MOVE
_STEP_OFF: Final = EventKind.STEP_OFF


def step(run: ActionRun, way: int) -> None:
    """The action: the active player moves the pawn one slot."""
    table = run.table
    card, seat = table.piles[LINE][table.pawn - 1], table.turn
    cost = offer_for(table, card, seat).step
    if cost is None:
        cost = step_cost(table, card, seat, way)
    if run.log is not None:
        for each in step_changes(table, card, seat, way):
            source = each.active.card
            run.tell("modifier", f"{table.label(source)} makes the step cost {cost} AP", seat, source=source)
    if table.timed or table.catalog.firsts:
        triggers.use_up_discounts(table, (MoveCost,), card, seat, way)
    if cost:
        table.ap -= cost
    else:
        table.actions += 1
    is_watched = (
        _MOVE in table.in_force.rules or _MOVE in table.catalog.tallied or _MOVE in table.catalog.firsts
    )
    watchers = triggers.find(table, _MOVE, seat) if is_watched else []
    if triggers.is_awaited(table, _STEP_OFF, card):
        watchers += triggers.find(table, _STEP_OFF, seat, card)
    jump(run, slot_after(table, table.pawn, way, seat), seat, None)
    if watchers:
        triggers.fire(run, watchers)


def jump(run: ActionRun, slot: int, seat: int, cause: int | None) -> None:
    """Jumps ignore the costs and bans of steps."""
    table = run.table
    start, table.pawn = table.pawn, slot
    if run.log is not None:
        there = "" if (card := table.card_at(slot)) is None else f" ({table.label(card)})"
        run.tell("move", f"Seat {seat} moves the Pawn to slot {slot}{there}", seat, source=cause)
    if _LAND in table.in_force.rules or table.catalog.noticed[_LAND]:
        card = table.card_at(slot)
        if slot != start and card is not None and triggers.is_awaited(table, _LAND, card):
            triggers.announce(run, _LAND, seat, card)
