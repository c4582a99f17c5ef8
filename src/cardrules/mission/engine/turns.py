"""A turn's AP, the end of a turn, the start of the next, and the end of the game."""

from typing import Final

from cardrules.mission.engine import deck, triggers, zones
from cardrules.mission.engine.handler import EffectContext
from cardrules.mission.engine.run import ActionRun
from cardrules.mission.model import limits, marks
from cardrules.mission.model.in_force import Timed
from cardrules.mission.model.marks import EXTRA_TURNS, INTERRUPTED, LAST_ROUND, PROMISED_AP, SKIPS
from cardrules.mission.model.piles import DECK, DISCARD, LINE
from cardrules.mission.model.table import Table
from cardrules.mission.queries.context import context_of
from cardrules.mission.queries.modifiers import on_seat, turn_ap
from cardrules.notes.ast import Duration, EventKind, ExtraAP, Limit

_TURN_START: Final = EventKind.TURN_START
_TURN_END: Final = EventKind.TURN_END
_CHANGE_THE_ORDER: Final = frozenset({EXTRA_TURNS, SKIPS, INTERRUPTED, LAST_ROUND})


def gain_ap(run: ActionRun, seat: int, change: int, cause: int | None) -> int:
    """The change that was made. AP for this turn do nothing for a player whose turn it is not."""
    table = run.table
    change = limits.bounded_ap(table.ap + change) - table.ap if seat == table.turn else 0
    table.ap += change
    if run.log is not None and change:
        run.tell(
            "ap", f"Seat {seat} {'gains' if change > 0 else 'loses'} {abs(change)} AP", seat, source=cause
        )
    return change


def end_turn(run: ActionRun) -> None:
    table = run.table
    seat = table.turn
    if run.log is not None:
        run.tell("end-turn", f"Seat {seat} ends the turn", seat)
    if _TURN_END in table.in_force.rules:
        triggers.announce(run, _TURN_END, seat)
        if EventKind.ACTION_END in table.in_force.rules:  # while "you", on the Line, is still this seat
            triggers.look_at_conditions(run)
    run.turn_is_over = False
    if table.timed:
        _keep_timed(
            run, [each for each in table.timed if not each.begun and _span(each) is not Duration.THIS_TURN]
        )
    table.idle += 1
    if table.idle == table.catalog.idle_turns and not table.is_over:
        _discard_end_card(run)
        table.idle = 0
    if table.marks:
        table.marks = marks.after_turn(table.marks, seat)
    if table.piles[DECK] and not table.ended:
        if _CHANGE_THE_ORDER.isdisjoint(table.marks):
            begin_turn(run, (seat + 1) % table.catalog.players)
        elif (following := _next_seat(run)) is not None:
            begin_turn(run, following)
        else:
            table.ended = limits.LAST_ROUND_OVER


def _discard_end_card(run: ActionRun) -> None:
    """The idle rule. The card goes with no effect."""
    table = run.table
    card = table.piles[LINE][-1]
    if run.log is not None:
        text = f"No card has left the Line for {table.idle} turns, so {table.label(card)} is discarded"
        run.tell("idle", text, cards=[card])
    zones.move_one(run, card, LINE, DISCARD, table.turn, harmless=True)


def _next_seat(run: ActionRun) -> int | None:
    """Extra turns come first, in seat order from the active player. Then the usual order goes on, until any
    last round is over."""
    table, seat, players = run.table, run.table.turn, run.table.catalog.players
    while True:
        usual = next(iter(table.marked(INTERRUPTED)), seat)
        if extra := table.marked(EXTRA_TURNS):
            seat = min((each - seat) % players for each in extra) + seat
            seat %= players
            table.add(EXTRA_TURNS, seat, -1)
            table.set_mark(INTERRUPTED, usual, int(seat != usual))
        else:
            seat = (usual + 1) % players
            table.set_mark(INTERRUPTED, usual, 0)
            for starter in table.marked(LAST_ROUND):
                table.add(LAST_ROUND, starter, -1)
                if LAST_ROUND not in table.marks:
                    return None
        if not table.count(SKIPS, seat):
            return seat
        run.count_step()
        table.add(SKIPS, seat, -1)
        run.tell("skip-turn", f"Seat {seat} skips a turn", seat)


def begin_game(run: ActionRun) -> None:
    """The opening deal sets nothing off, but its cards get the counters that they enter the Line with."""
    table = run.table
    waiting = table.catalog.with_own.get(EventKind.ARRIVE, frozenset())
    for card in filter(waiting.__contains__, reversed(table.piles[LINE])):
        for rule in table.catalog.compiled[card].own[EventKind.ARRIVE]:
            for effect in rule.program.at_set_up:
                effect.perform(EffectContext(run, card, table.turn))
    begin_turn(run, table.turn)


def begin_turn(run: ActionRun, seat: int) -> None:
    table = run.table
    table.turn, table.actions = seat, 0
    if table.timed:
        timed = [
            each for each in table.timed if each.clock != seat or _span(each) is not Duration.UNTIL_NEXT_TURN
        ]
        _keep_timed(
            run,
            [
                t._replace(begun=True) if t.clock == seat and _span(t) is not Duration.GAME else t
                for t in timed
            ],
        )
    ap, in_force = turn_ap(table, seat), table.in_force
    if seat not in in_force.quiet_ap and seat in in_force.turn_ap and _passes_unwatched(table, seat):
        in_force.quiet_ap[seat] = limits.bounded_ap(ap)
    if PROMISED_AP in table.marks:
        ap += table.count(PROMISED_AP, seat)
        table.set_mark(PROMISED_AP, seat, 0)
    table.ap = limits.bounded_ap(ap)
    if run.log is not None:
        run.tell("turn", f"Seat {seat} starts a turn with {table.ap} AP", seat)
        for each in on_seat(table, ExtraAP, seat):
            source = each.active.card
            run.tell("modifier", f"{table.label(source)} counts toward that", seat, source=source)
    if _TURN_START in table.in_force.rules:
        triggers.announce(run, _TURN_START, seat)


def _passes_unwatched(table: Table, seat: int) -> bool:
    """Whether no trigger waits for this seat's turn to start, or for that of the seat before it to end."""
    for event, whose in ((_TURN_START, seat), (_TURN_END, (seat - 1) % table.catalog.players)):
        for active in table.in_force.rules.get(event, ()):
            if active.rule.program.waits_for(context_of(table, active, whose), whose, None, LINE, None):
                return False
    return EventKind.ACTION_END not in table.in_force.rules


def _span(timed: Timed) -> Duration | None:
    return timed.rule.lasting.span if timed.rule.lasting else None


def _keep_timed(run: ActionRun, timed: list[Timed]) -> None:
    had_limits = Limit in run.table.in_force.rules
    run.table.set_timed(timed)
    if had_limits or Limit in run.table.in_force.rules:
        zones.keep_limits(run)


def settle(run: ActionRun) -> None:
    """What follows any action: turns that a card has ended, and the end of the game."""
    table = run.table
    while run.turn_is_over and not table.is_over:
        run.count_step()
        end_turn(run)
    if table.departures > table.catalog.most_departures and not table.is_over:
        table.ended = limits.ENDLESS_DECK
    if table.is_over:
        _show_face_down(table)
        if EventKind.GAME_END in table.in_force.rules:
            table.ended = table.ended or limits.DECK_EMPTY
            triggers.announce(run, EventKind.GAME_END, table.turn)
            _show_face_down(table)


def _show_face_down(table: Table) -> None:
    if cards := table.face_down():
        deck.show(table, cards)
