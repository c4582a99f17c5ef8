"""Regenerate docs/pictures/cards.png: a card with art, one without, the rules reference card and a back."""

import io
import random
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from cardrules import load_deck, printing

PICTURE = Path(__file__).resolve().parents[1] / "pictures" / "cards.png"
DECK = """
name: Night Ferry
version: "1.2"
notation: {Survey N: look at the top N cards of the deck}
cards:
  - name: The Harbourmaster
    type: Villain
    notes: DL = 4. While OTL Vehicles cost 2 AP to activate
    flavor: Nothing docks unless he says so.
    art: harbour.png
  - name: Periscope
    type: Gadget
    notes: Discard from RA to Survey 3
"""
FILES = ("the-harbourmaster.png", "periscope.png", "reference.png", "back.png")
CARD, GAP, ROUNDING = (315, 440), 14, 15


def harbour() -> Image.Image:
    """A skyline at dusk, over water."""
    width, height, shore, chance = 1320, 800, 560, random.Random(7)
    fade = Image.linear_gradient("L").resize((width, shore))
    sky = Image.composite(
        Image.new("RGB", fade.size, "#ff9a5c"), Image.new("RGB", fade.size, "#2a2060"), fade
    )
    pen = ImageDraw.Draw(sky)
    pen.ellipse((860, 170, 1060, 370), fill="#fff0c0")
    for left in range(0, width, 88):
        top = chance.randrange(240 if left < 750 else 400, 500)
        pen.rectangle((left, top, left + 88, shore), fill="#151a30")
        for x in range(left + 14, left + 80, 24):
            for y in range(top + 20, shore - 20, 36):
                if chance.random() < 0.3:
                    pen.rectangle((x, y, x + 10, y + 16), fill="#ffd57a")
    scene = Image.new("RGB", (width, height), "#1c2750")
    scene.paste(sky)
    for y in range(shore + 14, height, 22):
        reach = chance.randrange(40, 130)
        ImageDraw.Draw(scene).line((960 - reach, y, 960 + reach, y), fill="#f3b57e", width=6)
    return scene


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        harbour().save(Path(folder, "harbour.png"))
        Path(folder, "deck.yaml").write_text(DECK, encoding="utf-8")
        files = printing.pngs(load_deck(Path(folder, "deck.yaml")), backs=True, references=1).files
    with Image.open(io.BytesIO(files[FILES[0]])) as first:
        corners = Image.new("L", first.size)
    radius = ROUNDING * corners.width / CARD[0]
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), radius, fill=255)
    row = Image.new("RGBA", (len(FILES) * (CARD[0] + GAP) - GAP, CARD[1]))
    for place, name in enumerate(FILES):
        card = Image.open(io.BytesIO(files[name]))
        card.putalpha(corners)
        row.paste(card.resize(CARD, Image.Resampling.LANCZOS), (place * (CARD[0] + GAP), 0))
    row.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
