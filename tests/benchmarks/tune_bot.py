"""Fit the tuned bot's weights to self-play:  tune_bot.py ROUNDS GAMES DECK DECK...

Each round plays games between random pairs of the decks with the weights so far. It then solves for those
under which the valuation at the start of a turn best foretells the later ones, and so the final lead. That is
least-squares temporal difference learning, LSTD(lambda). The weights are printed after each round.
"""

import random
import sys
from functools import cache

import numpy as np

from cardrules import Game007
from cardrules.bots.players import TunedBot
from cardrules.bots.tuned.valuation import Valuer
from cardrules.bots.tuned.weights import Weights

LAMBDA = 0.8
STIFFNESS = 60  # holds a weight that few positions bear on near its last value
FORGETTING = 0.6  # the share of the earlier rounds' evidence that is kept


class Traced:
    """A number that knows how much it owes to each weight."""

    __slots__ = ("slopes", "value")

    def __init__(self, value, slopes):
        self.value, self.slopes = value, slopes

    def __add__(self, other):
        if isinstance(other, Traced):
            return Traced(self.value + other.value, self.slopes + other.slopes)
        return Traced(self.value + other, self.slopes)

    def __mul__(self, factor):
        return Traced(self.value * factor, self.slopes * factor)

    def __float__(self):
        return float(self.value)

    def __gt__(self, other):
        return self.value > getattr(other, "value", other)

    def __lt__(self, other):
        return self.value < getattr(other, "value", other)

    __radd__, __rmul__ = __add__, __mul__


def flattened(weights):
    return np.array([each for field in weights for each in (field if isinstance(field, tuple) else [field])])


def shaped(numbers):
    supply = iter(numbers)
    return Weights(
        *(
            tuple(next(supply) for _ in each) if isinstance(each, tuple) else next(supply)
            for each in Weights()
        )
    )


@cache
def game_of(decks):
    return Game007(decks)


def positions(game, valuer, seed):
    """The start of each turn, and then the end of the game."""
    state, bots = game.start(seed), [TunedBot(2 * seed + seat, valuer) for seat in range(2)]
    yield state
    while state.actors:
        turn, seat = state.turn, state.actors[0]
        state = state.apply(bots[seat].choose(state.view(seat)))
        if not state.actors or (state.turn != turn and not state.choice):
            yield state


def evidence(numbers, decks, seeds):
    """A and b of the equations A w = b."""
    size = len(numbers)
    plain, traced = shaped(numbers.tolist()), shaped(map(Traced, numbers.tolist(), np.eye(size)))
    valuers = cache(lambda game: (Valuer(game, plain), Valuer(game, traced)))
    left, right = np.zeros((size, size)), np.zeros(size)
    for seed in seeds:
        game = game_of(tuple(sorted(random.Random(seed).sample(decks, 2))))
        player, judge = valuers(game)
        leads = [Traced(0, np.zeros(size)) + judge.lead(each, 0) for each in positions(game, player, seed)]
        slopes = np.array([lead.slopes for lead in leads])
        unweighted = np.array([lead.value for lead in leads]) - slopes @ numbers
        traces = slopes[:-1].copy()
        for turn in range(1, len(traces)):
            traces[turn] += LAMBDA * traces[turn - 1]
        left -= traces.T @ np.diff(slopes, axis=0)
        right += traces.T @ np.diff(unweighted)
    return left, right


def main(rounds, games, *decks):
    numbers, games = flattened(Weights()), int(games)
    left, right, stiff = 0, 0, STIFFNESS * np.eye(len(numbers))
    for number in range(int(rounds)):
        new = evidence(numbers, decks, range(10**6 + number * games, 10**6 + (number + 1) * games))
        left, right = FORGETTING * left + new[0], FORGETTING * right + new[1]
        numbers = np.linalg.solve(left + stiff, right + stiff @ numbers)
        print(shaped(numbers.round(3).tolist()), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
