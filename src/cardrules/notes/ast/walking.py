"""Looking inside a tree."""

from collections.abc import Iterator
from typing import Any


def walk(node: object) -> Iterator[object]:
    """A node and everything inside it, in reading order."""
    if isinstance(node, tuple):
        for item in node:
            yield from walk(item)
        return
    yield node
    for field in getattr(node, "__match_args__", ()):
        yield from walk(getattr(node, field))


def contains(node: object, *parts: object) -> bool:
    """Whether any of `parts` is somewhere inside `node`."""
    return any(part in parts for part in walk(node))


def find(node: object, *classes: type) -> list[Any]:
    """The parts of `node` that are of these classes."""
    return [part for part in walk(node) if isinstance(part, classes)]
