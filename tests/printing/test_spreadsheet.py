import csv
import io
from pathlib import Path

import pytest

from cardrules import Card, CardType, Deck, explain, load_deck, parse_note, printing
from cardrules.notes import type_rule

FROZEN = Path(__file__).parents[1] / "frozen" / "cards-format-1.csv"


def rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def test_format_1_stays_as_it_is(deck_file):
    cards = [
        {"name": "Attaché", "copies": 3, "tags": ["spy", "envoy"], "flavor": 'Says "no", politely'},
        {"name": "Sealed Bids", "type": "Plot", "notes": "DL = 2\nEveryone bids", "table_only": True},
    ]
    data = printing.csv(deck_file(*cards)).data
    assert data.startswith(b"\xef\xbb\xbf")
    # The wording of a type's rule is no part of the format.
    made, frozen = (
        [[*{**row, "type_rule": ""}.items()][:11] for row in rows(d)] for d in (data, FROZEN.read_bytes())
    )
    assert made == frozen


def test_rules_are_spelt_out_one_to_a_line(deck_file):
    deck = load_deck(deck_file({"name": "Pilot", "notes": "WA gain 1 AP. Get +1 AP while in your RA"}))
    (card,), (row,) = deck.cards, rows(printing.csv(deck, wording="engine").data)
    assert row["rules"].split("\n") == list(explain(card.note, card.type))
    assert row["type_rule"] == type_rule(card.type)


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@home", "＝1"])
def test_a_formula_stays_text_in_every_column(deck_file, text):
    card = {"name": text, "notes": text, "flavor": text, "tags": [text], "table_only": True}
    (row,) = rows(printing.csv(deck_file(card, name=text)).data)
    assert {row[column] for column in ("deck", "name", "rules", "flavor", "tags")} == {f"'{text}"}


def test_the_authors_columns_follow_the_first_eleven(deck_file, image_file):
    card = {"name": "Pilot", "notes": "WA gain 1 Fuel", "art": image_file("mine/art/pilot.png", "red")[5:]}
    deck = deck_file(card, file="mine/deck.yaml", notation={"Fuel": "AP"}, author="Ann", version="2")
    (row,) = rows(printing.csv(deck).data)
    assert row["rules"] == "When activated, gain 1 Fuel.\n(Fuel means AP.)"
    assert list(row.items())[11:] == [
        ("notes", "WA gain 1 Fuel"),
        ("printed", ""),
        ("art", "art/pilot.png"),
        ("back", ""),
        ("notation", "Fuel: AP"),
        ("author", "Ann"),
        ("version", "2"),
        ("description", ""),
    ]
    assert rows(printing.csv(deck, folder=".").data)[0]["art"] == "mine/art/pilot.png"
    assert rows(printing.csv(deck, folder="elsewhere").data)[0]["art"] == "art/pilot.png"


def test_a_rule_that_has_no_words_of_its_own_comes_back():
    deck = Deck("Mine", [Card("Mole", CardType.ALLY, parse_note("WA gain 1 AP"))])
    Path("cards.csv").write_bytes(printing.csv(deck).data)
    assert load_deck("cards.csv") == deck


def test_the_csv_loads_as_the_same_deck(deck_file, image_file):
    cards = [
        {
            "name": "+1 Gun",
            "notes": "Sly fellow. WA gain 1 Fuel",
            "flavor": "'=)",
            "art": image_file("a.png", "red"),
        },
        {"name": "Boss", "type": "V", "notes": "DL = 3\nWA gain 1 AP", "printed": "-1 for you", "copies": 2},
    ]
    deck = load_deck(deck_file(*cards, notation={"Fuel": "AP"}, author="Ann", back="a.png"))
    Path("cards.csv").write_bytes(printing.csv(deck).data)
    back = load_deck("cards.csv")
    assert back == deck and printing.csv(back).data == printing.csv(deck).data
