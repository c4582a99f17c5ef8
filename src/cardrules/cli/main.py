"""Finds the command and runs it. Exit status: 0 fine, 1 findings or bad input, 2 wrong usage.

A command's module has a docstring (its description), `EXAMPLES`, `configure(parser)` and `run(args)`.
Only the module asked for is imported, so that `validate` starts quickly.
"""

import argparse
import contextlib
import sys
from collections.abc import Sequence
from importlib import import_module

from cardrules import __version__
from cardrules.cli.streams import safe_streams
from cardrules.core.errors import CardRulesError
from cardrules.core.text import nearest, printable

COMMANDS = {
    "workshop": "write, try, balance, print and play a deck in the browser",
    "validate": "check deck files, card lists or folders",
    "explain": "read a note or a deck back in plain English",
    "import": "turn a card list or spreadsheet into a deck file",
    "test": "run scenario files",
    "simulate": "play bot games and report on balance",
    "play": "play in the terminal",
    "replay": "show a recorded game",
    "print": "make cards: a PDF to cut out, PNGs, a Tabletop Simulator deck or a CSV",
}
_INTERRUPTED = 130


def build_parser(wanted: Sequence[str]) -> argparse.ArgumentParser:
    """The parser, with the options of the `wanted` commands filled in."""
    parser = argparse.ArgumentParser(
        prog="cardrules",
        description="Check, test, balance, play and print card decks whose text is their program.",
        epilog="example: cardrules simulate --games 1",
    )
    parser.add_argument("--version", action="version", version=f"cardrules {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
        )
        if name in wanted:
            module = import_module(f"cardrules.cli.{name}_command")
            command.description = module.__doc__
            command.epilog = "examples:\n" + "\n".join(f"  {example}" for example in module.EXAMPLES)
            module.configure(command)
            command.set_defaults(run=module.run, usage_error=command.error)
    return parser


def _parse(words: list[str]) -> argparse.Namespace:
    if words[:1] == ["help"]:
        words = [*words[1:2], "--help"]
    parser = build_parser(words[:1])
    if not words:
        parser.exit(2, parser.format_help())
    if words[0] not in COMMANDS and not words[0].startswith("-") and (near := nearest(words[0], COMMANDS)):
        parser.error(f"{words[0]!r} is not a command. Did you mean {near}?")
    return parser.parse_args(words)


def _reason(error: Exception) -> str:
    """An error of the system comes without its number."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    with safe_streams():
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        except BrokenPipeError:
            return 1  # the reader has all it wants, as with `| head`
        except (CardRulesError, OSError) as error:
            with contextlib.suppress(OSError):
                print(f"cardrules: {printable(_reason(error))}", file=sys.stderr)
            return 1
        except KeyboardInterrupt:
            return _INTERRUPTED


def _run(words: list[str]) -> int:
    try:
        args = _parse(words)
        status: int = args.run(args)
        return status
    finally:
        sys.stdout.flush()
