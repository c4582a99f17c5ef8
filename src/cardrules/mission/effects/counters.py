"""Counters on cards, and tokens that players hold."""

from abc import abstractmethod
from collections.abc import Iterator
from itertools import combinations

from cardrules.mission.effects.picking import Picker, targeting
from cardrules.mission.engine import triggers, zones
from cardrules.mission.engine.handler import (
    DONE_IN_FULL,
    NOT_DONE,
    PARTLY_DONE,
    Build,
    EffectContext,
    Handler,
    how_much,
)
from cardrules.mission.engine.questions import ask_number, ask_option
from cardrules.mission.model.limits import MAX_COUNTERS
from cardrules.mission.model.marks import COUNTERS, TOKENS, Mark, by_name
from cardrules.mission.model.piles import WITH_COUNTERS
from cardrules.mission.model.table import Table
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.selectors import compile_amount
from cardrules.mission.text.holdings import so_many
from cardrules.notes import ast
from cardrules.notes.ast import EventKind
from cardrules.notes.limits import MAX_NUMBER


def _has(table: Table, family: Mark, bearer: int, name: str) -> int:
    return sum(by_name(table.marks, family, bearer, name).values())


def _take(context: EffectContext, family: Mark, bearer: int, name: str, number: int) -> dict[str, int]:
    """Take so many off, and give them by name. Where the name is left open, the player picks."""
    table, taken = context.table, dict[str, int]()
    for left in range(number, 0, -1):
        there = by_name(table.marks, family, bearer, name)
        names = [*there][: 1 if sum(there.values()) == left else None]
        options = {n: f"take {so_many(family, each, 1)}" for n, each in enumerate(names, 1)}
        picked = names[ask_option(context.run, context.actor, options.copy, len(names), context.this)]
        table.add(family.of(picked), bearer, -1)
        taken[picked] = taken.get(picked, 0) + 1
    return taken


def _tell(context: EffectContext, family: Mark, bearer: int, name: str, change: int) -> None:
    if context.run.log is not None:
        is_card = family is COUNTERS
        who = context.table.label(bearer) if is_card else f"Seat {bearer}"
        text = f"{who} {'gains' if change > 0 else 'loses'} {so_many(family, name, abs(change))}"
        context.run.tell(family.name, text, context.actor, [bearer] * is_card, context.this)


def _last_removed(context: EffectContext, card: int, taken: dict[str, int]) -> list[triggers.Firing]:
    """A card's last counter is the last of a name that its note speaks of, or else the last of all."""
    table = context.table
    own, left = table.catalog.compiled[card].counter_names, by_name(table.marks, COUNTERS, card)
    if not taken or not (own.intersection(taken).difference(left) if own else not left):
        return []
    return triggers.find(table, EventKind.LAST_COUNTER, context.actor, card, table.pile_of(card))


def _settle(context: EffectContext, firings: list[triggers.Firing]) -> None:
    if context.table.in_force.sets_limits:  # a limit or a type may hang on the count
        zones.keep_limits(context.run)
    triggers.fire(context.run, firings)


class _Change(Handler):
    """Adds to, or takes from, what some cards or a seat bear."""

    family: Mark

    def __init__(self, node: ast.AddCounters | ast.GainTokens, build: Build) -> None:
        super().__init__(node, build)
        self._amount = compile_amount(node.amount, build.catalog)
        self._adds = ast.each(node.amount) > 0
        self._most = min(MAX_COUNTERS, MAX_COUNTERS if node.most is None else node.most)
        self._is_open = node.up_to or node.amount == -MAX_NUMBER  # any number will do, as for "all"
        if self._adds:
            build.catalog.marks[self.family.of(node.name)] = None

    @abstractmethod
    def bearers(self, context: Context) -> list[int]:
        """Those that it could be done to."""

    @abstractmethod
    def pick(self, context: EffectContext, unfit: list[int]) -> list[int]: ...

    @abstractmethod
    def how_many(self, context: Context) -> int:
        """How many bearers it takes to do it in full."""

    def _asked(self, context: Context) -> int:
        amount = self._amount(context)
        return max(0, amount if self._adds else -amount)

    def _room(self, table: Table, bearer: int) -> int:
        """How many it can gain, or lose."""
        if self.family is COUNTERS and table.pile_of(bearer) not in WITH_COUNTERS:
            return 0
        if self._adds:
            return max(0, self._most - table.count(self.family.of(self.node.name), bearer))
        return _has(table, self.family, bearer, self.node.name)

    def _fit(self, context: Context, in_full: bool) -> list[int]:
        least = max(1, self._asked(context)) if in_full and not self._is_open else 1
        return [bearer for bearer in self.bearers(context) if self._room(context.table, bearer) >= least]

    def has_work(self, context: Context) -> bool:
        return self._asked(context) > 0 and bool(self._fit(context, in_full=False))

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        for bearers in combinations(self._fit(context, in_full=True), max(1, self.how_many(context))):
            after = context.on_trial()
            after.that_many, after.it = 0, bearers if self.names_cards else context.it
            for bearer in bearers:
                left = self._most_for(context, bearer, self._asked(context))
                after.that_many += left
                there = by_name(after.table.marks, self.family, bearer, self.node.name)
                for name, number in ({self.node.name: left} if self._adds else there).items():
                    after.table.add(
                        self.family.of(name), bearer, number if self._adds else -min(left, number)
                    )
                    left -= min(left, number)
            yield after

    def _most_for(self, context: Context, bearer: int, asked: int) -> int:
        room = self._room(context.table, bearer)
        return room if self.node.amount == -MAX_NUMBER and not self.node.up_to else min(room, asked)

    def run(self, context: EffectContext) -> int:
        return self._change(context, in_full=False)

    def pay(self, context: EffectContext) -> int:
        return self.noted(context, self._change(context, in_full=True))

    def _change(self, context: EffectContext, in_full: bool) -> int:
        run, name, asked = context.run, self.node.name, self._asked(context)
        reading, firings, numbers = context.reading(), list[triggers.Firing](), []
        fit, wanted = self._fit(reading, in_full), self.how_many(reading)
        for bearer in self.pick(context, [each for each in self.bearers(reading) if each not in fit]):
            number = self._most_for(context, bearer, asked)
            if self.node.up_to:
                number = ask_number(
                    run,
                    context.actor,
                    range(1, number + 1),
                    lambda: f"How many? ({self.wording(context)})",
                    context.this,
                )
            numbers.append(number)
            if self._adds and number:
                run.table.add(self.family.of(name), bearer, number)
                _tell(context, self.family, bearer, name, number)
            elif number:
                taken = _take(context, self.family, bearer, name, number)
                for each, count in taken.items():
                    _tell(context, self.family, bearer, each, -count)
                firings += _last_removed(context, bearer, taken) if self.family is COUNTERS else ()
        context.that_many = sum(numbers)
        _settle(context, firings)
        if not any(numbers):
            return NOT_DONE
        is_full = len(numbers) >= wanted and min(numbers) >= (1 if self._is_open else asked)
        return DONE_IN_FULL if is_full else PARTLY_DONE


class AddCounters(_Change):
    family = COUNTERS

    def __init__(self, node: ast.AddCounters, build: Build) -> None:
        super().__init__(node, build)
        self._picker = Picker(node.on, self, build, targeting)

    def bearers(self, context: Context) -> list[int]:
        return self._picker.reachable(context)

    def pick(self, context: EffectContext, unfit: list[int]) -> list[int]:
        return self._picker.pick(context, but=unfit)

    def how_many(self, context: Context) -> int:
        return (
            len(self._fit(context, in_full=True)) if self._picker.takes_all else self._picker.wanted(context)
        )


class GainTokens(_Change):
    family = TOKENS

    def bearers(self, context: Context) -> list[int]:
        return [context.actor]

    def pick(self, context: EffectContext, unfit: list[int]) -> list[int]:
        return [context.actor]

    def how_many(self, context: Context) -> int:
        return 1


class MoveCounters(Handler):
    """From each of some cards to one other. They keep their names."""

    def __init__(self, node: ast.MoveCounters, build: Build) -> None:
        super().__init__(node, build)
        self._amount = compile_amount(node.amount, build.catalog)
        self._source, self._to = (Picker(cards, self, build, targeting) for cards in (node.source, node.to))

    def _givers(self, context: Context) -> list[int]:
        cards = self._source.reachable(context)
        return [card for card in cards if _has(context.table, COUNTERS, card, self.node.name)]

    def _takers(self, context: Context, givers: list[int]) -> list[int]:
        cards = self._to.reachable(context)
        return [card for card in cards if [card] != givers and context.table.pile_of(card) in WITH_COUNTERS]

    def has_work(self, context: Context) -> bool:
        givers = self._givers(context)
        return self._amount(context) > 0 and bool(givers and self._takers(context, givers))

    def run(self, context: EffectContext) -> int:
        table, reading, it, asked = context.table, context.reading(), context.it, self._amount(context)
        context.that_many = 0
        if not self.has_work(reading):
            return self.skip(context)
        givers = self._source.pick(
            context, but=set(self._source.reachable(reading)).difference(self._givers(reading))
        )
        it, context.it = context.it, it
        takers = self._to.pick(
            context, but=set(self._to.reachable(reading)).difference(self._takers(reading, givers))
        )
        if not isinstance(self.node.to, ast.Cards):
            context.it = it
        firings, is_all = [], self.node.amount == MAX_NUMBER
        for taker in takers:
            for giver in (card for card in givers if card != taker):
                there = _has(table, COUNTERS, giver, self.node.name)
                taken = _take(
                    context, COUNTERS, giver, self.node.name, there if is_all else min(there, asked)
                )
                for name, number in taken.items():
                    mark = COUNTERS.of(name)
                    table.set_mark(mark, taker, min(MAX_COUNTERS, table.count(mark, taker) + number))
                    _tell(context, COUNTERS, giver, name, -number)
                    _tell(context, COUNTERS, taker, name, number)
                    context.that_many += number
                firings += _last_removed(context, giver, taken)
        _settle(context, firings)
        return how_much(context.that_many, 1 if is_all else asked)
