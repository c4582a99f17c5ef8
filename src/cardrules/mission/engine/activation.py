"""Activating a card, and using one."""

from functools import partial

from cardrules.mission.effects import joining as interpreter
from cardrules.mission.engine import pawn, triggers, zones
from cardrules.mission.engine.picking import Running
from cardrules.mission.engine.run import Play
from cardrules.mission.engine.zones import Trip
from cardrules.mission.model import piles
from cardrules.mission.model.actions import MOVE_THE_PAWN, PAY
from cardrules.mission.model.compiled import Design
from cardrules.mission.model.in_force import Working
from cardrules.mission.model.piles import DISCARD, LINE, RESOLVING
from cardrules.mission.model.table import Pile, Table
from cardrules.mission.queries.modifiers import on_card
from cardrules.mission.queries.prices import Demand, demands_of, is_payable, price_of
from cardrules.mission.queries.selectors import is_a
from cardrules.notes import ast
from cardrules.notes.ast import APCost, CardCost, EventKind, Flow, Level, Move, Ref
from cardrules.notes.vocabulary import CardType

_ALL_SLOTS = tuple(range(1, piles.SLOTS + 1))
_WOMAN, _GADGET = (CardType.WOMAN,), (CardType.GADGET,)

Watchers = tuple[Working, ...]


def activate(play: Play) -> None:
    """The action: the active player activates the card at the pawn."""
    table = play.table
    card, seat = table.piles[LINE][table.pawn - 1], table.turn
    price = price_of(table, card, seat)
    demands = demands_of(table, price, card, seat) if price.dues else []
    table.ap -= price.ap
    table.actions += 1
    _activate(play, card, seat, demands, None)


def activate_by_effect(play: Play, card: int, seat: int, free: bool, cause: int) -> None:
    table = play.table
    _activate(
        play, card, seat, [] if free else demands_of(table, price_of(table, card, seat), card, seat), cause
    )


def _activate(play: Play, card: int, seat: int, demands: list[Demand], cause: int | None) -> None:
    table = play.table
    if play.log is not None:
        play.tell("activate", f"Seat {seat} activates {table.label(card)}", seat, [card], cause)
        for source in dict.fromkeys(work.card for work in _cost_changes(table, card, seat)):
            whose = "Its own rule" if source == card else table.label(source)
            play.tell("modifier", f"{whose} changes the cost", seat, [card], source)
    # Only triggers that are at work now will see this, so no card sets off its own "whenever".
    watchers = table.in_force.triggers.get(EventKind.ACTIVATE, ()) if table.in_force.triggers else ()
    if table.pending.timed:
        triggers.end_if_once(table, _cost_changes(table, card, seat))
    if demands:
        _pay_and_resolve(play, card, seat, watchers, demands)
    else:
        _resolve(play, card, seat, watchers)


def _pay_and_resolve(play: Play, card: int, seat: int, watchers: Watchers, demands: list[Demand]) -> None:
    """Cards are paid one at a time, from those that qualified when the payment began."""
    table = play.table
    while demands:
        need, worths = demands[0]
        if need <= 0 or not worths:
            demands = demands[1:]
            continue
        options = table.in_order(worths)
        if len(demands) > 1:
            options = [each for each in options if is_payable(_after(demands, each))] or options
        payer = options[0]
        if (
            len(options) > 1 and sum(worths.values()) - min(worths.values()) >= need
        ):  # or else every one is needed
            step = _pay_and_resolve, (card, seat, watchers, demands)
            payer = play.ask_card(seat, options, partial(PAY.format, need), card, step)
        _spend(play, payer, card, seat, worths[payer])
        if worths[payer] >= need and len(demands) == 1:
            break
        demands = _after(demands, payer)
        if (
            payer in table.catalog.watched or table.in_force.triggers
        ):  # a trigger may have taken other cards away
            held = {
                each
                for pile in table.piles[piles.READY + 4 * seat : piles.READY + 4 * seat + 4]
                for each in pile
            }
            demands = [(need, {c: w for c, w in worths.items() if c in held}) for need, worths in demands]
    _resolve(play, card, seat, watchers)


def _resolve(play: Play, card: int, seat: int, watchers: Watchers) -> None:
    table = play.table
    design = table.catalog.designs[card]
    cancelled = (
        triggers.interrupt(play, EventKind.ACTIVATE, seat, card, LINE)
        if watchers and card in table.piles[LINE]
        else None
    )
    if card not in table.piles[LINE]:
        return  # a trigger has taken it away
    if cancelled and cancelled is Flow.CANCEL:
        zones.move(play, [Trip(card, LINE, DISCARD)], seat)
        return

    effect, home, line = None if cancelled else design.on_activation, _home(design, seat), table.piles[LINE]
    # A card waits to one side if it is discarded last, or if its note may say where it goes.
    waits = home == DISCARD or (effect is not None and design.places_itself)
    if not waits and play.log is not None:
        zones.tell_trip(play, Trip(card, RESOLVING, home), seat, None)
    zones.move_one(play, card, LINE, RESOLVING if waits else home, seat)
    if effect is not None:
        if design.asks:
            play.mark((take_effect, (card, seat, watchers, line)))
        take_effect(play, card, seat, watchers, line)
    elif waits or watchers:
        _finish(play, card, seat, watchers, design.is_location and not cancelled)


def take_effect(play: Play, card: int, seat: int, watchers: Watchers, line: Pile) -> None:
    """`line` is the Line as it was before the card left it."""
    design = play.table.catalog.designs[card]
    if design.on_activation is not None:
        frame = Running(play, card, seat)
        frame.line = line
        interpreter.run_rule(frame, interpreter.ACTIVATION, design.on_activation)
    _finish(play, card, seat, watchers, design.is_location)


def _finish(play: Play, card: int, seat: int, watchers: Watchers, jumps: bool) -> None:
    table = play.table
    if jumps:
        step = _finish, (card, seat, watchers, jumps)
        pawn.jump(play, play.ask_slot(seat, _ALL_SLOTS, MOVE_THE_PAWN, card, step), seat, None)
    if card in table.piles[RESOLVING]:
        home = _home(table.catalog.designs[card], seat)
        if play.log is not None:
            zones.tell_trip(play, Trip(card, RESOLVING, home), seat, None)
        zones.move_one(play, card, RESOLVING, home, seat)
    if watchers:
        triggers.fire(play, EventKind.ACTIVATE, seat, card, among=watchers)


def _home(design: Design, seat: int) -> int:
    return DISCARD if design.home_pile == DISCARD else design.home_pile + 4 * seat


def _cost_changes(table: Table, card: int, seat: int) -> list[Working]:
    return [
        each.work for topic in (APCost, CardCost, Level) for each in on_card(table, topic, card, LINE, seat)
    ]


def _after(demands: list[Demand], payer: int) -> list[Demand]:
    left = [
        (need, {card: worth for card, worth in worths.items() if card != payer}) for need, worths in demands
    ]
    return [(left[0][0] - demands[0][1][payer], left[0][1]), *left[1:]]


def _spend(play: Play, payer: int, card: int, seat: int, value: int) -> None:
    """A Woman goes from the RA to the SP, and anything else to the discard. A Gadget gives 1 AP."""
    table = play.table
    pile = table.pile_of(payer)
    is_ready = pile == piles.READY + 4 * seat
    is_woman = is_ready and is_a(table, payer, pile, _WOMAN)
    is_gadget = is_ready and is_a(table, payer, pile, _GADGET)
    if play.log is not None:
        extra = (f", worth {value}" if value != 1 else "") + (
            ", who goes to the Seduction Pile" if is_woman else ""
        )
        play.tell(
            "pay",
            f"Seat {seat} pays with {table.name(payer)}{extra}",
            seat,
            [payer],
            payer if value != 1 else None,
        )
    is_spared = (
        table.catalog.has_interrupts
        and not is_woman
        and triggers.interrupt(play, EventKind.DISCARD, seat, payer, pile)
    )
    if not is_spared and payer in table.piles[pile]:
        zones.move_one(play, payer, pile, piles.SEDUCTION + 4 * seat if is_woman else DISCARD, seat)
    if is_gadget:
        interpreter.gain_ap(play, seat, 1, None)
    if payer in table.catalog.watched or table.in_force.triggers:
        triggers.fire(play, EventKind.PAY, seat, payer, pile, against=card)


def use(play: Play, work: Working) -> None:
    """The action: the active player uses an ability."""
    table = play.table
    table.actions += 1
    play.tell("use", f"Seat {table.turn} uses {table.label(work.card)}", table.turn, [work.card], work.card)
    triggers.spend_use(table, work)
    frame = Running(play, work.card, table.turn)
    interpreter.run_rule(frame, work.number, work.rule.effect, work.rule.cost)
    if work.rule.uses and work.rule.uses.then_discard and not triggers.has_uses_left(table, work):
        interpreter.run_rule(frame, work.number, Move(Ref.THIS, ast.DISCARD))
