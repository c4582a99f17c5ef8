import random

import pytest

from cardrules.bots.pileswap import PileBot
from cardrules.bots.pileswap_rounds import play_round
from cardrules.core.errors import IllegalActionError
from cardrules.pileswap import JamesBond, PileAction
from cardrules.records import Record
from tests.pileswap.figures import play_rounds, round_figures


@pytest.mark.parametrize("players", [2, 3, 4])
def test_bots_finish_every_round(players):
    game = JamesBond(players)
    figures = round_figures(game, play_rounds(game, 40, seed=1))
    assert (figures.rounds, sum(figures.wins), figures.unfinished) == (40, 40, ())
    assert min(figures.wins) > 0
    assert figures.refused > 0, "bots that reach at once sometimes want the same card"
    assert figures.longest < 500


def test_a_round_is_decided_by_its_seed_and_replays():
    game = JamesBond(3)
    played = play_round(game, 8)
    assert played == play_round(game, 8)
    assert Record.from_seed(game, played.seed, played.actions).last_state() == played.state
    assert [str(action) for action in played.actions].count("call") == 1


def test_no_seat_moves_first_more_than_its_share():
    game = JamesBond(4)
    firsts = [played.actions[0].seat for played in play_rounds(game, 800, max_steps=1)]
    assert all(160 < firsts.count(seat) < 240 for seat in range(4))


def test_the_step_limit_is_reported():
    game = JamesBond(4)
    rounds = list(play_rounds(game, 3, max_steps=10))
    assert [len(played.actions) + played.refused for played in rounds] == [10] * 3
    assert round_figures(game, rounds).unfinished == tuple(played.seed for played in rounds)


def test_a_faulty_bot_is_not_mistaken_for_a_slow_one():
    class Fumbler:
        def choose(self, view):
            return PileAction(view.seat, "put down")

    with pytest.raises(IllegalActionError, match="You hold no pile"):
        play_round(JamesBond(2), 0, bot=lambda seed: Fumbler())


@pytest.mark.parametrize("seed", range(6))
def test_a_bot_takes_over_in_mid_round_and_copes_with_dropped_moves(seed):
    rng, state = random.Random(seed), JamesBond(2 + seed % 3).start(seed)
    for _ in range(60):
        state = state.apply(rng.choice(state.legal_actions()))
    bots = [PileBot(seat) for seat in state.actors]
    for _ in range(5000):
        view = state.view(rng.choice(state.actors))
        action = bots[view.seat].choose(view)
        assert action in view.actions
        if rng.random() < 0.7:
            state = state.apply(action)
        if state.outcome:
            break
    assert state.outcome
