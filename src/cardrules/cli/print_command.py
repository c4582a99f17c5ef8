"""Make a PDF of cards to cut out, nine to a sheet, or a CSV for another layout tool.

Only the decks you name are printed: a game also needs `basic`.
Text that will not fit, or a character that no font has, gets a warning.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from cardrules.cli.arguments import check_output
from cardrules.cli.diagnostic_text import render
from cardrules.cli.terminal import styled, tell
from cardrules.core.extras import require_extra
from cardrules.core.files import write_file
from cardrules.core.text import counted, listed
from cardrules.decks import Deck, DeckError, load_deck
from cardrules.decks.diagnostics import clipped
from cardrules.decks.finding import deck_files
from cardrules.printing.spreadsheet import decks_as_csv

EXAMPLES = [
    "cardrules print basic my-deck.yaml -o cards.pdf",
    "cardrules print my-deck.yaml -o cards.pdf --paper letter --reference 4",
    "cardrules print my-deck.yaml -o cards.csv",
]

_MOST_NAMED = 10


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("decks", nargs="+", metavar="DECK", help="a deck file, a folder or a bundled name")
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="FILE", help="the .pdf or .csv file to write"
    )
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")
    pdf = parser.add_argument_group("options for a PDF")
    pdf.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="the paper size (default: a4)")
    pdf.add_argument("--reference", type=int, metavar="N", help="how many rules reference cards (default: 1)")
    pdf.add_argument(
        "--font",
        action="append",
        type=Path,
        metavar="FILE",
        help="a TrueType font for characters that the built-in fonts lack; may be repeated",
    )


def run(args: argparse.Namespace) -> int:
    as_pdf = _wants_pdf(args)
    if as_pdf:
        require_extra("print", "reportlab", "pymupdf_fonts")
    check_output(args.output, args.force)
    loaded = [each for name in args.decks for each in _load(name)]
    # Warnings too: a rule that was read as flavor would go on the card in italics.
    problems = (render(each.warnings if isinstance(each, Deck) else each.diagnostics) for each in loaded)
    tell("".join(dict.fromkeys(problems)))
    decks = [each for each in loaded if isinstance(each, Deck)]
    if len(decks) < len(loaded):
        tell("Nothing was written.\n")
        return 1
    cards = counted(sum(len(deck.cards) for deck in decks), "card")
    if as_pdf:
        summary = _write_pdf(decks, cards, args)
    else:
        write_file(args.output, decks_as_csv(decks), replace=args.force)
        summary = f"Wrote {cards} to {args.output}."
    print(styled(summary))
    _name_table_only(decks)
    return 0


def _wants_pdf(args: argparse.Namespace) -> bool:
    ending = args.output.suffix.lower()
    if ending not in (".pdf", ".csv"):
        args.usage_error("the name after -o must end in .pdf or .csv")
    for option in ("paper", "reference", "font"):
        if ending == ".csv" and getattr(args, option) is not None:
            args.usage_error(f"--{option} is for a PDF, not a CSV")
    if (args.reference or 0) < 0:
        args.usage_error("--reference must be 0 or more")
    return bool(ending == ".pdf")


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


def _write_pdf(decks: list[Deck], cards: str, args: argparse.Namespace) -> str:
    from cardrules.printing.sheets import decks_as_pdf

    references = 1 if args.reference is None else args.reference
    sheets = decks_as_pdf(decks, paper=args.paper or "a4", references=references, font_files=args.font or ())
    write_file(args.output, sheets.pdf, replace=args.force)
    for warning in sheets.warnings:
        tell(f"{styled('warning:', 'yellow', 'bold')} {styled(warning)}\n")
    extra = f" and {counted(references, 'reference card')}" if references else ""
    warned = f", with {counted(len(sheets.warnings), 'printing warning')}" if sheets.warnings else ""
    return f"Wrote {cards}{extra} on {counted(sheets.pages, 'sheet')} to {args.output}{warned}."


def _name_table_only(decks: list[Deck]) -> None:
    names = list(dict.fromkeys(clipped(c.name) for deck in decks for c in deck.cards if c.table_only))
    if rest := names[_MOST_NAMED:]:
        names[_MOST_NAMED:] = [f"{len(rest):,} more"]
    if names:
        print(styled(f"Table-only, so marked and given as written: {listed(names)}."))
