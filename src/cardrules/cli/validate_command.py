"""Check deck files, card lists or folders, and report every problem with its place and a hint.

Exit status: 0 if there is no error, 1 if there is one (or, with --strict, a warning).
"""

import argparse
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from cardrules.cli.diagnostic_formats import FORMATS, as_github
from cardrules.cli.diagnostic_text import render, render_moves, tally
from cardrules.cli.streams import write_commands
from cardrules.cli.suggesting import accepted
from cardrules.core.edits import edited
from cardrules.core.files import FileError, write_file
from cardrules.core.text import counted, printable
from cardrules.decks import BUNDLED
from cardrules.decks.checking import check_source
from cardrules.decks.diagnostics import DeckError, Diagnostic, fails_strict, has_errors
from cardrules.decks.finding import card_list_at, deck_files, holds_scenarios, list_files
from cardrules.decks.fixing import fix_source
from cardrules.decks.loading import validate_file
from cardrules.decks.reading.decoding import read_source
from cardrules.decks.reading.report import refuse

EXAMPLES = [
    "cardrules validate my-deck.yaml",
    "cardrules validate cards.xlsx",
    "cardrules validate --fix my-deck.yaml",
    "cardrules validate --suggest my-deck.yaml",
    "cardrules validate --strict --format github decks",
]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        metavar="PATH",
        help="a deck file, a card list, a folder, or a bundled deck's name",
    )
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument(
        "--fix", action="store_true", help="first move flavor out of notes and add missing quotes, in place"
    )
    parser.add_argument(
        "--suggest",
        action="store_true",
        help="go through the suggested rewordings, and apply those that you accept",
    )
    parser.add_argument(
        "--format", choices=["text", *FORMATS], default="text", help="how to report (default: text)"
    )


def run(args: argparse.Namespace) -> int:
    files: list[str] = []
    everything: list[Diagnostic] = []
    for file, diagnostics in _check(args.paths, args.fix, args.suggest):
        files += [file] if file else []
        everything += diagnostics
        if args.format == "text":
            print(render(diagnostics), end="", flush=True)
    if args.format == "text":
        print(f"Checked {counted(len(files), 'deck')}: {tally(everything)}.")
    elif args.format == "github":
        write_commands(as_github(files, everything))
    else:
        print(FORMATS[args.format](files, everything), end="")
    return int(any(map(fails_strict, everything)) if args.strict else has_errors(everything))


def _check(paths: list[str], fix: bool, suggest: bool) -> Iterator[tuple[str | None, tuple[Diagnostic, ...]]]:
    """Each deck file once, with its diagnostics. A path that leads to no deck comes with None."""
    seen: set[str] = set()
    for path in paths:
        try:
            files = deck_files(path)
        except DeckError as error:
            yield None, error.diagnostics
            continue
        # A shell pattern or a commit hook names scenario files along with the decks.
        if files == [path] and holds_scenarios(path):
            print(f"{printable(path)}: skipped a scenario file; run it with cardrules test", file=sys.stderr)
            continue
        if os.path.isdir(path):  # noqa: PTH112 (unlike Path's, it never raises)
            _tell_of_skipped_lists(path, files, paths)
        for file in files:
            if (real := os.path.realpath(file)) not in seen:
                seen.add(real)
                found = None
                if (fix or suggest) and path not in BUNDLED and _may_be_edited(file):
                    found = _fix(file) if fix else None
                    found = _suggest(file) if suggest else found
                yield file, validate_file(file) if found is None else found


def _tell_of_skipped_lists(folder: str, files: list[str], named: list[str]) -> None:
    checked = {os.path.realpath(path) for path in (*files, *named)}
    lists = [path for path in list_files(folder) if os.path.realpath(path) not in checked]
    if lists and files[0].lower().endswith((".yaml", ".yml")):
        more = f" and {counted(len(lists) - 1, 'more spreadsheet')}" if lists[1:] else ""
        print(f"Skipped {printable(lists[0])}{more}. To check a card list, name it.", file=sys.stderr)


def _may_be_edited(path: str) -> bool:
    try:
        if card_list_at(path) is None:
            return True
    except DeckError:
        return False
    print(f"{printable(path)}: a card list is never changed; edit it in your spreadsheet", file=sys.stderr)
    return False


def _fix(path: str) -> tuple[Diagnostic, ...]:
    try:
        source = read_source(path)
        fixed = fix_source(source)
        if fixed.source.text != source.text:
            _save(path, fixed.source.to_bytes())
    except DeckError as error:
        return error.diagnostics
    if fixed.quoted_lines:
        lines = counted(len(fixed.quoted_lines), "line")
        print(f"{printable(path)}: added quotes or a space on {lines}", file=sys.stderr)
    print(render_moves(path, fixed.moved), end="", file=sys.stderr)
    return fixed.findings.diagnostics


def _suggest(path: str) -> tuple[Diagnostic, ...]:
    try:
        source = read_source(path)
        found = check_source(source).diagnostics
        if not (edits := list(accepted(found))):
            return found
        if read_source(path).text != source.text:
            refuse(
                path,
                "unreadable-file",
                "This file changed meanwhile, so it was left alone",
                "Run the command again.",
            )
        source = source.with_text(edited(source.text, edits))
        _save(path, source.to_bytes())
    except DeckError as error:
        return error.diagnostics
    print(f"{printable(path)}: reworded {counted(len(edits), 'note')}", file=sys.stderr)
    return check_source(source).diagnostics


def _save(path: str, content: bytes) -> None:
    if not os.access(path, os.W_OK):
        refuse(path, "unreadable-file", "This file is read-only, so it was not fixed", "Make it writable.")
    try:
        write_file(Path(path), content, replace=True)
    except FileError as error:
        refuse(path, "unreadable-file", str(error))
