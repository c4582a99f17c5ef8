"""Show a recorded game as a log: in full, or as one seat saw it.

If a step no longer applies, the log stops there and the step is named.
"""

import argparse
import sys

from cardrules.cli.terminal import styled
from cardrules.mission.game import Game007, settings_of
from cardrules.records import ReplayError, read_record

EXAMPLES = ["cardrules replay game.json", "cardrules replay game.json --seat 1"]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record of either game")
    parser.add_argument(
        "--seat", type=int, metavar="N", help="show only what this seat saw (seats count from 0)"
    )


def run(args: argparse.Namespace) -> int:
    record = read_record(args.file)
    state, seat = record.start, args.seat
    if seat is not None and not 0 <= seat < state.game.players:
        args.usage_error(f"--seat {seat}: this game's seats are 0 to {state.game.players - 1}")
    if isinstance(state.game, Game007) and (changes := settings_of(state.game).house_rules_in_words()):
        print(f"House rules: {'; '.join(changes)}")
    print(styled(str(state if seat is None else state.view(seat))), end="\n\n")
    try:
        for after, events in record.replay():
            state = after
            for event in events:
                print(styled(str(event if seat is None else event.seen_by(seat))))
    except ReplayError as error:
        sys.stdout.flush()  # the error belongs after the log, also when both go down one pipe
        message = str(error)
        if seat not in (
            None,
            record.actions[error.step - 1][0],
        ):  # the step or its reason may name hidden cards
            message = (
                f"Step {error.step} of {len(record.actions)} no longer applies. Leave out --seat to see why"
            )
        raise ReplayError(f"{args.file}: {message}", error.step) from error
    if state.outcome is None:
        print(styled("The record stops here, before the end of the game.", "dim"))
    return 0
