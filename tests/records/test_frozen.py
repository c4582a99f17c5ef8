"""Files once written must open for ever. Never regenerate these: add more for each new version."""

from pathlib import Path

import pytest

from cardrules import PileOutcome
from cardrules.cli.main import main
from cardrules.records import read_record, read_save

FROZEN = Path(__file__).parents[1] / "frozen"


def test_a_save_of_007_in_mid_choice():
    state = read_save(FROZEN / "save-007-format-1.json")
    position = state.position()
    assert [deck.name for deck in state.game.decks][-1] == "Spycraft"
    assert (state.actors, state.ap, state.choice.card) == ((1,), 2, "Stir")
    assert state.areas(0).ready == ("Charm", "Red Grant as Ally")
    assert (position["players"][0]["promised_ap"], position["players"][1]["extra_turns"]) == (2, 1)
    assert position["used"] == [{"card": "Battery #2", "rule": 1, "times": 2}]
    assert position["timed"] == [{"card": "Discount", "rule": 1, "you": 0, "clock": 0}]
    assert {str(answer) for answer in state.legal_actions()} == {"Beretta 9mm", "Witticism"}
    assert state.apply("Witticism").view(1).deck[:4] == ("Thugs", "Witticism", "Beretta 9mm", None)


def test_a_save_of_the_pile_game():
    view = read_save(FROZEN / "save-james-bond-format-1.json").view(1)
    assert (view.middle, view.hand) == (("4C", "9C", "6S", "6C"), ("AD", "AC", "JH", "AS"))
    assert view.holding == (None, 4, None)


def test_a_record_of_007():
    record = read_record(FROZEN / "record-007-format-1.json")
    outcome = record.last_state().outcome
    assert (record.seed, len(record.actions)) == (7, 197)
    assert (outcome.winners, outcome.scores, outcome.seduction) == ((1,), (2, 3), (5, 0))


def test_a_record_of_the_pile_game():
    record = read_record(FROZEN / "record-james-bond-format-1.json")
    assert (record.seed, len(record.actions)) == (7, 106)
    assert record.last_state().outcome == PileOutcome((2,), "a true call")


@pytest.mark.parametrize("game", ["007", "james-bond"])
def test_replay_shows_them_to_the_end(game, capsys):
    path = FROZEN / f"record-{game}-format-1.json"
    assert main(["replay", str(path)]) == 0
    *_, last = read_record(path).log()
    assert (last.kind, capsys.readouterr().out.splitlines()[-1]) == ("game-over", str(last))


def saved(name):
    """A save in mid-choice with authors' cards, from before the timing rulings."""
    return read_save(FROZEN / f"save-007-{name}-format-1.json")


def test_a_half_answered_question_goes_on():
    state = saved("half-answered")
    assert (state.actors, set(map(str, state.legal_actions()))) == ((1,), {"Pen", "Lighter"})
    after = state.apply("Pen")
    assert after.areas(1).ready == ("Lighter",)
    assert after.apply("move toward deck").ap == after.ap


def test_an_offer_that_is_no_longer_made_is_passed_over():
    state = saved("offer-withdrawn")
    assert (state.choice, state.ap, state.scores, state.discard) == (None, 1, (0, 0), ("Bribe",))


def test_an_ability_that_is_no_longer_open_is_taken_back():
    state = saved("ability-closed")
    assert (state.choice, state.areas(0).ready) == (None, ("Courier",))


def test_questions_that_now_come_in_another_order_are_asked_anew():
    state = saved("triggers-reordered")
    assert (state.actors, state.choice.card) == ((1,), "Picker")
    assert state.apply("Pen").apply("yes").scores == (1, 0)


def test_version_2_holds_house_rules():
    state = read_save(FROZEN / "save-007-format-2.json")
    record = read_record(FROZEN / "record-007-format-2.json")
    for game in (state.game, record.start.game):
        assert (game.house_rules, game.basic) == ({"line": 6, "ap": 3, "women": 2}, None)
    assert (len(state.line), state.choice.kind) == (6, "card")
    assert state in (after for after, _ in record.replay())
    assert record.last_state().outcome.scores == (5, 6)


def test_replay_tells_the_house_rules(capsys):
    assert main(["replay", str(FROZEN / "record-007-format-2.json")]) == 0
    assert capsys.readouterr().out.startswith("House rules: a Line of 6 cards; 3 AP a turn; up to 2 Women")
