"""The game's own words: its types of card, its areas and its shorthand."""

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
KEPT = AID | {CardType.WOMAN}  # they go to a Ready Area
DANGERS = frozenset({CardType.ENEMY, CardType.TRAP})
MISSIONS = frozenset({CardType.PLOT, CardType.VILLAIN})
LIMITED = (CardType.WOMAN, CardType.VEHICLE)  # one of each in a Ready Area
PEOPLE = frozenset({CardType.ALLY, CardType.WOMAN, CardType.ENEMY, CardType.VILLAIN})

# A player's areas, by their initials.
AREA_WORDS = {"RA": "Ready Area", "DP": "Danger Pile", "MP": "Mission Pile", "SP": "Seduction Pile"}
# Initials that the grammar knows as words of their own.
INITIALS = AREA_WORDS | {"WA": "When Activated", "AP": "Action Points", "DL": "Danger Level"}
# The card lists' notation, which is spelt out before a note is parsed.
NOTATION = {
    "OTL": "on the Line",
    "IYRA": "into your RA",
    "WAOMD": "WA opponent must discard",
    "RQ": "requires Car or Boat in your RA to play this card",
    "RV": "requires Vehicle in your RA to play this card",
    "Femme Fatale": "WA place this in Danger or Seduction Pile",
}
SHORTHAND = frozenset(word.lower() for word in (*INITIALS, *NOTATION) if word.isupper())
TYPE_WORDS = frozenset(word.lower() for each in CardType for word in (each.value, each.plural))
# Each type's singular, by its plural.
SINGULARS = {each.plural.lower(): each.lower() for each in CardType}
VEHICLE_TAGS = frozenset({"car", "boat"})

ORDINALS = ("first", "second", "third", "fourth", "fifth")

# What a note may call the things that lie on cards, and those that players hold.
COUNTER_WORDS = frozenset({"counter", "marker", "cube"})
TOKEN_WORDS = frozenset({"token", "chip"})

_CAPITALISED = TYPE_WORDS | VEHICLE_TAGS | {"pawn", "line", "aid"}


def as_printed(word: str) -> str:
    """A word of the language, with the capitals that the cards give it."""
    return word.upper() if word in SHORTHAND else word.title() if word in _CAPITALISED else word
