"""A card's way from one pile to another."""

from cardrules.mission.model.piles import DISCARD, OWNER
from cardrules.notes.ast import EventKind
from cardrules.notes.vocabulary import CardType


class Trip:
    """`doer` is the seat that makes it happen, and `index` the card's new place in the Line or the deck."""

    __slots__ = ("becomes", "card", "doer", "index", "source", "target")

    def __init__(
        self, card: int, source: int, target: int, doer: int, index: int = 0, becomes: CardType | None = None
    ) -> None:
        self.card = card
        self.source = source
        self.target = target
        self.doer = doer
        self.index = index
        self.becomes = becomes

    @property
    def harm(self) -> EventKind | None:
        """Whether it is a discard or a theft, which other cards may forbid, replace or wait for."""
        if self.target == DISCARD:
            return None if self.source == DISCARD else EventKind.DISCARD
        owner = OWNER[self.source]
        is_theft = owner not in (None, self.doer) and OWNER[self.target] not in (None, owner)
        return EventKind.STEAL if is_theft else None


class Attachment(Trip):
    """A trip to lie under the card `host`."""

    __slots__ = ("host",)

    def __init__(self, card: int, source: int, target: int, doer: int, host: int) -> None:
        super().__init__(card, source, target, doer)
        self.host = host
