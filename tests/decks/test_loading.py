"""Deck files as people save them."""

import json
import pickle
import unicodedata
from pathlib import Path

import jsonschema
import pytest
import yaml

from cardrules.core.errors import CardRulesError
from cardrules.decks import (
    BUNDLED,
    DeckError,
    deck_from_data,
    deck_to_data,
    limits,
    load_deck,
    make_deck,
    validate,
)
from cardrules.decks.checking import bundled_path
from cardrules.decks.checks.entries import CARD_KEYS, DECK_KEYS
from cardrules.decks.yaml import parsing
from cardrules.notes import parse_note
from cardrules.notes.vocabulary import CardType
from tests.decks.samples import CLEAN, one_card, underlined

ROOT = Path(__file__).parents[2]
SAME = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "bom": "\ufeff" + CLEAN,
    "two boms": "\ufeff\ufeff" + CLEAN,
    **{name: CLEAN.encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")},
    "split accents": unicodedata.normalize("NFD", CLEAN),
    "type words": CLEAN.replace(": V", ": VILLAIN").replace(": G", ": gadget").replace(": A", ": a"),
    "key case": CLEAN.replace("name", "Name").replace("cards", "CARDS").replace("notes", "Note"),
    "empty keys": CLEAN + "    notes:\n    flavour: ~\n    tags: []\n    copies:\n    table only: no\n",
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "invisible characters": CLEAN.replace("IYRA", "IY\u200bRA").replace("Look", "Look\xad"),
    "stray spaces": CLEAN.replace(": ", " :  ").replace("\n", " \t\n\t\n").replace("The ", "The  "),
    "tab after colon": CLEAN.replace(": ", ":\t"),
    "curly quotes": CLEAN.replace("DL = 4", "“DL = 4”").replace("Lookout", "‘Lookout’"),
    "folded": CLEAN.replace("WA put Gadget in", ">\n      WA put Gadget\n      in"),
    "wrapped": CLEAN.replace("Gadget in", "Gadget\n      in"),
    "document marks": f"%YAML 1.1\n---\n{CLEAN}...\n---\n",
    "comments": "# Draft\n" + CLEAN.replace("DL = 4", "DL = 4  # was five").replace(": G", ": G # or X"),
    "json": json.dumps(yaml.safe_load(CLEAN), indent=2),
    "json with tabs": json.dumps(yaml.safe_load(CLEAN), indent="\t"),
    "format": "format: '1'\n" + CLEAN,
}


@pytest.fixture(params=["libyaml", "python"])
def either_parser(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setattr(parsing, "LOADER", parsing.PythonLoader)


@pytest.mark.parametrize("variant", SAME)
def test_a_variant_is_the_same_deck(save, variant, either_parser):
    deck = load_deck(save(SAME[variant], "variant.yaml"))
    assert deck == load_deck(save(CLEAN))
    assert deck.warnings == ()


def test_bundled_decks_are_clean():
    assert [len(load_deck(name).cards) for name in BUNDLED] == [40, 23, 22, 25, 32]
    assert [found for name in BUNDLED for found in validate(name)] == []
    assert sorted(BUNDLED) == sorted(path.stem for path in (ROOT / "decks").iterdir())


def test_a_bare_name_is_always_the_bundled_deck(save):
    save(CLEAN, "basic")
    assert load_deck("basic").name == "Basic"
    assert load_deck("./basic").name == load_deck(Path("basic")).name == "Harbour"


def test_the_frozen_deck_still_loads():
    deck = load_deck(ROOT / "tests/frozen/deck-format-1.yaml")
    assert deck.name == "Harbour Lights"
    assert [(c.name, c.type, c.note, set(c.tags), c.flavor, c.table_only) for c in deck.cards] == [
        ("The Harbourmaster", "Villain", parse_note("DL = 4"), set(), "Nothing docks without his nod", False),
        *[("007", "Ally", parse_note(""), set(), "", False)] * 2,
        (
            "Pilot Launch",
            "Vehicle",
            parse_note("Get +1 AP while in your RA"),
            {"boat", "fast"},
            "Two engines: one for show",
            False,
        ),
        ("Crane Driver", "Enemy", parse_note("WA put Enemy OTL into your DP"), {"docker"}, "", False),
        ("Fog", "Trap", parse_note(""), set(), "", False),
        ("Auction", "Plot", parse_note("DL = 2"), set(), "", True),
    ]
    assert deck_from_data(json.loads(json.dumps(deck_to_data(deck)))) == deck


@pytest.mark.parametrize("name", ["007", "No", "null", "1e3", "12:30", "2001-01-01", "0x10", "Room#9"])
def test_a_name_stays_as_typed(save, name):
    assert load_deck(save(one_card(name=name))).cards[0].name == name


@pytest.mark.parametrize(
    ("written", "flavor"),
    [
        ("what?", "what?"),
        ("who? me", "who? me"),
        ("wrapped\n  \tline", "wrapped line"),
        (json.dumps("💣 \ue83d \\ud83d 💣"), "💣 \ue83d \\ud83d 💣"),
        ('"\\uD83D\\uDCA3"', "💣"),
        ("a \\ud83d\\udca3", "a \\ud83d\\udca3"),
    ],
)
def test_both_parsers_read_a_value_alike(written, flavor, either_parser):
    for text in (
        f"name: X\ncards:\n- {{name: C, type: A, flavor: {written}}}",
        f"name: X\ncards:\n- name: C\n  type: A\n  flavor: {written}".replace("\t", " \t"),
    ):
        assert make_deck(text).cards[0].flavor == flavor


def test_a_place_after_an_escaped_emoji_is_right(save, either_parser):
    card = {"name": "💣", "type": "A", "notes": "Boom 💣. WA put Ally OTL IRYA"}
    found = validate(save(json.dumps({"name": "X", "cards": [card]})))
    assert [underlined(each) for each in found if each.severity == "error"] == ["IRYA"]


def test_curly_quotes_hold_a_colon(save):
    assert load_deck(save(one_card("flavor: “Rule one: run”"))).cards[0].flavor == "Rule one: run"


def test_aliases_and_merges(save):
    text = "name: X\ncards:\n- &car {name: Coupe, type: X, tags: car}\n- {<<: *car, name: Van}\n"
    assert [(c.name, c.type, set(c.tags)) for c in load_deck(save(text)).cards] == [
        ("Coupe", "Vehicle", {"car"}),
        ("Van", "Vehicle", {"car"}),
    ]


def test_flavor_in_notes_is_kept_as_flavor(save):
    [card] = load_deck(save(one_card("notes: Old friend. WA gain 1 AP", "flavor: Sharp eyes"))).cards
    assert (card.flavor, card.note) == ("Sharp eyes. Old friend", parse_note("WA gain 1 AP"))


@pytest.mark.parametrize(
    ("notes", "kind", "kept"),
    [
        ("WA gain 1 AP", "S", ""),
        ("WA swap Plots with DL 3 by a secret vote", "A", ""),
        ("DL = 3. WA gain 1 AP", "P", "DL = 3"),
        ("Sing first; danger level three", "V", "DL = 3"),
        ("DL 2, and each player sings. Other Plots are DL+1", "P", "DL = 2"),
    ],
)
def test_a_table_only_card_keeps_just_its_danger_level(save, notes, kind, kept):
    deck = load_deck(save(one_card(f"notes: {notes}", "table_only: true", kind=kind)))
    assert (deck.cards[0].note, deck.cards[0].text, deck.cards[0].table_only) == (
        parse_note(kept),
        notes,
        True,
    )
    assert [found.code for found in deck.warnings] == ["table-only"]


def test_a_table_only_villain_still_needs_a_danger_level(save):
    diagnostics = validate(save(one_card("notes: Sing", "table_only: true", kind="V")))
    assert [found.code for found in diagnostics] == ["dl-missing", "table-only"]


def test_every_problem_comes_in_one_run(save, either_parser):
    text = CLEAN.replace("type: V", "type: Q").replace("notes: WA", "notes: Café: WA").replace("IYRA", "IRYA")
    diagnostics = validate(save(text.replace("    type: A", "\ttype: A") + "    copise: 2\n"))
    assert [(d.line, d.code, d.card, underlined(d)) for d in diagnostics if d.severity == "error"] == [
        (4, "unknown-type", "The Skipper", "Q"),
        (8, "needs-quotes", "Café Radio", ":"),
        (8, "note-typo", "Café Radio", "IRYA"),
        (10, "tab-indent", "Lookout", "\t"),
        (11, "unknown-key", "Lookout", "copise"),
    ]


@pytest.mark.parametrize(
    "notes",
    [
        "'Sam''s 🙂 pal. WA put Ally OTL IRYA'",
        '"\\"Caf\\u00e9\\" pal.\\tWA put Ally OTL IRYA"',
        "WA put Ally\r\n      OTL IRYA",
        ">-  # WA IRYA\n      WA put Ally\n      OTL IRYA",
        "!!str “WA put Ally OTL IRYA”",
    ],
)
def test_a_typo_is_underlined_however_the_note_is_written(save, notes, either_parser):
    [typo] = [found for found in validate(save(one_card(f"notes: {notes}"))) if found.severity == "error"]
    assert underlined(typo) == "IRYA"
    assert "OTL IRYA" in typo.source_line


def test_a_card_on_one_line_has_its_diagnostics_there(save):
    text = 'name: X\ncards:\n- {"name": "A", "type": "V"}\n- {"name": "B", "type": "A", "note": "Old pal"}\n'
    assert [(d.line, d.card) for d in validate(save(text))] == [(3, "A"), (4, "B")]


def test_an_error_prints_its_place_and_pickles(save):
    with pytest.raises(CardRulesError) as error:
        load_deck(save(one_card(kind="Gadjet")))
    assert str(error.value) == (
        'deck.yaml:4:11: error[unknown-type] Lookout: Unknown type "Gadjet"\n  Did you mean "Gadget"?'
    )
    assert pickle.loads(pickle.dumps(error.value)).diagnostics == error.value.diagnostics


def test_a_folder_is_not_a_deck(tmp_path):
    with pytest.raises(DeckError, match="unreadable-file"):
        load_deck(tmp_path)


@pytest.mark.parametrize(
    "change",
    [{"type": "Spy"}, {"copies": 0}, {"copies": True}, {"note": "DL = 1"}, {"note": "Old pal"}, {"x": 1}],
)
def test_damaged_deck_data_is_refused(change):
    with pytest.raises(CardRulesError, match="damaged"):
        deck_from_data({"name": "X", "cards": [{"name": "Y", "type": "Ally", **change}]})


def test_the_schema_agrees_with_the_reader():
    schema = json.loads((ROOT / "docs/deck.schema.json").read_text("utf-8"))
    jsonschema.Draft7Validator.check_schema(schema)
    accepts = jsonschema.Draft7Validator(schema).is_valid
    card = schema["definitions"]["card"]["properties"]
    assert (set(schema["properties"]), set(card)) == (set(DECK_KEYS), set(CARD_KEYS.values()))
    assert card["copies"]["anyOf"][0]["maximum"] == limits.MAX_COPIES
    assert schema["properties"]["cards"]["maxItems"] == limits.MAX_CARDS
    assert all(accepts(yaml.safe_load(bundled_path(name).read_bytes())) for name in BUNDLED)
    for word in (word for kind in CardType for word in (kind.value, kind.letter, kind.lower())):
        assert accepts(yaml.safe_load(one_card(kind=word, name="007")))
    for empty in ("", "~", '""'):
        text = "".join(f"{key}: {empty}\n" for key in set(DECK_KEYS) - {"name", "cards"})
        text += one_card(*(f"{key}: {empty}" for key in set(card) - {"name", "type"}))
        assert accepts(yaml.safe_load(text))
        assert make_deck(text) == make_deck(one_card())
    for wrong in (one_card(kind="Q"), one_card("notse: x"), one_card("copies: 0"), "name: X"):
        assert not accepts(yaml.safe_load(wrong))
