import random

import pytest

from cardrules.analysis.intervals import Sample, difference, mean, rate


def sample_of(values):
    return Sample(len(values), sum(values), sum(value * value for value in values))


@pytest.mark.parametrize(
    ("hits", "tries", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1)]
)
def test_wilson_intervals(hits, tries, low, high):
    found = rate(hits, tries)
    assert (found.low, found.high) == pytest.approx((low, high), abs=1e-4)


@pytest.mark.parametrize(
    ("size", "among", "t"), [(5, 1, 2.776), (10, 1, 2.262), (10, 50, 4.781), (31, 5, 2.750)]
)
def test_a_mean_uses_students_t(size, among, t):
    assert mean(Sample(size, 0, size * (size - 1)), among).high == pytest.approx(t, rel=0.003)


def test_too_few_observations_give_no_estimate():
    assert (
        rate(0, 0) is mean(sample_of([1, 2])) is difference(sample_of([1] * 99), sample_of([2] * 9)) is None
    )


def test_among_many_equal_cards_a_false_alarm_is_rare():
    luck = random.Random(1)

    def accuses(among):
        def group(size):
            return sample_of([luck.gauss(0, 4) for _ in range(size)])

        return any(difference(group(30), group(15), among).side_of(0) for _ in range(30))

    assert sum(accuses(30) for _ in range(200)) <= 10
    assert sum(accuses(1) for _ in range(200)) > 100
