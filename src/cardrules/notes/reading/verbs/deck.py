"""The verbs that look at the deck, or put cards in another order."""

import attrs
from lark import Token

from cardrules.notes.ast import (
    ANY_CARD,
    AREAS,
    DECK,
    DISCARD,
    LINE,
    NOTHING,
    Arrange,
    Cards,
    Choose,
    Effect,
    Look,
    Move,
    Order,
    Pick,
    PushLuck,
    Ref,
    RevealUntil,
    Selection,
    Who,
    Zone,
    contains,
    in_sequence,
)
from cardrules.notes.reading.parts import Clause, Parts, need
from cardrules.notes.reading.phrases.amounts import scale
from cardrules.notes.reading.phrases.nouns import Noun, bare_kind
from cardrules.notes.reading.phrases.places import destinations, sources
from cardrules.notes.reading.references import kept_under
from cardrules.notes.reading.scope import Scope
from cardrules.notes.reading.verbs import moves
from cardrules.notes.reading.verbs.moves import chosen
from cardrules.notes.syntax.tree import child, name, text

TOP_CARD = Cards(ANY_CARD, (DECK,), Pick.TOP)


def from_deck(clause: Parts, scope: Scope, public: bool) -> Effect:
    """Draw, reveal and look: cards with no place named are the top ones."""
    pushes_luck = clause.flag("UNTIL_YOU_STOP")
    if (until := clause.inner("until", "cards")) is not None or pushes_luck:
        need(public)
        if (node := clause.inner("object", "cards")) is not None:
            need(
                text(node).split()[0] in ("cards", "the", "top") and not any(c.isdigit() for c in text(node))
            )
            with Noun(node, scope) as noun:
                noun.take("TOP")
                need(noun.kind == ANY_CARD and noun.source in (None, (DECK,)))
        _from_the_top(clause)
        if pushes_luck or until is None:
            bust = None if until is None else bare_kind(until, scope)
            scope.name_cards(ANY_CARD, one=False)
            scope.show(True)
            return PushLuck(bust)
        kind = bare_kind(until, scope)
        scope.name_cards(kind, one=True)
        scope.shown = True
        return RevealUntil(kind)
    node = need(clause.inner("object", "cards"))
    per = scale(clause, scope)
    with Noun(node, scope) as noun:
        if noun.pronoun:
            need(noun.pronoun is not Ref.THIS)
            if noun.pronoun == TOP_CARD:
                scope.name_cards(ANY_CARD, one=True)
                scope.show(True)
            return Look(noun.pronoun, public)
        if noun.definite and not (noun.left or noun.source) and (under := kept_under(scope)) and not scope.it:
            scope.name_cards(ANY_CARD, one=not noun.plural)
            return Look(under, public)
        if isinstance(noun.source, tuple) and noun.source[0].zone in (Zone.UNDER, Zone.ASIDE):
            return Look(noun.picked(DECK, per), public)
        need(noun.source in (None, (DECK,)), "Every card outside the deck is face up already")
        if not noun.has("TOP", "NEXT", "BOTTOM", "FIRST"):
            need(noun.kind == ANY_CARD, 'Say "search the deck for ...", or "reveal cards until ..."')
            noun.take("A")
            noun.left.append(Token("TOP", "top"))
        noun.source, noun.definite = (DECK,), False
        cards = noun.picked(DECK, per)
    _from_the_top(clause)
    scope.show(True)
    return Look(cards, public)


def _from_the_top(clause: Parts) -> None:
    at = clause.peek("at")
    if at is not None and name(child(child(child(at)))) == "DECK":
        clause.take("at")
    clause.take("FROM_THE_TOP")


def mill(clause: Parts, scope: Scope) -> Effect:
    top = from_deck(clause, scope, public=True)
    need(isinstance(top, Look) and isinstance(top.cards, Cards))
    assert isinstance(top, Look)
    scope.show(False)
    scope.mark_it(was_discarded=True)
    return Move(top.cards, DISCARD)


def draw(clause: Parts, scope: Scope) -> Effect:
    node = clause.peek("object")
    if (
        node is not None
        and name(child(node)) == "cards"
        and Noun(child(node), attrs.evolve(scope)).source not in (None, (DECK,))
    ):
        return moves.take(clause, scope)
    drawn = from_deck(clause, scope, public=True)
    if isinstance(drawn, Look) and clause.has("to"):
        scope.shown = False
        return in_sequence(drawn, moves.put(clause, scope))
    return drawn


def search(clause: Clause, scope: Scope) -> Effect:
    place = clause.inner("object", "place")
    with Noun(need(clause.inner("for_", "cards")), scope) as noun:
        need(noun.source is None and not noun.pronoun)
        noun.source, noun.definite = (
            (clause.frame.default,) if place is None else sources(place, scope),
            False,
        )
        found = Choose(noun.picked(DECK))
    scope.shown = False
    scope.outcomes |= {DECK} & set(noun.source)
    return in_sequence(found, moves.put(clause, scope)) if clause.has("to") else found


def arrange(clause: Parts, scope: Scope, order: Order) -> Effect:
    if (place := clause.inner("object", "place")) is not None:
        cards: Selection = Cards(ANY_CARD, sources(place, scope))
    elif clause.has("object") or order is not Order.RANDOM:
        cards = chosen(need(clause.inner("object", "cards")), clause, scope)
    else:  # plain "shuffle", after a search
        need(scope.it)
        cards = Cards(ANY_CARD, (DECK,))
    if isinstance(cards, Cards):
        need(
            not contains(cards.source, *AREAS, Zone.AREAS, Zone.PLAY, Zone.DISCARD),
            "Only the deck and the Line have an order",
        )
        need(
            order is not Order.CHOSEN or cards != Cards(ANY_CARD, (DECK,)), 'Say how many: "the top 5 cards"'
        )
    need(cards is not Ref.THIS)
    clause.flag(*{Order.CHOSEN: ("ANY_ORDER",), Order.RANDOM: ("REDEAL", "AT_RANDOM")}.get(order, ()))
    is_in_place = clause.flag("IN_PLACE")
    if (
        order is Order.RANDOM and scope.shown and isinstance(cards, Ref) and not is_in_place
    ):  # "shuffle the rest back"
        return Move(cards, DECK)
    return Arrange(cards, order)


def rearrange(clause: Parts, scope: Scope) -> Effect:
    return arrange(clause, scope, Order.RANDOM if clause.flag("AT_RANDOM") else Order.CHOSEN)


def shuffle(clause: Parts, scope: Scope) -> Effect:
    if (to := clause.peek("to")) is None:
        shuffled = arrange(clause, scope, Order.RANDOM)
        # A search shuffles the deck already.
        is_idle = DECK in scope.outcomes and shuffled == Arrange(Cards(ANY_CARD, (DECK,)), Order.RANDOM)
        return NOTHING if is_idle and not scope.trail.is_stored else shuffled
    need(destinations(to, scope) == [DECK])
    clause.take("to")
    if (pile := clause.inner("object", "place")) is not None:
        return Move(Cards(ANY_CARD, sources(pile, scope)), DECK)
    cards = moves.subject_of_move(clause, scope, LINE if scope.actor is Who.YOU else None)
    scope.mark_it(has_moved=True)
    if cards is Ref.THIS:
        clause.inner("instead_of", "place")
    return Move(cards, DECK)
