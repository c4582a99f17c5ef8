"""Many bot rounds, added up, for the tests and the fairness benchmark."""

from collections.abc import Iterable, Iterator

import attrs

from cardrules import JamesBond
from cardrules.bots.pileswap_rounds import MAX_STEPS, Round, play_round
from cardrules.core import chance

_DEALS = 4  # a stream of the seed that the rounds do not use


@attrs.frozen
class RoundFigures:
    """Totals over many rounds.

    Attributes:
        rounds: How many were played.
        wins: How many each seat won.
        unfinished: The seeds of those that met the step limit.
        actions: The moves made in all.
        longest: The most moves made in one round.
        refused: The swaps that came too late, in all.
    """

    rounds: int
    wins: tuple[int, ...]
    unfinished: tuple[int, ...]
    actions: int
    longest: int
    refused: int


def play_rounds(
    game: JamesBond, rounds: int, seed: int = 0, *, max_steps: int = MAX_STEPS
) -> Iterator[Round]:
    """Rounds between `PileBot`s, one at a time, each a new deal."""
    for index in range(rounds):
        yield play_round(game, chance.source(seed, _DEALS, index), max_steps=max_steps)


def round_figures(game: JamesBond, rounds: Iterable[Round]) -> RoundFigures:
    """Add up rounds as they come, keeping none of them."""
    wins, unfinished = [0] * game.players, []
    actions = longest = refused = 0
    for played in rounds:
        if played.state.outcome:
            wins[played.state.outcome.winners[0]] += 1
        else:
            unfinished.append(played.seed)
        actions += len(played.actions)
        longest = max(longest, len(played.actions))
        refused += played.refused
    return RoundFigures(
        sum(wins) + len(unfinished), tuple(wins), tuple(unfinished), actions, longest, refused
    )
