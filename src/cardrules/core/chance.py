"""The random source: a counter through splitmix64, small enough to live inside an immutable state.

Nothing here uses Python's own generator, so a seed gives the same game in any process and version.
"""

import operator
import struct
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, SupportsIndex, TypeVar

from cardrules.core.errors import SetupError

T = TypeVar("T")

_MASK: Final = 2**64 - 1
_STEP: Final = 0x9E3779B97F4A7C15


def _mix(value: int, mask: int = _MASK) -> int:
    value = ((value ^ value >> 30) & mask) * 0xBF58476D1CE4E5B9 & mask
    value = ((value ^ value >> 27) & mask) * 0x94D049BB133111EB & mask
    return value ^ value >> 31


def _draws(luck: int, count: int) -> tuple[int, ...]:
    """The source's next values. They are mixed all at once, side by side in one long integer."""
    lanes, ones, steps, mask = _lanes(count)
    mixed = _mix((luck & _MASK) * ones + steps & mask, mask)
    return lanes.unpack(mixed.to_bytes(lanes.size, "little"))


@lru_cache(maxsize=16)
def _lanes(count: int) -> tuple[struct.Struct, int, int, int]:
    """Lanes of 128 bits, in which no product overflows; and each filled with 1, its steps and the mask."""
    lanes = struct.Struct("<" + "Q8x" * count)
    ones = int.from_bytes(lanes.pack(*[1] * count), "little")
    ranks = int.from_bytes(lanes.pack(*range(1, count + 1)), "little")
    return lanes, ones, ranks * _STEP, ones * _MASK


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
    draws, last = _draws(luck, max(0, len(result) - 1)), len(result) - 1
    for draw in draws:
        other = draw * (last + 1) >> 64
        result[last], result[other] = result[other], result[last]
        last -= 1
    return result, luck + len(draws) * _STEP & _MASK
