"""Play seeded games between bots, and report on balance. With --games 1, print that game's log.

Ctrl-C stops early and keeps the figures so far.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from cardrules.analysis import simulation
from cardrules.analysis.playing.bot_game import BotGame
from cardrules.analysis.workers.cluster import dask_workers
from cardrules.analysis.workers.running import INTERRUPTED
from cardrules.bots import BOT_NAMES
from cardrules.bots.importing import imported_bot
from cardrules.bots.pileswap_rounds import play_round
from cardrules.bots.seating import DEFAULT_BOT, BotSource, entrants
from cardrules.cli.arguments import GAMES, check_output, game_name
from cardrules.cli.game_options import (
    GAME_OPTIONS,
    add_game_options,
    game_options,
    house_rule,
    house_rules_of,
)
from cardrules.cli.terminal import styled
from cardrules.core.files import write_file
from cardrules.core.text import listed, printable
from cardrules.mission import Game007
from cardrules.pileswap import JamesBond
from cardrules.records import Record

EXAMPLES = [
    "cardrules simulate --games 1",
    "cardrules simulate --deck my-deck.yaml --deck goldfinger --report balance.html",
    "cardrules simulate --deck new.yaml --deck goldfinger --against old.yaml",
    "cardrules simulate --deck my-deck.yaml --deck goldfinger --card 'Loaded Dice'",
    "cardrules simulate --house-rule ap=3 --against-house-rule ap=2",
    "cardrules simulate --bot my_bots:Cautious --bot tuned",
    "cardrules simulate james-bond --players 3 --games 1000",
]

_FOR_007 = ("deck", "bot", "card", "against", "against_house_rule", *GAME_OPTIONS)
_LOG_BOT = "greedy"  # a seed's log is the same in every release


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", type=game_name, choices=GAMES, default="007", help="which game (default: 007)")
    add("--deck", action="append", metavar="DECK", help="a mini-deck's file or bundled name; repeat for more")
    add("--players", type=int, metavar="N", help="default: one a mini-deck, and at least 2")
    add(
        "--games",
        type=_count(simulation.MAX_GAMES),
        metavar="N",
        help="how many deals (default: about a minute's worth on two cores)",
    )
    add("--seed", type=int, default=0, metavar="S", help="one seed gives one result (default: 0)")
    add_game_options(parser)
    add(
        "--bot",
        action="append",
        type=_bot_words,
        help=f"{', '.join(BOT_NAMES)}, or your own as MODULE:CLASS; repeat to seat different bots "
        f"(default: {DEFAULT_BOT}, and {_LOG_BOT} for the log of one game)",
    )
    add("--card", action="append", metavar="NAME", help="spend the whole run on this card; repeat for more")
    add("--against", metavar="DECK", help="another version of the first --deck, to compare on the same deals")
    add(
        "--against-house-rule",
        action="append",
        type=house_rule,
        metavar="NAME=N",
        help="compare with the game under this house rule, on the same deals (repeatable)",
    )
    workers = parser.add_mutually_exclusive_group().add_argument
    workers("--jobs", type=_count(simulation.MAX_JOBS), metavar="J", help="processes (default: one a core)")
    workers("--scheduler", metavar="ADDRESS", help="run on this Dask scheduler (extra: cluster)")
    add("--format", choices=("text", "json"), default="text", help="default: text")
    add("--report", type=Path, metavar="FILE.html", help="also write a web page with charts and every card")
    add("--record", type=Path, metavar="FILE", help="with --games 1: also write a record for replay")
    add("--force", action="store_true", help="replace the file of --report or --record if it exists")


def _count(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and 1 <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from 1 to {most:,}")
        return int(text)

    return read


def _bot_words(text: str) -> str:
    place, _, name = text.rpartition(":")
    if text not in BOT_NAMES and not (place and name):
        raise argparse.ArgumentTypeError(f"{text!r} is not {listed([*BOT_NAMES, 'MODULE:CLASS'], 'or')}")
    return text


def _bots(args: argparse.Namespace) -> list[BotSource] | None:
    return [each if each in BOT_NAMES else imported_bot(each) for each in args.bot] if args.bot else None


def run(args: argparse.Namespace) -> int:
    is_log = (
        args.games == 1
        and args.format == "text"
        and not (args.report or args.card or args.against or args.against_house_rule)
    )
    if args.game != "007" and (given := [name for name in _FOR_007 if getattr(args, name) is not None]):
        args.usage_error(f"--{given[0].replace('_', '-')} is for 007")
    if args.against and not args.deck:
        args.usage_error("--against needs a --deck to compare it with")
    if args.record and not is_log:
        args.usage_error("--record goes with the log of --games 1")
    if args.report and args.report.suffix.lower() not in (".html", ".htm") and not args.report.is_dir():
        args.usage_error("--report writes a web page, so its name must end in .html")
    if path := args.report or args.record:
        check_output(path, args.force)
    if args.game == "007":
        players = max(2, len(args.deck or ())) if args.players is None else args.players
        game: Game007 | JamesBond = Game007(args.deck, players, **game_options(args))
    else:
        game = JamesBond(2 if args.players is None else args.players)
    return _show_game(game, args) if is_log else _show_report(game, args)


def _show_game(game: Game007 | JamesBond, args: argparse.Namespace) -> int:
    bots = entrants(_bots(args) or _LOG_BOT, game.players)
    print(styled(str(game.start(args.seed))), end="\n\n")
    record: Record
    if isinstance(game, JamesBond):
        played = play_round(game, args.seed)
        record, is_over = Record.from_seed(game, args.seed, played.actions), bool(played.state.outcome)
        for event in record.full_log():
            print(styled(str(event)))
    else:
        _warn(game)
        playing = BotGame(game.start(args.seed), bots, args.seed)
        for events in playing.steps():
            for event in events:
                print(styled(str(event), *(["bold"] if event.kind in ("turn", "game-over") else [])))
        record, is_over = playing.record(), True
    if args.record:
        write_file(args.record, record.dumps(), replace=args.force)
    if not is_over:
        print("Nobody had won when the bots reached their limit of moves.")
    return 0 if is_over else 1


def _warn(game: Game007) -> None:
    for deck in dict.fromkeys(game.decks):
        for warning in deck.warnings:
            print(warning, file=sys.stderr)


def _other_version(game: Game007, args: argparse.Namespace) -> Game007 | None:
    if not (args.against or args.against_house_rule):
        return None
    decks = [args.against, *args.deck[1:]] if args.against else game.decks[game.basic is not None :]
    rules = game.house_rules | house_rules_of(args.against_house_rule)
    other = Game007(decks, game.players, house_rules=rules, basic=game.basic)
    if not args.against and other == game:
        args.usage_error(
            "--against-house-rule names the rules that are played anyway; change one with --house-rule"
        )
    return other


def _show_report(game: Game007 | JamesBond, args: argparse.Namespace) -> int:
    against, bots = _other_version(game, args) if isinstance(game, Game007) else None, _bots(args)
    local = nullcontext((None, args.jobs or _cores()))
    with local if args.scheduler is None else dask_workers(args.scheduler) as (executor, jobs):
        report = simulation.simulate(
            game,
            args.games,
            seed=args.seed,
            bots=bots,
            cards=args.card,
            against=against,
            jobs=min(jobs, simulation.MAX_JOBS),
            executor=executor,
            progress=sys.stderr.isatty(),
        )
    try:
        if args.report:
            write_file(args.report, report.to_html(), replace=args.force)
    finally:
        print(report.to_json() if args.format == "json" else report, flush=True)
    if args.report:
        print(f"Wrote {printable(str(args.report))}. Open it in a web browser.", file=sys.stderr)
    done = report.to_dict()["run"]
    _keep_records(done["failures"])
    return 130 if done["stopped"] == INTERRUPTED else 1 if done["stopped"] or done["failed"] else 0


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


def _keep_records(failures: list[dict[str, Any]]) -> None:
    if not failures:
        return
    folder = Path(tempfile.mkdtemp(prefix="cardrules-"))
    for number, failure in enumerate(failures, 1):
        path = folder / f"failed-{number}.json"
        write_file(path, failure["record"])
        print(f"To see a game that went wrong: cardrules replay {path}", file=sys.stderr)
