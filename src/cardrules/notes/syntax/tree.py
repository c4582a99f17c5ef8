"""The parse tree: Lark's nodes, over tokens that know their places."""

from collections.abc import Iterator

from lark import Token, Tree


class Phrase(Token):
    """A token that stands in the note, at the characters `start_pos:end_pos`.

    `sense` is its terminal, or for a verb the name of its frame. `first:last` are its words in the sentence.
    """

    sense: str
    first: int
    last: int


Node = Tree[Token] | Token


def name(node: Node) -> str:
    """Its rule, terminal or frame."""
    return node.data if isinstance(node, Tree) else node.sense if isinstance(node, Phrase) else node.type


def children(node: Node) -> list[Node]:
    return node.children if isinstance(node, Tree) else []


def child(node: Node) -> Node:
    return children(node)[0]


def made_up(rule: str, *parts: Node) -> Node:
    """Words that a note leaves to be understood."""
    return Tree(rule, list(parts))


def text(node: Node) -> str:
    """Its words."""
    return " ".join(map(text, node.children)) if isinstance(node, Tree) else str(node)


def words(*nodes: Node) -> set[str]:
    """The words that they hold."""
    return {word for node in nodes for word in text(node).split()}


def within(*nodes: Node) -> Iterator[Node]:
    """The nodes and all that they hold, in reading order."""
    for node in nodes:
        yield node
        yield from within(*children(node))


def span(*nodes: Node) -> tuple[int, int] | None:
    """Where they stand in the note. None if they are all made up."""
    places = [
        (n.start_pos or 0, n.end_pos or 0) for n in within(*nodes) if isinstance(n, Phrase) and n.end_pos
    ]
    return (min(start for start, _ in places), max(end for _, end in places)) if places else None
