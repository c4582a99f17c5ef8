import json
import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from operator import methodcaller

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import Deck, Game007, JamesBond, Record, SaveError, dumps, loads
from cardrules.mission import saving
from cardrules.mission.game import game_of
from cardrules.notes.vocabulary import CardType
from cardrules.records import read_save
from cardrules.records.envelope import MAX_SIZE
from cardrules.records.saves import checksum
from tests.records.games import HELD, PLAIN, card, play, playout, set_up, unusual_game
from tests.records.junk import JUNK, changed, paths

TWO_ALLIES = [{"ready": ["Ally E", "Battery"]}, {}]
# What is activated, the answers given, and what the position must then show.
MOMENTS = {
    "promised AP": ("Promise", [], '"promised_ap": 2'),
    "an extra turn": ("Encore", [], '"extra_turns": 1'),
    "a skipped turn": ("Stun", [], '"skips": 1'),
    "a changed type": ("Turncoat", ["Enemy A"], "Enemy A as Ally"),
    "a timed modifier": ("Discount", [], '"timed"'),
    "a timed rule about a card": ("Lock", ["Ally A"], '"cards": ["Ally A"]'),
    "a timed rule about a hidden card": ("Mark", [], '"cards": ["Action B"]'),
    "a timed trigger": ("Watch", [], '"timed"'),
    "a used ability": ("Promise", ["use Battery"], '"used"'),
    "a removed card": ("Erase", ["Ally A"], '"removed"'),
    "a peek": ("Peek", ["Ally A"], '"seen": [1, 2, 3]'),
    "a question": ("Either", [], '"resolving"'),
    "another player's question": ("Lend", [], '"resolving"'),
    "half a reordering": ("Stack", ["Ally C"], '"resolving"'),
    "half a search": ("Haul", ["Gadget D"], '"resolving"'),
    "a question after a shuffle": ("Fetch", ["Ally D"], '"resolving"'),
    "a question after a coin": ("Toss", [], '"resolving"'),
    "a question after a payment and a coin": ("Gambler", ["Battery"], '"danger": ["Gambler"]'),
}


def at(moment, seed=0):
    name, answers, _ = MOMENTS[moment]
    return play(set_up(name, PLAIN[9:24], players=TWO_ALLIES, seed=seed), "activate", *answers)


def rest_of_game(state):
    log = []
    for turn in range(60):
        if actions := state.legal_actions():
            keen = [action for action in actions if action.kind in ("activate", "use")] or actions
            state, events = state.step(keen[turn % len(keen)])
            log.append((state, events))
    return log


def resealed(fields):
    """As if the damage had been done before the file was written."""
    fields = {key: value for key, value in fields.items() if key != "checksum"}
    return json.dumps(fields | {"checksum": checksum(fields)})


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_save_and_a_pickle_carry_on_as_the_game_would_have(moment):
    state = at(moment)
    assert MOMENTS[moment][2] in json.dumps(state.position())
    for restored in (loads(dumps(state)), pickle.loads(pickle.dumps(state))):
        assert (restored, restored.choice, restored.view(1)) == (state, state.choice, state.view(1))
        assert dumps(restored) == dumps(state)
        assert rest_of_game(restored) == rest_of_game(state)


@pytest.mark.parametrize("seed", range(8))
def test_luck_drawn_after_a_payment_is_not_drawn_again(seed):
    state = at("a question after a payment and a coin", seed)
    assert pickle.loads(pickle.dumps(state)) == state


@pytest.mark.parametrize("seed", range(3))
def test_every_state_of_a_game_survives(seed):
    game = unusual_game(2 + seed)
    for state, action in playout(game, seed):
        restored = saving.state_from_data(game, json.loads(json.dumps(saving.state_to_data(state))))
        assert restored == state
        assert action is None or restored.step(action) == state.step(action)


def test_copies_keep_their_order():
    """Of two copies, one of them used, the same one must be used next."""
    game = game_of([Deck("Cells", (card("Cell", CardType.GADGET, HELD["Battery"]),) * 20)], 2, 2)
    for seed in range(6):
        state = play(game.start(seed), "activate", "use Cell")
        assert rest_of_game(loads(dumps(state))) == rest_of_game(state)


def test_a_question_before_the_first_action_is_saved():
    eager = card("Eager", CardType.ALLY, "While OTL, at the start of your turn you may gain 1 AP")
    state = game_of([Deck("Eager", (eager,) * 12)], 2, None).start(0).apply("yes")
    assert state.choice
    assert rest_of_game(loads(dumps(state))) == rest_of_game(state)
    assert state.view(1).sample(0).view(1) == state.view(1)


def test_a_save_outlives_its_deck_file(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(
        "name: Café\ncards:\n"
        "  - {name: Zoë’s Car, type: X, tags: [Car], notes: RV, flavor: Fast, copies: 2}\n"
        '  - {name: Valet, type: S, notes: "WA put Zoë’s Car OTL IYRA"}\n',
        encoding="utf-8",
    )
    state = Game007([path], players=3, idle_rounds=None).start(1)
    text = dumps(state)
    path.write_text("name: Changed\ncards: []\n")
    assert text.isascii()
    assert str(tmp_path) not in text
    assert loads(text) == state


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_may_be_laid_out_and_encoded_anew(encoding):
    state = JamesBond(3).start(1)
    text = json.dumps(json.loads(dumps(state)), indent=4, sort_keys=True).replace("\n", "\r\n")
    assert loads(text.encode(encoding)) == state


def test_states_go_to_a_worker_process_and_back():
    states = [at("half a reordering"), JamesBond().start(0)]
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        for state in states:
            step = methodcaller("apply", state.legal_actions()[0])
            assert pool.submit(step, state).result() == step(state)


def test_a_game_of_a_subclass_is_saved_as_the_game_it_extends():
    class Mine(Game007):
        pass

    assert loads(dumps(Mine().start(0))) == Game007().start(0)


@pytest.mark.parametrize("thing", [None, Game007(), JamesBond().start(0).view(0)], ids=type)
def test_only_a_state_can_be_saved(thing):
    with pytest.raises(SaveError, match="dumps takes a state"):
        dumps(thing)


@pytest.mark.parametrize("state", [at("half a search"), JamesBond().start(0)], ids=type)
def test_a_cut_off_save_is_refused(state):
    text = dumps(state).rstrip()
    for length in [*range(0, len(text), 97), len(text) - 1]:
        with pytest.raises(SaveError, match="damaged or cut off"):
            loads(text[:length])


def test_a_changed_save_is_refused():
    with pytest.raises(SaveError, match="has changed since it was written"):
        loads(dumps(set_up("Peek")).replace('"ap": 3', '"ap": 8'))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "read from its JSON text"),
        ("[]", "This is not a save"),
        ("[" * 100_000, "not JSON that can be read"),
        ("9" * 100_000, "not JSON that can be read"),
        (" " * (MAX_SIZE + 1), "over the limit of 16 MB"),
        (pickle.dumps(JamesBond().start(0)), "This is not a save"),
        ('{"format": "cardrules-save", "version": 3, "new": 1}', "version 3, from a later cardrules"),
        ('{"format": "cardrules-save", "version": "1"}', "its version is '1'"),
        ('{"format": "cardrules-save", "version": 1}', "has no 'checksum'"),
        (Record.from_seed(JamesBond(), 0).dumps(), "This is a record, not a save"),
    ],
    ids=range(10),
)
def test_what_is_not_a_save_is_refused(text, message):
    with pytest.raises(SaveError, match=message):
        loads(text)


SAVE = json.loads(dumps(at("a question after a shuffle")))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["game"], "os", "its game is 'os', not 007 or james-bond"),
        (["setup", "players"], 10**9, "007 is for 2 to 20 players"),
        (
            ["setup", "decks", 0, "cards", 0, "note"],
            "WA zork a card OTL",
            "the rule of .Peek. cannot be read",
        ),
        (["state", "position", "pawn"], 11, "'pawn' is a whole number"),
        (["state", "copies"], [0], "'copies' do not fit"),
        (["state", "copies"], None, "its state has the wrong shape"),
        (["state", "luck"], "-1", "'luck' is not a number"),
        (["state", "actions"], -5, "'actions' is not a count"),
        (["state", "under_way", "action"], "end turn", "no longer leads to a question"),
        (["state", "under_way", "answers"], ["Trap E"], "'Trap E' is not an answer"),
        (["state", "under_way", "chances"], [[0, 0]], "its state has the wrong shape"),
    ],
)
def test_an_impossible_save_is_refused_with_the_reason(path, value, message):
    with pytest.raises(SaveError, match=f"This save is damaged: .*{message}"):
        loads(resealed(changed(SAVE, path, value)))


SMALL = game_of([Deck("Small", (card("Stir", note="WA shuffle the deck. Discard any card OTL"),) * 13)], 2, 2)
SMALL_SAVES = [json.loads(dumps(s)) for s in (SMALL.start(0).apply("activate"), JamesBond().start(0))]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(data=st.data(), save=st.sampled_from(SMALL_SAVES), junk=JUNK)
def test_any_damage_gives_a_save_error_or_a_state_that_plays(data, save, junk):
    path = data.draw(st.sampled_from(list(paths(save))[1:]))
    try:
        state = loads(resealed(json.loads(json.dumps(changed(save, path, junk)))))
    except SaveError as error:
        assert "save" in str(error)
    else:
        assert loads(dumps(state)) == state
        assert all(state.apply(action).view(0) for action in state.legal_actions())


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    (tmp_path / "cut.json").write_text("{")
    for name in ("cut.json", "missing.json"):
        with pytest.raises(SaveError, match=name):
            read_save(tmp_path / name)
