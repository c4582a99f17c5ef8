"""Values as a file gives them: all text, each with its place. Nothing is converted, so `007` stays "007"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardrules.decks.reading.source import Span

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_ESCAPE = re.compile(r"\\(?:x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)")


class Text(NamedTuple):
    """One value. `style` is how it was written: "" for bare, or one of YAML's marks `'`, `"`, `|` and `>`."""

    value: str
    start: int
    end: int
    style: str = ""
    shared: bool = False  # an alias may stand for it elsewhere

    @property
    def is_blank(self) -> bool:
        return not self.value or (not self.style and self.value in ("~", "null"))


class Items(NamedTuple):
    """A list."""

    items: list["Node"]
    start: int
    end: int
    inline: bool = False


class Fields(NamedTuple):
    """Keys with their values, in order. A repeated key is here twice; `merged` holds what `<<` brought in."""

    pairs: list[tuple[Text, "Node"]]
    start: int
    end: int
    inline: bool = False
    shared: bool = False
    merged: tuple[tuple[Text, "Node"], ...] = ()


Node = Text | Items | Fields


def tidy(value: str) -> str:
    """A value without the spaces around it, or the invisible characters that come with pasted text."""
    return (value if value.isascii() else _INVISIBLE.sub("", value)).strip()


def span_within(node: Text, text: str, start: int, end: int) -> Span:
    """Where `node.value[start:end]` stands in the file's `text`, across quotes, escapes and folded lines."""
    places = [place for index, place in _places(node, text, end) if index >= start]
    if places:
        return Span(places[0], places[-1] + 1)
    last = max((place + 1 for _, place in _places(node, text, start)), default=node.start)
    return Span(last, last)


def _places(node: Text, text: str, stop: int) -> Iterator[tuple[int, int]]:
    """Each visible character before `stop`: its index in the value, and its offset in the file."""
    written = text[node.start : node.end]
    if node.style == '"':
        written = _ESCAPE.sub(_unescaped, written)
    at = 1 if node.style else 0
    if node.style in ("|", ">"):
        at = len(re.split("[\r\n]", written, maxsplit=1)[0])
    for index, character in enumerate(node.value[:stop]):
        if not character.isspace() and (found := written.find(character, at)) >= 0:
            yield index, node.start + found
            at = found + 1


def _unescaped(escape: re.Match[str]) -> str:
    """The character that an escape stands for, padded so that nothing after it moves."""
    code = escape[0][2:]
    if code:
        return chr(min(int(code, 16), 0x10FFFF)).ljust(len(escape[0]))
    return f" {escape[0][1]}" if escape[0][1] in '"\\/' else "  "
