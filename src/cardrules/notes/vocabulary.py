"""The eleven types of card, and their groups."""

from enum import StrEnum


class CardType(StrEnum):
    """A card's type. Its value is the word, and `letter` is the card lists' shorthand."""

    ACTION = "Action"
    ALLY = "Ally"
    GADGET = "Gadget"
    VEHICLE = "Vehicle"
    WOMAN = "Woman"
    ENEMY = "Enemy"
    TRAP = "Trap"
    PLOT = "Plot"
    VILLAIN = "Villain"
    LOCATION = "Location"
    SPECIAL = "Special"

    @property
    def letter(self) -> str:
        return {"Action": "Z", "Vehicle": "X"}.get(self.value, self.value[0])

    @property
    def plural(self) -> str:
        return {"Ally": "Allies", "Enemy": "Enemies", "Woman": "Women"}.get(self.value, f"{self.value}s")


AID = frozenset({CardType.ACTION, CardType.ALLY, CardType.GADGET, CardType.VEHICLE})
DANGERS = frozenset({CardType.ENEMY, CardType.TRAP})
MISSIONS = frozenset({CardType.PLOT, CardType.VILLAIN})
LIMITED = (CardType.WOMAN, CardType.VEHICLE)  # one of each in a Ready Area
