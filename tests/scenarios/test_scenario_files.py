"""Runs the project's scenario files, and checks that they leave no card and no construct out."""

import enum
from pathlib import Path

import attrs
import pytest

from cardrules import load_deck
from cardrules.decks import BUNDLED
from cardrules.notes import ast
from cardrules.scenarios.finding import scenario_files
from cardrules.scenarios.given import cards_in
from cardrules.scenarios.reading import read_scenarios
from cardrules.scenarios.running import run_scenario

HERE = Path(__file__).parent
PATHS = [*scenario_files(str(HERE)), str(HERE.parent / "frozen" / "scenario-format-1.yaml")]
FILES = [read_scenarios(path) for path in PATHS]
CASES = [
    pytest.param(scenario, id=f"{Path(file.path).stem}: {scenario.name}")
    for file in FILES
    for scenario in file.scenarios
]


@pytest.mark.parametrize("file", FILES, ids=lambda file: Path(file.path).stem)
def test_file_is_read_without_a_word(file):
    assert [str(found) for found in file.diagnostics] == []
    assert len({scenario.name for scenario in file.scenarios}) == len(file.scenarios) > 0


@pytest.mark.parametrize("scenario", CASES)
def test_scenario(scenario):
    result = run_scenario(scenario)
    assert result.failures == [], result.story


@pytest.mark.parametrize("deck", BUNDLED)
def test_every_card_with_a_rule_has_a_scenario_of_its_own(deck):
    (file,) = (file for file in FILES if Path(file.path) == HERE / "cards" / f"{deck}.yaml")
    tested = {
        card
        for scenario in file.scenarios
        for card in cards_in(scenario.start)
        if scenario.name.startswith(card.name.replace("’", "'"))
    }
    assert [card.name for card in load_deck(deck).cards if card.note.rules and card not in tested] == []


def test_every_construct_has_a_scenario():
    classes = [
        each for each in vars(ast).values() if getattr(each, "__module__", "").startswith(ast.__name__)
    ]
    constructs = [each for each in classes if isinstance(each, type) and attrs.has(each)]
    constructs += [member for each in classes if isinstance(each, enum.EnumType) for member in each]
    cards = {card for file in FILES for scenario in file.scenarios for card in cards_in(scenario.start)}
    nodes = [node for card in cards for node in ast.walk(card.note.rules)]
    used = {node if isinstance(node, enum.Enum) else type(node) for node in nodes}
    assert ast.Move in constructs
    assert ast.Pick.RANDOM in constructs
    assert [each for each in constructs if each not in used] == []
