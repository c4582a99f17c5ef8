"""The verbs that send cards somewhere."""

import attrs
from lark import Token

from cardrules.notes.ast import (
    ANY_CARD,
    AREAS,
    DECK,
    DISCARD,
    HOMES,
    LINE,
    NOTHING,
    Arrange,
    Attach,
    Cards,
    Choose,
    Effect,
    EventKind,
    Kind,
    Move,
    OneOf,
    Order,
    Per,
    Pick,
    Place,
    Player,
    Ref,
    Selection,
    Sequence,
    Who,
    Zone,
    contains,
    in_sequence,
)
from cardrules.notes.reading.assumptions import after, instead_of
from cardrules.notes.reading.gaps import WHERE_FROM, WHERE_TO, WHICH_CARD, WHOSE_CARD
from cardrules.notes.reading.parts import Clause, Parts, need
from cardrules.notes.reading.phrases.amounts import halved, scale
from cardrules.notes.reading.phrases.kinds import kind_of
from cardrules.notes.reading.phrases.nouns import Noun, from_all_opponents
from cardrules.notes.reading.phrases.places import destinations, in_order, own_zone, sources, usual_area, who
from cardrules.notes.reading.references import could_mean
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import Node, child, children, made_up, name, text, within, words
from cardrules.notes.vocabulary import DANGERS, CardType
from cardrules.notes.wording.cards import AREA_NAMES


def chosen(node: Node, clause: Parts, scope: Scope, default: Place | None = LINE) -> Selection:
    """The cards that a clause acts on. With no `default`, they are the actor's own."""
    per = scale(clause, scope)
    with Noun(node, scope, replaces=clause.has("INSTEAD", "instead_of", "as_")) as noun:
        if noun.pronoun is Ref.THIS and (at := clause.inner("at", "where")) is not None:
            scope.where = own_zone(at, scope)
        elif not noun.pronoun:
            noun.take_place(clause)
        if not noun.pronoun and clause.flag("AT_RANDOM"):
            noun.left.append(Token("RANDOM", "random"))
        # "2 cards from the deck" are the top ones. "Any 2 cards" are searched for.
        is_off_the_deck = (
            noun.source == (DECK,)
            and noun.kind == ANY_CARD
            and bool(noun.left)
            and all(name(part) in ("A", "ONE", "NUMBER") for part in noun.left)
        )
        if is_off_the_deck or (not noun.pronoun and noun.source is None and clause.flag("FROM_THE_TOP")):
            noun.take("A")
            noun.left.append(Token("TOP", "top"))
        if default is None:
            usual = usual_area(noun.kind, scope.actor)
            default = Place(Zone.READY, scope.actor) if noun.kind == ANY_CARD else usual
        is_half = noun.has("HALF_OF")
        cards = noun.picked(default, per)
        if is_half and isinstance(cards, Cards) and isinstance(cards.count, Per):
            return attrs.evolve(cards, count=halved(cards.count, node, clause, scope))
        return cards


def subject_of_move(clause: Parts, scope: Scope, default: Place | None = LINE) -> Selection:
    """The object; the subject of "is discarded"; or with neither, the card in hand."""
    node = clause.inner("object", "cards") or clause.inner("subject", "cards")
    clause.flag("BE")
    if (
        node is not None
        and scope.event in (EventKind.DISCARD, EventKind.STEAL)
        and clause.has("INSTEAD")
        and not clause.has("to")
    ) and text(node) in ("him", "her", "it"):  # "discard her instead" gives this card up for the other
        return Ref.THIS
    if node is not None:
        return chosen(node, clause, scope, default)
    if scope.it:
        need(not scope.it_has_moved, WHICH_CARD)
        return Ref.IT
    need(scope.actor is Who.YOU, "Say which card")
    if (at := clause.inner("at", "where")) is not None:
        scope.where = own_zone(at, scope)
        need(scope.where is not Zone.LINE, "Say which card")
    return Ref.THIS


def becomes(clause: Parts) -> CardType | None:
    """The type of "as an Ally"."""
    kinds = clause.inner("as_", "kinds")
    if kinds is None:
        return None
    kind, _ = kind_of(kinds)
    need(len(kind.types) == 1 and kind == Kind(kind.types))
    need(HOMES[kind.types[0]] is Zone.READY, "A card can become only an Aid card or a Woman, in an RA")
    return kind.types[0]


def _doubt_the_line(cards: Selection, places: list[Place], scope: Scope, is_hostile: bool) -> None:
    """To destroy an Ally is, in most games, to take it from a player. Enemies and Traps lurk on the Line."""
    if scope.unplaced is None or not isinstance(cards, Cards) or cards.source != (LINE,):
        return
    area = usual_area(cards.kind, Who.YOU).zone
    is_held = area is Zone.READY or (
        scope.place_was_assumed and (area is Zone.MISSION or cards.kind == ANY_CARD)
    )
    if is_held and any(place.owner is None or place.zone is Zone.SEDUCTION for place in places):
        pile = AREA_NAMES[Zone.READY if area is Zone.AREAS else area]
        rivals = (f"in all {pile}s" if cards.pick is Pick.ALL else f"in any {pile}", f"in your {pile}")
        rivals = rivals[::-1] if places[0].owner or (scope.place_was_assumed and not is_hostile) else rivals
        scope.trail.assume(scope.unplaced, "means on the Line", after(scope.unplaced, *rivals, "on the Line"))


def _doubt_the_moment(usual: Node, scope: Scope) -> None:
    """ "Instead of your SP" speaks of activation only on a card that activation would send there."""
    zone = Zone.__members__.get(name(children(usual)[-1]))
    if zone is not None and zone in AREAS:
        area = AREA_NAMES[zone]
        rival = after(usual, f"when this card would go to your {area}")
        others = [each for each in CardType if HOMES[each] is not zone]
        scope.trail.assume(usual, "is where activating this card would put it", rival, others)


def _moved(cards: Selection, places: list[Place], clause: Parts, scope: Scope) -> Effect:
    new_type = becomes(clause)
    need(new_type is None or all(place.zone is Zone.READY for place in places))
    if cards is Ref.THIS:
        if (usual := clause.inner("instead_of", "place")) is not None and scope.event is None:
            _doubt_the_moment(usual, scope)
        elif usual is not None and scope.event is EventKind.ARRIVE:
            clause.left.append(Token("INSTEAD", "instead"))
        if scope.event is None:
            clause.flag("INSTEAD")
    else:
        scope.mark_it(has_moved=True)
        if cards is not Ref.REST:
            scope.mark_it(was_discarded=places == [DISCARD], is_aside=places[0].zone is Zone.ASIDE)
    _doubt_the_line(cards, places, scope, is_hostile=getattr(clause, "said", "") != "discard")
    if all(place.owner is Who.YOU for place in places):
        cards = from_all_opponents(cards)
    need(
        not isinstance(cards, Cards)
        or cards.source != tuple(places)
        or places == [DECK]
        or new_type is not None,
        WHERE_TO,
    )
    if len(places) == 1:
        return Move(cards, places[0], new_type)
    if isinstance(cards, Ref):
        return OneOf(tuple(Move(cards, place, new_type) for place in places))
    return Sequence((Choose(cards), OneOf(tuple(Move(Ref.IT, place, new_type) for place in places))))


def put(clause: Parts, scope: Scope, default: Place | None = LINE) -> Effect:
    if scope.pile is not None and not clause.has("to") and clause.has("object"):
        there = clause.peek("INTO_IT", "at")
        if there is not None and text(there) in ("into it", "in it", "there"):
            clause.left = [made_up("to", scope.pile) if part is there else part for part in clause.left]
    # "Put an Enemy OTL in ... DP" never sends it from the DP to the Line.
    order_said = [part for part in clause.left if name(part) in ("to", "at")]
    if [name(part) for part in order_said] == ["to", "at"] and "line" in words(order_said[0]):
        need(bool({"discard", "deck"} & words(order_said[1])), 'Say "put ... from ... into ..."')
    if clause.has("under"):
        return attach(clause, scope)
    if (target := clause.inner("object", "place")) is not None:
        cards: Selection = Cards(ANY_CARD, sources(target, scope))
    else:
        cards = subject_of_move(clause, scope, default)
    if (
        not clause.has("to")
        and isinstance(cards, Cards)
        and cards.source == (LINE,)
        and clause.flag("ANY_ORDER")
    ):
        return Arrange(cards, Order.CHOSEN)
    if not clause.has("to") and (seat := clause.inner("to_player", "seat")) is not None:
        return _handed_over(cards, seat, clause, scope)
    on_show = scope.shown and isinstance(cards, Ref) and cards is not Ref.THIS
    to = clause.take("to")
    places = [] if to is None else destinations(to, scope)
    if (
        on_show
        and places in ([], [Place(Zone.TOP)], [DECK])
        and clause.has("BACK", "ANY_ORDER", "SAME_ORDER")
    ):
        need(cards is Ref.REST or not scope.it_has_moved, "Those cards have left the deck")
        clause.flag("BACK"), clause.flag("SAME_ORDER")
        return Arrange(cards, Order.CHOSEN) if clause.flag("ANY_ORDER") else NOTHING
    need(bool(places), WHERE_TO)
    if to is not None and on_show and places[0].zone is Zone.SAME:
        rivals = instead_of(to, "your DP", "your RA", "your proper area")
        scope.trail.assume(to, "is the area that suits each card", rivals)
    if scope.actor is Who.YOU and all(place.owner is Who.YOU for place in places):
        clause.flag("FREE")  # nothing is paid for a card that an effect gives
    # "Put an Ally OTL" and "put an Ally in discard" say where it comes from, and have lost the rest.
    from_line = isinstance(cards, Cards) and cards.source == (LINE,)
    need(
        not (from_line and text(need(to)) in ("line", "the line", "mission line", "the mission line")),
        WHERE_TO,
    )
    need(not (scope.place_was_assumed and places == [DISCARD]), WHERE_TO)
    # "Opponent puts an Ally on top of the deck" may be one of their own.
    is_a_gain = all(place.owner is scope.actor and place.zone is not Zone.SEDUCTION for place in places)
    need(
        not scope.place_was_assumed or scope.actor is Who.YOU or is_a_gain,
        'Say "from his RA", or "on the Line"',
    )
    is_anothers = isinstance(cards, Cards) and contains(cards.source, Place(Zone.READY, Who.OPPONENT))
    need(
        not (is_anothers and [name(node) for node in children(child(need(to)))] == ["SEDUCTION"]),
        'Say whose: "into your SP", or "into his SP"',
    )
    # Cards on show are put "on the deck", not shuffled into it.
    need(
        places != [DECK] or not on_show, 'Say "on top of the deck", "on the bottom of the deck" or "shuffle"'
    )
    if not on_show and places[0].zone in (Zone.TOP, Zone.BOTTOM) and scope.it and not scope.it.is_one:
        clause.flag("ANY_ORDER")  # they go in the order that they are picked
    order = [Arrange(cards, Order.CHOSEN)] if on_show and clause.flag("ANY_ORDER") else []
    if on_show and cards is Ref.REST and places == [Place(Zone.BOTTOM)] and clause.flag("AT_RANDOM"):
        order = [Arrange(cards, Order.RANDOM)]
    return in_sequence(*order, _moved(cards, places, clause, scope))


def _handed_over(cards: Selection, seat: Node, clause: Parts, scope: Scope) -> Effect:
    """ "She goes to your opponent", or "from your RA to your opponent's"."""
    receiver = who(seat, scope)
    if text(seat) == "your opponents":  # the apostrophe is gone, and one card cannot go to them all
        need(cards is Ref.THIS or getattr(cards, "pick", None) is Pick.CHOSEN)
        receiver = Who.OPPONENT
    need(receiver not in (Who.OPPONENTS, Who.EVERYONE, scope.actor))
    need(cards is Ref.THIS or is_held_by_others(cards), WHERE_TO)
    return _moved(cards, [_same_area(cards, receiver)], clause, scope)


def join(clause: Parts, scope: Scope) -> Effect:
    """ "He joins your opponent's RA"."""
    need(clause.has("subject"))
    place = need(clause.inner("object", "place"))
    need(sources(place, attrs.evolve(scope))[0].zone in AREAS)
    clause.left.append(made_up("to", place))
    return put(clause, scope)


def is_a_route(clause: Parts, scope: Scope) -> bool:
    """Whether it names cards, the shared place that they leave and where they go: "Gadget OTL IYRA"."""
    parts = clause.copy()
    cards, to = parts.inner("subject", "cards"), parts.take("to")
    if cards is None or to is None or parts.left or scope.actor is not Who.YOU:
        return False
    source = Noun(cards, attrs.evolve(scope)).source
    return source in ((LINE,), (DISCARD,), (DECK,)) and all(
        place.owner is Who.YOU or place == DISCARD for place in destinations(to, attrs.evolve(scope))
    )


def return_(clause: Clause, scope: Scope) -> Effect:
    """What is returned to a player comes from the discard."""
    to = clause.peek("to")
    if to is None:
        if scope.shown:
            return put(clause, scope)
        cards = subject_of_move(clause, scope, clause.frame.default)
        if cards is Ref.IT and scope.it is not None and scope.it.is_aside:
            return Move(cards, Place(Zone.ORIGIN))
        need(isinstance(cards, Cards) and cards.source == (DISCARD,), WHERE_TO)
        return _moved(cards, [Place(Zone.HOME, scope.actor)], clause, scope)
    to_player = destinations(to, attrs.evolve(scope))[0].owner is not None
    return put(clause, scope, clause.frame.default if to_player else LINE)


def take(clause: Parts, scope: Scope) -> Effect:
    if clause.has("to"):
        return put(clause, scope)
    need(clause.has("object"))
    cards = subject_of_move(clause, scope)
    need(
        not (scope.place_was_assumed and getattr(cards, "kind", None) == ANY_CARD),
        WHERE_FROM,
    )
    scope.is_in_hand = True
    if is_held_by_others(cards):
        return _moved(cards, [_same_area(cards, scope.actor)], clause, scope)
    clause.flag("FREE")
    return _moved(cards, [Place(Zone.READY if clause.has("as_") else Zone.HOME, scope.actor)], clause, scope)


def is_held_by_others(cards: Selection) -> bool:
    return (
        isinstance(cards, Cards)
        and isinstance(cards.source, tuple)
        and all(place.owner and place.zone is not Zone.ASIDE for place in cards.source)
    )


def _same_area(cards: Selection, owner: Player) -> Place:
    zones = (
        {p.zone for p in cards.source}
        if isinstance(cards, Cards) and isinstance(cards.source, tuple)
        else set()
    )
    return Place(zones.pop() if len(zones) == 1 and zones <= set(AREAS) else Zone.SAME, owner)


def steal(clause: Parts, scope: Scope) -> Effect:
    node = need(clause.inner("object", "cards"))
    victim = attrs.evolve(scope, actor=Who.OPPONENT if scope.actor is Who.YOU else Who.YOU, shown=False)
    # An area with no owner is the victim's: "steal a card from DP".
    has_owner = any(name(part) in ("owner", "from_player") for part in node.iter_subtrees())  # type: ignore[union-attr]
    cards = chosen(node, clause, scope if has_owner else victim, None)
    if not has_owner and isinstance(cards, Cards):
        scope.name_cards(cards.kind, victim.it_is_one)
        scope.noun = victim.noun
        scope.they = scope.they or Who.THEY
    need(cards is not Ref.THIS or scope.event is not None)
    need(
        not isinstance(cards, Cards) or not contains(cards.source, scope.actor),
        "Nobody steals from themselves",
    )
    to = clause.take("to")
    if to is not None:
        return _moved(cards, destinations(to, scope), clause, scope)
    scope.is_in_hand = True
    return _moved(cards, [_same_area(cards, scope.actor)], clause, scope)


def steal_or_put(clause: Parts, scope: Scope) -> Effect:
    """One pick, among opponents' cards and those that could be put."""
    cards = subject_of_move(clause, scope)
    need(isinstance(cards, Cards) and isinstance(cards.source, tuple) and scope.actor is Who.YOU)
    assert isinstance(cards, Cards) and isinstance(cards.source, tuple)
    both = attrs.evolve(cards, source=in_order([*cards.source, usual_area(cards.kind, Who.OPPONENTS)]))
    places = destinations(need(clause.take("to"), WHERE_TO), scope)
    need(all(place.owner for place in places), WHERE_TO)
    return _moved(both, places, clause, scope)


def give(clause: Parts, scope: Scope) -> Effect:
    given = children(need(clause.take("object")))
    need(name(given[-1]) == "cards")
    cards = chosen(given[-1], clause, scope, None)
    to = given[0] if len(given) == 2 else clause.inner("to_player", "seat", "leader")
    if to is None and (side := clause.which("TO_LEFT", "TO_RIGHT")):
        return _moved(
            cards, [_same_area(cards, Who.NEXT if side == "TO_LEFT" else Who.PREVIOUS)], clause, scope
        )
    if to is None:
        return _moved(cards, destinations(need(clause.take("to"), "Say who gets it"), scope), clause, scope)
    receiver = who(to, scope)
    need(receiver not in (Who.OPPONENTS, Who.EVERYONE, scope.actor))
    return _moved(cards, [_same_area(cards, receiver)], clause, scope)


def discard(clause: Clause, scope: Scope) -> Effect:
    """A card named with no place is on the Line, unless it is a price or someone is made to discard it."""
    is_own = (
        clause.is_cost or (clause.is_forced and not clause.is_passive) or clause.said.startswith("sacrific")
    )
    effect = send_to_discard(clause, scope, own=is_own)
    if clause.said.startswith(("trash", "scrap")) and clause.verb is not None:  # in deck-builders, for good
        s = "s" * clause.said.endswith("s")
        scope.trail.assume(
            clause.verb, 'means "discard"', instead_of(clause.verb, f"exile{s}", f"discard{s}")
        )
    if isinstance(effect, Move) and getattr(effect.cards, "source", None) == (LINE,):
        clause.flag("REFILL")  # the Line always refills
    if scope.place_was_assumed and isinstance(effect, Move) and isinstance(effect.cards, Cards):
        need(not (clause.is_forced and clause.is_passive), 'Add "to activate", or say where the card is')
        # "Discard a card", and "discard a Gadget" beside a gain or a threat, are seldom meant for the Line.
        kind = effect.cards.kind
        if effect.cards.pick is not Pick.ALL:
            scope.may_be_a_price = usual_area(kind, Who.YOU).zone is Zone.READY
            need(kind != ANY_CARD and not (scope.may_be_a_price and scope.has_begun), WHOSE_CARD)
    return effect


def send_to_discard(clause: Parts, scope: Scope, own: bool = False) -> Effect:
    node = clause.peek("object", "subject")
    if (pile := clause.inner("object", "place")) is not None:
        need(len(children(pile)) > 1 or name(child(pile)) == "LINE")  # not the "RA" of "discard from RA"
        return _moved(Cards(ANY_CARD, sources(pile, scope)), [DISCARD], clause, scope)
    if (
        node is None and scope.event is not None and not clause.has("at")
    ):  # "discard when a Trap is activated"
        clause.flag("BE")
        return _moved(Ref.THIS, [DISCARD], clause, scope)
    need(node is not None or own or clause.has("BE"), "Say what is discarded")
    to = clause.peek("to")
    if to is not None and (scope.it or "source" in map(name, within(*clause.left))):
        need(destinations(need(clause.take("to")), scope) == [DISCARD])  # "toss it in the discard"
    aimed = node is not None and "target" in text(node).split()
    own = (own or scope.actor is not Who.YOU) and not aimed
    return _moved(subject_of_move(clause, scope, None if own else LINE), [DISCARD], clause, scope)


def remove(clause: Clause, scope: Scope) -> Effect:
    out = next(
        (n for n in clause.left if name(n) == "at" and name(child(child(child(n)))) in ("GAME", "PLAY")), None
    )
    need(
        out is not None or not clause.said.startswith("remove"),
        'Say "remove ... from the game", or "discard"',
    )
    clause.left = [node for node in clause.left if node is not out]
    own = clause.is_cost or scope.actor is not Who.YOU
    return _moved(
        subject_of_move(clause, scope, None if own else clause.frame.default),
        [Place(Zone.REMOVED)],
        clause,
        scope,
    )


def treat(clause: Parts, scope: Scope) -> Effect:
    """To be treated as an Aid card is to go to the RA as one."""
    need(clause.has("as_"))
    return _moved(subject_of_move(clause, scope), [Place(Zone.READY, scope.actor)], clause, scope)


def stay(clause: Parts, scope: Scope) -> Effect:
    """A card that "stays" when it is activated, paid or discarded comes straight back."""
    if scope.event is None:
        need(scope.actor is Who.YOU and sources(need(clause.inner("at", "where")), scope) == (LINE,))
        need(subject_of_move(clause, scope) is Ref.THIS)
        clause.flag("INSTEAD")
        return Move(Ref.THIS, Place(Zone.AT_PAWN))
    need(scope.event in (EventKind.PAY, EventKind.DISCARD))
    return put(clause, scope)


def attach(clause: Parts, scope: Scope) -> Effect:
    node = need(
        clause.inner("under", "cards") or clause.inner("to_cards", "cards"),
        'Say "under this card", or "to an Ally in your RA"',
    )
    # In "put it under him", the host cannot be the cards just named.
    moved = text(clause.peek("object") or Token("THIS", "this"))
    is_this = text(node) in ("it", "him", "her") and not moved.startswith("this")
    need(
        not (is_this and scope.it and could_mean(text(node), scope)) or moved in ("it", "them"),
        'Say "under this card", or name the other card here: "under an Ally in your RA"',
    )
    cards = subject_of_move(clause, scope)
    named = scope.it
    host = Ref.THIS if is_this else chosen(node, clause, scope)
    if scope.unplaced is node and isinstance(host, Cards) and DANGERS.isdisjoint(host.kind.types):
        scope.trail.assume(node, "is on the Line", after(node, "in your RA", "on the Line"))
    need(
        host != cards
        and (isinstance(host, Ref) or (host.count == 1 and host.pick not in (Pick.ALL, Pick.ANY_NUMBER)))
    )
    need(not contains(host, Zone.DECK, Zone.DISCARD), "Only a card in play can have cards under it")
    if cards is not Ref.THIS:
        scope.it, scope.unplaced = named, None
        scope.mark_it(has_moved=True)
    return Attach(cards, host, clause.flag("FACE_DOWN"))


def set_aside(clause: Clause, scope: Scope) -> Effect:
    if (pile := clause.inner("object", "place")) is not None:
        cards: Selection = Cards(ANY_CARD, sources(pile, scope))
        scope.name_cards(ANY_CARD, one=False)
    else:
        cards = subject_of_move(clause, scope, clause.frame.default if scope.actor is Who.YOU else None)
    move = _moved(cards, [Place(Zone.ASIDE, scope.actor)], clause, scope)
    assert isinstance(move, Move)
    return attrs.evolve(move, face_down=clause.flag("FACE_DOWN"))
