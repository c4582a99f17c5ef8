"""A sentence as a list of steps, each a clause with the words that lead up to it and trail after it."""

import attrs
from lark import Tree

from cardrules.notes.limits import MAX_CLAUSES
from cardrules.notes.meaning.parts import Node, Parts, child, children, name, need, text

TIMES = ("THIS_TURN", "NEXT_TURN", "UNTIL_NEXT_TURN", "THROUGH_NEXT_TURN", "FOR_GOOD")
_SETTINGS = (*TIMES, "EACH_TURN", "ON_YOUR_TURN", "uses", "per", "against", "past", "to_move")


@attrs.frozen
class Step:
    join: str | None
    leads: tuple[Node, ...]
    parts: tuple[Node, ...]
    tails: tuple[Node, ...]
    timed: Node | None = None  # a time that comes before its leads: "Until your next turn, whenever ..."

    @property
    def clause(self) -> Parts:
        """A fresh copy of its parts."""
        return Parts(self.parts)

    @property
    def verb(self) -> str | None:
        return verb_of(self.clause)

    def without(self, *nodes: Node | None) -> "Step":
        def keep(group: tuple[Node, ...]) -> tuple[Node, ...]:
            return tuple(node for node in group if not any(node is other for other in nodes))

        return Step(self.join, keep(self.leads), keep(self.parts), keep(self.tails), self.timed)


def clause_of(node: Node) -> Parts:
    return Parts(children(node))


def verb_of(clause: Parts) -> str | None:
    verb = clause.take("verb")
    return None if verb is None else name(child(verb))


def is_passive(clause: Parts) -> bool:
    """As in "is discarded", or plain "discarded"."""
    verb = clause.peek("verb")
    return verb is not None and text(verb).endswith(("ed", "stolen", "taken")) or clause.has("BE")


def steps_of(sentence: Node) -> list[Step]:
    """The steps of a `start`. A setting that leads a clause ("Once per turn, ...") becomes part of it."""
    steps, join = [], None
    lasting: list[Node] = []
    for node in children(sentence):
        if name(node) != "step":
            join = name(node)
            continue
        nodes = children(node)
        at = [name(n) for n in nodes].index("clause")
        settings = [n for n in nodes[:at] if name(n) in _SETTINGS]
        # "Until your next turn, A and B" gives its time to both.
        carried = lasting if join == "AND" else []
        lasting = [n for n in settings if name(n) in TIMES] or carried
        parts = (*children(nodes[at]), *settings, *(carried if lasting is carried else ()))
        steps.append(
            Step(
                join,
                tuple(n for n in nodes[:at] if name(n) not in _SETTINGS),
                parts,
                tuple(nodes[at + 1 :]),
                next((n for n in settings if name(n) in TIMES), None),
            )
        )
    need(len(steps) <= MAX_CLAUSES, f"A sentence may have up to {MAX_CLAUSES} clauses")
    return steps


def alternatives(clause: Parts) -> tuple[str, list[Parts]] | None:
    """ "Steal or discard a card" and "put an Ally and a Gadget ..." as two clauses, with their join."""
    verbs = [node for node in clause.left if name(node) == "verb"]
    if len(verbs) == 2:
        return "OR", [Parts(node for node in clause.left if node is not verb) for verb in reversed(verbs)]
    for holder in ("object", "to_cards"):
        rest = clause.copy()
        if (pair := rest.inner(holder, "pair")) is not None:
            both = [Parts([*rest.left, Tree(holder, [cards])]) for cards in members(pair)]
            return name(children(pair)[1]).removesuffix("_CARDS"), both
    return None


def members(pair: Node) -> tuple[Node, Node]:
    """In "an Ally and a Gadget on the Line", the place holds for both."""
    first, _, second = children(pair)
    if "source" not in map(name, children(first)) and name(child(first)) not in (
        "THIS",
        "IT",
        "THEM",
        "REST",
    ):
        first = Tree("cards", children(first) + [node for node in children(second) if name(node) == "source"])
    return first, second
