"""What a rule waits for, and how often it may be used."""

import attrs

from cardrules.notes.ast.cards import Kind, Place, Ref, Selection, Who
from cardrules.notes.ast.events import EventKind


@attrs.frozen
class Trigger:
    """An event, with the cards that it happens to and the player who does it."""

    event: EventKind
    cards: Selection | None = None
    who: Who = Who.EVERYONE
    # for ARRIVE. If the effect cancels the move, the rule comes before it, as a replacement.
    to: Place | None = None
    against: Kind | None = None  # for PAY


ACTIVATED = Trigger(EventKind.ACTIVATE, Ref.THIS)
YOUR_TURN_STARTS = Trigger(EventKind.TURN_START, who=Who.YOU)


@attrs.frozen
class Uses:
    """How often a rule may be used."""

    times: int
    per_turn: bool  # or for the whole game
    then_discard: bool = False
    first: bool = False  # only the turn's first such event counts, even if this card missed it
