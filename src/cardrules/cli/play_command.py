"""Play in the terminal, by keyboard or mouse. Needs the 'play' extra.

With no options, you play 007 against one bot. The first screen gives the rules, and ? brings them back.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from cardrules.bots import BOT_NAMES
from cardrules.cli.arguments import GAMES, check_output, game_name
from cardrules.cli.game_options import GAME_OPTIONS, add_game_options, game_options
from cardrules.cli.terminal import styled
from cardrules.core.errors import CardRulesError
from cardrules.core.extras import require_extra
from cardrules.core.files import write_file
from cardrules.core.text import command_line, counted, listed
from cardrules.mission import Game007
from cardrules.pileswap import JamesBond, Match
from cardrules.records import Record
from cardrules.terminal.race import Race
from cardrules.terminal.sitting import HUMAN, Sitting, resumed

EXAMPLES = [
    "cardrules play",
    "cardrules play --deck my-deck.yaml --deck goldfinger --record game.json",
    "cardrules play --seats human,human,search",
    "cardrules play --house-rule line=8 --house-rule ap=3",
    "cardrules play --resume 007-save.json",
    "cardrules play james-bond --players 3 --speed slow",
]

# The seconds that a bot takes over a move.
SPEEDS = {
    "007": {"slow": 1.5, "normal": 0.7, "fast": 0.2},
    "james-bond": {"slow": 4.0, "normal": 2.5, "fast": 1.2},
}
_SLOWEST = 60
_USUAL_BOT = "greedy"
_ONLY_FOR = {"007": ("deck", "seats", "resume", *GAME_OPTIONS), "james-bond": ("first_to", "best_of")}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", type=game_name, choices=GAMES, default="007", help="default: 007")
    parser.add_argument(
        "--players", type=_count, metavar="N", help="you and N-1 bots (default: 2, or one a --deck)"
    )
    parser.add_argument(
        "--speed",
        type=_speed,
        default="normal",
        help="how fast bots move: slow, normal (default), fast, or the seconds that a move takes",
    )
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same deal")
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="write the game, or the last round, for 'replay'"
    )
    parser.add_argument("--force", action="store_true", help="let --record replace a file")
    mission = parser.add_argument_group("007")
    mission.add_argument("--deck", action="append", help="a mini-deck: a file or a bundled name (repeatable)")
    mission.add_argument(
        "--seats",
        type=_seats,
        metavar="WHO,WHO",
        help=f"who sits where: {listed((HUMAN, *BOT_NAMES), 'or')} (default: {HUMAN},{_USUAL_BOT})",
    )
    add_game_options(mission)
    mission.add_argument("--resume", metavar="FILE", help="go on from a save or a record")
    length = parser.add_argument_group("james-bond").add_mutually_exclusive_group()
    length.add_argument("--first-to", type=_count, metavar="N", help="round wins for the match (default: 3)")
    length.add_argument("--best-of", type=_count, metavar="N", help="play this many rounds instead")


def run(args: argparse.Namespace) -> int:
    _check_usage(args)
    require_extra("play", "textual")
    from cardrules.terminal.app import TableApp

    if args.record:
        check_output(args.record, args.force)
    game = set_up(args)
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        raise CardRulesError("play needs a terminal. For a game as plain text: cardrules simulate --games 1")
    if args.record:  # now as well, so that a path that cannot be written does not cost a whole game
        write_file(args.record, game.record.dumps(), replace=args.force)
    app = TableApp(game)
    try:
        app.run()
    finally:
        if args.record:
            write_file(args.record, game.record.dumps(), replace=True)
    for line in parting_words(game, args.record):
        print(styled(line))
    return app.return_code or 0


def set_up(args: argparse.Namespace) -> Sitting | Race:
    """The game that the options ask for, ready for its first move."""
    seconds = SPEEDS[args.game].get(args.speed, args.speed)
    seed = int.from_bytes(os.urandom(4)) if args.seed is None else args.seed
    if args.game == "james-bond":
        match = Match(JamesBond(args.players or 2), first_to=args.first_to, best_of=args.best_of, seed=seed)
        return Race(match, seconds)
    if args.resume:
        record = resumed(args.resume)
    else:
        players = len(args.seats) if args.seats else args.players or max(2, len(args.deck or ()))
        record = Record.from_seed(Game007(args.deck, players, **game_options(args)), seed)
    seats = args.seats or [HUMAN] + [_USUAL_BOT] * (record.start.game.players - 1)
    return Sitting(record, seats, seconds)


def parting_words(game: Sitting | Race, record: Path | None) -> list[str]:
    """What stays in the terminal once the table has gone."""
    if isinstance(game, Race):
        lines = [str(game.match)]
    else:
        lines = [str(game.state.outcome)] if game.state.outcome else []
        if game.save_path and not lines:
            resume = _command("play", "--resume", game.save_path, "--seats", ",".join(game.seats))
            lines.append(f"To go on from your save: {resume}")
        record = record or game.record_path
    return [*lines, f"To see it again: {_command('replay', record)}"] if record else lines


def _command(*words: str | Path) -> str:
    return command_line("cardrules", *words)


def _check_usage(args: argparse.Namespace) -> None:
    def given(names: Sequence[str]) -> list[str]:
        return [f"--{name.replace('_', '-')}" for name in names if getattr(args, name) is not None]

    for game, names in _ONLY_FOR.items():
        if game != args.game and (flags := given(names)):
            args.usage_error(f"{flags[0]} is only for {game}")
    if args.resume and (flags := given(("deck", "players", "seed", *GAME_OPTIONS))):
        args.usage_error(
            f"{flags[0]} cannot go with --resume: the file has the decks, rules, players and deal"
        )
    if args.seats and args.players not in (None, len(args.seats)):
        args.usage_error(f"--players is {args.players}, but --seats names {counted(len(args.seats), 'seat')}")


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _speed(text: str) -> str | float:
    if text in SPEEDS["007"]:
        return text
    try:
        if 0 <= float(text) <= _SLOWEST:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not slow, normal, fast or 0 to {_SLOWEST} seconds")


def _seats(text: str) -> list[str]:
    seats = [word.strip().lower() for word in text.split(",")]
    for seat in seats:
        if seat not in (HUMAN, *BOT_NAMES):
            raise argparse.ArgumentTypeError(f"{seat!r} is not {listed((HUMAN, *BOT_NAMES), 'or')}")
    return seats
