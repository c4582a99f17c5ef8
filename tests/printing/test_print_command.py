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
        ("-o nowhere/cards.csv", 1, "Cannot write"),
    ],
)
def test_bad_options_are_refused(run, words, status, message):
    result = run("basic", *words.split())
    assert result[0] == status and message in result[2]
    assert not list(Path().iterdir())


def test_help_has_an_example(run):
    status, out, _ = run("--help")
    assert status == 0 and "cardrules print basic my-deck.yaml -o cards.pdf" in out


@pytest.mark.parametrize("package", ["reportlab", "pypdfium2"])
def test_without_the_extra_a_csv_works_and_a_pdf_says_what_to_install(package):
    script = (
        f"import sys; sys.modules[{package!r}] = None; from cardrules.cli.main import main; "
        "print([main(['print', 'basic', '-o', file]) for file in ('cards.csv', 'cards.pdf')])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.endswith("[0, 1]\n")
    (line,) = done.stderr.splitlines()
    assert "pip install" in line and "[print]" in line
