"""What a card does. Each effect is done by you, or inside `AsPlayer` by the player named."""

from enum import auto

import attrs

from cardrules.notes.ast.cards import Amount, Kind, Measure, Place, Player, Ref, Selection, Who, Zone
from cardrules.notes.ast.conditions import Condition
from cardrules.notes.ast.modifiers import Modifier
from cardrules.notes.ast.terms import Term
from cardrules.notes.ast.triggers import Trigger, Uses
from cardrules.notes.vocabulary import CardType


@attrs.frozen
class Move:
    """Put, discard, steal, give, remove, set aside and shuffle in."""

    cards: Selection
    to: Place
    becomes: CardType | None = None
    face_down: bool = False  # only when set aside


@attrs.frozen
class Attach:
    """Put cards under one card in play. They move with it, and are discarded when it leaves play.

    Afterwards "it" is the cards, unless they are this card: then it is the host.
    """

    cards: Selection
    host: Selection
    face_down: bool = False


@attrs.frozen
class Create:
    """Make blanks of a type, which vanish when they leave play. They are then "it"."""

    type: CardType
    count: Amount
    to: Place


@attrs.frozen
class AddCounters:
    """Put counters on each of some cards, until it has `most`; or with an amount below 0, remove them.

    Removing counters named "" takes those of any name. With `up_to` the player chooses how many, from 0.
    """

    name: str
    amount: Amount
    on: Selection = Ref.THIS
    most: int | None = None
    up_to: bool = False


@attrs.frozen
class MoveCounters:
    """Move counters from some cards to another."""

    name: str
    amount: Amount
    source: Selection
    to: Selection


@attrs.frozen
class GainTokens:
    """As `AddCounters`, for the tokens of the player who acts."""

    name: str
    amount: Amount
    most: int | None = None
    up_to: bool = False


@attrs.frozen
class Bid:
    """Each player, from you on, bids a number or passes. The highest wins, and nothing is paid yet.

    `stake` is the most that THEY can bid. An open bid must beat the one before. Secret bids are shown
    together, and a tie among them goes to the earlier player, or without `breaks_ties` to nobody.
    """

    stake: Measure | int
    secret: bool = False
    breaks_ties: bool = True


@attrs.frozen
class RollOff:
    """You and `against` each roll a die, and the highest wins.

    Those who tie for it roll again; or without `breaks_ties`, nobody wins or loses.
    """

    against: Who
    breaks_ties: bool = True
    bonus: Measure | None = None  # what THEY each add to their roll


@attrs.frozen
class AddToRoll:
    """Add to the die that was just rolled: an amount, or with none, one more die."""

    amount: Amount | None = None


@attrs.frozen
class Split:
    """Part some cards into two piles, for `Flow.CHOOSE_PILE`."""

    cards: Selection


@attrs.frozen
class PushLuck:
    """Reveal cards from the deck, asking after each whether to go on. A `bust` card ends it. All are "it"."""

    bust: Kind | None = None


@attrs.frozen
class Swap:
    """Two lots of cards change places."""

    one: Selection
    other: Selection


@attrs.frozen
class Choose:
    """Name cards or a player for the effects that follow. Choosing from the deck shuffles it."""

    target: Selection | Who


@attrs.frozen
class Look:
    """Look at cards of the deck, or if `public`, show them to all."""

    cards: Selection
    public: bool = False


@attrs.frozen
class RevealUntil:
    """Reveal cards from the deck until one is of this kind."""

    kind: Kind


class Order(Term):
    """The new order of some cards."""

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
    """Move the pawn to a card."""

    to: Selection


@attrs.frozen
class Stride:
    """Move the pawn so many slots."""

    slots: Amount
    up_to: bool = False
    toward: Zone | Ref | None = None  # END or DECK; or a Line card, at which it stops


@attrs.frozen
class GainAP:
    """Gain AP, or with an amount below 0, lose them."""

    amount: Amount
    next_turn: bool = False


@attrs.frozen
class GainPoints:
    """Gain points, or with an amount below 0, lose them."""

    amount: Amount


class Flow(Term):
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
    CHOOSE_PILE = auto()  # of a split. The pile that is chosen is "it", and the other is "the rest".
    WIN = auto()  # the game ends, and the player who acts wins it alone
    LOSE_GAME = auto()  # the game ends, and the player who acts cannot be among its winners
    LAST_ROUND = auto()  # the game ends once every player has had one more turn


@attrs.frozen
class Copy:
    """Run the "When Activated" effect of other cards, as this card's."""

    cards: Selection


@attrs.frozen
class Activate:
    """Activate cards, also in the discard or set aside, for no AP; and if `free`, for no cards either."""

    cards: Selection
    free: bool = False


class Duration(Term):
    """How long a `Lasting` rule holds."""

    THIS_TURN = auto()
    NEXT_TURN = auto()
    UNTIL_NEXT_TURN = auto()
    THROUGH_NEXT_TURN = auto()
    GAME = auto()


@attrs.frozen
class Triggered:
    """An effect that an event sets off. "When Activated" is one."""

    trigger: Trigger
    effect: "Effect"
    where: Zone | None = None
    uses: Uses | None = None
    implied: bool = attrs.field(default=False, eq=False)  # no trigger was written
    follows: Zone | None = attrs.field(default=None, eq=False, repr=False, kw_only=True)


@attrs.frozen
class Lasting:
    """A modifier or a trigger that holds for a time, counted in the turns of `clock`."""

    rule: Modifier | Triggered
    span: Duration
    clock: Who = Who.YOU
    once: bool = False  # ends the first time that it has any effect


@attrs.frozen
class AsPlayer:
    """An effect that another player does, or several in turn."""

    who: Player
    effect: "Effect"
    secret: bool = False  # all make their choices, unseen, before anything is done


@attrs.frozen
class Sequence:
    """Effects one after another. With none, nothing happens."""

    effects: tuple["Effect", ...]


@attrs.frozen
class May:
    """An effect that the player may decline."""

    effect: "Effect"


@attrs.frozen
class If:
    """An effect that hangs on a condition."""

    condition: Condition
    then: "Effect"
    otherwise: "Effect | None" = None


@attrs.frozen
class OneOf:
    """The player chooses one of these effects. If it is `forced`, they must choose one that they can do."""

    options: tuple["Effect", ...]
    forced: bool = False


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


@attrs.frozen
class Repeat:
    """The effect so many times in all. They are counted first."""

    effect: "Effect"
    times: Amount


@attrs.frozen
class RepeatUntil:
    """The effect, again and again until the condition holds after it; with none, until the player stops."""

    effect: "Effect"
    until: Condition | None = None


Effect = (
    Move | Swap | Choose | Look | RevealUntil | Arrange | Jump | Stride | GainAP | GainPoints | Flow | Copy
    | Activate | Lasting | AsPlayer | Sequence | May | If | OneOf | Pay | Unless | Attach | Create
    | AddCounters | MoveCounters | GainTokens | Bid | RollOff | Split | PushLuck | Repeat | RepeatUntil
    | AddToRoll
)  # fmt: skip

NOTHING = Sequence(())


def in_sequence(*effects: Effect) -> Effect:
    """The effects one after another, with no sequence inside another."""
    flat = [e for effect in effects for e in (effect.effects if isinstance(effect, Sequence) else (effect,))]
    return flat[0] if len(flat) == 1 else Sequence(tuple(flat))
