"""Cards on sheets of paper, nine to a sheet, as a PDF."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from cardrules.core.errors import CardRulesError
from cardrules.core.text import listed, printable
from cardrules.decks import Deck
from cardrules.decks.diagnostics import clipped
from cardrules.printing.drawing import CARD_HEIGHT, CARD_WIDTH, Box, Shape, Words, draw
from cardrules.printing.faces import Face, faces_of
from cardrules.printing.fonts import Fonts, Style
from cardrules.printing.layout import DECK_NAME, card_shapes, reference_shapes
from cardrules.printing.misprints import misprints
from cardrules.printing.typesetting import CUT_MARK, Block, Paragraph, fit

MAX_CARDS = 20_000  # in one PDF, copies included

_PAPERS = {"a4": A4, "letter": LETTER}
_ACROSS = _DOWN = 3
_ON_A_SHEET = _ACROSS * _DOWN


class Sheets(NamedTuple):
    """A PDF, how many sheets it has, and whatever in it is not as the decks have it."""

    pdf: bytes
    pages: int
    warnings: list[str]


def decks_as_pdf(
    decks: Sequence[Deck], *, paper: str = "a4", references: int = 1, font_files: Sequence[Path] = ()
) -> Sheets:
    """Every copy of every card, and then the rules reference cards. The same input gives the same bytes."""
    total = references + sum(len(deck.cards) for deck in decks)
    if total > MAX_CARDS:
        raise CardRulesError(f"That is {total:,} cards, and one PDF holds at most {MAX_CARDS:,}")
    fonts = Fonts(font_files)
    cards: list[list[Shape]] = []
    warnings: list[str] = []
    for deck in decks:
        for face in faces_of(deck):
            shapes = card_shapes(face, fonts)
            cards += [shapes] * face.copies
            warnings += _warnings(face, shapes, fonts)
    cards += [reference_shapes(fonts)] * references
    warnings += [
        f"{path}: not used, as it has no character that the other fonts lack" for path in fonts.unused
    ]

    file = io.BytesIO()
    # Without a first font of ours, ReportLab would name Helvetica, which it does not embed.
    # Its type stubs take the name for a number.
    first_font: Any = fonts.glyph(" ", Style.REGULAR).font
    canvas = Canvas(file, _PAPERS[paper], invariant=True, pageCompression=True, initialFontName=first_font)
    canvas.setTitle(printable(clipped(listed(deck.name for deck in decks), 200)))
    canvas.setCreator("cardrules")
    canvas.setViewerPreference("PrintScaling", "None")
    sheets = [cards[start : start + _ON_A_SHEET] for start in range(0, total, _ON_A_SHEET)]
    for number, sheet in enumerate(sheets, 1):
        _draw_sheet(canvas, _PAPERS[paper], sheet, f"Sheet {number} of {len(sheets)}", fonts)
    canvas.save()
    return Sheets(file.getvalue(), len(sheets), list(dict.fromkeys(warnings)))


def _warnings(face: Face, shapes: Sequence[Shape], fonts: Fonts) -> Iterator[str]:
    blocks = [shape.block for shape in shapes if isinstance(shape, Words)]
    of_deck = [block for block in blocks if any(line.what == DECK_NAME for line in block.lines)]
    of_card = [block for block in blocks if block not in of_deck]
    yield from (f"{clipped(face.deck)}: {fault}" for fault in _faults(of_deck, fonts))
    yield from (f"{clipped(face.deck)}: {clipped(face.name)}: {fault}" for fault in _faults(of_card, fonts))


def _faults(blocks: Sequence[Block], fonts: Fonts) -> Iterator[str]:
    if cut := [what for block in blocks for what in block.cut]:
        yield f"the {listed(cut)} will not fit, even in small type. The cut is marked{CUT_MARK}"
    yield from misprints((line for block in blocks for line in block.lines), fonts)


def _draw_sheet(
    canvas: Canvas, paper: tuple[float, float], cards: Sequence[list[Shape]], number: str, fonts: Fonts
) -> None:
    width, height = paper
    canvas.translate((width - _ACROSS * CARD_WIDTH) / 2, (height + _DOWN * CARD_HEIGHT) / 2)
    for place, shapes in enumerate(cards):
        row, column = divmod(place, _ACROSS)
        canvas.saveState()
        canvas.translate(column * CARD_WIDTH, -row * CARD_HEIGHT)
        for shape in shapes:
            draw(canvas, shape, fonts)
        canvas.restoreState()
    canvas.setLineWidth(0.3)
    canvas.lines(list(_cut_marks()))
    # Up the left margin: Letter paper leaves no room above or below the cards.
    canvas.rotate(90)
    box = Box(-_DOWN * CARD_HEIGHT, -4 * mm, CARD_HEIGHT, 3 * mm)
    caption = Paragraph("caption", f"{number}. Print at actual size: a card is 63 × 88 mm.")
    draw(canvas, Words(fit([caption], box.width, box.height, [6], fonts), box, across=0.5), fonts)
    canvas.showPage()


def _cut_marks() -> Iterator[tuple[float, float, float, float]]:
    """A cross at each corner, with long arms in the margin, which some printers cannot reach."""
    short, long = 1.5 * mm, 6 * mm
    for row in range(_DOWN + 1):
        for column in range(_ACROSS + 1):
            x, y = column * CARD_WIDTH, -row * CARD_HEIGHT
            yield x - (short if column else long), y, x + (short if column < _ACROSS else long), y
            yield x, y + (short if row else long), x, y - (short if row < _DOWN else long)
