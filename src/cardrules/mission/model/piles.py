"""The piles of a game, by number: five that are shared, then four for each seat."""

from cardrules.notes.ast import AREAS, Zone

LINE, DECK, DISCARD, REMOVED, RESOLVING = range(5)
SHARED = 5
READY, DANGER, MISSION, SEDUCTION = range(SHARED, SHARED + 4)  # seat 0's
SLOTS = 10

AREA_KEYS = ("ready", "danger", "mission", "seduction")
_AREAS = dict(zip(AREAS, (READY, DANGER, MISSION, SEDUCTION), strict=True))
_WIDER = ((Zone.PLAY,), (), (), (), (), (Zone.PLAY, Zone.AREAS))
_SHARED_ZONES = (Zone.LINE, Zone.DECK, Zone.DISCARD, Zone.REMOVED, None)


def area(zone: Zone, seat: int) -> int:
    return _AREAS[zone] + 4 * seat


def owner(pile: int) -> int | None:
    return None if pile < SHARED else (pile - SHARED) // 4


def zone_of(pile: int) -> Zone | None:
    return _SHARED_ZONES[pile] if pile < SHARED else AREAS[(pile - SHARED) % 4]


def is_in(pile: int, where: Zone | None) -> bool:
    """Whether a rule that works `where` works in this pile."""
    return where is None or where is zone_of(pile) or where in _WIDER[min(pile, SHARED)]
