"""Running an effect."""

from collections.abc import Callable
from typing import Any

from cardrules.core.text import counted
from cardrules.mission.effects import moving as card_effects
from cardrules.mission.effects.moving import choose_for, harmless, wording
from cardrules.mission.engine import activation, pawn
from cardrules.mission.engine.handler import can_activate, can_pay, has_work, stride_slots
from cardrules.mission.engine.picking import Running, pick, reachable
from cardrules.mission.engine.run import Play
from cardrules.mission.model import limits, piles
from cardrules.mission.model.actions import MOVE_THE_PAWN, WILL_YOU
from cardrules.mission.model.in_force import in_force_from
from cardrules.mission.model.table import Timed, plus
from cardrules.mission.queries.conditions import is_true, witnesses
from cardrules.mission.queries.selectors import amount, seats
from cardrules.notes.ast import (
    NOTHING,
    Activate,
    Arrange,
    AsPlayer,
    Choose,
    Copy,
    Done,
    Effect,
    Flow,
    GainAP,
    GainPoints,
    If,
    Jump,
    Lasting,
    Look,
    May,
    Move,
    OneOf,
    Pay,
    Ref,
    RevealUntil,
    Selection,
    Sequence,
    Stride,
    Swap,
    Unless,
    Who,
    contains,
)


def run_rule(frame: Running, number: int, effect: Effect, cost: Effect | None = None) -> None:
    """Run the effect of one of a card's rules, and mark that rule as under way."""
    play = frame.play
    outer, play.running = play.running, (*play.running, (frame.note, number))
    if cost:
        pay(frame, cost)
    run(frame, effect)
    play.running = outer


def run(frame: Running, effect: Effect) -> bool:
    """Run an effect, and say whether it did anything."""
    frame.play.count_step()
    frame.done = done = _VERBS[type(effect)](frame, effect)
    frame.acted |= done
    return done


# ---- Joining


def _sequence(frame: Running, effect: Sequence) -> bool:
    return [run(frame, part) for part in effect.effects][-1:] == [True]


def _may(frame: Running, effect: May) -> bool:
    if not has_work(frame.reading(), effect.effect):
        return False
    wants = frame.play.ask_yes(
        frame.actor, lambda: WILL_YOU.format(wording(frame, effect.effect)), frame.this
    )
    return wants and (run(frame, effect.effect) or isinstance(effect.effect, Sequence | Pay))


def _if(frame: Running, effect: If) -> bool:
    reading, before = frame.reading(), frame.done
    if is_true(reading, effect.condition):
        if suspects := witnesses(reading, effect.condition):
            frame.suspects = suspects
            if frame.may_name and contains(effect.then, Who.THEY):  # "he" is one of them
                frame.they = frame.named = frame.play.ask_seat(frame.you, suspects, frame.this)
        return run(frame, effect.then)
    if effect.otherwise is not None:
        return run(frame, effect.otherwise)
    # "If you do, A. If you don't, B" asks twice about the same thing.
    return before and contains(effect.condition, Done())


def _one_of(frame: Running, effect: OneOf, in_full: bool = False) -> bool:
    options = dict(enumerate(effect.options, 1))
    if in_full or frame.in_turn or frame.actor != frame.you:  # a victim cannot choose what they cannot do
        reading = frame.reading()
        doable = {number: option for number, option in options.items() if can_pay(reading, option)}
        options = doable or {
            number: option for number, option in options.items() if has_work(reading, option)
        }
        if not options:
            return False
    words = {number: (lambda option=option: wording(frame, option)) for number, option in options.items()}
    return run(frame, options[frame.play.ask_option(frame.actor, words, frame.this)])  # type: ignore[arg-type]


def pay(frame: Running, cost: Effect) -> None:
    for part in cost.effects if isinstance(cost, Sequence) else (cost,):
        if isinstance(part, OneOf):
            _one_of(frame, part, in_full=True)
        else:
            run(frame, part)


def _pay(frame: Running, effect: Pay) -> bool:
    if not can_pay(frame.reading(), effect.cost):
        return False
    pay(frame, effect.cost)
    run(frame, effect.then)
    return True


def _unless(frame: Running, effect: Unless) -> bool:
    actor, they = frame.actor, frame.they
    payer = seats(frame, effect.payer)[0]
    offer = frame.reading()
    offer.actor = payer
    offer.they = they = payer if payer != frame.you else they

    def prompt() -> str:
        return f"Will you {wording(offer, effect.cost)}? If not: {wording(frame, effect.effect)}"

    if can_pay(offer, effect.cost) and frame.play.ask_yes(payer, prompt, frame.this):
        frame.actor, frame.they = payer, they
        pay(frame, effect.cost)
        frame.actor = actor
        return False
    return run(frame, effect.effect)


def _make(frame: Running, effect: AsPlayer) -> bool:
    if isinstance(effect.effect, Move) and card_effects.is_passed_along(effect.effect):
        return card_effects.pass_along(frame, effect.effect, seats(frame, effect.who))
    actor, done = frame.actor, False
    touched: tuple[int, ...] = ()
    it, in_turn, players = frame.it, frame.in_turn, seats(frame, effect.who)
    frame.in_turn |= effect.who is Who.EVERYONE
    for seat in players:
        frame.actor, frame.it = seat, it
        if effect.who is Who.EVERYONE and contains(
            effect.effect, Who.OPPONENT
        ):  # each has their own opponents
            frame.named = frame.play.ask_seat(seat, [each for each in players if each != seat], frame.this)
        if effect.who is not Who.YOU:
            frame.they = seat
        done |= run(frame, effect.effect)
        touched += frame.it if frame.it is not it else ()
    frame.actor, frame.in_turn, frame.it = actor, in_turn, tuple(dict.fromkeys(touched)) or frame.it
    return done


# ---- The pawn, AP, points and turns


def _jump(frame: Running, effect: Jump) -> bool:
    cards = [
        card
        for card in pick(frame, effect.to, choose_for(frame, effect))
        if card in frame.table.piles[piles.LINE]
    ]
    if cards:
        pawn.jump(frame.play, frame.table.slot_of(cards[0]), frame.actor, frame.this)
    return bool(cards)


def _stride(frame: Running, effect: Stride) -> bool:
    slots = stride_slots(frame, effect)
    if slots:
        pawn.jump(
            frame.play,
            frame.play.ask_slot(frame.actor, slots, MOVE_THE_PAWN, frame.this),
            frame.actor,
            frame.this,
        )
    return bool(slots)


def gain_ap(play: Play, seat: int, change: int, cause: int | None) -> bool:
    """AP for this turn do nothing for a player whose turn it is not."""
    table = play.table
    after = limits.bounded_ap(table.ap + change) if seat == table.turn else table.ap
    change, table.ap = after - table.ap, after
    if play.log is not None and change:
        play.tell(
            "ap", f"Seat {seat} {'gains' if change > 0 else 'loses'} {abs(change)} AP", seat, source=cause
        )
    return change != 0


def _gain_ap(frame: Running, effect: GainAP) -> bool:
    table, seat, change = frame.table, frame.actor, amount(frame, effect.amount)
    if not effect.next_turn:
        return gain_ap(frame.play, seat, change, frame.this)
    table.pending = table.pending._replace(promised=plus(table.pending.promised, seat, change))
    if change:
        frame.play.tell("ap", f"Seat {seat} will have {change:+} AP next turn", seat, source=frame.this)
    return change != 0


def _gain_points(frame: Running, effect: GainPoints) -> bool:
    table, seat, change = frame.table, frame.actor, amount(frame, effect.amount)
    table.pending = table.pending._replace(points=plus(table.pending.points, seat, change))
    if change:
        text = f"Seat {seat} {'gains' if change > 0 else 'loses'} {counted(abs(change), 'point')}"
        frame.play.tell("points", text, seat, source=frame.this)
    return change != 0


def _flow(frame: Running, effect: Flow) -> bool:
    play, table, seat = frame.play, frame.table, frame.actor
    pending = table.pending
    match effect:
        case Flow.EXTRA_TURN:
            table.pending, text = (
                pending._replace(extra_turns=plus(pending.extra_turns, seat, 1)),
                "will have an extra turn",
            )
        case Flow.SKIP_TURN:
            table.pending, text = pending._replace(skips=plus(pending.skips, seat, 1)), "will skip a turn"
        case Flow.END_TURN:
            play.turn_is_over, seat, text = True, table.turn, "must end the turn"
        case Flow.END_GAME:
            table.pending, text = (
                pending._replace(ended=pending.ended or limits.ENDED_BY_CARD),
                "ends the game",
            )
        case Flow.FLIP_COIN:
            frame.coin = play.roll(2) == 0
            text = f"flips a coin: {'heads' if frame.coin else 'tails'}"
        case Flow.NAME_TYPE:
            frame.named_type = play.ask_type(seat, frame.this)
            text = f"names a type: {frame.named_type}"
        case Flow.ROLL_DIE:
            frame.die = play.roll(6) + 1
            text = f"rolls a {frame.die}"
        case Flow.CANCEL | Flow.CANCEL_EFFECT:
            frame.cancelled, text = effect, f"cancels that with {table.label(frame.this)}"
    play.tell(effect.name.lower().replace("_", "-"), f"Seat {seat} {text}", seat, source=frame.this)
    return True


# ---- Effects that bring other rules into play

ACTIVATION = -(10**6)  # the rule number of a "When Activated" effect


def _only(frame: Running, cards: Selection, allowed: Callable[[int], bool], effect: Effect) -> list[int]:
    ruled_out = [card for card in reachable(frame, cards, harmless) if not allowed(card)]
    return [
        card
        for card in pick(frame, cards, choose_for(frame, effect), harmless, ruled_out)
        if card not in ruled_out
    ]


def _copy(frame: Running, effect: Copy) -> bool:
    """The copied words are run as this card's. An effect that is under way cannot be copied."""
    play, designs = frame.play, frame.table.catalog.designs
    cards = _only(
        frame,
        effect.cards,
        lambda card: bool(designs[card].on_activation) and (card, ACTIVATION) not in play.running,
        effect,
    )
    for card in cards:
        play.tell("copy", f"Seat {frame.actor} copies {designs[card].label}", frame.actor, [card], frame.this)
        copy = Running(play, frame.this, frame.actor)
        copy.note, copy.line = card, frame.line
        run_rule(copy, ACTIVATION, designs[card].on_activation or NOTHING)
    return bool(cards)


def _activate(frame: Running, effect: Activate) -> bool:
    cards = _only(frame, effect.cards, lambda card: can_activate(frame, card, effect.free), effect)
    for card in cards:
        if can_activate(frame, card, effect.free):
            activation.activate_by_effect(frame.play, card, frame.actor, effect.free, frame.this)
    return bool(cards)


def _lasting(frame: Running, effect: Lasting) -> bool:
    table = frame.table
    if contains(effect.rule, Who.OPPONENT) or (effect.clock is Who.THEY and frame.they is None):
        frame.they = seats(frame, Who.OPPONENT)[0]
    index = table.catalog.designs[frame.note].lasting.index(effect)
    cards = frame.it if contains(effect.rule, Ref.IT) else ()
    timed = Timed(frame.note, index, frame.you, frame.they, cards, seats(frame, effect.clock)[0])
    table.pending = table.pending._replace(timed=(*table.pending.timed, timed))
    table.in_force = in_force_from(table, list(table.in_force.sources))
    if frame.play.log is not None:
        about = (
            f" ({frame.play.names(cards)})" if cards and not set(cards) & set(table.piles[piles.DECK]) else ""
        )
        frame.play.tell(
            "lasting",
            f"For Seat {frame.actor}: {wording(frame, effect)}{about}",
            frame.actor,
            source=frame.this,
        )
    return True


_VERBS: dict[type, Callable[[Running, Any], bool]] = {
    Sequence: _sequence,
    May: _may,
    If: _if,
    OneOf: _one_of,
    Pay: _pay,
    Unless: _unless,
    AsPlayer: _make,
    Move: card_effects.move,
    Swap: card_effects.swap,
    Choose: card_effects.choose,
    Look: card_effects.look,
    RevealUntil: card_effects.reveal_until,
    Arrange: card_effects.arrange,
    Jump: _jump,
    Stride: _stride,
    GainAP: _gain_ap,
    GainPoints: _gain_points,
    Flow: _flow,
    Copy: _copy,
    Activate: _activate,
    Lasting: _lasting,
}
