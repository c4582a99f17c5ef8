"""Make a PDF of cards to cut out, a PNG of each card, a Tabletop Simulator deck, or a CSV for a layout tool.

Only the decks you name are printed: a game also needs `basic`.
Text that will not fit, or a character that no font has, gets a warning.
"""

import argparse
import math
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardrules import printing
from cardrules.cli.arguments import check_output
from cardrules.cli.diagnostic_text import render
from cardrules.cli.game_options import house_rule, house_rules_of
from cardrules.cli.terminal import styled, tell
from cardrules.core.files import FileError, write_file
from cardrules.core.text import counted, listed
from cardrules.decks import Deck, DeckError, Diagnostic, PictureError, load_deck, picture_path
from cardrules.decks.diagnostics import clipped
from cardrules.decks.finding import card_list_at, deck_files
from cardrules.printing.outputs import require_print
from cardrules.printing.printout import MAX_BLEED

EXAMPLES = [
    "cardrules print basic my-deck.yaml -o cards.pdf",
    "cardrules print my-deck.yaml -o cards.pdf --backs --paper letter --reference 4",
    "cardrules print my-deck.yaml -o images --as png --bleed 3",
    "cardrules print basic my-deck.yaml -o table --as tabletop",
    "cardrules print my-deck.yaml -o cards.csv",
]

_MOST_NAMED = 10
_KINDS = {"pdf": "a PDF", "png": "PNG files", "tabletop": "Tabletop Simulator", "csv": "a CSV"}
_DRAWN = ("pdf", "png", "tabletop")
# For each option, the argument that it is in the library, and the outputs that take it.
_OPTIONS = {
    "paper": ("paper", ("pdf",)),
    "backs": ("backs", _DRAWN),
    "back_image": ("back_image", _DRAWN),
    "bleed": ("bleed", ("pdf", "png")),
    "low_ink": ("low_ink", ("pdf",)),
    "reference": ("references", _DRAWN),
    "house_rule": ("house_rules", _DRAWN),
    "font": ("fonts", _DRAWN),
    "images_at": ("images_at", ("tabletop",)),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "decks", nargs="+", metavar="DECK", help="a deck file, a card list, a folder or a bundled name"
    )
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        type=Path,
        metavar="PATH",
        help="the .pdf or .csv file to write; or with --as, the folder",
    )
    parser.add_argument(
        "--as",
        dest="kind",
        type=str.lower,
        choices=("png", "tabletop"),
        help="write a PNG of each card, or a Tabletop Simulator deck",
    )
    parser.add_argument("--force", action="store_true", help="replace files that exist")
    parser.add_argument(
        "--wording",
        type=str.lower,
        choices=("own", "engine"),
        default="own",
        help="your own words with the shorthand spelt out (default), or the rules as cardrules reads them",
    )
    cards = parser.add_argument_group("options for cards")
    cards.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), help="a PDF's paper (default: a4)"
    )
    cards.add_argument(
        "--backs", action="store_true", default=None, help="add the backs, for printing on both sides"
    )
    cards.add_argument(
        "--back-image", type=Path, metavar="FILE", help="one back for all the decks, in place of their own"
    )
    cards.add_argument(
        "--bleed", type=_millimetres, metavar="MM", help="run the border this far past the cut; 3 is usual"
    )
    cards.add_argument(
        "--low-ink", action="store_true", default=None, help="white borders and frames, for a playtest's PDF"
    )
    cards.add_argument(
        "--reference", type=int, metavar="N", help="how many rules reference cards (default: 1; for PNGs, 0)"
    )
    cards.add_argument(
        "--house-rule",
        action="append",
        type=house_rule,
        metavar="NAME=N",
        help="a house rule for the reference card, such as ap=3; may be repeated",
    )
    cards.add_argument(
        "--font",
        action="append",
        type=Path,
        metavar="FILE",
        help="a TrueType font for characters that the built-in fonts lack; may be repeated",
    )
    cards.add_argument(
        "--images-at",
        metavar="PLACE",
        help="the web address or folder where the images for tabletop will be (default: the -o folder)",
    )


def run(args: argparse.Namespace) -> int:
    kind = _kind(args)
    options = _options(kind, args)
    if kind in _DRAWN:
        require_print()
    if args.kind:
        _check_folder(args.output)
    else:
        check_output(args.output, args.force)
    loaded = [each for name in args.decks for each in _load(name)]
    decks = [each for each in loaded if isinstance(each, Deck)]
    if len(decks) < len(loaded):
        problems = (render(each.warnings if isinstance(each, Deck) else each.diagnostics) for each in loaded)
        tell("".join(dict.fromkeys(problems)) + "Nothing was written.\n")
        return 1
    tell("".join(dict.fromkeys(render(_warnings(deck, kind, args)) for deck in decks)))
    make: Any = {
        "pdf": printing.pdf,
        "png": printing.pngs,
        "tabletop": printing.tabletop,
        "csv": printing.csv,
    }
    try:
        printout = make[kind](decks, **options)
    except printing.ImageError as error:
        _tell_each("error:", "red", str(error).splitlines())
        tell("Nothing was written.\n")
        return 1
    _write(printout, decks, args)
    _tell_each("warning:", "yellow", printout.warnings)
    warned = f", with {counted(len(printout.warnings), 'printing warning')}" if printout.warnings else ""
    print(styled(f"Wrote {printout.summary} to {args.output}{warned}."))
    if kind == "tabletop":
        saved = args.output / next(iter(printout.files))
        print(styled(f"Copy {saved} into the game's Saves/Saved Objects folder, and find it under Objects."))
        if args.images_at:
            print(styled(f"The game will look for the .jpg files at {args.images_at}, so put them there."))
    _name_table_only(decks)
    return 0


def _millimetres(text: str) -> float:
    try:
        number = float(text.lower().removesuffix("mm").replace(",", "."))
    except ValueError:
        number = math.nan
    if not 0 <= number <= MAX_BLEED:
        raise argparse.ArgumentTypeError(f"give millimetres from 0 to {MAX_BLEED}, such as 3, not {text!r}")
    return number


def _kind(args: argparse.Namespace) -> str:
    ending = args.output.suffix.lower().removeprefix(".")
    if args.kind and ending in ("pdf", "csv", "png", "json", "zip"):
        args.usage_error(
            f"--as {args.kind} writes several files, so give -o a folder, such as: -o {args.kind}"
        )
    if not args.kind and ending not in ("pdf", "csv"):
        args.usage_error(
            "the name after -o must end in .pdf or .csv; for a folder, add --as png or --as tabletop"
        )
    return str(args.kind or ending)


def _options(kind: str, args: argparse.Namespace) -> dict[str, Any]:
    """The arguments for the library's function."""
    options: dict[str, Any] = {"wording": args.wording}
    for option, (argument, kinds) in _OPTIONS.items():
        if (value := getattr(args, option)) is None:
            continue
        if kind not in kinds:
            wanted = listed((_KINDS[each] for each in kinds), "or")
            args.usage_error(f"--{option.replace('_', '-')} is for {wanted}, not {_KINDS[kind]}")
        options[argument] = house_rules_of(value) if option == "house_rule" else value
    if (args.reference or 0) < 0:
        args.usage_error("--reference must be 0 or more")
    if kind == "csv":
        options["folder"] = args.output.parent
    elif kind == "tabletop":
        options.pop("backs", None)  # it always has them
        options.setdefault("images_at", args.output.resolve())
    return options


def _load(name: str) -> Iterator[Deck | DeckError]:
    """Each deck that a name stands for, or what is wrong with it, so that one run shows every problem."""
    try:
        files = deck_files(name)
    except DeckError as error:
        yield error
        return
    for file in files:
        try:
            yield load_deck(file)
        except DeckError as error:
            yield error


def _warnings(deck: Deck, kind: str, args: argparse.Namespace) -> list[Diagnostic]:
    """Those of a deck, but for the pictures that are about to be drawn: each of those will be an error."""
    draws_art = kind in _DRAWN
    draws_back = (args.backs or kind == "tabletop") and not args.back_image
    return [
        found
        for found in deck.warnings
        if not (found.code.startswith("picture-") and (draws_art if found.card else draws_back))
    ]


def _check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise FileError(f"Cannot write to {folder}: it is not a folder")


def _sources(decks: list[Deck], args: argparse.Namespace) -> set[str]:
    """The real paths of the files that the cards are made from."""
    files = [file for name in args.decks for file in deck_files(name)]
    lists = [found.path for file in files if (found := card_list_at(file))]  # as in book.xlsx[Sheet]
    paths = [*files, *lists, *filter(None, [args.back_image])]
    for deck in decks:
        for written in filter(None, {deck.back, *(card.art for card in deck.cards)}):
            with suppress(PictureError):
                paths.append(picture_path(deck.folder, written))
    return {os.path.normcase(os.path.realpath(path)) for path in paths}


def _write(printout: printing.Printout, decks: list[Deck], args: argparse.Namespace) -> None:
    """Every name is checked before any file is written. Other files in a folder are left alone."""
    files = {args.output / name if args.kind else args.output: data for name, data in printout.files.items()}
    sources = _sources(decks, args)
    for path in files:
        if path.exists() and os.path.normcase(os.path.realpath(path)) in sources:
            raise FileError(f"Cannot write {path}: the cards are made from it. Give -o another name")
        check_output(path, args.force, makes_folders=True)
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, data, replace=args.force)


def _tell_each(label: str, color: str, messages: Iterable[str]) -> None:
    tell("".join(f"{styled(label, color, 'bold')} {styled(message)}\n" for message in messages))


def _name_table_only(decks: list[Deck]) -> None:
    names = list(dict.fromkeys(clipped(c.name) for deck in decks for c in deck.cards if c.table_only))
    if rest := names[_MOST_NAMED:]:
        names[_MOST_NAMED:] = [f"{len(rest):,} more"]
    if names:
        print(styled(f"Table-only, so marked and given as written: {listed(names)}."))
