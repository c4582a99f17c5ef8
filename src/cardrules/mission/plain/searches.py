"""Selections and conditions that come down to fixed piles and a fixed set of cards."""

from cardrules.mission.model.table import Table
from cardrules.mission.queries.selectors import Frame, piles_of
from cardrules.notes.ast import (
    AREAS,
    Cards,
    Compare,
    Comparison,
    Condition,
    Measure,
    Pick,
    Selection,
    Who,
    Zone,
)

# True when whether the pile holds none of the cards is as the flag says.
Probe = tuple[int, frozenset[int], bool]

_WHOLE_PILES = (*AREAS, Zone.AREAS, Zone.LINE, Zone.DISCARD)


class Unusual(Exception):
    """This case is for the full rules."""


def is_as_printed(table: Table, pile: int) -> bool:
    """Whether no card there has become another type."""
    return table.pending.became.keys().isdisjoint(table.piles[pile])


def search(frame: Frame, cards: Selection | Measure) -> tuple[list[int], frozenset[int]]:
    """The piles to look in, in the order that the rules look, and the cards to look for."""
    catalog = frame.table.catalog
    owners = (None, Who.YOU, Who.OPPONENTS, Who.EVERYONE, *([] if frame.they is None else [Who.THEY]))
    match cards:
        case Cards(kind, tuple(places), Pick.ALL | Pick.CHOSEN, 1, None) if all(
            place.zone in _WHOLE_PILES and place.owner in owners for place in places
        ) and not (kind.named_type or catalog.chameleons or catalog.shields):
            piles = dict.fromkeys(pile for place in places for pile in piles_of(frame, place))
            return list(piles), catalog.of_kind(kind) - {frame.this} if kind.other else catalog.of_kind(kind)
    raise Unusual


def any_of(frame: Frame, cards: Selection | Measure, wanted: bool = True) -> Probe:
    piles, found = search(frame, cards)
    if len(piles) != 1:
        raise Unusual
    return piles[0], found, not wanted


def probe(frame: Frame, condition: Condition) -> Probe:
    match condition:
        case Compare(cards, Comparison.AT_LEAST, 1):
            return any_of(frame, cards)
        case Compare(cards, Comparison.AT_MOST, 0):
            return any_of(frame, cards, wanted=False)
    raise Unusual
