"""The notation of frames and lexicons: (a|b) is a choice, and [a] may be left out."""

import re
from collections.abc import Iterator

_OPENERS, _CLOSERS = "([{", ")]}"


def spell_out(pattern: str) -> list[str]:
    """Every wording of a pattern, in the order that it gives them."""
    return list(dict.fromkeys(" ".join(text.split()) for text in _choices(iter(pattern))))


def _choices(symbols: Iterator[str]) -> list[str]:
    finished: list[str] = []
    current = [""]
    for symbol in symbols:
        if symbol in _CLOSERS:
            break
        if symbol == "|":
            finished, current = finished + current, [""]
            continue
        endings = _choices(symbols) if symbol in _OPENERS else [symbol]
        current = [start + end for start in current for end in [""] * (symbol == "[") + endings]
    return finished + current


def from_regex(regex: str) -> str:
    """The pattern of one of Lark's terminals, which use only strings, groups, `|` and `?`."""
    out: list[str] = []
    opened: list[int] = []
    last = 0  # where the item that a `?` would apply to begins
    for symbol in re.findall(r"\(\?:|\\?.", regex):
        if symbol == "?":
            out[last:] = ["[", *out[last:], "]"]
        elif symbol == ")":
            last = opened.pop()
            out.append(")")
        else:
            last = len(out)
            opened += [last] * (symbol == "(?:")
            out.append("(" if symbol == "(?:" else symbol[-1])
    return "".join(out)


def chunks(pattern: str, separator: str) -> list[str]:
    """The pattern cut at each separator that is outside all brackets."""
    found, depth = [""], 0
    for symbol in pattern:
        depth += (symbol in _OPENERS) - (symbol in _CLOSERS)
        if symbol == separator and not depth:
            found.append("")
        else:
            found[-1] += symbol
    return [chunk.strip() for chunk in found if chunk.strip()]
