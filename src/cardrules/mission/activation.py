"""Activating a card, and using one."""

from cardrules.mission import interpreter, pawn, piles, triggers, zones
from cardrules.mission.costs import Demand, bill, is_payable
from cardrules.mission.in_force import Working, in_force_from
from cardrules.mission.modifiers import on_card
from cardrules.mission.picking import Running
from cardrules.mission.piles import DISCARD, LINE, RESOLVING
from cardrules.mission.play import Play
from cardrules.mission.selectors import is_a
from cardrules.mission.zones import Trip
from cardrules.notes.ast import APCost, CardCost, Deed, Flow, Level, Zone
from cardrules.notes.card_types import CardType

_ALL_SLOTS = tuple(range(1, piles.SLOTS + 1))


def activate(play: Play) -> None:
    """The action: the active player activates the card at the pawn."""
    table = play.table
    card, seat = table.card_at(table.pawn), table.turn
    assert card is not None
    due = bill(table, card, seat)
    table.ap -= due.ap
    table.actions += 1
    _activate(play, card, seat, due.demands, None)


def activate_by_effect(play: Play, card: int, seat: int, free: bool, cause: int) -> None:
    _activate(play, card, seat, () if free else bill(play.table, card, seat).demands, cause)


def _activate(play: Play, card: int, seat: int, demands: tuple[Demand, ...], cause: int | None) -> None:
    table = play.table
    design, watchers = table.catalog.designs[card], table.in_force.triggers.get(Deed.ACTIVATE)
    if play.log is not None:
        play.tell("activate", f"Seat {seat} activates {design.label}", seat, [card], cause)
        _tell_cost_changes(play, card, seat)
    if table.pending.timed:
        _spend_discounts(play, card, seat)
    if demands:
        _pay(play, card, seat, list(demands))
    cancelled = (
        triggers.interrupt(play, Deed.ACTIVATE, seat, card, LINE)
        if watchers and card in table.piles[LINE]
        else None
    )
    if card not in table.piles[LINE]:
        return  # a trigger has taken it away
    if cancelled is Flow.CANCEL:
        zones.move(play, [Trip(card, LINE, DISCARD)], seat)
        return

    effect = None if cancelled else design.on_activation
    home = DISCARD if design.home is Zone.DISCARD else piles.area(design.home, seat)
    is_location = design.type is CardType.LOCATION and not cancelled
    waits = (effect is not None and (design.places_itself or home == DISCARD)) or is_location
    if effect is not None:
        frame = Running(play, card, seat)
        frame.slot = table.slot_of(card)
        frame.beside = tuple(
            c for slot in (frame.slot - 1, frame.slot + 1) if (c := table.card_at(slot)) is not None
        )
    if not waits and play.log is not None:
        zones.tell_trip(play, Trip(card, RESOLVING, home), seat, None)
    zones.move(play, [Trip(card, LINE, RESOLVING if waits or home == DISCARD else home)], seat, quietly=True)
    if effect is not None:
        interpreter.run_rule(frame, interpreter.ACTIVATION, effect)
    if is_location:
        pawn.jump(play, play.ask_slot(seat, _ALL_SLOTS, "Move the Pawn", card), seat, None)
    if card in table.piles[RESOLVING]:
        zones.move(play, [Trip(card, RESOLVING, home)], seat, quietly=not waits)
    if watchers:  # only those that were at work before, so no card sets off its own "whenever"
        triggers.fire(play, Deed.ACTIVATE, seat, card, among=watchers)


def _tell_cost_changes(play: Play, card: int, seat: int) -> None:
    table = play.table
    changes = [
        each for topic in (APCost, CardCost, Level) for each in on_card(table, topic, card, LINE, seat)
    ]
    for source in dict.fromkeys(each.work.card for each in changes):
        whose = "Its own rule" if source == card else table.label(source)
        play.tell("modifier", f"{whose} changes the cost", seat, [card], source)


def _spend_discounts(play: Play, card: int, seat: int) -> None:
    """End the timed rules that were for "the next" such card."""
    table = play.table
    applied = [
        each.work.timed
        for topic in (APCost, CardCost, Level)
        for each in on_card(table, topic, card, LINE, seat)
    ]
    designs = table.catalog.designs
    kept = tuple(
        t for t in table.pending.timed if t not in applied or not designs[t.card].lasting[t.index_].once
    )
    table.pending = table.pending._replace(timed=kept)
    table.in_force = in_force_from(table, list(table.in_force.sources))


def _pay(play: Play, card: int, seat: int, demands: list[Demand]) -> None:
    """One card at a time, from those that qualified when the payment began."""
    table = play.table
    held = table.piles[piles.READY + 4 * seat : piles.READY + 4 * seat + 4]
    while demands:
        need, worths, _ = demands[0]
        if need <= 0 or not worths:
            del demands[0]
            continue
        options = table.in_order(list(worths))
        if len(demands) > 1:
            options = [each for each in options if is_payable(_after(demands, each))] or options
        if sum(worths.values()) - min(worths.values()) < need:  # every one is needed
            del options[1:]
        payer = play.ask_card(
            seat, options, lambda need=need: f"Choose a card to pay with ({need} to go)", card
        )  # type: ignore[misc]
        assert payer is not None
        demands = _after(demands, payer)
        _spend(play, payer, card, seat, worths[payer])
        if table.catalog.awaited:  # a trigger may have taken other cards away
            held = table.piles[piles.READY + 4 * seat : piles.READY + 4 * seat + 4]
            demands = [
                d._replace(worths={c: w for c, w in d.worths.items() if any(c in pile for pile in held)})
                for d in demands
            ]


def _after(demands: list[Demand], payer: int) -> list[Demand]:
    left = [
        Demand(d.need, {card: worth for card, worth in d.worths.items() if card != payer}) for d in demands
    ]
    return [Demand(left[0].need - demands[0].worths[payer], left[0].worths), *left[1:]]


def _spend(play: Play, payer: int, card: int, seat: int, value: int) -> None:
    """A Woman goes from the RA to the SP, and anything else to the discard. A Gadget gives 1 AP."""
    table = play.table
    pile = table.pile_of(payer)
    is_ready = pile == piles.READY + 4 * seat
    is_woman = is_ready and is_a(table, payer, pile, (CardType.WOMAN,))
    is_gadget = is_ready and is_a(table, payer, pile, (CardType.GADGET,))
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
    if (is_woman or not triggers.interrupt(play, Deed.DISCARD, seat, payer, pile)) and payer in table.piles[
        pile
    ]:
        zones.move(
            play, [Trip(payer, pile, piles.SEDUCTION + 4 * seat if is_woman else DISCARD)], seat, quietly=True
        )
    if is_gadget:
        interpreter.gain_ap(play, seat, 1, None)
    if Deed.PAY in table.catalog.awaited:
        triggers.fire(play, Deed.PAY, seat, payer, pile, against=card)


def use(play: Play, work: Working) -> None:
    """The action: the active player uses an ability."""
    table = play.table
    table.actions += 1
    play.tell("use", f"Seat {table.turn} uses {table.label(work.card)}", table.turn, [work.card], work.card)
    triggers.spend_use(table, work)
    frame = Running(play, work.card, table.turn)
    if work.rule.cost:
        interpreter.pay(frame, work.rule.cost)
    interpreter.run_rule(frame, work.number, work.rule.effect)
