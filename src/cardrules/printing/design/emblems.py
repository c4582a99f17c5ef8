"""A drawing for each type of card, which fills the window of a card that has no art.

An emblem is drawn in a square from -1 to 1, with y running down.
"""

import math
from collections.abc import Iterator

from cardrules.notes.vocabulary import CardType
from cardrules.printing.colors import COLORS, WHITE, deepened, is_dark, mixed
from cardrules.printing.design.shapes import Box, Figure, Group, Panel, Point, Ring, Shape, disc, square


def polar(radius: float, degrees: float, center: Point = (0, 0)) -> Point:
    """Clockwise from the top."""
    angle = math.radians(degrees)
    return center[0] + radius * math.sin(angle), center[1] - radius * math.cos(angle)


def _arc(radius: float, first: float = 0, last: float = 360, center: Point = (0, 0)) -> Ring:
    steps = max(2, round(abs(last - first) / 7.5))
    return tuple(polar(radius, first + (last - first) * step / steps, center) for step in range(steps + 1))


def _dot(x: float, y: float, radius: float) -> Ring:
    return _arc(radius, center=(x, y))


def _bar(left: float, top: float, right: float, bottom: float) -> Ring:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _turned(ring: Ring, degrees: float) -> Ring:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return tuple((x * cos - y * sin, x * sin + y * cos) for x, y in ring)


_BOLT = (0.3, -1), (-0.62, 0.16), (-0.06, 0.16), (-0.3, 1), (0.62, -0.2), (0.06, -0.2)
_SHIELD_SIDE = (0, -0.92), (0.74, -0.66), *_arc(1.04, 90, 163, (-0.3, 0))
_SHIELD = *_SHIELD_SIDE, *((-x, y) for x, y in reversed(_SHIELD_SIDE))
_TICK = (-0.42, -0.02), (-0.26, -0.18), (-0.08, 0), (0.3, -0.38), (0.46, -0.22), (-0.08, 0.32)
_TOOTH = (0.7, -14), (0.95, -8), (0.95, 8), (0.7, 14)
_GEAR = tuple(polar(radius, turn + off) for turn in range(0, 360, 45) for radius, off in _TOOTH)
_SPOKE = _bar(-0.1, 0, 0.1, 0.8)
_TRIANGLE = (0, -0.98), (0.95, 0.66), (-0.95, 0.66)
_EXCLAMATION = (-0.11, -0.42), (0.11, -0.42), (0.07, 0.18), (-0.07, 0.18)
_SKULL = *_arc(0.78, -130, 130, (0, -0.16)), (0.44, 0.48), (0.44, 0.9), (-0.44, 0.9), (-0.44, 0.48)
_NOSE = (0, 0.18), (0.11, 0.42), (-0.11, 0.42)
_TEETH = [_bar(x - 0.04, 0.62, x + 0.04, 0.9) for x in (-0.16, 0.16)]
_PIN = *_arc(0.66, -122, 122, (0, -0.28)), (0, 1)
_STAR = tuple(polar(0.42 if point % 2 else 1, point * 36) for point in range(10))

# Each is a list of figures, which may overlap. A figure is an outline and then its holes.
_EMBLEMS: dict[CardType, list[list[Ring]]] = {
    CardType.ACTION: [[_BOLT]],
    CardType.ALLY: [[_SHIELD, _TICK]],
    CardType.GADGET: [[_GEAR, _arc(0.32)]],
    CardType.VEHICLE: [
        [_arc(0.95), _arc(0.72)],
        [_arc(0.27)],
        *([_turned(_SPOKE, degrees)] for degrees in (0, 100, -100)),
    ],
    CardType.WOMAN: [
        [_dot(0, -0.36, 0.6), _dot(0, -0.36, 0.39)],
        [_bar(-0.105, 0.1, 0.105, 1)],
        [_bar(-0.38, 0.48, 0.38, 0.68)],
    ],
    CardType.ENEMY: [
        [_arc(0.76), _arc(0.6)],
        [_arc(0.14)],
        *([_turned(_bar(-0.08, 0.34, 0.08, 1), degrees)] for degrees in range(0, 360, 90)),
    ],
    CardType.TRAP: [[_TRIANGLE, _EXCLAMATION, _dot(0, 0.4, 0.11)]],
    CardType.PLOT: [
        [_arc(0.18)],
        *([(*_arc(0.95, turn, turn + 60), *_arc(0.28, turn + 60, turn))] for turn in (30, 150, 270)),
    ],
    CardType.VILLAIN: [[_SKULL, _dot(-0.32, -0.05, 0.22), _dot(0.32, -0.05, 0.22), _NOSE, *_TEETH]],
    CardType.LOCATION: [[_PIN, _dot(0, -0.28, 0.27)]],
    CardType.SPECIAL: [[_STAR]],
}


def emblem(card_type: CardType, box: Box, ink: str) -> Iterator[Shape]:
    (x, y), scale = box.center, box.width / 2
    for rings in _EMBLEMS[card_type]:
        yield Figure(tuple(tuple((x + a * scale, y + b * scale) for a, b in ring) for ring in rings), ink)


def backdrop(card_type: CardType) -> str:
    """The color behind the emblem, and behind art that is partly clear."""
    color = COLORS[card_type]
    return mixed(color, WHITE, 0.72 if is_dark(color) else 0.5)


def emblem_picture(card_type: CardType, window: Box, radius: float) -> Group:
    """The emblem on a disc, with rays behind it."""
    color, ground, center = COLORS[card_type], backdrop(card_type), window.center
    deep = deepened(color)
    rays = tuple(
        (center, polar(window.width, turn - 3.75, center), polar(window.width, turn + 3.75, center))
        for turn in range(0, 360, 15)
    )
    side = window.height * 0.72
    shapes = (
        Panel(window, ground),
        Figure(rays, mixed(ground, WHITE, 0.45)),
        disc(square(center, side * 1.1), WHITE, deep, 0.5),
        disc(square(center, side), deep),
        *emblem(card_type, square(center, side * 0.68), WHITE),
    )
    return Group(shapes, window, radius)
