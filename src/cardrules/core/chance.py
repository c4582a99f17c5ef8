"""The random source: a counter through splitmix64, small enough to live inside an immutable state.

Nothing here uses Python's own generator, so a seed gives the same game in any process and version.
"""

import operator
from collections.abc import Iterable
from typing import SupportsIndex, TypeVar

from cardrules.core.errors import SetupError

T = TypeVar("T")

_MASK = 2**64 - 1
_STEP = 0x9E3779B97F4A7C15


def _mix(value: int) -> int:
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK
    return value ^ value >> 31


def source(seed: SupportsIndex, *streams: int) -> int:
    """The random source for a seed. Different `streams` of one seed are unrelated to each other."""
    try:
        luck = _mix(operator.index(seed) + _STEP & _MASK)
    except TypeError:
        raise SetupError(f"A seed is a whole number, not {seed!r}") from None
    for stream in streams:
        luck = _mix((luck ^ stream) + _STEP & _MASK)
    return luck


def roll(luck: int, sides: int) -> tuple[int, int]:
    """A number from 0 to `sides` - 1, and the source to use next."""
    luck = luck + _STEP & _MASK
    return _mix(luck) * sides >> 64, luck


def shuffled(luck: int, items: Iterable[T]) -> tuple[list[T], int]:
    """The items in a random order (Fisher-Yates), and the source to use next."""
    result = list(items)
    for last in range(len(result) - 1, 0, -1):
        luck = luck + _STEP & _MASK
        other = _mix(luck) * (last + 1) >> 64
        result[last], result[other] = result[other], result[last]
    return result, luck
