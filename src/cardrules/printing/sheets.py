"""Cards on sheets of paper, as a PDF."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm

from cardrules.core.text import counted
from cardrules.printing.cards import Cards, Design
from cardrules.printing.design.drawing import Document
from cardrules.printing.design.fonts import Fonts
from cardrules.printing.design.shapes import CARD, CARD_HEIGHT, CARD_WIDTH, Box, Words
from cardrules.printing.design.typesetting import Paragraph, fit
from cardrules.printing.printout import Progress

_PAPERS = {"a4": A4, "letter": LETTER}
_MARGIN = 4.5 * mm  # most printers cannot reach nearer to the edge, so no card does
_BACK_OVERLAP = 2 * mm  # printers place the second side a little off, so backs run on past the cut
_SEAM = 0.2  # neighbours overlap by a hair, so that no paper shows between them

_Mark = tuple[float, float, float, float]


class Grid(NamedTuple):
    """The places for cards on a page. It is centered, so it falls on itself when the sheet is turned."""

    page: tuple[float, float]
    bleed: float

    @property
    def across(self) -> int:
        return self._count(self.page[0], CARD_WIDTH)

    @property
    def down(self) -> int:
        return self._count(self.page[1], CARD_HEIGHT)

    def places(self) -> list[Box]:
        """Row by row, from the top left corner of the page."""
        cell = CARD.grown(self.bleed)
        left = (self.page[0] - self.across * cell.width) / 2 + self.bleed
        top = (self.page[1] - self.down * cell.height) / 2 + self.bleed
        return [
            CARD._replace(left=left + column * cell.width, top=top + row * cell.height)
            for row in range(self.down)
            for column in range(self.across)
        ]

    def behind(self, place: Box) -> Box:
        """The same spot on the other side of a sheet that is turned on its long edge."""
        return place._replace(left=self.page[0] - place.right)

    def _count(self, paper: float, card: float) -> int:
        return int((paper - 2 * _MARGIN + 2 * self.bleed + 0.01) // (card + 2 * self.bleed))


def as_pdf(
    cards: Cards, title: str, paper: str, backs: bool, bleed: float, progress: Progress
) -> tuple[bytes, str]:
    """Every copy of every card, and a summary. The same cards give the same bytes."""
    grid = Grid(_PAPERS[paper], bleed * mm)
    document = Document(grid.page, cards.fonts)
    document.canvas.setTitle(title)
    document.canvas.setCreator("cardrules")
    document.canvas.setViewerPreference("PrintScaling", "None")
    if backs:
        document.canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    every = [design for design in (*cards.designs, *cards.references) for _ in range(design.copies)]
    on_a_sheet = grid.across * grid.down
    sheets = [every[start : start + on_a_sheet] for start in range(0, len(every), on_a_sheet)]
    advice = "Print at actual size: a card is 63 × 88 mm." + " Double-sided: flip on the long edge." * backs
    for number, sheet in enumerate(sheets, 1):
        _draw_fronts(document, grid, sheet, f"Sheet {number} of {len(sheets)}. {advice}", cards.fonts)
        if backs:
            _draw_backs(document, grid, sheet)
        progress(number, len(sheets))
    return (
        document.finish(),
        f"{cards.summary()} on {counted(len(sheets), 'double-sided ' * backs + 'sheet')}",
    )


def _draw_fronts(document: Document, grid: Grid, sheet: Sequence[Design], caption: str, fonts: Fonts) -> None:
    canvas, places = document.canvas, grid.places()[: len(sheet)]
    canvas.translate(0, grid.page[1])
    canvas.setLineWidth(0.3)
    canvas.lines(list(_crosses(places, grid.bleed + 5 * mm)))  # a border hides all but the arms outside it
    for design, place in zip(sheet, places, strict=True):
        document.draw_card(design.front, place, grid.bleed + _SEAM)
    canvas.setStrokeGray(0.6)  # it shows on a dark border and on a white one
    canvas.lines(list(_inner_marks(places, grid.bleed)))
    first = places[0].grown(grid.bleed)
    if first.left > first.top:  # the caption goes in the wider margin, between two cut marks
        canvas.rotate(90)
        box = Box(-places[0].bottom, first.left - 3.6 * mm, CARD_HEIGHT, 3 * mm)
    else:
        box = Box(places[0].left, first.top - 6 * mm, CARD_WIDTH, 5.4 * mm)
    box = box._replace(left=box.left + 1 * mm, width=box.width - 2 * mm)
    block = fit([Paragraph("caption", caption)], box.width, box.height, [6, 5], fonts)
    document.draw([Words(block, box, across=0.5, down=1)])
    canvas.showPage()


def _draw_backs(document: Document, grid: Grid, sheet: Sequence[Design]) -> None:
    """With no cut marks: they could not fall exactly on those of the front."""
    document.canvas.translate(0, grid.page[1])
    for bleed in (_BACK_OVERLAP, grid.bleed) if grid.bleed < _BACK_OVERLAP else (grid.bleed,):
        for design, place in zip(sheet, grid.places(), strict=False):
            document.draw_card([design.back], grid.behind(place), bleed + _SEAM)
    document.canvas.showPage()


def _corners(places: Sequence[Box]) -> dict[tuple[float, float], None]:
    return dict.fromkeys(
        (round(x, 3), round(-y, 3)) for p in places for x in (p.left, p.right) for y in (p.top, p.bottom)
    )


def _crosses(places: Sequence[Box], arm: float) -> Iterator[_Mark]:
    for x, y in _corners(places):
        yield x - arm, y, x + arm, y
        yield x, y - arm, x, y + arm


def _inner_marks(places: Sequence[Box], bleed: float) -> Iterator[_Mark]:
    """The marks on the border. With bleed they lie wholly outside the cards."""
    if not bleed:
        yield from _crosses(places, 1.2 * mm)
        return
    for place in places:
        for x, out_x in ((place.left, -bleed), (place.right, bleed)):
            for y, out_y in ((-place.top, bleed), (-place.bottom, -bleed)):
                yield x + out_x / 4, y, x + out_x, y
                yield x, y + out_y / 4, x, y + out_y
