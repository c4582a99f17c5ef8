"""Whether the cards of a staged table could have come to lie where they do."""

from cardrules.core.errors import PositionError
from cardrules.core.text import listed
from cardrules.mission.model import piles
from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.compiled import CompiledCard
from cardrules.mission.model.marks import COUNTERS, HOST, ORIGIN
from cardrules.mission.model.table import Table
from cardrules.mission.queries.modifiers import over_the_limit, ready_limit
from cardrules.notes.ast import (
    AREAS,
    Cards,
    Copy,
    CountsAs,
    Create,
    Kind,
    Move,
    Ref,
    Swap,
    Zone,
    contains,
    walk,
)
from cardrules.notes.vocabulary import CardType
from cardrules.notes.wording.cards import AREA_NAMES, a_kind


def check_piles(table: Table) -> None:
    """Refuse created, set-aside and attached cards that lie where the engine could not handle them."""
    catalog = table.catalog
    for pile, cards in enumerate(table.piles):
        for card in cards if pile != piles.SPARE else ():
            if card in catalog.created and pile not in piles.IN_PLAY:
                raise PositionError(
                    f"{table.label(card)} is a created card, which vanishes when it leaves play"
                )
            if pile in piles.KEPT and not (
                catalog.hides_cards if pile in piles.FACE_DOWN else catalog.keeps_cards
            ):
                how = "face down" if pile in piles.FACE_DOWN else "aside or under another"
                raise PositionError(f"No rule of this game puts a card {how}, as {table.label(card)} is")


def check_marks(table: Table) -> None:
    """Refuse a card under another with no host, and a mark on a card that cannot bear it."""
    hosts = table.marked(HOST)
    for card in (card for pile, cards in enumerate(table.piles) if pile in piles.ATTACHED for card in cards):
        if card not in hosts or table.pile_of(hosts[card]) not in piles.IN_PLAY:
            raise PositionError(
                f"{table.label(card)} lies under another card, so it needs a 'host' that is in play"
            )
    allowed = {COUNTERS.name: piles.WITH_COUNTERS, HOST.name: piles.ATTACHED, ORIGIN.name: piles.KEPT}
    for mark, values in table.marks.items():
        for card in values if mark.name in allowed else ():
            if (pile := table.pile_of(card)) not in allowed[mark.name]:
                raise PositionError(f"{table.label(card)} can have no '{mark.name}' in '{piles.KEY[pile]}'")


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
    """Whether some rule may put the card in this area. If in doubt, yes, so no real position is refused."""
    if zone is Zone.SEDUCTION and compiled.type is CardType.WOMAN:
        return True
    for owner in catalog.by_label.values():
        for node in walk(owner.card.note.rules):
            match node:
                case Swap() | CountsAs() | Move(becomes=CardType.WOMAN):
                    return True
                case Create(card_type, _, to) if to.zone is zone and card_type is compiled.type:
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
