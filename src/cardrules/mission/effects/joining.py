"""The effects that join others: "then", "may", "if", "or", "pay ... to", "unless", "must" and "twice"."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from cardrules.mission.effects.looking import ChooseCards
from cardrules.mission.effects.moving import Move
from cardrules.mission.engine.handler import (
    DONE_IN_FULL,
    NOT_DONE,
    PARTLY_DONE,
    Build,
    EffectContext,
    Handler,
)
from cardrules.mission.engine.programs import is_worth_paying, pay_for
from cardrules.mission.engine.questions import ask_option, ask_seat, ask_yes
from cardrules.mission.model.limits import MAX_REPEATS, MAX_WAYS_TO_PAY
from cardrules.mission.queries.conditions import compile_condition, compile_witnesses
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.secrets import is_unseen, peeks_in
from cardrules.mission.queries.selectors import compile_amount, compile_players
from cardrules.notes import ast
from cardrules.notes.ast import Done, Ref, Who, contains


class _Joining(Handler):
    joins = True

    def __init__(self, node: ast.Effect, build: Build, *inner: ast.Effect) -> None:
        super().__init__(node, build)
        self.parts = [build.handler(effect) for effect in inner]
        self.names_cards = any(part.names_cards for part in self.parts)


def _together(results: list[int]) -> int:
    """In full only if every one was."""
    return min(results) or min(PARTLY_DONE, max(results)) if results else NOT_DONE


def _asks_if_done(effect: ast.Effect) -> bool:
    if isinstance(effect, ast.AsPlayer):
        return _asks_if_done(effect.effect)
    return isinstance(effect, ast.If) and contains(effect.condition, Done())


def _are_a_pair(one: ast.Effect, other: ast.Effect) -> bool:
    """Whether they are "if you do" and "if you don't", in either order, and so ask about the same thing."""
    if isinstance(one, ast.AsPlayer):
        return _are_a_pair(one.effect, other)
    if isinstance(other, ast.AsPlayer):
        return _are_a_pair(one, other.effect)
    return (
        isinstance(one, ast.If)
        and isinstance(other, ast.If)
        and {one.condition, other.condition} == {Done(), ast.Not(Done())}
        and not any(isinstance(each, ast.May) for each in ast.walk(one.then))  # or the second asks about that
    )


class Sequence(_Joining):
    def __init__(self, node: ast.Sequence, build: Build) -> None:
        super().__init__(node, build, *node.effects)
        for part, after in zip(self.parts, node.effects[1:], strict=False):
            if _asks_if_done(after):
                part.insist()
        self._paired = {
            part
            for part, after in zip(self.parts, node.effects[1:], strict=False)
            if _are_a_pair(part.node, after)
        }
        # A case that does not apply, or an offer that is declined, does not leave the whole half done.
        self._required = [part for part in self.parts if not isinstance(part, If | May | Unless)]

    def insist(self) -> None:
        for part in self.parts[-1:]:
            part.insist()

    def run(self, context: EffectContext) -> int:
        results = []
        for part in self.parts:
            done = context.done
            results.append(part.perform(context))
            if part in self._paired:
                context.done = done
        return self._result(results)

    def pay(self, context: EffectContext) -> int:
        outer, results = context.leaves_enough, []
        for index, part in enumerate(self.parts):
            later = [each for each in self.parts[index + 1 :] if each in self._required]
            if index and part in self._required and not part.can_pay(context.reading()):
                context.fell_short = True  # luck, or a trigger, has taken what it needed
            context.leaves_enough = partial(self._is_payable, later) if later else outer
            results.append(part.pay(context))
        context.leaves_enough = outer
        return min(PARTLY_DONE, self._result(results)) if context.fell_short else self._result(results)

    def _is_payable(self, parts: list[Handler], context: Context) -> bool:
        return next(self._ways(context, parts), None) is not None

    def _result(self, results: list[int]) -> int:
        required = [
            result for part, result in zip(self.parts, results, strict=True) if part in self._required
        ]
        return _together([*required, max(results, default=NOT_DONE)])

    def has_work(self, context: Context) -> bool:
        if self.parts and isinstance(self.parts[0], ChooseCards):  # the rest is about those cards
            return self.parts[0].can_act(context)
        return any(part.can_act(context) for part in self.parts)

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        return self._ways(context, self._required) if self._required else super().ways_to_pay(context)

    def _ways(self, context: Context, parts: list[Handler]) -> Iterator[Context]:
        if not parts:
            yield context
            return
        for after in islice(parts[0].payments(context), MAX_WAYS_TO_PAY):
            yield from self._ways(after, parts[1:])


class May(_Joining):
    _in_full = False

    def __init__(self, node: ast.May, build: Build) -> None:
        super().__init__(node, build, node.effect)
        self._effect = self.parts[0]
        self.glance = self._effect.glance

    def insist(self) -> None:
        self._in_full = True

    def has_work(self, context: Context) -> bool:
        return self._effect.can_pay(context) if self._in_full else self._effect.can_act(context)

    def run(self, context: EffectContext) -> int:
        effect = self._effect
        if self.has_work(context.reading()) and ask_yes(
            context.run, context.actor, lambda: f"Will you {effect.wording(context)}?", context.this
        ):
            return effect.pay(context) if self._in_full else effect.perform(context)
        return self.skip(context)


class If(_Joining):
    def __init__(self, node: ast.If, build: Build) -> None:
        super().__init__(node, build, node.then, *filter(None, [node.otherwise]))
        self._holds = compile_condition(node.condition, build.catalog)
        self._witnesses = compile_witnesses(node.condition, build.catalog)
        self._peeks = peeks_in(node.condition, build.catalog)
        self._names_witness = contains(node.then, Who.THEY)
        self._asks_if_done = contains(node.condition, Done())
        self._is_about_it = contains(node.condition, Ref.IT)

    def insist(self) -> None:
        if not self._asks_if_done:
            for part in self.parts:
                part.insist()

    def _branches(self, context: Context) -> list[Handler]:
        """Those that may be taken, as far as the player can tell."""
        if self._peeks and is_unseen(context, self._peeks, [context.actor]):
            return self.parts
        return self.parts[:1] if self._holds(context) else self.parts[1:]

    def has_work(self, context: Context) -> bool:
        return any(branch.can_act(context) for branch in self._branches(context))

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        for branch in self._branches(context):
            yield from branch.payments(context)

    def run(self, context: EffectContext) -> int:
        reading, before = context.reading(), context.done
        holds = self._holds(reading)
        if holds and self._witnesses and (suspects := self._witnesses(reading)):
            context.suspects = suspects
            if context.may_name and self._names_witness:  # "he" is one of them
                context.they = context.named = ask_seat(context.run, context.you, suspects, context.this)
        taken = self.parts[0] if holds else self.parts[1] if len(self.parts) > 1 else None
        result = taken.perform(context) if taken else NOT_DONE
        if not (self._is_about_it or (taken and taken.keeps_it)):
            self.skip(context)
        if self._asks_if_done and len(self.parts) == 1 and not holds:
            return DONE_IN_FULL if before else NOT_DONE  # a further "if you do" asks about the same thing
        return result


class OneOf(_Joining):
    def __init__(self, node: ast.OneOf, build: Build) -> None:
        super().__init__(node, build, *node.options)

    def has_work(self, context: Context) -> bool:
        return any(option.can_act(context) for option in self.parts)

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        for option in self.parts:
            yield from option.payments(context)

    def run(self, context: EffectContext) -> int:
        # A victim cannot choose what they cannot do.
        is_a_victim = self.node.forced or context.in_turn or context.actor != context.you
        return self._choose(context, only_doable=is_a_victim)

    def pay(self, context: EffectContext) -> int:
        return self._choose(context, only_doable=True)

    def _choose(self, context: EffectContext, only_doable: bool) -> int:
        return self.take(context, self.option(context, only_doable))

    def option(self, context: EffectContext, only_doable: bool) -> Handler | None:
        options = self.parts
        if only_doable:
            reading = context.reading()
            options = [each for each in options if each.can_pay(reading)] or [
                each for each in options if each.can_act(reading)
            ]
        if not options:
            return None

        def worded() -> dict[int, str]:
            return {self.parts.index(option) + 1: option.wording(context) for option in options}

        return options[ask_option(context.run, context.actor, worded, len(options), context.this)]

    def take(self, context: EffectContext, taken: Handler | None) -> int:
        if taken is None:
            return self.skip(context)
        result = taken.perform(context)
        if not taken.keeps_it:
            self.skip(context)
        return result


class Pay(_Joining):
    def __init__(self, node: ast.Pay, build: Build) -> None:
        super().__init__(node, build, node.cost, node.then)
        self._cost, self._then = self.parts

    def has_work(self, context: Context) -> bool:
        return is_worth_paying(context, self._cost, self._then)

    def run(self, context: EffectContext) -> int:
        if not self._cost.can_pay(context.reading()):
            return self.skip(context)
        return pay_for(context, self._cost, self._then)


class Unless(_Joining):
    def __init__(self, node: ast.Unless, build: Build) -> None:
        super().__init__(node, build, node.effect, node.cost)
        self._effect, self._cost = self.parts
        self._payer = compile_players(node.payer, build.catalog)

    def has_work(self, context: Context) -> bool:
        return self._effect.can_act(context)

    def run(self, context: EffectContext) -> int:
        actor, they = context.actor, context.they
        if not (payers := self._payer(context)):
            return self._effect.perform(context)
        payer = payers[0]
        offer = context.reading()
        offer.actor, offer.they = payer, payer if payer != context.you else they

        def prompt() -> str:
            return f"Will you {self._cost.wording(offer)}? If not: {self._effect.wording(context)}"

        if not (self._cost.can_pay(offer) and ask_yes(context.run, payer, prompt, context.this)):
            return self._effect.perform(context)
        context.actor, context.they, context.fell_short = payer, offer.they, False
        self._cost.pay(context)
        context.actor = actor
        if context.fell_short:
            context.they = they
            return self._effect.perform(context)
        return NOT_DONE if self._cost.names_cards else self.skip(context)


def _picks_among_it(effect: ast.Effect) -> bool:
    """Whether it picks some of the cards just named, so that doing it again must pick others."""
    return any(
        isinstance(each, ast.Cards) and each.source is Ref.IT and each.pick is not ast.Pick.ALL
        for each in ast.walk(effect)
    )


def _left_of(cards: tuple[int, ...], context: EffectContext) -> tuple[int, ...]:
    """Those of the cards that were not picked just now."""
    return cards if context.it is cards else tuple(card for card in cards if card not in context.it)


class AsPlayer(_Joining):
    def __init__(self, node: ast.AsPlayer, build: Build) -> None:
        super().__init__(node, build, node.effect)
        self._effect, self._players = self.parts[0], compile_players(node.who, build.catalog)
        self._is_everyone, self._is_you = node.who is Who.EVERYONE, node.who is Who.YOU
        self._has_own_opponents = self._is_everyone and contains(node.effect, Who.OPPONENT)
        self._names_one = node.who not in (Who.YOU, Who.THEY, Who.EVERYONE, Who.OPPONENTS, Who.OTHERS)
        self._sets_apart = node.who not in (Who.YOU, Who.THEY, Who.OTHERS)
        self._is_a_draft = _picks_among_it(node.effect)
        self._sums = any(isinstance(each, ast.AddCounters | ast.GainTokens) for each in ast.walk(node.effect))
        self._ballot = self._effect if node.secret and isinstance(self._effect, OneOf) else None
        self._passing = (
            self._effect if isinstance(self._effect, Move) and self._effect.is_passed_along else None
        )

    def insist(self) -> None:
        self._effect.insist()

    def has_work(self, context: Context) -> bool:
        return any(self._effect.can_act(context.done_by(seat)) for seat in self._players(context))

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        payable = [self._effect.can_pay(context.done_by(seat)) for seat in self._players(context)]
        if any(payable) and (all(payable) or self.node.who in (Who.OPPONENT, Who.PLAYER, Who.THEY)):
            yield context

    def run(self, context: EffectContext) -> int:
        players = self._players(context)
        if self._passing:
            return self._passing.pass_along(context, players)
        actor, it, in_turn, done = context.actor, context.it, context.in_turn, context.done
        results, that_many, total = [], context.that_many, 0
        touched: list[int] = []
        context.in_turn |= self._is_everyone
        context.has_a_player |= self._names_one and bool(players)
        options = self._vote(context, self._ballot, players) if self._ballot else {}
        for seat in players:
            context.actor, context.it, context.done, context.that_many = seat, it, done, that_many
            if self._has_own_opponents:
                context.named = ask_seat(context.run, seat, [s for s in players if s != seat], context.this)
            if not self._is_you:
                context.they, context.is_named_by_card = seat, False
            results.append(
                self._ballot.take(context, options[seat]) if self._ballot else self._effect.perform(context)
            )
            touched += context.it if context.it is not it else ()
            total += context.that_many
            if self._is_a_draft:
                it = _left_of(it, context)
        if self._sums:
            context.that_many = total
        context.actor, context.in_turn = actor, in_turn
        if self._sets_apart:
            context.acted_last = tuple(players)
        context.it = (
            tuple(dict.fromkeys(touched)) if touched or (self.names_cards and not players) else context.it
        )
        return _together(results)

    @staticmethod
    def _vote(context: EffectContext, ballot: OneOf, players: list[int]) -> dict[int, Handler | None]:
        """Each player's option, chosen unseen and then shown together."""
        run, options, words = context.run, {}, {}
        run.picks_are_secret = True
        for seat in players:
            context.actor = context.they = seat
            options[seat] = option = ballot.option(context, only_doable=True)
            words[seat] = option and option.wording(context)
        run.picks_are_secret = False
        for seat in filter(words.__getitem__, players):
            run.tell("choose", f"Seat {seat} chooses: {words[seat]}", seat, source=context.this)
        return options


class Repeat(_Joining):
    """Afterwards "it" is the cards of every round."""

    def __init__(self, node: ast.Repeat, build: Build) -> None:
        super().__init__(node, build, node.effect)
        self._effect, self._amount = self.parts[0], compile_amount(node.times, build.catalog)
        self._is_nested = any(isinstance(each, ast.Repeat) for each in ast.walk(node.effect))
        self._is_a_draft = _picks_among_it(node.effect)

    def _times(self, context: Context) -> int:
        return min(MAX_REPEATS, self._amount(context))

    def has_work(self, context: Context) -> bool:
        return self._times(context) > 0 and self._effect.can_act(context)

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        """There can be very many, so only the first way of each round is tried, and of rounds within rounds
        only the first."""
        after: Context | None = context
        for _ in range(min(self._times(context), 1 if self._is_nested else MAX_REPEATS)):
            after = after and next(self._effect.payments(after), None)
        if after:
            yield after

    def run(self, context: EffectContext) -> int:
        it, results = context.it, []
        touched: list[int] = []
        for _ in range(self._times(context)):
            context.it = it
            results.append(self._effect.perform(context))
            touched += context.it if context.it is not it else ()
            if self._is_a_draft:
                it = _left_of(it, context)
        if self.names_cards:
            context.it = tuple(dict.fromkeys(touched))
        return _together(results)


class RepeatUntil(_Joining):
    """It also stops once a round has done nothing. Afterwards "it" is the cards of the last round."""

    def __init__(self, node: ast.RepeatUntil, build: Build) -> None:
        super().__init__(node, build, node.effect)
        self._effect = self.parts[0]
        self._holds = node.until and compile_condition(node.until, build.catalog)
        self._is_a_draft = _picks_among_it(node.effect)

    def has_work(self, context: Context) -> bool:
        return self._effect.can_act(context)

    def run(self, context: EffectContext) -> int:
        it, result = context.it, self._effect.perform(context)
        last = result
        for _ in range(MAX_REPEATS - 1):
            if self._is_a_draft:
                it = _left_of(it, context)
            if not last or context.table.ended or not self._goes_on(context, it):
                break
            context.it = it
            last = self._effect.perform(context)
        return result

    def _goes_on(self, context: EffectContext, it: tuple[int, ...]) -> bool:
        reading = context.reading()
        if self._holds:
            return not self._holds(reading)
        reading.it = it
        return self._effect.can_act(reading) and ask_yes(
            context.run,
            context.actor,
            lambda: f"Will you {self._effect.wording(context)} again?",
            context.this,
        )
