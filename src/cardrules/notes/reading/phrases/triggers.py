"""What follows "when", "whenever" and "at"."""

import attrs
from lark import Token, Tree

from cardrules.notes.ast import (
    ACTIVATED,
    ANY_CARD,
    AREAS,
    DECK,
    DISCARD,
    LINE,
    Cards,
    Duration,
    EventKind,
    Pick,
    Place,
    Ref,
    Selection,
    Trigger,
    Uses,
    Who,
    Zone,
    contains,
)
from cardrules.notes.reading.assumptions import ANY_TYPE, instead_of
from cardrules.notes.reading.clauses import clause_of, is_passive, verb_of
from cardrules.notes.reading.parts import Parts, need
from cardrules.notes.reading.phrases.nouns import Noun, bare_kind, every
from cardrules.notes.reading.phrases.places import as_group, destinations, own_zone, pawn_target, sources, who
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import Node, child, children, made_up, name, text
from cardrules.notes.vocabulary import ORDINALS, CardType

_TURNS = {
    "ANY_TURN": Who.EVERYONE,
    "THEIR_TURN": Who.EVERYONE,
    "OPPONENTS_TURN": Who.OPPONENTS,
    "THEIR_NEXT_TURN": Who.EVERYONE,
}
_EVENTS = (
    "ACTIVATE",
    "DISCARD",
    "FORCE_DISCARD",
    "STEAL",
    "ENTER",
    "PUT",
    "GO",
    "LAND",
    "MOVE",
    "USE",
    "DRAW",
    "REVEAL",
    "LEAVE",
    "REACH_END",
    "LOSE",
)


def is_trigger(node: Node) -> bool:
    """Whether a lead or a tail speaks of something that happens, and not of how things stand."""
    if name(node) != "proviso":
        return name(node) == "moment"
    opener, clause, *more = children(node)
    verb = verb_of(clause_of(clause))
    return (
        name(opener) in ("WHEN", "IF", "FIRST_TIME", "NEXT_TIME")
        and not more
        and not is_history(clause_of(clause))
        and not (verb in ("REVEAL", "DRAW") and not is_passive(clause_of(clause)))  # "if you reveal a Trap"
        and verb in _EVENTS
    )


def is_history(clause: Parts) -> bool:
    """Whether it tells of what has happened, as "you activated a Trap this turn" does."""
    verb = clause.peek("verb")
    is_past = verb is not None and text(verb).endswith(("ed", "stole", "stolen"))
    is_past &= text(clause.peek("BE") or made_up("BE")) not in ("is", "are", "be")
    return is_past and clause.has("THIS_TURN", "SINCE_LAST_TURN", "THIS_GAME")


def first_time(node: Node) -> Uses | None:
    """The limit in "the first time ..." or "the first time each turn ..."."""
    if name(child(node)) != "FIRST_TIME":
        return None
    each_turn = text(child(node)).endswith("turn") or clause_of(children(node)[1]).has("EACH_TURN")
    return Uses(1, per_turn=each_turn, first=each_turn)


def single_moment(node: Node) -> Duration | None:
    """The span of "at the start of your next turn" or "at the end of this turn"."""
    last = name(children(node)[-1 if name(node) == "moment" else 0])
    return {
        "NEXT_TIME": Duration.GAME,
        "YOUR_NEXT_TURN": Duration.NEXT_TURN,
        "THEIR_NEXT_TURN": Duration.NEXT_TURN,
        "YOUR_LATER_TURN": Duration.NEXT_TURN,
        "THIS_VERY_TURN": Duration.THIS_TURN,
    }.get(last)


def turns_to_wait(node: Node) -> int:
    """How many of your turns pass before that of "at the start of your third turn from now"."""
    if name(node) != "moment" or name(turn := children(node)[-1]) != "YOUR_LATER_TURN":
        return 0
    ordinal = text(turn).split()[1]
    return ORDINALS.index(ordinal) if ordinal in ORDINALS else int(ordinal[0]) - 1


def trigger(node: Node, scope: Scope) -> Trigger:
    """The trigger. From here on, "it" and "he" are the card and the player that set it off."""
    if name(node) == "moment":
        found = _moment(node)
        if name(child(node)) == "AFTER_THE_MOVE":  # which is what activating a Location does
            rivals = instead_of(node, "whenever you move the Pawn", "when activated")
            scope.trail.assume(
                node, "means when this card is activated", rivals, ANY_TYPE - {CardType.LOCATION}
            )
    else:
        with clause_of(children(node)[1]) as clause:
            if name(child(node)) == "FIRST_TIME":
                clause.take("EACH_TURN")
            found = event(clause, scope, is_passive(clause))
    if found.cards is Ref.THIS and found.event is EventKind.ACTIVATE:
        need(found.who in (Who.YOU, Who.EVERYONE), 'Whoever activates a card is its "you"')
        scope.they = (
            Who.YOU
            if found.who is Who.EVERYONE and name(node) != "moment" and "player" in text(node)
            else None
        )
        return ACTIVATED
    need(
        not (
            text(node).startswith("if you discard")
            and found.cards is Ref.THIS
            and found.event is EventKind.DISCARD
        ),
        'Write "Discard to ..." for an ability, or "When Discarded" for a trigger',
    )
    scope.event = found.event
    if isinstance(found.cards, Cards):
        scope.name_cards(found.cards.kind, one=True)
    if found.who is not Who.YOU and found.event not in (EventKind.GAME_END, EventKind.ACTION_END):
        scope.they = Who.THEY
    return found


def _moment(node: Node) -> Trigger:
    first, *turn = map(name, children(node))
    if first == "AFTER_ACTION":
        return Trigger(EventKind.ACTION_END)
    if first in ("ACTIVATED", "AFTER_THE_MOVE"):
        return ACTIVATED
    if first == "ON_DISCARD":
        return Trigger(EventKind.DISCARD, Ref.THIS)
    if first == "LAST_COUNTER":
        return Trigger(EventKind.LAST_COUNTER, Ref.THIS)
    if first == "GAME_END":
        return Trigger(EventKind.GAME_END)
    need((first, *turn) != ("START_OF", "THIS_VERY_TURN"))
    return Trigger(
        EventKind.TURN_START if first == "START_OF" else EventKind.TURN_END, who=_TURNS.get(turn[0], Who.YOU)
    )


def _doer(node: Node | None, scope: Scope) -> Who:
    player = Who.EVERYONE if node is None else as_group(who(node, scope))
    need(player in (Who.YOU, Who.OPPONENTS, Who.EVERYONE))
    assert isinstance(player, Who)
    return player


def event(clause: Parts, scope: Scope, passive: bool) -> Trigger:
    passive = passive or (not clause.has("subject", "object") and verb_of(clause.copy()) == "PUT")
    # A card that "would be" lost is about to be saved, so it is one of your own.
    would = clause.flag("WOULD")
    anyones = Place(Zone.AREAS, Who.YOU if would else Who.EVERYONE)
    clause.flag("BE")
    said, verb = clause.peek("verb"), verb_of(clause)
    if verb == "LOSE" and said is not None and not would:
        rivals = instead_of(said, "discards" if text(said).endswith("s") else "discard")
        scope.trail.assume(said, "means a discard, and not a theft", rivals)
    verb = "DISCARD" if verb == "LOSE" else verb
    if verb in ("LAND", "MOVE") and not passive:
        return _landing(clause, scope)
    if passive or verb in ("ENTER", "GO", "LEAVE", "REACH_END"):
        noun, doer = clause.inner("subject", "cards"), _doer(clause.inner("by", "seat"), scope)
        if (effects := clause.inner("by", "EFFECTS")) is not None:
            need("opponent" in str(effects))
            doer = Who.OPPONENTS
    else:
        doer = _doer(need(clause.inner("subject", "seat")), scope)
        noun = clause.inner("object", "cards")
        need(noun is not None or verb == "STEAL")

    def cards(default: Place) -> Selection:
        if noun is None and not passive and verb == "STEAL":
            return Cards(ANY_CARD, sources(need(clause.inner("at", "where")), scope))
        with Noun(noun, attrs.evolve(scope, they=doer)) if noun is not None else Parts(()) as phrase:
            at = clause.inner("at", "where")
            if not isinstance(phrase, Noun) or phrase.pronoun is Ref.THIS:
                scope.where = scope.where if at is None else own_zone(at, scope)
                return Ref.THIS
            if at is not None:
                need(phrase.source is None)
                phrase.source = sources(at, scope)
            found = phrase.every(default)
            if found is Ref.HOST:
                return found
            need(isinstance(found, Cards) and found.pick is Pick.ALL and isinstance(found.source, tuple))
            return found

    if verb == "REACH_END":
        return Trigger(EventKind.REACH_END, cards(LINE))
    if verb == "LEAVE":
        left = clause.inner("object", "place") or Tree("place", [Token("READY", "ra")])
        clause.left.append(Tree("at", [Tree("where", [left])]))
        return Trigger(EventKind.LEAVE, cards(LINE))
    if verb == "ACTIVATE":
        activated = cards(LINE)
        need(
            not contains(activated, *AREAS, Zone.AREAS),
            "Cards are activated on the Line, where they have no owner",
        )
        return Trigger(EventKind.ACTIVATE, activated, doer)
    if verb in ("DISCARD", "USE") and (against := clause.inner("against", "cards")) is not None:
        return Trigger(EventKind.PAY, cards(Place(Zone.AREAS, doer)), doer, against=bare_kind(against, scope))
    if verb == "DISCARD":
        # "You discard" tells whose card it was. "Discarded by" tells whose effect it was.
        if passive:
            return Trigger(EventKind.DISCARD, cards(anyones), doer)
        found = cards(Place(Zone.AREAS, doer))
        # Whoever discards a card that is not theirs does it by an effect.
        is_anothers = (doer is Who.OPPONENTS and (found is Ref.THIS or contains(found, Who.YOU))) or (
            doer is Who.YOU and contains(found, Who.OPPONENT, Who.OPPONENTS)
        )
        return Trigger(
            EventKind.DISCARD, found, doer if is_anothers or contains(found, Zone.LINE) else Who.EVERYONE
        )
    if verb == "FORCE_DISCARD":
        return Trigger(EventKind.DISCARD, cards(Place(Zone.AREAS, Who.YOU)), doer)
    if verb == "STEAL":
        return Trigger(
            EventKind.STEAL, cards(Place(Zone.AREAS, Who.EVERYONE) if doer is Who.YOU else anyones), doer
        )
    if verb in ("DRAW", "REVEAL"):  # a card is drawn as it is dealt to the Line
        need(passive and doer is Who.EVERYONE)
        return Trigger(EventKind.ARRIVE, cards(LINE), to=LINE)
    need(verb in ("ENTER", "GO", "PUT", "MOVE"))
    if (place := clause.inner("object", "place")) is not None:
        to, *others = sources(place, scope)
    else:
        to, *others = destinations(need(clause.take("to")), scope)
        to = LINE if to.zone is Zone.FIRST else to
    to = DECK if to.zone in (Zone.TOP, Zone.BOTTOM) and would else to
    if to == DISCARD and would:
        return Trigger(EventKind.DISCARD, cards(anyones), doer)
    is_watched = (
        to == LINE or to.zone in (*AREAS, Zone.HOME) or (would and to.zone in (Zone.DECK, Zone.REMOVED))
    )
    need(not others and is_watched and to.owner is not Who.THEY)
    to = attrs.evolve(to, owner=to.owner and as_group(to.owner))
    arrivals = cards(to)
    need(not isinstance(arrivals, Cards) or (arrivals.source == (to,) and to.zone is not Zone.HOME))
    return Trigger(EventKind.ARRIVE, arrivals, doer, to)


def _landing(clause: Parts, scope: Scope) -> Trigger:
    doer = Who.EVERYONE
    if clause.inner("subject", "PAWN") is None:
        doer = _doer(need(clause.inner("subject", "seat")), scope)
        clause.inner("object", "PAWN")
    if not clause.left:
        return Trigger(EventKind.MOVE, who=doer)
    if (left := clause.inner("past", "cards")) is not None:
        return Trigger(EventKind.STEP_OFF, every(left, scope), doer)
    target = need(clause.inner("object", "cards") or pawn_target(clause, scope))
    return Trigger(EventKind.LAND, every(target, scope), doer)
