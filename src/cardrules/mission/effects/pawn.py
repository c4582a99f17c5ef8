"""The effects that move the pawn."""

from collections.abc import Iterator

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
from cardrules.mission.model.piles import LINE
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.selectors import compile_amount
from cardrules.notes import ast
from cardrules.notes.ast import Zone


class Jump(Handler):
    def __init__(self, node: ast.Jump, build: Build) -> None:
        super().__init__(node, build)
        self._picker = Picker(node.to, self, build)
        self.glance = self._picker.glance

    def has_work(self, context: Context) -> bool:
        return not set(context.table.piles[LINE]).isdisjoint(self._picker.reachable(context))

    def run(self, context: EffectContext) -> int:
        table = context.table
        for card in self._picker.pick(context):
            if card in table.piles[LINE]:
                pawn.jump(context.run, table.slot_of(card), context.actor, context.this)
                return DONE_IN_FULL
        return NOT_DONE


class Stride(Handler):
    """It stops at either end of the Line."""

    def __init__(self, node: ast.Stride, build: Build) -> None:
        super().__init__(node, build)
        self._length = compile_amount(node.slots, build.catalog)
        self._ways = {Zone.END: (1,), Zone.DECK: (-1,), None: (-1, 1)}[node.toward]

    def _slots(self, context: Context) -> tuple[int, ...]:
        here, end, length = context.table.pawn, context.table.catalog.slots, self._length(context)
        lengths = range(1, min(length, end) + 1) if self.node.up_to else (length,)
        return tuple(
            sorted({min(end, max(1, here + way * n)) for way in self._ways for n in lengths} - {here})
        )

    def _is_full(self, context: Context, slot: int) -> bool:
        return self.node.up_to or abs(slot - context.table.pawn) >= self._length(context)

    def has_work(self, context: Context) -> bool:
        return bool(self._slots(context))

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        for slot in self._slots(context):
            if self._is_full(context, slot):
                after = context.on_trial()
                after.table.pawn = slot
                yield after

    def run(self, context: EffectContext) -> int:
        if not (slots := self._slots(context)):
            return NOT_DONE
        slot = ask_slot(context.run, context.actor, slots, MOVE_THE_PAWN, context.this)
        result = DONE_IN_FULL if self._is_full(context, slot) else PARTLY_DONE
        pawn.jump(context.run, slot, context.actor, context.this)
        return result
