"""Text as YAML that this package, and any other reader, takes back unchanged."""

import re

import yaml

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
