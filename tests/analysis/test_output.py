import json
import os
import signal
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

from cardrules import Record, simulate
from cardrules.cli.main import main
from tests.analysis.decks import game_with

FROZEN = Path(__file__).parents[1] / "frozen" / "report-format-1.json"
QUICK = ["simulate", "--games", "5", "--bot", "random", "--jobs", "1"]
ODD = '<script>alert("x")</script> & <img src=x>'
DECK = f"""\
name: </title><b>Odd
author: <i>Anon</i>
version: 2 <u>beta
description: <script>steal()</script> Spies & lies
cards:
  - name: '{ODD}'
    type: Ally
    notes: Sing a song
    table_only: true
  - name: Chatty
    type: Ally
    notes: A friend from school. WA gain 1 AP
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("odd.yaml").write_text(DECK)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data


def shape(data, path=""):
    """Every path in the data that leads to a value, with the value's kind."""
    if isinstance(data, dict):
        return {each for key, value in data.items() for each in shape(value, f"{path}.{key}")}
    if isinstance(data, list):
        return {each for value in data for each in shape(value, f"{path}[]")}
    return set() if data is None else {(path, "number" if type(data) in (int, float) else type(data))}


def test_the_json_keeps_every_key_of_format_1():
    new, old = (game_with(("Prize", "Ally", f"WA gain {points} points")) for points in (12, 1))
    assert shape(json.loads(FROZEN.read_text())) <= shape(
        simulate(new, 25, bots="random", against=old).to_dict()
    )


@pytest.mark.parametrize("game", ["007", "james-bond"])
def test_one_game_prints_its_log_and_can_be_replayed(game, capsys):
    assert main(["simulate", game, "--games", "1", "--seed", "3", "--record", "game.json"]) == 0
    log = capsys.readouterr().out
    assert Record.loads(Path("game.json").read_text()).last_state().outcome
    assert main(["replay", "game.json"]) == 0
    assert capsys.readouterr().out == log


def test_the_summary_names_table_only_cards_and_warnings(capsys):
    assert main([*QUICK, "--deck", "odd.yaml"]) == 0
    text = " ".join(capsys.readouterr().out.split())
    assert f"Table-only, and so played as blanks: {ODD}." in text
    assert "`cardrules validate` explains: Chatty." in text


def test_the_page_stands_alone_and_names_stay_text():
    assert main([*QUICK, "--deck", "odd.yaml", "--against", "dr-no", "--report", "out.html"]) == 0
    page = Page(Path("out.html").read_text())
    assert ODD in page.text
    assert (
        "</title><b>Odd, version 2 <u>beta, by <i>Anon</i>: <script>steal()</script> Spies & lies"
        in page.text
    )
    assert page.tags.count("script") == 1
    assert not page.attributes & {"src", "href"}


def test_the_command_takes_house_rules_another_basic_deck_and_a_card(capsys):
    rules = ["--house-rule", "ap=3", "--house-rule", "line=5", "--against-house-rule", "ap=1"]
    assert main([*QUICK, *rules, "--basic", "none", "--card", "judo", "--format", "json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert (data["house_rules"], data["basic"], data["chosen"]) == ({"line": 5, "ap": 3}, None, ["Judo"])
    assert data["comparison"]["house_rules"] == [{"name": "ap", "before": 1, "after": 3}]
    assert data["comparison"]["against"] == data["decks"]


def test_the_log_of_one_game_is_played_by_greedy_bots(capsys):
    logs = [
        (main(["simulate", "--games", "1", *bot]), capsys.readouterr().out)
        for bot in ([], ["--bot", "greedy"])
    ]
    assert logs[0] == logs[1]


def test_a_file_is_replaced_only_with_force(capsys):
    Path("out.html").write_text("mine")
    assert main([*QUICK, "--report", "out.html"]) == 1
    assert (capsys.readouterr().out, Path("out.html").read_text()) == ("", "mine")
    assert main([*QUICK, "--report", "out.html", "--force"]) == 0
    assert Path("out.html").read_text().startswith("<!doctype html>")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--report", "nowhere/out.html"], "there is no folder nowhere"),
        (["--deck", "missing.yaml"], "missing.yaml"),
        (["--players", "1"], "2 to 20 players"),
    ],
)
def test_bad_input_is_refused_before_any_game(words, message, capsys):
    assert main(["simulate", *words]) == 1
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    "words",
    [
        ["--games", "0"],
        ["--jobs", "x"],
        ["--against", "dr-no"],
        ["james-bond", "--bot", "greedy"],
        ["--record", "r"],
        ["--bot", "clever"],
        ["james-bond", "--house-rule", "ap=3"],
        ["--against-house-rule", "ap=2"],
    ],
)
def test_wrong_usage(words):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", *words])


def test_a_failed_game_leaves_a_record_and_fails_the_command(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr("cardrules.analysis.playing.watching.can_afford", None)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert main(QUICK) == 1
    printed = capsys.readouterr()
    assert "5 games went wrong" in printed.out
    assert main(["replay", printed.err.splitlines()[0].partition("cardrules replay ")[2]]) == 0


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
def test_ctrl_c_keeps_the_figures_so_far():
    script = (
        "import sys; from cardrules.cli.main import main; sys.stderr.isatty = lambda: True; sys.exit(main())"
    )
    words = ["simulate", "--games", "100000", "--bot", "random", "--jobs", "2", "--format", "json"]
    with subprocess.Popen(
        [sys.executable, "-c", script, *words],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as child:
        bar = b""
        while bar.count(b"/100000") < 2 and child.poll() is None:
            bar += child.stderr.read(1)
        os.killpg(child.pid, signal.SIGINT)
        out, err = child.communicate(timeout=60)
    run = json.loads(out)["run"]
    assert (child.returncode, run["stopped"], b"Traceback" in err) == (130, "interrupted", False)
    assert 0 < run["played"] < 100000
