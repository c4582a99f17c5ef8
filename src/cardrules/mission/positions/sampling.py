"""Taking out of a table what one seat cannot know, and dealing it back in at random."""

from collections.abc import Collection, Sequence

from cardrules.core import chance
from cardrules.mission.model.marks import SEEN, Mark
from cardrules.mission.model.piles import DECK, OWNER
from cardrules.mission.model.table import Pile, Table

_ORDER, _MARKS = range(2)  # unrelated streams of one deal's luck


def redealt(table: Table, seat: int, luck: int | None = None, known: Collection[int] | None = None) -> Table:
    """The table with all that is hidden from the seat in one fixed order, or with `luck` in a random one.

    `known` are the cards of the deck that stay where they are: by default, those that the seat has seen.
    """
    deck, known = table.piles[DECK], table.seen_by(seat) if known is None else known
    new = with_deck(table, refilled(deck, known, None if luck is None else chance.source(luck, _ORDER)))
    new.luck = luck or 0
    if any(timed.cards for timed in table.timed):  # one may be about a card that only its player has seen
        hidden = set(deck).difference(known)
        new.set_timed([t._replace(cards=tuple(c for c in t.cards if c not in hidden)) for t in table.timed])
    spare_luck = chance.source(luck, _MARKS) if luck and table.marks else 0
    for mark in sorted(
        (mark for mark in table.marks if mark.secret), key=lambda mark: (mark.name, mark.detail)
    ):
        for bearer in sorted(table.marks[mark]):
            if is_hidden(table, mark, bearer, seat):
                index, spare_luck = (0, 0) if luck is None else chance.roll(spare_luck, len(mark.secret))
                new.set_mark(mark, bearer, mark.secret[index])
    return new


def is_hidden(table: Table, mark: Mark, bearer: int, seat: int) -> bool:
    """Whether the seat may not see the value of this mark."""
    return bool(mark.secret) and seat != (bearer if mark.on == "seat" else OWNER[table.pile_of(bearer)])


def with_deck(table: Table, deck: Pile) -> Table:
    """The table with its deck in another order. Seats know the same places, whatever now lies there."""
    new = table.copy()
    new.piles[DECK] = deck
    if SEEN in table.marks:
        instead = dict(zip(table.piles[DECK], deck, strict=True))
        for seat, cards in table.marks[SEEN].items():
            new.set_mark(SEEN, seat, frozenset(instead[card] for card in cards))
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
