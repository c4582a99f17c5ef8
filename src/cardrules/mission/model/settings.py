"""The numbers that a game is played with."""

import attrs

from cardrules.notes.vocabulary import CardType


@attrs.frozen
class Settings:
    """The defaults are the printed rules, with the idle rule added.

    Attributes:
        idle_rounds: The rounds that the idle rule waits for. `None` turns it off.
        line: The slots of the Line.
        ap: The AP of a turn.
        women: How many Women a Ready Area holds.
        vehicles: How many Vehicles a Ready Area holds.
    """

    players: int
    idle_rounds: int | None = 2
    line: int = 10
    ap: int = 2
    women: int = 1
    vehicles: int = 1

    @property
    def ready_limits(self) -> dict[CardType, int]:
        return {CardType.WOMAN: self.women, CardType.VEHICLE: self.vehicles}
