"""Running totals. They are whole numbers, so they add up alike in any grouping, and no game is kept."""

from collections import Counter
from collections.abc import Sequence

import attrs

from cardrules.analysis.intervals import Clusters, Sample

Key = tuple[str | int, ...]

_KEPT_FAILURES = 3
_UNIT = 10_000  # measures are kept to four decimal places


@attrs.frozen
class Failure:
    """A game that did not come to a proper end. `record` is the text of a file that `replay` shows."""

    seed: int
    reason: str
    record: str


@attrs.define
class Tally:
    counts: Counter[Key] = attrs.field(factory=Counter)
    failures: tuple[Failure, ...] = ()

    def __getitem__(self, key: Key) -> int:
        return self.counts[key]

    def __add__(self, later: "Tally") -> "Tally":
        counts = self.counts.copy()
        counts.update(later.counts)
        return Tally(counts, (self.failures + later.failures)[:_KEPT_FAILURES])

    def count(self, *key: str | int, times: int = 1) -> None:
        self.counts[key] += times

    def measure(self, *key: str | int, value: float) -> None:
        units = round(value * _UNIT)
        for power in range(3):
            self.counts[(*key, "power", power)] += units**power

    def measure_together(self, *key: str | int, values: Sequence[float]) -> None:
        """Observations from one game, which are more alike than those from different games."""
        size, units = len(values), round(sum(values) * _UNIT)
        for place, term in enumerate((1, size, size * size, units, units * units, units * size)):
            self.counts[(*key, "sum", place)] += term

    def fail(self, failure: Failure) -> None:
        self.count("run", "failed")
        self.failures = (*self.failures, failure)[:_KEPT_FAILURES]

    def sample(self, *key: str | int) -> Sample:
        size, total, squares = (self.counts[(*key, "power", power)] for power in range(3))
        return Sample(size, total / _UNIT, squares / _UNIT**2)

    def clusters(self, *key: str | int) -> Clusters:
        games, size, sizes, total, squares, products = (
            self.counts[(*key, "sum", place)] for place in range(6)
        )
        return Clusters(games, size, sizes, total / _UNIT, squares / _UNIT**2, products / _UNIT)

    def named_after(self, start: str, words: int) -> set[tuple[str, ...]]:
        """The different runs of so many words that follow `start` in the keys."""
        return {tuple(map(str, key[1 : 1 + words])) for key in self.counts if key[0] == start}

    def under(self, *start: str) -> dict[str | int, int]:
        """The counts whose keys are `start` and one word more, by that word."""
        return {
            key[-1]: self.counts[key] for key in sorted((k for k in self.counts if k[:-1] == start), key=str)
        }
