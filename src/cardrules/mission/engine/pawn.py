"""Moving the pawn."""

from cardrules.mission.engine import triggers
from cardrules.mission.engine.run import Play
from cardrules.mission.model.table import Table
from cardrules.mission.queries.modifiers import on_steps, total
from cardrules.notes.ast import EventKind, MoveCost


def step_cost(table: Table) -> int:
    return max(0, total(1, on_steps(table, MoveCost)))


def step(play: Play, way: int) -> None:
    table = play.table
    cost = step_cost(table)
    if play.log is not None:
        for each in on_steps(table, MoveCost):
            play.tell(
                "modifier",
                f"{table.label(each.work.card)} makes the step cost {cost} AP",
                table.turn,
                source=each.work.card,
            )
    if table.pending.timed:
        triggers.end_if_once(table, [each.work for each in on_steps(table, MoveCost)])
    table.ap -= cost
    table.actions += not cost
    jump(play, table.pawn + way, table.turn, None)


def jump(play: Play, slot: int, seat: int, cause: int | None) -> None:
    """Jumps ignore the costs and bans of steps."""
    table = play.table
    moved, table.pawn = slot != table.pawn, slot
    card = table.card_at(slot)
    if play.log is not None:
        there = "" if card is None else f" ({table.label(card)})"
        play.tell("move", f"Seat {seat} moves the Pawn to slot {slot}{there}", seat, source=cause)
    if moved and card is not None and table.catalog.has_landings:
        triggers.fire(play, EventKind.LAND, seat, card)
