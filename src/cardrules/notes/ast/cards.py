"""Players, places, cards and amounts. They stand together because each can hold the others."""

from enum import auto

import attrs

from cardrules.core.text import name_key
from cardrules.notes.ast.events import EventKind
from cardrules.notes.ast.terms import Term
from cardrules.notes.vocabulary import AID, DANGERS, MISSIONS, CardType


class Who(Term):
    """A player, or several."""

    YOU = auto()  # the card's holder, or the active player while it is on the Line
    OPPONENT = auto()  # one, chosen once for the whole effect; in a condition, any one
    OPPONENTS = auto()
    PLAYER = auto()  # one, chosen, who may be you
    EVERYONE = auto()
    THEY = auto()  # the player just named
    NEXT = auto()
    PREVIOUS = auto()
    WINNER = auto()  # of the contest just held. It may have none.
    LOSERS = auto()  # each of the others who took part in it
    OTHERS = auto()  # each player but those who have just acted, or set off the trigger. That may be you.


@attrs.frozen
class Leader:
    """The player with the most, or the fewest, of something that THEY have."""

    measure: "Measure"
    most: bool = True
    among: Who = Who.EVERYONE
    ties: bool = True  # whether tied players all count, or none does


Player = Who | Leader


class Zone(Term):
    """A pile, an area, or a part of the Line."""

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
    ORIGIN = auto()  # where the card was before it was set aside or put under another
    # More parts of the Line
    SLOTS = auto()  # by number. As a destination, just one.
    NEAR_THIS = auto()
    THIS_END_SIDE = auto()  # between this card and the End
    THIS_DECK_SIDE = auto()
    PAWN_TO_THIS = auto()  # between the pawn and this card
    # Out of play
    ASIDE = auto()  # kept by a player
    UNDER = auto()  # under this card, or attached to it. As a rule's `where`: this card is under another.
    # Only ever a rule's `where`: it is a rule of some tokens, and holds from the deal on, for every player.
    ANYWHERE = auto()
    # The slots that are exactly so far away, on either side
    FROM_PAWN = auto()
    FROM_THIS = auto()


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
    """A zone, with its owner if it is a player's."""

    zone: Zone
    owner: Player | None = None
    reach: int = 0  # in slots: from the pawn or this card, or how far a card moves to END_SIDE or DECK_SIDE
    slots: tuple[int, int] | None = None  # the first and the last of SLOTS. -1 is the End.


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
    counter: str | None = None  # has a counter of this name on it, or with "" of any name


ANY_CARD = Kind()


class Ref(Term):
    """Cards that a small word stands for."""

    THIS = auto()
    IT = auto()  # the cards just named
    REST = auto()  # those just shown that were not picked
    HOST = auto()  # the card that this one is attached to
    PAID = auto()  # those that paid for this turn's latest activation


class Pick(Term):
    """Which of the cards that fit."""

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
    ALL_BUT = auto()  # chosen, so that `count` are left


@attrs.frozen
class Cards:
    """Some cards: of what kind, from where, which of them, and how many."""

    kind: Kind = ANY_CARD
    source: "tuple[Place, ...] | Selection" = (LINE,)
    pick: Pick = Pick.ALL
    count: "Amount" = 1
    chooser: Who | None = None  # if not the player who acts


Selection = Ref | Cards


@attrs.frozen
class LevelOf:
    """The printed DLs of some cards, added up."""

    cards: Selection


@attrs.frozen
class PointsOf:
    """A player's printed DL total, with the points that cards have given."""

    who: Who


@attrs.frozen
class APLeft:
    """The AP not yet spent this turn."""


@attrs.frozen
class Roll:
    """The die that was just rolled, with anything added to it."""


@attrs.frozen
class Counters:
    """How many counters of a name are on some cards. The name "" counts those of every name."""

    name: str
    on: Selection = Ref.THIS


@attrs.frozen
class Tokens:
    """How many tokens of a name a player holds."""

    name: str
    who: Who = Who.YOU


@attrs.frozen
class ThatMany:
    """The winning bid, or how many counters or tokens the last effect on them put or took."""


@attrs.frozen
class OwnBid:
    """What the player who acts has just bid."""


@attrs.frozen
class Travelled:
    """How many slots this effect last moved the pawn."""


@attrs.frozen
class Happened:
    """How many events such a trigger would have seen this turn, since your last one ended, or in the game.

    A card's own activation is not among them while it resolves.
    """

    event: EventKind
    cards: Cards | None = None
    who: Who = Who.EVERYONE
    since_last_turn: bool = False
    in_game: bool = False


@attrs.frozen
class Distance:
    """How many steps the pawn is from this card on the Line."""


@attrs.frozen
class SlotNumber:
    """This card's slot on the Line, or the one that it has just been activated in."""


@attrs.frozen
class Players:
    """How many players, or opponents, there are."""

    who: Who = Who.EVERYONE


@attrs.frozen
class Types:
    """How many different types some cards have."""

    cards: Cards


@attrs.frozen
class Sets:
    """How many sets some cards make, each with one card of every type of their kind."""

    cards: Cards


@attrs.frozen
class Difference:
    """How far apart two measures are."""

    one: "Measure"
    other: "Measure"


Measure = (
    Cards | LevelOf | PointsOf | APLeft | Roll | Counters | Tokens | ThatMany | Happened | Distance
    | SlotNumber | Players | Types | Sets | Difference | OwnBid | Travelled
)  # fmt: skip


@attrs.frozen
class Per:
    """`each` for every `every` of a measure, from `least` to `most` either side of 0."""

    each: int
    measure: Measure
    every: int = 1
    most: int | None = None
    least: int = 0
    round_up: bool = False  # a part of `every` counts as a whole


Amount = int | Per


def each(amount: Amount) -> int:
    """The number as written, whatever it is counted by."""
    return amount if isinstance(amount, int) else amount.each
