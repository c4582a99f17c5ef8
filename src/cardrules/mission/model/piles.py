"""The piles of a game, by number: the shared ones, then each seat's. Only this module knows the numbering."""

from cardrules.mission.model.limits import MAX_PLAYERS
from cardrules.notes.ast import AREAS, Zone

# Each pile's zone, and its key in a position. A card waits in "resolving" while its own effect runs.
SHARED_KEYS = {
    Zone.LINE: "line",
    Zone.DECK: "deck",
    Zone.DISCARD: "discard",
    Zone.REMOVED: "removed",
    None: "resolving",
}
SEAT_KEYS: dict[Zone | None, str] = {
    Zone.READY: "ready",
    Zone.DANGER: "danger",
    Zone.MISSION: "mission",
    Zone.SEDUCTION: "seduction",
}
AREA_KEYS = tuple(SEAT_KEYS[zone] for zone in AREAS)

_LAYOUT: list[tuple[Zone | None, int | None]] = [(zone, None) for zone in SHARED_KEYS]
_LAYOUT += [(zone, seat) for seat in range(MAX_PLAYERS) for zone in SEAT_KEYS]

SHARED = LINE, DECK, DISCARD, REMOVED, RESOLVING = range(len(SHARED_KEYS))
ORDERED = (LINE, DECK)

# By pile
ZONE = tuple(zone for zone, _ in _LAYOUT)
OWNER = tuple(seat for _, seat in _LAYOUT)
KEY = tuple(
    SHARED_KEYS[zone] if zone in SHARED_KEYS else f"seat {seat} {SEAT_KEYS[zone]}" for zone, seat in _LAYOUT
)

# By zone and then by seat: the pile. A shared zone is the same pile for every seat.
OF_ZONE = {
    zone: tuple(_LAYOUT.index((zone, seat if zone in SEAT_KEYS else None)) for seat in range(MAX_PLAYERS))
    for zone in ZONE[: len(SHARED_KEYS) + len(SEAT_KEYS)]
}
READY, DANGER, MISSION, SEDUCTION = (OF_ZONE[zone] for zone in AREAS)
AREAS_OF = tuple(zip(READY, DANGER, MISSION, SEDUCTION, strict=True))


def count(players: int) -> int:
    """How many piles a game has."""
    return len(SHARED_KEYS) + len(SEAT_KEYS) * players


def _within(*zones: Zone | None) -> frozenset[int]:
    return frozenset(pile for pile, zone in enumerate(ZONE) if zone in zones)


# By a rule's `where`: the piles in which it works.
WITHIN = {zone: _within(zone) for zone in (*Zone, None)} | {
    Zone.AREAS: _within(*AREAS),
    Zone.PLAY: _within(Zone.LINE, *AREAS),
    None: _within(*OF_ZONE),
}
HELD, READY_AREAS = WITHIN[Zone.AREAS], WITHIN[Zone.READY]
IN_PLAY = WITHIN[Zone.PLAY] | {RESOLVING}
