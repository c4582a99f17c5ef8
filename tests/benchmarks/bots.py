"""How often does each bot beat another, and in what time?  bots.py [BOT OTHER GAMES [DECK ...]]

Each deal is played twice with the seats swapped, and the deals go round the decks, two at a time. A tie is
half a win. Times are processor time for a game between two of the same bot, taken turn about on one core.
"""

import sys
import time
from collections import Counter
from pathlib import Path

from cardrules import Game007
from cardrules.analysis.intervals import rate
from cardrules.analysis.playing.bot_game import BotGame
from cardrules.analysis.playing.deals import share_of_win
from cardrules.analysis.playing.watching import watch
from cardrules.bots.seating import entrants
from cardrules.decks import BUNDLED

DECKS = [*BUNDLED[1:], *sorted((Path(__file__).parent / "decks").glob("*.yaml"))]
MATCHES = [("greedy", "random", 1000), ("search", "greedy", 200), ("tuned", "greedy", 900)]
TARGETS = {("greedy", "random"): 0.9, ("search", "greedy"): 0.6, ("tuned", "greedy"): 0.65}
TIMED = 10  # one deal in so many


def play(game, bots, deal):
    return watch(BotGame(game.start(deal), entrants(bots, 2), deal), None)


def match(bot, other, count, decks):
    """Whether it meets its targets."""
    games = [Game007(decks[first : first + 2]) for first in range(0, len(decks) - 1, 2)]
    wins, played, seconds, idle, timed = Counter(), Counter(), Counter(), Counter(), 0
    for deal in range(count // 2):
        game = games[deal % len(games)]
        for seat, bots in enumerate([[bot, other], [other, bot]]):
            wins[game] += share_of_win(play(game, bots, deal), seat)
            played[game] += 1
        if deal // len(games) % TIMED == 1:
            timed += 1
            for name in (bot, other):
                began = time.process_time()
                idle[name] += play(game, name, deal).idle
                seconds[name] += time.process_time() - began
    share = rate(wins.total(), played.total())
    print(f"{bot} beats {other} in {share.value:.1%} ({share.low:.1%} to {share.high:.1%}) of {count} games")
    for game in games:
        print(f"  {wins[game] / played[game]:.0%} with {' and '.join(deck.name for deck in game.decks[1:])}")
    for name in seconds:
        print(f"  {name}: {seconds[name] / timed:.3f} s and {idle[name] / timed:.1f} idle rules a game")
    return share.value >= TARGETS.get((bot, other), 0) and (bot != "tuned" or seconds[bot] <= seconds[other])


def main(bot=None, other=None, count=None, *decks):
    matches = [(bot, other, int(count))] if bot else MATCHES
    results = [match(*each, decks or DECKS) for each in matches]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
