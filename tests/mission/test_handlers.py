"""Every effect and modifier can be played, worded and sized up."""

from typing import get_args

import pytest

from cardrules.bots import sizing
from cardrules.mission.effects import HANDLERS
from cardrules.notes import ast
from cardrules.notes.wording.effects import Teller
from cardrules.scenarios.given import cards_in
from tests.scenarios.test_scenario_files import FILES

KINDS = [*(each for each in get_args(ast.Effect) if each is not ast.Flow), *ast.Flow]
CARDS = {card for file in FILES for scenario in file.scenarios for card in cards_in(scenario.start)}
NODES = [node for card in CARDS for node in ast.walk(card.note.rules)]


def examples(kind):
    found = [node for node in NODES if node is kind or type(node) is kind]
    assert found, f"no scenario has {kind}"
    return found


def test_each_effect_has_a_handler():
    assert set(HANDLERS) == set(KINDS)


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_each_effect_has_words_and_a_size(kind):
    for node in examples(kind):
        assert Teller().effect(node)
        assert abs(sizing.size_of_effect(node)) < 1_000


@pytest.mark.parametrize("kind", get_args(ast.Modifier), ids=str)
def test_each_modifier_has_a_size(kind):
    assert all(isinstance(sizing._modifier(node), sizing.Size) for node in examples(kind))
