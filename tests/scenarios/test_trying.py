"""A card is put on a table where its rule fires, and what happens there is kept as a scenario that passes."""

import pytest

from cardrules import CardRulesError, load_deck
from cardrules.scenarios.reading import read_scenarios
from cardrules.scenarios.running import run_scenario
from cardrules.scenarios.trying import add_scenario, try_card

DECK = """\
name: Trials
cards:
  - {name: Thief, type: Ally, notes: WA steal a Gadget from an opponent's RA}
  - {name: "No: #1", type: Gadget, notes: WA get 2 extra AP next turn}
  - {name: Lever, type: Gadget, notes: Discard to put a Woman OTL into your RA}
  - {name: Wall, type: Trap, notes: "While OTL, Villains cannot be activated"}
  - {name: Luck, type: Special, notes: "WA roll a die. On a 6, gain 3 points"}
  - {name: Heir, type: Ally, notes: "At the end of the game, gain 2 points"}
  - {name: Torch, type: Gadget, notes: "Remove a charge counter from this card to gain 1 AP"}
  - {name: Both, type: Ally, notes: "WA gain 1 point. Whenever an opponent activates a Trap, gain 5 points"}
  - {name: Ally, type: Ally, notes: WA gain 4 points}
  - {name: Extra, type: Ally}
"""
ITEM = "- name: New\n  expect: {ap: 2}\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trying")
    (folder / "deck.yaml").write_text(DECK)
    return folder


def played(trial):
    state = trial.start
    for step in trial.steps:
        state = state.apply(step)
    return state


@pytest.mark.parametrize(
    ("name", "variant", "shows"),
    [
        ("thief", 0, lambda state: "Gadget" in state.areas(0).ready),
        ("No: #1", 0, lambda state: (state.turn, state.ap) == (0, 4)),
        ("Lever", 0, lambda state: state.areas(0).ready == ("Woman",)),
        ("Wall", 0, lambda state: state.refusal("activate").code == "banned"),
        ("Luck", 0, lambda state: state.scores == (3, 0)),
        ("Heir", 0, lambda state: state.scores == (2, 0)),
        ("Torch", 0, lambda state: state.ap == 3),
        ("Both", 0, lambda state: state.scores == (1, 0)),
        ("Both", 1, lambda state: state.scores == (5, 0)),
        ("Ally", 0, lambda state: state.scores == (4, 0)),
        ("Extra", 0, lambda state: state.line[-1] == "Extra"),
    ],
)
def test_the_rule_shows_and_its_scenario_passes(folder, name, variant, shows):
    trial = try_card(load_deck(folder / "deck.yaml"), name, variant)
    assert trial.is_found == (name != "Extra")
    assert shows(played(trial))
    text = None
    for count in range(len(trial.steps) + 1):  # also those that stop at a question
        text = add_scenario(text, trial.scenario(f"{name} {count}", trial.steps[:count], "deck.yaml"))
    (folder / "tests.yaml").write_text(text)
    file = read_scenarios(str(folder / "tests.yaml"))
    assert (file.diagnostics, len(file.scenarios)) == ((), len(trial.steps) + 1)
    assert [run_scenario(each).failures for each in file.scenarios] == [[]] * len(file.scenarios)


def test_later_variants_give_other_tables_and_an_unknown_card_is_refused(folder):
    deck = load_deck(folder / "deck.yaml")
    assert try_card(deck, "Thief").start == try_card(deck, "Thief").start != try_card(deck, "Thief", 1).start
    with pytest.raises(CardRulesError, match="Trials has no card named 'Q'"):
        try_card(deck, "Q")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("scenarios: []  # none\n", "scenarios:  # none\n  - name: New\n    expect: {ap: 2}\n"),
        ("scenarios:\n- name: Old  # why", f"scenarios:\n- name: Old  # why\n\n{ITEM}"),
        (
            "scenarios:\r\n- name: Old\r\n\r\n# mine\r\ndecks: []\r\n",
            f"scenarios:\n- name: Old\n\n{ITEM}\n# mine\ndecks: []\n".replace("\n", "\r\n"),
        ),
    ],
)
def test_a_scenario_is_added_and_nothing_else_changes(before, after):
    assert add_scenario(before, ITEM) == after


@pytest.mark.parametrize(
    "text", ["name: A deck\ncards: []", "scenarios: [{name: Old}]", "a: [", "{scenarios: []}"]
)
def test_a_file_with_no_list_to_add_to_is_refused(text):
    with pytest.raises(CardRulesError, match="cannot be added"):
        add_scenario(text, ITEM)
