"""Taking out of a table what one seat cannot know, and dealing it back in at random."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from cardrules.core import chance
from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.marks import SEEN, Mark
from cardrules.mission.model.piles import DECK, OWNER
from cardrules.mission.model.table import Pile, Table
from cardrules.notes.ast import Kind, PushLuck, RevealUntil, Zone

_ORDER, _MARKS = range(2)  # unrelated streams of one deal's luck
_HIDING_PLACES = (Zone.DECK, Zone.ASIDE, Zone.UNDER)

# For some unknown places, counted from the top or (below 0) from the bottom: the cards that may lie there.
Pins = Mapping[int, frozenset[int]]


def redealt(
    table: Table, seat: int | None, luck: int | None = None, known: Collection[int] | None = None
) -> Table:
    """The table with all that is hidden from the seat in one fixed order, or with `luck` in a random one.

    `known` are the hidden cards that stay where they are: by default, those that the seat has seen.
    """
    known = table.seen_by(seat) if known is None else known
    new = with_hidden(
        table, refilled(table.hidden(), known, None if luck is None else chance.source(luck, _ORDER))
    )
    new.luck = luck or 0
    spare_luck = chance.source(luck, _MARKS) if luck and table.marks else 0
    for mark in sorted(
        (mark for mark in table.marks if mark.secret), key=lambda mark: (mark.name, mark.detail)
    ):
        for bearer in sorted(table.marks[mark]):
            if is_hidden(table, mark, bearer, seat):
                index, spare_luck = (0, 0) if luck is None else chance.roll(spare_luck, len(mark.secret))
                new.set_mark(mark, bearer, mark.secret[index])
    return new


def is_hidden(table: Table, mark: Mark, bearer: int, seat: int | None) -> bool:
    """Whether the seat, or an onlooker, may not see the value of this mark."""
    if not mark.secret:
        return False
    return seat is None or seat != (bearer if mark.on == "seat" else OWNER[table.pile_of(bearer)])


def with_hidden(table: Table, cards: Pile) -> Table:
    """The table with these cards in the places of its hidden ones.

    Seats know the same places, and marks and timed rules are about the same places, whatever now lies there.
    """
    new, face_down = table.copy(), table.face_down()
    new.piles[DECK] = cards[: len(table.piles[DECK])]
    if not (face_down or table.timed or SEEN in table.marks):
        return new
    instead = dict(zip(table.hidden(), cards, strict=True))
    if face_down:
        for pile in table.catalog.face_down_piles:
            new.piles[pile] = tuple(instead[card] for card in table.piles[pile])
        new.marks = {
            mark: {instead.get(card, card): value for card, value in values.items()}
            if mark.on == "card"
            else values
            for mark, values in table.marks.items()
        }
    if any(timed.cards for timed in table.timed):
        new.set_timed([t._replace(cards=tuple(instead.get(c, c) for c in t.cards)) for t in table.timed])
    for seat, seen in table.marked(SEEN).items():
        new.set_mark(SEEN, seat, frozenset(instead[card] for card in seen))
    return new


def refilled(deck: Sequence[int], known: Collection[int], luck: int | None) -> Pile:
    """The known cards in their places, and the others sorted, or with `luck` shuffled."""
    unknown = sorted(card for card in deck if card not in known) if known else sorted(deck)
    if luck is not None:
        unknown = chance.shuffled(luck, unknown)[0]
    if not known:
        return tuple(unknown)
    supply = iter(unknown)
    return tuple(card if card in known else next(supply) for card in deck)


def pinned(cards: Sequence[int], known: Collection[int], pins: Pins) -> Pile:
    """The cards, with as few swaps among the unknown ones as will put each pinned kind in its place."""
    found = list(cards)
    places = [place for place, card in enumerate(cards) if card not in known]
    wanted = {places[number]: kind for number, kind in pins.items() if -len(places) <= number < len(places)}
    # Cards are fetched from the middle outward, since notes look at the ends of the deck.
    spare = sorted((place for place in places if place not in wanted), key=lambda n: abs(n - len(cards) // 2))
    for place, kind in wanted.items():
        if found[place] not in kind:
            other = next((each for each in spare if found[each] in kind), place)
            found[place], found[other] = found[other], found[place]
    return tuple(found)


@lru_cache(maxsize=16)
def kinds_sought(catalog: Catalog) -> list[frozenset[int]]:
    """The cards of each kind that a note may look for among hidden ones; and for each, all the others."""
    kinds = dict.fromkeys(
        node
        for each in catalog.by_label.values()
        if any(node in _HIDING_PLACES or isinstance(node, RevealUntil | PushLuck) for node in each.nodes)
        for node in each.nodes
        if isinstance(node, Kind)
    )
    sets = dict.fromkeys(cards for kind in kinds if (cards := catalog.of_kind(kind)) != catalog.everything)
    return [side for cards in sets for side in (cards, catalog.everything - cards)]
