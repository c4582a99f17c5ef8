"""Characters that will not print as they were typed."""

import unicodedata
from collections.abc import Iterable, Iterator

from cardrules.core.text import listed
from cardrules.printing.design.fonts import MISSING, Fonts
from cardrules.printing.design.typesetting import Line

_MOST_NAMED = 5


def misprints(lines: Iterable[Line], fonts: Fonts) -> Iterator[str]:
    """A warning for each kind of trouble in these lines."""
    missing: dict[str, None] = {}
    unshaped: dict[str, None] = {}
    for line in lines:
        for character in line.text:
            if not fonts.has(character, line.style):
                missing[character] = None
            elif _needs_shaping(character):
                unshaped[character] = None
    if missing:
        yield f"no font has {_named(missing)}, so {MISSING} is printed. Add a font with --font FILE.ttf"
    if unshaped:
        yield (
            f"{_named(unshaped)} may print out of place: characters are set one by one, from left to right. "
            "Check the page, or export a CSV for another layout tool"
        )


def _needs_shaping(character: str) -> bool:
    """Right-to-left letters, and marks that no ready-made letter includes, as in Indic scripts and Thai."""
    return unicodedata.bidirectional(character) in ("R", "AL") or unicodedata.category(character)[0] == "M"


def _named(characters: Iterable[str]) -> str:
    names = [f"{c} (U+{ord(c):04X})" if _stands_alone(c) else f"U+{ord(c):04X}" for c in characters]
    rest = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{rest} more"] if rest > 0 else names)


def _stands_alone(character: str) -> bool:
    return character.isprintable() and not _needs_shaping(character)
