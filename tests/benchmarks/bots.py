"""How often does each bot beat the one below it?  bots.py [GREEDY_GAMES [SEARCH_GAMES]]

Each deal is played twice with the seats swapped, and half the deals use each pair of bundled mini-decks.
A tie counts as half a win.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from cardrules.analysis.playing.bot_game import BotGame
from cardrules.bots.seating import entrants

from cardrules import Game007
from cardrules.analysis.intervals import rate
from cardrules.decks import BUNDLED

TARGETS = {("greedy", "random"): 0.9, ("search", "greedy"): 0.6}


@cache
def game_for(pair):
    return Game007(BUNDLED[1 + 2 * pair : 3 + 2 * pair])


def play(bots, number):
    """The first bot's share of the win, and the seconds that the game took."""
    deal, seat = divmod(number, 2)
    game = BotGame(game_for(deal % 2).start(deal), entrants(bots[::-1] if seat else bots, 2), deal)
    began = time.process_time()
    while game.state.actors:
        game.apply(game.next_action())
    winners = game.state.outcome.winners
    return (seat in winners) / len(winners), time.process_time() - began


def main(greedy_games=1000, search_games=200):
    fine = True
    with ProcessPoolExecutor() as pool:
        for (bots, target), games in zip(TARGETS.items(), (greedy_games, search_games), strict=True):
            wins, seconds = map(sum, zip(*pool.map(partial(play, bots), range(games)), strict=True))
            share = rate(wins, games)
            print(
                f"{bots[0]} beats {bots[1]} in {share.value:.1%} ({share.low:.1%} to {share.high:.1%}) "
                f"of {games} games; target {target:.0%}; {seconds / games:.2f} s a game",
                flush=True,
            )
            fine &= share.value >= target
    return 0 if fine else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
