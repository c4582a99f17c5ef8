"""Every code: an input, and all that is said of it. `...` stands for any words."""

import re
from pathlib import Path

import pytest

from cardrules.decks import DeckError, load_deck, validate
from cardrules.decks.codes import CODES
from cardrules.decks.lists.importing import import_lists
from cardrules.notes import MAX_NOTE_LENGTH
from tests.decks.samples import CLEAN, one_card, strike, underlined, workbook

ROOT = Path(__file__).parents[2]
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
MANY = "name: X\ncards:\n" + "".join(f"- {{name: C{n}, type: A, copies: 1000}}\n" for n in range(21))

# The file, then its one diagnostic as `line:column severity[code] <underlined> message | hint`.
DECKS = [
    ("", "1:1 error[empty-file] <> The file is empty | ..."),
    ("# to do\n---\n", "1:1 error[empty-file] ..."),
    (
        b"name: Caf\xc3\xa9\ncards: \xff",
        "2:8 error[bad-encoding] <\ufffd> This character cannot be read | ...UTF-8...",
    ),
    ("name: Шпион".encode("cp1251"), "1:7 error[bad-encoding] ... neither UTF-8 nor Windows-1252 | ..."),
    ("name: Café Radio".encode("mac-roman"), "1:9 error[bad-encoding] ..."),
    (b"PK\x03\x04", "1:1 error[bad-encoding] <> This is a workbook ... | ... in .xlsx."),
    (one_card("flavor: a\x1b[2J"), "5:14 error[bad-character] <\x1b> ... control character \\x1b | ..."),
    (one_card('flavor: "a\\e[2J"'), '5:13 error[bad-character] <"a\\e[2J"> "flavor" holds ... \\x1b | ...'),
    (
        one_card("flavor: Rule one: run"),
        '5:21 error[needs-quotes] <:> ... | Write it as flavor: "Rule one: run"',
    ),
    (one_card('flavor: "Run," she said'), '5:13 error[needs-quotes] <"> Text that begins with " needs ...'),
    (one_card("flavor: *Very* quiet"), "5:13 error[needs-quotes] <*> Text that begins with * needs ..."),
    (
        one_card(name="Lookout copies: 2"),
        '3:25 error[needs-quotes] <:> ... | If "copies:" is a key, give it ...',
    ),
    (
        CLEAN.replace("    type: A", "\ttype: A"),
        "10:1 error[tab-indent] <\t> ... with a tab | Indent with spaces.",
    ),
    (CLEAN.replace("  ", "\t"), "3:1 error[tab-indent] <\t> ... with a tab, and so are 7 more lines | ..."),
    (one_card("flavor:Quiet"), "5:11 error[yaml-syntax] <:> A space is missing after this colon | ..."),
    (CLEAN.replace("- name: Look", "-name: Look"), "9:3 error[yaml-syntax] <-> A space is missing after ..."),
    (one_card('flavor: "Quiet'), '5:13 error[yaml-syntax] <"> This quote is never closed | ...'),
    (
        one_card("flavor: 'Tis quiet") + "  - name: Twins\n    type: A\n    flavor: The boys'\n",
        "5:13 error[yaml-syntax] <'> This quote is never closed | ...",
    ),
    (
        one_card('flavor: "In C:\\docs"'),
        "5:19 error[yaml-syntax] <\\> ... a backslash ... | Write it twice: \\\\",
    ),
    (one_card("tags: [car", "copies: 2"), "5:11 error[yaml-syntax] <[> This bracket is not closed ..."),
    (one_card("Quiet", "copies: 2"), "5:5 error[yaml-syntax] <Q> This line has no key | ..."),
    (CLEAN.replace("    type: G", "   type: G"), "7:4 error[yaml-syntax] <t> This does not line up ..."),
    (CLEAN.replace("    type: G", "     type: G"), "7:10 error[yaml-syntax] <:> This does not line up ..."),
    (one_card("flavor: *quiet"), '5:13 error[yaml-syntax] <*> ... nothing above is labelled "&quiet" | ...'),
    (CLEAN + "---\n" + CLEAN, "12:1 error[yaml-syntax] <name: Harbour> A second document begins here..."),
    ("```yaml\n" + CLEAN + "```\n", "1:1 error[yaml-syntax] <`> This line of backticks is not YAML | ..."),
    (one_card("flavor: !Kung guide"), '5:13 error[yaml-tag] <!Kung> YAML takes "!Kung" as a tag...'),
    (one_card("flavor: !!python/name:os.system x"), "5:13 error[yaml-tag] <!!python/name:os.system> ..."),
    (
        one_card(name="Agent #7"),
        '3:17 warning[cut-short] <#7> YAML takes "#7" as a comment, ... of "name" | ...',
    ),
    (one_card("notes: WA gain 1 AP # next turn"), "5:25 warning[cut-short] <# next turn> ..."),
    (one_card("notes: #1 fan"), "5:12 warning[cut-short] <#1 fan> ..."),
    (
        one_card("notes: RV  # WA gain 1 AP", kind="G"),
        "5:16 warning[cut-short] ... | It reads like a rule...",
    ),
    (one_card("flavor: &c and so on"), '5:13 warning[cut-short] <&c> YAML takes "&c" as a label...'),
    (
        "Name,Type\nLookout,A\n",
        "1:1 error[not-a-deck] <Name,Type> This is not a deck | ... .csv, .tsv or .xlsx.",
    ),
    ("scenarios: []\n", "1:1 error[not-a-deck] <scenarios> This is a scenario file | ...cardrules test."),
    (
        "format: 2\nsuits: []\n",
        "1:9 error[unknown-format] <2> This deck is in format 2, ... reads format 1 | ...",
    ),
    ("format: one\n" + CLEAN, '1:9 error[unknown-format] <one> There is no format "one" | ...'),
    (CLEAN.replace("notes: DL", "notse: DL"), '5:5 error[unknown-key] <notse> ... | Did you mean "notes"?'),
    (
        one_card("DL: 3"),
        '5:5 error[unknown-key] <DL> Unknown key "DL" | A Danger Level is part of the notes...',
    ),
    (one_card("rarity: me"), "5:5 error[unknown-key] <rarity> ... | The keys here are name, type, tags, ..."),
    (CLEAN + "copies: 2\n", "11:1 error[unknown-key] <copies> ... | This key belongs to a card..."),
    (
        "name: X\ncards: [{name: Y, type: A, flavor: Up, up}]",
        "2:40 error[unknown-key] <up> ...a comma ends...",
    ),
    (
        one_card("flavor: a", "Flavour: b"),
        '6:5 error[repeated-key] <Flavour> "flavor" is given twice; ... line 5 | ...',
    ),
    (
        one_card("<<: {flavor: a}", "<<: {flavor: b}"),
        '6:5 warning[repeated-key] <<<> "<<" is given twice | ...',
    ),
    (one_card('flavor: "\\ud83d"'), "5:13 error[bad-character] ..."),
    ("name: Harbour\n", '1:1 error[missing-key] <name> The deck has no "cards" | ...'),
    (CLEAN.removeprefix("name: Harbour\n"), "1:1 error[missing-key] <cards> This deck has no name | ..."),
    (one_card(name=""), "3:5 error[missing-key] <name> This card has no name | ..."),
    (
        CLEAN.replace("    type: A\n", ""),
        "9:5 error[missing-key] <name> This card has no type | The types are ...",
    ),
    (
        one_card("flavor: [Quiet]"),
        '5:13 error[wrong-kind] <[Quiet]> "flavor" should be text, but this is a list | ...',
    ),
    (
        "name: X\ncards: [Lookout]",
        '2:9 error[wrong-kind] <Lookout> A card should have ... this is "Lookout" | ...',
    ),
    ("name: X\ncards:\n  name: Y\n", '3:3 error[wrong-kind] <name: Y> "cards" should be a list, but ...'),
    (one_card("table_only: maybe"), '5:17 error[wrong-kind] <maybe> "table_only" should be true or false...'),
    ("name: X\ncards:\n", "2:1 error[no-cards] <cards> The deck has no cards | ..."),
    (
        one_card(kind="Gadjet"),
        '4:11 error[unknown-type] <Gadjet> Unknown type "Gadjet" | Did you mean "Gadget"?',
    ),
    (one_card(kind="Women"), '4:11 error[unknown-type] <Women> ... | Did you mean "Woman"?'),
    (one_card(kind="Q"), "4:11 error[unknown-type] <Q> ... | The types are Action (Z), ... Villain (V), ..."),
    (one_card("copies: 0"), '5:13 error[bad-copies] <0> "copies" should be ... 1 to 1,000, not "0" | ...'),
    (one_card("copies: 1.5"), "5:13 error[bad-copies] <1.5> ..."),
    (one_card("copies: " + "9" * 5000), "5:13 error[bad-copies] ..."),
    (
        CLEAN.replace("Lookout", "café  radio"),
        "9:11 error[repeated-name] <café  radio> The card on line 6 has ...",
    ),
    (one_card("notes: WA put Ally OTL IRYA"), "5:28 error[note-typo] <IRYA> ...IYRA..."),
    (one_card("notes: WA put Ally OTL into"), "5:28 error[note-incomplete] <into> ..."),
    (
        one_card("notes: WA everyone shouts a number for the End card"),
        "5:24 error[note-unsupported] <shouts> ... | The engine cannot do this...table_only...",
    ),
    (one_card("notes: WA pinch a Gadget from an opponent"), "5:15 error[note-wording] <pinch> ..."),
    (one_card("notes: WA destroy a Vehicle"), "5:23 warning[note-ambiguous] <a Vehicle> ...on the Line..."),
    (
        one_card("notes: WA steal a Gadget. Give it back later"),
        "5:31 warning[maybe-a-rule] <Give it back later> ...",
    ),
    (
        "name: X\nnotation: {Gadget: Ally}\ncards: [{name: C, type: A}]",
        "2:12 error[bad-notation] <Gadget> ... already has a meaning ...",
    ),
    (
        one_card("notes: WA if Miss Monneypeny is OTL gain 1 AP"),
        "5:18 error[unknown-card] <Miss Monneypeny> ...Moneypenny...",
    ),
    (one_card('notes: WA put a card tagged "baot" OTL IYRA'), "5:34 warning[unknown-tag] <baot> ...boat..."),
    (one_card("notes: Old friend. WA gain 1 AP"), "5:12 warning[flavor-in-notes] <Old friend> ...flavor:..."),
    (one_card("flavor: WA gain 1 AP"), "5:13 warning[rule-in-flavor] <WA gain 1 AP> ... never played | ..."),
    (one_card("table_only: yes"), "5:5 warning[table-only] <table_only> ... plays as a blank | ..."),
    (one_card(kind="Plot"), "4:11 error[dl-missing] <Plot> ...DL..."),
    (one_card(kind="V"), "4:11 error[dl-missing] <V> ... its letter is X: V is for Villain."),
    (one_card("notes: DL = 2. DL = 3", kind="P"), "5:12 error[dl-repeated] ..."),
    (one_card("notes: DL = 2"), "5:12 error[dl-wrong-type] <DL = 2> ..."),
    (one_card(kind="S"), "4:11 warning[special-does-nothing] <S> ..."),
    (one_card("notes: Use only vs Trap", kind="L"), "5:12 warning[rule-never-applies] ..."),
    (one_card("notes: WA flip a coin"), "5:12 warning[rule-unclear] ..."),
    (
        one_card("notes: WA gain 1 AP", "printed: When activated, gain 2 AP"),
        '6:14 warning[printed-differs] ...: "When activated, gain 2 AP." | ... "When activated, gain 1 AP."',
    ),
    (one_card("art: a.png"), '5:10 warning[picture-missing] <a.png> There is no picture "a.png" | ...'),
    (
        "back: ../a.png\n" + CLEAN,
        "1:7 warning[picture-outside] <../a.png> ... outside the deck's folder | ...",
    ),
    (b" " * 4_000_001, "1:1 error[too-large] <> ... the limit of 4,000,000 bytes | ..."),
    ("\n" * 200_001, "1:1 error[too-large] <> ... the limit of 200,000 lines | ..."),
    (BOMB, "16:... error[too-large] <*a14> ... the limit of 250,000 values | ..."),
    (
        f"a: &a {'x' * 10**6}\nb: [*a, *a, *a, *a, *a]",
        "2:21 error[too-large] <*a> Aliases are past their limit...",
    ),
    ("cards: " + "[" * 100_000, "1:... error[too-deep] <[> ... the limit of 30 | ..."),
    ("cards: " + "[" * 30 + "]" * 30, "1:37 error[too-deep] <[> ... the limit of 30 | ..."),
    (MANY, "23:4 error[too-many-cards] <name> ... the limit of 20,000 cards, copies included | ..."),
    (one_card(name="x" * 201), "3:11 error[too-long] ... has 201 characters, and the limit is 200 | ..."),
    (one_card("flavor: " + "x" * 5001), "5:13 error[too-long] ... the limit is 5,000 | ..."),
    (one_card("tags: " + "x," * 51), "5:5 error[too-long] <tags> ... the limit of 50 tags | ..."),
    (one_card("notes: " + "x" * (MAX_NOTE_LENGTH + 1)), "5:12 error[note-too-long] ..."),
    (one_card("notes: WA gain 99999999 AP"), "5:20 error[number-too-big] <99999999> ..."),
]
LISTS = [
    ("Nom;Sorte\nLookout;A\n", '1:1 error[no-header] <Nom;Sorte> ... no "Name" or "Type" column | ...'),
    ("Name,Qty\nAllies\nMate,1\nHenchmen\n", "4:1 warning[maybe-a-heading] <Henchmen> ... | ..."),
    ("Lookout\n", '1:1 error[no-header] <L> ... | ... "Name", "Type" and "Notes".'),
    ("Name,Cost\nMate,1\n", '1:1 error[no-header] ... no "Type" column | ...--column type=HEADING..."Cost".'),
    (
        "Nmae,Type\nMate,A\n",
        '1:1 error[no-header] ... no "Name" column | If "Nmae" is meant, head it "Name".',
    ),
    (
        b"PK\x03\x04..mimetypeapplication/vnd.oasis.opendocument",
        "1:1 error[bad-workbook] ... OpenDocument ...",
    ),
    (
        workbook(
            Sheet=[("Name", "Type"), ("Mate", "A")], then=lambda s: s.row_dimensions.group(2, hidden=True)
        ),
        "2:1 warning[hidden-cells] <Mate | A> This row is hidden. Hidden cards are in the deck | ...",
    ),
    (
        workbook(Sheet=[("Name", "Type"), ("Mate", "A"), ("Cut", "A")], then=lambda s: strike(s["A3"])),
        '3:1 warning[struck-out] <Cut> "Cut" is struck out, so the card is left out | ...',
    ),
    (b"PK\x03\x04 cut off", "1:1 error[bad-workbook] <> This is not a readable .xlsx workbook ..."),
    (b"\xd0\xcf\x11\xe0", "1:1 error[bad-workbook] <> This is an old .xls workbook..."),
    ("Name,Type\n", "1:1 error[no-cards] <Name,Type> No cards follow this header | "),
    (
        "Name,Type,Flavor\nLookout,A,#NAME?\n",
        "2:11 error[bad-cell] <#NAME?> ... | ... taken for a formula...",
    ),
    ("Name,Type,Flavor\nLookout,A,Up, up\n", "2:15 error[bad-cell] <up> This row has more cells than ..."),
    ('Name,Type,Flavor\nLookout,A,"Up\n', '2:11 error[bad-cell] <"Up> This quote is never closed | ...'),
    ("Name,Type,Artist\nLookout,A,me\n", '1:11 warning[ignored-column] <Artist> "Artist" is not a known ...'),
    ("Name,Type,,\nLookout,A,,me\n", "2:12 warning[ignored-column] <me> This column has no heading, and ..."),
    (
        "Name,Type,Does\nLookout,A,WA gain 1 AP\n",
        "1:11 error[ignored-column] <Does> ... seems to hold rules ...",
    ),
    (
        "Name,Type,Notse\nLookout,A,WA gain 1 AP\n",
        '1:11 error[unknown-key] <Notse> ... | Did you mean "notes"?',
    ),
    (
        "Name,Type,Notes,Rules\nLookout,A,WA gain 1 AP,WA gain 2 AP\n",
        "1:17 error[repeated-key] <Rules> ... both seem to hold rules ...",
    ),
    ("Name,Type,Qty,Count\nLookout,A,1,2\n", "1:15 error[repeated-key] <Count> ... a second column ..."),
    ("Name,Type\nAllies,\nLookout,A\n", "2:1 warning[ignored-row] <Allies> This row is left out | ..."),
    ("Name,Type\nLookout,A\nTotal,1\n", "3:1 warning[ignored-row] <Total,1> ..."),
    ("Mate,A\nName,Type\nLookout,A\n", "1:1 warning[ignored-row] <Mate,A> ..."),
    ("Name,Type\nLookout,A\n\nMate\n", "4:1 warning[ignored-row] <Mate> ..."),
    ("Name,Type\nLookout,A\nMate\n", "3:1 error[missing-key] <Mate> This card has no type | ..."),
    ('Name;Type;Notes\nLookout;A;"WA put Ally\nOTL IRYA"\n', "3:5 error[note-typo] <IRYA> ..."),
]
PATHS = [
    ("goldfnger", '1:1 error[unreadable-file] <> This file does not exist | Did you mean "goldfinger"?'),
    ("decks/deck", '1:1 error[unreadable-file] ... | Did you mean "decks/deck.yaml"?'),
    ("nul\0", "1:1 error[unreadable-file] ..."),
    ("decks/a.csv[Dok]", '1:1 error[unknown-sheet] <> ... named "Dok" | Did you mean "Dock"?'),
    ("tests", "1:1 error[no-decks] <> This folder holds no deck file | ..."),
]


def cases(table):
    return pytest.mark.parametrize(("given", "expected"), table, ids=[ascii(x[:40]) for _, x in table])


def assert_says(diagnostics, expected):
    said = "\n".join(
        f"{d.line}:{d.column} {d.severity}[{d.code}] <{underlined(d)}> {d.message} | {d.hint}"
        for d in diagnostics
    )
    assert len(diagnostics) == 1, said
    assert re.fullmatch(".*".join(map(re.escape, expected.split("..."))), said), said


@cases(DECKS)
def test_deck_file(save, given, expected):
    diagnostics = validate(save(given))
    assert_says(diagnostics, expected)
    if diagnostics[0].severity == "warning":
        assert load_deck("deck.yaml").warnings == diagnostics
    else:
        with pytest.raises(DeckError) as error:
            load_deck("deck.yaml")
        assert error.value.diagnostics == diagnostics


@cases(LISTS)
def test_card_list(save, given, expected):
    try:
        [deck], _ = import_lists(save(given, "cards.csv"))
        diagnostics = deck.diagnostics
    except DeckError as error:
        diagnostics = error.diagnostics
    assert_says(diagnostics, expected)


@cases(PATHS)
def test_path(save, given, expected):
    save(CLEAN, "decks/deck.yaml")
    save("Dock\nName,Type\nMate,A\n", "decks/a.csv")
    save("scenarios: []", "tests/one.yaml")
    assert_says(validate(given), expected)


def test_checking_stops_at_fifty_errors(save):
    diagnostics = validate(
        save("name: X\ncards:\n" + "".join(f"- {{name: C{n}, type: Q}}\n" for n in range(99)))
    )
    assert [found.code for found in diagnostics] == ["unknown-type"] * 50 + ["too-many-errors"]


def test_long_failing_notes_stop_checking_sooner(save):
    cards = "".join(f"- {{name: C{n}, type: A, notes: WA IRYA{' ' * 600}OTL}}\n" for n in range(9))
    diagnostics = validate(save(f"name: X\ncards:\n{cards}"))
    assert [(found.line, found.code == "too-many-errors") for found in diagnostics] == [
        (3, False),
        (4, False),
        (5, True),
    ]


def test_every_code_has_a_case():
    tested = {re.search(r"\[([a-z-]+)\]", expected)[1] for _, expected in DECKS + LISTS + PATHS}
    assert tested | {"too-many-errors", "several-lists"} == set(CODES)


def test_every_code_is_in_the_docs():
    sections = re.findall(
        r"^### (\S+)\n(.*?)(?=^##|\Z)", (ROOT / "docs/diagnostics.md").read_text("utf-8"), re.M | re.S
    )
    assert [code for code, _ in sections] == list(CODES)
    assert [code for code, text in sections if f"[{code}]" not in text] == []
