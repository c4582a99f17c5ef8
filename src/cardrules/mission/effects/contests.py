"""Bids, roll-offs, splits, and pushing your luck."""

from functools import partial

from cardrules.mission.effects.looking import show
from cardrules.mission.effects.picking import Picker, PickingHandler
from cardrules.mission.engine import deck
from cardrules.mission.engine.handler import DONE_IN_FULL, NOT_DONE, Build, EffectContext, Handler
from cardrules.mission.engine.questions import ask_card_or_stop, ask_number, ask_option, ask_yes
from cardrules.mission.model.actions import BID_IN_SECRET, PASS, REVEAL_ANOTHER
from cardrules.mission.model.limits import MAX_COUNTERS, MAX_REPEATS
from cardrules.mission.model.piles import DECK
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.selectors import KindTest, compile_amount, compile_measure, compile_players
from cardrules.notes import ast
from cardrules.notes.limits import MAX_NUMBER


def _decide(context: EffectContext, seats: list[int], winner: int | None, what: str) -> None:
    context.contest = () if winner is None else (winner,), tuple(seat for seat in seats if seat != winner)
    who = "Nobody" if winner is None else f"Seat {winner}"
    context.run.tell("contest", f"{who} wins the {what}", winner, source=context.this)


class Bid(Handler):
    def __init__(self, node: ast.Bid, build: Build) -> None:
        super().__init__(node, build)
        self._stake = compile_measure(node.stake, build.catalog)
        self._everyone = compile_players(ast.Who.EVERYONE, build.catalog)

    def _most(self, context: Context, seat: int) -> int:
        return min(MAX_COUNTERS, self._stake(context.done_by(seat)))

    def has_work(self, context: Context) -> bool:
        return any(self._most(context, seat) > 0 for seat in self._everyone(context))

    def run(self, context: EffectContext) -> int:
        run, seats, bids = context.run, self._everyone(context), dict[int, int]()
        is_secret = run.picks_are_secret = self.node.secret
        for seat in seats:
            to_beat = 0 if is_secret else max(bids.values(), default=0)
            numbers = range(to_beat + 1, self._most(context, seat) + 1)
            bids[seat] = ask_number(run, seat, numbers, partial(self._prompt, to_beat), context.this, PASS)
            if not is_secret:
                self._tell(context, seat, bids[seat])
        run.picks_are_secret = False
        for seat in seats if is_secret else ():
            self._tell(context, seat, bids[seat])
        best = max(seats, key=bids.__getitem__)
        context.that_many, context.bids = bids[best], tuple(map(bids.__getitem__, sorted(bids)))
        if self.node.breaks_ties or [*bids.values()].count(bids[best]) == 1:
            _decide(context, seats, best if bids[best] else None, "bidding")
        else:
            _decide(context, [], None, "bidding")
        return DONE_IN_FULL if bids[best] else NOT_DONE

    def _prompt(self, to_beat: int) -> str:
        if self.node.secret:
            return BID_IN_SECRET
        return f"Bid more than {to_beat}, or pass" if to_beat else "Bid, or pass"

    @staticmethod
    def _tell(context: EffectContext, seat: int, bid: int) -> None:
        context.run.tell(
            "bid", f"Seat {seat} {f'bids {bid}' if bid else 'passes'}", seat, source=context.this
        )


class RollOff(Handler):
    def __init__(self, node: ast.RollOff, build: Build) -> None:
        super().__init__(node, build)
        self._rivals = compile_players(node.against, build.catalog)
        self._bonus = compile_measure(node.bonus or 0, build.catalog)

    def has_work(self, context: Context) -> bool:
        return True

    def run(self, context: EffectContext) -> int:
        run = context.run
        seats = left = list(dict.fromkeys((context.actor, *self._rivals(context))))
        while len(left) > 1:
            run.count_step()
            rolls = {seat: self._roll(context, seat) for seat in left}
            context.die = max(rolls.values())
            left = [seat for seat in left if rolls[seat] == context.die]
            if len(left) > 1 and not self.node.breaks_ties:
                _decide(context, [], None, "roll")
                return NOT_DONE
        _decide(context, seats, left[0], "roll")
        return DONE_IN_FULL

    def _roll(self, context: EffectContext, seat: int) -> int:
        die, bonus = context.run.roll(6) + 1, self._bonus(context.done_by(seat))
        text = f"Seat {seat} rolls a {die}" + (f", and adds {bonus}" if bonus else "")
        context.run.tell("roll-die", text, seat, source=context.this)
        return die + bonus


class AddToRoll(Handler):
    def __init__(self, node: ast.AddToRoll, build: Build) -> None:
        super().__init__(node, build)
        self._amount = None if node.amount is None else compile_amount(node.amount, build.catalog)

    def has_work(self, context: Context) -> bool:
        return True

    def run(self, context: EffectContext) -> int:
        run, seat = context.run, context.actor
        bonus = self._amount(context) if self._amount else run.roll(6) + 1
        context.die = min(MAX_NUMBER, context.die + bonus)
        text = f"Seat {seat} {'adds' if self._amount else 'rolls a'} {bonus}, for a total of {context.die}"
        run.tell("roll-die", text, seat, source=context.this)
        return DONE_IN_FULL


class Split(PickingHandler):
    """The piles lie face up, and either may be empty."""

    def __init__(self, node: ast.Split, build: Build) -> None:
        super().__init__(node, build)
        self.picker = Picker(node.cards, self, build)

    def run(self, context: EffectContext) -> int:
        run, seat, cards = context.run, context.actor, self.picker.pick(context)
        context.halves = ()
        if not cards:
            return NOT_DONE
        deck.show(context.table, cards)
        first, second = list[int](), list(cards)
        while (
            second
            and (
                card := ask_card_or_stop(
                    run, seat, second, lambda: "Choose a card for the first pile", context.this
                )
            )
            is not None
        ):
            first.append(card)
            second.remove(card)
        context.halves = tuple(card for card in cards if card in first), tuple(second)
        if run.log is not None:
            one, other = (run.names(half) or "nothing" for half in context.halves)
            run.tell("split", f"Seat {seat} makes two piles: {one}; and {other}", seat, cards, context.this)
        return DONE_IN_FULL


class ChoosePile(Handler):
    names_cards = True

    def has_work(self, context: Context) -> bool:
        return True

    def run(self, context: EffectContext) -> int:
        run, seat, halves = context.run, context.actor, context.halves
        if not halves:
            context.rest = ()
            return self.skip(context)
        options = {number: run.names(half) or "nothing" for number, half in enumerate(halves, 1)}
        index = ask_option(run, seat, options.copy, len(halves), context.this)
        context.it, context.rest = halves[index], halves[1 - index]
        run.tell("choose", f"Seat {seat} chooses {options[index + 1]}", seat, context.it, context.this)
        return DONE_IN_FULL


class PushLuck(Handler):
    names_cards = True

    def __init__(self, node: ast.PushLuck, build: Build) -> None:
        super().__init__(node, build)
        self._bust = node.bust and KindTest(node.bust, build.catalog, beside_it=False)

    def has_work(self, context: Context) -> bool:
        return bool(context.table.piles[DECK])

    def run(self, context: EffectContext) -> int:
        shown: list[int] = []
        for card in context.table.piles[DECK][:MAX_REPEATS]:
            if shown and not ask_yes(context.run, context.actor, lambda: REVEAL_ANOTHER, context.this):
                break
            shown.append(card)
            show(context, [card], public=True)
            if self._bust and self._bust.fits(context, card, DECK):
                break
        context.it = context.rest = tuple(shown)
        return DONE_IN_FULL if shown else NOT_DONE
