import pytest

from cardrules.core import chance


@pytest.mark.parametrize("count", [0, 1, 2, 3, 90, 1000])
@pytest.mark.parametrize("luck", [0, 2**64 - 1, chance.source(7)])
def test_a_shuffle_is_that_of_one_roll_a_place(luck, count):
    found, expected = chance.shuffled(luck, range(count)), list(range(count))
    for last in range(count - 1, 0, -1):
        other, luck = chance.roll(luck, last + 1)
        expected[last], expected[other] = expected[other], expected[last]
    assert found == (expected, luck)


def test_the_source_is_splitmix64():
    assert chance.roll(0, 2**64)[0] == 0xE220A8397B1DCDAF
