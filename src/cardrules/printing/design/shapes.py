"""A card's picture as a list of shapes, so that it is laid out once however often it is drawn.

Lengths are in points, from the top left corner of the card, with y running down.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from reportlab.lib.units import mm

from cardrules.printing.colors import BLACK
from cardrules.printing.design.typesetting import Block
from cardrules.printing.printout import MAX_BLEED

CARD_WIDTH, CARD_HEIGHT = 63 * mm, 88 * mm

Point = tuple[float, float]
Ring = tuple[Point, ...]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def center(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def grown(self, by: float) -> "Box":
        """With so much more on every side."""
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)


CARD = Box(0, 0, CARD_WIDTH, CARD_HEIGHT)
BLEED_BOX = CARD.grown(MAX_BLEED * mm)  # a card is laid out with all of it, and drawn with what is wanted


def square(center: Point, side: float) -> Box:
    return Box(center[0] - side / 2, center[1] - side / 2, side, side)


class Panel(NamedTuple):
    """A rectangle, with corners rounded to `radius`."""

    box: Box
    fill: str | None = None
    outline: str | None = None
    radius: float = 0
    weight: float = 0.6


class Figure(NamedTuple):
    """Closed outlines. One that lies inside another makes a hole in it."""

    rings: tuple[Ring, ...]
    fill: str | None = None
    outline: str | None = None
    weight: float = 0.6


class Words(NamedTuple):
    """Text in a box. `across` and `down` place it there: 0 at the start, 0.5 in the middle, 1 at the end."""

    block: Block
    box: Box
    ink: str = BLACK
    across: float = 0
    down: float = 0


class Picture(NamedTuple):
    """A JPEG that fills a box."""

    jpeg: bytes
    box: Box


class Group(NamedTuple):
    """Shapes that show only within a box. Equal groups are stored once in a PDF."""

    shapes: tuple["Shape", ...]
    box: Box
    radius: float = 0


Shape = Panel | Figure | Words | Picture | Group


def disc(box: Box, fill: str | None, outline: str | None = None, weight: float = 0.6) -> Panel:
    return Panel(box, fill, outline, box.width / 2, weight)


def blocks_of(shapes: Iterable[Shape]) -> Iterator[Block]:
    """All the text among some shapes."""
    for shape in shapes:
        if isinstance(shape, Words):
            yield shape.block
        elif isinstance(shape, Group):
            yield from blocks_of(shape.shapes)
