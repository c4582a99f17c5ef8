"""The effects that move, show and reorder cards. Each says whether it did anything."""

from collections.abc import Callable

from cardrules.core.text import counted
from cardrules.mission.engine import triggers, zones
from cardrules.mission.engine.picking import Running, Threat, pick
from cardrules.mission.engine.zones import Trip
from cardrules.mission.model import piles
from cardrules.mission.model.actions import FILL_SLOT
from cardrules.mission.queries.selectors import Frame, fits, seats
from cardrules.notes import ast
from cardrules.notes.ast import (
    AREAS,
    Arrange,
    Cards,
    Choose,
    Effect,
    EventKind,
    Look,
    Move,
    Order,
    Pick,
    Place,
    RevealUntil,
    Selection,
    Swap,
    Who,
    Zone,
)
from cardrules.notes.wording.effects import Teller

_BOTTOM = 10**9
_PLAIN_TARGETS = frozenset({*AREAS, Zone.DISCARD})
_ENDS_OF_THE_DECK = frozenset({Zone.TOP, Zone.BOTTOM})
_PILES = {Zone.DISCARD: piles.DISCARD, Zone.REMOVED: piles.REMOVED} | dict.fromkeys(
    (Zone.DECK, Zone.TOP, Zone.BOTTOM), piles.DECK
)


def wording(frame: Frame, effect: Effect) -> str:
    known, key = frame.table.catalog.known_wordings, (id(effect), frame.actor == frame.you)
    if key not in known:  # the effect is kept too, so that its id stays its own
        known[key] = effect, Teller(actor=Who.YOU if frame.actor == frame.you else Who.THEY).effect(effect)
    return known[key][1]


def choose_for(frame: Frame, effect: Effect) -> Callable[[], str]:
    """The prompt for picking an effect's cards."""
    return lambda: f"Choose a card ({wording(frame, effect)})"


def harmless(card: int) -> None:
    """The threat of an effect that neither steals nor discards."""


def threat_of(frame: Frame, effect: Move) -> Threat:
    def threat(card: int) -> EventKind | None:
        if effect.to.zone is Zone.DISCARD:
            return EventKind.DISCARD
        owner = piles.owner(frame.table.pile_of(card))
        stays = (
            owner is not None
            and effect.to.owner is not None
            and [owner] == seats(frame.reading(), effect.to.owner)
        )
        return EventKind.STEAL if effect.to.owner and owner not in (None, frame.you) and not stays else None

    return threat


def move(frame: Running, effect: Move) -> bool:
    play, table, to = frame.play, frame.table, effect.to
    threat = threat_of(frame, effect) if table.catalog.shields else None
    cards = pick(frame, effect.cards, choose_for(frame, effect), threat)
    if frame.rest:
        frame.rest = tuple(card for card in frame.rest if card not in cards)
    receivers = seats(frame, to.owner) if to.owner and cards else [frame.actor]
    if not cards or not receivers:
        return False
    receiver = play.ask_seat(frame.actor, receivers, frame.this) if len(receivers) > 1 else receivers[0]
    if len(cards) == 1 and not (table.catalog.has_interrupts or effect.becomes) and to.zone in _PLAIN_TARGETS:
        source = table.pile_of(cards[0])
        target = piles.area(to.zone, receiver) if to.owner else piles.DISCARD
        if source not in (target, piles.DECK):
            if play.log is not None:
                zones.tell_trip(play, Trip(cards[0], source, target), frame.you, frame.this)
            zones.move_one(play, cards[0], source, target, frame.you)
            return True
    if to.zone in _ENDS_OF_THE_DECK:  # cards of the deck keep their order
        deck = table.piles[piles.DECK]
        cards.sort(key=lambda card: deck.index(card) if card in deck else -1, reverse=to.zone is Zone.TOP)
    trips = [_trip(frame, card, effect, receiver) for card in cards]
    if table.catalog.has_interrupts:
        trips = _not_prevented(frame, trips)
        if isinstance(effect.cards, Cards):  # a card that was saved is not among "the cards discarded"
            frame.it = tuple(trip.card for trip in trips)
    trips = [
        trip for trip in trips if trip.source != trip.target or trip.target <= piles.DECK or trip.becomes
    ]
    if to.reach:  # only a card on the Line can move along it
        trips = [trip for trip in trips if trip.source == piles.LINE]
    if trips and trips[0].target == piles.LINE:
        for card in [trip.card for trip in trips][:: -1 if to.zone is Zone.FIRST else 1]:  # in their order
            zones.move(play, [_onto_line(frame, card, to)], frame.you, frame.this)
    else:
        zones.move(play, trips, frame.you, frame.this, shuffle=to.zone is Zone.DECK)
    return bool(trips)


def is_passed_along(effect: Move) -> bool:
    """Whether it takes cards from one player to a neighbor."""
    match effect:
        case Move(Cards(source=(Place(owner=giver),)), Place(owner=taker)):
            return {giver, taker} in ({Who.THEY, Who.NEXT}, {Who.THEY, Who.PREVIOUS})
    return False


def pass_along(frame: Running, effect: Move, passers: list[int]) -> bool:
    """Everyone picks before any card moves, so none is passed twice or displaces one that is leaving."""
    actor, trips = frame.actor, list[Trip]()
    for seat in passers:
        frame.actor = frame.they = seat
        receiver = seats(frame, effect.to.owner or Who.THEY)[0]
        cards = pick(frame, effect.cards, choose_for(frame, effect), threat_of(frame, effect))
        trips += [_trip(frame, card, effect, receiver) for card in cards]
    trips = _not_prevented(frame, trips)
    frame.actor, frame.it = actor, tuple(trip.card for trip in trips)
    zones.move(frame.play, trips, frame.you, frame.this)
    return bool(trips)


def _trip(frame: Running, card: int, effect: Move, receiver: int) -> Trip:
    source, zone = frame.table.pile_of(card), effect.to.zone
    if zone is Zone.SAME and source >= piles.SHARED:
        zone = piles.zone_of(source) or zone
    elif zone in (Zone.SAME, Zone.HOME):
        zone = frame.table.catalog.designs[card].home
    target = piles.area(zone, receiver) if zone in AREAS else _PILES.get(zone, piles.LINE)
    return Trip(card, source, target, _BOTTOM if zone is Zone.BOTTOM else 0, effect.becomes)


def _not_prevented(frame: Running, trips: list[Trip]) -> list[Trip]:
    """Runs the triggers that may cancel a trip. They may also take its card elsewhere."""
    allowed = [trip for trip in trips if not _is_prevented(frame, trip)]
    return [trip for trip in allowed if trip.card in frame.table.piles[trip.source]]


def _is_prevented(frame: Running, trip: Trip) -> bool:
    if trip.target == piles.DISCARD and trip.source != piles.DISCARD:
        return (
            triggers.interrupt(frame.play, EventKind.DISCARD, frame.you, trip.card, trip.source) is not None
        )
    if triggers.is_theft(trip.source, trip.target, frame.you):
        return triggers.interrupt(frame.play, EventKind.STEAL, frame.you, trip.card, trip.source) is not None
    return False


def _onto_line(frame: Running, card: int, place: Place) -> Trip:
    """The card takes the slot. Those between it and the card's old slot, or the deck, shift by one."""
    table = frame.table
    source, size = table.pile_of(card), len(table.piles[piles.LINE])
    size += source != piles.LINE
    lowest = max(1, piles.SLOTS + 1 - size)
    zone = place.zone
    if place.reach:
        slot = table.slot_of(card) + (place.reach if zone is Zone.END_SIDE else -place.reach)
        slot = max(lowest, min(piles.SLOTS, slot))
    elif zone is Zone.ANY_SLOT:
        slot = frame.play.ask_slot(
            frame.actor, tuple(range(lowest, piles.SLOTS + 1)), "Choose the card's slot", frame.this
        )
    else:
        slot = {Zone.END: piles.SLOTS, Zone.FIRST: lowest}.get(zone, max(lowest, table.pawn))
    return Trip(card, source, piles.LINE, slot - 1 - piles.SLOTS + size)


def swap(frame: Running, effect: Swap) -> bool:
    play, table, prompt = frame.play, frame.table, choose_for(frame, effect)

    def threat(card: int) -> EventKind | None:
        return EventKind.STEAL if piles.owner(table.pile_of(card)) not in (None, frame.you) else None

    ones = pick(frame, effect.one, prompt, threat)
    whole = [_whole_pile(frame, side) for side in (effect.one, effect.other)]
    if not ones and None in whole:
        return False
    others = [card for card in pick(frame, effect.other, prompt, threat, but=ones) if card not in ones]
    if whole[0] is not None and whole[1] is not None:
        trips = [Trip(card, whole[0], whole[1]) for card in ones] + [
            Trip(card, whole[1], whole[0]) for card in others
        ]
    else:
        pairs = [
            pair for one, other in zip(ones, others, strict=False) for pair in ((one, other), (other, one))
        ]
        trips = sorted(
            (_into_place_of(frame, card, other) for card, other in pairs), key=lambda trip: trip.index_
        )
    if table.catalog.has_interrupts and _not_prevented(frame, trips) != trips:
        return False  # an exchange happens whole or not at all
    zones.move(play, trips, frame.you, frame.this)
    return bool(trips)


def _whole_pile(frame: Running, cards: Selection) -> int | None:
    match cards:
        case Cards(_, (Place(zone, owner),), Pick.ALL) if (
            owner and zone in AREAS and len(found := seats(frame, owner)) == 1
        ):
            return piles.area(zone, found[0])
    return None


def _into_place_of(frame: Running, card: int, other: int) -> Trip:
    table = frame.table
    source, target = table.pile_of(card), table.pile_of(other)
    index = table.piles[target].index(other) if target <= piles.DECK else 0
    if target == piles.RESOLVING:
        target = piles.DISCARD
    elif target >= piles.SHARED and piles.zone_of(source) is not piles.zone_of(target):
        # A card that a player gets goes to the area that suits it, unless it would stay with the same player.
        home, seat = table.catalog.designs[card].home, (target - piles.SHARED) // 4
        if piles.owner(source) != seat and not (
            home is Zone.READY and piles.zone_of(target) is Zone.SEDUCTION
        ):
            target = piles.area(home, seat) if home in AREAS else piles.DISCARD
    return Trip(card, source, target, index)


def choose(frame: Running, effect: Choose) -> bool:
    if isinstance(effect.target, Who):
        seats(frame, effect.target)
        return True
    cards = pick(frame, effect.target, choose_for(frame, effect), harmless)
    match effect.target:
        case Cards(source=(ast.DECK,), pick=Pick.ALL):  # any other search has shuffled already
            zones.shuffle_deck(frame.play, frame.this)
            zones.show(frame.table, cards, [frame.actor])
    if cards and frame.play.log is not None:
        table, who = frame.table, f"Seat {frame.actor} chooses"
        seen = [table.pending.seen.get(seat, ()) for seat in range(table.catalog.players)]
        is_hidden = any(
            card in table.piles[piles.DECK] and card not in known for card in cards for known in seen
        )
        public_text = f"{who} {counted(len(cards), 'card')} of the deck" if is_hidden else None
        seat = frame.actor if all(card in seen[frame.actor] for card in cards) or not is_hidden else None
        frame.play.tell("choose", f"{who} {frame.play.names(cards)}", seat, cards, frame.this, public_text)
    return bool(cards)


def _show(frame: Running, cards: list[int], public: bool) -> bool:
    play, table, seat = frame.play, frame.table, frame.actor
    zones.show(
        table,
        [c for c in cards if c in table.piles[piles.DECK]],
        range(table.catalog.players) if public else [seat],
    )
    if play.log is not None and cards:
        hidden = None if public else f"Seat {seat} looks at {counted(len(cards), 'card')} of the deck"
        text = f"Seat {seat} {'reveals' if public else 'looks at'} {play.names(cards)}"
        play.tell("reveal" if public else "look", text, seat, cards, frame.this, hidden)
    return bool(cards)


def look(frame: Running, effect: Look) -> bool:
    cards = pick(frame, effect.cards, choose_for(frame, effect))
    if isinstance(effect.cards, Cards):
        frame.rest = frame.it
    return _show(frame, cards, effect.public)


def reveal_until(frame: Running, effect: RevealUntil) -> bool:
    deck = frame.table.piles[piles.DECK]
    found = next((n for n, card in enumerate(deck) if fits(frame, effect.kind, card, piles.DECK)), len(deck))
    frame.rest, frame.it = deck[:found], deck[found : found + 1]
    _show(frame, [*frame.rest, *frame.it], public=True)
    return bool(frame.it)


def arrange(frame: Running, effect: Arrange) -> bool:
    play, table = frame.play, frame.table
    if effect.order is Order.RANDOM and effect.cards == Cards(source=(ast.DECK,)):
        zones.shuffle_deck(play, frame.this)
        return True
    picked = set(pick(frame, effect.cards, choose_for(frame, effect)))
    changed = False
    for pile in (piles.LINE, piles.DECK):
        cards = [card for card in table.piles[pile] if card in picked]
        if len(cards) < 2:
            continue
        if effect.order is Order.CHOSEN:
            order = _chosen_order(frame, pile, cards)
        else:
            order = cards[::-1] if effect.order is Order.REVERSED else list(play.shuffled(cards))
        zones.reorder(play, pile, order)
        if pile == piles.DECK and effect.order is not Order.REVERSED:
            zones.forget(table, picked, but=frame.actor if effect.order is Order.CHOSEN else None)
        if pile == piles.LINE and play.log is not None:
            play.tell(
                "arrange",
                f"The Line is now {', '.join(map(table.name, table.piles[pile]))}",
                frame.actor,
                source=frame.this,
            )
        elif pile == piles.DECK:
            play.tell(
                "arrange",
                f"Seat {frame.actor} reorders {counted(len(cards), 'card')} of the deck",
                frame.actor,
                source=frame.this,
            )
        changed = True
    if EventKind.REACH_END in table.catalog.awaited:
        triggers.after_shift(play, frame.you)
    return changed


def _chosen_order(frame: Running, pile: int, cards: list[int]) -> list[int]:
    """One card at a time: the Line from slot 1 up, the deck from the top down."""
    play, table = frame.play, frame.table
    if pile == piles.DECK:
        zones.show(table, cards, [frame.actor])
    order: list[int] = []
    left = list(cards)

    def prompt() -> str:
        if pile != piles.LINE:
            return f"Choose the card for place {len(order) + 1} from the top"
        zones.reorder(play, pile, order + left)  # so that the player sees the order take shape
        return FILL_SLOT.format(table.slot_of(left[0]))

    while left:
        order.append(play.ask_card(frame.actor, left, prompt, frame.this))
        left.remove(order[-1])
    return order
