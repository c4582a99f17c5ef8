"""Players and places."""

import re

import attrs
from lark import Token

from cardrules.notes.ast import (
    AREAS,
    HOMES,
    Cards,
    EventKind,
    Kind,
    Leader,
    Measure,
    Pick,
    Place,
    Player,
    PointsOf,
    Tokens,
    Who,
    Zone,
)
from cardrules.notes.reading.assumptions import instead_of
from cardrules.notes.reading.parts import Parts, need
from cardrules.notes.reading.phrases.kinds import kind_of, mark_name
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.pieces import words_of
from cardrules.notes.syntax.tree import Node, child, children, made_up, name, text

_WHO = {
    "YOU": Who.YOU,
    "YOUR": Who.YOU,
    "OPPONENT": Who.OPPONENT,
    "OPPONENT_S": Who.OPPONENT,
    "OPPONENTS": Who.OPPONENTS,
    "OPPONENTS_S": Who.OPPONENTS,
    "PLAYER": Who.PLAYER,
    "ANYONE_S": Who.PLAYER,
    "EVERYONE": Who.EVERYONE,
    "EVERYONE_S": Who.EVERYONE,
    "NEXT_PLAYER": Who.NEXT,
    "NEXT_PLAYER_S": Who.NEXT,
    "PREVIOUS_PLAYER": Who.PREVIOUS,
    "PREVIOUS_PLAYER_S": Who.PREVIOUS,
    "WINNER": Who.WINNER,
    "WINNER_S": Who.WINNER,
    "LOSERS": Who.LOSERS,
    "LOW_ROLLER": Who.LOSERS,
    "LOSER_S": Who.LOSERS,
    "OTHERS": Who.OTHERS,
}
_ZONES = {zone.name: zone for zone in Zone} | {
    "DISCARD_PILE": Zone.DISCARD,
    "GAME": Zone.REMOVED,
    "DECK_TOP": Zone.TOP,
    "DECK_BOTTOM": Zone.BOTTOM,
    "LINE_END": Zone.END,
    "LINE_FIRST": Zone.FIRST,
    "PAWN_SLOT": Zone.AT_PAWN,
    "YOURS": Zone.SAME,
}
_OWNED = (*AREAS, Zone.AREAS, Zone.HOME, Zone.SAME)
NEXT_TO_WHAT = 'Say "next to this card", or "next to the Pawn"'
_AROUND_THIS = (Zone.BESIDE_THIS, Zone.THIS_END_SIDE, Zone.THIS_DECK_SIDE, Zone.PAWN_TO_THIS)
_ONLY_SOURCES = (Zone.AREAS, Zone.PLAY)


def who(node: Node, scope: Scope) -> Player:
    """A `seat`, an `owner` or a `leader`. From here on, "he" means that player."""
    if name(node) == "leader":
        scope.they, leader = Who.THEY, _leader(node)
        if isinstance(leader.measure, Cards):  # "the player with the most Allies discards one of them"
            scope.mentioned, scope.noun = attrs.evolve(leader.measure, pick=Pick.CHOSEN), leader.measure.kind
        return leader
    token = child(node)
    if scope.is_given_away:
        need(
            name(token) in ("THEY", "THEIR", "OPPONENT", "OPPONENT_S"), 'Speak of the card\'s holder as "you"'
        )
        return Who.YOU
    if name(token) in ("THEY", "THEIR"):
        need("thief" not in text(token) or scope.event is EventKind.STEAL, 'Say "you", or "that player"')
        # While a card's own effect resolves, the active player is its "you".
        is_active = scope.event is None and not {"active", "current"}.isdisjoint(text(token).split())
        if is_active or (scope.they is None and text(token) == "the player"):
            scope.they = Who.YOU if scope.actor is Who.YOU else scope.they
            return Who.YOU
        return need(scope.they, f'Say who "{token}" is, such as "Opponent", "your" or "this card"')
    if name(token) in ("HOLDER", "HOLDER_S"):
        if "this" not in text(token) and scope.it and scope.it.was_discarded and scope.they is Who.THEY:
            return Who.THEY  # whose card has just been discarded
        need("this" in text(token) or not (scope.it or scope.mentioned), 'Say "you", or "that player"')
        scope.they = Who.YOU if scope.actor is Who.YOU else scope.they
        return Who.YOU
    player = need(_WHO.get(name(token)))
    need(
        player not in (Who.WINNER, Who.LOSERS) or Who.WINNER in scope.outcomes,
        "Hold the bidding or the roll-off first",
    )
    need(
        name(token) not in ("LOW_ROLLER", "LOSER_S") or Who.OPPONENT in scope.outcomes,
        'Among several, say "each loser"',
    )
    need(player is not Who.OTHERS or scope.they is Who.THEY, 'Name a player first, or say "each opponent"')
    if "who activate" in text(token) and scope.actor is Who.YOU:
        scope.they = Who.YOU
    if player is not Who.YOU:
        need(
            scope.actor is Who.YOU or player not in (Who.OPPONENT, Who.OPPONENTS),
            'When another player acts, call that player "they", and yourself "you"',
        )
        scope.they = scope.they if scope.actor is not Who.YOU else Who.THEY
    return player


def as_group(player: Player) -> Player:
    """Where nobody is there to choose, "an opponent" is any of them."""
    return {Who.OPPONENT: Who.OPPONENTS, Who.PLAYER: Who.EVERYONE}.get(player, player)  # type: ignore[arg-type]


def usual_area(kind: Kind, owner: Player) -> Place:
    """Where a player "has" such cards."""
    zones = {HOMES[card_type] for card_type in kind.types}
    return Place(zones.pop() if len(zones) == 1 and Zone.DISCARD not in zones else Zone.AREAS, owner)


def _leader(node: Node) -> Leader:
    with Parts(children(node)) as parts:
        if rank := parts.which("IN_FIRST_PLACE", "IN_LAST_PLACE"):
            return Leader(PointsOf(Who.THEY), most=rank == "IN_FIRST_PLACE")
        among = (
            Who.OPPONENTS if parts.which("PLAYER_WITH", "OPPONENT_WITH") == "OPPONENT_WITH" else Who.EVERYONE
        )
        most = parts.which("MOST", "FEWEST") == "MOST"
        measure: Measure = PointsOf(Who.THEY)
        if (mark := parts.take("MARK")) is not None:
            measure = Tokens(mark_name(mark), Who.THEY)
        elif not parts.flag("SCORE"):
            kind, zone = kind_of(need(parts.take("kinds")))
            area = parts.which("READY", "DANGER", "MISSION", "SEDUCTION", "AREAS")
            need(not (area and zone) and zone is not Zone.LINE)
            zone = Zone[area] if area else zone
            measure = Cards(kind, (Place(zone, Who.THEY) if zone else usual_area(kind, Who.THEY),))
    return Leader(measure, most, among)


def _places(nodes: list[Node], scope: Scope) -> list[Place]:
    """In "your DP or SP", the owner holds for both."""
    found, owner = [], scope.actor
    for node in nodes:
        *before, last = children(node) or [node]
        if name(last) == "LIMIT":
            found.append(
                Place(Zone.NEAR_PAWN, reach=int(text(last))) if text(last) != "0" else Place(Zone.AT_PAWN)
            )
            continue
        if name(last) in ("FROM_PAWN", "FROM_THIS"):
            found.append(Place(Zone[name(last)], reach=need(int(text(before[0])) or None)))
            continue
        if name(last) == "OF_THIS":
            found.append(Place(Zone.NEAR_THIS, reach=need(int(text(before[0])) or None)))
            continue
        if name(last) == "slots" and name(child(last)) == "LAST_SLOTS":
            count = next(word.number for word in words_of(text(last)) if word.number)
            found.append(Place(Zone.SLOTS, slots=(-count, -1)))
            continue
        if name(last) == "slots":
            low, *_, high = [int(number) for number in re.findall(r"\d+", text(last))] * 2
            need(1 <= low <= high, "Slots are numbered from 1, at the deck's side")
            found.append(Place(Zone.SLOTS, slots=(low, high)))
            continue
        if name(last) == "ASIDE":
            found.append(Place(Zone.ASIDE, scope.actor))
            continue
        if name(last) == "EITHER_END":
            found += [Place(Zone.FIRST), Place(Zone.END)]
            continue
        zone = _ZONES[name(last)]
        need(
            zone not in _AROUND_THIS or "this" in text(last) or not (scope.it or scope.mentioned),
            NEXT_TO_WHAT,
        )
        if zone in _OWNED:
            word = text(last).removeprefix("the ")
            # "Danger" is short for the pile only in "Danger or Seduction Pile".
            need(node is not nodes[-1] or word != zone.name.lower() or zone is Zone.AREAS)
            owner = who(before[0], scope) if before else Who.YOU if word == "yours" else owner
            if zone is not Zone.AREAS and word.endswith("s") and word != "yours":
                owner = as_group(owner) if before else Who.EVERYONE
        found.append(Place(zone, owner if zone in _OWNED else None))
    return found


def sources(node: Node, scope: Scope) -> tuple[Place, ...]:
    """A `where` or a `region`: the places that cards come from."""
    nodes = children(node) if name(node) == "where" else [node]
    return in_order(_places([place for place in nodes if name(place) != "AND_PLACE"], scope))


def in_order(places: list[Place]) -> tuple[Place, ...]:
    return tuple(sorted(dict.fromkeys(places), key=lambda place: (place.zone.value, repr(place))))


def destinations(node: Node, scope: Scope) -> list[Place]:
    """A `to`: the places that cards may go to."""
    found = _places(children(node), scope)
    for place in found:
        need(place.slots is None or place.slots[0] == place.slots[1], "Name one slot")
        need(place.zone not in _ONLY_SOURCES and place.owner not in (Who.OPPONENTS, Who.EVERYONE))
    # New cards enter the Line on the deck side.
    return [attrs.evolve(place, zone=Zone.FIRST) if place.zone is Zone.LINE else place for place in found]


def own_zone(node: Node, scope: Scope) -> Zone:
    """The `where` of "while in your RA": the one zone that this card must be in."""
    place, *others = sources(node, Scope(they=scope.they))
    if place.owner is Who.PLAYER and scope.they is None:
        scope.they = Who.YOU  # "while it is in a player's RA, he may ..."
    need(
        not others and place.owner in (None, Who.YOU, Who.PLAYER),
        'Name one place, as its holder sees it: "while in your RA"',
    )
    need(place.zone in (*AREAS, Zone.AREAS, Zone.LINE, Zone.PLAY, Zone.DISCARD))
    return place.zone


def pawn_target(clause: Parts, scope: Scope) -> Node | None:
    """The cards that the Pawn goes to, or is at. Only this card has slots "next to" it."""
    if (beside := clause.take("next_to")) is None:
        return clause.inner("to_cards", "cards")
    word, cards = children(beside)
    if text(cards).split()[0] in ("this", "it", "him", "her") and scope.it is None:
        slots = made_up("source", made_up("region", Token("BESIDE_THIS", "next to this")))
        return made_up(
            "cards", Token("A", "a"), made_up("kinds", made_up("kind", Token("CARD", "card"))), slots
        )
    need(text(word) == "next to", NEXT_TO_WHAT)
    scope.trail.assume(word, 'means "at", since the Pawn stands beside its card', instead_of(word, "at"))
    return cards
