"""The processor time of printing: a preview as it is typed, and each output of the bundled decks."""

import statistics
import tempfile
import time
from pathlib import Path

import attrs
from PIL import Image

from cardrules import load_deck, make_deck, printing
from cardrules.decks import BUNDLED


def seconds(work, *arguments, **options):
    start = time.process_time()
    work(*arguments, **options)
    return time.process_time() - start


def previews(folder, art):
    """Each has a note that has not been printed before."""
    for number in range(1, 21):
        card = {"name": "Mole", "type": "Ally", "notes": f"WA put Gadget OTL IYRA and gain {number} AP"}
        deck = make_deck({"name": "Trial", "cards": [card]})
        deck = attrs.evolve(deck, folder=folder, cards=(attrs.evolve(deck.cards[0], art=art),))
        yield seconds(printing.card_png, deck, "Mole", dpi=150)


def main():
    with tempfile.TemporaryDirectory() as folder:
        Image.effect_mandelbrot((4000, 3000), (-2, -1, 1, 1), 30).convert("RGB").save(
            Path(folder, "photo.jpg")
        )
        for art in ("", "photo.jpg"):
            first, *rest = previews(Path(folder), art)
            median = statistics.median(rest)
            print(f"Preview, {art or 'no art'}: {first * 1000:.0f} ms at first, then {median * 1000:.0f} ms")
    decks = [load_deck(name) for name in BUNDLED]
    print(f"The bundled decks as a double-sided PDF: {seconds(printing.pdf, decks, backs=True):.1f} s")
    print(f"For Tabletop Simulator: {seconds(printing.tabletop, decks):.1f} s")
    print(f"As PNGs: {seconds(printing.pngs, decks):.1f} s")


if __name__ == "__main__":
    main()
