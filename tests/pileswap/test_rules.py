"""The pile game's rules, from one staged position."""

import copy
from collections import Counter

import pytest

from cardrules.core.errors import IllegalActionError, PositionError, SetupError
from cardrules.pileswap import JamesBond, PileAction

GAME = JamesBond(players=2)


def four(rank):
    return [rank + suit for suit in "CDHS"]


POSITION = {
    "middle": ["3D", "JS", "5S", "9H"],
    "players": [
        {"piles": [["JC", "3C", "JD", "JH"], *map(four, "A2467")], "holding": None, "finished": [2, 3, 4, 5]},
        {
            "piles": [
                ["5C", "5D", "3H", "9C"],
                ["9D", "9S", "5H", "3S"],
                *map(four, ["8", "10", "Q", "K"]),
            ],
            "holding": 1,
            "finished": [6],
        },
    ],
}
START = GAME.stage(POSITION)


def play(*moves, state=START):
    for seat, text in moves:
        state = state.apply(text, player=seat)
    return state


@pytest.mark.parametrize(("players", "piles"), [(2, 6), (3, 4), (4, 3)])
def test_the_deal_shares_out_all_52_cards(players, piles):
    position = JamesBond(players).start(seed=1).position()
    assert [len(player["piles"]) for player in position["players"]] == [piles] * players
    fours = [position["middle"], *(pile for player in position["players"] for pile in player["piles"])]
    assert {len(pile) for pile in fours} == {4}
    assert len({card for pile in fours for card in pile}) == 52


@pytest.mark.parametrize("players", [1, 5, 2.0, "2", None, True])
def test_other_player_counts_are_refused(players):
    with pytest.raises(SetupError, match="2, 3 or 4 players"):
        JamesBond(players)


def test_a_deal_with_no_seed_is_random():
    assert GAME.start() != GAME.start()


def test_everyone_may_act_at_once():
    assert START.actors == (0, 1)
    assert [str(action) for action in START.legal_actions(0)] == ["pick up 1", "pick up 6", "call"]
    assert len(START.legal_actions(1)) == 4 * 4 + 2


def test_each_swapped_card_takes_the_place_of_the_other():
    position = play((1, "swap 3H for 5S")).position()
    assert position["middle"] == ["3D", "JS", "3H", "9H"]
    assert position["players"][1]["piles"][0] == ["5C", "5D", "5S", "9C"]
    assert position["players"][1]["holding"] == 1


def test_the_slower_player_is_refused_and_may_carry_on():
    state = play((0, "pick up 1"), (1, "swap 3H for JS"))
    assert state.refusal("swap 3C for JS", 0).code == "not-in-middle"
    assert state.view(0).hand == ("JC", "3C", "JD", "JH")
    assert state.refusal("swap 3C for 3H", 0) is None


def test_four_of_a_kind_is_set_aside_at_once_and_for_good():
    state = play((0, "pick up 1"), (0, "swap 3C for JS"))
    assert state.view(0).hand == ()
    assert state.view(1).piles[0][0] == ("JC", "JS", "JD", "JH")
    assert state.refusal("pick up 1", 0).code == "pile-finished"


def test_a_pile_dealt_complete_is_set_aside_when_picked_up():
    assert START.view(1).piles[0][5] is None
    mine = play((0, "pick up 6")).position()["players"][0]
    assert (mine["holding"], mine["finished"]) == (None, [2, 3, 4, 5, 6])


def test_a_false_call_changes_nothing():
    state, events = START.step("call", 1)
    assert state == START
    assert [event.kind for event in events] == ["false-call"]


def test_a_round_is_won_only_by_calling():
    ready = play((0, "pick up 1"), (0, "swap 3C for JS"))
    assert ready.outcome is None
    won, events = ready.step("call", 0)
    assert won.outcome.winners == (0,)
    assert [str(event) for event in events] == [
        'Seat 0 calls "James Bond!"',
        "Seat 0 sets aside pile 6: 7C 7D 7H 7S",
        "Seat 0 wins the round",
    ]
    assert won.refusal("put down", 1).code == "game-over"
    assert GAME.stage(won.position()) == won


@pytest.mark.parametrize(
    ("action", "player", "code"),
    [
        ("pick up 1", None, "player-needed"),
        ("call", 2, "wrong-player"),
        ("call", -1, "wrong-player"),
        ("call", "0", "wrong-player"),
        (PileAction(0, "call"), 1, "wrong-player"),
        ("pick up 0", 0, "no-such-pile"),
        ("pick up 7", 0, "no-such-pile"),
        ("pick up 2", 0, "pile-finished"),
        ("pick up 2", 1, "already-holding"),
        ("pick up 1", 1, "already-holding"),
        ("put down", 0, "not-holding"),
        ("swap 3C for JS", 0, "not-holding"),
        ("swap 9D for JS", 1, "not-in-hand"),
        ("swap 5C for 5C", 1, "not-in-middle"),
        ("swap 5C 5D for JS 3D", 1, "unknown-action"),
        ("pick up " + "9" * 5000, 0, "unknown-action"),
        (PileAction(1, "swap"), None, "unknown-action"),
        (None, 0, "unknown-action"),
    ],
)
def test_refusals(action, player, code):
    with pytest.raises(IllegalActionError) as refused:
        START.apply(action, player)
    assert refused.value.code == code


def test_action_texts_may_be_typed_loosely():
    assert START.apply(" Swap 3h  FOR 5s", 1) == START.apply("swap 3H for 5S", 1)


def test_only_the_holder_is_told_what_was_picked_up():
    (event,) = START.step("pick up 1", 0)[1]
    assert str(event.seen_by(0)) == "Seat 0 picks up pile 1: JC 3C JD JH"
    assert (str(event.seen_by(1)), event.seen_by(1).cards) == ("Seat 0 picks up pile 1", ())


def test_a_view_prints_only_what_its_seat_sees():
    assert "1: 5C 5D 3H 9C (in hand)" in str(START.view(1))
    assert "1: ? ? ? ? (in hand)" in str(START.view(0))
    assert "2: 9D 9S 5H 3S" in str(START)


def test_samples_spread_hidden_cards_evenly():
    view = GAME.start(seed=0).view(0)
    card = GAME.start(seed=0).position()["players"][0]["piles"][0][0]
    places = Counter()
    for seed in range(600):
        piles = [pile for player in view.sample(seed).position()["players"] for pile in player["piles"]]
        places[[card in pile for pile in piles].index(True)] += 1
    assert len(places) == 12
    assert 25 < min(places.values()) <= max(places.values()) < 80


def test_a_sample_never_leaves_four_of_a_kind_in_a_hand():
    position = copy.deepcopy(POSITION)
    position["middle"] = four("3")
    position["players"][0].update(piles=[*map(four, "JA2467")], finished=[1, 2, 3, 4, 5, 6])
    position["players"][1]["piles"][:2] = [["5C", "5D", "5H", "9C"], ["9D", "9S", "9H", "5S"]]
    position["players"][1]["finished"] = [3, 4, 5, 6]
    view = GAME.stage(position).view(0)
    assert all(view.sample(seed).view(0) == view for seed in range(200))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["middle"], ["3D"], "The middle must have 4 cards, not 1"),
        (["middle"], "3D JS 5S 9H", "The middle must be a list"),
        (["middle", 0], "1D", "'1D', which is not a card"),
        (["middle", 0], 3, "3, which is not a card"),
        (["middle", 0], "JS", "Repeated: JS. Missing: 3D"),
        (["turn"], 0, "unknown key 'turn'"),
        (["players"], [], "must have 2 players, not 0"),
        (["players", 1], None, "Seat 1 must be a mapping"),
        (["players", 1], {}, "Seat 1 needs 'piles'"),
        (["players", 1, "piles"], [], "must have 6 piles, not 0"),
        (["players", 1, "piles", 1], [], "Seat 1's pile 2 must have 4 cards"),
        (["players", 1, "holding"], 0, "from 1 to 6, not 0"),
        (["players", 1, "holding"], True, "from 1 to 6, not True"),
        (["players", 1, "holding"], 3, "set aside at once"),
        (["players", 1, "finished"], [2], "not four of a kind"),
        (["players", 1, "finished"], [3, 3], "twice"),
        (["winner"], 0, "not all its piles are finished"),
        (["winner"], 2, "a seat from 0 to 1"),
    ],
)
def test_impossible_positions_are_refused_with_the_reason(path, value, message):
    position = place = copy.deepcopy(POSITION)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    with pytest.raises(PositionError, match=message):
        GAME.stage(position)
