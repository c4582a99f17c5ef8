"""Read a note, or every card of a deck, back in plain English, from the rules that the engine will play."""

import argparse
import re
import shutil
import textwrap
from collections import Counter
from pathlib import Path

from cardrules.cli.terminal import styled
from cardrules.core.text import counted, nearest
from cardrules.decks import BUNDLED, Card, Deck, load_deck
from cardrules.decks.checking import LIST_ENDINGS
from cardrules.decks.finding import deck_files
from cardrules.notes import explain, parse_note, type_rule

EXAMPLES = ('cardrules explain "WA put Enemy OTL into your DP"', "cardrules explain my-deck.yaml")

_PATH = re.compile(r"[\w.~:-]*[/\\][\w./\\-]+|[\w-]{2,}\.[a-z]{3,5}")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "what", metavar="DECK_OR_NOTE", help="a deck file, a folder, a bundled name, or a note in quotes"
    )


def run(args: argparse.Namespace) -> int:
    if not _is_deck(args.what):
        note = parse_note(args.what)
        for sentence in explain(note) or ["None."]:
            _line("Rule", sentence)
        for flavor in note.flavor:
            _line("Flavor", flavor, "italic")
        return 0
    for number, file in enumerate(deck_files(args.what)):
        if number:
            print()
        _show_deck(load_deck(file))
    return 0


def _show_deck(deck: Deck) -> None:
    print(styled(f"{deck.name}: {counted(len(deck.cards), 'card')}", "bold"))
    for card, copies in Counter(deck.cards).items():
        _show(card, copies)
    if deck.warnings:
        print(
            styled(
                f"\nThis deck has {counted(len(deck.warnings), 'warning')}. `cardrules validate` lists them.",
                "yellow",
            )
        )


def _is_deck(what: str) -> bool:
    """A misspelt file name must not be read as a note of flavor."""
    if what.lower().endswith((".yaml", ".yml", ".json", *LIST_ENDINGS)) or _PATH.fullmatch(what):
        return True
    if nearest(what.replace(" ", "-"), BUNDLED):
        return True
    try:
        return bool(what) and (Path(what).exists() or Path(f"{what}.yaml").exists())
    except (OSError, ValueError):  # too long for a path, or not a path at all
        return False


def _show(card: Card, copies: int) -> None:
    details = [str(card.type), *sorted(card.tags), *([f"{copies} copies"] if copies > 1 else [])]
    print()
    print(styled(card.name, "bold"), styled(f"({', '.join(details)})", "dim"))
    _line("Type", type_rule(card.type), "dim", indent="  ")
    for sentence in explain(card.note, card.type):
        _line("Rule", sentence, indent="  ")
    if card.table_only:
        _line(
            "Table", f"{card.text} (table-only: the engine plays this card without it)", "yellow", indent="  "
        )
    if card.flavor:
        _line("Flavor", card.flavor, "italic", indent="  ")


def _line(label: str, text: str, *styles: str, indent: str = "") -> None:
    lead = f"{indent}{label + ':':8}"
    width = max(40, min(110, shutil.get_terminal_size((110, 24)).columns)) - len(lead)
    for number, line in enumerate(textwrap.wrap(text, width)):
        print(f"{' ' * len(lead) if number else lead}{styled(line, *styles)}")
