"""Whether a part of a rule hangs on cards that a player has not seen."""

from collections.abc import Iterable, Iterator

from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.piles import HIDDEN
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.selectors import Selector, compile_cards
from cardrules.notes import ast
from cardrules.notes.ast import ANY_CARD, Cards, Pick, Place, Ref, Zone

BY_POSITION = frozenset({Pick.TOP, Pick.BOTTOM, Pick.END, Pick.FIRST})

Peeks = tuple[Selector, ...]


class _FaceDown(Selector):
    """Every face-down card. Which cards the deck holds is public only while those are."""

    def candidates(self, context: Context) -> list[int]:
        return list(context.table.face_down())


def peeks_in(node: object, catalog: Catalog) -> Peeks:
    """Its selections that may name cards by their place in the deck, or that ask what face-down cards are."""
    found = [
        compile_cards(each, catalog)
        for each in ast.walk(node)
        if each is Ref.IT
        or each is Ref.REST
        or (isinstance(each, Cards) and each.pick in BY_POSITION and ast.contains(each.source, ast.DECK))
    ]
    for place in _places_read(node) if catalog.hides_cards else ():
        if place.zone in (Zone.ASIDE, Zone.UNDER):
            found.append(compile_cards(Cards(source=(place,)), catalog))
        elif place.zone is Zone.DECK:
            found.append(_FaceDown(Cards(source=(place,))))
    return tuple(found)


def _places_read(node: object) -> Iterator[Place]:
    """The places whose cards it does more with than count or move them."""
    for each in ast.walk(node):
        match each:
            case (
                ast.LevelOf(cards)
                | ast.Types(cards)
                | ast.Sets(cards)
                | ast.Copy(cards)
                | ast.Activate(cards)
            ):
                yield from _places(cards)
            case Cards(kind, _, pick) if kind != ANY_CARD or pick in (Pick.HIGHEST, Pick.LOWEST):
                yield from _places(each)


def _places(cards: ast.Selection) -> tuple[Place, ...]:
    """A card of the deck that is named by its place has a peek of its own."""
    if not isinstance(cards, Cards):
        return ()
    places = cards.source if isinstance(cards.source, tuple) else _places(cards.source)
    is_by_place = cards.pick in BY_POSITION and cards.kind == ANY_CARD
    return tuple(place for place in places if not (is_by_place and place == ast.DECK))


def is_unseen(context: Context, peeks: Peeks, seats: Iterable[int]) -> bool:
    """Whether they name a card, in the deck or face down, that one of the seats has not seen."""
    table = context.table
    named = [card for cards in peeks for card in cards.named(context) if table.pile_of(card) in HIDDEN]
    return bool(named) and not all(table.seen_by(seat).issuperset(named) for seat in seats)
