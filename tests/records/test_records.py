import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import JamesBond, Record, ReplayError, SaveError, SetupError, dumps
from cardrules.cli.main import main
from tests.records.games import PLAIN, playout, set_up, unusual_game
from tests.records.junk import JUNK, changed, paths

PEEKED = "Action B"  # the top card of the deck, once the Line has refilled
STACKING = Record.from_state(set_up("Stack"), [(0, "activate"), (0, PLAIN[12]), (0, PEEKED), (0, "end turn")])
PILES = Record.from_seed(JamesBond(), 4, [(0, "pick up 1"), (1, "pick up 2"), (0, "call")])


@pytest.fixture
def replay(tmp_path, capsys):
    def run(record, *options):
        path = tmp_path / "game.json"
        path.write_text(record if isinstance(record, str) else record.dumps())
        return main(["replay", str(path), *options]), *capsys.readouterr()

    return run


def test_a_record_is_its_set_up_seed_and_actions():
    assert json.loads(PILES.dumps()) == {
        "format": "cardrules-record",
        "version": 1,
        "game": "james-bond",
        "setup": {"players": 2},
        "seed": 4,
        "actions": [[0, "pick up 1"], [1, "pick up 2"], [0, "call"]],
    }


def test_a_record_may_begin_in_mid_choice():
    asked = STACKING.start.apply("activate")
    record = Record.from_state(asked).then(*STACKING.actions[1:])
    assert Record.loads(record.dumps()) == record == pickle.loads(pickle.dumps(record))
    assert record.last_state() == STACKING.last_state()


def test_a_log_is_in_full_or_from_one_side():
    full, mine, theirs = (" ".join(map(str, STACKING.log(seat))) for seat in (None, 0, 1))
    assert full == mine
    assert PEEKED in full
    assert PEEKED not in theirs
    with pytest.raises(SetupError, match="no seat 2"):
        STACKING.log(2)


def test_a_step_that_no_longer_applies_is_named():
    with pytest.raises(ReplayError, match=r"Step 4 of 5 \(Seat 1: 'pick up 3'\).*put it down") as caught:
        PILES.then((1, "pick up 3"), (0, "call")).last_state()
    assert pickle.loads(pickle.dumps(caught.value)).step == 4


@pytest.mark.parametrize("action", ["call", (0,), ("0", "call"), None])
def test_an_action_needs_its_seat(action):
    with pytest.raises(SetupError, match=r"an action or a \(seat, text\) pair"):
        PILES.then(action)


@pytest.mark.parametrize("seed", [None, "7", 1.5])
def test_a_record_needs_a_real_seed(seed):
    with pytest.raises(SetupError, match="seed"):
        Record.from_seed(JamesBond(), seed)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "from a later cardrules"),
        ({"seed": "4"}, "its seed is '4'"),
        ({"actions": "call"}, "its actions are not a list"),
        ({"actions": [[0, "call"], "call"]}, "step 2 is 'call'"),
        ({"start": {}}, "'seed' does not belong"),
        ({"setup": {}}, "its set-up has no 'players'"),
    ],
)
def test_a_damaged_record_is_refused(change, message):
    with pytest.raises(SaveError, match=message):
        Record.loads(json.dumps(json.loads(PILES.dumps()) | change))


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(path=st.sampled_from(list(paths(json.loads(PILES.dumps())))), junk=JUNK)
def test_any_damage_gives_a_clear_error_or_a_game(path, junk):
    try:
        state = Record.loads(json.dumps(changed(json.loads(PILES.dumps()), path, junk))).last_state()
    except (SaveError, ReplayError) as error:
        assert "record" in str(error) or "Step" in str(error)
    else:
        assert state.actors


@pytest.mark.parametrize("game", [unusual_game(), JamesBond(3)], ids=type)
def test_replay_shows_the_deal_and_the_whole_log(replay, game):
    record = Record.from_seed(game, 2, [action for _, action in playout(game, 2) if action])
    log = "".join(f"{event}\n" for event in record.log())
    assert replay(record) == (0, f"{record.start}\n\n{log}", "")


def test_replay_from_one_seat_shows_only_what_it_saw(replay):
    piles = [player["piles"] for player in PILES.start.position()["players"]]
    status, out, _ = replay(PILES, "--seat", "1")
    assert status == 0
    assert {card for own in piles for pile in own for card in pile if card in out.split()} == set(piles[1][1])
    assert out.endswith("The record stops here, before the end of the game.\n")
    assert PEEKED in replay(STACKING, "--seat", "0")[1]
    assert PEEKED not in replay(STACKING, "--seat", "1")[1]


def test_replay_stops_at_a_step_that_no_longer_applies(replay):
    broken = Record.from_state(STACKING.start, [(0, "activate"), (0, "Trap E")])
    status, out, error = replay(broken)
    assert (status, out.count("Stack") > 1) == (1, True)
    assert "game.json: Step 2 of 2 (Seat 0: 'Trap E') no longer applies" in error
    assert PEEKED in error
    status, out, error = replay(broken, "--seat", "1")
    assert (status, "Step 2 of 2 no longer applies" in error) == (1, True)
    assert PEEKED not in out + error


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "game.json: This is not a record"),
        (PILES.dumps()[:-20], "cut off"),
        (dumps(PILES.start), "This is a save, not a record"),
        (PILES.then((0, "\x1b[2J")).dumps(), r"\x1b[2J"),
    ],
    ids=range(4),
)
def test_replay_gives_one_plain_line_for_a_bad_file(replay, text, message):
    status, _, error = replay(text)
    assert (status, error.count("\n"), "\x1b" in error) == (1, 1, False)
    assert message in error


def test_replay_refuses_a_seat_that_the_game_lacks(replay):
    with pytest.raises(SystemExit) as caught:
        replay(PILES, "--seat", "2")
    assert caught.value.code == 2
