"""Cards as PNG images, one to a file."""

import io
from collections.abc import Iterator, Sequence

from reportlab.lib.units import mm

from cardrules.printing.cards import Cards
from cardrules.printing.design.drawing import card_size, rendered
from cardrules.printing.design.fonts import Fonts
from cardrules.printing.design.shapes import Shape
from cardrules.printing.printout import Progress, free_stem

DPI = 300

_BATCH = 50  # cards that share one PDF, and so the cost of its fonts


def as_pngs(cards: Cards, backs: bool, bleed: float, progress: Progress) -> dict[str, bytes]:
    """Each different card, and each different back. With several decks, a name starts with the deck's."""
    several = len({design.face.deck.name for design in cards.designs if design.face}) > 1
    sides: dict[str, Sequence[Shape]] = {}
    for design in cards.references:
        sides[free_stem(design.name, sides)] = design.front
    owners = {design.back: design.face.deck.name for design in reversed(cards.designs) if design.face}
    for back, deck in reversed(owners.items()) if backs else ():
        sides[free_stem(f"{deck} back" if len(owners) > 1 else "back", sides)] = [back]
    for design in cards.designs:
        prefix = f"{free_stem(design.face.deck.name)[:30]} " if several and design.face else ""
        sides[free_stem(prefix + design.name, sides)] = design.front
    files = {}
    for stem, png in zip(sides, png_of_each(list(sides.values()), DPI, bleed, cards.fonts), strict=True):
        files[f"{stem}.png"] = png
        progress(len(files), len(sides))
    return files


def png_of_each(sides: Sequence[Sequence[Shape]], dpi: float, bleed: float, fonts: Fonts) -> Iterator[bytes]:
    size = card_size(dpi, bleed * mm)
    for start in range(0, len(sides), _BATCH):
        for image in rendered(sides[start : start + _BATCH], size, bleed * mm, fonts):
            file = io.BytesIO()
            image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
            yield file.getvalue()
