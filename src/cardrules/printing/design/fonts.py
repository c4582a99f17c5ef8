"""The fonts that go into the PDF, and which of them has a character."""

import io
import threading
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import Enum
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import pymupdf_fonts  # type: ignore[import-untyped]
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from cardrules.core.errors import CardRulesError

MAX_FONT_BYTES = 100_000_000
MISSING = "\N{REPLACEMENT CHARACTER}"
# ReportLab shares its fonts among documents, and reads a font's file as it embeds part of it.
FONT_LOCK = threading.RLock()


class FontError(CardRulesError):
    """A font file cannot be used."""


class Style(Enum):
    """Each value names FiraGO, then Noto Sans, as `pymupdf_fonts` does."""

    REGULAR = ("figo", "notos")
    BOLD = ("figbo", "notosbo")
    ITALIC = ("figit", "notosit")


class Glyph(NamedTuple):
    """How a character is printed. `width` is at a size of one point."""

    font: str
    character: str
    width: float


class _Font:
    def __init__(self, data: bytes) -> None:
        self.name = sha256(data).hexdigest()[:12]
        font = TTFont(self.name, io.BytesIO(data))
        self.face: Any = font.face
        if any(table["offset"] + table["length"] > len(data) for table in self.face.tables):
            raise ValueError("The file is cut off")
        # ReportLab takes two fonts of one name for the same font, though they may differ in what they cover.
        self.face.name += f"-{self.name}".encode()
        with FONT_LOCK:
            pdfmetrics.registerFont(font)

    def glyph(self, character: str) -> Glyph | None:
        if not self.face.charToGlyph.get(ord(character)):
            return None
        return Glyph(self.name, character, self.face.getCharWidth(ord(character)) / 1000)


class Fonts:
    """The built-in fonts, and then the user's own for the characters that those lack."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._own = {path: _read(path) for path in paths}
        self._unused = dict.fromkeys(self._own)
        self._glyphs: dict[tuple[str, Style], Glyph | None] = {}

    @property
    def unused(self) -> list[Path]:
        """The user's fonts from which no character has been taken."""
        return list(self._unused)

    def has(self, character: str, style: Style) -> bool:
        return self._lookup(character, style) is not None

    def glyph(self, character: str, style: Style) -> Glyph:
        """The character in the first font that has it, or a mark that shows that it is missing."""
        return self._lookup(character, style) or self.glyph(MISSING, style)

    def width(self, text: str, style: Style) -> float:
        """At a size of one point."""
        return sum(self.glyph(character, style).width for character in text)

    def _lookup(self, character: str, style: Style) -> Glyph | None:
        if (character, style) not in self._glyphs:
            self._glyphs[character, style] = self._find(character, style)
        return self._glyphs[character, style]

    def _find(self, character: str, style: Style) -> Glyph | None:
        if unicodedata.category(character) == "Cc":
            return None  # fonts map some control characters to blanks
        for code in (*style.value, *Style.REGULAR.value):
            if glyph := _built_in(code).glyph(character):
                return glyph
        for path, font in self._own.items():
            if glyph := font.glyph(character):
                # A damaged outline would otherwise fail only as the PDF is saved.
                with FONT_LOCK, _blaming(path):
                    font.face.makeSubset([ord(character)])
                self._unused.pop(path, None)
                return glyph
        return None


@cache
def _built_in(code: str) -> _Font:
    return _Font(pymupdf_fonts.myfont(code))


def _read(path: Path) -> _Font:
    if not path.is_file():
        raise FontError(f"There is no font file {path}. Give --font the path of a .ttf or .ttc file")
    if path.stat().st_size > MAX_FONT_BYTES:
        raise FontError(f"{path} is larger than a font may be ({MAX_FONT_BYTES:,} bytes)")
    data = path.read_bytes()
    with _blaming(path):
        return _Font(data)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # ReportLab raises errors of many kinds on a damaged font
        raise FontError(
            f"{path} is damaged, or is not a font with TrueType outlines. "
            "Most .ttf files will do; most .otf files and color emoji fonts will not"
        ) from error
