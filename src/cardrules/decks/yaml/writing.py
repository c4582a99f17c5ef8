"""Text as YAML that this package, and any other reader, takes back unchanged."""

import re

import yaml

from cardrules.core.edits import Edit
from cardrules.decks.reading.nodes import Text
from cardrules.decks.reading.source import Source

_BARE = re.compile(r"[^\W_](?:(?!: | #)[^\n])*(?<![: ])")
_ESCAPED = re.compile('["\\\\\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]')
_SHORT_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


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
