"""Whatever a user is handed can be copied and pickled, in pure Python and on the compiled build alike."""

import copy
import pickle
from pathlib import Path

import pytest

from cardrules import Game007, IllegalActionError, JamesBond, Record, make_bot, simulate
from cardrules.bots import BOT_NAMES, PileBot

AUTHORS = sorted((Path(__file__).parent / "benchmarks" / "decks").glob("*.yaml"))


def pickled(value):
    return pickle.loads(pickle.dumps(value))


copiers = pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy, pickled])


@pytest.fixture(scope="module")
def states():
    """Of one game, from its deal to its end."""
    found, bot = [Game007(AUTHORS).start(1)], make_bot("random")
    while (state := found[-1]).actors:
        found.append(state.apply(bot.choose(state.view(state.actors[0]))))
    return found


@copiers
def test_what_a_game_hands_out(states, copied):
    start, end = states[0], states[-1]
    asking = next(state for state in states if state.choice)
    action, view = start.legal_actions()[0], asking.view(asking.actors[0])
    values = [
        *(start.game, start, asking, end, view, start.view(None), view.closed_actions),
        *(action, asking.choice, end.outcome, end.areas(0), start.step(action)[1], start.refusal("fly")),
        Record.from_state(start, [action]),
        JamesBond().start(1),
        JamesBond().start(1).view(0),
    ]
    for value in values:
        assert (type(twin := copied(value)), twin) == (type(value), value)
    answer = copied(view).actions[-1]
    assert copied(asking).apply(answer) == asking.apply(answer)


@copiers
def test_errors_and_reports(states, copied):
    with pytest.raises(IllegalActionError) as caught:
        states[0].apply("fly")
    assert copied(caught.value).refusal == caught.value.refusal
    report = simulate(states[0].game, 1, bots="random")
    assert copied(report).to_json() == report.to_json()


def play(state, bot, actions):
    for _ in range(actions):
        state = state.apply(bot.choose(state.view(state.actors[0])))
    return state


@pytest.mark.parametrize("copied", [copy.deepcopy, pickled])
@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_bot_in_mid_game_plays_on_alike(states, name, copied):
    bot = make_bot(name, 3)
    state = play(states[0], bot, 7)
    twin_state, twin = copied((state, bot))
    assert play(twin_state, twin, 7) == play(state, bot, 7)


@copiers
def test_a_bot_of_the_pile_game(copied):
    bot, view = PileBot(1), JamesBond().start(1).view(0)
    assert copied(copy.deepcopy(bot)).choose(view) == bot.choose(view)
