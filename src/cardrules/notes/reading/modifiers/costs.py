"""What activating a card, or a step of the pawn, costs."""

import attrs
from lark import Tree

from cardrules.notes.ast import (
    ANY_CARD,
    AREAS,
    HOMES,
    Amount,
    APCost,
    CardCost,
    Cards,
    Kind,
    Modifier,
    MoveCost,
    Payment,
    PayWith,
    Pick,
    Place,
    Ref,
    Who,
    Zone,
)
from cardrules.notes.reading.assumptions import after, instead_of
from cardrules.notes.reading.gaps import OF_WHAT
from cardrules.notes.reading.modifiers import bans
from cardrules.notes.reading.modifiers.reader import Reader
from cardrules.notes.reading.parts import need
from cardrules.notes.reading.phrases.amounts import (
    Quantity,
    quantity,
    scale,
)
from cardrules.notes.reading.phrases.nouns import Noun, bare_kind
from cardrules.notes.reading.phrases.places import as_group, in_order, sources, usual_area, who
from cardrules.notes.syntax.tree import child, children, name, text
from cardrules.notes.vocabulary import DANGERS, MISSIONS
from cardrules.notes.wording.cards import AREA_NAMES


def cost(reader: Reader, found: Quantity | None = None) -> Modifier:
    clause = reader.clause
    if (payer := clause.inner("object", "seat")) is not None:  # "Women cost opponents ..."
        reader.player = as_group(who(payer, reader.scope))
    clause.flag("MUST"), clause.flag("CAN_ONLY", "ONLY"), clause.inner("instead_of", "amount")
    need(text(clause.peek("quantity") or Tree("", [])) != "nothing", 'Say "0 AP", "no cards", or "free"')
    amount, unit, signed = found or quantity(clause, reader.scope, reader.negative)
    signed |= clause.flag("ALSO", "MUST_ALSO")
    if reader.negative:
        need(amount == 1 and not signed)
        amount, reader.negative = 0, False
    if clause.has("to_move", "past"):
        need(unit == "AP")
        return _move_cost(reader, amount, fixed=not signed)
    cards = reader.activated()
    unit = unit or (
        "CARDS"
        if reader.unit == "DL" or {HOMES[t] for t in getattr(cards, "kind", ANY_CARD).types} == {Zone.MISSION}
        else None
    )
    need(unit is not None, OF_WHAT)
    if unit == "AP":
        return APCost(cards, reader.who(), amount, not signed)
    need(unit != "POINTS")
    if unit == "RA_CARDS" and cards is Ref.THIS and isinstance(amount, int) and amount > 0:
        need(reader.who() is Who.YOU)
        return Payment(Cards(ANY_CARD, (Place(Zone.READY, Who.YOU),), Pick.CHOSEN, amount), signed)
    return CardCost(cards, reader.who(), amount, not signed)


def _move_cost(reader: Reader, amount: Amount, fixed: bool) -> Modifier:
    if reader.clause.inner("to_move", "FIRST_MOVE") is not None:
        reader.once, reader.each_turn = True, reader.clause.flag("EACH_TURN")
    reader.clause.take("to_move")
    past = reader.clause.take("past")
    if reader.subject is not None and text(reader.subject) == "it":
        reader.subject = None
    cards = None if past is None else reader.cards(node=child(past) if children(past) else None)
    return MoveCost(reader.who(), amount, fixed, cards, bans.direction(reader.clause))


def free(reader: Reader, verb: str | None) -> list[Modifier]:
    clause = reader.clause
    clause.flag("MAY")
    word = clause.which("FREE", "NO_AP", "NO_CARDS")
    word = clause.which("NO_AP", "NO_CARDS") or word  # "free (no AP)"
    if clause.has("to_move") or (verb == "MOVE" and clause.inner("object", "PAWN") is not None):
        need(word != "NO_CARDS")
        return [_move_cost(reader, 0, fixed=True)]
    is_activated = reader.subject is not None and "activated_by" in map(name, children(reader.subject))
    need(
        verb == "ACTIVATE"
        or is_activated
        or clause.has("against")
        or (word == "NO_AP" and reader.subject is None)
    )
    if (node := clause.inner("object", "cards")) is not None:
        # "You may activate a Gadget for free" is one activation, not a price.
        need(text(node) in ("this", "this card", "it") or Noun(node, attrs.evolve(reader.scope)).plural)
        need(not reader.scope.shown, "Only a card on the Line can be activated")
        reader.subject = node
    cards, player = reader.activated(), reader.who()
    no_ap, no_cards = APCost(cards, player, 0, True), CardCost(cards, player, 0, True)
    return [no_ap] if word == "NO_AP" else [no_cards] if word == "NO_CARDS" else [no_ap, no_cards]


def payment(reader: Reader, verb: str) -> list[Modifier]:
    clause = reader.clause
    node = clause.inner("by_discarding", "cards")
    if verb == "ACTIVATE":
        need(
            node is not None
            and (clause.flag("CAN_ONLY", "ONLY") | clause.flag("MUST") or not clause.has("MAY"))
        )
        clause.flag("MAY")
    elif node is None:
        node = clause.inner("object", "cards")
        if node is None and verb == "DISCARD":
            node, reader.subject = reader.subject, None
        if verb == "REQUIRE" and not clause.flag("TO_BE_DISCARDED"):
            need(reader.cards() is Ref.THIS and reader.who() is Who.YOU)
            wanted = Noun(need(node), attrs.evolve(reader.scope))
            need(wanted.kind != ANY_CARD or wanted.source is not None)  # "requires 2 cards" is a cost
            if (
                (wanted.source is None or wanted.kind == ANY_CARD)
                and reader.verb is not None
                and node is not None
            ):
                rivals = [
                    *instead_of(
                        reader.verb,
                        "you must discard" if clause.has("against") else "to activate, you must discard",
                    ),
                    *(
                        instead_of(reader.verb, "you must have")
                        if wanted.source
                        else after(node, f"in your {AREA_NAMES[usual_area(wanted.kind, Who.YOU).zone]}")
                    ),
                ]
                is_paid_for = DANGERS | MISSIONS
                reader.scope.trail.assume(node, "must be held, and is not spent", rivals, is_paid_for)
            return bans.requirement(reader, bans.held(need(node), reader.scope))
        need(clause.has("against") or verb not in ("DISCARD", "PAY"))
        clause.flag("MUST")
    cards, player = reader.activated(), reader.who()
    with Noun(need(node), reader.scope) as noun:
        extra = noun.flag("EXTRA_CARD") | clause.flag("ALSO", "MUST_ALSO") | noun.kind.other
        noun.kind = attrs.evolve(noun.kind, other=False)
        noun.take_place(clause)
        placed = noun.source is not None
        usual = usual_area(noun.kind, Who.YOU)
        per = scale(clause, reader.scope)
        paid = noun.picked(usual if usual.zone is not Zone.AREAS else Place(Zone.READY, Who.YOU), per)
    need(isinstance(paid, Cards) and paid.pick is Pick.CHOSEN and paid.count != 0 and paid.chooser is None)
    assert isinstance(paid, Cards)
    clause.inner("instead_of", "amount")
    if paid.kind == ANY_CARD and not placed:
        return [CardCost(cards, player, paid.count, not extra)]
    need(cards is Ref.THIS and player is Who.YOU, "A card can name the payment only for itself")
    need(isinstance(paid.source, tuple) and all(p.owner is Who.YOU and p.zone in AREAS for p in paid.source))
    return [Payment(paid, extra)]


def other_pile(reader: Reader) -> Modifier:
    """ "May be activated by discarding from your SP instead of your RA": one card, from either."""
    clause, ready = reader.clause, Place(Zone.READY, Who.YOU)
    need(clause.flag("MAY") and not clause.has("CAN_ONLY", "ONLY") and reader.cards() is Ref.THIS)
    need(sources(need(clause.inner("instead_of", "place")), reader.scope) == (ready,))
    other = sources(need(clause.inner("paid_from", "place")), reader.scope)[0]
    need(other.owner is Who.YOU and other.zone in AREAS and other != ready)
    return Payment(Cards(ANY_CARD, in_order([ready, other]), Pick.CHOSEN))


def no_card(reader: Reader) -> Quantity:
    """The "a card" of "you need not discard a card"."""
    node = need(reader.clause.inner("object", "cards"))
    need(bare_kind(node, reader.scope) == ANY_CARD)
    return Quantity(1, "CARDS", signed=False)


def names_payers(reader: Reader) -> bool:
    against = reader.clause.peek("against")
    if (
        reader.subject is None
        or against is None
        or not (
            reader.negative
            or name(child(reader.subject)) == "ONLY_THESE"
            or reader.clause.has("ONLY", "CAN_ONLY")
        )
    ):
        return False
    is_this = [
        Noun(node, attrs.evolve(reader.scope)).pronoun is Ref.THIS
        for node in (reader.subject, *children(against))
    ]
    return is_this in ([False], [False, True])


def pay_with(reader: Reader) -> Modifier:
    """ "Gadgets cannot be used against him", "only Traps may be discarded to activate this"."""
    reader.clause.take("against"), reader.clause.flag("MAY"), reader.clause.flag("ONLY", "CAN_ONLY")
    payers = [node for node in children(need(reader.subject)) if name(node) != "ONLY_THESE"]
    kind, reader.subject = bare_kind(Tree("cards", payers), reader.scope), None
    need(kind != ANY_CARD and not (reader.negative and kind != Kind(kind.types, kind.names, kind.tags)))
    kind, reader.negative = Kind(but=kind) if reader.negative else kind, False
    return PayWith(kind)
