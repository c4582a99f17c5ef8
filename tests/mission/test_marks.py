"""A mark that is only declared expires, is staged, saved, hidden and sampled with no more code."""

import pytest

from cardrules import PositionError, dumps, loads
from cardrules.mission.model import marks
from cardrules.mission.model.marks import Lasts, Mark
from tests.records.games import PLAIN, play, set_up


@pytest.fixture(autouse=True)
def declared(monkeypatch):
    for mark in (
        Mark("scars", "card"),
        Mark("moves", "seat", lasts=Lasts.TURN),
        Mark("thefts", "seat", lasts=Lasts.OWN_TURN),
        Mark("twin", "card", holds="card"),
        Mark("bid", "seat", secret=(1, 2, 3)),
    ):
        monkeypatch.setitem(marks.FAMILIES, mark.name, mark)


def listed(state):
    return state.position().get("marks", [])


def test_a_mark_stays_while_its_card_is_in_play():
    counter = {"mark": "scars", "detail": "charge", "card": "Ally A", "value": 2}
    state = set_up("Erase", PLAIN[10:], line=[*PLAIN[1:9], "Erase", "Ally A"], marks=[counter])
    assert listed(play(state, "activate", "end turn")) == [counter]
    assert listed(play(state, "move toward deck", "activate", "Ally A")) == []


def test_marks_of_a_turn_end_on_time():
    moves, thefts = ({"mark": name, "seat": 1, "value": 1} for name in ("moves", "thefts"))
    state = play(set_up("Peek", marks=[moves, thefts]), "end turn")
    assert listed(state) == [thefts]
    assert listed(play(state, "end turn")) == []


def test_marks_are_saved_and_tell_states_apart():
    state = set_up("Peek", marks=[{"mark": "twin", "card": "Gadget A", "value": "Ally A"}])
    assert loads(dumps(state)) == state != set_up("Peek")
    assert listed(loads(dumps(state))) == listed(state) != []


def test_a_secret_mark_is_hidden_from_the_others_and_sampled():
    one, other = (set_up("Peek", marks=[{"mark": "bid", "seat": 0, "value": bid}]) for bid in (2, 3))
    assert one.view(1) == other.view(1)
    assert (listed(one.view(0))[0]["value"], listed(one.view(1))[0]["value"]) == (2, None)
    assert {listed(one.view(1).sample(seed))[0]["value"] for seed in range(30)} == {1, 2, 3}
    assert {listed(one.view(0).sample(seed))[0]["value"] for seed in range(5)} == {2}


@pytest.mark.parametrize(
    ("mark", "message"),
    [
        ({"mark": "luck", "seat": 0, "value": 1}, "'mark' is 'interrupted'"),
        ({"mark": ["moves"]}, "'mark' is"),
        ({"mark": "moves", "seat": 5, "value": 1}, "'seat' is a whole number"),
        ({"mark": "scars", "card": "Nobody", "value": 1}, "is not a card of this position"),
        ({"mark": "scars", "card": "Ally A", "value": "two"}, "'value' is a whole number"),
    ],
)
def test_an_impossible_mark_is_refused(mark, message):
    with pytest.raises(PositionError, match=message):
        set_up("Peek", marks=[mark])
