"""Text broken into lines. It is never read as markup."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardrules.printing.design.fonts import Fonts, Style

LEADING = 1.22  # from one line to the next, as a share of the size
SMALLEST = 6  # points
CUT_MARK = " […]"

# Joiners, direction marks and variation selectors, which have no shape of their own.
_SHAPELESS = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
# Chinese and Japanese have no spaces: a line may break at any character, but not before a closing mark.
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
# A number stays on the same line as its AP.
_WORD = re.compile(f" ?(?:[「『（]*[{_WIDE}]|(?:[0-9]+ (?=AP))?[^ {_WIDE}]+)[、。，．！？：；」』）ー]*")


class Paragraph(NamedTuple):
    """`what` names it in a warning. `gap`, the space after it, and `scale` are shares of the size."""

    what: str
    text: str
    style: Style = Style.REGULAR
    gap: float = 0.45
    scale: float = 1


class Line(NamedTuple):
    """`bottom` is measured down from the top of the box."""

    what: str
    text: str
    style: Style
    size: float
    bottom: float


class Block(NamedTuple):
    """Paragraphs set in a box. `cut` names those that are not all there."""

    lines: tuple[Line, ...]
    cut: tuple[str, ...] = ()

    @property
    def height(self) -> float:
        return self.lines[-1].bottom if self.lines else 0


def cleaned(text: str) -> str:
    """The characters that are printed: accents joined to their letters, and single spaces."""
    return unicodedata.normalize("NFC", " ".join(_SHAPELESS.sub("", text).split()))


def fit(
    paragraphs: Sequence[Paragraph], width: float, height: float, sizes: Sequence[float], fonts: Fonts
) -> Block:
    """The paragraphs at the largest size that fits. `sizes` go down; past the last, text is visibly cut."""
    paragraphs = [each._replace(text=text) for each in paragraphs if (text := cleaned(each.text))]
    widest = max((fonts.width(w, p.style) for p in paragraphs for w in _WORD.findall(p.text)), default=0)
    # Smaller type is better than a broken word.
    for size in [size for size in sizes if widest * size <= width] or sizes:
        block = _set(paragraphs, width, height, size, fonts)
        if not block.cut:
            return block
    *lines, last = block.lines
    text = last.text
    while text and fonts.width(text + CUT_MARK, last.style) * last.size > width:
        text = text.rpartition(" ")[0] or text[:-1]
    # The mark itself may push the last words off a paragraph that had just fitted.
    cut = block.cut if text == last.text else tuple(dict.fromkeys((last.what, *block.cut)))
    return Block((*lines, last._replace(text=text.rstrip() + CUT_MARK)), cut)


def _set(paragraphs: Sequence[Paragraph], width: float, height: float, base: float, fonts: Fonts) -> Block:
    lines: list[Line] = []
    bottom = 0.0
    for index, paragraph in enumerate(paragraphs):
        size = max(base * paragraph.scale, min(base, SMALLEST))
        for text in _wrapped(paragraph.text, paragraph.style, width / size, fonts):
            bottom += size * LEADING
            if bottom > height and lines:
                return Block(tuple(lines), tuple(dict.fromkeys(each.what for each in paragraphs[index:])))
            lines.append(Line(paragraph.what, text, paragraph.style, size, bottom))
        bottom += size * paragraph.gap
    return Block(tuple(lines))


def _wrapped(text: str, style: Style, width: float, fonts: Fonts) -> Iterator[str]:
    line, used = "", 0.0
    for match in _WORD.finditer(text):
        word = match[0]
        # A word that is wider than any line is broken between its letters.
        for piece in list(word) if fonts.width(word.lstrip(), style) > width else [word]:
            needed = fonts.width(piece, style)
            if line and used + needed > width:
                yield line.rstrip()
                line = piece.lstrip()
                used = fonts.width(line, style)
            else:
                line, used = line + piece, used + needed
    if line:
        yield line
