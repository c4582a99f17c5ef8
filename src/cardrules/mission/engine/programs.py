"""Triggers and abilities, compiled."""

from enum import Enum
from itertools import islice
from typing import Final

from cardrules.mission.engine.handler import DONE_IN_FULL, Build, EffectContext, Handler
from cardrules.mission.model.compiled import CompiledRule
from cardrules.mission.model.limits import MAX_WAYS_TO_PAY
from cardrules.mission.model.piles import DISCARD, LINE
from cardrules.mission.queries.conditions import compile_condition
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.secrets import is_unseen, peeks_in
from cardrules.mission.queries.selectors import KindTest, Region, compile_cards, compile_players
from cardrules.notes import ast
from cardrules.notes.ast import Move, Ref, Who

_DISCARD_THIS: Final = Move(Ref.THIS, ast.DISCARD)
# The parts of an effect that count and test nothing. One that is not listed is taken to.
_PLAIN: Final = frozenset(
    {
        type(None),
        bool,
        int,
        str,
        ast.Cards,
        ast.Kind,
        ast.Place,
        Move,
        ast.Swap,
        ast.Choose,
        ast.Look,
        ast.Arrange,
    }
    | {ast.Jump, ast.Stride, ast.GainAP, ast.GainPoints, ast.Sequence, ast.May, ast.OneOf, ast.AsPlayer}
)


def is_worth_paying(context: Context, cost: Handler, effect: Handler) -> bool:
    """Whether some way of paying leaves the effect something to act on."""
    return any(map(effect.can_act, islice(cost.payments(context), MAX_WAYS_TO_PAY)))


def pay_for(context: EffectContext, cost: Handler, effect: Handler) -> int:
    """Pay the price, and do the effect, which cannot pick the cards that paid. Says how much was paid."""
    outer = context.spent
    context.start_paying()
    paid = cost.pay(context)
    if paid != DONE_IN_FULL and (cost.may_fall_short or context.fell_short):
        effect.skip(context)
        return paid
    context.spent = (*outer, *context.moved)
    effect.perform(context)
    context.spent = outer
    return DONE_IN_FULL


class TriggerProgram:
    """A trigger, with its effect.

    Attributes:
        stands_in: Whether it saves other cards by giving up its own.
        names_a_player: Whether "that player" is the one who set it off.
        at_set_up: The parts of its effect that also happen when its card is in the opening deal.
    """

    def __init__(self, rule: CompiledRule, build: Build) -> None:
        trigger, catalog = rule.node.trigger, build.catalog
        self.effect = build.handler(rule.node.effect)
        self.stands_in = not rule.is_own and any(
            isinstance(node, Move) and node.cards is Ref.THIS for node in ast.walk(rule.node.effect)
        )
        parts = (
            rule.node.effect.effects if isinstance(rule.node.effect, ast.Sequence) else (rule.node.effect,)
        )
        is_on_entering = rule.is_own and rule.topic is ast.EventKind.ARRIVE and trigger.to == ast.LINE
        self.at_set_up = [
            build.handler(part) for part in parts if is_on_entering and isinstance(part, ast.AddCounters)
        ]
        self.names_a_player = (
            trigger.who is not Who.YOU
            and not rule.is_own
            and trigger.event not in (ast.EventKind.GAME_END, ast.EventKind.ACTION_END)
            and not rule.lasting
        )
        self._who = None if trigger.who is Who.EVERYONE else compile_players(trigger.who, catalog)
        self._cards = trigger.cards and compile_cards(trigger.cards, catalog)
        self._to = trigger.to and Region(trigger.to, catalog)
        self._against = trigger.against and KindTest(trigger.against, catalog)

    def waits_for(
        self, context: Context, doer: int, card: int | None, pile: int, against: int | None
    ) -> bool:
        if self._who and doer not in self._who(context):
            return False
        if self._against and (against is None or not self._against.fits(context, against, LINE)):
            return False
        return card is None or (
            (not self._cards or self._cards.covers(context, card, pile))
            and (not self._to or self._to.contains(context, card, pile))
        )


class AbilityProgram:
    def __init__(self, rule: CompiledRule, build: Build) -> None:
        node, catalog = rule.node, build.catalog
        self._cost = node.cost and build.handler(node.cost)
        self._effect = build.handler(node.effect)
        self._condition = node.condition and compile_condition(node.condition, catalog)
        self._peeks = peeks_in(node.condition, catalog)
        # Quick ways to rule it out: too few AP, or no card for an effect that its price cannot help.
        is_ap = (
            isinstance(node.cost, ast.GainAP)
            and isinstance(node.cost.amount, int)
            and not node.cost.next_turn
        )
        self.least_ap = -node.cost.amount if is_ap else 0
        self.glance = self._effect.glance if is_ap or node.cost in (None, _DISCARD_THIS) else None
        self.when_used_up = build.handler(_DISCARD_THIS) if node.uses and node.uses.then_discard else None
        # The commonest price need not be tried out, if the effect is plain and does not speak of this card.
        self._only_loses_this = node.cost == _DISCARD_THIS and all(
            (type(each) in _PLAIN or isinstance(each, Enum)) and each is not Ref.THIS
            for each in ast.walk(node.effect)
        )

    def objection(self, context: Context) -> str | None:
        """Why it cannot be used, as far as its own words go. A card not yet seen is never the reason."""
        if self._condition and not (
            self._condition(context) or is_unseen(context, self._peeks, [context.you])
        ):
            return "condition-not-met"
        if self._only_loses_this:
            if context.this in context.table.piles[DISCARD]:
                return "cannot-pay"
            context.spent = (context.this,)
        elif self._cost:
            if is_worth_paying(context, self._cost, self._effect):
                return None
            return "nothing-to-act-on" if self._cost.can_pay(context) else "cannot-pay"
        return None if self._effect.can_act(context) else "nothing-to-act-on"

    def run(self, context: EffectContext) -> None:
        """An ability that was offered blind may turn out to do nothing. Its price is paid all the same."""
        if self._peeks and not self._condition(context.reading()):
            if self._cost:
                self._cost.pay(context)
        elif self._cost:
            pay_for(context, self._cost, self._effect)
        else:
            self._effect.perform(context)
