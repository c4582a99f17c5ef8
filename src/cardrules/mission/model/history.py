"""Counts of what has happened. There is no log, only a number a seat for each count that a note asks for."""

from collections.abc import Sequence
from typing import NamedTuple

from cardrules.mission.model import marks
from cardrules.mission.model.compiled import CompiledCard, CompiledRule
from cardrules.mission.model.marks import Mark
from cardrules.notes.ast import NOTHING, Copy, Happened, Trigger, Triggered


class Tally(NamedTuple):
    """One count.

    Attributes:
        rule: A trigger that waits for the events.
        total: The mark that counts them.
        askers: The cards that may ask for the count.
        among: The mark that says which of those the events were about.
    """

    rule: CompiledRule
    total: Mark
    askers: frozenset[int]
    among: Mark


def tallies_of(cards: Sequence[CompiledCard]) -> dict[Happened, Tally]:
    """Each is named for the first card that asks for it."""
    found: dict[Happened, Tally] = {}
    for each in dict.fromkeys(cards):
        for number, node in enumerate((node for node in each.nodes if isinstance(node, Happened)), 1):
            if node not in found:
                found[node] = _tally(node, f"{each.label}, count {number}", cards)
    return found


def _tally(node: Happened, name: str, cards: Sequence[CompiledCard]) -> Tally:
    asking = {
        each for each in set(cards) if any(part == node or isinstance(part, Copy) for part in each.nodes)
    }
    total, among = marks.THIS_TURN, marks.AMONG_THIS_TURN
    if node.since_last_turn:
        total, among = marks.SINCE_LAST_TURN, marks.AMONG_SINCE_LAST_TURN
    elif node.in_game:
        total, among = marks.IN_GAME, marks.AMONG_IN_GAME
    rule = CompiledRule(Triggered(Trigger(node.event, node.cards, node.who), NOTHING), name, 0)
    askers = frozenset(card for card, each in enumerate(cards) if each in asking)
    return Tally(rule, total.of(name), askers, among.of(name))
