"""A game of 007 as plain data, for saves and records.

A state in mid-choice is stored as the last settled table, the action and the answers so far. That holds no
part of the interpreter, so it opens however the interpreter changes.
"""

import re
from typing import Any

from cardrules.core.errors import PositionError
from cardrules.decks import deck_from_data, deck_to_data
from cardrules.mission.engine import steps
from cardrules.mission.game import Game007, game_of
from cardrules.mission.model import limits
from cardrules.mission.positions.describing import in_reading_order, position_of
from cardrules.mission.positions.sampling import answers_given
from cardrules.mission.positions.staging import staged
from cardrules.mission.state import State007, state_of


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


def state_to_data(state: State007) -> dict[str, Any]:
    waiting = state._waiting
    table = waiting.origin if waiting else state._table
    designs = table.catalog.designs
    data = {
        "position": position_of(table),
        # Which copy each card is. Of two that differ only by a use or a new type, the lower goes first.
        "copies": [card - designs[card].number for pile in in_reading_order(table) for card in pile],
        "luck": f"{table.luck:x}",
        "actions": table.actions,
        "departures": table.departures,
    }
    if waiting is None:
        return data
    under_way = {
        "action": None if waiting.action is None else waiting.action.text,
        "answers": [answer.text for answer in answers_given(waiting)],
        "chances": [each if isinstance(each, int) else list(each) for each in waiting.chances],
        "luck": f"{state._table.luck:x}",
    }
    return data | {"under_way": under_way}


def state_from_data(game: Game007, data: dict[str, Any]) -> State007:
    table = staged(game._catalog, data["position"], _luck(data), copies=list(data["copies"]))
    table.actions, table.departures = _count(data, "actions"), _count(data, "departures")
    state = state_of(game, table)
    if "under_way" not in data:
        return state
    under_way = data["under_way"]
    action = None if under_way["action"] is None else state._accept(under_way["action"], None)
    chances = [each if isinstance(each, int) else tuple(each) for each in under_way["chances"]]

    def asking(answered: tuple[int, ...]) -> State007:
        state = state_of(game, *steps.carry_out(table, action, _luck(under_way), answered, chances))
        if state.choice is None:
            raise PositionError("its action no longer leads to a question")
        return state

    # Each run is from the start: `apply` may carry on from a question, as if all the chances had been drawn.
    answered: tuple[int, ...] = ()
    for text in under_way["answers"]:
        state = asking(answered)
        answered += (state.legal_actions().index(state._accept(text, None)),)
    return asking(answered)


def _luck(data: dict[str, Any]) -> int:
    if not isinstance(data["luck"], str) or not re.fullmatch("[0-9a-f]{1,16}", data["luck"]):
        raise PositionError("its 'luck' is not a number of up to 16 hexadecimal digits")
    return int(data["luck"], 16)


def _count(data: dict[str, Any], key: str) -> int:
    if type(count := data[key]) is not int or count < 0:
        raise PositionError(f"its '{key}' is not a count")
    return count
