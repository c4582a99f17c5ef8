"""The pile game as plain data, for saves and records."""

from typing import Any

from cardrules.pileswap.game import JamesBond
from cardrules.pileswap.state import PileState


def version_for(game: JamesBond) -> int:
    """The earliest version of the format that holds this game."""
    return 1


def game_to_data(game: JamesBond) -> dict[str, Any]:
    """The set-up."""
    return {"players": game.players}


def game_from_data(data: dict[str, Any]) -> JamesBond:
    """The game that `game_to_data` described."""
    return JamesBond(data["players"])


def state_to_data(state: PileState) -> dict[str, Any]:
    """Nothing is left to chance after the deal, so the position is the whole state."""
    return state.position()


def state_from_data(game: JamesBond, data: dict[str, Any]) -> PileState:
    """The state that `state_to_data` described."""
    return game.stage(data)
