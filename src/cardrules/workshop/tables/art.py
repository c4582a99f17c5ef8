"""A card's art, as a seat gets it."""

from cardrules import CardRulesError, CardType
from cardrules.decks import picture_path
from cardrules.printing.design.emblems import backdrop
from cardrules.printing.design.images import cropped
from cardrules.printing.design.layout import WINDOW
from cardrules.printing.design.shapes import Box
from cardrules.workshop.folder import Folder
from cardrules.workshop.web import RequestError

_ON_SCREEN = Box(0, 0, WINDOW.width * 0.6, WINDOW.height * 0.6)  # about 550 pixels across


def art_jpeg(folder: Folder, written: str, card_type: CardType) -> bytes:
    """Cropped as in print. It is drawn anew, so a friend never gets the file itself, or a photo's tags."""
    try:
        path = picture_path(folder.root, written)
        return cropped(path, written, _ON_SCREEN, backdrop(card_type)).picture.jpeg
    except CardRulesError:  # the reason names the host's files, and the editor gives it
        raise RequestError("This card's art cannot be shown", 404) from None
