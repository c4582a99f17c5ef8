"""Decks from data, from text and built by hand, and the way back to YAML."""

import pickle
import subprocess
import sys
from pathlib import Path

import attrs
import pytest
import yaml

import cardrules
from cardrules import (
    Card,
    CardRulesError,
    CardType,
    Deck,
    DeckError,
    Note,
    deck_to_yaml,
    make_deck,
    parse_note,
)
from cardrules.decks import BUNDLED, as_deck, deck_from_data, deck_to_data, load_deck, validate
from tests.decks.samples import CLEAN, one_card

FULL = """\
name: "No"
author: Ann
version: "1.10"
description: "Boats: all\\nof them"
back: back.png
notation: {Fuel: AP}
cards:
  - {name: "007", type: A, tags: [fast car, "yes"], notes: Old pal. WA gain 1 Fuel, flavor: Hi, copies: 2}
  - {name: "null", type: P, notes: DL = 2. All sing, table_only: true, printed: Sing!, art: a.png}
"""


def codes(call, *arguments):
    with pytest.raises(DeckError) as error:
        call(*arguments)
    return [found.code for found in error.value.diagnostics]


def whole(deck):
    return attrs.asdict(deck, recurse=False, filter=attrs.filters.exclude("warnings", "folder")), [
        attrs.astuple(card, recurse=False) for card in deck.cards
    ]


@pytest.mark.parametrize("text", [CLEAN, FULL])
def test_data_and_text_make_the_deck_that_a_file_does(save, text):
    assert whole(make_deck(text)) == whole(make_deck(yaml.safe_load(text))) == whole(load_deck(save(text)))
    assert make_deck(text).folder is None
    assert make_deck(text, folder="art").folder == Path("art").absolute()


def test_text_has_the_diagnostics_of_a_file(save):
    text = one_card("notes: WA put Ally OTL IRYA", "copise: 2")
    with pytest.raises(DeckError) as error:
        make_deck(text)
    assert error.value.diagnostics == tuple(attrs.evolve(d, path="<text>") for d in validate(save(text)))
    assert error.value.diagnostics[0].suggestions


def test_data_may_hold_pythons_own_values():
    card = {"name": 7, "type": CardType.ALLY, "tags": {"b", "a"}, "art": Path("a/b.png"), "copies": 2.0}
    deck = make_deck({"name": "X", "cards": (card | {"flavor": float("nan"), "printed": "a\r\nb"},)})
    assert deck.cards == (Card("7", CardType.ALLY, tags=["a", "b"]),) * 2
    assert (deck.cards[0].art, deck.cards[0].printed) == ("a/b.png", "a\nb")


def test_data_that_is_no_deck_is_refused():
    circle, bomb = [], ["x" * 1000]
    circle.append(circle)
    for _ in range(25):
        bomb = [bomb, bomb]
    cases = [(circle, "too-deep"), (bomb, "too-large"), ([object()], "wrong-kind"), (10**5000, "wrong-kind")]
    for cards, code in [*cases, ([], "no-cards"), ([{"name": "\ud800", "type": "A"}], "bad-character")]:
        assert codes(make_deck, {"name": "X", "cards": cards}) == [code]
    assert codes(make_deck, "name: \ud800") == ["bad-character"]
    assert codes(make_deck, {}) == ["empty-file"]


@pytest.mark.parametrize("deck", [*BUNDLED[:2], FULL], ids=lambda deck: deck[:8])
def test_yaml_loads_back_whole(deck):
    deck = load_deck(deck) if deck in BUNDLED else make_deck(deck)
    assert whole(make_deck(deck_to_yaml(deck))) == whole(deck)
    assert whole(make_deck(yaml.safe_load(deck_to_yaml(deck)))) == whole(deck)
    assert make_deck(deck_to_yaml(deck_from_data(deck_to_data(deck)))) == deck  # a save has no notation


def test_yaml_says_the_note_where_the_text_does_not():
    card = Card("Mole", CardType.ALLY, parse_note("WA gain 2 AP"), text="WA gain 1 AP")
    assert make_deck(deck_to_yaml(Deck("X", [card]))).cards == (card,)


@pytest.mark.parametrize(
    ("card", "code"),
    [
        (Card("Boss", CardType.VILLAIN), "dl-missing"),
        (Card("Mole", CardType.ALLY, parse_note("DL = 2")), "dl-wrong-type"),
        (Card("Mole", CardType.ALLY, text="WA put Ally OTL IRYA"), "note-typo"),
        (Card("Mole", CardType.ALLY, "WA gain 1 AP"), "wrong-kind"),
        (Card("Mole", CardType.ALLY, Note(("WA",))), "note-unsupported"),
        (Card("Mole", CardType.ALLY, Note([])), "wrong-kind"),
        (Card("Mole", CardType.ALLY, tags="car"), "wrong-kind"),
        (Card("Mole", CardType.ALLY, tags=[["car"]]), "wrong-kind"),
        (Card("Mole", CardType.ALLY, flavor=None), "wrong-kind"),
        (Card("Mole", "Spy"), "unknown-type"),
        (Card("", CardType.ALLY), "missing-key"),
        (Card("x" * 201, CardType.ALLY), "too-long"),
        (Card("\x1b", CardType.ALLY), "bad-character"),
        ({"name": "Mole"}, "wrong-kind"),
    ],
)
def test_a_faulty_card_built_by_hand_is_refused(card, code):
    assert codes(as_deck, Deck("X", [card])) == [code]


def test_a_deck_built_by_hand_becomes_the_deck_of_a_file():
    cards = [Card("Mole", "a", tags=["Sly"], text="Old pal. WA if Rat is OTL gain 1 AP") for _ in range(2)]
    deck = as_deck(pickle.loads(pickle.dumps(Deck("X", [*cards, Card("Rat", CardType.ALLY)]))))
    mole = {"name": "Mole", "type": "A", "tags": "sly", "notes": cards[0].text, "copies": 2}
    assert deck == make_deck({"name": "X", "cards": [mole, {"name": "Rat", "type": "A"}]})
    assert deck_from_data(deck_to_data(deck)) == deck


def test_a_note_that_is_given_is_what_plays():
    blank = attrs.evolve(make_deck(one_card("notes: WA gain 1 AP")).cards[0], note=Note())
    assert as_deck(Deck("X", [blank])).cards[0] is blank


def test_a_changed_copy_is_checked_again():
    deck = load_deck("dr-no")
    assert as_deck(deck) is deck
    assert codes(as_deck, attrs.evolve(deck, cards=[Card("Boss", CardType.PLOT)])) == ["dl-missing"]


@pytest.mark.parametrize("wrong", [42, None, b"x", ["basic"], 0.5])
@pytest.mark.parametrize(
    "name", ["load_deck", "validate", "make_deck", "deck_to_yaml", "complete", "annotate", "explain"]
)
def test_an_argument_of_the_wrong_type(name, wrong):
    with pytest.raises(CardRulesError, match=r"should be a .*, not "):
        getattr(cardrules, name)(wrong)


@pytest.mark.parametrize(
    ("call", "hint"),
    [
        (lambda: load_deck({"name": "X"}), "make_deck"),
        (lambda: load_deck(CLEAN), "make_deck"),
        (lambda: make_deck(Path("deck.yaml")), "load_deck"),
        (lambda: make_deck("deck.yaml"), "load_deck"),
        (lambda: make_deck(CLEAN, folder=3), "folder should be"),
        (lambda: cardrules.complete("WA", deck=0), "deck should be a Deck or None"),
        (lambda: cardrules.complete("WA", deck=Deck("X", 3)), "a list of Cards"),
        (lambda: cardrules.annotate("WA", name=0), "name should be"),
    ],
)
def test_a_mistaken_call_is_shown_the_way(call, hint):
    with pytest.raises(CardRulesError, match=hint):
        call()


def test_submodules_work_after_a_bare_import():
    code = "import cardrules; print(cardrules.bots.BOT_NAMES[0], hasattr(cardrules, 'nothing'))"
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert said.split() == [cardrules.bots.BOT_NAMES[0], "False"]
