"""Which players and cards a note names, and how many. Nothing here changes or asks anything."""

from cardrules.mission.model import piles
from cardrules.mission.model.compiled import matches
from cardrules.mission.model.in_force import Working
from cardrules.mission.model.table import Pile, Table
from cardrules.notes.ast import (
    AREAS,
    Amount,
    APLeft,
    Cards,
    CountsAs,
    Kind,
    Leader,
    LevelOf,
    Measure,
    Pick,
    Place,
    Player,
    PointsOf,
    Ref,
    Roll,
    Selection,
    Who,
    Zone,
)
from cardrules.notes.vocabulary import CardType

_SHARED = {
    Zone.LINE: piles.LINE,
    Zone.DECK: piles.DECK,
    Zone.DISCARD: piles.DISCARD,
    Zone.REMOVED: piles.REMOVED,
}
_PARTS_OF_THE_LINE = frozenset(Zone) - {*_SHARED, *AREAS, Zone.AREAS, Zone.PLAY}
_SETTLED = (None, Who.YOU, Who.OPPONENTS, Who.EVERYONE)
_PLAY, _YOU, _THIS = Zone.PLAY, Who.YOU, Ref.THIS
_IN_NO_ORDER = frozenset({Pick.ALL, Pick.CHOSEN, Pick.UP_TO, Pick.ANY_NUMBER, Pick.RANDOM})


class Frame:
    """What a note's small words stand for while it is read or run."""

    they: int | None = None
    named: int | None = None  # the one opponent or player that has been chosen
    it: Pile = ()
    rest: Pile = ()
    line: Pile = ()  # as it was when this card was activated
    coin: bool | None = None
    die = 0
    named_type: CardType | None = None
    done = False
    in_turn = False  # each player acts in turn, and "they" is the one acting

    def __init__(self, table: Table, this: int, you: int) -> None:
        self.table = table
        self.this = this
        self.you = self.actor = you

    def reading(self) -> "Frame":
        """A copy that asks no questions."""
        frame = Frame(self.table, self.this, self.you)
        vars(frame).update(vars(self))
        return frame

    @property
    def may_name(self) -> bool:
        """Whether a player who is now picked becomes "they"."""
        return self.actor == self.you and not self.in_turn

    def one_of(self, seats: list[int]) -> list[int]:
        """ "An opponent", before one is named. With nobody to choose, it is any of them."""
        return seats


def frame_of(table: Table, work: Working, active: int) -> Frame:
    frame = Frame(table, work.card, active if work.holder is None else work.holder)
    if work.timed:
        frame.they = frame.named = work.timed.they
        frame.it = work.timed.cards
    return frame


# ---- Players


def seats(frame: Frame, who: Player) -> list[int]:
    """In turn order from "you"."""
    you, players = frame.you, frame.table.catalog.players
    if who is _YOU:
        return [you]
    everyone = [*range(you, players), *range(you)]
    match who:
        case Who.EVERYONE:
            return everyone
        case Who.OPPONENTS:
            return everyone[1:]
        case Who.THEY if frame.they is not None:
            return [frame.they]
        case Who.NEXT | Who.PREVIOUS:
            return [(frame.actor + (1 if who is Who.NEXT else -1)) % players]
        case Leader():
            return _leaders(frame, who, everyone if who.among is Who.EVERYONE else everyone[1:])
    if frame.named is not None and (frame.named != you or who is Who.PLAYER or frame.in_turn):
        return [frame.named]
    return frame.one_of(everyone if who is Who.PLAYER else everyone[1:])


def _leaders(frame: Frame, leader: Leader, among: list[int]) -> list[int]:
    totals, rival = {}, frame.reading()
    for rival.they in among:
        totals[rival.they] = measure(rival, leader.measure)
    best = max(totals.values()) if leader.most else min(totals.values())
    if leader.most and not best and isinstance(leader.measure, Cards):
        return []  # as with the minor victory, nobody has the most of what nobody has
    leaders = [seat for seat in among if totals[seat] == best]
    return leaders if leader.ties or len(leaders) == 1 else []


# ---- Cards


def nature(table: Table, card: int, pile: int) -> tuple[tuple[CardType, ...], frozenset[str]]:
    """The types and tags that a card has where it now lies."""
    design = table.catalog.designs[card]
    became = table.pending.became.get(card)
    types, tags = [became or design.type], design.card.tags
    gained = [
        rule.modifier for rule in design.own.get(CountsAs, ()) if piles.is_in(pile, rule.where) and not became
    ]
    for work in table.in_force.by_topic.get(CountsAs, ()):
        # Only a card's own type qualifies it, so these rules do not feed each other.
        frame, cards = frame_of(table, work, table.turn), work.rule.modifier.cards
        if isinstance(cards, Ref):
            applies = card in frame.it
        else:
            applies = matches(cards.kind, design, types, tags) and not (
                cards.kind.other and card == work.card
            )
            applies = applies and any(lies_in(frame, place, card, pile) for place in cards.source)
        gained += [work.rule.modifier] if applies else []
    kinds = [modifier.kind for modifier in gained if isinstance(modifier, CountsAs)]
    return (*types, *(t for kind in kinds for t in kind.types)), tags.union(*(kind.tags for kind in kinds))


def is_a(table: Table, card: int, pile: int, types: tuple[CardType, ...]) -> bool:
    if card in table.pending.became or card in table.catalog.chameleons:
        return any(card_type in types for card_type in nature(table, card, pile)[0])
    return table.catalog.designs[card].type in types


def fits(frame: Frame, kind: Kind, card: int, pile: int) -> bool:
    table = frame.table
    if kind.other and card == frame.this:
        return False
    if kind.named_type and not (frame.named_type and is_a(table, card, pile, (frame.named_type,))):
        return False
    if card in table.pending.became or card in table.catalog.chameleons:
        return matches(kind, table.catalog.designs[card], *nature(table, card, pile))
    return card in table.catalog.of_kind(kind)


def piles_of(frame: Frame, place: Place) -> list[int]:
    zone = place.zone
    if place.owner is None:
        return (
            [piles.LINE, *range(piles.SHARED, frame.table.catalog.pile_count)]
            if zone is _PLAY
            else [_SHARED.get(zone, piles.LINE)]
        )
    if zone in AREAS:
        return [piles.area(zone, seat) for seat in seats(frame, place.owner)]
    return [piles.area(each_zone, seat) for seat in seats(frame, place.owner) for each_zone in AREAS]


def slots_of(frame: Frame, place: Place) -> list[int] | None:
    """The slots, if the place is a part of the Line."""
    table, pawn = frame.table, frame.table.pawn
    match place.zone:
        case Zone.AT_PAWN | Zone.NEAR_PAWN:
            return list(range(pawn - place.reach, pawn + place.reach + 1))
        case Zone.BESIDE_PAWN:
            return [pawn - 1, pawn + 1]
        case Zone.BESIDE_THIS if frame.this in table.piles[piles.LINE]:
            return [table.slot_of(frame.this) - 1, table.slot_of(frame.this) + 1]
        case Zone.BESIDE_THIS if frame.this in frame.line:
            index = frame.line.index(frame.this)
            beside = frame.line[max(0, index - 1) : index + 2]
            return [table.slot_of(card) for card in beside if card in table.piles[piles.LINE]]
        case Zone.BESIDE_THIS:  # "adjacent", on a card that a player holds
            return [pawn - 1, pawn + 1]
        case Zone.END_SIDE:
            return list(range(pawn + 1, piles.SLOTS + 1))
        case Zone.DECK_SIDE:
            return list(range(1, pawn))
        case Zone.END:
            return [piles.SLOTS]
        case Zone.FIRST:
            return [piles.SLOTS + 1 - len(table.piles[piles.LINE])]
    return None


def candidates(frame: Frame, cards: Cards) -> list[int]:
    """Every card of the kind at the source, before any are picked. The Line and the deck keep their order."""
    table = frame.table
    search = table.catalog.known_searches.get((id(cards), frame.you)) or _search(frame, cards)
    _, numbers, printed = search
    if numbers is None or table.pending.became:
        return _look_through(frame, cards)
    found: list[int] = []
    for pile in numbers:
        there = filter(printed.__contains__, table.piles[pile])
        found += there if pile <= piles.DECK else sorted(there)
    if cards.kind.other and frame.this in found:
        found.remove(frame.this)
    return found


def _search(frame: Frame, cards: Cards) -> tuple[Cards, tuple[int, ...] | None, frozenset[int]]:
    """The piles to look in, if they are the same every time, and the cards to look for."""
    catalog, places, numbers = frame.table.catalog, cards.source, None
    is_printed = not (catalog.chameleons or cards.kind.named_type)
    if (
        is_printed
        and isinstance(places, tuple)
        and all(p.zone not in _PARTS_OF_THE_LINE and p.owner in _SETTLED for p in places)
    ):
        numbers = tuple(dict.fromkeys(pile for place in places for pile in piles_of(frame, place)))
    # The cards are kept too, so that their id stays their own.
    search = catalog.known_searches[id(cards), frame.you] = cards, numbers, catalog.of_kind(cards.kind)
    return search


def _look_through(frame: Frame, cards: Cards) -> list[int]:
    table, kind = frame.table, cards.kind
    if not isinstance(cards.source, tuple):
        return [card for card in named(frame, cards.source) if fits(frame, kind, card, table.pile_of(card))]
    found: list[int] = []
    for place in cards.source:
        slots = slots_of(frame, place) if place.zone in _PARTS_OF_THE_LINE else None
        for pile in piles_of(frame, place):
            there = [card for card in table.piles[pile] if fits(frame, kind, card, pile)]
            if slots is not None:
                there = [card for card in there if table.slot_of(card) in slots]
            found += there if pile <= piles.DECK else table.in_order(there)
    return found if len(cards.source) == 1 else list(dict.fromkeys(found))


def ranked(frame: Frame, cards: Cards, found: list[int]) -> list[tuple[int, int]]:
    """For a pick by position or DL: each card with its rank, the lowest first."""
    table = frame.table
    designs = table.catalog.designs
    match cards.pick:
        case Pick.TOP | Pick.FIRST:
            return list(enumerate(found))
        case Pick.BOTTOM | Pick.END:
            return list(enumerate(reversed(found)))
        case Pick.NEAREST:
            return sorted((abs(table.slot_of(card) - table.pawn), card) for card in found)
    sign = -1 if cards.pick is Pick.HIGHEST else 1
    return sorted((sign * designs[card].level, card) for card in found if designs[card].is_mission)


def named(frame: Frame, cards: Selection) -> list[int]:
    """The cards, where nobody picks: all that fit, or those that a position names, with any that tie."""
    if isinstance(cards, Ref):
        return [frame.this] if cards is _THIS else list(frame.it if cards is Ref.IT else frame.rest)
    found = candidates(frame, cards)
    if cards.pick in _IN_NO_ORDER:
        return found
    order = ranked(frame, cards, found)
    within = order[: max(0, amount(frame, cards.count))]
    return [card for rank, card in order if within and rank <= within[-1][0]]


def covers(frame: Frame, cards: Selection, card: int, pile: int) -> bool:
    """Whether a selection takes in this card, were it in this pile."""
    if cards is _THIS:
        return card == frame.this
    if isinstance(cards, Ref) or cards.pick is not Pick.ALL or not isinstance(cards.source, tuple):
        return card in named(frame, cards)
    return fits(frame, cards.kind, card, pile) and any(
        lies_in(frame, place, card, pile) for place in cards.source
    )


def lies_in(frame: Frame, place: Place, card: int, pile: int) -> bool:
    slots = slots_of(frame, place) if place.zone in _PARTS_OF_THE_LINE else None
    if slots is None:
        return pile in piles_of(frame, place)
    if card in frame.table.piles[piles.LINE]:
        return frame.table.slot_of(card) in slots
    return card in frame.line and frame.line.index(card) + 1 + piles.SLOTS - len(frame.line) in slots


# ---- Amounts. They count printed DLs, so that no modifier can depend on itself.


def measure(frame: Frame, what: Measure) -> int:
    table = frame.table
    designs = table.catalog.designs
    match what:
        case Cards():
            return len(named(frame, what))
        case LevelOf(cards):
            return sum(designs[card].level for card in named(frame, cards))
        case PointsOf(who):
            return sum(
                table.pending.points.get(seat, 0)
                + sum(designs[c].level for c in table.piles[piles.MISSION + 4 * seat])
                for seat in seats(frame, who)
            )
        case Roll():
            return frame.die
        case APLeft():
            return table.ap if table.turn == frame.actor else 0


def amount(frame: Frame, value: Amount) -> int:
    if isinstance(value, int):
        return value
    total = value.each * (measure(frame, value.measure) // value.every)
    return total if value.most is None else max(-value.most, min(value.most, total))
