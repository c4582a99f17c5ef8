import re

import pytest

from cardrules import Card, CardType, Deck, load_deck, make_deck, parse_note
from cardrules.decks import BUNDLED
from cardrules.notes import Glossary, read_note
from cardrules.notes.ast import DangerLevel
from cardrules.notes.default_zones import as_played
from cardrules.notes.phrase_book import phrase_book
from cardrules.printing.words.faces import face_of, faces_of

SHORTHAND = re.compile(r"\b(?:WA|WAOMD|OTL|IYRA|RA|DP|MP|SP|RQ|RV|vs)\b")
NOTATION = {
    "Fuel": "AP",
    "Survey N": "look at the top N cards of the deck",
    "Refuel": "gain 2 Fuel",
    "Burn": "discard this card from your RA to",
}


def face(notes, wording="own", notation=None, **keys):
    card = {"name": "Trial", "type": "Villain" if re.search(r"DL ?[=:]", notes) else "Ally", "notes": notes}
    cards = [{**card, **keys}, {"name": "RV Park", "type": "Location"}]
    return faces_of(make_deck({"name": "Deck", "notation": notation or {}, "cards": cards}), wording)[0]


@pytest.mark.parametrize(
    ("notes", "printed"),
    [
        (
            "WA put Enemy OTL into your DP",
            "When activated, put an Enemy from the Line into your Danger Pile.",
        ),
        (
            "WA Put Gadget in discard IYRA",
            "When activated, put a Gadget from the discard into your Ready Area.",
        ),
        ("wa put an x otl iyra", "When activated, put a Vehicle from the Line into your Ready Area."),
        ("WA put an A OTL IYRA", "When activated, put an Ally from the Line into your Ready Area."),
        ("WA PUT IN SP", "WHEN ACTIVATED, PUT THIS CARD IN YOUR SEDUCTION PILE."),
        ("WAOMD 2 from DP", "When activated, an opponent must discard 2 cards from their Danger Pile."),
        (
            "WA steal Gadget from opponents RA",
            "When activated, steal a Gadget from an opponent's Ready Area.",
        ),
        ("WA Opponent loses 1 AP next Turn", "When activated, an opponent loses 1 AP next turn."),
        ("WA: gain 1ap", "When activated: gain 1 AP."),
        ("WA flip coin. Tails lose 1 AP", "When activated, flip a coin. Tails: lose 1 AP."),
        ("WA if Traps OTL gain 1 AP", "When activated, if Traps are on the Line, gain 1 AP."),
        ("WA move pawn to RV Park", "When activated, move the Pawn to RV Park."),
        ("To Activate, Requires 2 cards to be Discarded", "To activate, requires 2 cards to be discarded."),
        ("Use only vs Trap", "Use only against a Trap."),
        (
            "While OTL Allies cost 2 AP to activate",
            "While this card is on the Line, Allies cost 2 AP to activate.",
        ),
        (
            "Worth 2 cards in SP. WA gain 1 AP",
            "Worth 2 cards in your Seduction Pile.|When activated, gain 1 AP.",
        ),
        ("WA put an Ally\nOTL IYRA", "When activated, put an Ally from the Line into your Ready Area."),
        ("FF", "Femme Fatale (When activated, put this card into your Danger Pile or your Seduction Pile.)"),
        # The Danger Level and the flavor have places of their own.
        ("DL = 3 (Bangkok Industrialist)", ""),
        ("DL=4; WA gain 1 AP", "When activated, gain 1 AP."),
        ("DL = 6 (DL -2 if you have a Gadget)", "DL -2 if you have a Gadget."),
        ("DL = 6 (-2 if you have a Gadget)", "DL = 6 (-2 if you have a Gadget)."),
        ('"Do come in." WA gain 1 AP. Charming fellow!', "When activated, gain 1 AP."),
        (
            "Use only vs Traps; DL = 3; WA gain 1 AP",
            "Use only against Traps.|When activated, gain 1 AP.",
        ),
    ],
)
def test_shorthand_becomes_english(notes, printed):
    assert "|".join(face(notes).rules) == printed


@pytest.mark.parametrize(
    "notes",
    [
        "Once per turn, roll a die. On a 5 or 6, gain 1 AP.",
        "Ditch this from your Ready Area for a whopping 5 extra AP right now.",
        "Whenever you activate a Trap gain 1 AP.",
        "On activate: Pawn → any Plot on the Line.",
    ],
)
def test_full_english_is_left_as_it_is(notes):
    assert face(notes).rules == (notes,)


def test_rv_says_what_it_forbids_on_each_type():
    assert "pay with" in face("RV").rules[0]
    assert "cannot be activated" in face("RV", type="Enemy").rules[0]


def test_what_is_printed_reads_as_the_rule_that_is_played():
    decks = [load_deck(name) for name in BUNDLED]
    notes = [note for _, notes in phrase_book() for note in notes if SHORTHAND.search(note)][::4]
    cards = (Card(f"Trial {n}", CardType.ALLY, parse_note(text), text=text) for n, text in enumerate(notes))
    glossary = Glossary(
        (card.name for deck in decks for card in deck.cards),
        {t for d in decks for c in d.cards for t in c.tags},
    )
    for each in (face for deck in (*decks, Deck("Phrases", tuple(cards))) for face in faces_of(deck, "own")):
        card, words = each.card, " ".join(each.rules)
        assert not SHORTHAND.search(words)
        if not re.search(r"\bR[QV]\b", card.text):  # these take the engine's words
            meant, read = (
                as_played(tuple(rule for rule in note.rules if not isinstance(rule, DangerLevel)), card.type)
                for note in (card.note, read_note(words, glossary, card.name).note)
            )
            assert read == meant, words


def test_words_that_may_be_a_rule_stay_among_the_rules():
    each = face("Sly old fox. WA gain 1 AP. Yep, even a Villain", flavor="Hello")
    assert each.rules == ("When activated, gain 1 AP. Yep, even a Villain.",)
    assert each.flavor == "Hello. Sly old fox."


def test_printed_replaces_the_notes_unless_the_engines_wording_is_asked_for():
    keys = {"printed": "Dig in for a bonus AP\nNo RA needed"}
    assert face("WA gain 1 AP", **keys).rules == ("Dig in for a bonus AP", "No RA needed")
    assert face("WA gain 1 AP", "engine", **keys).rules == ("When activated, gain 1 AP.",)


def test_a_table_only_card_has_only_its_capitals_spelt_out():
    each = face("WA pray to Ra, or put an MP card OTL", table_only=True)
    assert each.rules == ("When activated, pray to Ra, or put a Mission Pile card on the Line",)
    assert face("Park the RV. RQ", table_only=True).rules[0].startswith("Park the RV. You can pay with")


def test_a_card_whose_text_is_not_its_rule_gets_the_engines_words():
    card = Card("By hand", CardType.ALLY, parse_note("WA gain 2 AP"), text="WA gain 1 AP")
    assert face_of(Deck("Deck", (card,)), card, "own").rules == ("When activated, gain 2 AP.",)


@pytest.mark.parametrize(
    ("notes", "keys", "reminders"),
    [
        ("WA Survey 3", {}, ["(Survey 3: look at the top 3 cards of the deck.)"]),
        ("WA Refuel", {}, ["(Refuel: gain 2 Fuel.)", "(Fuel means AP.)"]),
        ("Burn: gain 1 fuel", {}, ["(Burn: discard this card from your Ready Area to…)", "(Fuel means AP.)"]),
        ("WA Survey 2 (Look at the top 2 cards of the deck)", {}, []),
        ("WA gain 1 Fuel", {"printed": "Burn rubber for 1 Fuel"}, ["(Fuel means AP.)"]),
        ("WA gain 1 Fuel", {"printed": "Take 1 AP"}, []),
        ("WA gain 1 Fuel", {"wording": "engine"}, []),
    ],
)
def test_notation_gets_reminder_text(notes, keys, reminders):
    assert list(face(notes, notation=NOTATION, **keys).reminders) == reminders
