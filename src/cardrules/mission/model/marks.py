"""Marks: all that the table remembers about a card or a seat, besides where the cards lie.

A mark says what it is on, how long it lasts and who may see it. Expiry, positions, saves, equality, views and
observations go by those facts, so a new mark needs only a line here.
"""

from collections.abc import Mapping
from enum import Enum, auto
from functools import cache
from typing import Any, Final, Literal

import attrs


class Lasts(Enum):
    """When a mark ends. Any mark on a card also ends when the card enters or leaves play."""

    TURN = auto()  # with the current turn
    OWN_TURN = auto()  # on a seat: when a turn of that seat ends, so it tells of the time since then
    UNTIL_DUE = auto()  # on a seat: when the passing of the turn uses it up
    READY = auto()  # on a card: when it leaves the Ready Areas
    GAME = auto()


@attrs.frozen(eq=False)
class Mark:
    """One kind of mark.

    Attributes:
        name: Its name in a position.
        on: What bears it.
        holds: What its value is: a number, a card type, a card, some cards, a place, or hidden cards.
        lasts: When it ends.
        secret: If only the seat that bears it, or holds its card, may see the value: all that it could be.
        detail: What sets it apart within its family, such as a rule's number or a counter's name.
    """

    name: str
    on: Literal["card", "seat"]
    holds: Literal["number", "type", "card", "cards", "place", "hidden cards"] = "number"
    lasts: Lasts = Lasts.GAME
    secret: tuple[object, ...] = ()
    detail: str = ""

    def of(self, detail: object) -> "Mark":
        """The mark of this family with that detail. Equal details give the same object."""
        return _member(self, str(detail))


@cache
def _member(family: Mark, detail: str) -> Mark:
    return attrs.evolve(family, detail=detail) if detail else family


FAMILIES: Final[dict[str, Mark]] = {}


def declare(mark: Mark) -> Mark:
    FAMILIES[mark.name] = mark
    return mark


PROMISED_AP: Final = declare(Mark("promised_ap", "seat", lasts=Lasts.UNTIL_DUE))  # for the seat's next turn
EXTRA_TURNS: Final = declare(Mark("extra_turns", "seat", lasts=Lasts.UNTIL_DUE))
SKIPS: Final = declare(Mark("skips", "seat", lasts=Lasts.UNTIL_DUE))
POINTS: Final = declare(Mark("points", "seat"))
# On the seat after which the usual order of turns goes on, while other seats take extra turns.
INTERRUPTED: Final = declare(Mark("interrupted", "seat", lasts=Lasts.UNTIL_DUE))
# The cards whose place, in the deck or face down, the seat knows. Everyone can tell which places those are.
SEEN: Final = declare(Mark("seen", "seat", holds="hidden cards"))
# For a rule about "the first ... each turn": that has happened, as this seat would count it.
FIRST_PASSED: Final = declare(Mark("first_passed", "seat", lasts=Lasts.TURN))
BECAME: Final = declare(Mark("became", "card", holds="type", lasts=Lasts.READY))
USES: Final = declare(Mark("uses", "card"))  # by the rule's number, from 1
USES_THIS_TURN: Final = declare(Mark("uses_this_turn", "card", lasts=Lasts.TURN))
COUNTERS: Final = declare(Mark("counters", "card"))  # by name
TOKENS: Final = declare(Mark("tokens", "seat"))  # by name
HOST: Final = declare(Mark("host", "card", holds="card"))  # the card that it lies under
# Where a card was before it was set aside or put under another: the pile, and the slot if that is the Line.
ORIGIN: Final = declare(Mark("origin", "card", holds="place"))
# For a count of what has happened: the events as this seat would count them, and the cards among them that
# may ask for that count, which leave themselves out of it.
THIS_TURN: Final = declare(Mark("this_turn", "seat", lasts=Lasts.TURN))
AMONG_THIS_TURN: Final = declare(Mark("among_this_turn", "seat", holds="cards", lasts=Lasts.TURN))
SINCE_LAST_TURN: Final = declare(Mark("since_last_turn", "seat", lasts=Lasts.OWN_TURN))
AMONG_SINCE_LAST_TURN: Final = declare(
    Mark("among_since_last_turn", "seat", holds="cards", lasts=Lasts.OWN_TURN)
)
IN_GAME: Final = declare(Mark("in_game", "seat"))
AMONG_IN_GAME: Final = declare(Mark("among_in_game", "seat", holds="cards"))
# On the seat that made this turn's latest activation, if any note asks what paid for it.
PAID: Final = declare(Mark("paid", "seat", holds="cards", lasts=Lasts.TURN))
WON: Final = declare(Mark("won", "seat"))
LOST: Final = declare(Mark("lost", "seat"))
# On the seat that started the last round: 1 more than the turns still to come, extra turns aside.
LAST_ROUND: Final = declare(Mark("last_round", "seat", lasts=Lasts.UNTIL_DUE))

# Each mark's value by card or seat. Tables share these mappings, so they are replaced and never changed.
Marks = Mapping[Mark, Mapping[int, Any]]
NO_MARKS: Final[Marks] = {}


def with_value(marks: Marks, mark: Mark, bearer: int, value: object) -> Marks:
    """The marks with one set. A value that is None, empty or a count of 0 takes the mark off."""
    values = dict(marks.get(mark, ()))
    if value or (mark.holds == "card" and value is not None):
        values[bearer] = value
    else:
        values.pop(bearer, None)
    changed = {**marks, mark: values}
    if not values:
        del changed[mark]
    return changed


def by_name(marks: Marks, family: Mark, bearer: int, name: str = "") -> dict[str, int]:
    """A card's counters or a seat's tokens: those of one name, or with "" of every name."""
    return dict(
        sorted(
            (mark.detail, values[bearer])
            for mark, values in marks.items()
            if mark.name == family.name and bearer in values and name in ("", mark.detail)
        )
    )


def waits_for_a_turn(marks: Marks) -> bool:
    """Whether any of them ends or falls due as a turn passes."""
    for mark in marks:  # noqa: SIM110 (this is asked at most ends of turn, and `any` takes thrice as long)
        if mark.lasts is not _GAME and mark.lasts is not _READY:
            return True
    return False


def after_turn(marks: Marks, seat: int) -> Marks:
    """The marks that outlast a turn of this seat."""
    for mark in marks:
        if mark.lasts is _TURN:
            marks = {other: values for other, values in marks.items() if other is not mark}
        elif mark.lasts is _OWN_TURN:
            marks = with_value(marks, mark, seat, None)
    return marks


def after_move(marks: Marks, card: int, stays_in_play: bool, is_ready: bool) -> Marks:
    """The marks that outlast a card's move to another pile."""
    for mark, values in marks.items():
        if mark.on == "card" and card in values and not (is_ready if mark.lasts is _READY else stays_in_play):
            marks = with_value(marks, mark, card, None)
    return marks


_TURN: Final = Lasts.TURN
_OWN_TURN: Final = Lasts.OWN_TURN
_READY: Final = Lasts.READY
_GAME: Final = Lasts.GAME
