"""How a round ended."""

from typing import Any

import attrs


@attrs.frozen
class PileOutcome:
    """How a round ended.

    Attributes:
        winners: The one seat that called truly.
        reason: Why the round ended.
    """

    winners: tuple[int, ...]
    reason: str

    def to_dict(self) -> dict[str, Any]:
        """As plain JSON data."""
        text = f"Seat {self.winners[0]} wins the round"
        return {"winners": list(self.winners), "reason": self.reason, "text": text}


def outcome_for(winner: int | None) -> PileOutcome | None:
    return None if winner is None else PileOutcome((winner,), "a true call")
