import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo import test as zoo

from cardrules import Deck, Game007, IllegalActionError, JamesBond, SetupError
from cardrules.mission.game import game_of
from cardrules.notes.vocabulary import CardType
from cardrules.rl import Env007
from cardrules.rl.numbering import Numbering
from cardrules.rl.observations import Observer
from tests.mission.test_mechanics import STASH, at_pawn, mixed_game
from tests.records.games import PLAIN, bundled_game, card, play, playout, set_up, unusual_game

# PettingZoo says these of any environment with an action mask that is not on its own list.
pytestmark = pytest.mark.filterwarnings(
    "error", "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably"
)
GAMES = {
    "bundled": Game007,
    "four players": lambda: bundled_game(4),
    "unusual": lambda: unusual_game(3),
    "counters and kept cards": lambda: mixed_game(3),
}


def finish(env, seed):
    """Play at random. Gives each agent's last reward, termination, truncation and info."""
    rng, last = random.Random(seed), {}
    env.reset(seed=seed)
    for agent in env.agent_iter():
        seen, *last[agent] = env.last()
        env.step(None if any(last[agent][1:3]) else rng.choice(np.flatnonzero(seen["action_mask"])))
    return last


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("name", GAMES)
def test_pettingzoo_accepts_it(name, capsys):
    env = Env007(GAMES[name]())
    for agent in env.possible_agents:
        env.action_space(agent).seed(0)
    zoo.api_test(env, num_cycles=400)
    assert "Passed API test" in capsys.readouterr().out
    zoo.seed_test(lambda: Env007(GAMES[name]()), num_cycles=100)


@pytest.mark.parametrize("name", GAMES)
def test_each_open_action_has_a_number_of_its_own(name):
    game = GAMES[name]()
    numbering = Numbering(game)
    for seed in range(4):
        for state, _ in playout(game, seed):
            actions = state.legal_actions()
            names = [numbering.names[number] for number in numbering.numbers(actions)]
            assert len(set(names)) == len(actions)
            for action, named in zip(actions, names, strict=True):
                wanted = f"slot {action.slot}" if action.slot else action.card or ""
                assert named.removeprefix("activate ").startswith(wanted) or (
                    named == action.text or named.startswith("other copy")
                )


def test_copies_that_differ_in_type_or_owner_are_different_actions():
    cards = [card("Yes", CardType.ENEMY)] * 20 + [
        card("Turncoat", note="WA put Enemy OTL into your RA (becomes ally)"),
        card("Capture", note="WA put Enemy OTL into your RA"),
        card("Purge", note="WA discard any card in any RA"),
    ]
    game = game_of([Deck("Twins", tuple(cards))], 2, 2)
    players = [{"ready": ["Yes"]}, {"ready": ["Yes", "Yes as Ally"]}]
    state = game.stage({"line": ["Yes"] * 9 + ["Purge"], "deck": ["Yes"] * 3, "turn": 1, "players": players})
    numbering = Numbering(game)
    assert {
        a.text: numbering.names[numbering.number(a)] for a in state.apply("activate").legal_actions()
    } == {
        "Yes (seat 0 ready)": "Yes (seat +1 ready)",
        "Yes (seat 1 ready)": "Yes (seat +0 ready)",
        "Yes as Ally": "Yes (seat +0 ready as Ally)",
    }


def observed(state, seat):
    observer = Observer(Numbering(state.game))
    return observer.parts(observer.observe(state.view(seat)))


def same(one, other):
    return all(np.array_equal(one[name], other[name]) for name in one)


def test_only_the_player_who_peeked_observes_the_deck():
    deck = PLAIN[9:]
    one, other = (
        play(set_up("Peek", cards, seed=n), "activate")
        for n, cards in enumerate([deck, [deck[0], *deck[:0:-1]]])
    )
    assert same(observed(one, 1), observed(other, 1))
    names = list(one.game.cards)
    assert [names[n] for n in observed(one, 0)["deck"].nonzero()[1]] == deck[1:4]


def test_a_table_looks_the_same_from_any_seat():
    hands = [{"ready": ["Battery"], "skips": 1}, {"mission": ["Villain E"], "promised_ap": -1}, {}]
    deck = PLAIN[9:20]
    stage = unusual_game(3).stage
    line = [*PLAIN[:9], "Peek"]
    one = observed(stage({"line": line, "deck": deck, "turn": 0, "players": hands}), 0)
    other = observed(stage({"line": line, "deck": deck, "turn": 1, "players": [hands[2], *hands[:2]]}), 1)
    assert same(one, other)
    assert one["seats"].tolist() == [[1, 1, 0, 0, 0, 1], [0, 0, 2, -1, 0, 0], [0] * 6]
    assert one["counts"].tolist() == [2, 11, 0, 0]
    assert (one["line"].sum(), one["places"].sum(), one["pawn"].argmax()) == (10, 2, 9)


@pytest.mark.parametrize("seed", range(4))
def test_rewards_follow_the_outcome(seed):
    env = Env007(unusual_game(3))
    last = finish(env, seed)
    outcome = env.game_state.outcome
    for seat in range(3):
        reward = 0 if len(outcome.winners) == 3 else 1 if seat in outcome.winners else -1
        assert last[f"player_{seat}"] == [reward, True, False, {"score": outcome.scores[seat]}]
    with pytest.raises(IllegalActionError, match="call reset"):
        env.step(None)


def test_a_long_episode_is_truncated():
    env = Env007(Game007(idle_rounds=None), max_steps=30)
    for seed in range(2):
        assert list(finish(env, seed).values()) == [[0, False, True, {}]] * 2


def test_one_seed_decides_every_later_deal():
    deals = []
    for env in (Env007(), Env007()):
        env.reset(seed=np.int64(5))
        assert env.game_state == Game007().start(5)
        env.reset()
        deals.append(env.game_state)
    assert deals[0] == deals[1] != Game007().start(5)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (1, r"Action 1 \(move toward end\) is not open"),
        (10**6, "a number from 0 to"),
        ("activate", "a number"),
        (None, "a number"),
    ],
)
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(action, message):
    env = Env007()
    env.reset(seed=0)
    with pytest.raises(IllegalActionError, match=message):
        env.step(action)
    assert env.game_state == Game007().start(0)


def test_only_the_agent_to_act_has_a_mask():
    env = Env007()
    env.reset(seed=0)
    assert [agent for agent in env.agents if env.observe(agent)["action_mask"].any()] == [env.agent_selection]


@pytest.mark.parametrize("options", [{"game": JamesBond()}, {"max_steps": 0}, {"render_mode": "rgb_array"}])
def test_wrong_options_are_refused(options):
    with pytest.raises(SetupError):
        Env007(**options)


def test_it_must_be_reset_first():
    with pytest.raises(SetupError, match="call reset"):
        Env007().step(0)


def test_it_renders_the_table(capsys):
    env = Env007(render_mode="ansi")
    env.reset(seed=0)
    assert env.render() == str(env.game_state)
    Env007(render_mode="human").reset(seed=0)
    assert capsys.readouterr().out.strip() == env.render()


def test_it_pickles_in_mid_game():
    env = Env007()
    env.reset(seed=1)
    env.step(0)
    copy = pickle.loads(pickle.dumps(env))
    assert (copy.game_state, copy.agent_selection) == (env.game_state, env.agent_selection)


def test_a_missing_extra_is_named():
    program = "import sys; sys.modules['pettingzoo'] = None; import cardrules.rl"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert "This needs the 'rl' extra" in run.stderr.splitlines()[-1]


def test_copies_that_differ_have_different_numbers():
    game = unusual_game()
    position = {
        "line": [*PLAIN[:9], "Enemy E"],
        "deck": PLAIN[9:20],
        "players": [{"ready": ["Battery"] * 2}, {}],
    }
    state = game.stage(position).apply("use Battery").apply("activate")
    numbering = Numbering(game)
    names = [numbering.names[number] for number in numbering.numbers(state.legal_actions())]
    assert names == ["Battery (seat +0 ready)", "other copy 1"]


def test_a_face_down_card_is_observed_only_as_a_count():
    decks = (["Ally 9", "Trap 0", "Trap 1"], ["Ally 9", "Trap 1", "Trap 0"])
    one, other = (at_pawn(STASH, deck).apply("activate") for deck in decks)
    observer = Observer(Numbering(one.game))
    seen = observer.observe(one.view(1))
    assert np.array_equal(seen, observer.observe(other.view(1)))
    assert observer.parts(seen)["face_down"].tolist() == [[0, 0], [0, 1]]


def test_counters_and_tokens_are_observed():
    state = at_pawn("WA put 3 charge counters on this card and gain 2 Favor tokens").apply("activate")
    numbering = Numbering(state.game)
    observer = Observer(numbering)
    marks = observer.parts(observer.observe(state.view(1)))["marks"]
    assert marks[numbering.marks["counters", "charge"], numbering.cards["Trial"]] == 3
    assert marks[numbering.marks["tokens", "favor"], 1] == 2


def test_which_card_lies_under_which_is_observed_as_far_as_it_is_known():
    state = at_pawn("WA look at the top card of the deck. Put it face down under this card").apply("activate")
    numbering = Numbering(state.game)
    observer, cards = Observer(numbering), numbering.cards
    own, other = (np.argwhere(observer.parts(observer.observe(state.view(n)))["under"]) for n in (0, 1))
    assert own.tolist() == [[cards["Trial"], cards["Ally 10"]]]
    assert other.tolist() == [[cards["Trial"], len(cards)]]


@pytest.mark.parametrize("line", [2, 25])
def test_house_rules_shape_the_spaces(line):
    env = Env007(Game007(house_rules={"line": line, "ap": 4, "women": 2}, basic=None))
    env.reset(seed=1)
    pick = np.random.default_rng(1).choice
    assert [name for name in env.action_names if name.startswith("slot")][-1] == f"slot {line}"
    for _ in env.agent_iter():
        seen, _, terminated, _, _ = env.last()
        assert env.observation_parts(seen["observation"])["pawn"].shape == (line,)
        env.step(None if terminated else pick(np.flatnonzero(seen["action_mask"])))
    assert env.game_state.outcome
