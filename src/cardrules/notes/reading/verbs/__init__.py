"""One clause as an effect."""

from collections.abc import Callable

import attrs
from lark import Token

from cardrules.notes.ast import (
    ANY_CARD,
    AREAS,
    DECK,
    DISCARD,
    LINE,
    NOTHING,
    Activate,
    APLeft,
    Arrange,
    Cards,
    Choose,
    Copy,
    Effect,
    EventKind,
    Flow,
    GainAP,
    GainPoints,
    Jump,
    Lasting,
    Look,
    Move,
    OneOf,
    Order,
    Per,
    Pick,
    Place,
    Player,
    Ref,
    RevealUntil,
    Selection,
    Span,
    Stride,
    Trigger,
    Triggered,
    Who,
    Zone,
    contains,
    each,
    in_sequence,
)
from cardrules.notes.reading.clauses import is_passive, verb_of
from cardrules.notes.reading.parts import Parts, Scope, child, children, made_up, name, need, text, words
from cardrules.notes.reading.phrases.amounts import is_negative, opposite, plain_amount, quantity, scale
from cardrules.notes.reading.phrases.nouns import Noun, bare_kind
from cardrules.notes.reading.phrases.places import as_group, destinations, sources, usual_area, who
from cardrules.notes.reading.verbs import moves
from cardrules.notes.reading.verbs.moves import chosen

_WHOLE_LINE = Cards(ANY_CARD, (LINE,))
_TOP_CARD = Cards(ANY_CARD, (DECK,), Pick.TOP)
_WHOSE_CARD = 'Say where the card to discard is: "from your RA", or "on the Line"'
_WITH_A_TURN = ("verb", "turns", "NEXT_TURN")


def simple_effect(clause: Parts, scope: Scope, is_cost: bool) -> Effect:
    """The effect of a clause whose subject and "may" have been dealt with."""
    need(not scope.may_be_a_price, _WHOSE_CARD)
    effect = _by_verb(clause, scope, is_cost)
    scope.has_begun = True
    is_along_the_line = isinstance(effect, Stride) or (isinstance(effect, Move) and effect.to.reach)
    need(not (clause.flag("BACK") and is_along_the_line), 'Say "toward the deck" or "toward the End"')
    return effect


def _discard(clause: Parts, scope: Scope, is_cost: bool, forced: bool, passive: bool) -> Effect:
    effect = moves.discard(clause, scope, own=is_cost or (forced and not passive))
    if isinstance(effect, Move) and getattr(effect.cards, "source", None) == (LINE,):
        clause.flag("REFILL")  # the Line always refills
    if scope.place_was_assumed and isinstance(effect, Move) and isinstance(effect.cards, Cards):
        need(not (forced and passive), 'Add "to activate", or say where the card is')
        # "Discard a card", and "discard a Gadget" beside a gain or a threat, are seldom meant for the Line.
        kind = effect.cards.kind
        if effect.cards.pick is not Pick.ALL:
            scope.may_be_a_price = usual_area(kind, Who.YOU).zone is Zone.READY
            need(kind != ANY_CARD and not (scope.may_be_a_price and scope.has_begun), _WHOSE_CARD)
    return effect


def _by_verb(clause: Parts, scope: Scope, is_cost: bool) -> Effect:
    forced, passive = clause.flag("MUST"), is_passive(clause)
    is_theirs = any({"his", "their"} & words(node) for node in clause.left if name(node) in _WITH_A_TURN)
    need(not (is_theirs and scope.actor is Who.YOU and scope.they is not Who.YOU), "Say who does it")
    said = text(clause.peek("verb") or made_up("verb"))
    if (
        said in ("moves", "slides", "advances")
        and scope.actor is Who.YOU
        and not clause.has("subject", "object")
    ):
        # On a Vehicle, "moves 2 cards" is the Pawn. Only a card drifts by itself as turns go by.
        if scope.event in (EventKind.TURN_START, EventKind.TURN_END):
            clause.left.append(made_up("subject", made_up("cards", Token("THIS", "this"))))
        else:
            need(not clause.has("TOWARD_END", "TOWARD_DECK"), 'Say what moves: "the Pawn", or "this card"')
    verb = verb_of(clause)
    scope.place_was_assumed = scope.is_in_hand = False
    # Only "it goes to ..." and "it is discarded" make a card the subject.
    need(
        verb in (None, "GO", "MOVE", "STAY", "RETURN", "ENTER")
        or passive
        or clause.copy().inner("subject", "cards") is None
    )
    if verb is None and not passive and scope.it_has_moved and clause.has("subject") and clause.has("to"):
        verb = "PUT"  # "put one into your RA and the rest on the bottom"
    elif verb is None and not passive and moves.is_a_route(clause, scope):
        verb = "PUT"
    if verb == "DISCARD":
        return _discard(clause, scope, is_cost, forced, passive)
    if (turns := clause.take("turns")) is not None:
        *_, count, kind = children(turns)
        flow = Flow.EXTRA_TURN if name(kind) == "EXTRA_TURNS" else Flow.SKIP_TURN
        need(
            verb in (("TAKE", "GAIN") if flow is Flow.EXTRA_TURN else ("LOSE", "SKIP"))
            and int(text(count)) > 0
        )
        return in_sequence(*[flow] * int(text(count)))
    if verb == "REMOVE":
        return moves.remove(clause, scope, own=is_cost)
    if verb and verb in Flow.__members__ and verb != "CANCEL":
        scope.coin |= verb == "FLIP_COIN"
        scope.named_type |= verb == "NAME_TYPE"
        scope.die |= verb == "ROLL_DIE"
        if verb == "NAME_TYPE" and "type of" in said and not said.endswith("type of card"):
            scope.mentioned = _TOP_CARD  # "guess the type of the top card and reveal it"
        return Flow[verb]
    return need(_VERBS.get(verb))(clause, scope)


def _change_ap(clause: Parts, scope: Scope, sign: int) -> Effect:
    """`sign` is that of the verb: 0 if it has none, and the number must show its own."""
    need(clause.has("quantity"), 'Say how many, as in "gain 2 AP"' if sign else "")
    amount, unit, signed = quantity(clause, scope)
    need(signed or sign != 0)
    amount = opposite(amount) if sign < 0 and not is_negative(amount) else amount
    if unit == "POINTS" or (unit in (None, "DL") and clause.has("TO_SCORE")):
        clause.take("TO_SCORE")
        return GainPoints(amount)
    need(unit == "AP")
    if scope.event is EventKind.PAY and (usual := clause.inner("instead_of", "amount")) is not None:
        # A Gadget's own AP still comes, so "2 AP instead of 1" adds the difference.
        need(text(usual) in ("1", "1 ap") and isinstance(amount, int) and amount > 1 and not signed)
        return GainAP(each(amount) - 1)
    time = clause.take("THIS_TURN", "NEXT_TURN")
    need(time is None or scope.actor is Who.YOU or "your" not in text(time))
    return GainAP(amount, time is not None and name(time) == "NEXT_TURN")


def _gain(clause: Parts, scope: Scope) -> Effect:
    if clause.has("quantity"):
        return _change_ap(clause, scope, 1)
    need(clause.has("object") and clause.has("to"), 'Say how many, as in "gain 2 AP"')
    return moves.put(clause, scope)


def _lose(clause: Parts, scope: Scope) -> Effect:
    return moves.discard(clause, scope, own=True) if clause.has("object") else _change_ap(clause, scope, -1)


def _have(clause: Parts, scope: Scope) -> Effect:
    need(clause.has("NEXT_TURN", "THIS_TURN"))
    return _change_ap(clause, scope, 0)


def _move(clause: Parts, scope: Scope) -> Effect:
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
    if (target := clause.inner("to_cards", "cards")) is not None:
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
        picks = {Zone.END: Pick.END, Zone.FIRST: Pick.FIRST, Zone.ANY_SLOT: Pick.CHOSEN}
        need("LINE" not in map(name, children(child(slot))))
        scope.name_cards(ANY_CARD, one=True)
        jumps = tuple(
            Jump(Cards(ANY_CARD, (LINE,), need(picks.get(p.zone)))) for p in destinations(slot, scope)
        )
        return jumps[0] if len(jumps) == 1 else OneOf(jumps)
    toward = {"TOWARD_END": Zone.END, "TOWARD_DECK": Zone.DECK}.get(
        clause.which("TOWARD_END", "TOWARD_DECK", "EITHER_WAY") or ""
    )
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
    clause.inner("instead_of", "amount")
    return Stride(slots, clause.has("for_") and not is_exact, toward)


def _from_deck(clause: Parts, scope: Scope, public: bool) -> Effect:
    """Draw, reveal and look: cards with no place named are the top ones."""
    if (until := clause.inner("until", "cards")) is not None:
        need(public)
        if (node := clause.inner("object", "cards")) is not None:
            need(
                text(node).split()[0] in ("cards", "the", "top") and not any(c.isdigit() for c in text(node))
            )
            with Noun(node, scope) as noun:
                noun.take("TOP")
                need(noun.kind == ANY_CARD and noun.source in (None, (DECK,)))
        _from_the_top(clause)
        kind = bare_kind(until, scope)
        scope.name_cards(kind, one=True)
        scope.shown = True
        return RevealUntil(kind)
    node = need(clause.inner("object", "cards"))
    per = scale(clause, scope)
    with Noun(node, scope) as noun:
        if noun.pronoun:
            need(noun.pronoun is not Ref.THIS)
            if noun.pronoun == _TOP_CARD:
                scope.name_cards(ANY_CARD, one=True)
                scope.shown = scope.it_is_shown = True
            return Look(noun.pronoun, public)
        need(noun.source in (None, (DECK,)), "Every card outside the deck is face up already")
        if not noun.has("TOP", "NEXT", "BOTTOM", "FIRST"):
            need(noun.kind == ANY_CARD, 'Say "search the deck for ...", or "reveal cards until ..."')
            noun.take("A")
            noun.left.append(Token("TOP", "top"))
        noun.source, noun.definite = (DECK,), False
        cards = noun.picked(DECK, per)
    _from_the_top(clause)
    scope.shown = scope.it_is_shown = True
    return Look(cards, public)


def _from_the_top(clause: Parts) -> None:
    at = clause.peek("at")
    if at is not None and name(child(child(child(at)))) == "DECK":
        clause.take("at")
    clause.take("FROM_THE_TOP")


def _carry_over(clause: Parts, scope: Scope) -> Effect:
    keep = GainAP(Per(1, APLeft()), next_turn=True)
    if scope.event is EventKind.TURN_END:
        return keep
    clause.flag("THIS_TURN")
    return Lasting(Triggered(Trigger(EventKind.TURN_END, who=Who.YOU), keep), Span.THIS_TURN)


def _stay(clause: Parts, scope: Scope) -> Effect:
    """A card that "stays" when it is activated, paid or discarded comes straight back."""
    if scope.event is None:
        need(scope.actor is Who.YOU and sources(need(clause.inner("at", "where")), scope) == (LINE,))
        need(moves.subject_of_move(clause, scope) is Ref.THIS)
        clause.flag("INSTEAD")
        return Move(Ref.THIS, Place(Zone.AT_PAWN))
    need(scope.event in (EventKind.PAY, EventKind.DISCARD))
    return moves.put(clause, scope)


def _mill(clause: Parts, scope: Scope) -> Effect:
    top = _from_deck(clause, scope, public=True)
    need(isinstance(top, Look) and isinstance(top.cards, Cards))
    assert isinstance(top, Look)
    scope.shown = scope.it_is_shown = False
    return Move(top.cards, DISCARD)


def _draw(clause: Parts, scope: Scope) -> Effect:
    node = clause.peek("object")
    if (
        node is not None
        and name(child(node)) == "cards"
        and Noun(child(node), attrs.evolve(scope)).source not in (None, (DECK,))
    ):
        return moves.take(clause, scope)
    drawn = _from_deck(clause, scope, public=True)
    if isinstance(drawn, Look) and clause.has("to"):
        scope.shown = False
        return in_sequence(drawn, moves.put(clause, scope))
    return drawn


def _search(clause: Parts, scope: Scope) -> Effect:
    place = clause.inner("object", "place")
    with Noun(need(clause.inner("for_", "cards")), scope) as noun:
        need(noun.source is None and not noun.pronoun)
        noun.source, noun.definite = (DECK,) if place is None else sources(place, scope), False
        found = Choose(noun.picked(DECK))
    scope.shown = False
    return in_sequence(found, moves.put(clause, scope)) if clause.has("to") else found


def _choose(clause: Parts, scope: Scope) -> Effect:
    if (seat := clause.inner("object", "seat")) is not None:
        player = who(seat, scope)
        need(player in (Who.OPPONENT, Who.PLAYER))
        assert isinstance(player, Who)
        return Choose(player)
    cards = chosen(need(clause.inner("object", "cards")), clause, scope)
    need(isinstance(cards, Cards))
    return Choose(cards)


def _arrange(clause: Parts, scope: Scope, order: Order) -> Effect:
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
    if order is Order.RANDOM and scope.shown and isinstance(cards, Ref):  # "shuffle the rest back"
        return Move(cards, DECK)
    return Arrange(cards, order)


def _rearrange(clause: Parts, scope: Scope) -> Effect:
    return _arrange(clause, scope, Order.RANDOM if clause.flag("AT_RANDOM") else Order.CHOSEN)


def _shuffle(clause: Parts, scope: Scope) -> Effect:
    if (to := clause.peek("to")) is None:
        return _arrange(clause, scope, Order.RANDOM)
    need(destinations(to, scope) == [DECK])
    clause.take("to")
    if (pile := clause.inner("object", "place")) is not None:
        return Move(Cards(ANY_CARD, sources(pile, scope)), DECK)
    cards = moves.subject_of_move(clause, scope, LINE if scope.actor is Who.YOU else None)
    scope.it_has_moved = True
    if cards is Ref.THIS:
        clause.inner("instead_of", "place")
    return Move(cards, DECK)


def _copy(clause: Parts, scope: Scope) -> Effect:
    if (effect := clause.inner("object", "effect_of")) is not None and name(child(effect)) == "ITS_EFFECT":
        need(scope.it)
        return Copy(Ref.IT)
    cards = chosen(
        child(effect) if effect is not None else need(clause.inner("object", "cards")), clause, scope
    )
    need(cards is not Ref.THIS)
    return Copy(cards)


def _use(clause: Parts, scope: Scope) -> Effect:
    need(name(child(need(clause.peek("object")))) == "effect_of")
    return _copy(clause, scope)


def _activate(clause: Parts, scope: Scope) -> Effect:
    node = need(clause.inner("object", "cards"))
    cards = chosen(node, clause, scope)
    need(not scope.place_was_assumed, 'Say which: "the card at the Pawn", or "any Trap on the Line"')
    need(
        cards is not Ref.THIS and not contains(cards, *AREAS, Zone.DISCARD, Zone.DECK) and not scope.shown,
        "Only a card on the Line can be activated",
    )
    need(isinstance(cards, Ref) or (cards.count == 1 and cards.pick is not Pick.ANY_NUMBER))
    clause.flag("NO_AP")
    return Activate(cards, clause.flag("FREE") | clause.flag("NO_CARDS"))


def _cancel(clause: Parts, scope: Scope) -> Effect:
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


def price(clause: Parts, scope: Scope) -> Effect | None:
    """The cost of "for 1 AP", or of "by discarding this card"."""
    if clause.inner("for_", "PER_AP") is not None:
        return GainAP(-1)
    if (cards := clause.inner("by_discarding", "cards")) is not None:
        return Move(chosen(cards, clause, scope, None), DISCARD)
    amount = clause.inner("for_", "amount")
    if amount is None:
        return None
    with Parts(children(amount)) as parts:
        number, unit, signed = plain_amount(parts)
    need(unit == "AP" and not signed)
    return GainAP(-number)


_VERBS: dict[str | None, Callable[[Parts, Scope], Effect]] = {
    None: lambda clause, scope: _change_ap(clause, scope, 0),
    "PUT": moves.put,
    "GO": moves.put,
    "STAY": _stay,
    "MOVE": _move,
    "RETURN": moves.return_,
    "TAKE": moves.take,
    "KEEP": moves.take,
    "DESTROY": moves.discard,
    "MILL": _mill,
    "CARRY_OVER": _carry_over,
    "STEAL": moves.steal,
    "STEAL_OR_PUT": moves.steal_or_put,
    "GIVE": moves.give,
    "SWAP": moves.swap,
    "REPLACE": moves.replace,
    "TREAT": moves.treat,
    "DRAW": _draw,
    "REVEAL": lambda clause, scope: _from_deck(clause, scope, public=True),
    "LOOK": lambda clause, scope: _from_deck(clause, scope, public=False),
    "SEARCH": _search,
    "CHOOSE": _choose,
    "REARRANGE": _rearrange,
    "SHUFFLE": _shuffle,
    "REVERSE": lambda clause, scope: _arrange(clause, scope, Order.REVERSED),
    "GAIN": _gain,
    "LOSE": _lose,
    "PAY": _lose,
    "HAVE": _have,
    "COPY": _copy,
    "USE": _use,
    "ACTIVATE": _activate,
    "CANCEL": _cancel,
    "PLACE_PAWN": lambda clause, scope: Jump(Cards(ANY_CARD, (LINE,), Pick.CHOSEN)),
    "ENTER": moves.join,
    "DOUBLE_AP": lambda clause, scope: GainAP(Per(1, APLeft())),
    "NOTHING": lambda clause, scope: NOTHING,
}
