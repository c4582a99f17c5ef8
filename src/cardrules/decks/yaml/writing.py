"""Text as YAML that this package, and any other reader, takes back unchanged."""

import math
import numbers
import re
import reprlib
from collections.abc import Iterator, Mapping, Set
from pathlib import PurePath
from typing import Any

import yaml

from cardrules.core.edits import Edit
from cardrules.decks import limits
from cardrules.decks.reading.decoding import check_length
from cardrules.decks.reading.nodes import Text
from cardrules.decks.reading.report import refuse
from cardrules.decks.reading.source import Source

DATA = "<data>"  # stands for the path in the diagnostics of data

_LARGEST = 10**100
_BARE = re.compile(r"[^\W_](?:(?!: | #|##\[)[^\n])*(?<![: ])")
# A CI runner obeys "##[" anywhere in its log, where a deck file may be printed.
_ESCAPED = re.compile('#(?=#\\[)|["\\\\\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]')
_SHORT_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


def document(data: Mapping[Any, Any]) -> str:
    """Plain data as a YAML file. Raises `DeckError` for what is not plain, or is past a file's limits."""
    lines, length = [], 0
    for line in _block(data, ()):
        lines.append(f"{line}\n")
        length += len(line) + 1
        check_length(DATA, length)
    return "".join(lines)


def _block(data: Any, path: tuple[object, ...]) -> Iterator[str]:
    """The lines of a dict or a list that the keys of `path` lead to."""
    if len(path) == limits.MAX_NESTING:
        message = f"The data is nested deeper than the limit of {limits.MAX_NESTING}"
        refuse(DATA, "too-deep", message, "Look for a list or a dict that holds itself.")
    is_dict = isinstance(data, Mapping)
    for key, value in data.items() if is_dict else enumerate(data):
        lead = f"{_value(key, path) or '~'}:" if is_dict else "-"
        if isinstance(value, Set):
            value = sorted(value, key=str)
        if (line := _one_line(value, (*path, key))) is not None:
            yield f"{lead} {line}".rstrip()
            continue
        lines = _block(value, (*path, key))
        yield lead if is_dict else f"{lead} {next(lines)}"
        yield from (f"  {line}" for line in lines)


def _one_line(value: Any, path: tuple[object, ...]) -> str | None:
    """A value that needs no lines of its own: a text, a number, or a few words such as tags."""
    if isinstance(value, Mapping):
        return None if value else "{}"
    if not isinstance(value, list | tuple):
        return _value(value, path)
    if len(value) > limits.MAX_TAGS or not all(isinstance(item, str) for item in value):
        return None
    return f"[{', '.join(scalar(item) if item.isalnum() else double_quoted(item) for item in value)}]"


def _value(value: object, path: tuple[object, ...]) -> str:
    if isinstance(value, PurePath):
        value = value.as_posix()
    if isinstance(value, str):
        check_length(DATA, len(value))
        return scalar(f"{value}".replace("\r\n", "\n"))
    if isinstance(value, bool):
        return str(value).lower()
    if value is None or (isinstance(value, float) and math.isnan(value)):  # a data frame's empty cell
        return ""
    if isinstance(value, numbers.Real) and not (isinstance(value, int) and abs(value) > _LARGEST):
        return str(value)
    place = "".join(f"[{reprlib.repr(key)}]" for key in path)
    found = "a number past any limit" if isinstance(value, numbers.Real) else f"a {type(value).__name__}"
    refuse(DATA, "wrong-kind", f"data{place} is {found}", "Give text, numbers, lists and dicts only.")


def scalar(text: str, style: str = "") -> str:
    """`text` on one line: bare if that is safe, unless `style` asks for quotes."""
    if text.isprintable():
        if style == "'":
            return "'" + text.replace("'", "''") + "'"
        if not style and _BARE.fullmatch(text) and not _looks_like_a_value(text):
            return text
    return double_quoted(text)


def double_quoted(text: str) -> str:
    return '"' + _ESCAPED.sub(lambda c: _SHORT_ESCAPES.get(c[0], f"\\u{ord(c[0]):04x}"), text) + '"'


def _looks_like_a_value(text: str) -> bool:
    """Other readers take a bare `007` for a number, and `No` for false."""
    patterns = yaml.SafeLoader.yaml_implicit_resolvers.get(text[0], [])
    return any(pattern.match(text) for _, pattern in patterns)


def last_character(node: Text, source: Source) -> int:
    """Where a value's text ends. YAML counts the empty lines below a block as part of it."""
    return node.start + len(source.text[node.start : node.end].rstrip())


def rewrite(node: Text, value: str, inline: bool, source: Source) -> Edit:
    """Give `node` a new value, in the style that it has."""
    end = last_character(node, source)
    if node.style in ("|", ">"):
        header_end = source.line_end(node.start)
        if indent := re.match(r"\s*?( *)\S", source.text[header_end:end]):
            line_start = source.newline + indent[1]
            lines = value.replace("\n", (source.newline if node.style == ">" else "") + line_start)
            return Edit(header_end, end, line_start + lines)
    gap = " " if source.text[node.start - 1] == ":" else ""
    return Edit(node.start, end, gap + scalar(value, node.style or ('"' if inline else "")))
