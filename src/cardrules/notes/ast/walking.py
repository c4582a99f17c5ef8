"""Looking inside a tree."""

from collections.abc import Iterator
from typing import Any


def walk(node: object) -> Iterator[object]:
    """A node and everything inside it, in reading order."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if isinstance(node, tuple):
            waiting += reversed(node)
        else:
            yield node
            for field in reversed(getattr(node, "__match_args__", ())):
                waiting.append(getattr(node, field))


def contains(node: object, *parts: object) -> bool:
    """Whether any of `parts` is somewhere inside `node`."""
    return any(part in parts for part in walk(node))


def find(node: object, *classes: type) -> list[Any]:
    """The parts of `node` that are of these classes."""
    return [part for part in walk(node) if isinstance(part, classes)]
