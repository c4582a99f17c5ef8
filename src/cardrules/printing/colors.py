"""The color of each type of card."""

import colorsys
from collections.abc import Mapping
from types import MappingProxyType

from cardrules.notes.vocabulary import CardType

# In grey, what scores is near black, what is dangerous is mid grey, and the rest is pale.
COLORS: Mapping[CardType, str] = MappingProxyType(
    {
        CardType.VILLAIN: "#5e1626",
        CardType.PLOT: "#3d2566",
        CardType.ENEMY: "#c4452f",
        CardType.TRAP: "#ad5f14",
        CardType.ACTION: "#aed89b",
        CardType.ALLY: "#a3cdf0",
        CardType.GADGET: "#94d9cf",
        CardType.VEHICLE: "#c3c2ee",
        CardType.WOMAN: "#f4b6cb",
        CardType.LOCATION: "#dfcca2",
        CardType.SPECIAL: "#f7da5e",
    }
)
"""Each type's frame color, as `#rrggbb`."""

BLACK, WHITE = "#000000", "#ffffff"
BORDER = "#16161b"
GOLD = "#d9b65c"


def mixed(color: str, other: str, share: float) -> str:
    """`color` with a share of `other` in it."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def deepened(color: str) -> str:
    """A dark color of the same hue. Mixing in black would make it muddy."""
    if is_dark(color):
        return color
    hue, _, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(color[1:])))
    return "#" + bytes(round(part * 255) for part in colorsys.hls_to_rgb(hue, 0.34, saturation * 0.85)).hex()


def is_dark(color: str) -> bool:
    """Whether text on it should be white."""
    red, green, blue = bytes.fromhex(color[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue < 140
