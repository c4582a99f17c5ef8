"""The end of a turn, the start of the next, and the end of the game."""

from cardrules.mission.engine import triggers, zones
from cardrules.mission.engine.run import Play
from cardrules.mission.model import limits, piles
from cardrules.mission.model.in_force import in_force_from
from cardrules.mission.model.table import NOTHING_PENDING, Table, Timed, plus
from cardrules.mission.queries.modifiers import ap_bonuses, turn_ap
from cardrules.notes.ast import EventKind, Span


def end_turn(play: Play) -> None:
    table = play.table
    play.count_step()
    if play.log is not None:
        play.tell("end-turn", f"Seat {table.turn} ends the turn", table.turn)
    if table.in_force.triggers:
        triggers.fire(play, EventKind.TURN_END, table.turn)
    play.turn_is_over = False
    if table.pending.timed or table.pending.used:
        _expire(table)
    table.idle += 1
    if table.idle == table.catalog.idle_turns and not table.is_over:
        _discard_end_card(play)
        table.idle = 0
    if not table.is_over:
        begin_turn(play, _next_seat(play))


def _discard_end_card(play: Play) -> None:
    table = play.table
    card = table.piles[piles.LINE][-1]
    if play.log is not None:
        text = f"No card has left the Line for {table.idle} turns, so {table.label(card)} is discarded"
        play.tell("idle", text, cards=[card])
    if card not in table.catalog.watched:
        zones.move_one(play, card, piles.LINE, piles.DISCARD, table.turn)
        return
    # It goes with no effect: by way of the side of the table, where no trigger looks.
    zones.move_one(play, card, piles.LINE, piles.RESOLVING, table.turn)
    if card in table.piles[piles.RESOLVING]:
        zones.move_one(play, card, piles.RESOLVING, piles.DISCARD, table.turn)


def _next_seat(play: Play) -> int:
    table, seat = play.table, play.table.turn
    while True:
        pending = table.pending
        if pending.extra_turns.get(seat):
            table.pending = pending = pending._replace(extra_turns=plus(pending.extra_turns, seat, -1))
        else:
            seat = (seat + 1) % table.catalog.players
        if not pending.skips.get(seat):
            return seat
        play.count_step()
        table.pending = pending._replace(skips=plus(pending.skips, seat, -1))
        play.tell("skip-turn", f"Seat {seat} skips a turn", seat)


def begin_turn(play: Play, seat: int) -> None:
    table = play.table
    if table.pending.timed:
        _set_timed(
            table,
            [
                t._replace(begun=True) if t.clock == seat and _span(table, t) is not Span.GAME else t
                for t in table.pending.timed
                if t.clock != seat or _span(table, t) is not Span.UNTIL_NEXT_TURN
            ],
        )
    table.turn, table.actions = seat, 0
    table.ap = limits.bounded_ap(turn_ap(table, seat) + table.pending.promised.get(seat, 0))
    if seat in table.pending.promised:
        table.pending = table.pending._replace(
            promised={s: ap for s, ap in table.pending.promised.items() if s != seat}
        )
    if table.pending is not NOTHING_PENDING and table.pending == NOTHING_PENDING:
        table.pending = NOTHING_PENDING  # which is quicker to recognise
    if play.log is not None:
        play.tell("turn", f"Seat {seat} starts a turn with {table.ap} AP", seat)
        for each in ap_bonuses(table, seat):
            play.tell(
                "modifier", f"{table.label(each.work.card)} counts toward that", seat, source=each.work.card
            )
    if table.in_force.triggers:
        triggers.fire(play, EventKind.TURN_START, seat)


def _span(table: Table, timed: Timed) -> Span:
    return table.catalog.designs[timed.card].lasting[timed.index_].span


def _set_timed(table: Table, timed: list[Timed]) -> None:
    table.pending = table.pending._replace(timed=tuple(timed))
    table.in_force = in_force_from(table, list(table.in_force.sources))


def _expire(table: Table) -> None:
    """End what was for this turn only."""
    designs = table.catalog.designs
    used = {key: count for key, count in table.pending.used.items() if key[1] not in designs[key[0]].per_turn}
    table.pending = table.pending._replace(used=used)
    _set_timed(
        table, [t for t in table.pending.timed if not t.begun and _span(table, t) is not Span.THIS_TURN]
    )


def settle(play: Play) -> None:
    """What follows any action: turns that a card has ended, and the end of the game."""
    table = play.table
    while play.turn_is_over and not table.is_over:
        end_turn(play)
    if table.departures > table.catalog.most_departures and not table.is_over:
        table.pending = table.pending._replace(ended=limits.ENDLESS_DECK)
    if table.in_force.triggers and table.is_over and EventKind.GAME_END in table.in_force.triggers:
        table.pending = table.pending._replace(ended=table.pending.ended or limits.DECK_EMPTY)
        triggers.fire(play, EventKind.GAME_END, table.turn)
