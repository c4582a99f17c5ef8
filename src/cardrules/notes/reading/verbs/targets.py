"""The verbs that choose cards, or use or stop their effects."""

from cardrules.notes.ast import (
    AREAS,
    Activate,
    Cards,
    Choose,
    Copy,
    Effect,
    EventKind,
    Flow,
    Pick,
    Player,
    Ref,
    Trigger,
    Who,
    Zone,
    contains,
)
from cardrules.notes.reading.assumptions import after
from cardrules.notes.reading.parts import Clause, Parts, need
from cardrules.notes.reading.phrases.nouns import Noun
from cardrules.notes.reading.phrases.places import as_group, who
from cardrules.notes.reading.scope import Scope
from cardrules.notes.reading.verbs.moves import chosen
from cardrules.notes.syntax.tree import child, children, name, text


def choose(clause: Clause, scope: Scope) -> Effect:
    if (seat := clause.inner("object", "seat")) is not None:
        player = who(seat, scope)
        need(player in (Who.OPPONENT, Who.PLAYER))
        assert isinstance(player, Who)
        return Choose(player)
    cards = chosen(need(clause.inner("object", "cards")), clause, scope, clause.frame.default)
    need(isinstance(cards, Cards))
    if scope.actor is not Who.YOU and scope.place_was_assumed:
        node = need(scope.unplaced)
        scope.trail.assume(node, "is on the Line", after(node, "in their RA", "on the Line"))
    return Choose(cards)


def copy(clause: Parts, scope: Scope) -> Effect:
    if (effect := clause.inner("object", "effect_of")) is not None and name(child(effect)) == "ITS_EFFECT":
        need(scope.it)
        return Copy(Ref.IT)
    cards = chosen(
        child(effect) if effect is not None else need(clause.inner("object", "cards")), clause, scope
    )
    need(cards is not Ref.THIS)
    return Copy(cards)


def use(clause: Parts, scope: Scope) -> Effect:
    need(name(child(need(clause.peek("object")))) == "effect_of")
    return copy(clause, scope)


def activate(clause: Parts, scope: Scope) -> Effect:
    node = need(clause.inner("object", "cards"))
    cards = chosen(node, clause, scope)
    need(not scope.place_was_assumed, 'Say which: "the card at the Pawn", or "any Trap on the Line"')
    need(
        cards is not Ref.THIS and not contains(cards, *AREAS, Zone.DECK) and not scope.shown,
        "A card can be activated on the Line, in the discard or set aside",
    )
    need(isinstance(cards, Ref) or (cards.count == 1 and cards.pick is not Pick.ANY_NUMBER))
    if not clause.flag("NO_AP") and not clause.has("FREE", "for_"):
        # "You may activate the End card" can be leave to pay for it from afar, or a gift.
        rivals = after(node, "for 1 AP", "for free", "without spending AP") if scope.is_offered else ()
        scope.trail.assume(node, "is activated for no AP, but at its usual cost in cards", rivals)
    return Activate(cards, clause.flag("FREE") | clause.flag("NO_CARDS"))


def cancel(clause: Parts, scope: Scope) -> Effect:
    effect = clause.inner("object", "effect_of")
    target = child(effect) if effect is not None else need(clause.inner("object", "cards"))
    flow = Flow.CANCEL if effect is None else Flow.CANCEL_EFFECT
    if scope.event is not None:
        need(name(target) == "ITS_EFFECT" or text(target) in ("it", "that", "that card", "the card"))
        need(scope.event in (EventKind.ACTIVATE, EventKind.DISCARD, EventKind.STEAL))
        return flow if scope.event is EventKind.ACTIVATE else Flow.CANCEL
    # "Cancel a Special activated by an opponent" holds its own trigger.
    need(name(target) == "cards")
    with Noun(target, scope) as noun:
        noun.take("A", "ANY")
        doer: Player = Who.EVERYONE
        if (by := noun.take("activated_by")) is not None:
            doer = Who.YOU if name(child(by)) == "YOU_ACTIVATE" else as_group(who(child(by), scope))
        elif isinstance(noun.source, tuple):
            need("owner" in map(name, children(target)) and "source" not in map(name, children(target)))
            doer = as_group(need(noun.source[0].owner))
        need(noun.has_head and not noun.pronoun and isinstance(doer, Who))
        assert isinstance(doer, Who)
        scope.reaction = Trigger(EventKind.ACTIVATE, Cards(noun.kind), doer)
    return flow
