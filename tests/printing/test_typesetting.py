import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules.printing.design.fonts import Fonts
from cardrules.printing.design.layout import deck_mark
from cardrules.printing.design.typesetting import CUT_MARK, Paragraph, cleaned, fit

FONTS = Fonts()
TEXTS = st.text(max_size=80) | st.text("Wi. \n東。「é\u0301\u200d", max_size=150)


def lines(text, width, sizes=(10,)):
    return [line.text for line in fit([Paragraph("text", text)], width, 999, sizes, FONTS).lines]


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(TEXTS, max_size=3), st.integers(60, 150), st.integers(15, 100))
def test_text_stays_in_its_box_and_any_loss_is_reported(texts, width, height):
    paragraphs = [Paragraph(str(number), text) for number, text in enumerate(texts)]
    block = fit(paragraphs, width, height, (10, 8, 6), FONTS)
    assert block.height <= height
    assert all(FONTS.width(line.text, line.style) * line.size <= width + 1e-6 for line in block.lines)
    assert not block.cut or block.lines[-1].text.endswith(CUT_MARK)
    for what, text, *_ in paragraphs:
        shown = "".join(line.text.removesuffix(CUT_MARK) for line in block.lines if line.what == what)
        assert (shown.replace(" ", "") == cleaned(text).replace(" ", "")) == (what not in block.cut)


def test_type_shrinks_rather_than_break_a_word():
    assert lines("The Counterrevolutionary", 100, sizes=(13, 9, 6)) == ["The", "Counterrevolutionary"]


def test_no_japanese_line_starts_with_a_full_stop():
    broken = lines("東京。" * 20, 75)
    assert len(broken) > 1
    assert not any(line.startswith("。") for line in broken)


@pytest.mark.parametrize(
    ("name", "mark"),
    [("Harbour Lights", "HL"), ("On Her Majesty's Secret Service", "OHMS"), ("élan", "É"), ("???", "?")],
)
def test_a_decks_mark_is_its_initials(name, mark):
    assert deck_mark(name) == mark


def test_a_number_stays_with_its_ap():
    assert lines("Then gain 1 AP.", 55) == ["Then gain", "1 AP."]
