"""Read a note, or every card of a deck, back in plain English, from the rules that the engine will play."""

import argparse
import contextlib
import json
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path

from cardrules.cli import explain_json
from cardrules.cli.diagnostic_text import render
from cardrules.cli.terminal import styled
from cardrules.core.text import counted, nearest, printable, with_breaks_shown
from cardrules.decks import BUNDLED, Card
from cardrules.decks.checking import LIST_ENDINGS, Findings
from cardrules.decks.diagnostics import quoted
from cardrules.decks.finding import deck_files, split_choice
from cardrules.decks.loading import check_file
from cardrules.notes import Assumption, Glossary, check_note, explain, read_note, type_rule
from cardrules.notes.problems.problem import Problem
from cardrules.notes.reader import glossary_for

EXAMPLES = (
    'cardrules explain "WA put Enemy OTL into your DP"',
    "cardrules explain my-deck.yaml",
    "cardrules explain --format json goldfinger",
)

_PATH = re.compile(r"[\w.~:-]*[/\\][\w./\\-]+|[\w-]{2,}\.[a-z]{3,5}")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "what",
        metavar="DECK_OR_NOTE",
        help="a deck file or card list, a folder, a bundled name, or a note in quotes",
    )
    parser.add_argument(
        "--format", choices=["text", "json"], default="text", help="json has each rule's tree (default: text)"
    )


def run(args: argparse.Namespace) -> int:
    if args.format == "json":
        decks = [check_file(file) for file in deck_files(args.what)] if _is_deck(args.what) else None
        data = explain_json.of_note(args.what) if decks is None else explain_json.of_decks(decks)
        print(json.dumps(data, indent=2))
        return int(not data["loads"])
    if not _is_deck(args.what):
        return _show_note(args.what)
    status = 0
    for number, file in enumerate(deck_files(args.what)):
        if number:
            print()
        status |= _show_deck(check_file(file))
    return status


def _show_note(text: str) -> int:
    glossary = glossary_for(text)
    reading = check_note(text, glossary=glossary)
    if reading.errors:
        with contextlib.redirect_stdout(sys.stderr):
            _show_problems(reading.problems, glossary)
    else:
        for sentence in explain(reading.note) or ["None."]:
            _line("Rule", sentence)
        _show_assumptions(text, reading.assumptions)
        for flavor in reading.note.flavor:
            _line("Flavor", flavor, "italic")
        _show_problems(reading.problems, glossary)
    return int(bool(reading.errors))


def _show_problems(problems: tuple[Problem, ...], glossary: Glossary | None) -> None:
    for problem in problems:
        if problem.severity == "error":
            _line("Error", f"{problem.message}. {problem.hint}", "red")
        elif problem.code in ("note-ambiguous", "maybe-a-rule"):
            _line("Doubt", problem.message, "yellow")
    for wording in dict.fromkeys(wording for problem in problems for wording in problem.suggestions):
        _line("Try", with_breaks_shown(wording), "green")
        _line("", f"= {' '.join(explain(read_note(wording, glossary).note))}", "dim")


def _show_deck(findings: Findings) -> int:
    """Its good cards, and then what is wrong with the rest."""
    good = [checked for checked in findings.cards if checked.card]
    if good:
        count = sum(checked.entry.copies for checked in findings.cards)
        print(styled(f"{printable(findings.name)}: {counted(count, 'card')}", "bold"))
        for key in ("author", "version", "description"):
            _line(key.title(), findings.about.get(key, ""), "dim")
    for entry, card, _, assumptions in good:
        assert card is not None
        _show(card, entry.copies, assumptions)
    errors = [found for found in findings.diagnostics if found.severity == "error"]
    if warnings := len(findings.diagnostics) - len(errors):
        print(
            styled(
                f"\nThis deck has {counted(warnings, 'warning')}. `cardrules validate` lists them.", "yellow"
            )
        )
    if errors:
        print(f"\n{render(errors)}", end="", file=sys.stderr)
    return int(bool(errors))


def _show_assumptions(text: str, assumptions: Iterable[Assumption], indent: str = "") -> None:
    for each in assumptions:
        _line("Assumed", f"{quoted(text[each.start : each.end])} {each.reading}.", "dim", indent=indent)


def _is_deck(what: str) -> bool:
    """A misspelt file name must not be read as a note of flavor."""
    what = split_choice(what)[0]
    if what.lower().endswith((".yaml", ".yml", ".json", *LIST_ENDINGS)) or _PATH.fullmatch(what):
        return True
    if nearest(what.replace(" ", "-"), BUNDLED):
        return True
    try:
        return bool(what) and (Path(what).exists() or Path(f"{what}.yaml").exists())
    except (OSError, ValueError):  # too long for a path, or not a path at all
        return False


def _show(card: Card, copies: int, assumptions: Iterable[Assumption]) -> None:
    details = [str(card.type), *sorted(card.tags), *([f"{copies} copies"] if copies > 1 else [])]
    print()
    print(styled(card.name, "bold"), styled(f"({', '.join(details)})", "dim"))
    _line("Type", type_rule(card.type), "dim", indent="  ")
    for sentence in explain(card.note, card.type):
        _line("Rule", sentence, indent="  ")
    _show_assumptions(card.text, assumptions, indent="  ")
    if card.table_only:
        _line(
            "Table", f"{card.text} (table-only: the engine plays this card without it)", "yellow", indent="  "
        )
    if card.printed:
        _line("Printed", card.printed, indent="  ")
    if card.flavor:
        _line("Flavor", card.flavor, "italic", indent="  ")


def _line(label: str, text: str, *styles: str, indent: str = "") -> None:
    lead = f"{indent}{label + ':' if label else '':8} "
    width = max(40, min(110, shutil.get_terminal_size((110, 24)).columns)) - len(lead)
    for number, line in enumerate(textwrap.wrap(printable(text), width)):
        print(f"{' ' * len(lead) if number else lead}{styled(line, *styles)}")
