"""The back of a card that has no picture for it. Like a playing card's, it has no top or bottom."""

import math
from functools import cache

from reportlab.lib.units import mm

from cardrules.printing.colors import BORDER, GOLD, WHITE, mixed
from cardrules.printing.design.emblems import polar
from cardrules.printing.design.shapes import BLEED_BOX, CARD, Figure, Group, Panel, Ring, disc, square

_NAVY = "#182a4d"
_COLORS = BORDER, _NAVY, "#2b416b", GOLD, "#f6efdc"
_LOW_INK = WHITE, WHITE, "#e9eef7", _NAVY, _NAVY
_GROOVES = 12


@cache
def standard_back(low_ink: bool = False) -> Group:
    """The view down a rifled barrel. Its wide border hides a back that is printed a little off."""
    field, center = CARD.grown(-5 * mm), CARD.center
    border, ground, groove, line, light = _LOW_INK if low_ink else _COLORS
    grooves = tuple(_groove(turn) for turn in range(0, 360, 360 // _GROOVES))
    shapes = (
        Panel(BLEED_BOX, border),
        Group((Panel(field, ground), Figure(grooves, groove, mixed(ground, line, 0.6), 0.4)), field, 2 * mm),
        Panel(field, outline=line, radius=2 * mm, weight=1),
        disc(square(center, 24 * mm), border, line, 1.2),
        disc(square(center, 20.5 * mm), None, line, 0.4),
        disc(square(center, 17 * mm), light),
    )
    return Group(shapes, BLEED_BOX)


def _groove(turn: float) -> Ring:
    def edge(start: float) -> list[tuple[float, float]]:
        radii = [10 * mm * 1.04**step for step in range(44)]
        return [polar(radius, start + 50 * math.log(radius), CARD.center) for radius in radii]

    return (*edge(turn), *reversed(edge(turn + 180 / _GROOVES)))
