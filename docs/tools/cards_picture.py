"""Regenerate docs/pictures/cards.png: the top row of a printed sheet. Needs Poppler's `pdftoppm`."""

import io
import subprocess
from pathlib import Path

from PIL import Image

from cardrules import Deck, load_deck, printing

PICTURE = Path(__file__).resolve().parents[1] / "pictures" / "cards.png"
CARDS = [("goldfinger", "Goldfinger"), ("dr-no", "Tarantula")]
DOTS_AN_INCH = 110
HEIGHT_MM = 107  # the margin, one card and its cut marks


def main() -> None:
    decks = [(load_deck(deck), name) for deck, name in CARDS]
    samples = [Deck(deck.name, tuple(c for c in deck.cards if c.name == name)) for deck, name in decks]
    command = ["pdftoppm", "-png", "-singlefile", "-r", str(DOTS_AN_INCH), "-"]
    page = subprocess.run(command, input=printing.pdf(samples).data, capture_output=True, check=True).stdout
    image = Image.open(io.BytesIO(page))
    top, bottom = (round(mm / 25.4 * DOTS_AN_INCH) for mm in (8, HEIGHT_MM))
    row = image.crop((0, top, image.width, bottom))
    row.quantize(64, Image.Quantize.MAXCOVERAGE).save(PICTURE, optimize=True)
