"""Which actions are open. Each `*_objection` gives a code, and the list and the refusals rest on them."""

from cardrules.mission.engine.handler import can_pay, is_worth_paying
from cardrules.mission.engine.pawn import step_cost
from cardrules.mission.engine.triggers import has_uses_left
from cardrules.mission.model import limits, piles
from cardrules.mission.model.actions import Action007, menu
from cardrules.mission.model.in_force import Working
from cardrules.mission.model.table import Table
from cardrules.mission.queries.conditions import is_true
from cardrules.mission.queries.modifiers import is_usable, on_steps
from cardrules.mission.queries.prices import ban_on, can_afford, price_of
from cardrules.mission.queries.selectors import frame_of
from cardrules.notes.ast import EventKind


def step_objection(table: Table) -> str | None:
    """Against a step either way. The ends of the Line are left to the caller."""
    if table.piles[piles.LINE][table.pawn - 1] not in table.in_force.tolls:
        return None if table.ap else "no-ap"
    if EventKind.MOVE in table.in_force.by_topic and on_steps(table, EventKind.MOVE):
        return "banned"
    cost = step_cost(table)
    if not cost and table.actions >= limits.MAX_ACTIONS_A_TURN:
        return "turn-too-long"
    return "no-ap" if cost > table.ap else None


def activation_objection(table: Table) -> str | None:
    card, seat = table.piles[piles.LINE][table.pawn - 1], table.turn
    if price_of(table, card, seat).ap > table.ap:
        return "no-ap"
    if not can_afford(table, card, seat):
        return "cannot-pay"
    if ban_on(table, card, seat):
        return "banned"
    return "turn-too-long" if table.actions >= limits.MAX_ACTIONS_A_TURN else None


def use_objection(table: Table, work: Working) -> str | None:
    rule, frame = work.rule, frame_of(table, work, table.turn)
    if rule.uses and not has_uses_left(table, work):
        return "used-up"
    if work.card in table.in_force.payers and not is_usable(
        table, work.card, table.pile_of(work.card), table.turn, None
    ):
        return "condition-not-met"
    if rule.condition and not is_true(frame, rule.condition):
        return "condition-not-met"
    if rule.cost and not can_pay(frame, rule.cost):
        return "cannot-pay"
    if not is_worth_paying(frame, rule.cost, rule.effect):
        return "nothing-to-act-on"
    return "turn-too-long" if table.actions >= limits.MAX_ACTIONS_A_TURN else None


def open_abilities(table: Table) -> dict[Action007, Working]:
    """Copies of a card are one action, which uses the first that can be used."""
    found: dict[Action007, Working] = {}
    for action, work in table.in_force.abilities[table.turn]:
        if action not in found and use_objection(table, work) is None:
            found[action] = work
    return found


def open_actions(table: Table) -> tuple[Action007, ...]:
    """In a game that is not over, and with no question waiting."""
    found = menu(table.turn, table.pawn, step_objection(table) is None, activation_objection(table) is None)
    if table.in_force.abilities[table.turn]:
        return (*found[:-1], *open_abilities(table), found[-1])
    return found
