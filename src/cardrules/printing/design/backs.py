"""The back of a card that has no picture for it. Like a playing card's, it has no top or bottom."""

import math
from functools import cache

from reportlab.lib.units import mm

from cardrules.printing.colors import BORDER, GOLD, mixed
from cardrules.printing.design.emblems import polar
from cardrules.printing.design.shapes import BLEED_BOX, CARD, Figure, Group, Panel, Ring, disc, square

_NAVY = "#182a4d"
_GROOVES = 12


@cache
def standard_back() -> Group:
    """The view down a rifled barrel. Its wide border hides a back that is printed a little off."""
    field, center = CARD.grown(-5 * mm), CARD.center
    grooves = tuple(_groove(turn) for turn in range(0, 360, 360 // _GROOVES))
    barrel = Panel(field, _NAVY), Figure(grooves, mixed(_NAVY, "#6f93d6", 0.22), mixed(_NAVY, GOLD, 0.6), 0.4)
    shapes = (
        Panel(BLEED_BOX, BORDER),
        Group(barrel, field, 2 * mm),
        Panel(field, outline=GOLD, radius=2 * mm, weight=1),
        disc(square(center, 24 * mm), BORDER, GOLD, 1.2),
        disc(square(center, 20.5 * mm), None, GOLD, 0.4),
        disc(square(center, 17 * mm), "#f6efdc"),
    )
    return Group(shapes, BLEED_BOX)


def _groove(turn: float) -> Ring:
    def edge(start: float) -> list[tuple[float, float]]:
        radii = [10 * mm * 1.04**step for step in range(44)]
        return [polar(radius, start + 50 * math.log(radius), CARD.center) for radius in radii]

    return (*edge(turn), *reversed(edge(turn + 180 / _GROOVES)))
