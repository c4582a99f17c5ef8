"""Setting up a round."""

import os
from collections.abc import Mapping
from typing import Any

import attrs

from cardrules.core import chance
from cardrules.core.errors import SetupError
from cardrules.pileswap.cards import DECK, PILES, in_fours
from cardrules.pileswap.player import Player
from cardrules.pileswap.positions import read_position
from cardrules.pileswap.state import PileState


@attrs.frozen
class JamesBond:
    """One round of the pile game. `Match` strings rounds together.

    Attributes:
        players: 2, 3 or 4, who get 6, 4 or 3 piles each.
    """

    players: int = 2

    def __attrs_post_init__(self) -> None:
        if type(self.players) is not int or not 2 <= self.players <= 4:
            raise SetupError(f"James Bond is for 2, 3 or 4 players, not {self.players!r}")

    def to_dict(self) -> dict[str, Any]:
        """As plain JSON data."""
        return {"game": "james-bond", "players": self.players}

    def start(self, seed: int | None = None) -> PileState:
        """A new deal. With no seed, a random one."""
        luck = chance.source(int.from_bytes(os.urandom(8)) if seed is None else seed)
        *piles, middle = in_fours(chance.shuffled(luck, DECK)[0])
        each = PILES // self.players
        players = tuple(Player(tuple(piles[first : first + each])) for first in range(0, PILES, each))
        return PileState(self, middle, players)

    def stage(self, position: Mapping[str, Any], seed: int = 0) -> PileState:
        """A state from a position. Raises `PositionError` if it is impossible.

        Nothing is left to chance after the deal, so `seed` changes nothing.
        """
        return PileState(self, *read_position(position, self.players))
