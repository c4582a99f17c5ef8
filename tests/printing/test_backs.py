"""Pages are rendered, and a sheet is held up to the light."""

import io

import pypdfium2
import pytest
from PIL import ImageChops, ImageOps
from pypdf import PdfReader

from cardrules import printing

PIXELS_A_MM = 2
RED, BLUE = (220, 30, 30), (30, 30, 220)


def pages(printout):
    with pypdfium2.PdfDocument(printout.data) as pdf:
        return [page.render(scale=PIXELS_A_MM * 25.4 / 72).to_pil().convert("RGB") for page in pdf]


def extent(page, color):
    """Of all that has this color: left, top, right and bottom in millimetres."""
    bands = [
        band.point(lambda value, part=part: 255 * (abs(value - part) < 9))
        for band, part in zip(page.split(), color, strict=True)
    ]
    mask = ImageChops.multiply(ImageChops.multiply(*bands[:2]), bands[2])
    return [edge / PIXELS_A_MM for edge in mask.getbbox()]


@pytest.mark.parametrize(
    ("paper", "bleed", "on_a_sheet"),
    [("a4", 0, 9), ("letter", 0, 9), ("a4", 3, 9), ("letter", 3, 6), ("letter", 5, 4), ("letter", 1.5, 9)],
)
def test_a_lone_card_in_the_last_row_has_its_own_back_behind_it(
    deck_file, image_file, paper, bleed, on_a_sheet
):
    across = 2 if on_a_sheet == 4 else 3
    filler = deck_file({"name": "Filler", "copies": on_a_sheet + across}, back=image_file("blue.png", BLUE))
    last = deck_file({"name": "Last", "art": image_file("red.png", RED)}, file="last.yaml", back="red.png")
    made = printing.pdf([filler, last], paper=paper, bleed=bleed, backs=True, references=0)
    _, _, front, back = pages(made)
    art, behind = extent(front, RED), extent(ImageOps.mirror(back), RED)
    # The art's window is centered on the card, and starts 13 mm below its top.
    assert (behind[0] + behind[2]) / 2 == pytest.approx((art[0] + art[2]) / 2, abs=0.6)
    assert behind[1] == pytest.approx(art[1] - 13 - max(bleed, 2), abs=1)
    assert behind[2] - behind[0] == pytest.approx(63 + 2 * max(bleed, 2), abs=1)
    assert made.summary.endswith("on 2 double-sided sheets") and "different backs" in made.warnings[0]


@pytest.mark.parametrize(("paper", "width", "height"), [("a4", 210, 297), ("letter", 215.9, 279.4)])
@pytest.mark.parametrize("bleed", [0, 1])
def test_cut_marks_are_63_by_88_mm_apart_and_centered(deck_file, paper, width, height, bleed):
    made = printing.pdf(deck_file({"name": "Deckhand", "copies": 8}), paper=paper, bleed=bleed)
    (page,) = PdfReader(io.BytesIO(made.data)).pages
    operations = page.get_contents().operations
    first_card = next(at for at, (_, operator) in enumerate(operations) if operator == b"q")
    points = [
        [float(n) / 72 * 25.4 for n in numbers] for numbers, op in operations[:first_card] if op in b"ml"
    ]
    marks = list(zip(points[::2], points[1::2], strict=True))
    for axis, (paper_side, card_side) in enumerate([(width, 63), (height, 88)]):
        middles = [paper_side / 2 + n * (card_side + 2 * bleed) for n in (-1, 0, 1)]
        wanted = {round(middle + side * card_side / 2, 2) for middle in middles for side in (-1, 1)}
        assert {round(abs(a[axis]), 2) for a, b in marks if a[axis] == b[axis]} == wanted


def test_one_image_can_be_the_back_of_every_deck(deck_file, image_file):
    decks = [
        deck_file({"name": "One"}, back=image_file("blue.png", BLUE)),
        deck_file({"name": "Two"}, file="b.yaml"),
    ]
    made = printing.pdf(decks, back_image=image_file("red.png", RED), references=0)
    left, _, right, _ = extent(pages(made)[1], RED)
    assert right - left == pytest.approx(2 * 63 + 4, abs=1) and not made.warnings


def test_low_ink_leaves_most_of_the_page_white(deck_file):
    deck = deck_file({"name": "Boss", "type": "Villain", "notes": "DL = 3", "copies": 8})
    for page in pages(printing.pdf(deck, backs=True, low_ink=True)):
        assert page.convert("L").resize((1, 1), 4).getpixel((0, 0)) > 220
