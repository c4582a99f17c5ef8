"""The effects that move cards from pile to pile."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, filterfalse, islice

from cardrules.mission.effects.picking import Picker, Threat, doer_of
from cardrules.mission.engine import deck, zones
from cardrules.mission.engine.handler import (
    DONE_IN_FULL,
    NOT_DONE,
    PARTLY_DONE,
    Build,
    EffectContext,
    Handler,
    how_much,
)
from cardrules.mission.engine.lifting import make_trips
from cardrules.mission.engine.questions import ask_seat, ask_slot
from cardrules.mission.model import piles
from cardrules.mission.model.limits import MAX_WAYS_TO_PAY
from cardrules.mission.model.marks import HOST, ORIGIN
from cardrules.mission.model.piles import DECK, DISCARD, LINE, OWNER, RESOLVING, ZONE
from cardrules.mission.model.trips import Attachment, Trip
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.selectors import Seats, compile_players
from cardrules.notes import ast
from cardrules.notes.ast import AREAS, Cards, EventKind, Pick, Place, Who, Zone

_BOTTOM = 10**9


def is_face_down(node: ast.Move | ast.Attach) -> bool:
    """Everyone knows a card that puts itself somewhere, so it stays face up."""
    return node.face_down and node.cards is not ast.Ref.THIS


def onto_line(context: Context, card: int, slot: int) -> Trip:
    """The card takes the slot, or the nearest that it can. Those between it and the card's old slot, or the
    deck, shift by one."""
    table = context.table
    source = table.pile_of(card)
    first = table.first_slot - (source != LINE)
    return Trip(
        card, source, LINE, doer_of(context, source), max(1, first, min(table.catalog.slots, slot)) - first
    )


def _origin(context: Context, card: int) -> tuple[int, int] | None:
    """The pile and slot that a kept card came from, even if it has just been discarded with its host."""
    return context.marks_of(card).get(ORIGIN, {}).get(card)


class Move(Handler):
    """Put, discard, steal, give, remove, set aside and shuffle in."""

    node: ast.Move

    def __init__(self, node: ast.Move, build: Build) -> None:
        super().__init__(node, build)
        zone = node.to.zone
        self.picker = Picker(node.cards, self, build, self._threat)
        self.receivers = compile_players(node.to.owner, build.catalog) if node.to.owner else None
        self.glance = self.picker.glance
        self._is_to_an_end = zone in (Zone.TOP, Zone.BOTTOM)
        self._index, self._shuffles = _BOTTOM if zone is Zone.BOTTOM else 0, zone is Zone.DECK
        # How much of it was done matters only to an "if you do", or to a price that is paid blind.
        self._is_judged = self.may_be_blind or ast.contains(build.card.card.note.rules, ast.Done())
        self._always_goes = isinstance(node.cards, Cards) and node.cards.source == (ast.LINE,)
        # By seat, the pile that cards go to, unless that depends on the card.
        fixed = piles.OF_ZONE.get(Zone.DECK if self._is_to_an_end else zone, piles.OF_ZONE[Zone.LINE])
        self._targets = None if zone in (Zone.SAME, Zone.HOME, Zone.ORIGIN) else fixed
        if is_face_down(node):
            self._targets = piles.ASIDE_FACE_DOWN
        # Nobody could choose to activate a card that they may not look at.
        self._is_shown = is_face_down(node) and any(
            isinstance(each, ast.MayActivate) for each in build.card.nodes
        )

    def trip(self, context: Context, card: int, receiver: int) -> Trip:
        table = context.table
        source = table.pile_of(card)
        if self._targets:
            target = self._targets[receiver]
        elif self.node.to.zone is Zone.ORIGIN:
            target, _ = _origin(context, card) or (source, 0)
        elif self.node.to.zone is Zone.SAME and source in piles.HELD:
            target = piles.OF_ZONE[ZONE[source]][receiver]
        else:
            target = table.catalog.compiled[card].homes[receiver]
        return Trip(card, source, target, doer_of(context, source), self._index, self.node.becomes)

    def _trips_on_trial(self, context: Context, card: int) -> list[Trip]:
        receivers = self.receivers(context.reading()) if self.receivers else [context.actor]
        return [self.trip(context, card, receiver) for receiver in receivers]

    def _threat(self, context: Context, card: int, pile: int) -> EventKind | None:
        return next(filter(None, (trip.harm for trip in self._trips_on_trial(context, card))), None)

    def _goes_somewhere(self, trip: Trip) -> bool:
        if self.node.to.reach:  # only a card on the Line can move along it
            return trip.source == LINE
        if self.node.to.zone is Zone.ORIGIN:
            return trip.source != trip.target
        return trip.source != trip.target or trip.target in piles.ORDERED or trip.becomes is not None

    def _movable(self, context: Context) -> Iterator[Trip]:
        for card in self.picker.reachable(context):
            for trip in self._trips_on_trial(context, card):
                if self._goes_somewhere(trip):
                    yield trip
                    break

    def has_work(self, context: Context) -> bool:
        return bool(self.picker.reachable(context)) if self._always_goes else any(self._movable(context))

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        for trips in combinations(self._movable(context), max(0, self.picker.wanted(context))):
            yield self._tried(context, trips)

    def _tried(self, context: Context, trips: tuple[Trip, ...]) -> Context:
        after, cards = context.on_trial(), tuple(trip.card for trip in trips)
        make_trips(after.table, trips)
        after.spent = (*context.spent, *cards)
        after.it = cards if self.names_cards else context.it
        return after

    def _will_do(self, context: Context, leaves_enough: Callable[[Context], bool], picked: list[int]) -> bool:
        """Whether some way of paying with these cards, and others, leaves the rest of the price payable."""
        trips = list(self._movable(context))
        sure, others = [t for t in trips if t.card in picked], [t for t in trips if t.card not in picked]
        ways = islice(combinations(others, max(0, self.picker.wanted(context) - len(sure))), MAX_WAYS_TO_PAY)
        return any(leaves_enough(self._tried(context, (*sure, *more))) for more in ways)

    def run(self, context: EffectContext) -> int:
        picker = self.picker
        wanted = picker.wanted(context.reading()) if self._is_judged and picker.takes_all else 0
        will_do = context.leaves_enough and partial(self._will_do, context.reading(), context.leaves_enough)
        cards = picker.pick(context, (), None if self.may_be_blind else will_do)
        if context.rest:
            context.rest = tuple(filterfalse(cards.__contains__, context.rest))
        receivers = self.receivers(context) if self.receivers and cards else [context.actor]
        if not cards or not receivers:
            return NOT_DONE
        if self._is_judged and not wanted:
            wanted = max(len(cards), picker.wanted(context))
        receiver = receivers[0]
        if len(receivers) > 1:
            receiver = ask_seat(context.run, context.actor, receivers, context.this)
        return how_much(self._make(context, cards, receiver), wanted)

    def _make(self, context: EffectContext, cards: list[int], receiver: int) -> int:
        """Move the cards, and say how many went."""
        run, trips = context.run, []
        for card in self._in_deck_order(context, cards) if self._is_to_an_end else cards:
            trips.append(self.trip(context, card, receiver))
        if run.table.in_force.watches_moves or run.table.catalog.noticed_moving:
            trips = zones.not_prevented(run, trips)
        if self.names_cards and len(trips) < len(cards):  # a saved card is not among "those discarded"
            context.it = tuple(trip.card for trip in trips)
        if not self._always_goes:
            trips = list(filter(self._goes_somewhere, trips))
        for trip in trips:
            context.moved += (trip.card,)
        if trips and self.node.to.zone is Zone.ORIGIN:
            self._send_back(context, trips)
        elif trips and trips[0].target == LINE:
            in_order = trips[:: -1 if self.node.to.zone is Zone.FIRST else 1]  # so that they keep their order
            zones.move_in_turn(run, in_order, partial(self._onto_line, context), context.this)
        elif len(trips) == 1 and trip.target != DECK and not trip.becomes and run.log is None:
            zones.move_one(run, trip.card, trip.source, trip.target, trip.doer)
        elif trips or self._shuffles:
            zones.move(run, trips, context.this, shuffle=self._shuffles)
        if self._is_shown:
            kept = run.table.piles[piles.ASIDE_FACE_DOWN[receiver]]
            deck.show(run.table, [trip.card for trip in trips if trip.card in kept], receiver)
        return len(trips)

    def _send_back(self, context: EffectContext, trips: list[Trip]) -> None:
        """Each card to where it came from: its area, the top of the deck, or its slot."""
        table, slots = (
            context.table,
            {trip.card: (_origin(context, trip.card) or (0, 0))[1] for trip in trips},
        )
        if others := [trip for trip in reversed(trips) if trip.target != LINE]:
            zones.move(context.run, others, context.this)
        for trip in sorted(trips, key=lambda trip: -slots[trip.card]):
            if trip.target == LINE and trip.card in table.piles[trip.source]:
                zones.move(context.run, [onto_line(context, trip.card, slots[trip.card])], context.this)

    def _in_deck_order(self, context: Context, cards: list[int]) -> list[int]:
        """So that cards of the deck keep their order, when each in turn is put on its top or its bottom."""
        order = context.table.piles[DECK]
        return sorted(
            cards, key=lambda card: order.index(card) if card in order else -1, reverse=not self._index
        )

    def _onto_line(self, context: EffectContext, card: int) -> Trip:
        table, to = context.table, self.node.to
        is_on_line, end = card in table.piles[LINE], table.catalog.slots
        if to.reach and is_on_line:
            slot = table.slot_of(card) + (to.reach if to.zone is Zone.END_SIDE else -to.reach)
        elif to.zone is Zone.ANY_SLOT:
            slots = range(max(1, table.first_slot - (not is_on_line)), end + 1)
            slot = ask_slot(context.run, context.actor, slots, "Choose the card's slot", context.this)
        else:
            slot = to.slots[0] if to.slots else {Zone.END: end, Zone.FIRST: 1}.get(to.zone, table.pawn)
        return onto_line(context, card, slot)

    @property
    def is_passed_along(self) -> bool:
        """Whether it takes cards from one player to a neighbor."""
        match self.node:
            case ast.Move(Cards(source=(Place(owner=giver),)), Place(owner=taker)):
                return {giver, taker} in ({Who.THEY, Who.NEXT}, {Who.THEY, Who.PREVIOUS})
        return False

    def pass_along(self, context: EffectContext, passers: list[int]) -> int:
        """Everyone picks in secret before any card moves, so none is passed twice."""
        assert self.receivers is not None
        run, actor, trips, wanted = context.run, context.actor, list[Trip](), 0
        run.picks_are_secret = True
        for seat in passers:
            context.actor = context.they = seat
            receiver = self.receivers(context)[0]
            wanted += self.picker.wanted(context)
            trips += [self.trip(context, card, receiver) for card in self.picker.pick(context)]
        run.picks_are_secret = False
        trips = zones.not_prevented(run, trips)
        context.actor, context.it = actor, tuple(trip.card for trip in trips)
        zones.move(run, trips, context.this)
        return how_much(len(trips), wanted)


class Swap(Handler):
    """An exchange happens whole or not at all."""

    def __init__(self, node: ast.Swap, build: Build) -> None:
        super().__init__(node, build)
        self._one = Picker(node.one, self, build, self._threat_beside(node.other))
        self._other = Picker(node.other, self, build, self._threat_beside(node.one))
        self._whole_piles = [self._whole_pile(side, build) for side in (node.one, node.other)]

    @staticmethod
    def _threat_beside(partner: ast.Selection) -> Threat:
        is_for_a_discard = isinstance(partner, Cards) and partner.source == (ast.DISCARD,)

        def threat(context: Context, card: int, pile: int) -> EventKind | None:
            if is_for_a_discard and pile != DISCARD:
                return EventKind.DISCARD
            return EventKind.STEAL if OWNER[pile] not in (None, doer_of(context, pile)) else None

        return threat

    @staticmethod
    def _whole_pile(cards: ast.Selection, build: Build) -> tuple[Zone, Seats] | None:
        match cards:
            case Cards(_, (Place(zone, owner),), Pick.ALL) if owner and zone in AREAS:
                return zone, compile_players(owner, build.catalog)
        return None

    def has_work(self, context: Context) -> bool:
        ones, others = self._one.reachable(context), self._other.reachable(context)
        if all(self._whole_piles):
            return bool(ones or others)
        return bool(ones and others) and len({*ones, *others}) > 1

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        sides = [side for side in (self._one, self._other) if not side.takes_all]
        if self.has_work(context) and all(
            len(side.reachable(context)) >= side.wanted(context) for side in sides
        ):
            yield context

    def run(self, context: EffectContext) -> int:
        it, ones = context.it, self._one.pick(context)
        whole = [
            piles.OF_ZONE[side[0]][seats[0]] if side and len(seats := side[1](context)) == 1 else None
            for side in self._whole_piles
        ]
        if not ones and None in whole:
            return NOT_DONE
        if not isinstance(self.node.other, Cards):
            context.it = it  # in "swap a card with it", "it" is what it was before
        others = self._other.pick(context, but=ones)
        if whole[0] is not None and whole[1] is not None:
            sides = ((ones, whole[0], whole[1]), (others, whole[1], whole[0]))
            trips = [
                Trip(c, source, target, doer_of(context, source))
                for cards, source, target in sides
                for c in cards
            ]
        else:
            pairs = [
                pair
                for one, other in zip(ones, others, strict=False)
                for pair in ((one, other), (other, one))
            ]
            trips = sorted(
                (self._into_place_of(context, *pair) for pair in pairs), key=lambda trip: trip.index
            )
        if not trips or zones.not_prevented(context.run, trips) != trips:
            return NOT_DONE
        zones.move(context.run, trips, context.this)
        is_short = None in whole and not self._one.takes_all and len(trips) < 2 * self._one.wanted(context)
        return PARTLY_DONE if is_short else DONE_IN_FULL

    @staticmethod
    def _into_place_of(context: Context, card: int, other: int) -> Trip:
        table = context.table
        source, target = table.pile_of(card), table.pile_of(other)
        index, seat = table.piles[target].index(other) if target in piles.ORDERED else 0, OWNER[target]
        if target in piles.ATTACHED:
            return Attachment(card, source, target, doer_of(context, source), table.marked(HOST)[other])
        if target == RESOLVING:
            target = DISCARD
        elif (
            target not in piles.KEPT
            and seat not in (None, OWNER[source])
            and ZONE[source] is not ZONE[target]
        ):
            # A card that a player gets goes to the area that suits it.
            compiled = table.catalog.compiled[card]
            if seat is not None and not (compiled.home is Zone.READY and ZONE[target] is Zone.SEDUCTION):
                target = compiled.homes[seat]
        return Trip(card, source, target, doer_of(context, source), index)
