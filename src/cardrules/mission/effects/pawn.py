"""The effects that move the pawn."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from cardrules.mission.effects.picking import Picker
from cardrules.mission.engine import pawn
from cardrules.mission.engine.handler import (
    DONE_IN_FULL,
    NOT_DONE,
    PARTLY_DONE,
    Build,
    EffectContext,
    Handler,
)
from cardrules.mission.engine.questions import ask_slot
from cardrules.mission.model.actions import MOVE_THE_PAWN
from cardrules.mission.model.compiled import WAY_TO
from cardrules.mission.model.piles import LINE
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.modifiers import on_seat
from cardrules.mission.queries.selectors import compile_amount, compile_cards
from cardrules.mission.queries.slots import last_slot
from cardrules.notes import ast
from cardrules.notes.ast import Zone


def _travel(context: EffectContext, slot: int) -> None:
    context.travelled = abs(slot - context.table.pawn)
    pawn.jump(context.run, slot, context.actor, context.this)


class Jump(Handler):
    def __init__(self, node: ast.Jump, build: Build) -> None:
        super().__init__(node, build)
        self._picker = Picker(node.to, self, build)
        self.glance = self._picker.glance

    def has_work(self, context: Context) -> bool:
        return not set(context.table.piles[LINE]).isdisjoint(self._picker.reachable(context))

    def run(self, context: EffectContext) -> int:
        table, context.travelled = context.table, 0
        for card in self._picker.pick(context):
            if card in table.piles[LINE]:
                _travel(context, table.slot_of(card))
                return DONE_IN_FULL
        return NOT_DONE


class Stride(Handler):
    """It stops at a card that it makes for, and at either end of a Line that does not wrap round."""

    def __init__(self, node: ast.Stride, build: Build) -> None:
        super().__init__(node, build)
        self._length = compile_amount(node.slots, build.catalog)
        self._goal = compile_cards(node.toward, build.catalog) if isinstance(node.toward, ast.Ref) else None
        self._ways = (WAY_TO[node.toward],) if isinstance(node.toward, Zone) else (-1, 1)

    def _slots(self, context: Context) -> Mapping[int, bool]:
        """Those that it can lead to, in order, each with whether that is the whole way."""
        table, length = context.table, self._length(context)
        here, ways, room = table.pawn, self._ways, length
        if self._goal:
            goal = next(filter(None, (last_slot(context, card) for card in self._goal.named(context))), here)
            ways, room = (1 if goal > here else -1,), abs(goal - here)
        wraps = table.catalog.has_ways and bool(on_seat(table, ast.Wrap, context.actor))
        return _stops(here, table.catalog.slots, ways, length, room, self.node.up_to, wraps)

    def has_work(self, context: Context) -> bool:
        return bool(self._slots(context))

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        for slot, is_full in self._slots(context).items():
            if is_full:
                after = context.on_trial()
                after.table.pawn = slot
                yield after

    def run(self, context: EffectContext) -> int:
        return self._go(context, self._slots(context))

    def pay(self, context: EffectContext) -> int:
        return self.noted(
            context,
            self._go(context, {slot: True for slot, is_full in self._slots(context).items() if is_full}),
        )

    def _go(self, context: EffectContext, slots: Mapping[int, bool]) -> int:
        if not slots:
            context.travelled = 0
            return NOT_DONE
        slot = ask_slot(context.run, context.actor, tuple(slots), MOVE_THE_PAWN, context.this)
        _travel(context, slot)
        return DONE_IN_FULL if slots[slot] else PARTLY_DONE


@lru_cache(maxsize=4_096)
def _stops(
    here: int, end: int, ways: tuple[int, ...], length: int, room: int, up_to: bool, wraps: bool
) -> Mapping[int, bool]:
    """For `Stride._slots`. `room` is the most steps that can be taken."""
    found: dict[int, bool] = {}
    for way in ways:
        for steps in range(1, min(length, end) + 1) if up_to else (length,):
            aim = here + way * min(steps, room)
            slot = (aim - 1) % end + 1 if wraps else max(1, min(end, aim))
            found[slot] = found.get(slot) or up_to or (room >= length and (wraps or slot == aim))
    return {slot: found[slot] for slot in sorted(found) if slot != here}
