"""Facts that anyone at the table could work out, for bots and balance figures. None is hidden."""

from typing import NamedTuple

from cardrules.mission.game import Game007
from cardrules.mission.model.marks import EXTRA_TURNS, PROMISED_AP, SKIPS, Mark
from cardrules.mission.public_state import PublicState
from cardrules.mission.queries.modifiers import turn_ap
from cardrules.mission.queries.prices import can_activate


class Outlook(NamedTuple):
    """What a seat's coming turns hold. A turn to be skipped counts as -1 extra turn."""

    usual_ap: int
    promised_ap: int
    extra_turns: int


def outlook(state: PublicState, seat: int) -> Outlook:
    table = state._table
    extra_turns = table.count(EXTRA_TURNS, seat) - table.count(SKIPS, seat)
    return Outlook(max(0, turn_ap(table, seat)), table.count(PROMISED_AP, seat), extra_turns)


def can_afford(state: PublicState, seat: int, slot: int) -> bool:
    """Whether the seat has the cards to activate the card in this slot, and nothing forbids it. AP aside."""
    card = state._table.card_at(slot)
    return card is not None and can_activate(state._table, card, seat)


def marks_of(game: Game007) -> list[Mark]:
    """The marks that the game's cards can make, of those that a position lists under `marks`."""
    return list(game._catalog.marks)


def most_unlike_copies(game: Game007) -> int:
    """At most how many answers to one question can be a further copy of a card, differing in its marks."""
    catalog = game._catalog
    different = catalog.by_label.values()
    any_may_differ = any(mark.on == "card" for mark in catalog.marks) or any(
        rule.needs_it or rule.speaks_of_this for each in different for rule in each.timed
    )
    marked = (each for each in different if any_may_differ or any(rule.uses for rule in each.rules))
    return sum(catalog.copies[each.number] - 1 for each in marked)
