"""Whether a part of a rule hangs on cards that a player has not seen."""

from collections.abc import Iterable

from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.piles import DECK
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.selectors import Selector, compile_cards
from cardrules.notes import ast
from cardrules.notes.ast import Cards, Pick, Ref

BY_POSITION = frozenset({Pick.TOP, Pick.BOTTOM, Pick.END, Pick.FIRST})

Peeks = tuple[Selector, ...]


def peeks_in(node: object, catalog: Catalog) -> Peeks:
    """Its selections that may name cards by their place in the deck. Which cards the deck holds is public."""
    return tuple(
        compile_cards(each, catalog)
        for each in ast.walk(node)
        if each is Ref.IT
        or each is Ref.REST
        or (isinstance(each, Cards) and each.pick in BY_POSITION and ast.contains(each.source, ast.DECK))
    )


def is_unseen(context: Context, peeks: Peeks, seats: Iterable[int]) -> bool:
    """Whether they name a card of the deck that one of the seats has not seen."""
    table = context.table
    named = [card for cards in peeks for card in cards.named(context) if table.pile_of(card) == DECK]
    return bool(named) and not all(table.seen_by(seat).issuperset(named) for seat in seats)
