"""Any text or bytes give a result or a diagnostic, and never another exception."""

import tempfile
from contextlib import suppress
from pathlib import Path

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules.cli.diagnostic_formats import FORMATS
from cardrules.cli.diagnostic_text import render
from cardrules.core.text import printable
from cardrules.decks import DeckError, deck_from_data, deck_to_data
from cardrules.decks.checking import check_source
from cardrules.decks.diagnostics import has_errors
from cardrules.decks.fixing import fix_source
from cardrules.decks.lists.importing import import_lists
from cardrules.decks.reading.decoding import decode
from cardrules.decks.reading.source import Source
from cardrules.decks.yaml.writing import scalar
from tests.decks.samples import one_card, workbook

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)

DECK = one_card("notes: Old pal. RV  # ok", "tags: [car]", "flavor: >", "  Hi", kind="G") + (
    '  - {name: "Mate", type: P, notes: Big plan. DL = 2}\n'
)
LIST = 'Harbour\nName,Type,Notes,Copies\nMate,A,"Old pal, too",2\nPlan,P,DL = 2,\n'
BOOK = workbook(Sheet=[("Name", "Type"), ("Mate", "A")])
MARKS = [
    *"\n\r\t\"'\\:#-,;[]{}|>&*!?%“”\xa0\u2028\ufeff\0é🙂",
    *(
        ": ",
        " #",
        " #1",
        "\n    ",
        "\n  - ",
        "&a ",
        "*a",
        "<<: ",
        "---\n",
        "name: ",
        "notes: ",
        "flavor:",
        "\\U",
    ),
]


@st.composite
def damaged(draw, whole, pieces):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.sampled_from(range(len(whole) + 1)))
        whole = whole[:at] + draw(pieces) + whole[at + draw(st.sampled_from([0, 0, 1, 6])) :]
    return whole


def files(text):
    return st.binary() | st.text().map(str.encode) | damaged(text, st.sampled_from(MARKS)).map(str.encode)


def assert_presentable(diagnostics):
    for found in diagnostics:
        assert found.line >= 1
        assert 1 <= found.column <= min(found.end_column, len(found.source_line) + 1)
    assert printable(render(diagnostics)) == render(diagnostics)
    assert FORMATS["github"]([], diagnostics).count("\n") == len(diagnostics)


@seeded
@given(files(DECK))
def test_any_file_gives_a_deck_or_diagnostics(content):
    try:
        deck = check_source(decode("deck.yaml", content)).deck()
    except DeckError as error:
        assert has_errors(error.diagnostics)
        assert_presentable(error.diagnostics)
    else:
        assert deck_from_data(deck_to_data(deck)) == deck


@seeded
@given(damaged(DECK, st.sampled_from(MARKS)))
def test_fixing_twice_is_fixing_once_and_keeps_the_deck(text):
    source = Source("deck.yaml", text)
    before, fixed = check_source(source), fix_source(source)
    assert fix_source(fixed.source).source.text == fixed.source.text
    assert fixed.source.text.count("#") == text.count("#")
    if not has_errors(before.diagnostics) and not fixed.quoted_lines:
        assert fixed.findings.deck() == before.deck()


@seeded
@given(files(LIST) | damaged(BOOK, st.binary(max_size=2)))
def test_any_list_gives_decks_or_diagnostics(content):
    with tempfile.TemporaryDirectory() as folder, suppress(DeckError):
        Path(folder, "list").write_bytes(content)
        for deck in import_lists(f"{folder}/list")[0]:
            assert_presentable(deck.diagnostics)
            if not has_errors(deck.diagnostics):
                assert not has_errors(check_source(Source("deck.yaml", deck.text)).diagnostics)


@seeded
@given(
    st.text() | st.lists(st.sampled_from([*MARKS, "no", "007", "a"])).map("".join), st.sampled_from(["", "'"])
)
def test_written_text_reads_back_unchanged(text, style):
    assert yaml.safe_load(f"key: {scalar(text, style)}") == {"key": text}
