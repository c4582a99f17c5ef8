"""Putting cards under another, and creating cards."""

from collections.abc import Iterator
from itertools import combinations, filterfalse

from cardrules.mission.effects.moving import is_face_down, onto_line
from cardrules.mission.effects.picking import Picker, doer_of, targeting
from cardrules.mission.engine import zones
from cardrules.mission.engine.handler import NOT_DONE, Build, EffectContext, Handler, how_much
from cardrules.mission.engine.lifting import make_trips
from cardrules.mission.engine.questions import ask_seat
from cardrules.mission.model import piles
from cardrules.mission.model.marks import HOST
from cardrules.mission.model.piles import IN_PLAY, OWNER, RESOLVING, SPARE
from cardrules.mission.model.trips import Attachment, Trip
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.selectors import compile_amount, compile_players
from cardrules.notes import ast
from cardrules.notes.ast import EventKind, Ref, Zone


class Attach(Handler):
    """The cards are kept by the player who puts them there."""

    def __init__(self, node: ast.Attach, build: Build) -> None:
        super().__init__(node, build)
        self._cards = Picker(node.cards, self, build, self._threat)
        self._host = Picker(node.host, self, build, targeting)
        self._targets = piles.UNDER_FACE_DOWN if is_face_down(node) else piles.UNDER
        self._is_this = node.cards is Ref.THIS
        self.names_cards = True
        build.catalog.marks[HOST] = None

    @staticmethod
    def _threat(context: Context, card: int, pile: int) -> EventKind | None:
        return None if OWNER[pile] in (None, context.actor, doer_of(context, pile)) else EventKind.STEAL

    def _trip(self, context: Context, card: int, host: int) -> Trip:
        source = context.table.pile_of(card)
        return Attachment(card, source, self._targets[context.actor], doer_of(context, source), host)

    def _movable(self, context: Context, host: int) -> list[int]:
        hosts = context.table.marked(HOST)
        return [card for card in self._cards.reachable(context) if host not in (card, hosts.get(card))]

    def _hosts(self, context: Context) -> list[int]:
        in_play = (card for card in self._host.reachable(context) if context.table.pile_of(card) in IN_PLAY)
        return [host for host in in_play if self._movable(context, host)]

    def has_work(self, context: Context) -> bool:
        return bool(self._hosts(context))

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        for host in self._hosts(context):
            for cards in combinations(self._movable(context, host), max(0, self._cards.wanted(context))):
                after = context.on_trial()
                make_trips(after.table, [self._trip(context, card, host) for card in cards])
                after.spent, after.it = (*context.spent, *cards), (host,) if self._is_this else cards
                yield after

    def run(self, context: EffectContext) -> int:
        run, it, reading = context.run, context.it, context.reading()
        unfit = set(self._host.reachable(reading)).difference(self._hosts(reading))
        if not (hosts := self._host.pick(context, but=unfit)):
            return self.skip(context)
        host, context.it = hosts[0], it
        wanted = self._cards.wanted(context.reading())
        unfit = {host, *(card for card, over in run.table.marked(HOST).items() if over == host)}
        trips = zones.not_prevented(
            run, [self._trip(context, card, host) for card in self._cards.pick(context, but=unfit)]
        )
        cards = tuple(trip.card for trip in trips)
        context.it, context.moved = (host,) if self._is_this else cards, (*context.moved, *cards)
        context.rest = tuple(filterfalse(cards.__contains__, context.rest))
        if trips:
            zones.move(run, trips, context.this)
        return how_much(len(trips), wanted)


class Create(Handler):
    names_cards = True

    def __init__(self, node: ast.Create, build: Build) -> None:
        super().__init__(node, build)
        self._count = compile_amount(node.count, build.catalog)
        self._blanks = build.catalog.created & build.catalog.of_type[node.type]
        self._receivers = compile_players(node.to.owner or ast.Who.YOU, build.catalog)

    def _spare(self, context: Context) -> list[int]:
        return sorted(self._blanks.intersection(context.table.piles[SPARE]))[: max(0, self._count(context))]

    def has_work(self, context: Context) -> bool:
        return bool(self._spare(context))

    def run(self, context: EffectContext) -> int:
        run, table, zone = context.run, context.table, self.node.to.zone
        wanted, cards = self._count(context), self._spare(context)
        context.it = ()
        if not cards or not (receivers := self._receivers(context)):
            return NOT_DONE
        seat = ask_seat(run, context.actor, receivers, context.this)
        # They come into being to one side, where a replacement can find them.
        make_trips(table, [Trip(card, SPARE, RESOLVING, context.you) for card in cards])
        run.tell(
            "create", f"Seat {context.actor} creates {run.names(cards)}", context.actor, cards, context.this
        )
        target = piles.OF_ZONE[zone][seat] if zone in ast.AREAS else piles.LINE
        trips = zones.not_prevented(run, [Trip(card, RESOLVING, target, context.you) for card in cards])
        if target != piles.LINE and trips:
            zones.move(run, trips, context.this)
        for card in [trip.card for trip in trips if trip.target == piles.LINE]:
            if card in table.piles[RESOLVING]:
                slot = table.catalog.slots if zone is Zone.END else 1
                zones.move(run, [onto_line(context, card, slot)], context.this)
        if unplaced := [
            Trip(card, RESOLVING, SPARE, context.you) for card in cards if card in table.piles[RESOLVING]
        ]:
            zones.move(run, unplaced, quietly=True)
        context.it = tuple(trip.card for trip in trips)
        return how_much(len(trips), wanted)
