"""The Line's length, the AP of a turn and the limits of a Ready Area are house rules, and nowhere fixed."""

import json
import pickle

import pytest

from cardrules import Game007, Record, SetupError, dumps, load_deck, loads, make_bot
from tests.records.games import playout


@pytest.mark.parametrize("line", [3, 14])
def test_a_game_plays_to_its_end_on_another_line(line):
    game = Game007(house_rules={"line": line, "ap": 3})
    start = game.start(1)
    assert (len(start.line), start.pawn, start.ap) == (line, line, 3)
    assert pickle.loads(pickle.dumps(start)) == start != Game007().start(1)
    assert make_bot("greedy", 0).choose(start.view(start.turn)) in start.legal_actions()
    states = [state for state, _ in playout(game, 1)]
    assert all(1 <= state.pawn <= line for state in states)
    assert all(len(state.line) == line for state in states if state.deck_size)
    assert states[-1].outcome.reason == "the deck is empty"


def test_a_ready_area_holds_as_many_as_the_house_rules_say():
    game = Game007(house_rules={"women": 2, "vehicles": 3})
    held = [
        [game.card(name).type for name in state.areas(0).ready]
        for n in range(12)
        for state, _ in playout(game, n)
        if not state.choice
    ]
    assert max(types.count("Woman") for types in held) == 2
    assert 1 < max(types.count("Vehicle") for types in held) <= 3


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"house_rules": {"lien": 8}}, "no house rule 'lien'. Did you mean line?"),
        ({"house_rules": {"players": 3}}, "The house rules are line, ap, women, vehicles and idle_rounds"),
        ({"house_rules": {8: 8}}, "no house rule 8"),
        ({"house_rules": {"line": 1}}, "from 2 to 99, not 1"),
        ({"house_rules": {"line": "8"}}, "not '8'"),
        ({"house_rules": {"ap": 0}}, "from 1 to 99, not 0"),
        ({"house_rules": {"ap": True}}, "not True"),
        ({"house_rules": {"women": None}}, "not None"),
        ({"house_rules": {"idle_rounds": 0}}, "from 1 up, or None, not 0"),
        ({"house_rules": ["ap=3"]}, "is a mapping"),
        ({"house_rules": {"idle_rounds": 3}, "idle_rounds": 4}, "given twice"),
        ({"house_rules": {"line": 60}, "basic": None}, "when its Line has 60, and these decks have 45"),
    ],
)
def test_an_unknown_or_impossible_rule_is_refused_with_the_reason(options, reason):
    with pytest.raises(SetupError, match=reason):
        Game007(**options)


def test_a_game_tells_only_the_rules_that_differ():
    game = Game007(house_rules={"line": 10, "ap": 3}, idle_rounds=None)
    assert game.house_rules == {"ap": 3, "idle_rounds": None}
    assert Game007(house_rules=game.house_rules) == game
    assert Game007(house_rules={"line": 10}) == Game007()


def test_the_basic_deck_can_be_another_or_none():
    minis = (load_deck("dr-no"), load_deck("goldfinger"))
    without, other = Game007(minis, basic=None), Game007(minis, basic="thunderball")
    assert (without.basic, without.decks, without.players) == (None, minis, 2)
    assert (other.basic.name, other.decks[1:], other.players) == ("Thunderball", minis, 2)
    assert "Q" in Game007(minis).cards.keys() - without.cards.keys() - other.cards.keys()


@pytest.mark.parametrize(
    ("options", "version"),
    [
        ({}, 1),
        ({"house_rules": {"line": 10, "idle_rounds": None}}, 1),
        ({"basic": None}, 1),
        ({"house_rules": {"vehicles": 2}}, 2),
        ({"house_rules": {"line": 4, "idle_rounds": 5}, "basic": "thunderball"}, 2),
    ],
)
def test_files_carry_the_rules_in_the_earliest_version_that_plays_them_rightly(options, version):
    record = Record.from_seed(Game007(**options), 1, [])
    assert loads(dumps(record.start)) == record.start
    assert Record.loads(record.dumps()) == record
    assert {json.loads(text)["version"] for text in (dumps(record.start), record.dumps())} == {version}
