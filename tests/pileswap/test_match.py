import pickle

import pytest

from cardrules.bots.pileswap_rounds import play_round
from cardrules.core.errors import SetupError
from cardrules.pileswap import JamesBond, Match

GAME = JamesBond(players=3)


@pytest.mark.parametrize(
    ("length", "round_winners", "winners"),
    [
        ({}, (), ()),
        ({}, (0, 0, 1, 1, 2, 2), ()),
        ({}, (1, 0, 1, 1), (1,)),
        ({"first_to": 1}, (2,), (2,)),
        ({"best_of": 3}, (0, 0), ()),
        ({"best_of": 3}, (0, 0, 1), (0,)),
        ({"best_of": 5}, (0, 2, 1, 2, 0), (0, 2)),
    ],
)
def test_who_wins_a_match(length, round_winners, winners):
    assert Match(GAME, round_winners=round_winners, **length).winners == winners


def test_a_whole_match_has_a_new_deal_each_round():
    first = match = Match(GAME, first_to=2, seed=5)
    deals = []
    while not match.winners:
        deals.append(match.deal())
        assert match.deal() == GAME.start(match.round_seed)
        match = match.after(play_round(GAME, match.round_seed).state)
    assert len(set(deals)) == len(deals) == sum(match.tally)
    assert match.tally[match.winners[0]] == 2
    assert first == Match(GAME, first_to=2, seed=5)
    assert pickle.loads(pickle.dumps(match)) == match
    with pytest.raises(SetupError, match="The match is over"):
        match.deal()


def test_only_a_won_round_of_the_same_game_counts():
    with pytest.raises(SetupError, match="not over"):
        Match(GAME).after(GAME.start(1))
    with pytest.raises(SetupError, match="another game"):
        Match(GAME).after(play_round(JamesBond(2), 1).state)


@pytest.mark.parametrize(
    "options",
    [
        {"first_to": 0},
        {"best_of": 2.5},
        {"first_to": 2, "best_of": 3},
        {"seed": "x"},
        {"round_winners": (3,)},
        {"first_to": 1, "round_winners": (0, 1)},
        {"best_of": 1, "round_winners": (0, 1)},
    ],
)
def test_impossible_matches_are_refused(options):
    with pytest.raises(SetupError):
        Match(GAME, **options)


def test_a_match_prints_its_tally_and_not_its_seed():
    match = Match(GAME, best_of=5, seed=987654, round_winners=(2, 0, 2))
    assert str(match) == "Best of 5: Seat 0 has 1, Seat 1 has 0, Seat 2 has 2"
    assert "987654" not in repr(match)
