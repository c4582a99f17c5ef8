"""The effects that choose, show and reorder cards without moving them from their pile."""

from cardrules.core.text import counted
from cardrules.mission.effects.picking import Picker, PickingHandler, targeting
from cardrules.mission.engine import deck, triggers, zones
from cardrules.mission.engine.handler import DONE_IN_FULL, NOT_DONE, Build, EffectContext, Handler
from cardrules.mission.engine.questions import ask_card
from cardrules.mission.model.actions import FACE_DOWN_CARD
from cardrules.mission.model.piles import DECK, LINE, ORDERED
from cardrules.mission.model.table import Table
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.selectors import KindTest, compile_players
from cardrules.notes import ast
from cardrules.notes.ast import Cards, Order, Pick, Who

_WHOLE_DECK = Cards(source=(ast.DECK,))


def choose(node: ast.Choose, build: Build) -> Handler:
    return ChoosePlayer(node, build) if isinstance(node.target, Who) else ChooseCards(node, build)


class ChoosePlayer(Handler):
    def __init__(self, node: ast.Choose, build: Build) -> None:
        super().__init__(node, build)
        assert isinstance(node.target, Who)
        self._players = compile_players(node.target, build.catalog)

    def has_work(self, context: Context) -> bool:
        return True

    def run(self, context: EffectContext) -> int:
        if context.is_named_by_card:
            context.named, context.is_named_by_card = None, False
        self._players(context)
        return DONE_IN_FULL


class ChooseCards(PickingHandler):
    def __init__(self, node: ast.Choose, build: Build) -> None:
        super().__init__(node, build)
        assert not isinstance(node.target, Who)
        self.picker = Picker(node.target, self, build, targeting)

    def run(self, context: EffectContext) -> int:
        run, table, cards = context.run, context.table, self.picker.pick(context)
        match self.node.target:
            case Cards(source=(ast.DECK,), pick=Pick.ALL):  # any other search has shuffled already
                deck.shuffle(run, context.this)
                deck.show(table, cards, context.actor)
                cards.sort()
        if cards and run.log is not None:
            hidden, who = (
                set(cards).intersection(table.hidden()),
                f"Seat {context.actor} chooses",
            )
            knowers = [seat for seat in range(table.catalog.players) if hidden <= table.seen_by(seat)]
            is_public = len(knowers) == table.catalog.players
            public_text = None if is_public else f"{who} {_unnamed(table, cards)}"
            seat = context.actor if context.actor in knowers else None
            run.tell("choose", f"{who} {run.names(cards)}", seat, cards, context.this, public_text)
        return self.how_much(context, cards)


def _unnamed(table: Table, cards: list[int]) -> str:
    if set(cards).isdisjoint(table.face_down()):
        return f"{counted(len(cards), 'card')} of the deck"
    return counted(len(cards), FACE_DOWN_CARD)


def show(context: EffectContext, cards: list[int], public: bool) -> None:
    run, seat = context.run, context.actor
    deck.show(context.table, cards, None if public else seat)
    if run.log is not None and cards:
        hidden = None if public else f"Seat {seat} looks at {_unnamed(context.table, cards)}"
        text = f"Seat {seat} {'reveals' if public else 'looks at'} {run.names(cards)}"
        run.tell("reveal" if public else "look", text, seat, cards, context.this, hidden)


class Look(PickingHandler):
    def __init__(self, node: ast.Look, build: Build) -> None:
        super().__init__(node, build)
        self.picker = Picker(node.cards, self, build)

    def run(self, context: EffectContext) -> int:
        cards = self.picker.pick(context)
        if self.names_cards:
            context.rest = context.it
        show(context, cards, self.node.public)
        return self.how_much(context, cards)


class RevealUntil(Handler):
    names_cards = True

    def __init__(self, node: ast.RevealUntil, build: Build) -> None:
        super().__init__(node, build)
        self._kind = KindTest(node.kind, build.catalog)

    def has_work(self, context: Context) -> bool:
        return True

    def run(self, context: EffectContext) -> int:
        cards = context.table.piles[DECK]
        found = next((n for n, card in enumerate(cards) if self._kind.fits(context, card, DECK)), len(cards))
        context.rest, context.it = cards[:found], cards[found : found + 1]
        show(context, [*context.rest, *context.it], public=True)
        return DONE_IN_FULL if context.it else NOT_DONE


class Arrange(Handler):
    """Reorder cards of the Line or the deck, within the places that they hold."""

    def __init__(self, node: ast.Arrange, build: Build) -> None:
        super().__init__(node, build)
        self._picker = Picker(node.cards, self, build)
        self._shuffles_deck = node.order is Order.RANDOM and node.cards == _WHOLE_DECK
        self.names_cards &= not self._shuffles_deck

    def has_work(self, context: Context) -> bool:
        return len(self._picker.reachable(context)) > 1

    def run(self, context: EffectContext) -> int:
        run, table, order = context.run, context.table, self.node.order
        if self._shuffles_deck:
            deck.shuffle(run, context.this)
            return DONE_IN_FULL
        picked, line, result = set(self._picker.pick(context)), table.piles[LINE], NOT_DONE
        for pile in ORDERED:
            cards = list(filter(picked.__contains__, table.piles[pile])) if picked else []
            if len(cards) < 2:
                continue
            picked.difference_update(cards)
            if order is Order.CHOSEN:
                deck.reorder(table, pile, self._chosen_order(context, pile, cards))
            else:
                deck.reorder(table, pile, cards[::-1] if order is Order.REVERSED else run.shuffled(cards))
            if pile == DECK and order is not Order.REVERSED:
                deck.mix_up(table, cards, but=context.actor if order is Order.CHOSEN else None)
            if run.log is not None:
                text = f"Seat {context.actor} reorders {counted(len(cards), 'card')} of the deck"
                if pile == LINE:
                    text = f"The Line is now {', '.join(map(table.name, table.piles[LINE]))}"
                run.tell("arrange", text, context.actor, source=context.this)
            result = DONE_IN_FULL
        triggers.fire(run, zones.reaching_the_end(table, table.in_force, line, context.you))
        return result

    @staticmethod
    def _chosen_order(context: EffectContext, pile: int, left: list[int]) -> list[int]:
        """One card at a time: the Line from slot 1 up, the deck from the top down."""
        table, left = context.table, list(left)
        order: list[int] = []
        if pile == DECK:
            deck.show(table, left, context.actor)

        def prompt() -> str:
            if pile == DECK:
                return f"Choose the card for place {len(order) + 1} from the top"
            deck.reorder(table, LINE, order + left)  # so that the player sees the order take shape
            return f"Choose the card for slot {table.slot_of(left[0])}"

        run, actor, this = context.run, context.actor, context.this
        while len(left) > 1:
            order.append(card := ask_card(run, actor, left, prompt, this))
            left.remove(card)
        return order + left
