"""What a note means, as a tree. Synonyms and shorthand are gone, so equal meanings are equal trees.

The families (cards, players, amounts, conditions, effects, modifiers, triggers) combine freely.
"""

from collections.abc import Iterator
from enum import Enum, auto

import attrs

from cardrules.core.text import name_key
from cardrules.notes.vocabulary import AID, DANGERS, MISSIONS, CardType


class _Word(Enum):
    # Members are compared by identity, and the engine looks them up far too often to hash them by name.
    __hash__ = object.__hash__


# ---- Players and places


class Who(_Word):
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


class Zone(_Word):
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

# ---- Cards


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


class Ref(_Word):
    THIS = auto()
    IT = auto()  # the cards just named
    REST = auto()  # those just shown that were not picked


class Pick(_Word):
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

# ---- Amounts and conditions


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


class Comparison(_Word):
    AT_LEAST = auto()
    AT_MOST = auto()
    EXACTLY = auto()
    MORE = auto()  # these two compare measures
    FEWER = auto()


@attrs.frozen
class Compare:
    left: Measure
    comparison: Comparison
    right: Measure | int


@attrs.frozen
class IsAt:
    cards: Selection
    place: Place


@attrs.frozen
class Leads:
    """You are the leader."""

    leader: Leader


@attrs.frozen
class Coin:
    heads: bool


@attrs.frozen
class Rolled:
    low: int
    high: int


@attrs.frozen
class Done:
    """The effect just before did something."""


@attrs.frozen
class Not:
    condition: "Condition"


@attrs.frozen
class AllOf:
    conditions: tuple["Condition", ...]


@attrs.frozen
class AnyOf:
    conditions: tuple["Condition", ...]


Condition = Compare | IsAt | Leads | Coin | Rolled | Done | Not | AllOf | AnyOf

# ---- Modifiers. A `fixed` amount replaces the usual one; any other is added to it.


class EventKind(_Word):
    """What a trigger waits for, or a ban forbids."""

    ACTIVATE = auto()
    DISCARD = auto()
    PAY = auto()
    STEAL = auto()
    TARGET = auto()
    ARRIVE = auto()
    LEAVE = auto()
    REACH_END = auto()
    MOVE = auto()  # a step of the pawn
    LAND = auto()
    TURN_START = auto()
    TURN_END = auto()
    GAME_END = auto()


@attrs.frozen
class ExtraAP:
    who: Player
    amount: Amount
    fixed: bool = False


@attrs.frozen
class APCost:
    cards: Selection
    who: Player
    amount: Amount
    fixed: bool = False


@attrs.frozen
class CardCost:
    """How many cards activating takes: from the RA for an Enemy or Trap, the DP for a Villain or Plot."""

    cards: Selection
    who: Player
    amount: Amount
    fixed: bool = False


@attrs.frozen
class Payment:
    """What must be discarded to activate this card: an Enemy's or Trap's one payment, unless `extra`."""

    cards: Cards
    extra: bool = False


@attrs.frozen
class MoveCost:
    who: Player
    amount: Amount
    fixed: bool = False
    past: Selection | None = None


@attrs.frozen
class Level:
    """A change of DL, in cost and in score."""

    cards: Selection
    amount: Amount
    fixed: bool = False


@attrs.frozen
class Score:
    cards: Selection
    amount: Amount
    fixed: bool = False


@attrs.frozen
class Worth:
    """How many cards one counts as: in a payment, or in the SP."""

    cards: Selection
    amount: Amount
    fixed: bool = True
    against: Kind | None = None


@attrs.frozen
class Limit:
    """How many of a type an RA holds. With no type, this card's own."""

    who: Player
    type: CardType | None
    amount: int
    fixed: bool = True


@attrs.frozen
class Ban:
    """`who` may not do this to `cards`. For MOVE they are the cards to pass, and None is every step."""

    event: EventKind
    cards: Selection | None
    who: Player = Who.EVERYONE
    against: Kind | None = None  # for PAY, what is bought; otherwise, the cards whose effects are kept off


@attrs.frozen
class UseOnly:
    against: Kind


@attrs.frozen
class Needs:
    """This card pays, and its abilities work, only while the condition holds."""

    condition: Condition


@attrs.frozen
class CountsAs:
    """The cards have these types or tags as well as their own."""

    kind: Kind
    cards: Selection = Ref.THIS


@attrs.frozen
class PayWith:
    """Only such cards go toward this card's usual payment."""

    kind: Kind


Modifier = (
    ExtraAP | APCost | CardCost | Payment | MoveCost | Level | Score | Worth | Limit | Ban | UseOnly | Needs
    | CountsAs | PayWith
)  # fmt: skip

# ---- Effects. Each is done by you, or inside `AsPlayer` by the player named.


@attrs.frozen
class Move:
    """Put, discard, steal, give, remove and shuffle in."""

    cards: Selection
    to: Place
    becomes: CardType | None = None


@attrs.frozen
class Swap:
    one: Selection
    other: Selection


@attrs.frozen
class Choose:
    """Name cards or a player for the effects that follow. Choosing from the deck shuffles it."""

    target: Selection | Who


@attrs.frozen
class Look:
    cards: Selection
    public: bool = False


@attrs.frozen
class RevealUntil:
    kind: Kind


class Order(_Word):
    CHOSEN = auto()
    RANDOM = auto()
    REVERSED = auto()


@attrs.frozen
class Arrange:
    """Reorder cards of the Line or the deck, within the slots they hold."""

    cards: Selection
    order: Order


@attrs.frozen
class Jump:
    to: Selection


@attrs.frozen
class Stride:
    slots: Amount
    up_to: bool = False
    toward: Zone | None = None  # END or DECK


@attrs.frozen
class GainAP:
    amount: Amount
    next_turn: bool = False


@attrs.frozen
class GainPoints:
    amount: Amount


class Flow(_Word):
    """Effects with no parts."""

    EXTRA_TURN = auto()
    SKIP_TURN = auto()
    END_TURN = auto()
    END_GAME = auto()
    FLIP_COIN = auto()
    ROLL_DIE = auto()
    NAME_TYPE = auto()
    CANCEL = auto()  # what set off the trigger does not happen; an activated card is discarded
    CANCEL_EFFECT = auto()  # an activated card goes where it would, without its effect


@attrs.frozen
class Copy:
    cards: Selection


@attrs.frozen
class Activate:
    """Activate Line cards for no AP, and if `free` for no cards either."""

    cards: Selection
    free: bool = False


class Span(_Word):
    THIS_TURN = auto()
    NEXT_TURN = auto()
    UNTIL_NEXT_TURN = auto()
    THROUGH_NEXT_TURN = auto()
    GAME = auto()


@attrs.frozen
class Lasting:
    """A modifier or a trigger that holds for a time, counted in the turns of `clock`."""

    rule: "Modifier | Triggered"
    span: Span
    clock: Who = Who.YOU
    once: bool = False  # ends the first time that it has any effect


@attrs.frozen
class AsPlayer:
    who: Player
    effect: "Effect"


@attrs.frozen
class Sequence:
    effects: tuple["Effect", ...]


@attrs.frozen
class May:
    effect: "Effect"


@attrs.frozen
class If:
    condition: Condition
    then: "Effect"
    otherwise: "Effect | None" = None


@attrs.frozen
class OneOf:
    options: tuple["Effect", ...]


@attrs.frozen
class Pay:
    """Both, if the cost can be paid in full; otherwise neither."""

    cost: "Effect"
    then: "Effect"


@attrs.frozen
class Unless:
    """The effect, unless `payer` can pay the cost in full and chooses to."""

    effect: "Effect"
    payer: Who
    cost: "Effect"


Effect = (
    Move | Swap | Choose | Look | RevealUntil | Arrange | Jump | Stride | GainAP | GainPoints | Flow | Copy
    | Activate | Lasting | AsPlayer | Sequence | May | If | OneOf | Pay | Unless
)  # fmt: skip

NOTHING = Sequence(())

# ---- Rules. `where` is the zone that the card must be in; None leaves that to its type.
# `follows` is the zone that an earlier sentence opened with, which the author may have meant here too.


@attrs.frozen
class Trigger:
    event: EventKind
    cards: Selection | None = None
    who: Who = Who.EVERYONE
    to: Place | None = None  # for ARRIVE
    against: Kind | None = None  # for PAY


ACTIVATED = Trigger(EventKind.ACTIVATE, Ref.THIS)


@attrs.frozen
class Uses:
    times: int
    per_turn: bool  # or for the whole game
    then_discard: bool = False


@attrs.frozen
class DangerLevel:
    level: int


@attrs.frozen
class Triggered:
    trigger: Trigger
    effect: Effect
    where: Zone | None = None
    uses: Uses | None = None
    implied: bool = attrs.field(default=False, eq=False)  # no trigger was written
    follows: Zone | None = attrs.field(default=None, eq=False, repr=False, kw_only=True)


@attrs.frozen
class Ability:
    """Something the holder may do on their turn, as the action `use CARD`."""

    cost: Effect | None
    effect: Effect
    where: Zone | None = None
    uses: Uses | None = None
    condition: Condition | None = None
    follows: Zone | None = attrs.field(default=None, eq=False, repr=False, kw_only=True)


@attrs.frozen
class Standing:
    modifier: Modifier
    where: Zone | None = None
    condition: Condition | None = None
    follows: Zone | None = attrs.field(default=None, eq=False, repr=False, kw_only=True)


Rule = DangerLevel | Triggered | Ability | Standing


def walk(node: object) -> Iterator[object]:
    """A node and everything inside it, in reading order."""
    if isinstance(node, tuple):
        for item in node:
            yield from walk(item)
        return
    yield node
    for field in getattr(node, "__match_args__", ()):
        yield from walk(getattr(node, field))


def contains(node: object, *parts: object) -> bool:
    """Whether any of `parts` is somewhere inside `node`."""
    return any(part in parts for part in walk(node))


def in_sequence(*effects: Effect) -> Effect:
    """The effects one after another, with no sequence inside another."""
    flat = [e for effect in effects for e in (effect.effects if isinstance(effect, Sequence) else (effect,))]
    return flat[0] if len(flat) == 1 else Sequence(tuple(flat))


def negated(condition: Condition) -> Condition:
    """The opposite condition, in its simplest form."""
    match condition:
        case Not(inner):
            return inner
        case Coin(heads):
            return Coin(not heads)
        # "An opponent has none" is not the opposite of "an opponent has one".
        case Compare(left, comparison, int(number)) if not contains(left, Who.OPPONENT, Who.PLAYER):
            if comparison is Comparison.AT_LEAST and number:
                return Compare(left, Comparison.AT_MOST, number - 1)
            if comparison is Comparison.AT_MOST:
                return Compare(left, Comparison.AT_LEAST, number + 1)
    return Not(condition)


def each(amount: Amount) -> int:
    """The number as written, whatever it is counted by."""
    return amount if isinstance(amount, int) else amount.each
