"""Where to spend the forks of the next deals: on the figures that are still in most doubt."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from cardrules.analysis.playing.deals import ON_LINE, THIS, WORTH, Target
from cardrules.analysis.tally import Tally

FORK_SHARE = 3.0  # the turns played in forks, for each turn of the games as printed
_FIRST_RATES = {WORTH: 1.0, ON_LINE: 0.2}  # before anything is known
_FEWEST = 0.05  # forks for each chance of one, however sure the figure is
_MOST, _MOST_FOR_FEW = 8, 40  # the same, and when a few cards have the whole run
_FINEST = 2  # points: over the root of the deals, the least standard error that a run on every card aims for
_GAMES = 14  # that a figure is given first of all, or it would have no interval
_DRIFT = 0.6  # the variance that two branches usually gain with each turn, in points squared
_DRIFT_WEIGHT = 6  # that counts as so many games' evidence
_USUAL_COST = 10  # turns for a fork
_CLEAR = 3  # points: a worth beyond this need only be known in proportion to its size
_THRIFT = 0.4  # the error allowed grows as this power of a fork's cost, or a few cards would take every fork


class _Need(NamedTuple):
    """What it takes to measure one figure better.

    Attributes:
        variance: Of one fork, as a share of what is good enough for this figure.
        forks: Played so far.
        chances: Expected in the next deals.
        cost: The turns of one branch.
    """

    variance: float
    forks: int
    chances: float
    cost: float
    least: float
    most: float

    def rate(self, error: float) -> float:
        """The forks for each chance that would bring the standard error down to this."""
        return max(self.least, min(self.most, (self.variance / error**2 - self.forks) / self.chances))

    def turns(self, error: float) -> float:
        """The first fork of a chance has the game itself as one branch. Each further one plays both."""
        rate = self.rate(error)
        return self.chances * self.cost * max(rate, 2 * rate - 1)


def rates_for(targets: Sequence[Target], tally: Tally, deals: int, are_few: bool) -> dict[Target, float]:
    """Rates that bring all the figures to one standard error, the least that the deals can pay for."""
    turns = tally.sample(THIS, "turns")
    if not (targets and turns.size):
        return {target: _FIRST_RATES[target.kind] for target in targets}
    most = _MOST_FOR_FEW if are_few else _MOST
    needs = {target: _need(target, tally, deals, most) for target in targets}
    budget, high = FORK_SHARE * turns.mean * deals, 100.0
    low = 0.001 if are_few else _FINEST / sqrt(turns.size + deals)
    for _ in range(24):
        error = sqrt(low * high)
        if sum(need.turns(error) for need in needs.values()) > budget:
            low = error
        else:
            high = error
    return {target: round(need.rate(high), 3) for target, need in needs.items()}


def _need(target: Target, tally: Tally, deals: int, most: float) -> _Need:
    found = tally.clusters(*target, "points")
    cost = (tally[(*target, "cost")] + _USUAL_COST) / (found.size + 1)
    chances = deals * (tally[(*target, "chances")] + 0.5) / (tally["run", "deals"] + 1)
    seen = found.squared_error * found.size if found.games > 1 else 0
    variance = (seen * found.games + _DRIFT * cost * _DRIFT_WEIGHT) / (found.games + _DRIFT_WEIGHT)
    slack = max(1, abs(found.mean) / _CLEAR) if found.games > 1 else 1
    slack *= max(1, cost / _USUAL_COST) ** _THRIFT
    most = 1 if target.kind == ON_LINE else most
    least = max(_FEWEST, min(1, (_GAMES - found.games) / chances))
    return _Need(variance / slack**2, found.size, chances, cost, least, most)
