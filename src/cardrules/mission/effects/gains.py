"""Gaining and losing AP and points."""

from collections.abc import Iterator

from cardrules.core.text import counted
from cardrules.mission.engine import turns
from cardrules.mission.engine.handler import DONE_IN_FULL, NOT_DONE, Build, EffectContext, Handler, how_much
from cardrules.mission.model import limits
from cardrules.mission.model.marks import POINTS, PROMISED_AP
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.selectors import compile_amount, printed_points
from cardrules.notes import ast


class _Gain(Handler):
    def __init__(self, node: ast.GainAP | ast.GainPoints, build: Build) -> None:
        super().__init__(node, build)
        self.amount = compile_amount(node.amount, build.catalog)

    def has_work(self, context: Context) -> bool:
        return self.amount(context) != 0


class GainAP(_Gain):
    def run(self, context: EffectContext) -> int:
        seat, change = context.actor, self.amount(context)
        if not self.node.next_turn:
            return how_much(abs(turns.gain_ap(context.run, seat, change, context.this)), abs(change))
        if not change:
            return NOT_DONE
        context.table.add(PROMISED_AP, seat, change)
        context.run.tell("ap", f"Seat {seat} will have {change:+} AP next turn", seat, source=context.this)
        return DONE_IN_FULL

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        change = self.amount(context)
        if self.node.next_turn or context.table.turn != context.actor:  # no AP of this turn are at stake
            if self.node.next_turn or change >= 0:
                yield context
        elif context.table.ap + change >= 0:
            after = context.on_trial()
            after.table.ap = limits.bounded_ap(after.table.ap + change)
            yield after


class GainPoints(_Gain):
    def run(self, context: EffectContext) -> int:
        seat, change = context.actor, self.amount(context)
        if not change:
            return NOT_DONE
        context.table.add(POINTS, seat, change)
        text = f"Seat {seat} {'gains' if change > 0 else 'loses'} {counted(abs(change), 'point')}"
        context.run.tell("points", text, seat, source=context.this)
        return DONE_IN_FULL

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        change = self.amount(context)
        if change >= 0 or printed_points(context.table, context.actor) + change >= 0:
            after = context.on_trial()
            after.table.add(POINTS, context.actor, change)
            yield after
