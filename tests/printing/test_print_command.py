import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader


def test_a_pdf_is_written(run):
    status, out, err = run("basic", "dr-no", "-o", "cards.PDF", "--paper", "Letter", "--reference", "2")
    assert (status, out, err) == (0, "Wrote 63 cards and 2 reference cards on 8 sheets to cards.PDF.\n", "")
    assert [page.mediabox.height for page in PdfReader("cards.PDF").pages] == [792] * 8


def test_a_folder_stands_for_its_decks_and_a_deck_may_be_named_twice(run, deck_file):
    deck_file({"name": "One"}, file="decks/a.yaml")
    deck_file({"name": "Two"}, file="decks/b.yaml")
    assert run("decks", "decks/a.yaml", "-o", "cards.csv") == (0, "Wrote 3 cards to cards.csv.\n", "")


@pytest.mark.parametrize("file", ["cards.pdf", "cards.csv"])
def test_a_file_is_replaced_only_with_force(run, deck_file, file):
    deck = deck_file({"name": "One"})
    Path(file).write_text("mine")
    status, _, err = run(deck, "-o", file)
    assert (status, Path(file).read_bytes()) == (1, b"mine") and "--force" in err
    assert run(deck, "-o", file, "--force")[0] == 0
    assert Path(file).read_bytes() != b"mine"


def test_every_bad_deck_is_reported_and_nothing_is_written(run, deck_file):
    status, _, err = run("basic", deck_file({"name": "One", "type": "Allly"}), "gone.yaml", "-o", "cards.pdf")
    assert status == 1 and "Allly" in err and "gone.yaml" in err
    assert not Path("cards.pdf").exists()


def test_warnings_are_shown_without_color_in_a_pipe(run, deck_file):
    cards = [
        {"name": "東京", "notes": "A quiet sort of evening"},
        {"name": "Bids", "notes": "Everyone bids", "table_only": True},
    ]
    status, out, err = run(deck_file(*cards), "-o", "cards.pdf")
    assert status == 0 and "\x1b" not in out + err
    assert "A quiet sort of evening" in err and "warning: Harbour Lights: 東京: no font has" in err
    assert "with 1 printing warning" in out and "Table-only, so marked and given as written: Bids." in out


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("", 2, "-o/--output"),
        ("-o cards.txt", 2, "must end in .pdf or .csv"),
        ("-o cards.csv --paper a4", 2, "--paper is for a PDF"),
        ("-o cards.pdf --reference -1", 2, "0 or more"),
        ("-o cards.pdf --reference 99999999999", 1, "at most 20,000"),
        ("-o cards.pdf --font Arial", 1, "There is no font file Arial"),
        ("-o cards", 2, "add --as png or --as tabletop"),
        ("-o cards.pdf --as png", 2, "give -o a folder"),
        ("-o table --as tabletop --bleed 3", 2, "--bleed is for a PDF or PNG files"),
        ("-o cards.pdf --bleed nan", 2, "from 0 to 5"),
        ("-o cards.pdf --house-rule lien=8", 2, "Did you mean line?"),
        ("-o cards.pdf --back-image back.png", 1, "There is no image file back.png"),
        ("-o nowhere/cards.csv", 1, "Cannot write"),
    ],
)
def test_bad_options_are_refused(run, words, status, message):
    result = run("basic", *words.split())
    assert result[0] == status and message in result[2]
    assert not list(Path().iterdir())


def test_no_file_in_a_folder_is_written_if_one_would_be_replaced(run, deck_file):
    deck = deck_file({"name": "One"}, {"name": "Two"})
    Path("out").mkdir()
    Path("out/two.png").write_text("mine")
    Path("out/notes.txt").write_text("mine too")
    status, _, err = run(deck, "-o", "out", "--as", "png")
    assert status == 1 and "--force" in err and not Path("out/one.png").exists()
    assert run(deck, "-o", "out", "--as", "png", "--force")[:2] == (
        0,
        "Wrote 2 cards as 2 PNG files to out.\n",
    )
    assert Path("out/notes.txt").read_text() == "mine too"


def test_a_card_never_replaces_its_own_art(run, deck_file, image_file):
    art = Path(image_file("art/mole.png", "red"))
    before = art.read_bytes()
    status, _, err = run(
        deck_file({"name": "Mole", "art": "art/mole.png"}), "-o", "art", "--as", "png", "--force"
    )
    assert status == 1 and "the cards are made from it" in err and art.read_bytes() == before


def test_every_bad_image_is_reported_and_nothing_is_written(run, deck_file):
    Path("text.png").write_text("not an image")
    deck = deck_file({"name": "One", "art": "gone.png"}, {"name": "Two", "art": "text.png"})
    status, _, err = run(deck, "-o", "table", "--as", "tabletop")
    assert status == 1 and not Path("table").exists()
    assert 'error: Harbour Lights: One: There is no picture "gone.png"' in err
    assert err.count("gone.png") == 1
    assert 'error: Harbour Lights: Two: "text.png" is not a PNG or JPEG' in err


def test_house_rules_reach_the_reference_card(run, deck_file):
    assert run(deck_file({"name": "One"}), "-o", "cards.pdf", "--house-rule", "ap=3", "--low-ink")[0] == 0
    assert "Your turn: 3 action points" in PdfReader("cards.pdf").pages[0].extract_text()


def test_help_has_an_example(run):
    status, out, _ = run("--help")
    assert status == 0 and "cardrules print basic my-deck.yaml -o cards.pdf" in out


def test_without_the_extra_a_csv_works_and_a_pdf_says_what_to_install():
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['reportlab', 'pymupdf_fonts', 'PIL', 'pypdfium2'])); "
        "from cardrules.cli.main import main; "
        "print([main(['print', 'basic', '-o', file]) for file in ('cards.csv', 'cards.pdf')])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.endswith("[0, 1]\n")
    (line,) = done.stderr.splitlines()
    assert "pip install" in line and "[print]" in line


def test_a_card_list_with_art_goes_to_paper_and_table_and_is_never_replaced(run, image_file):
    image_file("mine/art/mole.png", "red")
    Path("mine/list.csv").write_text("Name,Type,Notes,Art,Qty\nMole,Ally,WA gain 1 AP,art/mole.png,2\n")
    assert run("mine/list.csv", "-o", "cards.pdf", "--backs")[::2] == (0, "")
    front, _ = PdfReader("cards.pdf").pages
    assert len(front.images) == 1
    assert run("mine/list.csv", "-o", "table", "--as", "tabletop")[::2] == (0, "")
    assert "the cards are made from it" in run("mine", "-o", "mine/list.csv", "--force")[2]
