"""Which reading wins, when a sentence has several.

The parser tries its options in an order that amounts to a few named rules. Where two readings differ in a way
that no rule settles, the first is still played, and the author is warned.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from cardrules.notes.syntax.parser import SKIPPED, Search
from cardrules.notes.syntax.tree import Phrase

T = TypeVar("T")

LONGEST_PHRASE = "the longest phrase wins"
AS_WRITTEN = "words and commas are read as written"


class Preference(NamedTuple):
    """Of two senses of the same words, one of `winners` beats one of `losers`."""

    rule: str
    winners: str
    losers: str


_JOINS = "COMMA COLON AND OR THEN BUT IN_ORDER_TO IN_RETURN_FOR"
_PREFERENCES = (
    Preference("a comma after a trigger or a condition ends it", "_LEAD_END", f"{_JOINS} _LIST _OR_PLACE"),
    Preference(
        "a list joins the smallest things that it can",
        "_LIST OR_KIND AND_KIND _OR_PLACE AND_PLACE _OR_TAG _OR_VERB AND_CARDS OR_CARDS AND_IF OR_IF",
        f"{_JOINS} _OR_PLACE AND_PLACE _OR_VERB AND_CARDS OR_CARDS AND_IF OR_IF ROLL_TO",
    ),
    Preference(
        "a place belongs to the nearest cards",
        "_IN _IN_THEIR _FROM _AT _AT_SLOT",
        "_AT _INTO _TO _FROM _ROBBED _AMONG _AGAINST _AT_SLOT",
    ),
    Preference(
        '"each" before an area is every player in turn', "EVERYONE_S OPPONENTS_S", "ALL EVERYONE OPPONENTS"
    ),
    Preference(
        "a number counts the cards after it", "NUMBER ONE A ANY NO", "AMOUNT LIMIT HOW_OFTEN ANYONE_S"
    ),
    Preference(
        '"or less" after a DL speaks of the DL', "LEVEL_OR_LESS LEVEL_OR_MORE", "OR_FEWER_AFTER OR_MORE_AFTER"
    ),
    Preference('"to" says where before it says why', "_INTO _TO", "IN_ORDER_TO _AGAINST"),
    Preference("an amount is not a limit", "AMOUNT", "LIMIT HOW_OFTEN"),
    Preference(
        "a turn before a limit is the limit's", "A_TURN", "EACH_TURN ON_YOUR_TURN ANY_TURN IN_EACH_TURN"
    ),
)
_SETTLED = {
    (a, b): rule for rule, winners, losers in _PREFERENCES for a in winners.split() for b in losers.split()
}


def settled_by(winner: Phrase, loser: Phrase) -> str | None:
    """The rule that prefers one phrase to another at the same place."""
    if loser.sense in SKIPPED or not str(loser):
        return AS_WRITTEN
    return LONGEST_PHRASE if winner.last > loser.last else _SETTLED.get((winner.sense, loser.sense))


def rivals(
    search: Search[T], phrases: tuple[Phrase, ...], wanted: Callable[[str | None], bool]
) -> Iterator[tuple[Phrase, str | None, T]]:
    """Readings that part from the winning one at a phrase, each with the rule that ranks it lower."""
    for at, winner in enumerate(phrases):
        options = search.options[winner.first]
        later = options[next(i for i, option in enumerate(options) if option is winner) + 1 :]
        for loser in later:
            rule = settled_by(winner, loser)
            if wanted(rule) and (found := search.first((*phrases[:at], loser))) is not None:
                yield winner, rule, found
