"""The Line's length, the AP of a turn and the limits of a Ready Area are settings, and nowhere fixed."""

import pickle

import pytest

from cardrules import Game007, make_bot
from cardrules.mission.game import game_with
from cardrules.mission.model.settings import Settings
from tests.records.games import playout

DECKS = Game007().decks


@pytest.mark.parametrize("line", [3, 14])
def test_a_game_plays_to_its_end_on_another_line(line):
    game = game_with(DECKS, Settings(2, line=line, ap=3))
    start = game.start(1)
    assert (len(start.line), start.pawn, start.ap) == (line, line, 3)
    assert pickle.loads(pickle.dumps(start)) == start != Game007().start(1)
    assert make_bot("greedy", 0).choose(start.view(start.turn)) in start.legal_actions()
    states = [state for state, _ in playout(game, 1)]
    assert all(1 <= state.pawn <= line for state in states)
    assert all(len(state.line) == line for state in states if state.deck_size)
    assert states[-1].outcome.reason == "the deck is empty"


def test_a_ready_area_holds_as_many_as_the_settings_say():
    game = game_with(DECKS, Settings(2, women=2, vehicles=3))
    held = [
        [game.card(name).type for name in state.areas(0).ready]
        for n in range(12)
        for state, _ in playout(game, n)
        if not state.choice
    ]
    assert max(types.count("Woman") for types in held) == 2
    assert 1 < max(types.count("Vehicle") for types in held) <= 3
