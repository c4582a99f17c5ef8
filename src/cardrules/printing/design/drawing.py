"""Shapes drawn into a PDF, and from there into pixels, so that paper and images cannot differ."""

import io
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import groupby
from math import ceil, floor
from typing import Any

import pypdfium2  # type: ignore[import-untyped]
from PIL.Image import Image
from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from cardrules.printing.colors import BLACK, WHITE
from cardrules.printing.design.fonts import FONT_LOCK, Fonts, Style
from cardrules.printing.design.shapes import CARD, Box, Figure, Group, Panel, Picture, Shape, Words

_BASELINE = 0.27  # above the bottom of a line, as a share of the size
_PDFIUM_LOCK = threading.Lock()  # PDFium may be called by one thread at a time


class Document:
    """A PDF in the making. Shapes are drawn from the canvas's origin, to the right and down."""

    def __init__(self, page: tuple[float, float], fonts: Fonts) -> None:
        self._file = io.BytesIO()
        self._fonts = fonts
        self._forms: dict[Group, str] = {}
        # Without a first font of ours, ReportLab would name Helvetica, which it does not embed.
        # Its type stubs take the name for a number.
        first_font: Any = fonts.glyph(" ", Style.REGULAR).font
        self.canvas = Canvas(
            self._file, page, invariant=True, pageCompression=True, initialFontName=first_font
        )

    def finish(self) -> bytes:
        with _binary_streams():
            self.canvas.save()
        return self._file.getvalue()

    def draw_card(self, shapes: Iterable[Shape], place: Box, bleed: float) -> None:
        self.canvas.saveState()
        self.canvas.translate(place.left, -place.top)
        self._clip(CARD.grown(bleed))
        self.draw(shapes)
        self.canvas.restoreState()

    def draw(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            match shape:
                case Words():
                    self._write(shape)
                case Group():
                    self.canvas.doForm(self._form(shape))
                case Picture(jpeg, box):
                    with _binary_streams():
                        self.canvas.drawImage(ImageReader(io.BytesIO(jpeg)), *_upright(box))
                case Panel() | Figure():
                    self._paint(shape)

    def _form(self, group: Group) -> str:
        if group not in self._forms:
            name = self._forms[group] = f"G{len(self._forms)}"
            box = group.box
            self.canvas.beginForm(name, floor(box.left), floor(-box.bottom), ceil(box.right), ceil(-box.top))
            self._clip(box, group.radius)
            self.draw(group.shapes)
            self.canvas.endForm()
        return self._forms[group]

    def _clip(self, box: Box, radius: float = 0) -> None:
        self.canvas.clipPath(self._path(Panel(box, radius=radius)), stroke=0)

    def _path(self, shape: Panel | Figure) -> Any:
        path = self.canvas.beginPath()
        if isinstance(shape, Figure):
            for first, *rest in shape.rings:
                path.moveTo(first[0], -first[1])
                for x, y in rest:
                    path.lineTo(x, -y)
                path.close()
        elif shape.radius * 2 == shape.box.width:
            path.ellipse(*_upright(shape.box))
        elif shape.radius:
            path.roundRect(*_upright(shape.box), shape.radius)
        else:
            path.rect(*_upright(shape.box))
        return path

    def _paint(self, shape: Panel | Figure) -> None:
        self.canvas.setFillColor(HexColor(shape.fill or WHITE))
        self.canvas.setStrokeColor(HexColor(shape.outline or BLACK))
        self.canvas.setLineWidth(shape.weight)
        stroke, fill = int(bool(shape.outline)), int(bool(shape.fill))
        self.canvas.drawPath(self._path(shape), stroke, fill)  # by the even-odd rule, which makes holes

    def _write(self, words: Words) -> None:
        block, box = words.block, words.box
        top = box.top + (box.height - block.height) * words.down
        text = self.canvas.beginText()
        text.setFillColor(HexColor(words.ink))
        for line in block.lines:
            spare = box.width - self._fonts.width(line.text, line.style) * line.size
            text.setTextOrigin(box.left + spare * words.across, -(top + line.bottom - line.size * _BASELINE))
            glyphs = [self._fonts.glyph(character, line.style) for character in line.text]
            for font, run in groupby(glyphs, key=lambda glyph: glyph.font):
                text.setFont(font, line.size)
                text.textOut("".join(glyph.character for glyph in run))
        self.canvas.drawText(text)


def card_size(dpi: float, bleed: float = 0) -> tuple[int, int]:
    """In pixels."""
    box = CARD.grown(bleed)
    return round(box.width / 72 * dpi), round(box.height / 72 * dpi)


def rendered(
    cards: Sequence[Sequence[Shape]], size: tuple[int, int], bleed: float, fonts: Fonts
) -> Iterator[Image]:
    """Each card as an RGB image of so many pixels."""
    document, box = Document(size, fonts), CARD.grown(bleed)
    for shapes in cards:
        document.canvas.translate(0, size[1])
        document.canvas.scale(size[0] / box.width, size[1] / box.height)
        document.draw_card(shapes, CARD._replace(left=bleed, top=bleed), bleed + 1)
        document.canvas.showPage()
    data = document.finish()
    for number in range(len(cards)):
        with (
            _PDFIUM_LOCK,
            closing(pypdfium2.PdfDocument(data)) as pdf,
            closing(pdf[number].render()) as bitmap,
        ):
            image = bitmap.to_pil().convert("RGB")
        yield image


def _upright(box: Box) -> tuple[float, float, float, float]:
    """As a PDF has it, with y running up."""
    return box.left, -box.bottom, box.width, box.height


@contextmanager
def _binary_streams() -> Iterator[None]:
    """ReportLab's setting is global. Left on, it spells pictures out in ASCII, which is slow and larger."""
    with FONT_LOCK:
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            yield
        finally:
            rl_config.useA85 = before
