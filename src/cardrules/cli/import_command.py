"""Turn a card list into a deck file: CSV, TSV, a list lined up with tabs, or an .xlsx workbook.

Flavor is moved out of the notes. A card with an error is reported and written as it was typed,
and the exit status is then 1.
"""

import argparse
import os
from pathlib import Path

from cardrules.cli.arguments import check_output
from cardrules.cli.diagnostic_text import render, render_moves, tally
from cardrules.cli.terminal import tell
from cardrules.core.files import FileError, file_stem, refuse_existing, write_file
from cardrules.core.text import counted, printable
from cardrules.decks.checking import LIST_ENDINGS
from cardrules.decks.diagnostics import DeckError, has_errors
from cardrules.decks.lists.importing import Imported, import_lists

EXAMPLES = [
    "cardrules import cards.csv -o my-deck.yaml",
    "cardrules import several-lists.xlsx -o decks",
]

_CHECK_THE_FLAVOR = (
    "Check the text that was moved to flavor, which is never played.\n"
    'If any is a rule, put it back in the notes, and reword it or add "table_only: true".\n'
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the card list")
    parser.add_argument(
        "-o",
        "--output",
        metavar="PATH",
        help="the deck file to write, or a folder for several lists (default: standard output)",
    )
    parser.add_argument("--force", action="store_true", help="replace deck files that exist")


def run(args: argparse.Namespace) -> int:
    try:
        decks, left_out = import_lists(args.file)
    except DeckError as error:
        tell(render(error.diagnostics) + "Nothing was imported.\n")
        return 1
    targets = _targets(decks, args.output, args.file)
    for path in filter(None, targets):
        check_output(path, force=True, makes_folders=True)
        if path.exists() and path.samefile(args.file):
            raise FileError(f"{path} is the card list itself. Choose another name")
        if path.suffix.lower() in LIST_ENDINGS:
            raise FileError(f"A deck file is not a spreadsheet. Name it {path.with_suffix('.yaml')}")
        if not args.force:
            refuse_existing(path)
    tell(render(left_out))
    for deck, target in zip(decks, targets, strict=True):
        tell(render_moves(args.file, deck.moved) + render(deck.diagnostics))
        if deck.cards:
            _write(deck.text, target)
            where = f" to {printable(str(target))}" if target else ""
            tell(f"Imported {counted(deck.cards, 'card')}{where}: {tally(deck.diagnostics)}.\n")
    if any(deck.moved for deck in decks):
        tell(_CHECK_THE_FLAVOR)
    return int(any(has_errors(deck.diagnostics) for deck in decks))


def _targets(decks: list[Imported], output: str | None, file: str) -> list[Path | None]:
    """Where each deck goes. None is standard output."""
    path = Path(output) if output and output != "-" else None
    if path and (os.path.isdir(path) or not path.suffix or str(output).endswith(("/", os.sep))):  # noqa: PTH112
        return [path / f"{name}.yaml" for name in _file_names(decks)]
    if len(decks) > 1:
        raise FileError(f"{file} holds {len(decks)} lists. Give a folder for their decks, with -o FOLDER")
    return [path]


def _file_names(decks: list[Imported]) -> list[str]:
    names: list[str] = []
    for deck in decks:
        name = stem = file_stem(deck.name, "deck")
        number = 1
        while name in names:
            number += 1
            name = f"{stem}-{number}"
        names.append(name)
    return names


def _write(text: str, target: Path | None) -> None:
    if target is None:
        print(text, end="", flush=True)
    else:
        target.parent.mkdir(parents=True, exist_ok=True)
        write_file(target, text, replace=True)
