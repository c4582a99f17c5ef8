"""The slips that people make on the command line, whichever the command."""

import os
import sys
from pathlib import Path

import pytest

from cardrules.cli.main import COMMANDS, main

DECK = "name: Casino\ncards:\n  - {name: Croupier, type: Enemy, notes: Rien ne va plus}\n"
WRITERS = [
    "print basic -o {}.csv",
    "simulate --games 2 --report {}.html",
    "simulate --games 1 --record {}.json",
    "play --record {}.json",
    "import cards.csv -o {}.yaml",
]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("casino.yaml").write_text(DECK)
    Path("cards.csv").write_text("#;Name;Type;Notes;Art\n1;Croupier;Enemy;Rien ne va plus;y\n")

    def command(line):
        try:
            status = main(line.split() if isinstance(line, str) else line)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return command


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example(run, name):
    assert run(f"help {name}") == run(f"{name} --help")
    assert f"examples:\n  cardrules {name}" in run(f"help {name}")[1]


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("", 2, "play bot games"),
        ("valdate casino.yaml", 2, "Did you mean validate?"),
        ("simulate casino.yaml", 2, "--deck casino.yaml"),
        ("play goldfinger", 2, "--deck goldfinger"),
        ("play jamesbond", 2, "Did you mean james-bond?"),
        ("simulate --games 2 --report balance.pdf", 2, "must end in .html"),
        ("import cards.csv -o deck.xlsx --force", 1, "Name it deck.yaml"),
        ("import cards.csv --column Text=notes", 2, "The key comes first: notes=Text"),
        ("import cards.csv --column notse=Text", 2, 'Did you mean "notes"?'),
        ("import cards.csv --column notes", 2, "KEY=HEADING"),
        ("import cards.csv --column notes=Text", 1, 'No column is headed "Text"'),
        ("import cards.csv --type Special=Spell", 2, "Your own word comes first: Spell=Special"),
        ("import cards.csv --type Spell=Speshal", 2, 'Did you mean "Special"?'),
        ("import cards.csv --sheet Spies", 1, 'It has "cards"'),
        ("import casino.yaml", 1, "a deck file already"),
        ("explain casino", 1, 'Did you mean "casino.yaml"?'),
        ("explain goldfingr", 1, 'Did you mean "goldfinger"?'),
        (["explain", "Dr No"], 1, 'Did you mean "dr-no"?'),
        ("explain casino.yam", 1, 'Did you mean "casino.yaml"?'),
        ("explain decks/casino", 1, "does not exist"),
        ("explain nowhere.csv", 1, "does not exist"),
        ("explain .", 0, "Croupier (Enemy)"),
        ("explain DL=3", 0, "Danger Level 3"),
        ("import cards.csv", 0, "table_only: true"),
        ("simulate --games 2 --jobs 1 --report b.html", 0, "Wrote b.html"),
    ],
)
def test_the_way_on_is_named(run, line, status, message):
    result, out, err = run(line)
    assert result == status and message in out + err


@pytest.mark.parametrize(
    "line",
    [
        "validate --fix",
        "validate --suggest",
        "explain",
        "simulate --games 1 --deck dr-no --deck",
        "print --force -o a.csv",
    ],
)
def test_a_card_list_is_a_deck_and_is_never_written_to(run, line):
    rows = "Name,Type,Notes,Status\nMole,Ally,Old pal. WA gain 1 AP,done\nRat,Ally,WA put Ally OTL IYRA,\n"
    Path("list.csv").write_text(rows)
    assert run(f"{line} list.csv")[0] == 0
    assert Path("list.csv").read_text() == rows
    Path("list.csv").write_text(rows := rows.replace("IYRA", "IRYA"))
    status, out, err = run(f"{line} list.csv")
    assert status == 1 and "list.csv:3:26: error[note-typo] Rat" in out + err and "(cell C3)" in out + err
    assert Path("list.csv").read_text() == rows


@pytest.mark.parametrize("line", WRITERS)
def test_an_output_that_cannot_be_written_is_refused_before_the_work(run, line, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: Path(path).name != "locked")  # root writes anywhere
    Path("locked").mkdir()
    for stem, reason in (("locked/x", "is read-only"), ("casino.yaml/x", "casino.yaml is not a folder")):
        status, out, err = run(line.format(stem))
        assert (status, out) == (1, "") and err.startswith("cardrules: Cannot write") and reason in err


@pytest.mark.parametrize("line", ["import cards.csv -o new.yaml", "print casino.yaml -o new.csv"])
def test_messages_sent_to_a_file_have_no_colour(run, line, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    err = run(line)[2]
    assert "warning[" in err and "\x1b" not in err
