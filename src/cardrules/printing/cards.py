"""Decks laid out as cards, with a warning for whatever will not print as it was written."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cardrules.core.text import counted, listed, printable
from cardrules.decks import Deck, PictureError, picture_path
from cardrules.decks.diagnostics import clipped
from cardrules.mission.model.settings import Settings
from cardrules.printing.colors import WHITE
from cardrules.printing.design.backs import standard_back
from cardrules.printing.design.emblems import backdrop
from cardrules.printing.design.fonts import Fonts
from cardrules.printing.design.images import cropped
from cardrules.printing.design.layout import DECK_NAME, WINDOW, card_shapes, reference_cards
from cardrules.printing.design.misprints import misprints
from cardrules.printing.design.shapes import BLEED_BOX, CARD, Box, Group, Picture, Shape, blocks_of
from cardrules.printing.design.typesetting import CUT_MARK, Block
from cardrules.printing.printout import ImageError, Progress
from cardrules.printing.words.faces import Face, Wording, faces_of
from cardrules.printing.words.reference import ABOUT_TITLE, RULES_TITLE, about_sections, rules_sections

_BLURRED_DPI = 100
_MOST_IMAGE_ERRORS = 20


class Design(NamedTuple):
    """Both sides of one card. A reference card has no `face`."""

    name: str
    front: Sequence[Shape]
    back: Group
    copies: int
    face: Face | None = None


class Cards(NamedTuple):
    """Each different card of some decks, and then the reference cards."""

    designs: list[Design]
    references: list[Design]
    fonts: Fonts
    warnings: tuple[str, ...]

    def summary(self) -> str:
        cards, references = (
            sum(design.copies for design in designs) for designs in (self.designs, self.references)
        )
        return counted(cards, "card") + (
            f" and {counted(references, 'reference card')}" if references else ""
        )


class Designer:
    """Lays cards out. It goes on past a bad image, so that one run reports them all."""

    def __init__(self, font_files: Sequence[Path], low_ink: bool = False) -> None:
        self.low_ink = low_ink
        self.fonts = Fonts(font_files)
        self.warnings: list[str] = []
        self.bad_images: list[str] = []

    def front(self, face: Face) -> list[Shape]:
        deck, card = face.deck, face.card
        where = f"{clipped(deck.name)}: {clipped(card.name)}"
        art = self._image(where, self._find(where, deck, card.art), card.art, WINDOW, backdrop(card.type))
        shapes, has_window = card_shapes(face, art, self.fonts, self.low_ink)
        if art and not has_window:
            self.warnings.append(f"{where}: the text leaves no room for the art. Shorten it")
        blocks = list(blocks_of(shapes))
        of_deck = [block for block in blocks if any(line.what == DECK_NAME for line in block.lines)]
        self._check(clipped(deck.name), of_deck)
        self._check(where, [block for block in blocks if block not in of_deck])
        return shapes

    def back(self, deck: Deck) -> Group:
        where = f"{clipped(deck.name)}: the back"
        return self._back(where, self._find(where, deck, deck.back), deck.back)

    def back_from(self, file: Path) -> Group:
        if not file.is_file():
            raise ImageError(printable(f"There is no image file {file}"))
        return self._back("The back", file, str(file))

    def references(self, decks: Sequence[Deck], settings: Settings, copies: int) -> Iterator[Design]:
        """So many of the rules card, and one of each card about the decks."""
        for name, title, sections, count in (
            ("Reference", RULES_TITLE, rules_sections(settings), copies),
            ("About this set", ABOUT_TITLE, about_sections(decks, settings), 1),
        ):
            for shapes in reference_cards(title, sections, self.fonts, self.low_ink):
                self._check("Reference card", list(blocks_of(shapes)))
                yield Design(name, shapes, standard_back(self.low_ink), count)

    def _back(self, where: str, path: Path | None, written: str) -> Group:
        picture = self._image(where, path, written, CARD, WHITE, -BLEED_BOX.left)
        return Group((picture,), BLEED_BOX) if picture else standard_back(self.low_ink)

    def _find(self, where: str, deck: Deck, written: str) -> Path | None:
        try:
            return picture_path(deck.folder, written) if written else None
        except PictureError as error:
            self.bad_images.append(printable(f"{where}: {error}"))
            return None

    def _image(
        self, where: str, path: Path | None, written: str, box: Box, behind: str, margin: float = 0
    ) -> Picture | None:
        if path is None:
            return None
        name = f'"{clipped(written, 120)}"'
        try:
            picture, dpi = cropped(path, name, box, behind, margin)
        except ImageError as error:
            self.bad_images.append(printable(f"{where}: {error}"))
            return None
        if dpi < _BLURRED_DPI:
            wanted = " by ".join(f"{round(side / 72 * 300):,}" for side in (box.width, box.height))
            self.warnings.append(f"{where}: {name} is small, and will look blurred. {wanted} pixels is sharp")
        return picture

    def _check(self, where: str, blocks: Sequence[Block]) -> None:
        if cut := [what for block in blocks for what in block.cut]:
            fault = f"the {listed(cut)} will not fit, even in small type. The cut is marked{CUT_MARK}"
            self.warnings.append(f"{where}: {fault}")
        lines = (line for block in blocks for line in block.lines)
        self.warnings += [f"{where}: {fault}" for fault in misprints(lines, self.fonts)]


def lay_out(
    decks: Sequence[Deck],
    wording: Wording,
    settings: Settings,
    references: int,
    backs: bool,
    back_image: Path | None,
    designer: Designer,
    progress: Progress,
) -> Cards:
    """Without `backs`, no image of a back is opened. Raises `ImageError`."""
    designs = []
    one_back = designer.back_from(back_image) if back_image else None
    total, done = sum(len(deck.cards) for deck in decks), 0
    for deck in decks:
        back = one_back or (designer.back(deck) if backs else standard_back())
        for face in faces_of(deck, wording, settings):
            designs.append(Design(face.card.name, designer.front(face), back, face.copies, face))
            progress(done := done + face.copies, total)
    if faults := list(dict.fromkeys(designer.bad_images)):
        if rest := faults[_MOST_IMAGE_ERRORS:]:
            faults[_MOST_IMAGE_ERRORS:] = [f"and {len(rest):,} more"]
        raise ImageError("\n".join(faults))
    extra = list(designer.references(decks, settings, references)) if references else []
    warnings = designer.warnings
    if len({design.back for design in designs}) > 1:
        warnings.append(
            "The decks have different backs, so players can tell them apart when they are shuffled together. "
            "To give them all one, add --back-image FILE"
        )
    warnings += [
        f"{path}: not used, as it has no character that the other fonts lack"
        for path in designer.fonts.unused
    ]
    return Cards(designs, extra, designer.fonts, tuple(dict.fromkeys(warnings)))
