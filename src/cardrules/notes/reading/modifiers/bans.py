"""Bans, requirements and protection."""

import attrs
from lark import Token, Tree

from cardrules.notes.ast import (
    ANY_CARD,
    AREAS,
    HOMES,
    LINE,
    Ban,
    Cards,
    Condition,
    EventKind,
    Kind,
    MayActivate,
    Modifier,
    Needs,
    Place,
    Ref,
    Selection,
    UseOnly,
    Who,
    Zone,
    contains,
    negated,
)
from cardrules.notes.reading.assumptions import instead_of
from cardrules.notes.reading.modifiers.reader import IN_PLAY, Reader
from cardrules.notes.reading.parts import Parts, need
from cardrules.notes.reading.phrases.amounts import (
    counted,
)
from cardrules.notes.reading.phrases.conditions import exists, fact
from cardrules.notes.reading.phrases.kinds import kind_of
from cardrules.notes.reading.phrases.nouns import bare_kind
from cardrules.notes.reading.phrases.places import sources
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import Node, child, children, made_up, name, text, words
from cardrules.notes.vocabulary import CardType

_FORBIDDEN = {
    "ACTIVATE": EventKind.ACTIVATE,
    "STEAL": EventKind.STEAL,
    "TAKE": EventKind.STEAL,
    "DISCARD": EventKind.DISCARD,
    "DESTROY": EventKind.DISCARD,
    "FORCE_DISCARD": EventKind.DISCARD,
    "TARGET": EventKind.TARGET,
    "REMOVE": EventKind.TARGET,
    "USE": EventKind.PAY,
}
_SHIELDS = {"THEFT": EventKind.STEAL, "DISCARD": EventKind.DISCARD, "EFFECTS": EventKind.TARGET}


def requirement(reader: Reader, condition: Condition) -> list[Modifier]:
    if reader.clause.flag("TO_PLAY") or not reader.clause.has("against"):
        return [Needs(condition)]
    reader.condition = negated(condition)
    return [Ban(EventKind.ACTIVATE, reader.activated())]


def only(reader: Reader, verb: str | None) -> list[Modifier]:
    clause = reader.clause
    clause.flag("ONLY", "CAN_ONLY"), clause.flag("MAY")
    if (node := clause.inner("object", "cards")) is not None:
        reader.subject = node
    cards = reader.cards()
    if verb != "ACTIVATE" and (against := reader.against()):
        need(cards is Ref.THIS and reader.who() is Who.YOU)
        return [UseOnly(against)]
    need(verb in ("ACTIVATE", "USE"))
    reader.only_if = True
    player = reader.who(Who.EVERYONE)
    return [
        Ban(
            _FORBIDDEN[need(verb)],
            cards,
            Who.EVERYONE if cards is Ref.THIS and player is Who.YOU else player,
        )
    ]


def first(reader: Reader) -> list[Modifier]:
    need(reader.clause.flag("MUST") and reader.who() is Who.YOU)
    first = reader.cards(node=reader.clause.inner("object", "cards"))
    before = reader.clause.inner("before", "cards")
    later: Selection = Cards(Kind(other=True)) if first is Ref.THIS else Ref.THIS
    if before is None:
        reader.clause.take("FIRST_OF_ALL")
    else:
        later = reader.cards(node=before)
    if first is Ref.THIS:
        reader.where = Zone.LINE
    else:
        others = counted(first)
        reader.condition = exists(
            attrs.evolve(
                others, kind=attrs.evolve(others.kind, other=later is Ref.THIS and not others.kind.names)
            )
        )
    need(first != later)
    return [Ban(EventKind.ACTIVATE, later)]


def ban(reader: Reader, verb: str | None, passive: bool) -> Modifier:
    clause, said = reader.clause, reader.verb
    clause.flag("MAY")
    if verb == "PASS":
        clause.inner("subject", "PAWN")
        reader.negative = False
        return Ban(
            EventKind.MOVE, reader.cards(node=clause.inner("object", "cards")), reader.who(Who.EVERYONE)
        )
    if verb == "MOVE" and (
        not passive or clause.has("subject") or (clause.has("past") and reader.subject is None)
    ):
        clause.inner("subject", "PAWN") or clause.inner("object", "PAWN")
        past = clause.take("past")
        cards = None if past is None else reader.cards(node=child(past) if children(past) else None)
        reader.negative = False
        return Ban(EventKind.MOVE, cards, reader.who(Who.EVERYONE), toward=direction(clause))
    need(verb != "MOVE", 'Write "cannot be targeted", which keeps off every effect, or "cannot be stolen"')
    event = need(_FORBIDDEN.get(verb or ""))
    if said is not None and text(said) == "affected" and reader.scope.trail.earlier and not clause.has("by"):
        reading = "keeps off every effect, and makes no exception to the rule before"
        reader.scope.trail.assume(said, reading, instead_of(said, "targeted"))
    against = reader.against() if event in (EventKind.PAY, EventKind.DISCARD) else None
    event = EventKind.PAY if against else event
    default = (
        LINE
        if event is EventKind.ACTIVATE
        else Place(Zone.AREAS, Who.YOU)
        if verb == "FORCE_DISCARD"
        else IN_PLAY
    )
    node = clause.inner("object", "cards")
    if node is not None:
        need(not passive)
        if reader.subject is not None and event is EventKind.ACTIVATE:  # "this cannot activate Traps"
            need(reader.cards() is Ref.THIS)
            reader.negative = False
            return Ban(EventKind.PAY, Ref.THIS, against=bare_kind(node, reader.scope))
        cards = reader.cards(default, node)
        if (
            verb == "TAKE"
            and said is not None
            and isinstance(cards, Cards)
            and not contains(cards, *AREAS, Zone.AREAS)
        ):
            rival = "target" if contains(cards, Zone.DISCARD, Zone.DECK) else "activate"
            reader.scope.trail.assume(said, 'means "steal"', instead_of(said, rival, "steal"))
    elif reader.player is not None or (reader.scope.actor is not Who.YOU and not passive):
        at = clause.inner("at", "where")
        need(at is not None or event is EventKind.STEAL or verb == "FORCE_DISCARD")
        cards = Cards(ANY_CARD, (default,) if at is None else sources(at, reader.scope))
    else:
        cards = reader.cards(default)
        is_off_a_pile = not {"discard", "deck", "line"}.isdisjoint(words(*clause.left))
        if verb == "TAKE" and said is not None and (is_off_a_pile or not clause.has("at", "by")):
            rivals = instead_of(said, "targeted" if is_off_a_pile else "activated", "stolen")
            reader.scope.trail.assume(said, 'means "stolen"', rivals)
        if cards is Ref.THIS:
            reader.own_place()
        elif (at := clause.inner("at", "where")) is not None and isinstance(cards, Cards):
            cards = attrs.evolve(cards, source=sources(at, reader.scope))
    reader.negative = False
    effects = clause.inner("by", "EFFECTS")
    by = Who.OPPONENTS if effects is not None and "opponent" in text(effects) else Who.EVERYONE
    need(effects is None or event not in (EventKind.ACTIVATE, EventKind.PAY))
    player = reader.who(by if node is None or reader.player or cards is Ref.THIS else Who.YOU)
    kinds = getattr(cards, "kind", ANY_CARD).types or CardType
    need(
        event is not EventKind.PAY or any(HOMES[t] in (Zone.READY, Zone.DANGER) for t in kinds),
        'Such cards are "activated", not "used"',
    )
    if (
        event not in (EventKind.ACTIVATE, EventKind.PAY)
        and (kinds := clause.inner("by", "kinds")) is not None
    ):
        against = kind_of(kinds)[0]
    return Ban(event, cards, player, None if against == ANY_CARD and event is not EventKind.PAY else against)


def shields(reader: Reader, verb: str) -> list[Modifier]:
    clause = reader.clause
    if verb == "PROTECT":
        need(reader.cards() is Ref.THIS)
        reader.subject = need(clause.inner("object", "cards"))
    yours = reader.player is Who.YOU  # "you are immune"
    cards = Cards(ANY_CARD, (Place(Zone.AREAS, reader.who()),)) if yours else reader.cards(IN_PLAY)
    if (source := clause.inner("to_cards", "cards")) is not None:  # "immune to Specials"
        return [
            Ban(
                EventKind.TARGET,
                cards,
                Who.OPPONENTS if yours else Who.EVERYONE,
                bare_kind(source, reader.scope),
            )
        ]
    threats = children(need(clause.take("threat"), 'Say from what, or write "cannot be stolen"'))
    player = Who.OPPONENTS if yours or "opponent" in text(threats[0]) else Who.EVERYONE
    return [Ban(_SHIELDS[name(threat).split("_")[1]], cards, player) for threat in threats]


def held(node: Node, scope: Scope) -> Condition:
    """ "Requires a Vehicle" is "you have a Vehicle"."""
    you = made_up("subject", made_up("seat", Token("YOU", "you")))
    having = Parts([you, Tree("verb", [Token("HAVE", "have")]), Tree("object", [node])])
    with having:
        return fact(having, scope)


def leave(reader: Reader) -> Modifier | None:
    """ "You may activate it later", or "... as though the Pawn were at it"."""
    clause = reader.clause
    is_off_the_line = reader.ongoing and (reader.scope.it_has_moved or "discard" in words(*clause.left))
    if not (
        clause.flag("LATER") | clause.flag("FROM_AFAR")
        or (is_off_the_line and not clause.has("FREE", "NO_AP", "NO_CARDS"))
    ):
        return None
    clause.flag("MAY")
    cards = reader.cards(node=clause.inner("object", "cards"))
    need(
        not contains(cards, *AREAS, Zone.AREAS, Zone.DECK),
        "A card can be activated on the Line, in the discard or set aside",
    )
    return MayActivate(cards, reader.who())


def direction(clause: Parts) -> Zone | None:
    return {"TOWARD_END": Zone.END, "TOWARD_DECK": Zone.DECK}.get(
        clause.which("TOWARD_END", "TOWARD_DECK") or ""
    )
