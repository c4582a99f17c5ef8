import json
import sys
from functools import partial
from pathlib import Path

import pytest

from cardrules import CardRulesError, make_bot, simulate
from cardrules.cli.main import main
from tests.analysis.decks import game_with

GAME = game_with(("Tip", "Ally", "WA gain 1 point"))
MODULE = """\
class Eager:
    def __init__(self, seed):
        pass

    def choose(self, view):
        return next((each for each in view.actions if each.text == "activate"), view.actions[-1])
"""


class Eager:
    def __init__(self, seed, wanted="activate"):
        self.wanted = wanted

    def choose(self, view):
        return self.wanted if self.wanted in map(str, view.actions) else view.actions[-1]


class Raises(Eager):
    def choose(self, view):
        return 1 / 0


class Says(Eager):
    def choose(self, view):
        return self.wanted


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("own_bots.py").write_text(MODULE)
    Path("broken_bots.py").write_text("\nimport no_such_module\n")
    Path("json.py").write_text(MODULE)
    yield
    sys.modules.pop("own_bots", None)


def test_your_bot_plays_the_same_on_workers():
    report = simulate(GAME, 6, bots=[Eager, "greedy"])
    assert [seat["bot"] for seat in report.to_dict()["seats"]] == ["Eager", "greedy"]
    assert report.to_json() == simulate(GAME, 6, bots=[Eager, "greedy"], jobs=2).to_json()


def test_different_bots_get_different_names():
    bots = [Eager, partial(Eager, wanted="end turn")]
    assert [seat["bot"] for seat in simulate(GAME, 1, bots=bots).to_dict()["seats"]] == ["Eager", "Eager 2"]


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_error_in_your_bot_is_named_with_its_place(jobs):
    wanted = r"The bot Raises, in Seat \d, raised ZeroDivisionError: .*test_own_bots.py, line \d+\).* seed 0"
    with pytest.raises(CardRulesError, match=wanted):
        simulate(GAME, 2, bots=Raises, jobs=jobs)


@pytest.mark.parametrize("nonsense", [None, 3, "fly", ["end turn"]])
def test_a_choice_that_is_no_open_action_is_refused(nonsense):
    with pytest.raises(CardRulesError, match=r"Says, in Seat \d, chose .* view.actions: .*'end turn'"):
        simulate(GAME, 2, bots=partial(Says, wanted=nonsense))


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (Eager(0), "so give Eager itself"),
        (7, "makes a bot from a seed, not 7"),
        (lambda: None, "could not be made from a seed: TypeError"),
        (str, "has no choose"),
        (lambda seed: Eager(seed), "cannot be sent to the workers"),
    ],
)
def test_what_makes_no_bot_is_refused(bot, message):
    with pytest.raises(CardRulesError, match=message):
        simulate(GAME, 2, bots=[bot], jobs=2)


@pytest.mark.parametrize(("name", "seed"), [(["greedy"], 0), (None, 0), ("tuned", "1"), ("random", 1.5)])
def test_make_bot_refuses_the_wrong_types(name, seed):
    with pytest.raises(CardRulesError, match=r"no bot called|A seed is a whole number"):
        make_bot(name, seed)


@pytest.mark.parametrize("words", ["own_bots:Eager", "own_bots.py:Eager"])
def test_the_command_takes_your_bot(words, folder, capsys):
    assert main(["simulate", "--games", "2", "--jobs", "2", "--bot", words, "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out)["seats"][0]["bot"] == "Eager"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("nowhere:Eager", "No module named 'nowhere'"),
        ("nowhere.py:Eager", "there is no file nowhere.py"),
        ("own_bots:Eagre", "own_bots has no Eagre. Did you mean Eager?"),
        ("broken_bots:Eager", "broken_bots.py, line 2"),
        ("json.py:Eager", "another module is called json"),
        ("own_bots:__name__", "is not a class or function"),
    ],
)
def test_the_command_says_why_a_bot_cannot_be_loaded(words, message, folder, capsys):
    assert main(["simulate", "--games", "1", "--bot", words]) == 1
    printed = capsys.readouterr()
    assert (message in printed.err, printed.out) == (True, "")
