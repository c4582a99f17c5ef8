import json
from pathlib import Path

from cardrules.cli.main import main


def run(capsys, *words):
    status = main(["explain", *words])
    captured = capsys.readouterr()
    return status, captured.out + captured.err


def test_a_note_is_shown_apart_from_its_flavor(capsys):
    assert run(capsys, "Old friend. WA put Ally OTL IYRA") == (
        0,
        "Rule:    When activated, put an Ally on the Line into your Ready Area.\nFlavor:  Old friend\n",
    )


def test_a_deck_says_where_each_rule_works_and_what_is_table_only(capsys, tmp_path):
    deck = tmp_path / "deck.yaml"
    deck.write_text(
        "name: Test\ncards:\n"
        "  - {name: Mole, type: A, notes: Whenever you activate a Trap gain 1 AP, copies: 2}\n"
        "  - {name: Auction, type: S, notes: Players bid for the End card, table_only: true}\n"
    )
    status, said = run(capsys, str(deck))
    assert status == 0
    assert "Mole (Ally, 2 copies)" in said
    assert "While this card is in your Ready Area, whenever you activate a Trap" in said
    assert "Players bid for the End card (table-only" in said


def test_a_slip_and_a_missing_file_fail(capsys):
    status, said = run(capsys, "WA put Ally OTL IRYA")
    assert (status, "IYRA" in said) == (1, True)
    status, said = run(capsys, "nowhere.yaml")
    assert (status, "nowhere.yaml" in said) == (1, True)


def test_what_was_assumed_is_shown(capsys):
    assert 'Assumed: "a Gadget" means on the Line.' in run(capsys, "WA put a Gadget IYRA")[1]
    status, said = run(capsys, "WA destroy a Vehicle")
    assert (status, "Doubt:" in said, "WA destroy a Vehicle in any Ready Area" in said) == (0, True, True)


def test_the_good_cards_of_a_bad_deck_are_shown(capsys, tmp_path):
    deck = tmp_path / "deck.yaml"
    deck.write_text(
        "name: Test\ncards:\n  - {name: Bad, type: A, notes: WA IRYA}\n"
        "  - {name: Good, type: A, notes: WA gain 1 AP}\n"
    )
    status, said = run(capsys, str(deck))
    assert (status, "When activated, gain 1 AP." in said, "error[" in said) == (1, True, True)


def test_json_has_the_trees_of_a_note_or_of_the_good_cards(capsys, tmp_path):
    status, said = run(capsys, "--format", "json", "WA put a Gadget IYRA")
    data = json.loads(said)
    assert (status, data["note"]["rules"][0]["effect"]["node"]) == (0, "Move")
    assert data["assumptions"] == [{"start": 7, "end": 15, "reading": "means on the Line"}]
    status, said = run(capsys, "--format", "json", "WA put Ally OTL IRYA")
    data = json.loads(said)
    assert (status, data["note"], data["problems"][0]["suggestions"]) == (1, None, ["WA put Ally OTL IYRA"])
    deck = tmp_path / "deck.yaml"
    deck.write_text(
        "name: Test\nauthor: Me\ncards:\n  - {name: Bad, type: A, notes: WA IRYA}\n"
        "  - {name: Good, type: A, notes: WA gain 1 AP}\n"
    )
    status, said = run(capsys, "--format", "json", str(deck))
    (found,) = json.loads(said)["decks"]
    assert (status, found["author"], [card["name"] for card in found["cards"]]) == (1, "Me", ["Good"])
    assert [each["line"] for each in found["diagnostics"]] == [4]
    assert "Author:  Me" in run(capsys, str(deck))[1]


def test_released_json_keeps_its_keys(capsys):
    def holds(now, then):
        if isinstance(then, dict):
            return all(key in now and holds(now[key], value) for key, value in then.items())
        if isinstance(then, list):
            return len(now) == len(then) and all(map(holds, now, then))
        return now == then

    frozen = json.loads((Path(__file__).parents[1] / "frozen/explain-format-1.json").read_text("utf-8"))
    assert holds(json.loads(run(capsys, "--format", "json", frozen["notes"])[1]), frozen)
