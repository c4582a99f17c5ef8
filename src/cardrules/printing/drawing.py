"""A card's picture as a list of shapes, so that it is laid out once however many copies there are.

Lengths are in points, from the top left corner of the card, with y running down.
"""

from itertools import groupby
from typing import NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from cardrules.printing.fonts import Fonts
from cardrules.printing.typesetting import Block

CARD_WIDTH, CARD_HEIGHT = 63 * mm, 88 * mm
BLACK, WHITE = "#000000", "#ffffff"

_BASELINE = 0.27  # above the bottom of a line, as a share of the size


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


class Panel(NamedTuple):
    """A rectangle, with corners rounded to `radius`."""

    box: Box
    fill: str | None = None
    outline: str | None = None
    radius: float = 0


class Words(NamedTuple):
    """Text in a box. `across` and `down` place it there: 0 at the start, 0.5 in the middle, 1 at the end."""

    block: Block
    box: Box
    ink: str = BLACK
    across: float = 0
    down: float = 0


Shape = Panel | Words


def draw(canvas: Canvas, shape: Shape, fonts: Fonts) -> None:
    """Draw with the canvas's origin at the top left corner of the card."""
    if isinstance(shape, Words):
        _write(canvas, shape, fonts)
        return
    box, fill, outline, radius = shape
    canvas.setFillColor(HexColor(fill or WHITE))
    canvas.setStrokeColor(HexColor(outline or BLACK))
    canvas.setLineWidth(0.7)
    canvas.roundRect(
        box.left, -box.bottom, box.width, box.height, radius, stroke=int(bool(outline)), fill=int(bool(fill))
    )


def _write(canvas: Canvas, words: Words, fonts: Fonts) -> None:
    block, box = words.block, words.box
    top = box.top + (box.height - block.height) * words.down
    text = canvas.beginText()
    text.setFillColor(HexColor(words.ink))
    for line in block.lines:
        spare = box.width - fonts.width(line.text, line.style) * line.size
        text.setTextOrigin(box.left + spare * words.across, -(top + line.bottom - line.size * _BASELINE))
        glyphs = [fonts.glyph(character, line.style) for character in line.text]
        for font, run in groupby(glyphs, key=lambda glyph: glyph.font):
            text.setFont(font, line.size)
            text.textOut("".join(glyph.character for glyph in run))
    canvas.drawText(text)
