import io
import json
from pathlib import Path

import attrs
import pytest

from cardrules import load_deck, parse_note, validate

DECK = """\
name: Loose
cards:
  - name: Thief   # keep this
    type: S
    notes: WA pinch a Gadget from an opponent
  - {name: Wrecker, type: S, notes: "WA destroy a Vehicle"}
"""


def test_suggestions_are_in_the_diagnostic_the_text_and_the_json(save, run):
    best = "WA steal a Gadget from an opponent"
    assert validate(save(DECK))[0].suggestions[0] == best
    assert f"try: {best}\n       = When activated, steal a Gadget" in run("validate", "deck.yaml")[1]
    assert (
        json.loads(run("validate", "--format", "json", "deck.yaml")[1])["diagnostics"][0]["suggestions"][0]
        == best
    )
    assert best in run("validate", "--format", "github", "deck.yaml")[1]


def test_a_sarif_fix_replaces_the_note(save, run):
    result, _ = json.loads(run("validate", "--format", "sarif", save(DECK))[1])["runs"][0]["results"]
    (replacement,) = result["fixes"][0]["artifactChanges"][0]["replacements"]
    assert replacement == {
        "deletedRegion": {"startLine": 5, "startColumn": 12, "endLine": 5, "endColumn": 46},
        "insertedContent": {"text": "WA steal a Gadget from an opponent"},
    }


@pytest.mark.parametrize(
    ("typed", "changes"),
    [
        ("1\nwhat\n2\n", {"pinch": "steal", 'Vehicle"': 'Vehicle in your Ready Area"'}),
        ("\ny\n", {'Vehicle"': 'Vehicle in any Ready Area"'}),
        ("y\nq\n", {"pinch": "steal"}),
        ("", {}),
    ],
)
def test_only_what_the_author_accepts_is_applied(save, run, monkeypatch, typed, changes):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    run("validate", "--suggest", save(DECK))
    expected = DECK
    for old, new in changes.items():
        expected = expected.replace(old, new)
    assert Path("deck.yaml").read_text() == expected


def test_a_doubtful_rule_is_not_moved_to_flavor(save, run):
    note = "Old friend. WA steal a Gadget. Give it back later"
    run("validate", "--fix", save(f"name: X\ncards:\n  - {{name: Loan, type: S, notes: {note}}}\n"))
    run("import", save(f"Name,Type,Notes\nLoan,S,{note}\n", "list.csv"), "-o", "list.yaml")
    assert [load_deck(name).cards[0].text for name in ("deck.yaml", "list.yaml")] == [note, note]


@pytest.mark.parametrize(("tags", "code"), [("[]", "maybe-a-rule"), ("[Boat]", "flavor-in-notes")])
def test_a_vehicle_that_only_says_it_is_a_boat_is_told_of_tags(save, run, tags, code):
    note = "Boat. Cannot be stolen"
    path = save(f"name: X\ncards:\n  - {{name: Launch, type: X, tags: {tags}, notes: {note}}}\n")
    assert [found.code for found in validate(path)] == [code]
    run("validate", "--fix", path)
    assert (load_deck(path).cards[0].text == note) == (code == "maybe-a-rule")


def with_notation(notation, note="WA gain 1 AP"):
    card = f"  - name: C\n    type: G\n    notes: {json.dumps(note)}\n"
    return f"name: X\nnotation: {json.dumps(notation)}\ncards:\n{card}"


@pytest.mark.parametrize(
    ("note", "plain"),
    [
        ("WA Survey 3", "WA look at the top 3 cards of the deck"),
        ("Dump: gain two fuel", "Discard this card from your RA to gain 2 AP"),
        ("Deep Cover", "Cannot be stolen. WA look at the top 2 cards of the deck"),
        ("WA Survey 2 (Look at the top 2 cards of the deck.)", "WA look at the top 2 cards of the deck"),
    ],
)
def test_a_term_stands_for_a_word_a_phrase_or_a_rule(save, note, plain):
    terms = {
        "Survey N": "look at the top N cards of the deck",
        "Fuel": "AP",
        "Dump": "discard this card from your RA to",
    }
    deck = load_deck(save(with_notation(terms | {"Deep Cover": "Cannot be stolen. WA Survey 2"}, note)))
    assert (deck.cards[0].note, deck.warnings) == (parse_note(plain), ())


@pytest.mark.parametrize(
    ("notation", "message"),
    [
        ({"Fuel": "Gas", "Gas": "Fuel"}, "by means of itself"),
        ({"steal": "discard"}, "already has a meaning"),
        ({"OTL": "in play"}, "already has a meaning"),
        ({"Ready Area": "DP"}, "already has a meaning"),
        ({"Survey N": "gain 1 AP"}, "about N"),
        ({"Fuel": "gain 1 Gagdet"}, 'no word "Gagdet"'),
        ({"Fuel": ""}, "no meaning"),
        ({"N": "gain N AP"}, "cannot be a term"),
        ({"Fuel": "AP", "FUEL": "points"}, "twice"),
        (["Fuel"], "set of terms"),
    ],
)
def test_notation_is_checked_where_it_is_defined(save, notation, message):
    found = validate(save(with_notation(notation)))[0]
    assert (found.line, found.severity, message in found.message) == (2, "error", True)


def test_a_problem_points_at_the_authors_own_text(save):
    (found,) = validate(
        save(with_notation({"Survey N": "look at the top N cards"}, "WA Survey 2 and gain 1 PA"))
    )
    assert found.source_line[found.column - 1 : found.end_column - 1] == "PA"
    assert found.suggestions[0] == "WA Survey 2 and gain 1 AP"


def test_terms_cannot_grow_without_end(save):
    terms = {f"Ta{'a' * n}": f"Taa{'a' * n}, Taa{'a' * n}" for n in range(14)} | {
        f"Ta{'a' * 14}": "gain 1 AP"
    }
    assert validate(save(with_notation(terms, "WA Ta")))[0].severity == "error"


def test_a_diagnostic_can_be_taken_apart_into_plain_values(save):
    found = json.loads(json.dumps(attrs.asdict(validate(save(DECK))[0])))
    assert found["suggestions"][0] == "WA steal a Gadget from an opponent"


def test_a_suggestion_on_one_line_shows_its_line_breaks(save, run):
    save('name: Two\ncards:\n  - {name: A, type: S, notes: "WA gian 1 AP\\nIf you have a Car, gain 1 point"}')
    assert "WA gain 1 AP\\nIf you have" in run("validate", "--format", "github", "deck.yaml")[1]


@pytest.mark.parametrize(
    "terms",
    [
        "{Scout N: Delve N, Delve 2: Scout 2}",
        "{Zap: Zog bang, Zog bang: Zog bang, Zog: Zap}",
        "{your RA: your DP}",
    ],
)
def test_notation_that_goes_in_circles_or_changes_the_language_is_an_error(save, terms):
    deck = f"name: Odd\nnotation: {terms}\ncards:\n  - {{name: A, type: A, notes: WA Scout 2}}"
    assert "bad-notation" in {found.code for found in validate(save(deck))}


def test_notation_is_not_spelt_out_in_flavor(save):
    deck = "name: Dry\nnotation: {Fuel: AP}\ncards:\n  - {name: A, type: A, flavor: Out of fuel}"
    assert validate(save(deck)) == ()
