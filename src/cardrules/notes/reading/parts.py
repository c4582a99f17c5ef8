"""The parts of a phrase, which must all be given a meaning."""

from collections.abc import Iterable
from typing import Self, TypeVar

from cardrules.notes.frames import Frame
from cardrules.notes.syntax.tree import Node, child, children, name, text

T = TypeVar("T")


class Unreadable(Exception):
    """This tree has no meaning. `advice` is for the author; `stray` is a part that nothing had a use for."""

    def __init__(self, advice: str = "", stray: Node | None = None) -> None:
        self.advice = advice
        self.stray = stray


def need(value: T | None, advice: str = "") -> T:
    """The value, which the meaning cannot do without. With no advice, the verb's frame gives the message."""
    if value is None or value is False:
        raise Unreadable(advice)
    return value


class Parts:
    """The parts of a phrase that have no meaning yet. Leaving its `with` checks that none is left."""

    def __init__(self, nodes: Iterable[Node]) -> None:
        self.left = list(nodes)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *details: object) -> None:
        if error is None and self.left:
            raise Unreadable(stray=self.left[0])

    def peek(self, *names: str) -> Node | None:
        for node in self.left:
            if name(node) in names:
                return node
        return None

    def has(self, *names: str) -> bool:
        return self.peek(*names) is not None

    def take(self, *names: str) -> Node | None:
        if (node := self.peek(*names)) is not None:
            self.left = [other for other in self.left if other is not node]
        return node

    def flag(self, *names: str) -> bool:
        return self.take(*names) is not None

    def which(self, *names: str) -> str | None:
        node = self.take(*names)
        return None if node is None else name(node)

    def inner(self, part: str, *holding: str) -> Node | None:
        """Take a part such as the subject, if it holds one of these things and no more, and give that."""
        for node in self.left:
            if name(node) == part and len(children(node)) == 1 and name(child(node)) in holding:
                self.left = [other for other in self.left if other is not node]
                return child(node)
        return None

    def copy(self) -> "Parts":
        return Parts(self.left)


class Clause(Parts):
    """The parts of an effect's clause, with its verb's frame and how the verb was said."""

    def __init__(
        self, nodes: Iterable[Node], frame: Frame, verb: Node | None, is_cost: bool, is_passive: bool
    ) -> None:
        super().__init__(nodes)
        self.frame = frame
        self.verb = verb
        self.said = "" if verb is None else text(verb)
        self.is_cost = is_cost
        self.is_passive = is_passive
        self.is_forced = self.flag("MUST")
