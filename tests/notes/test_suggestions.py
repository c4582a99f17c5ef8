import re

import pytest

from cardrules import CardType, NoteError, parse_note
from cardrules.notes import check_note
from cardrules.notes.problems.chatter import facts
from cardrules.notes.reading.claims import CLAIMS
from cardrules.notes.syntax.lexicon import SLOT, lexicon
from cardrules.notes.syntax.pieces import words_of


def suggestions(text, card_type=CardType.SPECIAL):
    return next((p.suggestions for p in check_note(text, card_type).problems if p.suggestions), ())


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("WA pinch a Gadget from an opponent's RA", "WA steal a Gadget from an opponent's RA"),
        ("Lucky you! WA gain a cheeky 3 AP, dude.", "Lucky you! WA gain 3 AP."),
        ("WA gain 1 AP for each Ally", "WA gain 1 AP for each Ally in your RA"),
        ("WA discard a card", "WA discard a card from your RA"),
        (
            "WA put a Gagdet OTL IYRA. Then hop the Pawn to any Trap",
            "WA put a Gadget OTL IYRA. Then move the Pawn to any Trap",
        ),
        (
            "WA must each opponent discard a card from his RA",
            "WA each opponent must discard a card from his RA",
        ),
        ("WA gain 1 AP for each Trap OTL (mx 3)", "WA gain 1 AP for each Trap OTL (max 3)"),
        (
            "WA scry 2 (look at the top 2 cards and reorder them)",
            "WA look at the top 2 cards and reorder them",
        ),
    ],
)
def test_a_suggestion_is_the_whole_note_reworded(text, best):
    found = suggestions(text)
    assert found[0] == best
    assert all(
        facts(words_of(text)) <= facts(words_of(wording)) and parse_note(wording).rules for wording in found
    )


@pytest.mark.parametrize(
    "text",
    [
        "WA gain 1 AP for each match",
        "WA gain 1 AP for each Trap OTL, minimal gain applies",
        "WA steal a Gadget. Give it back at dawn",
        "WA gain 1 AP and steal a Gadget next turn",
        "WA discard the oldest card in your RA",
        "WA discard a female Enemy OTL",
        "WA steal a Gadget. Victim picks",
        "WA gain 1 AP. Neighbours benefit equally",
        "WA the youngest player gains 2 AP",
        "WA tuck a card from your DP under this. Nobody can touch it there",
    ],
)
def test_a_note_that_cannot_be_mended_gets_no_suggestion(text):
    assert check_note(text).problems
    assert suggestions(text) == ()


def test_only_what_the_engine_cannot_do_mentions_table_only():
    (reword,), (beyond,) = (
        check_note(f"WA {words} an Ally from an opponent").problems for words in ("pinch", "shout at")
    )
    assert ("table_only" in reword.hint, "table_only" in beyond.hint) == (False, True)


def test_the_error_of_a_note_gives_its_suggestions():
    with pytest.raises(NoteError, match="Did you mean: WA steal a Gadget from an opponent"):
        parse_note("WA pinch a Gadget from an opponent")


@pytest.mark.parametrize("name", ["idioms", "loose", "reminders", "hedges"])
def test_a_lexicon_uses_only_the_slots_that_its_line_has(name):
    lines = lexicon(name).lines
    captured = {}
    for line in lines:
        captured.setdefault(line.answers, set()).update(slot.lstrip("_") for slot in line.regex.groupindex)
    used = {(answers, "".join(slot)) for answers in captured for slot in SLOT.findall(" ".join(answers))}
    assert lines
    assert [(answers, slot) for answers, slot in used if slot not in captured[answers]] == []


def test_an_idiom_leaves_out_no_words_that_could_carry_a_rule():
    # One `<word>` may go, as the name of a created card or of its counters; and so may a type that is only
    # a label, or that names a card again. A guess may leave out more, since it warns.
    weighty = {"words", "text", "cards", "count", "noun", "amount", "what", "n", "roll"}
    sure = (line for line in lexicon("idioms").lines if line.section not in ("guesses", "last resorts"))
    for line in sure:
        outside_groups = re.sub(r"\{[^}]*\}", "", line.pattern)
        slots = {found[0] for found in SLOT.finditer(outside_groups) if found[1] in weighty}
        assert [slot for slot in slots if slot not in line.answers[0]] == [], line.pattern


def test_every_reminder_makes_a_claim_that_is_checked():
    assert {line.section for line in lexicon("reminders").lines} == CLAIMS.keys()
    assert not any(re.search("<(word|text)", line.pattern) for line in lexicon("reminders").lines)


def test_the_danger_that_a_villain_needs_is_its_dl():
    assert suggestions("Needs 3 danger to beat", CardType.VILLAIN) == ("DL = 3",)
