"""What a card does. Each effect is done by you, or inside `AsPlayer` by the player named."""

from enum import auto

import attrs

from cardrules.notes.ast.cards import Amount, Kind, Place, Player, Selection, Who, Zone
from cardrules.notes.ast.conditions import Condition
from cardrules.notes.ast.modifiers import Modifier
from cardrules.notes.ast.terms import Term
from cardrules.notes.ast.triggers import Trigger, Uses
from cardrules.notes.vocabulary import CardType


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


class Order(Term):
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


@attrs.frozen
class Copy:
    cards: Selection


@attrs.frozen
class Activate:
    """Activate Line cards for no AP, and if `free` for no cards either."""

    cards: Selection
    free: bool = False


class Span(Term):
    THIS_TURN = auto()
    NEXT_TURN = auto()
    UNTIL_NEXT_TURN = auto()
    THROUGH_NEXT_TURN = auto()
    GAME = auto()


@attrs.frozen
class Triggered:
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


def in_sequence(*effects: Effect) -> Effect:
    """The effects one after another, with no sequence inside another."""
    flat = [e for effect in effects for e in (effect.effects if isinstance(effect, Sequence) else (effect,))]
    return flat[0] if len(flat) == 1 else Sequence(tuple(flat))
