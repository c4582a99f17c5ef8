"""A view's JSON holds all that a table shows, and nothing hidden from its seat."""

import json
import pickle
from itertools import islice

import pytest

from cardrules import Game007, JamesBond, Match
from cardrules.mission.model.piles import SPARE
from tests.mission.test_mechanics import at_pawn, mixed_game
from tests.records.games import PLAIN, playout, set_up, unusual_game


def plain(data):
    assert json.loads(json.dumps(data)) == data
    return data


def placed(data):
    """Every card that lies on the table, with those under it."""
    piles = [data[key] for key in ("discard", "removed", "resolving")]
    piles += [
        seat[key] for seat in data["players"] for key in ("ready", "danger", "mission", "seduction", "aside")
    ]
    cards = [slot["card"] for slot in data["line"] if slot["card"]] + [
        card for pile in piles for card in pile
    ]
    return cards + [under for card in cards for under in card["under"]]


def check_the_form(state, seat):
    view = state.view(seat)
    data = plain(view.to_dict())
    assert [each["score"] for each in data["players"]] == list(state.scores)
    assert [slot["card"]["name"] for slot in data["line"] if slot["card"]] == list(state.line)
    assert len(placed(data)) + data["deck"]["size"] == len(state._table.catalog.compiled) - len(
        state._table.piles[SPARE]
    )
    assert {card["name"] for card in placed(data)} - {None} <= data["cards"].keys()
    assert data["actions"] == [action.to_dict() for action in view.actions]
    for closed in data["closed"]:
        assert state.refusal(closed["text"]).to_dict() == closed["refusal"]
    if seat == state.turn and state.actors and not state.choice:
        here = data["line"][state.pawn - 1]
        assert (state.refusal("activate") is None) == (
            not here["obstacle"] and here["cost"]["ap"] <= state.ap
        )
    return data


@pytest.mark.parametrize("game", [Game007(house_rules={"line": 4}), unusual_game(), None], ids=range(3))
def test_the_form_is_whole_and_the_same_for_every_deal_of_the_hidden_cards(game):
    for count, (state, action) in enumerate(playout(game or mixed_game(1), 2)):
        if count % 7 == 0 or action is None:
            seat = (0, 1, None)[count % 3]
            assert check_the_form(state, seat) == state.view(seat).sample(count).view(seat).to_dict()


def test_no_unseen_card_is_named():
    state = Game007().start(3)
    text = json.dumps(state.view(0).to_dict())
    assert not [name for name in set(state.position()["deck"]) - set(state.line) if f'"{name}"' in text]


def test_a_face_down_card_shows_only_to_who_has_seen_it():
    state = at_pawn("WA look at the top card of the deck. Put it face down under this card").apply("activate")
    under = [state.view(seat).to_dict()["players"][0]["ready"][0]["under"] for seat in (0, 1, None)]
    hidden = {"name": None, "type": None, "danger_level": None, "face_down": 1, "counters": {}, "under": []}
    assert under == [[hidden | {"name": "Ally 10", "type": "Ally"}], [hidden], [hidden]]


def test_an_onlooker_knows_what_was_revealed_and_not_what_was_looked_at():
    looked, revealed = (set_up(name).apply("activate").view(None) for name in ("Stack", "Expose"))
    assert (looked.seat, looked.actions, set(looked.deck), looked.choice.seat) == (None, (), {None}, 0)
    assert revealed.to_dict()["deck"]["known"] == [{"place": n, "name": PLAIN[9 + n]} for n in (1, 2)]
    assert pickle.loads(pickle.dumps(looked)) == looked
    assert "onlooker" in repr(looked)


def test_costs_obstacles_and_timed_rules_are_given_in_words():
    state = set_up("Discount").apply("activate")
    data = state.view(0).to_dict()
    enemy, villain = (
        next(slot for slot in data["line"] if slot["card"]["type"] == kind) for kind in ("Enemy", "Villain")
    )
    assert enemy["cost"]["text"] == "0 AP and 1 card from your Ready Area"
    assert state.view(1).to_dict()["line"][villain["slot"] - 1]["obstacle"]["code"] == "cannot-pay"
    assert villain["cost"]["payments"] == [{"count": 2, "text": "2 cards from your Danger Pile"}]
    assert [(each["card"], "1 less AP" in each["text"]) for each in data["timed"]] == [("Discount", True)]


def test_a_game_lists_its_rules_and_decks():
    data = plain(Game007(["dr-no", "goldfinger"], house_rules={"vehicles": 2}, basic=None).to_dict())
    assert (data["house_rules"], data["rules"]["line"]) == ({"vehicles": 2}, 10)
    assert [(deck["name"], deck["is_basic"]) for deck in data["decks"]] == [
        ("Dr No", False),
        ("Goldfinger", False),
    ]
    assert "up to 2 Vehicles" in data["cards"]["Aston Martin DB5"]["type_rule"]


@pytest.mark.parametrize("game", [Game007(), JamesBond(3)], ids=["007", "james-bond"])
def test_either_game_is_played_through_its_json(game):
    *_, (end, _) = steps = list(playout(game, 1))
    for state, action in islice(steps, 30):
        offered = plain(state.view(action.seat).to_dict())["actions"]
        assert action.to_dict() in offered
        after, events = state.step(action.to_dict()["text"], player=action.seat)
        assert after == state.apply(action)
        assert all(plain(event.seen_by(None).to_dict())["public_text"] is None for event in events)
    assert end.view(None).to_dict()["outcome"] == plain(end.outcome.to_dict())
    assert end.outcome.to_dict()["winners"] == list(end.outcome.winners)


def test_only_its_holder_sees_a_held_pile():
    state = JamesBond().start(1).apply("pick up 2", 0)
    own, other, onlooker = (state.view(seat).to_dict() for seat in (0, 1, None))
    assert own["players"][0]["piles"][1]["cards"] == own["hand"] != []
    assert onlooker == other | {"seat": None, "actions": []}
    assert not [card for card in own["hand"] if f'"{card}"' in json.dumps(other)]
    assert state.view(None).sample(1).view(None) == state.view(None)
    assert "seed" not in plain(Match(JamesBond(), seed=1).to_dict())
