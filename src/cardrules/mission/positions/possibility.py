"""Whether the cards of a staged table could have come to lie where they do."""

from cardrules.core.errors import PositionError
from cardrules.core.text import listed
from cardrules.mission.model import piles
from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.compiled import CompiledCard
from cardrules.mission.model.table import Table
from cardrules.mission.queries.modifiers import over_the_limit, ready_limit
from cardrules.notes.ast import AREAS, Cards, Copy, CountsAs, Kind, Move, Ref, Swap, Zone, contains, walk
from cardrules.notes.vocabulary import CardType
from cardrules.notes.wording.cards import AREA_NAMES, a_kind


def check_areas(table: Table) -> None:
    catalog = table.catalog
    for seat in range(catalog.players):
        for zone in AREAS:
            for card in table.piles[piles.OF_ZONE[zone][seat]]:
                compiled = catalog.compiled[card]
                if compiled.home is not zone and not _can_be_put(catalog, compiled, zone):
                    raise PositionError(
                        f"{compiled.label} is {a_kind(Kind((compiled.type,)))}, "
                        f"and no rule of this game puts it in a {AREA_NAMES[zone]}"
                    )
        for card_type in CardType:
            if held := over_the_limit(table, seat, card_type):
                names = (table.label(card) for card in table.piles[piles.READY[seat]] if card in held)
                raise PositionError(
                    f"Seat {seat}'s Ready Area may hold {ready_limit(table, seat, card_type)[0]} of "
                    f"{listed(names)}: they are all {card_type.plural}"
                )


def _can_be_put(catalog: Catalog, compiled: CompiledCard, zone: Zone) -> bool:
    """Errs toward yes: refusing a position that a game can reach would be the worse fault."""
    if zone is Zone.SEDUCTION and compiled.type is CardType.WOMAN:
        return True
    for owner in catalog.by_label.values():
        for node in walk(owner.card.note.rules):
            match node:
                case Swap() | CountsAs() | Move(becomes=CardType.WOMAN):
                    return True
                case Move(Cards(kind, source), to) if to.zone is zone:
                    is_a_theft = isinstance(source, tuple) and all(place.zone is zone for place in source)
                    # A card in an RA may have changed its type.
                    if not is_a_theft and (
                        compiled.type in (kind.types or CardType)
                        or kind.names
                        or contains(source, Zone.READY)
                    ):
                        return True
                case Move(cards, to) if to.zone is zone:
                    # "This card" is also any card that copies the effect.
                    copies = any(isinstance(each, Copy) for each in walk(compiled.card.note.rules))
                    if cards is not Ref.THIS or owner is compiled or copies:
                        return True
    return False
