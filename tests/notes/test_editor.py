import itertools

import pytest

from cardrules import CardRulesError, annotate, complete, load_deck, parse_note


def offered(text, **options):
    return [each.text for each in complete(text, **options)]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("WA put a Ga", "Gadget"),
        ("WA put a Gadget OTL into your ", "RA"),
        ("WA flip a coin. ", "Heads"),
        ("WA gain 2 ", "AP"),
        ("At the st", "At the start of"),
        ("Old friend. WA st", "steal"),
        ("WA steal Odd", "Oddjob"),
        ("When you pick her up, dis", "discard"),
        ("WA put Honey R", "Honey Ryder"),
        ("", "WA"),
    ],
)
def test_the_likely_words_come_first(text, wanted):
    assert wanted in offered(text)[:3]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "WA ",
        "DL = 3\n",
        "WA put ",
        "WA flip a coin ",
        "While in your RA, ",
        "DL = 3. Wh",
        "WA gain 1 AP for each ",
    ],
)
def test_every_completion_leads_to_a_note_that_loads(text):
    found = complete(text)
    assert found
    for each in found:
        assert each.example.startswith(text[: each.start] + each.text)
        assert not parse_note(each.example).flavor


def test_nothing_is_offered_after_nonsense():
    assert offered("WA xyzzy plugh ") == offered("WA " * 1000) == offered("WA gain 500 AP and ") == []


def test_words_have_roles():
    text = "Old friend. Whenever you activate a Trap, simply gain 2 AP"
    found = annotate(text, "Ally")
    assert [(text[span.start : span.end], span.role) for span in found] == [
        ("Old friend", "flavor"),
        ("Whenever", "trigger"),
        ("you", "player"),
        ("activate", "verb"),
        ("a", "cards"),
        ("Trap", "cards"),
        ("simply", "skipped"),
        ("gain", "verb"),
        ("2", "amount"),
        ("AP", "amount"),
    ]
    assert found.reading == (
        "While this card is in your Ready Area, whenever you activate a Trap, gain 2 AP.",
    )
    assert [problem.code for problem in found.problems] == ["flavor-in-notes"]


def test_spans_never_overlap_in_shorthand_or_idioms():
    for text in ("WAOMD a card from his RA. RQ", "When you defeat this, scry 2"):
        assert all(one.end <= other.start for one, other in itertools.pairwise(annotate(text)))


def test_a_bad_note_is_annotated_as_far_as_it_goes():
    text = "WA put a Gadget IYRA. Pinch an Ally from an opponent"
    found = annotate(text, suggest=True)
    assert (found.note, found[-1].role, len(found.reading)) == (None, "unread", 1)
    assert found.problems[0].suggestions == ("WA put a Gadget IYRA. Steal an Ally from an opponent",)
    assert annotate(text).problems[0].suggestions == ()
    (assumed,) = annotate("WA put a Gadget IYRA").assumptions
    assert (assumed.start, assumed.end, assumed.reading) == (7, 15, "means on the Line")


def test_a_deck_lends_its_names_and_notation(tmp_path):
    (tmp_path / "deck.yaml").write_text("name: X\nnotation: {Fuel: AP}\ncards: [{name: Zeppelin, type: X}]")
    deck = load_deck(tmp_path / "deck.yaml")
    assert "Zeppelin" in offered("WA steal Zep", deck=deck)
    assert annotate("WA gain 2 Fuel", deck=deck).note == parse_note("WA gain 2 AP")


@pytest.mark.parametrize(
    "call", [lambda: complete(None), lambda: annotate("WA", "Spell"), lambda: annotate("WA", deck="basic")]
)
def test_a_wrong_argument_is_a_clear_error(call):
    with pytest.raises(CardRulesError):
        call()
