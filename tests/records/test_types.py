"""Loaded games have their types with no cast, and an argument of the wrong type gets a clear error."""

import copy
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import cardrules
from cardrules import CardRulesError, Game007, JamesBond, Match, PileState, Record, SaveError, State007
from cardrules.records import read_record, read_save

PROGRAM = """\
from typing import assert_type

import cardrules
from cardrules import PileState, Record, State007


def load(text: str) -> tuple[str, ...]:
    either = cardrules.loads(text)
    either.view(None).to_dict()
    if not isinstance(either, PileState):
        assert_type(either.line, tuple[str, ...])
    state = cardrules.loads(text, State007)
    assert_type(state.view(0).seat, int)
    assert_type(state.view(None).seat, None)
    assert_type(Record.loads(text, PileState).then((0, "call")).last_state(), PileState)
    assert_type(Record.from_seed(cardrules.Game007(), 1).start, State007)
    return Record.from_state(state).last_state().line


def as_before(text: str, view: cardrules.View007) -> int:
    state: cardrules.State = cardrules.loads(text)
    record: Record = Record.loads(text)
    any_view: cardrules.View = view
    games: list[cardrules.Game] = [cardrules.Game007(), cardrules.JamesBond()]
    record = Record.from_seed(games[0], 1)
    return view.seat + any_view.seat + state.view(0).seat + len(record.actions)
"""


def test_a_program_that_loads_games_passes_mypy_strict(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "program.py").write_text(PROGRAM)
    # The project's own cache makes this quick once `mypy --strict src` has run.
    done = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", str(tmp_path / "program.py")],
        capture_output=True,
        text=True,
        cwd=Path(__file__).parents[2],
    )
    assert done.stdout.splitlines()[-1].startswith(("Success", "Found")), done.stdout + done.stderr
    assert "program.py:" not in done.stdout


def test_the_other_game_is_refused_where_one_is_expected():
    record = Record.from_seed(JamesBond(), 1)
    assert Record.loads(record.dumps(), PileState) == record
    with pytest.raises(SaveError, match="a record of james-bond, so it holds no State007"):
        Record.loads(record.dumps(), State007)
    with pytest.raises(SaveError, match="a save of 007, so it holds no PileState"):
        cardrules.loads(cardrules.dumps(Game007().start(1)), PileState)


def test_a_records_logs_for_everyone_a_seat_and_an_onlooker():
    record = Record.from_seed(JamesBond(), 1, [(0, "pick up 1")])
    full, own, onlooker = (list(log) for log in (record.full_log(), record.seen_by(0), record.seen_by(None)))
    assert list(record.log(None)) == full == own != onlooker == list(record.log(1))


def calls():
    for game in (Game007(), JamesBond()):
        state = game.start(1)
        record, (_, events) = Record.from_seed(game, 1), state.step(state.legal_actions()[0])
        yield from (game.start, game.stage, state.view, state.legal_actions, state.view(0).sample)
        yield from (state.apply, state.step, record.then, record.log, record.seen_by, events[0].seen_by)
        yield lambda x, state=state: state.apply(str(state.legal_actions()[0]), x)
        yield lambda x, game=game: Record.from_seed(game, x)
        yield lambda x, game=game: Record.from_seed(game, 1, x)
        yield lambda x, state=state: cardrules.loads(cardrules.dumps(state), x)
    yield from (Game007, Game007().card, Game007().start(1).areas, JamesBond, Match, Match(JamesBond()).after)
    for key in ("players", "idle_rounds", "house_rules", "basic"):
        yield lambda x, key=key: Game007(**{key: x})
    for key in ("first_to", "best_of", "seed", "round_winners"):
        yield lambda x, key=key: Match(JamesBond(), **{key: x})
    yield lambda x: Game007().stage(Game007().start(1).position(), x)
    yield lambda x: Game007([x, "dr-no"])
    yield lambda x: Record.from_seed(x, 1)
    yield from (cardrules.dumps, cardrules.loads, Record.loads, Record.from_state, read_save, read_record)


@pytest.mark.parametrize("wrong", [object(), 1.5, b"x", [[]], {"x": []}, Game007], ids=range(6))
def test_an_argument_of_the_wrong_type_gets_a_clear_error(wrong):
    taken = []
    for number, call in enumerate(calls()):
        try:
            call(wrong)
            taken.append((number, call))
        except CardRulesError:
            pass
    assert not taken


@pytest.mark.parametrize("game", [Game007(), JamesBond()], ids=["007", "james-bond"])
@pytest.mark.parametrize("player", [None, "the actor"])
def test_what_only_compares_equal_to_an_action_is_refused(game, player):
    state = game.start(1)
    action = state.legal_actions(state.actors[0])[0]
    player, fields = player and action.seat, [*action.to_dict().values()]
    for lookalike in (tuple(fields), fields, np.array([1, 2]), np.array(fields, dtype=object)):
        assert state.refusal(lookalike, player).code in ("unknown-action", "player-needed")
        for play in (state.apply, state.step):
            with pytest.raises(cardrules.IllegalActionError):
                play(lookalike, player)
    assert state.apply(copy.deepcopy(action)) == state.apply(action)


@pytest.mark.parametrize("game", [Game007(), JamesBond()], ids=["007", "james-bond"])
def test_numpy_integers_serve_as_seats_and_seeds(game):
    state = game.start(np.int64(1))
    seat = state.actors[0]
    view, text = state.view(np.int64(seat)), str(state.legal_actions(np.int64(seat))[0])
    assert json.dumps(view.to_dict()) == json.dumps(state.view(seat).to_dict())
    assert view.sample(np.int64(2)) == view.sample(2)
    assert state.apply(text, np.int64(seat)) == state.step(text, np.int64(seat))[0] == state.apply(text, seat)


def test_a_match_with_numpy_seats_gives_plain_json():
    data = Match(JamesBond(), round_winners=np.array([1, 0])).to_dict()
    assert json.loads(json.dumps(data))["round_winners"] == [1, 0]
