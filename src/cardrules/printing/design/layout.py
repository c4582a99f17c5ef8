"""Where everything goes on the front of a card."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportlab.lib.units import mm

from cardrules.notes.vocabulary import AID, DANGERS
from cardrules.printing.colors import BLACK, BORDER, COLORS, GOLD, WHITE, deepened, is_dark, mixed
from cardrules.printing.design.emblems import emblem, emblem_picture
from cardrules.printing.design.fonts import Fonts, Style
from cardrules.printing.design.shapes import BLEED_BOX, CARD, Box, Group, Panel, Picture, Shape, Words, square
from cardrules.printing.design.typesetting import Block, Paragraph, cleaned, fit
from cardrules.printing.words.faces import Face
from cardrules.printing.words.reference import Section

DECK_NAME = "deck's name"

# Every card has the same border, so a cut that is a little off shows nothing of its neighbour.
_FRAME = CARD.grown(-2.5 * mm)
_INNER = _FRAME.grown(-1.7 * mm)
_LEFT, _WIDTH = _INNER.left + 1.6 * mm, _INNER.width - 3.2 * mm
_NAME = Box(_INNER.left + 0.6 * mm, 3.2 * mm, _INNER.width - 1.2 * mm, 9.3 * mm)
_LEVEL = Box(_INNER.right - 10 * mm, 3.6 * mm, 10 * mm, 8.3 * mm)
WINDOW = Box(_INNER.left, 13 * mm, _INNER.width, 33 * mm)
_BAND_HEIGHT = 5.6 * mm
_FOOT = Box(_NAME.left, 81.2 * mm, _NAME.width, 3.4 * mm)
_TEXT_BOTTOM = 80.4 * mm
_PADDING = 1.2 * mm
_ROUNDING = 1 * mm

_NAME_SIZES = (13, 12, 11, 10, 9, 8, 7, 6)
_TEXT_SIZES = (9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6)
_REFERENCE_SIZES = (8, 7.5, 7, 6.75, 6.5, 6.25, 6)
_QUIET_INK = "#484848"


class _Plan(NamedTuple):
    """A way to share the card between the window and the text."""

    window_height: float
    smallest_text: float
    has_type_rule: bool = False


# The first that holds the text is used: the type's rule gives way, and then the window.
_PLANS = (
    _Plan(WINDOW.height, 7.5, has_type_rule=True),
    _Plan(WINDOW.height, 7.5),
    _Plan(27 * mm, 7.5),
    _Plan(21 * mm, 7),
    _Plan(15 * mm, 6),
    _Plan(0, 6),
)


def card_shapes(
    face: Face, art: Picture | None, fonts: Fonts, low_ink: bool = False
) -> tuple[list[Shape], bool]:
    """The front of a card, and whether its text left room for a window."""
    color = COLORS[face.card.type]
    ink = BLACK if low_ink else _ink_on(color)
    window, text = _text(face, WHITE if low_ink else mixed(color, WHITE, 0.95), fonts)
    shapes = [
        *_frame(color, low_ink),
        *_heading(face, ink, fonts),
        *(_window(face, art, window, low_ink) if window.height else ()),
        *_band(face, window.bottom, low_ink, fonts),
        *text,
        *_foot(face, ink, fonts),
    ]
    return shapes, window.height > 0


def reference_cards(
    title: str, sections: Sequence[Section], fonts: Fonts, low_ink: bool = False
) -> Iterator[list[Shape]]:
    """As many cards as the sections need. One that is too long for a whole card is cut."""
    heading = _NAME._replace(height=6.3 * mm)
    panel = _FRAME._replace(top=heading.bottom, height=_FRAME.bottom - heading.bottom).grown(-0.7 * mm)
    box = panel.grown(-1.4 * mm)

    def typeset(some: Sequence[Section]) -> Words:
        return _words(
            [part for section in some for part in _paragraphs(section)], box, _REFERENCE_SIZES, fonts
        )

    while sections:
        count = 1
        while count < len(sections) and not typeset(sections[: count + 1]).block.cut:
            count += 1
        yield [
            *_frame(GOLD, low_ink),
            _label("title", title, heading, 11, BLACK, fonts)._replace(across=0, down=0.6),
            Panel(panel, WHITE, radius=1.4 * mm),
            typeset(sections[:count]),
        ]
        sections = sections[count:]


def deck_mark(name: str) -> str:
    """Up to four initials, to sort the decks by after a game."""
    initials = re.findall(r"(?<![\w'’])\w", cleaned(name))
    return "".join(initials[:4]).upper() or cleaned(name)[:1]


def _paragraphs(section: Section) -> list[Paragraph]:
    what = f'text under "{section.heading}"'
    *body, last = [Paragraph(what, section.heading, Style.BOLD, gap=0)] + [
        Paragraph(what, line, gap=0.1) for line in section.lines
    ]
    return [*body, last._replace(gap=0.45)]


def _words(paragraphs: Sequence[Paragraph], box: Box, sizes: Sequence[float], fonts: Fonts) -> Words:
    return Words(fit(paragraphs, box.width, box.height, sizes, fonts), box)


def _label(what: str, text: str, box: Box, size: float, ink: str, fonts: Fonts) -> Words:
    """A few bold characters in the middle of a box."""
    words = _words([Paragraph(what, text, Style.BOLD)], box, [size], fonts)
    return words._replace(ink=ink, across=0.5, down=0.5)


def _ink_on(color: str) -> str:
    return WHITE if is_dark(color) else BLACK


def _frame(color: str, low_ink: bool) -> Iterator[Shape]:
    yield Panel(BLEED_BOX, WHITE if low_ink else BORDER)
    if low_ink:
        yield Panel(_FRAME, outline=BLACK, radius=2 * mm)
    else:
        yield Panel(_FRAME, color, mixed(color, WHITE, 0.3), radius=2 * mm)


def _heading(face: Face, ink: str, fonts: Fonts) -> Iterator[Shape]:
    box = (
        _NAME
        if face.card.note.danger_level is None
        else _NAME._replace(width=_LEVEL.left - _NAME.left - 1 * mm)
    )
    name = _words([Paragraph("name", face.card.name, Style.BOLD)], box, _NAME_SIZES, fonts)
    yield name._replace(ink=ink, down=0.5)
    if face.card.note.danger_level is not None:
        yield Panel(_LEVEL, GOLD, radius=_ROUNDING)
        yield _label("DL", "DL", _LEVEL._replace(height=3 * mm), 6, BLACK, fonts)
        number = _LEVEL._replace(top=_LEVEL.top + 2.2 * mm, height=6.1 * mm)
        yield _label("DL", str(face.card.note.danger_level), number, 16, BLACK, fonts)


def _window(face: Face, art: Picture | None, window: Box, low_ink: bool) -> Iterator[Shape]:
    if art:
        lost = WINDOW.height - window.height
        yield Group((art._replace(box=art.box._replace(top=art.box.top - lost * 0.4)),), window, _ROUNDING)
    elif low_ink:
        color = deepened(COLORS[face.card.type])
        yield Group(tuple(emblem(face.card.type, square(window.center, window.height * 0.5), color)), window)
    else:
        yield emblem_picture(face.card.type, window, _ROUNDING)
    yield Panel(window, outline=BORDER, radius=_ROUNDING)


def _band(face: Face, top: float, low_ink: bool, fonts: Fonts) -> Iterator[Shape]:
    box, color = _NAME._replace(top=top, height=_BAND_HEIGHT), COLORS[face.card.type]
    ink = _ink_on(color)
    if low_ink:
        yield Panel(
            Box(_INNER.left, top + 0.5 * mm, _INNER.width, box.height - 1 * mm), color, radius=_ROUNDING
        )
    icon = square((box.left + 1.7 * mm, box.center[1]), 3.4 * mm)
    yield Group(tuple(emblem(face.card.type, icon, ink)), icon)
    beside = box._replace(left=icon.right + 1.2 * mm)
    yield _label("type", face.card.type.upper(), beside, 8.5, ink, fonts)._replace(across=0)
    # Rules speak of "Aid cards" and "Danger cards".
    marks = {
        "AID": face.card.type in AID,
        "DANGER": face.card.type in DANGERS,
        "TABLE ONLY": face.card.table_only,
    }
    text = " · ".join(mark for mark, applies in marks.items() if applies)
    yield _label("type", text, box, 6.5, ink, fonts)._replace(across=1)


def _text(face: Face, fill: str, fonts: Fonts) -> tuple[Box, list[Shape]]:
    """The window that the card's text leaves room for, and the text on its panel."""
    tags = f"Tags: {', '.join(sorted(face.card.tags))}" if face.card.tags else ""
    own = [  # what matters least comes last, as it is the first to be cut
        *(Paragraph("rules", rule) for rule in face.rules),
        *(Paragraph("reminder text", each, Style.ITALIC, scale=0.9) for each in face.reminders),
        Paragraph("tags", tags, Style.BOLD, scale=0.9),
        Paragraph("flavor", face.flavor, Style.ITALIC, scale=0.95),
    ]
    for plan in _PLANS:
        window = WINDOW._replace(height=plan.window_height)
        top = window.bottom + _BAND_HEIGHT
        panel = _INNER._replace(top=top, height=_TEXT_BOTTOM - top)
        box = Box(_LEFT, top + _PADDING, _WIDTH, panel.height - 2 * _PADDING)
        type_rule = Paragraph("type rule", f"Type rule: {face.type_rule}" if plan.has_type_rule else "")
        below = _words([type_rule], box, [6], fonts)._replace(ink=_QUIET_INK, down=1)
        above = box._replace(height=box.height - below.block.height - _PADDING * plan.has_type_rule)
        words = _words(own, above, [size for size in _TEXT_SIZES if size >= plan.smallest_text], fonts)
        if not words.block.cut:
            break
    paper = Panel(panel, fill, BORDER, _ROUNDING)
    if not words.block.lines:  # a card with nothing of its own to say
        words = _words([type_rule._replace(text=face.type_rule)], box, [8], fonts)
        return window, [paper, words._replace(ink=_QUIET_INK, across=0.5, down=0.5)]
    if words.block.lines[0].what == "flavor" and len(words.block.lines) <= 3:
        words = words._replace(across=0.5, down=0.5)
    return window, [paper, words, *_flavor_line(words.block, box, COLORS[face.card.type]), below]


def _flavor_line(block: Block, box: Box, color: str) -> Iterator[Shape]:
    """A hairline between what is played and what is not."""
    played = [line for line in block.lines if line.what != "flavor"]
    if 0 < len(played) < len(block.lines):
        y = box.top + played[-1].bottom + played[-1].size * 0.25
        yield Panel(Box(box.left, y, box.width, 0.3), mixed(mixed(color, BLACK, 0.2), WHITE, 0.4))


def _foot(face: Face, ink: str, fonts: Fonts) -> Iterator[Shape]:
    mark = deck_mark(face.deck.name)
    badge = _FOOT._replace(width=fonts.width(mark, Style.BOLD) * 6.5 + 2.4 * mm)
    yield Panel(badge, ink, radius=0.8 * mm)
    yield _label(DECK_NAME, mark, badge, 6.5, BLACK if ink == WHITE else WHITE, fonts)
    rest = _FOOT._replace(left=badge.right + 1.2 * mm, width=_FOOT.width - badge.width - 1.2 * mm)
    name = _words([Paragraph(DECK_NAME, face.deck.name)], rest, (6.5, 6), fonts)
    # The version tells one playtest's cards from the last one's. It is left out if space is short.
    if face.deck.version:
        both = _words(
            [Paragraph(DECK_NAME, f"{face.deck.name} · {face.deck.version}")], rest, (6.5, 6), fonts
        )
        name = name if both.block.cut else both
    yield name._replace(ink=ink, down=0.5)
