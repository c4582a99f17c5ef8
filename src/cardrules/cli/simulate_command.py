"""Play a game between bots."""

import argparse

from cardrules.bots import BOT_NAMES, make_bot
from cardrules.cli.terminal import styled
from cardrules.mission import Game007

EXAMPLES = ["cardrules simulate --games 1"]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--deck", action="append", metavar="DECK")
    parser.add_argument("--games", type=int, choices=[1], default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bot", choices=BOT_NAMES, default="greedy")


def run(args: argparse.Namespace) -> int:
    game = Game007(args.deck, max(2, len(args.deck or ())))
    state = game.start(args.seed)
    bots = [make_bot(args.bot, args.seed + seat) for seat in range(game.players)]
    print(styled(str(state)), end="\n\n")
    while state.actors:
        seat = state.actors[0]
        state, events = state.step(bots[seat].choose(state.view(seat)))
        for event in events:
            print(styled(str(event)))
    return 0
