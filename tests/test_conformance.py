"""What must hold of every game, through the protocol alone."""

import copy
import json
import os
import pickle
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules
from cardrules import Deck, Game007, IllegalActionError, JamesBond, Record, SetupError
from cardrules.mission.game import game_of
from tests.records.games import bundled_game, playout, unusual_game

GAMES = {
    "007": Game007,
    "007 for eight": cache(lambda: Game007(players=8)),
    "007 with unusual cards": lambda: unusual_game(3),
    "piles for two": lambda: JamesBond(2),
    "piles for three": lambda: JamesBond(3),
    "piles for four": lambda: JamesBond(4),
}
TEXTS = [
    *("activate", "move toward deck", "move toward end", "end turn", "use Charm", "use Battery", "use "),
    *("yes", "no", "done", "slot 1", "slot 11", "seat 0", "option 1", "Ally A"),
    *("pick up 0", "pick up 1", "pick up 6", "put down", "swap AH for AS", "call", "", "fly"),
]

seeds = st.integers(0, 2**64)


def examples(count):
    return settings(max_examples=count, derandomize=True, deadline=None, database=None)


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    return GAMES[request.param]()


@cache
def whole_game(game, seed):
    return list(playout(game, seed))


def moment(game, data):
    """A state and its next action. Half the time it is in mid-choice, where the game has such a thing."""
    steps = whole_game(game, data.draw(st.integers(0, 2)))[:-1]
    if data.draw(st.booleans()):
        steps = [step for step in steps if step[0].choice] or steps
    return steps[data.draw(st.integers(0, len(steps) - 1))]


def cards_of(state):
    position = state.position()
    if "middle" in position:
        piles = [position["middle"], *(pile for player in position["players"] for pile in player["piles"])]
    else:
        piles = [position.get(key, []) for key in ("line", "deck", "discard", "removed", "resolving")]
        piles += [
            player[key]
            for player in position["players"]
            for key in ("ready", "danger", "mission", "seduction")
        ]
    return Counter(name.partition(" as ")[0] for pile in piles for name in pile)


def test_it_meets_the_protocol(game):
    state = game.start()
    assert isinstance(game, cardrules.Game)
    assert isinstance(state, cardrules.State)
    assert isinstance(state.view(0), cardrules.View)
    assert not isinstance(state.view(0), cardrules.State)
    assert state.game == game
    assert state != game.start()


@examples(4)
@given(seed=seeds)
def test_a_game_keeps_its_cards_and_ends(game, seed):
    dealt = cards_of(game.start(seed))
    for step, (state, action) in enumerate(playout(game, seed)):
        assert step < 20_000
        assert cards_of(state) == dealt
        assert bool(state.actors) == bool(state.legal_actions()) == (state.outcome is None) == bool(action)
    assert set(state.outcome.winners) <= set(range(game.players))
    assert state.outcome.winners
    assert state.outcome.reason
    assert {state.refusal(text, 0).code for text in TEXTS} == {"game-over"}


@examples(40)
@given(data=st.data())
def test_every_listed_action_is_accepted_and_leaves_its_input_alone(game, data):
    state, _ = moment(game, data)
    before = state.position(), hash(state), state.legal_actions(), str(state)
    assert len({(action.seat, str(action)) for action in before[2]}) == len(before[2])
    for action in state.legal_actions():
        after, events = state.step(action)
        assert state.refusal(action) is None
        assert after == state.apply(action) == state.apply(str(action), action.seat)
        assert all(isinstance(event, cardrules.Event) and event.kind and str(event) for event in events)
    assert (state.position(), hash(state), state.legal_actions(), str(state)) == before


@examples(40)
@given(data=st.data(), noise=st.text(max_size=8))
def test_any_other_action_is_refused_with_a_reason(game, data, noise):
    state, _ = moment(game, data)
    _, stale = moment(game, data)
    for seat in range(min(3, game.players)):
        listed = {str(action).lower() for action in state.legal_actions(seat)}
        for action in [*TEXTS, f"?{noise}", stale, None]:
            if str(action).lower() not in listed or getattr(action, "seat", seat) != seat:
                with pytest.raises(IllegalActionError) as caught:
                    state.apply(action, seat)
                assert caught.value.refusal == state.refusal(action, seat)
                assert caught.value.code
                assert str(caught.value)


@examples(25)
@given(data=st.data())
def test_a_view_holds_its_seats_actions_and_samples_back_to_itself(game, data):
    state, _ = moment(game, data)
    views = [state.view(seat) for seat in range(game.players)]
    assert tuple(action for view in views for action in view.actions) == state.legal_actions()
    assert [view.seat for view in views if view.actions] == list(state.actors)
    for view in views[:3]:
        seed = data.draw(seeds)
        sample = view.sample(seed)
        assert sample == view.sample(seed)
        assert cards_of(sample) == cards_of(state)
        again = sample.view(view.seat)
        assert (again, hash(again), str(again), repr(again)) == (view, hash(view), str(view), repr(view))
        assert again.sample(0) == view.sample(0), "a sample must not hang on what was hidden"
        assert sample.apply(sample.legal_actions()[0]).game == game


@examples(8)
@given(data=st.data())
def test_a_saved_or_pickled_state_plays_on_alike(game, data):
    state, action = moment(game, data)
    for restored in (cardrules.loads(cardrules.dumps(state)), pickle.loads(pickle.dumps(state))):
        assert (restored, hash(restored), restored.game) == (state, hash(state), game)
        assert restored.step(action) == state.step(action)
    view = state.view(action.seat)
    assert pickle.loads(pickle.dumps([view, action, state.choice])) == [view, action, state.choice]
    assert copy.deepcopy(view) == view


@examples(25)
@given(data=st.data())
def test_a_position_is_plain_data_that_stages_to_itself(game, data):
    state, _ = moment(game, data)
    position = state.position()
    assert json.loads(json.dumps(position)) == position
    if state.choice is None:
        staged = game.stage(position)
        assert (staged.position(), staged.legal_actions()) == (position, state.legal_actions())
    position["players"].clear()
    assert state.position()["players"]


def test_a_record_gives_the_same_game(game):
    states, actions = zip(*whole_game(game, 0), strict=True)
    record = Record.loads(Record.from_seed(game, 0, actions[:-1]).dumps())
    assert [record.start, *(state for state, _ in record.replay())] == list(states)
    assert pickle.loads(pickle.dumps(states[-1])).outcome == states[-1].outcome


@pytest.mark.parametrize("seat", [-1, 8, 0.0, "0"])
def test_a_seat_that_the_game_lacks_is_refused(game, seat):
    with pytest.raises(SetupError, match="There is no seat"):
        game.start(0).view(seat)


def test_a_state_cannot_be_changed(game):
    for thing in (game.start(0), game.start(0).view(0)):
        # mypyc gives a generic class a __dict__, so a compiled view takes new names, though they do nothing.
        is_compiled = not sys.modules[type(thing).__module__].__file__.endswith(".py")
        for name in ("game",) if is_compiled and isinstance(thing, cardrules.View) else ("game", "anything"):
            with pytest.raises(AttributeError):
                setattr(thing, name, None)


def last_positions():
    return [whole_game(make(), 1)[-1][0].position() for make in GAMES.values()]


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_one_seed_gives_one_game_in_any_process(hash_seed):
    program = "import json, tests.test_conformance as t; print(json.dumps(t.last_positions()))"
    run = subprocess.run(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[1],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        check=True,
    )
    assert json.loads(run.stdout) == last_positions()


@examples(6)
@given(seed=seeds, unusual=st.booleans())
def test_007_plays_the_same_with_every_card_renamed(seed, unusual):
    game = unusual_game(3) if unusual else bundled_game(3)
    alias = {name: f"Card {999 - number}" for number, name in enumerate(game.cards)}  # in another order, too
    decks = [
        Deck("Other", tuple(attrs.evolve(c, name=alias[c.name]) for c in deck.cards)) for deck in game.decks
    ]
    twin = game_of(decks, game.players, game.idle_rounds).start(seed)
    for state, action in playout(game, seed):
        assert twin.line == tuple(alias[name] for name in state.line)
        assert (twin.actors, twin.ap, twin.pawn, twin.outcome) == (
            state.actors,
            state.ap,
            state.pawn,
            state.outcome,
        )
        # Abilities are listed by name, so match each action by what it does.
        ours, theirs = (
            {
                (a.kind, name(a.card) or a.text, a.slot, a.detail, " as " in a.text): a
                for a in each.legal_actions()
            }
            for each, name in ((state, alias.get), (twin, lambda card: card))
        )
        assert ours.keys() == theirs.keys()
        if action:
            twin = twin.apply(next(theirs[key] for key in ours if ours[key] == action))
