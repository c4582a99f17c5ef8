"""A game of 007 and its states as plain data: what saves and records ask of each game."""

from typing import Any

from cardrules.decks import deck_from_data, deck_to_data
from cardrules.mission.game import Game007, game_of
from cardrules.mission.model import limits
from cardrules.mission.state import state_from_data, state_to_data

__all__ = ["game_from_data", "game_to_data", "state_from_data", "state_to_data"]


def game_to_data(game: Game007) -> dict[str, Any]:
    return {
        "players": game.players,
        "idle_rounds": game.idle_rounds,
        "decks": [deck_to_data(deck) for deck in game.decks],
    }


def game_from_data(data: dict[str, Any]) -> Game007:
    decks, cards = [], 0
    for stored in data["decks"]:
        decks.append(deck_from_data(stored))
        cards += len(decks[-1].cards)
        if cards > limits.MAX_CARDS:
            break  # the game refuses them
    return game_of(decks, data["players"], data["idle_rounds"])
