"""The lines of a game log."""

from collections.abc import Iterable
from typing import Any

import attrs

from cardrules.core.errors import require_type


@attrs.frozen
class Event:
    """One thing that happened. `str(event)` is its line in the log.

    Attributes:
        kind: A stable word for what happened, such as `activate`.
        text: The line, in plain English.
        seat: The player it happened to, if any.
        cards: The cards it happened to.
        source: The card whose note made it happen, if any.
        public_text: Set when only `seat` may know `text` and `cards`: what the others see instead.
    """

    kind: str
    text: str
    seat: int | None = None
    cards: tuple[str, ...] = ()
    source: str | None = None
    public_text: str | None = None

    def __str__(self) -> str:
        return self.text

    def seen_by(self, seat: int | None) -> "Event":
        """The event as one seat may know it. `None` is an onlooker."""
        if seat is not None and not hasattr(seat, "__index__"):  # NumPy's integers will do
            require_type("A seat", seat, int, None)
        if self.public_text is None or (seat is not None and seat == self.seat):
            return self
        return Event(self.kind, self.public_text, self.seat, source=self.source)

    def to_dict(self) -> dict[str, Any]:
        """As plain JSON data, secrets included: call `seen_by` first."""
        return attrs.asdict(self) | {"cards": list(self.cards)}


def seen_by(events: Iterable[Event], seat: int | None) -> tuple[Event, ...]:
    """A log as one seat may know it."""
    return tuple(event.seen_by(seat) for event in events)
