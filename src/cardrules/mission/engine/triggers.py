"""Finding the triggers that something sets off, and running them."""

from collections.abc import Iterable, Iterator

from cardrules.mission.engine.run import Play
from cardrules.mission.model import piles
from cardrules.mission.model.in_force import Working, in_force_from
from cardrules.mission.model.table import Table, plus
from cardrules.mission.queries.selectors import covers, fits, frame_of, lies_in, seats
from cardrules.notes.ast import EventKind, Flow, Ref, Triggered, contains


def has_uses_left(table: Table, work: Working) -> bool:
    uses = work.rule.uses
    return uses is None or table.pending.used.get((work.card, work.number), 0) < uses.times


def spend_use(table: Table, work: Working) -> None:
    if work.rule.uses:
        table.pending = table.pending._replace(used=plus(table.pending.used, (work.card, work.number), 1))


def end_if_once(table: Table, applied: Iterable[Working]) -> None:
    """End those of these timed rules that were only for "the next" card, step or time."""
    designs = table.catalog.designs
    over = [w.timed for w in applied if w.timed and designs[w.timed.card].lasting[w.timed.index_].once]
    if over:
        table.pending = table.pending._replace(timed=tuple(t for t in table.pending.timed if t not in over))
        table.in_force = in_force_from(table, table.in_force.sources)


def after_trip(play: Play, card: int, source: int, target: int, doer: int) -> None:
    awaited = play.table.catalog.awaited
    if target == piles.DISCARD and EventKind.DISCARD in awaited:
        fire(play, EventKind.DISCARD, doer, card, source)
    if EventKind.STEAL in awaited and is_theft(source, target, doer):
        fire(play, EventKind.STEAL, doer, card, source)
    if EventKind.LEAVE in awaited and source != target:
        fire(play, EventKind.LEAVE, doer, card, source)
    if EventKind.ARRIVE in awaited and source != target:
        fire(play, EventKind.ARRIVE, doer, card, target)
    if EventKind.REACH_END in awaited:
        after_shift(play, doer)


def after_shift(play: Play, doer: int) -> None:
    """The Line has changed, so another card may be at its End."""
    end_card = play.table.piles[piles.LINE][-1:]
    if end_card != play.end_card:
        play.end_card = end_card
        for card in end_card:
            fire(play, EventKind.REACH_END, doer, card)


def is_theft(source: int, target: int, doer: int) -> bool:
    owner = piles.owner(source)
    return owner not in (None, doer) and piles.owner(target) not in (None, owner)


def fire(
    play: Play,
    deed: EventKind,
    doer: int,
    card: int | None = None,
    pile: int = piles.LINE,
    against: int | None = None,
    among: Iterable[Working] | None = None,
) -> None:
    """Run the triggers for something that has happened. `pile` is where the card was, or has arrived."""
    for work in _waiting(play, deed, doer, card, pile, against):
        if not _interrupts(play.table, work.rule) and (among is None or work in among):
            _run(play, work, doer, card, pile)


def interrupt(play: Play, deed: EventKind, doer: int, card: int, pile: int) -> Flow | None:
    """Run the triggers for something that is about to happen, and say whether one cancels it."""
    if deed in play.table.catalog.awaited:
        for work in _waiting(play, deed, doer, card, pile, None):
            if _interrupts(play.table, work.rule) and (cancelled := _run(play, work, doer, card, pile)):
                return cancelled
    return None


def _interrupts(table: Table, rule: Triggered) -> bool:
    return table.catalog.has_interrupts and contains(rule.effect, Flow.CANCEL, Flow.CANCEL_EFFECT)


def _waiting(
    play: Play, deed: EventKind, doer: int, card: int | None, pile: int, against: int | None
) -> Iterator[Working]:
    """The card's own triggers, then the others in their order. Each is checked as its turn comes."""
    table = play.table
    own = []
    if card is not None:
        for number, rule in table.catalog.designs[card].own_triggers:
            # "When Discarded" never fires from the Line, unless it says so.
            here = piles.is_in(pile, rule.where) and (
                rule.where is not None or deed is not EventKind.DISCARD or pile >= piles.SHARED
            )
            if rule.trigger.event is deed and here:
                own.append(Working(rule, card, piles.owner(pile), number))
    for work in (*own, *table.in_force.triggers.get(deed, ())):
        if (work.card, work.number) in play.running or not has_uses_left(table, work):
            continue  # a rule does not set itself off
        if work not in own and work not in table.in_force.triggers.get(deed, ()):
            continue
        trigger, frame = work.rule.trigger, frame_of(table, work, table.turn)
        if (
            doer in seats(frame, trigger.who)
            and (card is None or covers(frame, trigger.cards, card, pile))
            and (card is None or trigger.to is None or lies_in(frame, trigger.to, card, pile))
            and (
                trigger.against is None
                or (against is not None and fits(frame, trigger.against, against, piles.LINE))
            )
        ):
            yield work


def _run(play: Play, work: Working, doer: int, card: int | None, pile: int) -> Flow | None:
    # Effects move cards and moves fire triggers, so this import cannot stand at the top.
    from cardrules.mission.effects.joining import run_rule
    from cardrules.mission.engine.picking import Running

    table, trigger = play.table, work.rule.trigger
    frame = Running(play, work.card, table.turn if work.holder is None else work.holder)
    if work.timed:
        frame.it, frame.they = work.timed.cards, work.timed.they
    if card is not None and trigger.cards is not Ref.THIS:
        frame.it = (card,)
    owner = piles.owner(pile)
    # "He" is whoever did it, or if that is you, whoever it was done to.
    other = doer if doer != frame.you or owner is None else owner
    if work.timed is None or card is not None:
        frame.they = other
    if other != frame.you:
        frame.named = other
    run_rule(frame, work.number, work.rule.effect)
    if frame.acted:
        spend_use(table, work)
    if work.timed:
        end_if_once(table, [work])
    return frame.cancelled
