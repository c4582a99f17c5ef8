"""The verb "move": of the Pawn, or of a card along the Line."""

from cardrules.notes.ast import (
    ANY_CARD,
    AREAS,
    LINE,
    Cards,
    Effect,
    Jump,
    Move,
    OneOf,
    Pick,
    Place,
    Ref,
    Stride,
    Zone,
    contains,
)
from cardrules.notes.reading.assumptions import instead_of
from cardrules.notes.reading.parts import Parts, need
from cardrules.notes.reading.phrases.amounts import quantity
from cardrules.notes.reading.phrases.nouns import every
from cardrules.notes.reading.phrases.places import destinations, pawn_target
from cardrules.notes.reading.scope import Scope
from cardrules.notes.reading.verbs import moves
from cardrules.notes.reading.verbs.moves import chosen
from cardrules.notes.syntax.tree import Node, child, children, made_up, name, text


def move(clause: Parts, scope: Scope) -> Effect:
    pawn = clause.inner("object", "PAWN") or clause.inner("subject", "PAWN")
    if pawn is None and clause.has("object", "subject") and clause.has("TOWARD_END", "TOWARD_DECK"):
        cards = moves.subject_of_move(clause, scope)
        slots, unit, signed = quantity(clause, scope)
        need(isinstance(slots, int) and slots > 0 and unit in (None, "CARDS") and not signed)
        assert isinstance(slots, int)
        side = Zone.END_SIDE if clause.which("TOWARD_END", "TOWARD_DECK") == "TOWARD_END" else Zone.DECK_SIDE
        return Move(cards, Place(side, reach=slots))
    if pawn is None and (clause.has("object", "subject") or not clause.has("quantity", "most")):
        need(clause.has("object", "subject") or not clause.has("to_cards"), 'Say "move the Pawn to ..."')
        return moves.put(clause, scope)
    clause.flag("FREE", "NO_AP")  # an effect's move is always free
    if (target := pawn_target(clause, scope)) is not None:
        shown, scope.shown = scope.shown, False
        to = chosen(target, clause, scope)
        scope.shown = shown
        if isinstance(to, Cards):
            on_line = isinstance(to.source, Ref) or not contains(
                to.source, *AREAS, Zone.AREAS, Zone.DECK, Zone.DISCARD
            )
            need(on_line and to.count == 1 and to.pick not in (Pick.ALL, Pick.ANY_NUMBER, Pick.UP_TO))
        return Jump(to)
    if clause.flag("ANYWHERE"):
        return Jump(Cards(ANY_CARD, (LINE,), Pick.CHOSEN))
    if (slot := clause.take("to")) is not None:
        if all(place.slots for place in destinations(slot, scope)):
            return Jump(Cards(ANY_CARD, tuple(destinations(slot, scope)), Pick.CHOSEN))
        picks = {Zone.END: Pick.END, Zone.FIRST: Pick.FIRST, Zone.ANY_SLOT: Pick.CHOSEN}
        need("LINE" not in map(name, children(child(slot))))
        scope.name_cards(ANY_CARD, one=True)
        jumps = tuple(
            Jump(Cards(ANY_CARD, (LINE,), need(picks.get(p.zone)))) for p in destinations(slot, scope)
        )
        return jumps[0] if len(jumps) == 1 else OneOf(jumps)
    toward: Zone | Ref | None = {"TOWARD_END": Zone.END, "TOWARD_DECK": Zone.DECK}.get(
        clause.which("TOWARD_END", "TOWARD_DECK", "EITHER_WAY") or ""
    )
    if (goal := clause.inner("toward", "cards")) is not None:
        toward = _one_card(goal, scope)
    if not clause.has("quantity"):
        most = need(
            clause.take("most"), 'Say where the Pawn goes: "to any card", or "2 cards toward the End"'
        )
        need(all(name(unit) == "CARDS" for unit in children(most)[1:]) and text(child(most)) != "0")
        return Stride(int(text(child(most))), True, toward)
    amount = child(need(clause.peek("quantity")))
    is_exact = "AMOUNT_EXACTLY" in map(name, children(amount))
    if is_exact:
        clause.take("quantity")
        clause.left.append(made_up("quantity", made_up("amount", *children(amount)[1:])))
    slots, unit, signed = quantity(clause, scope)
    need(unit in (None, "CARDS") and not signed and slots != 0)
    # A stride that is paid for, like any move, may stop short.
    if (usual := clause.peek("instead_of")) is not None and not clause.has("for_"):
        scope.trail.assume(
            usual, "adds nothing, and the move is free", instead_of(usual, "for 1 AP", "for free")
        )
    clause.inner("instead_of", "amount")
    may_stop_short = clause.has("for_") and not is_exact
    if may_stop_short:
        scope.trail.assume(amount, "is the most, as the Pawn may stop short")
    return Stride(slots, may_stop_short, toward)


def _one_card(node: Node, scope: Scope) -> Ref:
    cards = every(node, scope)
    need(
        cards is Ref.THIS or (cards is Ref.IT and scope.it_is_one),
        'Say "toward this card", or choose a card first',
    )
    assert isinstance(cards, Ref)
    return cards
