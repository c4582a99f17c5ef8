"""Styled text. Nothing here reads markup, so a card's name is only ever text."""

from collections.abc import Iterable

from textual.content import Content

from cardrules.core.text import printable

KEY = "bold $text-accent"
MUTED = "#98a1b0"
BAD = "$text-error"
GOOD = "bold $text-success"
_SEAT_COLOURS = ("#7cc4ff", "#ffb86b", "#9be29b", "#f5a3d7", "#e6e07a", "#b9a7ff")


def text(words: str, style: str = "") -> Content:
    plain = Content(printable(words).replace("\t", " "))
    return plain.stylize(style) if style else plain


def lines(rows: Iterable[Content]) -> Content:
    return Content("\n").join(rows)


def fitted(words: Content, width: int) -> Content:
    """Exactly `width` cells wide."""
    cut = words.truncate(max(1, width), ellipsis=True)
    return cut + " " * (width - cut.cell_length)


def seat_style(seat: int | None) -> str:
    return MUTED if seat is None else _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]
