"""Activating a card, and using one."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from cardrules.mission.engine import pawn, triggers, turns, zones
from cardrules.mission.engine.handler import EffectContext
from cardrules.mission.engine.programs import TriggerProgram
from cardrules.mission.engine.questions import Prompt, ask_card, ask_slot
from cardrules.mission.engine.run import ActionRun
from cardrules.mission.engine.triggers import Firing
from cardrules.mission.model import piles
from cardrules.mission.model.actions import MOVE_THE_PAWN, PAY_WITH
from cardrules.mission.model.compiled import INSTEAD, CompiledRule
from cardrules.mission.model.in_force import ActiveRule
from cardrules.mission.model.marks import PAID
from cardrules.mission.model.piles import DISCARD, LINE, RESOLVING
from cardrules.mission.model.table import Pile, Table
from cardrules.mission.model.trips import Trip
from cardrules.mission.queries.modifiers import on_card
from cardrules.mission.queries.prices import Demand, Offer, demands_of, is_payable, price_of
from cardrules.mission.queries.selectors import types_of
from cardrules.notes.ast import APCost, CardCost, EventKind, Flow, Level
from cardrules.notes.vocabulary import CardType

_COSTS: Final = (APCost, CardCost, Level)
_ACTIVATE: Final = EventKind.ACTIVATE
_PAY: Final = EventKind.PAY
_SAVED: Final = INSTEAD[EventKind.DISCARD]
_WOMAN: Final = CardType.WOMAN
_GADGET: Final = CardType.GADGET


def activate(
    run: ActionRun, card: int, seat: int, source: int = LINE, cause: int | None = None, free: bool = False
) -> None:
    """`source` is the card's pile. With a `cause`, it is that card's effect and costs no AP; if `free`, no
    cards either."""
    table = run.table
    offer: Offer | None = table.in_force.offers[seat].get(card)
    price = (offer.price if offer else None) or price_of(table, card, seat)
    demands = demands_of(table, price, card, seat) if price.dues and not free else None
    if cause is None:
        table.ap -= price.ap
        table.actions += 1
    if run.log is not None:
        _tell_activation(run, card, seat, cause)
    # Those who watch are found now, and fire once the card has resolved.
    watchers = []
    if table.in_force.watches_activations or table.timed or card in table.catalog.noticed_activating:
        watchers = triggers.find(table, _ACTIVATE, seat, card)
        triggers.use_up_discounts(table, _COSTS, card, seat)
        for payer in table.marked(PAID):
            table.set_mark(PAID, payer, None)
    if source != LINE:  # it waits to one side, face up, while it is paid for
        zones.move_one(run, card, source, RESOLVING, seat)
    if demands:
        _pay(run, card, seat, watchers, demands)
    else:
        _resolve(run, card, seat, watchers)


def _tell_activation(run: ActionRun, card: int, seat: int, cause: int | None) -> None:
    table = run.table
    run.tell("activate", f"Seat {seat} activates {table.label(card)}", seat, [card], cause)
    changes = (each for topic in _COSTS for each in on_card(table, topic, card, LINE, seat))
    for source in dict.fromkeys(each.active.card for each in changes):
        whose = "Its own rule" if source == card else table.label(source)
        run.tell("modifier", f"{whose} changes the cost", seat, [card], source)


def _pay(run: ActionRun, card: int, seat: int, watchers: list[Firing], demands: list[Demand]) -> None:
    """Cards are paid one at a time, from those that qualified when the payment began."""
    need, worths = demands[0]
    options = run.table.in_order(worths) if len(worths) > 1 else [*worths]
    if len(demands) > 1:
        options = _leaving_enough(demands, options)
    if len(options) > 1 and sum(worths.values()) - min(worths.values()) >= need:
        _choose_payer(run, card, seat, watchers, demands, options)
    else:  # every one is needed, so none can stand in for another
        _pay_with(run, card, seat, watchers, demands, options[0], options)


def _choose_payer(
    run: ActionRun, card: int, seat: int, watchers: list[Firing], demands: list[Demand], options: list[int]
) -> None:
    step = _choose_payer, (card, seat, watchers, demands, options)
    payer = ask_card(run, seat, options, _pay_prompt(demands[0][0]), card, step)
    _pay_with(run, card, seat, watchers, demands, payer, ())


@lru_cache(maxsize=100)
def _pay_prompt(need: int) -> Prompt:
    prompt = f"{PAY_WITH} ({need} to go)"
    return lambda: prompt


def _pay_with(
    run: ActionRun,
    card: int,
    seat: int,
    watchers: list[Firing],
    demands: list[Demand],
    payer: int,
    doomed: Sequence[int],
) -> None:
    need, worths = demands[0]
    _spend(run, payer, card, seat, worths[payer], doomed)
    if (worths[payer] < need or len(demands) > 1) and (demands := _still_due(run, _after(demands, payer))):
        _pay(run, card, seat, watchers, demands)
    else:  # a card that went as payment does not see what it bought
        _resolve(run, card, seat, watchers and _in_place(run.table, watchers))


def _in_place(table: Table, watchers: list[Firing]) -> list[Firing]:
    return [each for each in watchers if each.active.is_in_place(table.piles)]


def _leaving_enough(demands: list[Demand], options: list[int]) -> list[int]:
    """The cards that can go toward the first demand and leave the others payable."""
    return [each for each in options if is_payable(_after(demands, each))] or options


def _still_due(run: ActionRun, demands: list[Demand]) -> list[Demand]:
    if run.steps:  # an effect has run, and may have taken other cards away
        held = {card for pile, cards in enumerate(run.table.piles) if pile in piles.HELD for card in cards}
        demands = [(need, {c: w for c, w in worths.items() if c in held}) for need, worths in demands]
    return [(need, worths) for need, worths in demands if need > 0 and worths]


def _after(demands: list[Demand], payer: int) -> list[Demand]:
    left = [
        (need, {card: worth for card, worth in worths.items() if card != payer}) for need, worths in demands
    ]
    return [(left[0][0] - demands[0][1][payer], left[0][1]), *left[1:]]


def _spend(run: ActionRun, payer: int, card: int, seat: int, value: int, doomed: Sequence[int]) -> None:
    """A Woman goes from the RA to the SP, and anything else to the discard. A Gadget gives 1 AP."""
    table = run.table
    is_ready = payer in table.piles[piles.READY[seat]]
    pile = piles.READY[seat] if is_ready else table.pile_of(payer)
    types = types_of(table, payer, pile) if is_ready else ()
    is_woman, is_gadget = _WOMAN in types, _GADGET in types
    if run.log is not None:
        extra = f", worth {value}" * (value != 1) + ", who goes to the Seduction Pile" * is_woman
        source = payer if value != 1 else None
        run.tell("pay", f"Seat {seat} pays with {table.name(payer)}{extra}", seat, [payer], source)
    in_force, catalog, watchers = table.in_force, table.catalog, None
    if in_force.watches_activations or payer in catalog.noticed[_PAY]:
        watchers = triggers.find(table, _PAY, seat, payer, pile, card)
        if catalog.recalls_payments and payer not in catalog.created:
            table.set_mark(PAID, seat, frozenset((payer, *table.marked(PAID).get(seat, ()))))
    target = piles.SEDUCTION[seat] if is_woman else DISCARD
    is_watched = pile in in_force.watched_piles or payer in catalog.noticed_moving
    if not is_watched or zones.not_prevented(run, [Trip(payer, pile, target, seat)], doomed):
        zones.move_one(run, payer, pile, target, seat)
    if is_gadget:
        turns.gain_ap(run, seat, 1, None)
    if watchers:
        triggers.fire(run, watchers)


def _resolve(run: ActionRun, card: int, seat: int, watchers: list[Firing]) -> None:
    table = run.table
    compiled, cancelled = table.catalog.compiled[card], None
    if table.in_force.watches_activations or card in table.catalog.noticed_activating:
        cancelled = triggers.interrupt(
            run, _ACTIVATE, seat, card, RESOLVING if card in table.piles[RESOLVING] else LINE
        )
    line, source = table.piles[LINE], LINE
    if card not in line:
        if card not in table.piles[RESOLVING]:
            return  # a trigger has taken it away
        source = RESOLVING
    if cancelled and cancelled is Flow.CANCEL:
        trips = [Trip(card, source, DISCARD, seat)]
        zones.move(run, zones.not_prevented(run, trips) if source == LINE else trips)
        return

    rule, home = None if cancelled else compiled.on_activation, compiled.homes[seat]
    # A card waits to one side if it is discarded last, or if its note may say where it goes.
    waits = home == DISCARD or (rule is not None and compiled.places_itself)
    if not waits:
        if run.log is None and card not in table.catalog.noticed_moving:
            zones.move_one(run, card, source, home, seat)
        else:
            _send_home(run, card, source, seat)
    elif source == LINE:
        zones.move_one(run, card, LINE, RESOLVING, seat)
    if rule is not None and ((glance := rule.program.effect.glance) is None or glance(table, seat)):
        if compiled.may_ask:
            run.set_checkpoint((_take_effect, (card, seat, watchers, rule, line)))
        _take_effect(run, card, seat, watchers, rule, line)
    elif waits or watchers:
        _finish(run, card, seat, watchers, compiled.is_location and not cancelled)


def _send_home(run: ActionRun, card: int, source: int, seat: int) -> None:
    """Put a card where its type says. One that is kept from there, and sent nowhere else, is discarded."""
    table = run.table
    home = table.catalog.compiled[card].homes[seat]
    if home == DISCARD and _SAVED in table.catalog.compiled[card].own:
        triggers.interrupt(run, EventKind.DISCARD, seat, card, source)
    elif table.catalog.diverts and zones.is_diverted(run, Trip(card, source, home, seat)):
        home = DISCARD
    if card in table.piles[source]:
        if run.log is not None:
            zones.tell(run, Trip(card, RESOLVING, home, seat))
        zones.move_one(run, card, source, home, seat)


def _take_effect(
    run: ActionRun, card: int, seat: int, watchers: list[Firing], rule: CompiledRule, line: Pile
) -> None:
    """`line` is the Line as it was before the card left it."""
    context = EffectContext(run, card, seat)
    context.line, context.is_activation = line, True
    run_activation(context, rule)
    _finish(run, card, seat, watchers, run.table.catalog.compiled[card].is_location)


def run_activation(context: EffectContext, rule: CompiledRule) -> None:
    """Run a "When Activated" effect."""
    run = context.run
    program: TriggerProgram = rule.program
    outer, run.running = run.running, (*run.running, (context.note, rule))
    program.effect.perform(context)
    run.running = outer


def _finish(run: ActionRun, card: int, seat: int, watchers: list[Firing], jumps: bool) -> None:
    table = run.table
    if jumps:
        step, slots = (_finish, (card, seat, watchers, jumps)), range(1, table.catalog.slots + 1)
        pawn.jump(run, ask_slot(run, seat, slots, MOVE_THE_PAWN, card, step), seat, None)
    if card in table.piles[RESOLVING]:
        if run.log is None and card not in table.catalog.noticed_moving:
            zones.move_one(run, card, RESOLVING, table.catalog.compiled[card].homes[seat], seat)
        else:
            _send_home(run, card, RESOLVING, seat)
    if watchers:
        triggers.fire(run, watchers)


def use(run: ActionRun, copies: list[ActiveRule]) -> None:
    """The action: the active player uses an ability, and says which copy has it if they differ."""
    active = copies[0]
    if len(copies) > 1:
        by_card = {each.card: each for each in copies}
        active = by_card[
            ask_card(run, run.table.turn, [*by_card], lambda: "Choose the copy to use", active.card)
        ]
    table, card, rule = run.table, active.card, active.rule
    table.actions += 1
    if run.log is not None:
        run.tell("use", f"Seat {table.turn} uses {table.label(card)}", table.turn, [card], card)
    used = table.count(rule.uses, card) + 1 if rule.uses else 0
    triggers.count_use(table, active, used)
    context, run.running = EffectContext(run, card, table.turn), ((card, rule),)
    if active.pile == LINE:
        context.line = table.piles[LINE]
    rule.program.run(context)
    triggers.count_use(table, active, used)
    if rule.program.when_used_up and used >= rule.node.uses.times:
        rule.program.when_used_up.perform(context)
    run.running = ()
