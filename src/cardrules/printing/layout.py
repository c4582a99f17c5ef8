"""Where everything goes on a card."""

import re
from collections.abc import Iterator, Sequence

from reportlab.lib.units import mm

from cardrules.notes.vocabulary import AID, DANGERS, CardType
from cardrules.printing.drawing import BLACK, CARD_HEIGHT, CARD_WIDTH, WHITE, Box, Panel, Shape, Words
from cardrules.printing.faces import Face
from cardrules.printing.fonts import Fonts, Style
from cardrules.printing.reference import REFERENCE, REFERENCE_TITLE
from cardrules.printing.typesetting import Paragraph, cleaned, fit

DECK_NAME = "deck's name"

# The frame stands clear of the edge, so that a cut that is a little off loses nothing.
_FRAME = Box(2.5 * mm, 2.5 * mm, CARD_WIDTH - 5 * mm, CARD_HEIGHT - 5 * mm)
_LEFT, _WIDTH = 5 * mm, CARD_WIDTH - 10 * mm
_NAME = Box(_LEFT, 3.5 * mm, _WIDTH, 12 * mm)
_LEVEL = Box(_NAME.right - 10.5 * mm, 4.25 * mm, 11 * mm, 10.5 * mm)
_BAND = Box(_FRAME.left, 16.5 * mm, _FRAME.width, 6 * mm)
_BODY = Box(_LEFT, 24.5 * mm, _WIDTH, 54.5 * mm)
_FOOT = Box(_LEFT, 80.2 * mm, _WIDTH, 3.8 * mm)
_GAP = 2 * mm
_EMBLEM = Box(CARD_WIDTH / 2 - 8.5 * mm, 52 * mm, 17 * mm, 17 * mm)

_NAME_SIZES = (13, 12, 11, 10, 9, 8, 7, 6)
_TEXT_SIZES = (9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6)
_ROOMY_SIZES = _TEXT_SIZES[:5]
_QUIET_INK = "#404040"

# In grey, what scores is near black, what is dangerous is mid grey, and the rest is pale.
_COLORS = {
    CardType.VILLAIN: ("#1c1c24", WHITE),
    CardType.PLOT: ("#351a4d", WHITE),
    CardType.ENEMY: ("#c9503f", WHITE),
    CardType.TRAP: ("#b3641a", WHITE),
    CardType.ACTION: ("#cfe8c4", BLACK),
    CardType.ALLY: ("#c6e0f5", BLACK),
    CardType.GADGET: ("#c2e8e2", BLACK),
    CardType.VEHICLE: ("#d8d8f2", BLACK),
    CardType.WOMAN: ("#f7cfdd", BLACK),
    CardType.LOCATION: ("#ece2cb", BLACK),
    CardType.SPECIAL: ("#fdeea0", BLACK),
}


def card_shapes(face: Face, fonts: Fonts) -> list[Shape]:
    return [
        *_heading(face, fonts),
        *_band(face, fonts),
        *_body(face, fonts),
        *_foot(face.deck, fonts),
        Panel(_FRAME, outline=BLACK, radius=2 * mm),
    ]


def reference_shapes(fonts: Fonts) -> list[Shape]:
    title = Box(_LEFT, 3.5 * mm, _WIDTH, 6 * mm)
    body = Box(_LEFT, title.bottom, _WIDTH, _FOOT.bottom - title.bottom)
    paragraphs = [
        paragraph
        for heading, text in REFERENCE
        for paragraph in (Paragraph("rules", heading, Style.BOLD, gap=0), Paragraph("rules", text))
    ]
    return [
        _words([Paragraph("name", REFERENCE_TITLE, Style.BOLD)], title, [11], fonts)._replace(down=0.5),
        _words(paragraphs, body, (7, 6.75, 6.5, 6.25, 6), fonts),
        Panel(_FRAME, outline=BLACK, radius=2 * mm),
    ]


def deck_mark(name: str) -> str:
    """Up to four initials, to sort the decks by after a game."""
    initials = re.findall(r"(?<![\w'’])\w", cleaned(name))
    return "".join(initials[:4]).upper() or cleaned(name)[:1]


def _words(paragraphs: Sequence[Paragraph], box: Box, sizes: Sequence[float], fonts: Fonts) -> Words:
    return Words(fit(paragraphs, box.width, box.height, sizes, fonts), box)


def _label(what: str, text: str, box: Box, size: float, ink: str, fonts: Fonts) -> Words:
    """A few bold characters in the middle of a box."""
    words = _words([Paragraph(what, text, Style.BOLD)], box, [size], fonts)
    return words._replace(ink=ink, across=0.5, down=0.5)


def _heading(face: Face, fonts: Fonts) -> Iterator[Shape]:
    box = _NAME if face.danger_level is None else _NAME._replace(width=_LEVEL.left - _LEFT - 1 * mm)
    yield _words([Paragraph("name", face.name, Style.BOLD)], box, _NAME_SIZES, fonts)._replace(down=0.5)
    if face.danger_level is not None:
        yield Panel(_LEVEL, outline=BLACK, radius=1.5 * mm)
        yield _label("DL", "DL", _LEVEL._replace(height=4 * mm), 6.5, BLACK, fonts)
        number = _LEVEL._replace(top=_LEVEL.top + 2.8 * mm, height=7.7 * mm)
        yield _label("DL", str(face.danger_level), number, 18, BLACK, fonts)


def _band(face: Face, fonts: Fonts) -> Iterator[Shape]:
    fill, ink = _COLORS[face.type]
    box = _BAND._replace(left=_LEFT, width=_WIDTH)
    yield Panel(_BAND, fill, BLACK)
    yield _label("type", face.type.upper(), box, 9, ink, fonts)._replace(across=0)
    # Rules speak of "Aid cards" and "Danger cards".
    marks = {"AID": face.type in AID, "DANGER": face.type in DANGERS, "TABLE ONLY": face.table_only}
    text = " · ".join(mark for mark, applies in marks.items() if applies)
    yield _label("type", text, box, 7, ink, fonts)._replace(across=1)


def _body(face: Face, fonts: Fonts) -> Iterator[Shape]:
    """The card's own words, then its type's rule and letter where there is room for them."""
    tags = f"Tags: {', '.join(face.tags)}" if face.tags else ""
    own = [  # what matters least comes last, as it is the first to be cut
        *(Paragraph("rules", rule) for rule in face.rules),
        Paragraph("tags", tags, Style.BOLD),
        Paragraph("flavor", face.flavor, Style.ITALIC),
    ]
    reminder = _words([Paragraph("type rule", f"Type rule: {face.type_rule}")], _BODY, [6.5], fonts)
    above = _BODY._replace(height=_BODY.height - reminder.block.height - _GAP)
    words = _words(own, above, _ROOMY_SIZES, fonts)
    if words.block.cut:
        yield _words(own, _BODY, _TEXT_SIZES, fonts)
        return
    yield words
    yield reminder._replace(ink=_QUIET_INK, down=1)
    if _BODY.top + words.block.height + _GAP <= _EMBLEM.top:
        fill, ink = _COLORS[face.type]
        yield Panel(_EMBLEM, fill, radius=_EMBLEM.width / 2)
        yield _label("type", face.type.letter, _EMBLEM, 28, ink, fonts)


def _foot(deck: str, fonts: Fonts) -> Iterator[Shape]:
    mark = deck_mark(deck)
    badge = _FOOT._replace(width=fonts.width(mark, Style.BOLD) * 7 + 2.4 * mm)
    yield Panel(badge, BLACK, radius=1 * mm)
    yield _label(DECK_NAME, mark, badge, 7, WHITE, fonts)
    rest = _FOOT._replace(left=badge.right + 1.2 * mm, width=_WIDTH - badge.width - 1.2 * mm)
    yield _words([Paragraph(DECK_NAME, deck)], rest, (7, 6.5, 6), fonts)._replace(down=0.5)
