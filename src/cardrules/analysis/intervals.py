"""Estimates with 95% intervals. With `among`, that many intervals all hold at once (Bonferroni)."""

from math import hypot, sqrt
from statistics import NormalDist
from typing import NamedTuple

import attrs

_RISK = 0.05
_SURPRISE = 3  # points, or turns
_FEWEST_GROUPS = 8
_FEWEST = 5  # observations, for an interval of a mean


def _rounded(value: float) -> float:
    return round(value, 4) + 0.0  # never -0.0


@attrs.frozen
class Estimate:
    """A figure, the interval that the true one is likely to lie in, and the observations behind it."""

    value: float = attrs.field(converter=_rounded)
    low: float = attrs.field(converter=_rounded)
    high: float = attrs.field(converter=_rounded)
    count: int

    def side_of(self, mark: float) -> int:
        """1 if it is surely above the mark, -1 if surely below, and 0 if it is too close to call."""
        return (self.low > mark) - (self.high < mark)


class Sample(NamedTuple):
    """Observations, as the three sums that their mean and its error need."""

    size: int
    total: float
    squares: float

    @property
    def mean(self) -> float:
        return self.total / self.size

    @property
    def squared_error(self) -> float:
        return max(0, self.squares - self.total * self.mean) / (self.size - 1) / self.size


class Clusters(NamedTuple):
    """Observations in groups, a group for each game. The sums are over the groups' sizes and totals."""

    games: int
    size: int
    squared_sizes: int
    total: float
    squares: float
    products: float

    @property
    def mean(self) -> float:
        return self.total / self.size

    @property
    def squared_error(self) -> float:
        """That of a ratio of two sums. It allows for one surprise more than was seen, since a rule that
        seldom matters can give the same result in every game of a short run."""
        spread = self.squares - 2 * self.mean * self.products + self.mean**2 * self.squared_sizes
        surprise = _SURPRISE**2 * self.size / self.games
        return (max(0, spread) + surprise) * self.games / max(1, self.games - 1) / self.size**2

    def less(self, some: "Clusters") -> "Clusters":
        """What is left without some of the groups."""
        return Clusters._make(ours - theirs for ours, theirs in zip(self, some, strict=True))


def rate(hits: float, tries: int, among: int = 1) -> Estimate | None:
    """Wilson's interval, which stays honest at 0% and 100%."""
    if not tries:
        return None
    z, share = _normal(among), hits / tries
    middle = (hits + z * z / 2) / (tries + z * z)
    half = z * sqrt(max(0, tries * share * (1 - share)) + z * z / 4) / (tries + z * z)
    return Estimate(share, max(0, middle - half), min(1, middle + half), tries)


def mean(sample: Sample, among: int = 1) -> Estimate | None:
    """Student's interval."""
    if sample.size < _FEWEST:
        return None
    half = _student(among, sample.size - 1) * sqrt(sample.squared_error)
    return Estimate(sample.mean, sample.mean - half, sample.mean + half, sample.size)


def mean_of_clusters(found: Clusters, among: int = 1, allowance: float = 0) -> Estimate | None:
    """Student's interval. `allowance` is the standard error of a bias that more games would not remove."""
    if found.games < _FEWEST_GROUPS:
        return None
    half = hypot(_student(among, found.games - 1) * sqrt(found.squared_error), _normal(among) * allowance)
    return Estimate(found.mean, found.mean - half, found.mean + half, found.size)


def difference(one: Sample, other: Sample, among: int = 1) -> Estimate | None:
    """The first mean less the second. The smaller sample gives the degrees of freedom, which errs wide."""
    smaller = min(one.size, other.size)
    if smaller < 2 * _FEWEST:
        return None
    gap = one.mean - other.mean
    half = _student(among, smaller - 1) * sqrt(one.squared_error + other.squared_error)
    return Estimate(gap, gap - half, gap + half, one.size + other.size)


def gap_between(one: Estimate, other: Estimate) -> Estimate:
    """The first less the second, taken as independent. If they rise and fall together, this errs wide."""
    gap, half = one.value - other.value, hypot(one.high - one.value, other.high - other.value)
    return Estimate(gap, gap - half, gap + half, one.count + other.count)


def _normal(among: int) -> float:
    return NormalDist().inv_cdf(1 - _RISK / 2 / max(1, among))


def _student(among: int, freedom: int) -> float:
    """The quantile of Student's t, by Fisher's expansion about the normal one."""
    z = _normal(among)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))
