"""The piles of a game, by number: the shared ones, then each seat's. Only this module knows the numbering."""

from typing import Final

from cardrules.mission.model.limits import MAX_PLAYERS
from cardrules.notes.ast import AREAS, Zone

# Each pile's zone, and its key in a position. A card waits in "resolving" while its own effect runs.
SHARED_KEYS: Final = {
    Zone.LINE: "line",
    Zone.DECK: "deck",
    Zone.DISCARD: "discard",
    Zone.REMOVED: "removed",
    None: "resolving",
}
SEAT_KEYS: Final[dict[Zone | None, str]] = {
    Zone.READY: "ready",
    Zone.DANGER: "danger",
    Zone.MISSION: "mission",
    Zone.SEDUCTION: "seduction",
}
AREA_KEYS: Final = tuple(SEAT_KEYS[zone] for zone in AREAS)

# A seat also keeps cards out of play. Under other cards lie those that it put there, whoever holds the host.
KEPT_KEYS: Final = {
    "aside": Zone.ASIDE,
    "under": Zone.UNDER,
    "aside_face_down": Zone.ASIDE,
    "under_face_down": Zone.UNDER,
}

_SHARED: Final = [*((key, zone) for zone, key in SHARED_KEYS.items()), ("spare", None)]
_OWN: Final = [*((key, zone) for zone, key in SEAT_KEYS.items()), *KEPT_KEYS.items()]
_LAYOUT: list[tuple[str, Zone | None, int | None]] = [(key, zone, None) for key, zone in _SHARED]
_LAYOUT += [(key, zone, seat) for seat in range(MAX_PLAYERS) for key, zone in _OWN]

# In the order of SHARED_KEYS
LINE: Final = 0
DECK: Final = 1
DISCARD: Final = 2
REMOVED: Final = 3
RESOLVING: Final = 4
SHARED: Final = range(len(SHARED_KEYS))
SPARE: Final = len(SHARED_KEYS)  # the cards that effects can create, while they do not exist
ORDERED: Final = (LINE, DECK)

# By pile
ZONE: Final = tuple(zone for _, zone, _ in _LAYOUT)
OWNER: Final = tuple(seat for _, _, seat in _LAYOUT)
KEY: Final = tuple(key if seat is None else f"seat {seat} {key}" for key, _, seat in _LAYOUT)

# By key or by zone, and then by seat: the pile. A shared zone is the same pile for every seat.
OF_KEY: Final = {
    key: tuple(KEY.index(f"seat {seat} {key}") for seat in range(MAX_PLAYERS)) for key, _ in _OWN
}
ASIDE, UNDER, ASIDE_FACE_DOWN, UNDER_FACE_DOWN = (OF_KEY[key] for key in KEPT_KEYS)
OF_ZONE: Final = (
    {zone: (pile,) * MAX_PLAYERS for pile, zone in enumerate(SHARED_KEYS)}
    | {zone: OF_KEY[key] for zone, key in SEAT_KEYS.items()}
    | {Zone.ASIDE: ASIDE, Zone.UNDER: UNDER}
)
READY: Final = OF_ZONE[Zone.READY]
DANGER: Final = OF_ZONE[Zone.DANGER]
MISSION: Final = OF_ZONE[Zone.MISSION]
SEDUCTION: Final = OF_ZONE[Zone.SEDUCTION]
AREAS_OF: Final = tuple(zip(READY, DANGER, MISSION, SEDUCTION, strict=True))


def count(players: int) -> int:
    """How many piles a game has."""
    return len(_SHARED) + len(_OWN) * players


# Face-down cards stay in the order in which they came, since any other would tell something of them.
FACE_DOWN: Final = frozenset((*ASIDE_FACE_DOWN, *UNDER_FACE_DOWN))
KEPT: Final = FACE_DOWN.union(ASIDE, UNDER)
HIDDEN: Final = FACE_DOWN | {DECK}
IN_SEQUENCE: Final = FACE_DOWN.union(ORDERED)
ANYWHERE: Final = frozenset(range(len(_LAYOUT)))


def _within(*zones: Zone | None) -> frozenset[int]:
    return frozenset(pile for pile, zone in enumerate(ZONE) if zone in zones) - FACE_DOWN


# By a rule's `where`: the piles in which it works. No rule of a face-down card does.
WITHIN: Final = {zone: _within(zone) for zone in (*Zone, None)} | {
    Zone.AREAS: _within(*AREAS),
    Zone.PLAY: _within(Zone.LINE, *AREAS),
    None: _within(*OF_ZONE),
}
HELD: Final = WITHIN[Zone.AREAS]
READY_AREAS: Final = WITHIN[Zone.READY]
IN_PLAY: Final = WITHIN[Zone.PLAY] | {RESOLVING}
ATTACHED: Final = frozenset((*UNDER, *UNDER_FACE_DOWN))
WITH_COUNTERS: Final = IN_PLAY.union(ASIDE, UNDER)  # where a card can bear any
ACTIVATED_FROM: Final = frozenset((LINE, DISCARD, *ASIDE, *ASIDE_FACE_DOWN))
