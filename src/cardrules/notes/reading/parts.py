"""The tools of reading: the unused parts of a phrase, and what earlier words have named."""

from collections.abc import Iterable
from typing import Self, TypeVar

import attrs
from lark import Token, Tree

from cardrules.notes.ast import EventKind, Kind, Place, Player, Ref, Selection, Trigger, Who, Zone

T = TypeVar("T")
Node = Tree[Token] | Token


class Unreadable(Exception):
    """This tree has no meaning. The message, if there is one, is advice for the author."""


def need(value: T | None, advice: str = "") -> T:
    """The value, which the meaning cannot do without."""
    if value is None or value is False:
        raise Unreadable(advice)
    return value


def name(node: Node) -> str:
    """Its rule or terminal."""
    return node.type if isinstance(node, Token) else str(node.data)


def children(node: Node) -> list[Node]:
    return [] if isinstance(node, Token) else node.children


def made_up(rule: str, *parts: Node) -> Node:
    """Words that a note leaves to be understood."""
    return Tree(rule, list(parts))


def child(node: Node) -> Node:
    return children(node)[0]


def words(*nodes: Node) -> set[str]:
    """The words that they hold."""
    return {word for node in nodes for word in text(node).split()}


def text(node: Node) -> str:
    """Its words."""
    return str(node) if isinstance(node, Token) else " ".join(map(text, node.children))


class Parts:
    """The parts of a phrase that have no meaning yet. Leaving its `with` checks that none is left."""

    def __init__(self, nodes: Iterable[Node]) -> None:
        self.left = list(nodes)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *details: object) -> None:
        need(error is not None or not self.left)

    def peek(self, *names: str) -> Node | None:
        return next((node for node in self.left if name(node) in names), None)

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


@attrs.define
class Scope:
    """What the words so far let a pronoun, or a missing word, stand for."""

    own_name: str | None = None
    actor: Player = Who.YOU
    they: Player | None = None  # what "he" and "his" mean
    it: Kind | None = None  # the kind of the cards just named
    it_is_one: bool = False
    it_has_moved: bool = False
    it_was_paid: bool = False
    it_was_named_twice: bool = False  # before the price, and then by it
    noun: Kind | None = None  # the last kind of card spoken of, in an effect or a condition
    mentioned: Selection | None = None  # named only by a condition
    shown: bool = False  # cards of the deck are on show, to pick from
    it_is_shown: bool = False  # and none has been picked yet
    coin: bool = False
    die: bool = False
    named_type: bool = False
    is_in_hand: bool = False  # cards have been taken, and the next words may say where to
    event: EventKind | None = None  # what set off the effect
    place_was_assumed: bool = False
    has_begun: bool = False  # this is not the effect's first clause
    may_be_a_price: bool = False  # the clause before discarded a card that could be the player's own
    means_this: bool = False  # "instead" and "as an Ally" show that a pronoun is this card
    pile: Node | None = None  # one of yours that a condition found empty: "put a card into it"
    sent_to: Place | None = None  # where an earlier sentence put this card
    is_given_away: bool = False  # so "he" is its holder, and "you" is nobody
    # Found inside a clause, for the rule around it:
    where: Zone | None = None
    each: Player | None = None
    reaction: Trigger | None = None

    def name_cards(self, kind: Kind, one: bool) -> None:
        self.it, self.it_is_one, self.it_has_moved, self.mentioned = kind, one, False, None
        self.it_is_shown = self.it_was_paid = False

    @property
    def to_pick_from(self) -> Ref:
        """What "of them" means."""
        return Ref.REST if self.shown and not self.it_is_shown else Ref.IT
