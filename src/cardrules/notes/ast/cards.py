"""Players, places, cards and amounts. They stand together because each can hold the others."""

from enum import auto

import attrs

from cardrules.core.text import name_key
from cardrules.notes.ast.terms import Term
from cardrules.notes.vocabulary import AID, DANGERS, MISSIONS, CardType


class Who(Term):
    YOU = auto()  # the card's holder, or the active player while it is on the Line
    OPPONENT = auto()  # one, chosen once for the whole effect; in a condition, any one
    OPPONENTS = auto()
    PLAYER = auto()  # one, chosen, who may be you
    EVERYONE = auto()
    THEY = auto()  # the player just named
    NEXT = auto()
    PREVIOUS = auto()


@attrs.frozen
class Leader:
    """The player with the most, or the fewest, of something that THEY have."""

    measure: "Measure"
    most: bool = True
    among: Who = Who.EVERYONE
    ties: bool = True  # whether tied players all count, or none does


Player = Who | Leader


class Zone(Term):
    LINE = auto()
    DECK = auto()  # as a destination: shuffled in
    DISCARD = auto()
    REMOVED = auto()
    READY = auto()
    DANGER = auto()
    MISSION = auto()
    SEDUCTION = auto()
    AREAS = auto()  # all four of a player's
    PLAY = auto()  # the Line and every player's areas
    # Parts of the Line
    AT_PAWN = auto()
    BESIDE_PAWN = auto()
    NEAR_PAWN = auto()
    BESIDE_THIS = auto()
    END_SIDE = auto()
    DECK_SIDE = auto()
    END = auto()
    FIRST = auto()
    # Only ever destinations
    TOP = auto()
    BOTTOM = auto()
    ANY_SLOT = auto()
    HOME = auto()  # the area that the card's type belongs in
    SAME = auto()  # the same area as the card came from


AREAS = (Zone.READY, Zone.DANGER, Zone.MISSION, Zone.SEDUCTION)
# Where activating a card puts it.
HOMES = (
    dict.fromkeys(CardType, Zone.DISCARD)
    | dict.fromkeys((*AID, CardType.WOMAN), Zone.READY)
    | dict.fromkeys(DANGERS, Zone.DANGER)
    | dict.fromkeys(MISSIONS, Zone.MISSION)
)


@attrs.frozen
class Place:
    zone: Zone
    owner: Player | None = None
    reach: int = 0  # in slots: of NEAR_PAWN, or how far a card moves to END_SIDE or DECK_SIDE


LINE = Place(Zone.LINE)
DECK = Place(Zone.DECK)
DISCARD = Place(Zone.DISCARD)


def mention(name: str) -> str:
    """What a card's name and a note's mention of it share. A note cannot hold a quote inside quotes."""
    return name_key(name).replace('"', "'")


@attrs.frozen(cache_hash=True)
class Kind:
    """Cards of any of `types` or `names` that have any of `tags`. An empty field rules nothing out."""

    types: tuple[CardType, ...] = ()
    names: tuple[str, ...] = attrs.field(default=(), eq=lambda names: tuple(map(mention, names)))
    tags: tuple[str, ...] = ()
    but: "Kind | None" = None
    other: bool = False  # not the card that the note is on
    named_type: bool = False  # of the type that a player has just named
    levels: tuple[int, int | None] | None = None  # the lowest and highest printed DL


ANY_CARD = Kind()


class Ref(Term):
    THIS = auto()
    IT = auto()  # the cards just named
    REST = auto()  # those just shown that were not picked


class Pick(Term):
    ALL = auto()
    CHOSEN = auto()
    UP_TO = auto()
    ANY_NUMBER = auto()
    RANDOM = auto()
    TOP = auto()
    BOTTOM = auto()
    END = auto()
    FIRST = auto()
    NEAREST = auto()  # to the pawn
    HIGHEST = auto()  # DL
    LOWEST = auto()


@attrs.frozen
class Cards:
    kind: Kind = ANY_CARD
    source: "tuple[Place, ...] | Selection" = (LINE,)
    pick: Pick = Pick.ALL
    count: "Amount" = 1
    chooser: Who | None = None  # if not the player who acts


Selection = Ref | Cards


@attrs.frozen
class LevelOf:
    cards: Selection


@attrs.frozen
class PointsOf:
    who: Who


@attrs.frozen
class APLeft:
    pass


@attrs.frozen
class Roll:
    """The die that was just rolled."""


Measure = Cards | LevelOf | PointsOf | APLeft | Roll


@attrs.frozen
class Per:
    """`each` for every `every` of a measure, and at most `most` either side of 0."""

    each: int
    measure: Measure
    every: int = 1
    most: int | None = None


Amount = int | Per


def each(amount: Amount) -> int:
    """The number as written, whatever it is counted by."""
    return amount if isinstance(amount, int) else amount.each
