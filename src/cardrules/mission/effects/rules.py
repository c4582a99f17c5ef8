"""The effects that bring other rules into play."""

from abc import abstractmethod
from collections.abc import Iterator

from cardrules.mission.effects.picking import Picker, PickingHandler, targeting
from cardrules.mission.engine import activation, deck, zones
from cardrules.mission.engine.handler import DONE_IN_FULL, NOT_DONE, Build, EffectContext, Handler
from cardrules.mission.model.in_force import Timed
from cardrules.mission.model.limits import MAX_TIMED
from cardrules.mission.model.marks import PAID
from cardrules.mission.model.piles import SPARE
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.prices import can_activate
from cardrules.mission.queries.selectors import compile_players
from cardrules.notes import ast
from cardrules.notes.ast import Kind, Ref, Who


class _OnSome(PickingHandler):
    """An effect that only some cards allow."""

    follows_cards = True  # it is still done to a card that has moved since it was picked

    def __init__(self, node: ast.Copy | ast.Activate, build: Build) -> None:
        super().__init__(node, build)
        self.picker = Picker(node.cards, self, build, targeting)

    @abstractmethod
    def allows(self, context: Context, card: int) -> bool: ...

    @abstractmethod
    def act_on(self, context: EffectContext, card: int) -> None: ...

    def has_work(self, context: Context) -> bool:
        return any(self.allows(context, card) for card in self.picker.reachable(context))

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        return super().ways_to_pay(context) if self.has_work(context) else iter(())

    def run(self, context: EffectContext) -> int:
        ruled_out = [card for card in self.picker.reachable(context) if not self.allows(context, card)]
        table, done = context.table, []
        for card, pile in [(card, table.pile_of(card)) for card in self.picker.pick(context, but=ruled_out)]:
            # The cards before it may have changed things.
            if self.allows(context, card) and (self.follows_cards or card in table.piles[pile]):
                self.act_on(context, card)
                done.append(card)
        return self.how_much(context, done)


class Copy(_OnSome):
    """The copied words are run as this card's. An effect that is under way cannot be copied."""

    def allows(self, context: Context, card: int) -> bool:
        rule = context.table.catalog.compiled[card].on_activation
        return rule is not None and not (
            isinstance(context, EffectContext) and (card, rule) in context.run.running
        )

    def act_on(self, context: EffectContext, card: int) -> None:
        run, seat, compiled = context.run, context.actor, context.table.catalog.compiled[card]
        assert compiled.on_activation is not None
        deck.show(context.table, [card])  # nobody could follow an effect that they may not read
        run.tell("copy", f"Seat {seat} copies {compiled.label}", seat, [card], context.this)
        copy = EffectContext(run, context.this, seat)
        copy.note, copy.line, copy.is_activation = card, context.line, context.is_activation
        activation.run_activation(copy, compiled.on_activation)


class Activate(_OnSome):
    follows_cards = False

    def allows(self, context: Context, card: int) -> bool:
        return can_activate(context.table, card, context.actor, self.node.free)

    def act_on(self, context: EffectContext, card: int) -> None:
        table = context.table
        source, paid = table.pile_of(card), table.marked(PAID)
        activation.activate(context.run, card, context.actor, source, context.this, self.node.free)
        for seat in {*paid, *table.marked(PAID)}:  # the outer activation is the latest once more
            table.set_mark(PAID, seat, paid.get(seat))


class Lasting(Handler):
    """Set up a rule for a time."""

    def __init__(self, node: ast.Lasting, build: Build) -> None:
        super().__init__(node, build)
        self._rule = next(rule for rule in build.card.timed if rule.lasting is node)
        self._clock, self._opponent = (
            compile_players(who, build.catalog) for who in (node.clock, Who.OPPONENT)
        )
        self._names_opponent = ast.contains(node.rule, Who.OPPONENT)
        self._keeps_it = self._rule.needs_it or (
            not isinstance(node.rule, ast.Triggered)
            and any(isinstance(each, Kind) and each.other for each in ast.walk(node.rule))
        )

    def has_work(self, context: Context) -> bool:
        has_cards = bool(self._cards(context)) or self._rule.subject is not Ref.IT
        return has_cards and len(context.table.timed) < MAX_TIMED and bool(self._clock(context.reading()))

    @staticmethod
    def _cards(context: Context) -> tuple[int, ...]:
        return tuple(card for card in context.it if card not in context.table.piles[SPARE])

    def run(self, context: EffectContext) -> int:
        run, table = context.run, context.table
        if not self.has_work(context):
            return NOT_DONE
        if self._names_opponent or (self.node.clock is Who.THEY and context.they is None):
            context.they = self._opponent(context)[0]
        cards, clock = self._cards(context) if self._keeps_it else (), self._clock(context)[0]
        timed = Timed(self._rule, context.note, context.this, context.you, context.they, cards, clock)
        table.set_timed((*table.timed, timed))
        if run.log is not None:
            is_public = self._rule.needs_it and cards and set(cards).isdisjoint(table.hidden())
            text = f"For Seat {context.actor}: {self.wording(context)}" + (
                f" ({run.names(cards)})" if is_public else ""
            )
            run.tell("lasting", text, context.actor, source=context.this)
        if self._rule.topic in (ast.Limit, ast.CountsAs):
            zones.keep_limits(run)
        return DONE_IN_FULL
