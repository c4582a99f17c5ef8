"""`cardrules import`: card lists as people save them."""

import datetime
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from cardrules.core import extras
from cardrules.decks import load_deck, validate
from tests.decks.samples import CLEAN, workbook

HEADER = ("Name", "Type", "Notes")
ROWS = [
    ("The Skipper", "V", "DL = 4"),
    ("Café Radio", "G", "WA put Gadget in discard IYRA"),
    ("Lookout", "A", ""),
]


def table(separator=",", rows=(HEADER, *ROWS)):
    return "".join(separator.join(row) + "\n" for row in rows)


SAME = {
    "commas": table(),
    "semicolons": table(";").replace("\n", "\r\n").encode("cp1252"),
    "sep line": "sep=;\n" + table(";"),
    "unicode text": table("\t").encode("utf-16"),
    "bom and cr": "\ufeff" + table().replace("\n", "\r"),
    "all quoted": table(", ", [[f'"{cell}"' for cell in row] for row in (HEADER, *ROWS)]),
    "title and gaps": "Harbour,,\n,,\n" + table().replace("\n", "\n,,\n"),
    "any order": table(",", [row[::-1] for row in (("CARD NAME", "card_type", " Rules: "), *ROWS)]),
    "margins": table("\t", [("", row[0], "", *row[1:], "") for row in (HEADER, *ROWS)]),
    "empty cell between tabs": table("\t", [(n, x, t) for n, t, x in (HEADER, *ROWS)]),
    "printed": "Card Name:\t\t\tType\tNotes\nThe Skipper\tV\t\tDL = 4\n"
    "Café Radio \t\tG \tWA put Gadget in\tdiscard IYRA\n\tLookout\t\t\t\tA",
    "spaces": "".join(f"{n:16}{t:7}{x}\n" for n, t, x in (HEADER, *ROWS)),
    "markdown": "".join(f"| {' | '.join(row)} |\n" for row in (HEADER, ["---"] * 3, *ROWS)),
    "no header": table("\t", ROWS),
    "repeated header": table(",", (HEADER, ROWS[0], HEADER, *ROWS[1:])),
    "dashes for nothing": table().replace("A,\n", "A,-\n"),
    "dl column": "Name,Type,DL,Notes\nThe Skipper,V,4,\n"
    "Café Radio,G,,WA put Gadget in discard IYRA\nLookout,A,0,\n",
    "workbook": workbook(Sheet1=[("Harbour",), (), HEADER, *ROWS], Empty=[]),
}
TWO_LISTS = """\
HOW TO PLAY
Take turns, and be kind.

HARBOUR OF FOG CARD LIST
Card Name:\t\tType\tNotes
Lookout\t\t\tA\tOld friend: WA gain 1 AP
Mate\t\t\tA\t"Aye" is all he says


../DRY DOCK CARD LIST
Card Name:\t\tType\tNotes
Winch\t\t\tG\tWA put Ally OTL IRYA
"""


@pytest.mark.parametrize("variant", SAME)
def test_a_variant_is_the_same_deck(save, run, variant):
    status, _, said = run("import", save(SAME[variant], "Harbour.txt"), "-o", "new.yaml")
    assert (status, said) == (0, "Imported 3 cards to new.yaml: no problems.\n")
    assert load_deck("new.yaml") == load_deck(save(CLEAN))


def test_every_column(save, run):
    text = (
        "Name,Type,Tags,Notes,Flavour,Qty,DL,Table only\n"
        '007,x,"Car; off road",Get +1 AP while in your RA,"Fast, ""mostly""",2.0,,\n'
        "No,P,,Everyone sings,null,1,3,x\n"
    )
    assert run("import", save(text, "cards.csv"))[:2] == (
        0,
        """\
format: 1
name: cards
cards:
  - name: "007"
    type: Vehicle
    tags: [car, "off road"]
    notes: Get +1 AP while in your RA
    flavor: Fast, "mostly"
    copies: 2
  - name: "No"
    type: Plot
    notes: Everyone sings. DL = 3
    flavor: "null"
    table_only: true
""",
    )


def test_unquoted_commas_in_the_last_column_stay_in_the_notes(save, run):
    shown = run("import", save("Name,Type,Notes\nMate,A,When\xa0Activated, gain 1 AP\n", "cards.csv"))[1]
    assert shown.endswith("notes: When Activated, gain 1 AP\n")


def test_several_lists_go_to_a_folder_with_their_errors(save, run):
    status, _, said = run("import", save(TWO_LISTS, "all.txt"), "-o", "decks")
    assert status == 1
    assert sorted(path.name for path in Path("decks").iterdir()) == ["dry-dock.yaml", "harbour-of-fog.yaml"]
    assert 'all.txt: Lookout: moved "Old friend" to flavor' in said
    assert "all.txt:12:27: error[note-typo] Winch" in said
    deck = load_deck("decks/harbour-of-fog.yaml")
    assert (deck.name, deck.warnings) == ("Harbour of Fog", ())
    assert [card.flavor for card in deck.cards] == ["Old friend", '"Aye" is all he says']
    assert [found.code for found in validate("decks/dry-dock.yaml")] == ["note-typo"]


@pytest.mark.parametrize("output", [(), ("-o", "one.yaml")])
def test_several_lists_need_a_folder(save, run, output):
    status, shown, said = run("import", save(TWO_LISTS, "all.txt"), *output)
    assert (status, shown) == (1, "")
    assert "holds 2 lists" in said


def test_no_file_is_replaced_unasked(save, run):
    save("mine", "decks/dry-dock.yaml")
    assert "--force" in run("import", save(TWO_LISTS, "all.txt"), "-o", "decks")[2]
    assert [path.read_text() for path in Path("decks").iterdir()] == ["mine"]
    run("import", "all.txt", "-o", "decks", "--force")
    assert "Winch" in Path("decks/dry-dock.yaml").read_text()
    assert "the card list itself" in run("import", save(table(), "a.csv"), "-o", "a.csv", "--force")[2]


def test_a_title_never_becomes_a_name_that_windows_reserves(save, run):
    run(
        "import",
        save("".join(f"{t}\nName,Type\nMate,A\n\n" for t in ("Aux", "COM1", "Auxin")), "a.csv"),
        "-o",
        "d",
    )
    assert sorted(path.stem for path in Path("d").iterdir()) == ["aux-deck", "auxin", "com1-deck"]


def test_each_sheet_is_a_list(save, run):
    save(workbook(Harbour=[HEADER, *ROWS], Ideas=[("more boats",)], Dock=[HEADER, ("Winch", "Q")]), "a.xlsx")
    said = run("import", "a.xlsx", "-o", "decks")[2]
    assert 'warning[no-header] This sheet has no card list, and is left out (sheet "Ideas"' in said
    assert 'a.xlsx:2:9: error[unknown-type] Unknown type "Q" (sheet "Dock", cell B2)' in said
    assert load_deck("decks/harbour.yaml") == load_deck(save(CLEAN))


def test_a_number_keeps_its_zeros(save, run):
    book = openpyxl.load_workbook(io.BytesIO(workbook(Sheet=[HEADER, (7, "A")])))
    book.active["A2"].number_format = "000"
    book.save(save("", "a.xlsx"))
    assert '- name: "007"' in run("import", "a.xlsx")[1]


@pytest.mark.parametrize(
    ("cell", "words"), [("=A1", "no saved result"), (datetime.date(2000, 1, 2), "a date")]
)
def test_a_cell_that_is_not_what_was_typed(save, run, cell, words):
    status, _, said = run(
        "import", save(workbook(Sheet=[("Name", "Type", "Flavor"), ("Mate", "A", cell)]), "a.xlsx")
    )
    assert status == 1
    assert words in said


def test_lists_past_the_limits_are_refused(save, run):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 10_000_001)
    many_lists = "".join(f"List {n}\nName,Type\nMate,A\n" for n in range(101))
    for content in (packed.getvalue(), "Name,Type\n" + "a,A\n" * 25_000, many_lists):
        status, shown, said = run("import", save(content, "big"))
        assert (status, shown) == (1, "")
        assert "error[too-large]" in said


def test_a_workbook_needs_its_extra(save, run, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda module: None)
    assert "'xlsx' extra" in run("import", save(SAME["workbook"], "a.xlsx"))[2]
