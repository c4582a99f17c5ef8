"""Facts that anyone at the table could work out, for bots and balance figures. None is hidden."""

from typing import NamedTuple

from cardrules.mission.public_state import Face
from cardrules.mission.queries import prices as costs
from cardrules.mission.queries.modifiers import turn_ap


class Outlook(NamedTuple):
    """What a seat's coming turns hold. A turn to be skipped counts as -1 extra turn."""

    usual_ap: int
    promised_ap: int
    extra_turns: int


def outlook(face: Face, seat: int) -> Outlook:
    pending = face._table.pending
    extra_turns = pending.extra_turns.get(seat, 0) - pending.skips.get(seat, 0)
    return Outlook(max(0, turn_ap(face._table, seat)), pending.promised.get(seat, 0), extra_turns)


def can_afford(face: Face, seat: int, slot: int) -> bool:
    """Whether the seat has the cards to activate the card in this slot, and nothing forbids it. AP aside."""
    card = face._table.card_at(slot)
    if card is None:
        return False
    return costs.can_afford(face._table, card, seat) and costs.ban_on(face._table, card, seat) is None
