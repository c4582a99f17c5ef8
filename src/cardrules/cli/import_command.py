"""Turn a card list into a deck file: CSV, TSV, a list lined up with tabs, or an .xlsx workbook.

The other commands take a list as it is. Import one to go on in YAML, or to map its own headings and types.

Flavor is moved out of the notes, unless the list has a column for it. A card with an error is reported
and written as it was typed, and the exit status is then 1.
"""

import argparse
import os
from pathlib import Path

from cardrules.cli.arguments import check_output
from cardrules.cli.diagnostic_text import render, render_moves, tally
from cardrules.cli.terminal import tell
from cardrules.core.files import FileError, file_stem, refuse_existing, write_file
from cardrules.core.text import command_line, counted, listed, printable
from cardrules.decks.checking import LIST_ENDINGS
from cardrules.decks.checks.entries import ALL_TYPES, CARD_KEYS
from cardrules.decks.diagnostics import DeckError, has_errors
from cardrules.decks.finding import split_choice
from cardrules.decks.lists.finding import named
from cardrules.decks.lists.headings import KEYS, Mappings
from cardrules.decks.lists.importing import Imported, import_lists
from cardrules.decks.reading.fields import key_word, suggestion
from cardrules.notes.vocabulary import CardType

EXAMPLES = [
    "cardrules import cards.csv -o my-deck.yaml",
    "cardrules import several-lists.xlsx -o decks",
    "cardrules import cards.xlsx --sheet Spies --column notes=Text --type Spell=Special -o spies.yaml",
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
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        type=_column,
        metavar="KEY=HEADING",
        help=f"the column that holds a key ({', '.join(KEYS)}); KEY= for none; may be repeated",
    )
    parser.add_argument(
        "--type",
        action="append",
        default=[],
        type=_type,
        metavar="YOURS=TYPE",
        help="the type that your word stands for, as in Spell=Special; * for all others; may be repeated",
    )
    parser.add_argument(
        "--sheet",
        action="append",
        default=[],
        metavar="NAME",
        help="read only this sheet, or the list with this title; may be repeated",
    )


def _column(text: str) -> tuple[str, str]:
    word, equals, heading = (part.strip() for part in text.partition("="))
    keys = CARD_KEYS | {key: key for key in KEYS}
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} should be KEY=HEADING, as in notes=Text")
    if key := keys.get(key_word(word)):
        return key, heading
    if key_word(heading) in keys:
        hint = f"The key comes first: {command_line(f'{keys[key_word(heading)]}={word}')}"
    else:
        hint = suggestion(word, KEYS, f"The keys are {listed(KEYS)}")
    raise argparse.ArgumentTypeError(printable(f"{word!r} is not a key of a card. {hint}"))


def _type(text: str) -> tuple[str, CardType]:
    own, _, word = (part.strip() for part in text.rpartition("="))
    if not own:
        raise argparse.ArgumentTypeError(f"{text!r} should be YOURS=TYPE, as in Spell=Special")
    if kind := Mappings().type_of(word):
        return own, kind
    if Mappings().type_of(own):
        hint = f"Your own word comes first: {command_line(f'{word}={own}')}"
    else:
        hint = suggestion(word, [kind.value for kind in CardType], ALL_TYPES)
    raise argparse.ArgumentTypeError(printable(f"{word!r} is not a type of card. {hint}"))


def run(args: argparse.Namespace) -> int:
    file, choice = split_choice(args.file)
    path = Path(args.output) if args.output and args.output != "-" else None
    folder = path if path and _is_folder(args.output) else None
    try:
        decks, left_out = import_lists(
            file,
            mappings=Mappings(tuple(args.column), tuple(args.type)),
            sheets=[*args.sheet, choice] if choice else args.sheet,
            as_one=folder is None,
            folder=folder or (path and path.parent),
        )
    except DeckError as error:
        tell(render(error.diagnostics) + "Nothing was imported.\n")
        return 1
    targets = _targets(decks, path, folder, file)
    for path in filter(None, targets):
        check_output(path, force=True, makes_folders=True)
        if path.exists() and path.samefile(file):
            raise FileError(f"{path} is the card list itself. Choose another name")
        if path.suffix.lower() in LIST_ENDINGS:
            raise FileError(f"A deck file is not a spreadsheet. Name it {path.with_suffix('.yaml')}")
        if not args.force:
            refuse_existing(path)
    tell(render(left_out))
    for deck, target in zip(decks, targets, strict=True):
        tell(render_moves(file, deck.moved) + render(deck.diagnostics))
        if deck.cards:
            _write(deck.text, target)
            where = f" to {printable(str(target))}" if target else ""
            tell(f"Imported {counted(deck.cards, 'card')}{where}: {tally(deck.diagnostics)}.\n")
    if any(deck.pictures_stay for deck in decks):
        tell("The paths of pictures start from a deck's folder. Copy them there from beside the list.\n")
    if any(deck.moved for deck in decks):
        tell(_CHECK_THE_FLAVOR)
    return int(any(has_errors(deck.diagnostics) for deck in decks))


def _is_folder(output: str) -> bool:
    return os.path.isdir(output) or not Path(output).suffix or output.endswith(("/", os.sep))  # noqa: PTH112


def _targets(decks: list[Imported], path: Path | None, folder: Path | None, file: str) -> list[Path | None]:
    """Where each deck goes. None is standard output."""
    if folder:
        return [folder / f"{name}.yaml" for name in _file_names(decks)]
    if len(decks) > 1:
        raise FileError(
            f"{file} holds {len(decks)} lists: {named([deck.name for deck in decks])}. "
            "Give a folder for their decks with -o FOLDER, or choose one with --sheet NAME"
        )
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
