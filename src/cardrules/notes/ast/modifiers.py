"""Changes to the rules. A `fixed` amount replaces the usual one; any other is added to it.

A reduction with a `floor` does not take the number below that.
"""

import attrs

from cardrules.notes.ast.cards import Amount, Cards, Kind, Player, Ref, Selection, Who, Zone
from cardrules.notes.ast.conditions import Condition
from cardrules.notes.ast.events import EventKind
from cardrules.notes.vocabulary import CardType


@attrs.frozen
class ExtraAP:
    """The AP that a turn starts with."""

    who: Player
    amount: Amount
    fixed: bool = False


@attrs.frozen
class APCost:
    """The AP that activating some cards takes."""

    cards: Selection
    who: Player
    amount: Amount
    fixed: bool = False
    floor: int = 0


@attrs.frozen
class CardCost:
    """How many cards activating takes: from the RA for an Enemy or Trap, the DP for a Villain or Plot."""

    cards: Selection
    who: Player
    amount: Amount
    fixed: bool = False
    floor: int = 0


@attrs.frozen
class Payment:
    """What must be discarded to activate this card: an Enemy's or Trap's one payment, unless `extra`."""

    cards: Cards
    extra: bool = False


@attrs.frozen
class MoveCost:
    """The AP that a step of the pawn takes."""

    who: Player
    amount: Amount
    fixed: bool = False
    past: Selection | None = None
    toward: Zone | None = None  # END or DECK, if it holds only for steps that way


@attrs.frozen
class Level:
    """A change of DL, in cost and in score."""

    cards: Selection
    amount: Amount
    fixed: bool = False
    floor: int = 0


@attrs.frozen
class Score:
    """The points that some cards score."""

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
    toward: Zone | None = None  # for MOVE: END or DECK, if only steps that way are banned


@attrs.frozen
class UseOnly:
    """This card pays only for cards of this kind."""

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


@attrs.frozen
class Wrap:
    """For `who`, a step past either end of the Line leads to the other end."""

    who: Player


@attrs.frozen
class MayActivate:
    """`who` may activate these cards wherever they are, at their usual costs: `activate CARD`."""

    cards: Selection
    who: Player = Who.YOU


Modifier = (
    ExtraAP | APCost | CardCost | Payment | MoveCost | Level | Score | Worth | Limit | Ban | UseOnly | Needs
    | CountsAs | PayWith | Wrap | MayActivate
)  # fmt: skip
