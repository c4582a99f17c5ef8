"""The verbs that make cards change places."""

import attrs
from lark import Token, Tree

from cardrules.notes.ast import (
    ANY_CARD,
    AREAS,
    LINE,
    Cards,
    Effect,
    Move,
    Pick,
    Place,
    Ref,
    Swap,
    Who,
    Zone,
    contains,
)
from cardrules.notes.reading.clauses import members
from cardrules.notes.reading.parts import Parts, need
from cardrules.notes.reading.phrases.nouns import Noun
from cardrules.notes.reading.phrases.places import sources, who
from cardrules.notes.reading.scope import Scope
from cardrules.notes.reading.verbs.moves import chosen, is_held_by_others, put, subject_of_move
from cardrules.notes.syntax.tree import Node, child, children, name, text


def _gives_own(given: Node, other: Node | None, scope: Scope) -> bool:
    """A player trades their own card with another player, and exchanges their own "for" a card."""
    if other is None or name(child(other)) != "cards":
        return other is not None
    source = Noun(child(other), attrs.evolve(scope)).source
    owners = {place.owner for place in source} if isinstance(source, tuple) else {None}
    return (
        "target" not in text(given)
        and scope.actor not in owners
        and (name(other) == "for_" or None not in owners)
    )


def swap(clause: Parts, scope: Scope) -> Effect:
    other = clause.take("with_", "for_")
    if (pile := clause.inner("object", "place")) is not None:
        mine, *more = sources(pile, scope)
        need(not more and mine.zone in AREAS and other is not None)
        assert other is not None
        if name(child(other)) in ("seat", "owner"):
            mine, theirs = Place(mine.zone, scope.actor), Place(mine.zone, who(child(other), scope))
        else:
            need(name(child(other)) == "place")
            theirs = sources(child(other), scope)[0]
        theirs = (
            Place(theirs.zone, Who.OPPONENT) if text(other) in ("opponents", "your opponents") else theirs
        )
        need(theirs.zone in AREAS and not contains((mine, theirs), Who.OPPONENTS, Who.EVERYONE))
        return Swap(Cards(ANY_CARD, (mine,)), Cards(ANY_CARD, (theirs,)))
    if (pair := clause.inner("object", "pair")) is not None:
        need(other is None and name(children(pair)[1]) == "AND_CARDS")
        one, two = members(pair)
        if "kinds" not in map(name, children(one)):  # "the first and last cards"
            two = Tree("cards", [n for n in children(two) if name(n) != "kinds"])
        return Swap(chosen(one, clause, scope), chosen(two, clause, scope))
    node = need(clause.inner("object", "cards"))
    if other is not None and name(child(other)) == "seat" and [name(n) for n in children(node)] == ["kinds"]:
        node = Tree("cards", [Token("ALL", "all"), *children(node)])  # "swap Vehicles with an opponent"
    first = chosen(node, clause, scope, None if _gives_own(node, other, scope) else LINE)
    if other is None:
        need(
            isinstance(first, Cards) and first.count == 2 and first.pick is Pick.CHOSEN,
            'Say "swap ... with ..."',
        )
        assert isinstance(first, Cards)
        return Swap(attrs.evolve(first, count=1), attrs.evolve(first, count=1))
    if name(child(other)) == "seat":
        need(is_held_by_others(first))
        assert isinstance(first, Cards) and isinstance(first.source, tuple)
        partner = who(child(other), scope)
        need(partner not in (Who.OPPONENTS, Who.EVERYONE))
        return Swap(first, attrs.evolve(first, source=tuple(Place(p.zone, partner) for p in first.source)))
    need(name(child(other)) == "cards")
    second = chosen(child(other), clause, scope)
    # In "swap a Gadget with one on the Line", the kind holds for both.
    if (
        isinstance(first, Cards)
        and isinstance(second, Cards)
        and "kinds" not in map(name, children(child(other)))
    ):
        second = attrs.evolve(second, kind=first.kind)
    return Swap(first, second)


def replace(clause: Parts, scope: Scope) -> Effect:
    """This card has left the Line, so its replacement just takes the pawn's slot."""
    if not clause.has("with_"):
        need(scope.shown and clause.has("ANY_ORDER", "SAME_ORDER"))
        return put(clause, scope)
    need(subject_of_move(clause, scope) is Ref.THIS, 'Say "swap ... with ...", or "discard"')
    return Move(chosen(need(clause.inner("with_", "cards")), clause, scope), Place(Zone.AT_PAWN))
