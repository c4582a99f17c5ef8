import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import Card, CardType, Deck, Game007, PositionError, parse_note
from cardrules.mission.game import game_of
from cardrules.mission.state import state_from_data, state_to_data
from tests.records.games import LINGERING, PLAIN, bundled_game, card, play, playout, set_up, unusual_game
from tests.records.junk import JUNK, changed, paths

LINE, DECK = [*PLAIN[:9], "Peek"], PLAIN[9:20]
PENDING = {
    "line": LINE,
    "pawn": 4,
    "deck": DECK,
    "discard": ["Discount", "Lock"],
    "turn": 1,
    "ap": 0,
    "players": [
        {
            "ready": ["Battery", "Battery", "Enemy E as Ally"],
            "danger": ["Trap E"],
            "mission": ["Villain E"],
            "seduction": [],
            "promised_ap": -1,
            "extra_turns": 1,
            "seen": [1, 3],
        },
        {"ready": [], "danger": [], "mission": [], "seduction": [], "skips": 2, "points": -3},
    ],
    "removed": ["Stir"],
    "idle": 3,
    "used": [{"card": "Battery #2", "rule": 1, "times": 2}],
    "timed": [
        {"card": "Discount", "rule": 1, "you": 0, "clock": 0},
        {"card": "Lock", "rule": 1, "you": 0, "clock": 0, "cards": ["Trap A"]},
    ],
}


def staged(**changes):
    return unusual_game().stage({"line": LINE, "deck": DECK} | changes)


def mine(**areas):
    return {"players": [areas, {}]}


def test_only_the_line_and_the_deck_are_needed():
    empty = {"ready": [], "danger": [], "mission": [], "seduction": []}
    assert staged().position() == {
        "line": LINE, "pawn": 10, "deck": DECK, "discard": [], "turn": 0, "ap": 2, "players": [empty, empty]
    }  # fmt: skip


def test_every_optional_key_comes_back():
    assert unusual_game().stage(PENDING).position() == PENDING


def test_the_optional_keys_take_effect():
    state = unusual_game().stage(PENDING | {"idle": 0})
    assert state.scores == (2, -3)
    assert state.view(0).deck[:4] == (DECK[0], None, DECK[2], None)
    assert state.refusal("activate").card == "Lock"
    state = state.apply("end turn")
    assert (state.turn, state.ap) == (0, 1)
    state = play(state, "use Battery", "use Battery")
    assert state.refusal("use Battery").code == "used-up"
    turns = []
    for _ in range(4):
        state = state.apply("end turn")
        turns.append(state.turn)
    assert turns == [0, 0, 0, 1]


def test_the_idle_count_goes_on_from_the_position():
    assert staged(idle=3).apply("end turn").discard == ("Peek",)
    assert staged(idle=2).apply("end turn").position()["idle"] == 3
    assert "idle" not in staged(line_changed=True).apply("end turn").position()


def test_a_position_may_be_the_end_of_a_game():
    assert staged(line=LINE[:3], deck=[]).outcome.reason == "the deck is empty"
    assert staged(ended="a card ended the game").outcome.reason == "a card ended the game"


def test_the_order_of_an_unordered_pile_does_not_matter():
    assert staged(discard=["Stir", "Lock"]) == staged(discard=["Lock", "Stir"])
    assert staged(deck=DECK) != staged(deck=DECK[::-1])


def test_names_are_read_loosely_and_written_as_their_deck_has_them():
    cards = (
        card("M’s Desk", CardType.ALLY),
        card("Dressed as Ally", CardType.ALLY),
        card("Jaws", CardType.ENEMY),
    )
    game = Game007(
        [
            Deck("One", cards),
            Deck("Two", (card("Jaws", CardType.TRAP), card("Turncoat", note=LINGERING["Turncoat"]))),
        ]
    )
    position = game.start(0).position()
    rest = [name for name in position["line"] + position["deck"] if game.card(name) in game.decks[0].cards]
    ready = ["m's  DESK", "dressed as ally (one)", "jaws (one) AS ally"]
    position |= {"line": rest[:10], "deck": rest[10:], **mine(ready=ready, danger=["Jaws (Two)"])}
    assert game.stage(position).areas(0)[:2] == (
        ("M’s Desk", "Dressed as Ally", "Jaws (One) as Ally"),
        ("Jaws (Two)",),
    )
    with pytest.raises(PositionError, match=re.escape("Write 'Jaws (One)' or 'Jaws (Two)'")):
        game.stage(position | mine(danger=["Jaws"]))


def test_a_second_copy_is_not_mistaken_for_a_card_with_a_number_in_its_name():
    once = "Once per game you may gain 1 AP"
    cards = (*[card("Cell", CardType.GADGET, once)] * 14, card("Cell #2", CardType.GADGET, once))
    game = game_of([Deck("Cells", cards)], 2, 2)
    state = game.stage({"line": ["Cell"] * 10, "deck": ["Cell"], **mine(ready=["Cell", "Cell #2"])})
    for text in ("use Cell", "use Cell #2"):
        after = state.apply(text)
        assert game.stage(after.position()).legal_actions() == after.legal_actions() != state.legal_actions()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"lines": []}, "has no key 'lines'. Did you mean 'line'?"),
        ({"line": "Peek"}, "'line' is a list, not 'Peek'"),
        ({"line": LINE[:9]}, "The Line has 9 cards"),
        ({"line": [*LINE, "Stir"]}, "The Line has 11 cards"),
        ({"discard": ["Stri"]}, "No card of this game is named 'Stri'. Did you mean 'Stir'?"),
        ({"discard": [7]}, "7 is not text"),
        ({"discard": ["Peek"]}, "Peek is listed too often: the game has 1"),
        ({"discard": ["Enemy E as Ally"]}, "changes type only in a Ready Area"),
        (mine(ready=["Enemy E as Plot"]), "changes type only in a Ready Area"),
        ({"pawn": 0}, "'pawn' is a whole number from 1 to 10, not 0"),
        ({"pawn": True}, "not True"),
        ({"turn": 2}, "'turn' is a whole number from 0 to 1"),
        ({"ap": -1}, "'ap' is a whole number from 0 to 999"),
        ({"ap": "2"}, "not '2'"),
        ({"idle": 4}, "'idle' is a whole number from 0 to 3"),
        ({"idle": 4, "ended": None}, "'idle' is a whole number from 0 to 3"),
        ({"line_changed": "no"}, "'line_changed' is true or false, not 'no'"),
        ({"ended": "boredom"}, "'ended' is one of"),
        ({"resolving": ["Stir"]}, "from the middle of a question"),
        ({"players": [{}]}, "The position has 1 player, and the game has 2"),
        ({"players": [[], {}]}, "A player is a mapping"),
        (mine(reddy=[]), "Did you mean 'ready'?"),
        (mine(skips=-1), "'skips' is a whole number from 0 up"),
        (mine(points=1.5), "'points' is a whole number"),
        (mine(seen=[12]), "'seen' is a whole number from 1 to 11"),
        ({"used": [{"card": "Battery", "rule": 1}]}, "'Battery' is not a card of this position"),
        ({"used": [{"card": "Ally A", "rule": 1}]}, "Ally A has no rule with a set number of uses"),
        ({"used": [{"card": "Peek", "rule": 1}]}, "Peek has no rule with a set number of uses"),
        (
            {"used": [{"card": "Battery", "rule": 2}], "discard": ["Battery"]},
            "'rule' is a whole number from 1 to 1",
        ),
        ({"timed": [{"card": "Peek", "you": 0}]}, "Peek has no rule that lasts for a time"),
        ({"timed": [{"card": "Lock"}], "discard": ["Lock"]}, "'you' is a whole number from 0 to 1"),
        (
            {"timed": [{"card": "Lock", "you": 0, "begun": 1}], "discard": ["Lock"]},
            "'begun' is true or false",
        ),
    ],
)
def test_a_malformed_position_is_refused_with_the_reason(changes, message):
    with pytest.raises(PositionError, match=re.escape(message)):
        staged(**changes)


@pytest.mark.parametrize(("position", "message"), [(None, "is a mapping"), ({"line": LINE}, "needs 'deck'")])
def test_what_is_no_position_is_refused(position, message):
    with pytest.raises(PositionError, match=message):
        unusual_game().stage(position)


@pytest.mark.parametrize(
    ("areas", "message"),
    [
        ({"mission": ["Charm"]}, "no rule of this game puts it in a Mission Pile"),
        ({"danger": ["Q"]}, "no rule of this game puts it in a Danger Pile"),
        ({"seduction": ["Q"]}, "no rule of this game puts it in a Seduction Pile"),
        ({"ready": ["Honey Ryder", "Sylvia Trench"]}, "may hold 1 of"),
        ({"ready": ["Speed Boat", "Dragon Tank as Vehicle"]}, "they are all Vehicles"),
    ],
)
def test_cards_that_could_not_be_where_they_are_are_refused(areas, message):
    game = bundled_game()
    rest = [name for name in game.cards if name not in str(areas)]
    with pytest.raises(PositionError, match=message):
        game.stage({"line": rest[:10], "deck": rest[10:], **mine(**areas)})


@pytest.mark.parametrize("game", [bundled_game, unusual_game])
def test_every_settled_position_of_a_real_game_can_be_staged(game):
    for state, _ in list(playout(game(3), 4))[::3]:
        if state.choice is None:
            assert game(3).stage(state.position()).position() == state.position()


def test_the_card_being_resolved_is_named_in_mid_choice():
    assert set_up("Peek").apply("activate").position()["resolving"] == ["Peek"]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(path=st.sampled_from(list(paths(PENDING))), junk=JUNK)
def test_any_position_is_refused_or_can_be_played(path, junk):
    try:
        state = unusual_game().stage(changed(PENDING, path, junk))
    except PositionError as error:
        assert str(error)
    else:
        assert all(state.apply(action) != state for action in state.legal_actions())


@pytest.mark.parametrize(("timed", "ap"), [([], 1), ([{"card": "Skates", "you": 0}], 2)])
def test_an_older_save_says_by_its_timed_rules_whether_the_free_move_is_spent(timed, ap):
    skates = Card("Skates", CardType.GADGET, parse_note("Your first move each turn is free"))
    game = game_of([Deck("Rink", (skates, *[Card("Ice", CardType.ALLY)] * 12))], 2, 2)
    state = game.stage({"line": ["Ice"] * 10, "deck": ["Ice"], "players": [{"ready": ["Skates"]}, {}]})
    data = state_to_data(state)
    assert state_from_data(game, data) == state
    del data["rulings"]
    data["position"]["timed"] = timed
    assert state_from_data(game, data).apply("move toward deck").ap == ap
