import io
from pathlib import Path

import pymupdf_fonts
import pytest
from pypdf import PdfReader

from cardrules import explain, load_deck, printing
from cardrules.decks import BUNDLED
from cardrules.notes import type_rule
from cardrules.printing.design.fonts import FontError
from cardrules.printing.words.faces import USUAL_RULES
from cardrules.printing.words.reference import rules_sections


def pages(sheets):
    return PdfReader(io.BytesIO(sheets.data)).pages


def text(sheets):
    return " ".join(" ".join(page.extract_text() for page in pages(sheets)).split())


@pytest.fixture
def printed(deck_file):
    def make(*cards, name="Harbour Lights", **options):
        return printing.pdf([load_deck(deck_file(*cards, name=name))], **{"references": 0, **options})

    return make


def test_the_bundled_decks_print_in_full():
    decks = [load_deck(name) for name in BUNDLED]
    sheets = printing.pdf(decks, wording="engine")
    words = text(sheets)
    assert (len(pages(sheets)), sheets.warnings) == (16, ())
    for card in (card for deck in decks for card in deck.cards):
        rules = explain(card.note, card.type)[card.note.danger_level is not None :]
        for piece in (card.name, *rules, card.flavor, type_rule(card.type), *card.tags):
            assert piece in words, card.name
    for heading, (rule,) in rules_sections(USUAL_RULES):
        assert f"{heading} {rule}" in words


def test_a_card_shows_its_name_level_type_and_deck(printed):
    words = text(printed({"name": "Harbourmaster", "type": "V", "notes": "DL = 14"}))
    assert words.startswith("Harbourmaster DL 14 VILLAIN")
    assert "HL Harbour Lights" in words


def test_fonts_are_embedded_and_flavor_is_italic(printed):
    (page,) = pages(printed({"name": "Deckhand", "flavor": "Knows the ropes"}))
    fonts = {}
    page.extract_text(visitor_text=lambda words, _, __, font, ___: fonts.update({words.strip(): font}))
    assert "Italic" in fonts["Knows the ropes"]["/BaseFont"]
    assert "Bold" in fonts["Deckhand"]["/BaseFont"]
    assert all(
        "/FontFile2" in f.get_object()["/FontDescriptor"] for f in page["/Resources"]["/Font"].values()
    )


@pytest.mark.parametrize(("copies", "references", "count"), [(9, 0, 1), (9, 1, 2), (10, 8, 2), (19, 0, 3)])
def test_copies_fill_sheets_of_nine(printed, copies, references, count):
    sheets = printed({"name": "Deckhand", "copies": copies}, references=references)
    assert len(pages(sheets)) == count
    assert text(sheets).count("Deckhand") == copies
    assert text(sheets).count("how to play") == references


def test_the_same_decks_give_the_same_bytes(printed):
    first = printed({"name": "Attaché"})
    printed({"name": "Москва"})
    assert printed({"name": "Attaché"}).data == first.data


@pytest.mark.parametrize(
    "name", ["<b>Q</b> &amp; <img/>", r"a) Tj (b\n", "“Sniper’s” Attaché", "Łódź Ελλάδα Москва →", "%s {0}"]
)
def test_a_name_prints_as_typed(printed, name):
    sheets = printed({"name": name})
    assert text(sheets).startswith(name)
    assert not sheets.warnings


def test_a_combining_accent_joins_its_letter(printed):
    sheets = printed({"name": "Cafe\u0301 Vie\u0323\u0302t"})
    assert text(sheets).startswith("Caf\u00e9 Vi\u1ec7t")
    assert not sheets.warnings


def test_a_table_only_card_is_marked_and_printed_in_its_own_words(printed):
    sheets = printed(
        {"name": "Bids", "type": "S", "notes": "WA all bid OTL\nTop bid wins", "table_only": True}
    )
    assert "TABLE ONLY When activated, all bid on the Line Top bid wins" in text(sheets)


def test_long_text_shrinks_before_it_is_cut(printed):
    flavor = " ".join(f"word{n}" for n in range(110))
    sheets = printed({"name": "Windbag", "flavor": flavor})
    assert flavor in text(sheets)
    assert not sheets.warnings


@pytest.mark.parametrize(
    ("card", "lost"),
    [
        ({"name": "W" * 200}, "name"),
        ({"flavor": "chatter " * 600, "notes": "WA gain 1 AP"}, "flavor"),
        ({"notes": "chatter " * 240, "table_only": True, "flavor": "Brief"}, "rules and flavor"),
        ({"tags": [f"{n}{'x' * 100}" for n in range(50)]}, "tags"),
    ],
)
def test_what_will_not_fit_is_marked_and_reported_once(printed, card, lost):
    sheets = printed({"name": "Windbag", "copies": 2, **card})
    (warning,) = sheets.warnings
    assert f": the {lost} will not fit" in warning
    assert text(sheets).count("[…]") == 2


def test_a_fault_in_the_decks_name_is_reported_once(printed):
    sheets = printed({"name": "One"}, {"name": "Two"}, name="Very " * 35 + "Long")
    (warning,) = sheets.warnings
    assert "the deck's name will not fit" in warning


@pytest.mark.parametrize(("name", "code"), [("東京", "U+6771"), ("Bomb 💣\ufe0f", "U+1F4A3")])
def test_a_missing_character_is_marked_and_reported(printed, name, code):
    sheets = printed({"name": name})
    (warning,) = sheets.warnings
    assert name in warning and code in warning and "--font" in warning
    assert "\ufffd" in text(sheets)


@pytest.mark.parametrize("name", ["שלום", "مرحبا", "नमस्ते", "Q\u0303"])
def test_text_that_needs_shaping_is_reported(printed, name):
    (warning,) = printed({"name": name}).warnings
    assert "out of place" in warning


@pytest.fixture
def font():
    """Cascadia has box-drawing and Braille characters that the built-in fonts lack."""
    Path("own.ttf").write_bytes(pymupdf_fonts.myfont("cascadia"))
    return Path("own.ttf")


def test_an_own_font_fills_the_gaps(printed, font):
    assert printed({"name": "⠿"}).warnings
    sheets = printed({"name": "⠿"}, fonts=[font])
    assert text(sheets).startswith("⠿")
    assert not sheets.warnings


def test_a_font_that_is_not_needed_is_reported(printed, font):
    (warning,) = printed({"name": "Plain"}, fonts=[font]).warnings
    assert warning.startswith("own.ttf: not used")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: b"name: not a font",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"glyf", b"none", 1),
        lambda data: pymupdf_fonts.myfont("math"),  # PostScript outlines
    ],
)
def test_a_font_that_cannot_be_embedded_is_refused(printed, font, spoil):
    font.write_bytes(spoil(font.read_bytes()))
    with pytest.raises(FontError, match=r"own\.ttf is damaged, or is not a font with TrueType outlines"):
        printed({"name": "⠿"}, fonts=[font])


def test_credits_house_rules_and_pieces_are_on_a_second_reference_card(deck_file):
    notes = "WA put 2 fuse counters on this card, gain 1 Favor token and flip a coin. Heads: gain 1 AP"
    about = {"author": "Ann Other", "version": "1.2", "description": "Fog and smugglers."}
    sheets = printing.pdf(deck_file({"name": "Bomb", "notes": notes}, **about), house_rules={"line": 8})
    assert sheets.summary == "1 card and 2 reference cards on 1 sheet"
    for words in (
        "Harbour Lights · 1.2",
        "The Line: 8 cards",
        "Harbour Lights By Ann Other, version 1.2 Fog and smugglers. House rules • A Line of 8 cards",
        "• A coin • Counters to put on cards: fuse • Tokens for players: favor",
    ):
        assert words in text(sheets)


def test_the_rules_fit_one_card_under_any_house_rules(printed):
    rules = {"line": 99, "ap": 99, "women": 99, "vehicles": 99, "idle_rounds": 1000}
    sheets = printed({"name": "Van", "type": "Vehicle"}, references=1, house_rules=rules)
    assert text(sheets).count("how to play") == 1 and not sheets.warnings
    assert "which holds 99 Vehicles" in text(sheets)


def test_credits_run_on_to_more_cards_and_a_cut_is_reported(deck_file):
    words = {"a": 150, "b": 150, "c": 900}
    decks = [
        deck_file({"name": "One"}, name=n, file=f"{n}.yaml", description="chat " * words[n]) for n in words
    ]
    sheets = printing.pdf(decks)
    (warning,) = sheets.warnings
    assert 'the text under "c" will not fit' in warning and text(sheets).count("about this set") == 3


def test_progress_rises_to_the_total(printed):
    calls = []
    printed({"name": "One", "copies": 10}, {"name": "Two"}, progress=lambda *call: calls.append(call))
    assert calls == sorted(calls) and calls[-1] == (100, 100) and len(calls) > 2
