import sys
from pathlib import Path

import pytest

from cardrules import JamesBond, dumps
from cardrules.cli.main import main
from cardrules.cli.play_command import parting_words
from cardrules.core import extras
from cardrules.terminal.app import TableApp
from tests.play.tables import from_options


@pytest.fixture
def play(capsys, monkeypatch):
    """Runs the command as if in a terminal, with `script` in place of the person."""

    def run(*words, script=lambda game: None):
        for stream in (sys.stdin, sys.stdout):
            monkeypatch.setattr(stream, "isatty", lambda: True)
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setattr(TableApp, "run", lambda app: script(app.game))
        return main(["play", *words]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("words", "seats", "decks"),
    [
        ("", ("human", "greedy"), 3),
        ("--players 3", ("human", "greedy", "greedy"), 4),
        ("--deck goldfinger", ("human", "greedy"), 2),
        ("--deck goldfinger --deck dr-no --deck dr-no", ("human", "greedy", "greedy"), 4),
        ("--seats search,Human,human", ("search", "human", "human"), 4),
    ],
)
def test_who_plays_with_what(words, seats, decks):
    sitting = from_options(*words.split())
    assert (sitting.seats, len(sitting.game.decks)) == (seats, decks)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--seats human,clever", "'clever' is not human, random, greedy"),
        ("--players 3 --seats human,human", "--players is 3, but --seats names 2 seats"),
        ("--players 0", "not a whole number from 1 up"),
        ("--speed nan", "not slow, normal, fast or 0 to 60 seconds"),
        ("--first-to 2", "--first-to is only for james-bond"),
        ("james-bond --deck dr-no", "--deck is only for 007"),
        ("--house-rule lien=8", "There is no house rule 'lien'. Did you mean line?"),
        ("--house-rule ap", "not a name and a number, such as ap=3"),
        ("--house-rule ap=-1", "from 1 to 99, not -1"),
        ("--house-rule ap=three", "not 'three'"),
        ("james-bond --house-rule ap=3", "--house-rule is only for 007"),
        ("--resume x --basic none", "--basic cannot go with --resume"),
        ("--resume x --seed 0", "--seed cannot go with --resume"),
    ],
)
def test_wrong_usage(words, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", *words.split()])
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--players 999999999", "007 is for 2 to 20 players"),
        ("--seats human", "007 is for 2 to 20 players"),
        ("james-bond --players 5", "James Bond is for 2, 3 or 4 players"),
        ("--deck nowhere.yaml", "nowhere.yaml"),
        ("--basic nowhere.yaml", "nowhere.yaml"),
        ("--house-rule ap=3 --house-rule ap=4", "ap is given twice"),
        ("--resume nowhere.json", "Cannot read nowhere.json"),
        ("--resume cut.json", "cut.json: This is not a save, or it is damaged"),
        ("--resume stale.json", "stale.json: Step 1 of 1"),
        ("--resume piles.json", "Only 007 can be resumed"),
        ("--resume save.json --seats human,human,human", "The game has 2 players"),
        ("--record save.json", "save.json already exists"),
        ("--record no/folder.json", "Cannot write no/folder.json"),
    ],
)
def test_bad_input_is_refused_before_the_table_opens(words, message, play):
    sitting = from_options()
    sitting.save(Path("save.json"))
    Path("cut.json").write_text(dumps(sitting.state)[:99])
    Path("stale.json").write_text(sitting.record.then((0, "fly")).dumps())
    Path("piles.json").write_text(dumps(JamesBond().start(0)))
    status, _, error = play(*words.split(), script=lambda game: pytest.fail("the table opened"))
    assert status == 1
    assert message in error


def test_a_pipe_gets_one_line_and_no_file(capsys):
    assert main(["play", "--record", "game.json"]) == 1
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert "needs a terminal" in error
    assert not Path("game.json").exists()


def test_a_missing_extra_gets_one_line_with_its_command(play, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    status, _, error = play()
    assert (status, error.count("\n")) == (1, 1)
    assert "pip install" in error
    assert "[play]" in error


def test_leaving_says_how_to_go_on_and_replay_shows_the_record(play, capsys):
    def script(sitting):
        sitting.play("end turn")
        sitting.save(Path("my save.json"))

    status, out, _ = play("--seats", "human,search", "--record", "game.json", script=script)
    assert status == 0
    assert "cardrules play --resume 'my save.json' --seats human,search" in out
    assert main(["replay", "game.json"]) == 0
    assert "ends the turn" in capsys.readouterr().out


def test_the_command_to_go_on_suits_windows(monkeypatch):
    sitting = from_options()
    sitting.save(Path("my save.json"))
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        (line,) = parting_words(sitting, None)
    assert line.endswith('cardrules play --resume "my save.json" --seats "human,greedy"')


def test_house_rules_and_the_basic_deck_come_back_with_a_save():
    sitting = from_options("--house-rule", "Line = 8", "--house-rule", "idle-rounds=off", "--basic", "none")
    sitting.save(Path("save.json"))
    game = from_options("--resume", "save.json").game
    assert (game.house_rules, game.basic) == ({"line": 8, "idle_rounds": None}, None)


def test_a_match_leaves_its_tally(play):
    assert play("james-bond", "--first-to", "2")[:2] == (0, "First to 2: Seat 0 has 0, Seat 1 has 0\n")
