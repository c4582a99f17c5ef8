"""A card list as a deck: what is read of it, and that nothing is lost in silence."""

import datetime
import io
import json
import zipfile
from pathlib import Path

import attrs
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from cardrules import DeckError, load_deck, make_deck, parse_note, validate
from cardrules.decks import BUNDLED
from cardrules.decks.lists.report import IN_A_LIST
from cardrules.notes.problems import key_hints
from tests.decks.samples import CLEAN, strike, workbook

HEADER = ("Name", "Type", "Notes")
MOLE, RAT = ("Mole", "Ally", "WA gain 1 AP"), ("Rat", "Ally", "WA gain 2 AP")


@pytest.fixture
def load(save):
    """The deck in a list, by default a CSV or a workbook."""
    return lambda content, name="": load_deck(
        save(content, name or ("a.xlsx" if isinstance(content, bytes) else "a.csv"))
    )


def notes(deck):
    return [card.text for card in deck.cards]


def warned(deck):
    return [(found.code, found.cell) for found in deck.warnings]


def test_every_key_is_read(save, load):
    save("x", "mine/art/mole.png")
    deck = load(
        "Moles\nAuthor: Ann\nVersion,1.10\nNotation: Fuel = AP\n\n"
        "CardName,Class,Effect 1,Effect 2,Printed,FlavorText,@image,Back,Qty,Status,Cost,\n"
        "Mole,Allies,WA gain 1 Fuel,Cannot be stolen,Dig in,Hi,art\\mole.png,art/mole.png,2x,"
        "WA gain 2 AP,3,?\n"
        "Cut,Ally,,,,,,,0,,,\n,,,,,,,,1,todo,,\nTotal,,,,,,,,3,,,\n",
        "mine/a.csv",
    )
    card = {
        "name": "Mole",
        "type": "A",
        "notes": "WA gain 1 AP. Cannot be stolen",
        "flavor": "Hi",
        "copies": 2,
    }
    assert deck == make_deck({"name": "Moles", "cards": [card]})
    assert (deck.author, deck.version, deck.back, deck.warnings) == ("Ann", "1.10", "art/mole.png", ())
    assert (deck.cards[0].printed, deck.cards[0].art, deck.folder.name) == ("Dig in", "art\\mole.png", "mine")


def test_a_problem_has_its_sheet_row_and_cell(save, run):
    save(
        workbook(Spies=[(), (None, *HEADER), (None, *MOLE), (None, "Rat", "A", "WA put Ally OTL IRYA")]),
        "a.xlsx",
    )
    [found] = json.loads(run("validate", "--format", "json", "a.xlsx")[1])["diagnostics"]
    assert [found[key] for key in ("path", "sheet", "line", "cell")] == ["a.xlsx", "Spies", 4, "D4"]
    assert "file=a.xlsx,line=4" in run("validate", "--format", "github", "a.xlsx")[1]
    assert "fixes" not in run("validate", "--format", "sarif", "a.xlsx")[1]


def test_a_cell_counts_rows_and_not_lines(save):
    [found] = validate(save('Name,Type,Flavor\nMole,A,"two\nlines"\nRat,Q,\n', "a.csv"))
    assert (found.line, found.cell) == (4, "B3")


@pytest.mark.parametrize(
    ("rows", "ending"),
    [
        (",A,", "Type one in its row."),
        ("Mole,A,\nMole,A,", 'keep one and put 2 in a "Copies" column.'),
        ("Mole,A,a\u202eb", "Delete it."),
        ("Mole,S,", 'in its notes, or put "yes" in a "Table only" column'),
        ("Mole,A,WA sing a song and steal a Gadget", 'follow the rule, put "yes" in a "Table only" column'),
        ("Mole,A,Old pal", 'to a "Flavor" column. Only there will it stay flavor as the language grows'),
        ("Mole,A,Femme Fatal", 'If it is flavor, move it to a "Flavor" column'),
        ("Mole,A,WA steal a Gadget. Give it back later", 'move it to a "Flavor" column'),
        ('Mole,A,"""WA gain 1 AP"""', 'or move flavor to a "Flavor" column'),
    ],
)
def test_a_hint_is_worded_for_a_list(save, rows, ending):
    [found] = validate(save(f"Name,Type,Notes\n{rows}\n", "a.csv"))
    assert found.hint.endswith(ending)


def test_the_hint_for_notation_is_worded_for_a_list(save):
    [found] = validate(save("Notation: Fuel\nName,Type\nMole,A\n", "a.csv"))
    assert found.hint == 'Write it as "Notation: Fuel = AP"'


def test_every_hint_that_names_a_key_has_a_wording_for_lists():
    assert {hint for name, hint in vars(key_hints).items() if name.isupper()} <= IN_A_LIST.keys()


def test_no_hint_speaks_of_yaml(save):
    rows = "Mole,S,Old pal\nMole,A,\n,A,\nRat,S,WA everyone shouts a number for the End card\n"
    rows += "Bat,S,WA steal a Gadget. Give it back later\n"
    found = validate(save(f"Name,Type,Notes\n{rows}", "a.csv"))
    assert len(found) > 5
    assert [
        d.hint
        for d in found
        if any(w in d.hint for w in ("flavor:", "notes:", "only:", "name:", "copies:", "--fix"))
    ] == []


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("Spies - Sheet1 (3).csv", "Spies"),
        ("Copy of Spies.xlsx - Cards.csv", "Spies"),
        ("Spies(Sheet1).csv", "Spies"),
        ("Spies - Copy (2).csv", "Spies"),
        ("Spies - Berlin 2.csv", "Spies - Berlin 2"),
    ],
)
def test_a_deck_is_named_without_what_a_download_adds(load, name, title):
    assert load("Name,Type\nMole,A\n", name).name == title


@pytest.mark.parametrize(
    ("numbers", "cards", "warns"),
    [
        ("2", 2, False),
        ("3 1", 4, False),
        ("2 2 1 3", 8, False),
        ("1 1 2", 4, False),
        ("1 2 3", 3, False),
        ("1 2 3 5 6 8", 6, False),
        ("4 1 6 2 5 3", 6, False),
        ("01 01", 2, False),
        ("101 205", 2, False),
        ("3 1 2", 3, True),
        ("1 2 4", 3, True),
        ("1 2 3 1 2", 5, True),
        ("2 x2 - 3x", 8, False),
        ("2 ? 2", 3, True),
        ("7 3 11", 3, True),
        ("1 2 2 3 4", 5, True),
    ],
)
@pytest.mark.parametrize("heading", ["#", "Number"])
def test_a_number_is_copies_only_where_it_counts(load, heading, numbers, cards, warns):
    deck = load(f"{heading},Name,Type\n" + "".join(f"{n},C{i},A\n" for i, n in enumerate(numbers.split())))
    assert (len(deck.cards), bool(deck.warnings)) == (cards, warns)


@pytest.mark.parametrize("headings", ["Text,Notes", "Notes,Text", "Effect,Description", "Description,Rules"])
def test_the_column_that_holds_the_rules_is_read(load, headings):
    deck = load(f"Name,Type,{headings}\nMole,A,WA gain 1 AP,\nRat,A,WA gain 2 AP,needs a better picture\n")
    assert (notes(deck), warned(deck)) == ([MOLE[2], RAT[2]], [("ignored-column", "D1")])


@pytest.mark.parametrize(
    ("heading", "cell", "warns"),
    [
        *((heading, "draft", False) for heading in ("Stage", "Status", "Art", "Printed", "Roles")),
        *((heading, "2", False) for heading in ("Votes", "Favor", "Cost")),
        ("Printed", "2024-01-02", False),
        ("Printed", "12 May", False),
        ("Printed", "not printed", False),
        ("Printed?", "at the shop", True),
        ("In deck", "yes", False),
        ("How many?", "2-3", True),
        ("Art", "001", True),
        ("Old rules", "WA gain 2 AP", False),
        ("Passive", "WA gain 2 AP", True),
        ("", "WA gain 2 AP", True),
        ("Art", "a mole in a hat", True),
    ],
)
def test_the_authors_own_column_is_left_out(load, heading, cell, warns):
    deck = load(f"Name,Type,{heading},Notes\nMole,A,{cell},WA gain 1 AP\n")
    [card] = deck.cards
    assert (card.text, card.printed, card.art, card.flavor, card.tags) == (MOLE[2], "", "", "", frozenset())
    assert bool(deck.warnings) == warns


@pytest.mark.parametrize(
    "text",
    [
        "Name\tType\tNotes\tTags\tQty\t\nMole\tAlly\t\tsly\t\tcheck art\n",
        "\tName\tType\t\tNotes\tTags\t\n\tMole\tAlly\t\t\tsly\tcheck art\n",
        "Name\tType\tNotes\tTags\tQty\nMole\tAlly\t\tsly\n",
        "Name    Type    Notes    Tags\nMole    Ally             sly\n",
    ],
)
def test_an_empty_cell_keeps_its_place(load, text):
    [card] = load(text, "a.tsv").cards
    assert (card.text, card.tags) == ("", {"sly"})


def test_a_rule_that_tabs_have_pushed_along_is_not_lost(load):
    typed = "Name\tType\tNotes\t{}\nMole\tAlly\t\tWA gain 1 AP\nHarbourmaster\tAlly\n"
    assert notes(load(typed.format("Status"))) == [MOLE[2], ""]
    assert notes(load(typed.format("Old notes"))) == ["", ""]
    assert warned(load("Name\tType\tNotes\tTags\nMole\tAlly\t\tWA gain 1 AP\n")) == [("maybe-a-rule", "D2")]


@pytest.mark.parametrize(
    ("rows", "read"),
    [
        ("Mole,A,WA gain 1 AP,When activated gain 2 AP", [MOLE[2]]),
        ("Mole,A,WA gain 1 AP,\nRat,A,,WA gain 2 AP", [MOLE[2], RAT[2]]),
    ],
)
def test_rules_under_both_notes_and_text_load_with_a_warning(load, rows, read):
    deck = load(f"Name,Type,Notes,Text\n{rows}\n")
    assert (notes(deck), warned(deck)) == (read, [("repeated-key", "D1")])


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Name,Type,My rules\nMole,A,WA gain 1 AP\n", ("ignored-column", "C1")),
        ("Name,Type,Notes\nTotal,,WA gain 1 AP\nMole,A,\n", ("ignored-row", "A2")),
        ("Name,Type,Printed text\nMole,A,#REF!\n", ("bad-cell", "C2")),
    ],
)
def test_words_that_are_left_out_are_told_of_on_every_run(load, text, warning):
    assert warned(load(text)) == [warning]


def test_a_tick_among_pictures_or_printed_words_is_not_put_on_the_card(save, load):
    save("x", "a.png")
    deck = load("Name,Type,Art,Printed\nMole,A,a.png,yes\nRat,A,todo,Dig in\n")
    assert [(card.art, card.printed) for card in deck.cards] == [("a.png", ""), ("", "Dig in")]


def test_an_empty_known_column_is_not_called_unknown(save, run):
    assert "no problems" in run("import", save("Name,Type,Art,Printed\nMole,A,,\n", "a.csv"))[2]


@pytest.mark.parametrize(
    "row", ["Notation: WA = When activated", "Notation: see rules", "Author: " + "x" * 201]
)
def test_a_faulty_row_above_the_header_is_left_out_with_a_warning(save, run, row):
    status, shown, said = run("import", save(f"{row}\nName,Type,Notes\n{','.join(MOLE)}\n", "a.csv"))
    assert (status, notes(make_deck(shown))) == (0, [MOLE[2]])
    assert "so this row is left out (cell A1)" in said


@pytest.mark.parametrize(
    "text", ["Designer,Ally\nMole,Ally\n", "Card #,Title,Type\n1,Designer,A\n2,Mole,A\n"]
)
def test_names_are_not_taken_for_labels_nor_numbers_for_names(load, text):
    assert [card.name for card in load(text).cards] == ["Designer", "Mole"]


@pytest.mark.parametrize("heading", ["## Gadgets", "Gadgets (2)", "GADGET"])
def test_a_group_heading_gives_its_type(load, heading):
    deck = load(f"Name,Qty\nAllies\nMole,1\n{heading}\nPen,1\n")
    assert [(card.name, card.type) for card in deck.cards] == [("Mole", "Ally"), ("Pen", "Gadget")]


def test_a_workbook_that_is_heavy_with_pictures_is_shown_the_way(save):
    [found] = validate(save(b"PK\x03\x04" + bytes(4_000_000), "a.xlsx"))
    assert "Pictures in a workbook are not read" in found.hint


def test_with_a_flavor_column_prose_in_the_notes_stays_and_is_doubted(save, run):
    save("Name,Type,Notes,Flavor\nMole,A,Old pal. WA gain 1 AP,\n", "a.csv")
    _, shown, said = run("import", "a.csv")
    assert "notes: Old pal. WA gain 1 AP" in shown and "flavor" not in shown
    assert "warning[maybe-a-rule]" in said and "moved" not in said
    [found] = validate("a.csv")
    assert found.message == '"Old pal" is not read as a rule, and does nothing'
    assert found.hint == 'If it is a rule, reword it. If it is flavor, move it to a "Flavor" column'


def test_an_unknown_type_is_one_error_and_columns_come_before_the_cap(save, run):
    rows = "".join(f"C{n},{'Spell' if n % 2 else 'Unit'},\nD{n},V,\n" for n in range(99))
    said = run("import", save(f"Name,Type,Rarity\n{rows}", "a.csv"))[2]
    assert said.count("[unknown-type]") == 2 and '"Unit", here and on 49 more cards' in said
    assert said.index("[ignored-column]") < said.index("[too-many-errors]")


def test_mappings_overrule_headings_and_letters(save, run):
    save("Nom,Sorte,Notes,A,B,#\nVan,V,hm,WA gain 1 AP,Cannot be stolen,2\n", "a.csv")
    columns = [f"--column={pair}" for pair in ("name=nom", "type=Sorte", "notes=A", "notes=B", "copies=")]
    [card] = make_deck(run("import", "a.csv", *columns, "--type", "v=vehicle")[1]).cards
    assert (card.type, card.note) == ("Vehicle", parse_note("WA gain 1 AP. Cannot be stolen"))


@pytest.mark.parametrize("text", ["Name,Cost\nHex,1\n", "Name,Type\nHex,Spell\n", "Name,Type\nHex,\n"])
def test_one_type_for_all_other_cards(save, run, text):
    [card] = make_deck(run("import", save(text, "a.csv"), "--type", "*=Gadget")[1]).cards
    assert (card.name, card.type) == ("Hex", "Gadget")


def test_a_column_of_numbers_is_not_the_rules(load):
    assert notes(load("Name,Type,Description,Effects\nApple,G,Heals you,2\n")) == ["Heals you"]


def test_merged_cells(load):
    def merge(sheet):
        for cells in ("A1:C1", "B3:B6", "C3:C4", "A5:A6", "E1:XFD1048576"):
            sheet.merged_cells.add(cells)

    rows = [("Moles",), HEADER, MOLE, ("Rat",), ("Bat", None, RAT[2]), (None, None, "Cannot be stolen")]
    deck = load(workbook(Sheet=rows, then=merge))
    assert (deck.name, notes(deck)) == ("Moles", [MOLE[2], MOLE[2], f"{RAT[2]}\nCannot be stolen"])


def test_a_merged_cell_reaches_a_last_row_that_has_only_a_name(load):
    deck = load(workbook(Sheet=[HEADER, MOLE, ("Rat",)], then=lambda sheet: sheet.merge_cells("B2:B3")))
    assert [card.type for card in deck.cards] == ["Ally", "Ally"]


def test_an_empty_row_under_a_merged_cell_is_no_card(load):
    deck = load(workbook(Sheet=[HEADER, MOLE, (), RAT], then=lambda sheet: sheet.merge_cells("B2:B4")))
    assert notes(deck) == [MOLE[2], RAT[2]]


def test_a_version_may_be_a_date(load):
    rows = [("Version", datetime.date(2024, 1, 2)), HEADER, MOLE]
    assert load(workbook(Sheet=rows)).version == "2024-01-02"


def test_a_sheet_of_rules_under_other_headings_is_not_left_out_in_silence(load):
    rows = [("Who", "Does"), ("Rat", RAT[2])]
    deck = load(workbook(Spies=[HEADER, MOLE], Henchmen=rows, Ideas=rows))
    assert [(found.code, found.sheet) for found in deck.warnings] == [("no-header", "Henchmen")]


def with_shared_string(content, runs):
    """The workbook with the cell that holds @ as a shared string, as Excel saves every text."""
    link = '<Relationship Id="s" Type="x/sharedStrings" Target="sharedStrings.xml"/></Relationships>'
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    changes = {
        't="inlineStr"><is><t>@</t></is>': 't="s"><v>0</v>',
        "</Types>": f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>',
    }
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(result, "w") as new:
        for name in old.namelist():
            text = old.read(name).decode()
            for before, after in changes.items():
                text = text.replace(before, after)
            new.writestr(name, text.replace("</Relationships>", link) if "workbook" in name else text)
        space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
        new.writestr("xl/sharedStrings.xml", f'<sst xmlns="{space}"><si>{runs}</si></sst>')
    return result.getvalue()


def test_struck_out_words_are_left_out(load):
    rich = CellRichText("WA gain ", TextBlock(InlineFont(strike=True), "2"), "1 AP")
    runs = "<r><t>WA gain </t></r><r><rPr><strike/></rPr><t>2</t></r>"
    runs += '<r><rPr><strike val="0"/></rPr><t>1 AP</t></r>'
    inline, shared = (workbook(Sheet=[HEADER, ("Mole", "A", cell)]) for cell in (rich, "@"))
    for content in (inline, with_shared_string(shared, runs)):
        assert (notes(deck := load(content)), warned(deck)) == ([MOLE[2]], [("struck-out", "C2")])


@pytest.mark.parametrize(("cells", "kept"), [("A3:C3", [MOLE[2]]), ("C3:C3", [MOLE[2], ""])])
def test_a_struck_out_row_or_cell_is_left_out(load, cells, kept):
    deck = load(workbook(Sheet=[HEADER, MOLE, RAT], then=lambda s: [strike(c) for c in s[cells][0]]))
    assert (notes(deck), warned(deck)) == (kept, [("struck-out", cells[:2])])


def test_a_hidden_column_is_told_of(load):
    deck = load(
        workbook(Sheet=[HEADER, MOLE], then=lambda s: s.column_dimensions.group("C", "E", hidden=True))
    )
    assert (notes(deck), warned(deck)) == ([MOLE[2]], [("hidden-cells", "C1")])


def test_a_hidden_sheet_is_left_out_unless_it_is_chosen(load, run):
    def hide(sheet):
        sheet.sheet_state = "hidden"

    deck = load(workbook(New=[HEADER, MOLE], Ideas=[("more", "boats")], Old=[HEADER, RAT], then=hide))
    assert (notes(deck), [(d.code, d.sheet) for d in deck.warnings]) == ([MOLE[2]], [("hidden-cells", "Old")])
    assert (notes(load_deck("a.xlsx[old]")), validate("a.xlsx[New]")) == ([RAT[2]], ())
    assert "name: Rat" in run("import", "a.xlsx", "--sheet", "Old")[1]
    assert "name: Rat" in run("import", "a.xlsx[Old]")[1]
    Path("a.xlsx").write_bytes(workbook(A1=[HEADER, MOLE], B1=[HEADER, RAT], Old=[HEADER, RAT], then=hide))
    assert [found.sheet for found in validate("a.xlsx")] == ["Old"]


def test_several_lists_are_several_decks(save, run):
    save(workbook(Moles=[HEADER, MOLE], Rats=[HEADER, RAT]), "a.xlsx")
    assert run("validate", "--strict", "a.xlsx")[:2] == (0, "Checked 2 decks: no problems.\n")
    assert load_deck("a.xlsx[Rats]").name == "Rats"
    with pytest.raises(DeckError, match=r"(?s)several-lists.*a\.xlsx\[Moles\]"):
        load_deck("a.xlsx")


def test_lists_named_for_types_are_one_deck(load):
    allies = [("Name", "Notes"), ("Mole", "WA if Boss is OTL gain 1 AP")]
    deck = load(workbook(Allies=allies, Villains=[("Name", "DL"), ("Boss", 3)]), "Spies.xlsx")
    grouped = "Name,Notes,DL\nAllies,,\nMole,WA if Boss is OTL gain 1 AP,\nVillains,,\nBoss,,3\n"
    assert deck == load(grouped, "Spies.csv")
    assert (deck.name, [card.type for card in deck.cards], deck.warnings) == (
        "Spies",
        ["Ally", "Villain"],
        (),
    )
    with pytest.raises(DeckError, match='A card of "Allies" has this name too'):
        load(workbook(Allies=allies, Villains=[("Name", "DL"), ("Boss", 3), ("Mole", 2)]))


def test_a_folder_stands_for_its_lists_only_if_it_has_no_deck_file(save, run):
    save("Name,Type\nMole,Q\n", "decks/a.csv")
    assert run("validate", "decks")[0] == 1
    save(CLEAN, "decks/a.yaml")
    status, _, said = run("validate", "decks")
    assert status == 0 and "Skipped decks/a.csv" in said


@pytest.mark.parametrize("name", ["deck.txt", "deck.csv"])
def test_a_deck_file_is_one_whatever_its_ending(load, name):
    assert load(CLEAN, name) == make_deck(CLEAN)


def test_the_paths_of_pictures_follow_an_import(save, run):
    save("x", "mine/art/a.png")
    save("Name,Type,Art\nMole,A,art\\a.png\n", "mine/a.csv")
    run("import", "mine/a.csv", "-o", "a.yaml")
    assert (load_deck("a.yaml").cards[0].art, validate("a.yaml")) == ("mine/art/a.png", ())
    assert "Copy them there" in run("import", "mine/a.csv", "-o", "elsewhere")[2]


AWKWARD = """\
name: +Odd, "ones"
author: "@ann"
version: "1.10"
description: "Two\\nlines"
notation: {Fuel: AP, Dig N: look at the top N cards of the deck}
cards:
  - {name: +1 Gun, type: G, notes: Old pal. WA Dig 2 and gain 1 Fuel, flavor: "-", tags: [b, a c], copies: 3}
  - {name: "'=Total", type: V, notes: "danger level three\\nWA gain 1 AP", printed: "- Bad", flavor: n/a}
  - {name: Total, type: P, notes: DL = 2. All sing, table_only: true}
  - {name: Name, type: A, flavor: Type}
"""


def test_an_export_comes_back_whole(save, run):
    deck = load_deck(save(AWKWARD))
    run("print", "deck.yaml", "-o", "cards.csv")
    assert run("import", "cards.csv", "-o", "back.yaml")[0] == 0
    for back in map(load_deck, ("cards.csv", "back.yaml")):
        assert back == deck and [card.printed for card in back.cards] == [card.printed for card in deck.cards]
        assert attrs.astuple(back)[3:9] == attrs.astuple(deck)[3:9]
    assert [d.code for d in validate("cards.csv")] == [d.code for d in deck.warnings]


def test_a_change_to_an_exports_rules_or_dl_is_not_lost_in_silence(save, run):
    run("print", save("Name,Type,Notes\nBoss,V,DL = 3. WA gain 1 AP\n", "a.csv"), "-o", "cards.csv")
    text = Path("cards.csv").read_text("utf-8").replace('"3"', '"4"').replace("gain 1 AP.", "gain 2 AP.")
    deck = load_deck(save(text, "cards.csv"))
    assert warned(deck) == [("printed-differs", "D2"), ("printed-differs", "E2")]


def test_an_export_of_several_decks_comes_back_apart_or_as_one(save, run):
    run("print", *BUNDLED[:2], "-o", "cards.csv")
    decks = [load_deck(name) for name in BUNDLED[:2]]
    run("import", "cards.csv", "-o", "decks")
    assert [load_deck(f"decks/{name}.yaml") for name in BUNDLED[:2]] == decks
    assert load_deck("cards.csv").cards == decks[0].cards + decks[1].cards


def test_the_frozen_export_still_loads():
    deck = load_deck(Path(__file__).parents[1] / "frozen/cards-format-1.csv")
    assert [(c.name, c.note.danger_level, c.table_only) for c in deck.cards] == [
        *[("Attaché", None, False)] * 3,
        ("Sealed Bids", 2, True),
    ]


@pytest.mark.parametrize("heading", ["Henchmen", "Weapons", "Hired help:", "Hired help (2)"])
def test_an_unknown_group_heading_does_not_pass_for_a_card(load, heading):
    deck = load(f"Name,Qty\nAllies\nMole,1\nBoris Boss\n{heading}\nThug,1\n")
    assert warned(deck) == [("maybe-a-heading", "A5")]


@pytest.mark.parametrize(
    ("rows", "doubted"),
    [
        ("Mole,1/Jaws/Rat,1", ["A4"]),
        ("Mole,1/Frogmen/Rat,1", ["A4"]),
        ("Mole//Sharks/Rat/Bat,1", ["A5"]),
        ("Mole/Henchmen/Rat", ["A4"]),
        ("Mole,1/Weapons", ["A4"]),
        ("Mole,1/Jaws,1/Rat,1", []),
        ("Mole,1/Carmen/Rat,1", []),
        ("Mole,1/Nemesis/Rat,1", []),
        ("Jaws/Rat,1", []),
        ("Mole,1/Jaws", []),
        ("Mole,1/Jaws/Traps/Net,1", []),
        ("Mole/Jaws/Rat", []),
        ("Mole,1/Jaws/Rat,1//Traps/Net,1", []),
    ],
)
def test_a_bare_name_is_doubted_only_where_it_could_be_a_heading(load, rows, doubted):
    table = [["Name", "Qty"], ["Allies"], *(row.split(",") for row in rows.split("/"))]
    typed = ["".join(f"{gap.join(row)}\n" for row in table) for gap in ",\t"]
    for content in (*typed, workbook(Cards=table)):
        assert warned(load(content)) == [("maybe-a-heading", cell) for cell in doubted]


@pytest.mark.parametrize(
    ("column", "advice"), [("Qty", "a quantity, or"), ("Flavor", 'a quantity in a "Copies" column, or')]
)
def test_a_card_that_may_be_a_heading_is_told_to_take_a_quantity(load, column, advice):
    [found] = load(f"Name,{column}\nAllies\nMole,1\nJaws\nRat,1\n").warnings
    assert f'If it is a card, give it {advice} give the list a "Type" column.' in found.hint


@pytest.mark.parametrize("column", ["Status", "Flavor"])
def test_a_rule_that_spills_into_the_next_column_is_doubted(load, column):
    deck = load(
        f"Name,Type,Notes,{column}\nMole,A,WA gain 1 AP, then steal a Gadget\nRat,A,WA gain 1 AP,done\n"
    )
    assert warned(deck)[0] == ("bad-cell", "D2")
    assert not load(f"Name, Type, Notes, {column}\nMole, A, WA gain 1 AP, done\n").warnings
