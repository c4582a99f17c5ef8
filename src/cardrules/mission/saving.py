"""A game of 007 and its states as plain data: what saves and records ask of each game."""

from typing import Any

from cardrules.core.errors import SetupError
from cardrules.decks import deck_from_data, deck_to_data
from cardrules.mission.game import Game007, game_with
from cardrules.mission.model import limits
from cardrules.mission.model.settings import Settings, checked_house_rules
from cardrules.mission.state import state_from_data, state_to_data

__all__ = ["game_from_data", "game_to_data", "state_from_data", "state_to_data", "version_for"]


def version_for(game: Game007) -> int:
    """A reader of version 1 would skip `house_rules` and misplay the game, so it must refuse the file."""
    return 2 if _later_rules(game) else 1


def game_to_data(game: Game007) -> dict[str, Any]:
    data: dict[str, Any] = {"players": game.players, "idle_rounds": game.idle_rounds}
    if rules := _later_rules(game):
        data["house_rules"] = rules
    if game.basic is None:
        data["basic"] = False
    return data | {"decks": [deck_to_data(deck) for deck in game.decks]}


def game_from_data(data: dict[str, Any]) -> Game007:
    decks, cards = [], 0
    for stored in data["decks"]:
        decks.append(deck_from_data(stored))
        cards += len(decks[-1].cards)
        if cards > limits.MAX_CARDS:
            break  # the game refuses them
    rules = {"idle_rounds": data["idle_rounds"]} | checked_house_rules(data.get("house_rules", {}))
    if not isinstance(has_basic := data.get("basic", True), bool):
        raise SetupError("'basic' is neither true nor false")
    return game_with(decks, Settings(data["players"], has_basic=has_basic, **rules))


def _later_rules(game: Game007) -> dict[str, int | None]:
    """The house rules that version 1 has no key for."""
    return {name: value for name, value in game.house_rules.items() if name != "idle_rounds"}
