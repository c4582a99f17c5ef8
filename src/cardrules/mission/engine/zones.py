"""The one module that moves cards, so that the refill, the RA limits and the triggers cannot be bypassed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardrules.mission.engine import triggers
from cardrules.mission.engine.run import Play
from cardrules.mission.model import piles
from cardrules.mission.model.in_force import follow
from cardrules.mission.model.piles import DECK, DISCARD, LINE, SLOTS
from cardrules.mission.model.table import LINE_CHANGED, NOTHING_PENDING, Table
from cardrules.mission.queries.modifiers import ready_limit
from cardrules.mission.queries.selectors import is_a
from cardrules.notes.ast import Zone
from cardrules.notes.vocabulary import AID, LIMITED, CardType
from cardrules.notes.wording.cards import AREA_NAMES

Way = tuple[int, int, int]  # a card, the pile it has left and the pile it has reached


class Trip(NamedTuple):
    """A card's way from one pile to another. `index_` is its place in the Line or the deck."""

    card: int
    source: int
    target: int
    index_: int = 0
    becomes: CardType | None = None


def move(
    play: Play,
    trips: Sequence[Trip],
    doer: int,
    cause: int | None = None,
    *,
    quietly: bool = False,
    shuffle: bool = False,
) -> None:
    """Move cards all at once; then refill the Line, keep the RA limits and fire the triggers, in that order.

    With `shuffle`, the deck is shuffled before the refill.
    """
    table = play.table
    if play.log is not None and not quietly:
        for trip in trips:
            tell_trip(play, trip, doer, cause)
    for trip in trips:
        _lift(table, trip)
    for trip in trips:
        _set_down(table, trip)
    if shuffle:
        shuffle_deck(play, cause)
    ways = [trip[:3] for trip in trips]
    if len(table.piles[LINE]) != SLOTS:
        ways += _refill(play)
    _follow_up(play, ways, doer)


def move_one(play: Play, card: int, source: int, target: int, doer: int) -> None:
    """As `move`, unlogged, for one card from a face-up pile to an unordered one."""
    table = play.table
    is_plain = (
        play.log is None
        and card not in table.catalog.watched
        and card not in table.catalog.eventful
        and not table.pending.became
    )
    if is_plain and (source != LINE or can_deal_plainly(table)) and not rivals_of(table, card, target):
        shift(table, card, source, target)
    else:
        move(play, [Trip(card, source, target)], doer, quietly=True)


def can_deal_plainly(table: Table, left: int = 1) -> bool:
    """Whether dealing the next card sets nothing off, and leaves at least `left` in the deck."""
    deck, catalog = table.piles[DECK], table.catalog
    return len(deck) > left and deck[0] not in catalog.eventful and table.departures < catalog.most_departures


def rivals_of(table: Table, card: int, target: int) -> list[int]:
    """The Woman or Vehicle that the card would push out of this pile, with types and limits as printed."""
    if card not in table.catalog.limited or target < piles.SHARED or (target - piles.READY) % 4:
        return []
    designs = table.catalog.designs
    return [other for other in table.piles[target] if designs[other].type is designs[card].type]


def shift(table: Table, card: int, source: int, target: int) -> None:
    """Move a card that sets nothing off to an unordered pile, and refill the Line."""
    cards, bearing = table.piles, table.catalog.bearing
    pile = cards[source]
    index = pile.index(card)
    cards[target] += (card,)
    if source == LINE:
        deck = cards[DECK]
        cards[LINE], cards[DECK] = deck[:1] + pile[:index] + pile[index + 1 :], deck[1:]
        table.idle = LINE_CHANGED
        table.departures += 1
        if table.pending.seen:
            forget(table, {deck[0]})
        if deck[0] in bearing:
            follow(table, deck[0], LINE)
    else:
        cards[source] = pile[:index] + pile[index + 1 :]
    if card in bearing:
        follow(table, card, target)


def _follow_up(play: Play, ways: list[Way], doer: int) -> None:
    table = play.table
    catalog = table.catalog
    for card, _, target in ways:
        if card in catalog.bearing:
            follow(table, card, target)
    for card, _, target in ways:
        is_limited = card in catalog.limited or card in table.pending.became or catalog.has_limits
        if is_limited and target >= piles.SHARED and (target - piles.READY) % 4 == 0:
            _keep_limits(play, target, [way[0] for way in ways])
    if catalog.has_limits:  # a card that raised a limit may have left
        for seat in range(catalog.players):
            _keep_limits(play, piles.READY + 4 * seat, [])
    for card, source, target in ways:
        if card in catalog.watched:
            triggers.after_trip(play, card, source, target, doer)


def _lift(table: Table, trip: Trip) -> None:
    card, source, pending = trip.card, trip.source, table.pending
    pile = table.piles[source]
    index = pile.index(card)
    table.piles[source] = pile[:index] + pile[index + 1 :]
    if source == LINE and trip.target != LINE:
        table.idle = LINE_CHANGED
        table.departures += 1
    if card in pending.became and piles.zone_of(trip.target) is not Zone.READY:
        table.pending = pending._replace(became={c: t for c, t in pending.became.items() if c != card})
    if source == DECK and trip.target != DECK:
        forget(table, {card})


def _set_down(table: Table, trip: Trip) -> None:
    card, target = trip.card, trip.target
    pile = table.piles[target]
    table.piles[target] = (
        (*pile[: trip.index_], card, *pile[trip.index_ :]) if target <= DECK else (*pile, card)
    )
    if trip.becomes:
        became = {**table.pending.became, card: trip.becomes}
        if trip.becomes is table.catalog.designs[card].type:
            del became[card]
        table.pending = table.pending._replace(became=became)
    if target == DECK and trip.source != DECK:
        show(table, [card], range(table.catalog.players))


def _refill(play: Play) -> list[Way]:
    table = play.table
    line, deck = table.piles[LINE], table.piles[DECK]
    if len(line) > SLOTS:
        return _push_back(play)
    drawn = deck[: SLOTS - len(line)]
    table.piles[LINE], table.piles[DECK] = drawn[::-1] + line, deck[len(drawn) :]
    if table.pending.seen:
        forget(table, set(drawn))
    if play.log is not None and drawn:
        play.tell("deal", f"{play.names(drawn)} enter{'s' * (len(drawn) == 1)} the Line", cards=drawn)
    return [(card, DECK, LINE) for card in drawn]


def _push_back(play: Play) -> list[Way]:
    """A card put on a full Line pushes the first card back onto the deck."""
    table = play.table
    line = table.piles[LINE]
    extra = line[:-SLOTS]
    table.piles[LINE], table.piles[DECK] = line[-SLOTS:], extra[::-1] + table.piles[DECK]
    show(table, extra, range(table.catalog.players))
    play.tell("put", f"The Line is full, which pushes {play.names(extra)} back onto the deck", cards=extra)
    return [(card, LINE, DECK) for card in extra]


def _keep_limits(play: Play, pile: int, newcomers: list[int]) -> None:
    """The newcomer stays. The old Woman goes to the SP, and any other card to the discard."""
    table, seat = play.table, (pile - piles.SHARED) // 4
    catalog = table.catalog
    for card_type in (*LIMITED, *sorted(AID - set(LIMITED))) if catalog.has_limits else LIMITED:
        while True:
            held = [card for card in table.piles[pile] if is_a(table, card, pile, (card_type,))]
            if len(held) < 2 or len(held) <= (ready_limit(table, seat, card_type) or len(held)):
                break
            play.count_step()
            old = [card for card in held if card not in newcomers] or held
            leaver = play.ask_card(
                seat, table.in_order(old), lambda: "Choose which card leaves your Ready Area", None
            )
            target = piles.SEDUCTION + 4 * seat if card_type is CardType.WOMAN else DISCARD
            move(play, [Trip(leaver, pile, target)], seat)


# ---- The order of the Line and the deck


def reorder(play: Play, pile: int, cards: Sequence[int]) -> None:
    """Put cards, in this order, into the places that they hold between them."""
    table, supply, moving = play.table, iter(cards), set(cards)
    table.piles[pile] = (
        tuple(cards)
        if len(cards) == len(table.piles[pile])
        else tuple(next(supply) if card in moving else card for card in table.piles[pile])
    )


def shuffle_deck(play: Play, cause: int | None) -> None:
    table = play.table
    before = table.copy()
    before.piles = table.piles.copy()
    play.shuffles += ((play.drawn, before),)
    table.piles[DECK] = play.shuffled(table.piles[DECK])
    table.pending = table.pending._replace(seen={})
    play.tell("shuffle", "The deck is shuffled", source=cause)


def show(table: Table, cards: Iterable[int], seats: Iterable[int]) -> None:
    """Let seats know where in the deck these cards are."""
    seen, shown = table.pending.seen, frozenset(cards)
    if shown:
        table.pending = table.pending._replace(
            seen={**seen, **{seat: seen.get(seat, frozenset()) | shown for seat in seats}}
        )


def forget(table: Table, cards: set[int], but: int | None = None) -> None:
    seen = {seat: known if seat == but else known - cards for seat, known in table.pending.seen.items()}
    pending = table.pending._replace(seen={seat: known for seat, known in seen.items() if known})
    table.pending = NOTHING_PENDING if pending == NOTHING_PENDING else pending


# ---- The log


def pile_name(pile: int) -> str:
    zone = piles.zone_of(pile)
    if pile >= piles.SHARED and zone:
        return f"Seat {piles.owner(pile)}'s {AREA_NAMES[zone]}"
    return "the Line" if pile == LINE else "the deck" if pile == DECK else "the discard"


def tell_trip(play: Play, trip: Trip, doer: int, cause: int | None) -> None:
    table, (card, source, target, index, becomes) = play.table, trip
    origin = "" if source == piles.RESOLVING else f" from {pile_name(source)}"
    owner, receiver = piles.owner(source), piles.owner(target)
    kind, where = "put", f"goes{origin} to {pile_name(target)}" + (f" as {becomes}" if becomes else "")
    if target == DISCARD:
        kind, where = "discard", f"is discarded{origin}"
    elif target == piles.REMOVED:
        kind, where = "remove", f"is removed from the game{origin and ','}{origin}"
    elif target == source == DECK:
        where = f"goes to the {'bottom' if index else 'top'} of the deck"
    elif target == source == LINE:
        where = f"moves to slot {index + 1 + SLOTS - len(table.piles[LINE])}"
    elif owner is not None and receiver not in (None, owner):
        kind = "steal"
    seat = receiver if receiver is not None else owner if owner is not None else doer
    text, public_text = f"{table.name(card)} {where}", None
    if target == source == DECK:
        knowers = [s for s in range(table.catalog.players) if card in table.pending.seen.get(s, ())]
        if len(knowers) < table.catalog.players:
            seat, public_text = doer if doer in knowers else None, f"A card {where}"  # type: ignore[assignment]
    play.tell(kind, text, seat, [card], cause, public_text)
