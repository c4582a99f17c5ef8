import csv
import io
from pathlib import Path

import pytest

from cardrules import explain, load_deck, printing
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
