"""The piles of a game, by number: five that are shared, then four for each seat."""

from cardrules.notes.ast import AREAS, Zone

LINE, DECK, DISCARD, REMOVED, RESOLVING = range(5)
SHARED = 5
READY, DANGER, MISSION, SEDUCTION = range(SHARED, SHARED + 4)  # seat 0's
SLOTS = 10

AREA_KEYS = ("ready", "danger", "mission", "seduction")
_SHARED_ZONES = (Zone.LINE, Zone.DECK, Zone.DISCARD, Zone.REMOVED, None)


def area(zone: Zone, seat: int) -> int:
    return SHARED + 4 * seat + AREAS.index(zone)


def owner(pile: int) -> int | None:
    return None if pile < SHARED else (pile - SHARED) // 4


def zone_of(pile: int) -> Zone | None:
    return _SHARED_ZONES[pile] if pile < SHARED else AREAS[(pile - SHARED) % 4]


def is_in(pile: int, where: Zone | None) -> bool:
    """Whether a rule that works `where` works in this pile."""
    if where is None:
        return True
    if where is Zone.PLAY or where is Zone.AREAS:
        return pile >= SHARED or (pile == LINE and where is Zone.PLAY)
    return zone_of(pile) is where
