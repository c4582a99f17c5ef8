"""Why an action is not open, in a player's words."""

import reprlib

from cardrules.core.errors import Refusal
from cardrules.core.text import name_key
from cardrules.mission.engine import legality
from cardrules.mission.engine.pawn import step_cost
from cardrules.mission.model import limits, piles
from cardrules.mission.model.actions import basics
from cardrules.mission.model.table import Table
from cardrules.mission.queries.modifiers import on_steps
from cardrules.mission.queries.prices import ban_on, price_of, qualifying
from cardrules.notes.ast import ANY_CARD, AREAS, Cards, Compare, Comparison, EventKind
from cardrules.notes.wording.cards import AREA_NAMES, a_kind, numbered, where
from cardrules.notes.wording.rules import sentence

_TOO_LONG = f"A turn holds at most {limits.MAX_ACTIONS_A_TURN} activations, uses and free steps. End the turn"
_USE_REASONS = {
    "used-up": "has been used as often as it may be",
    "condition-not-met": "cannot be used as things stand",
    "cannot-pay": "has a price that you cannot pay",
    "nothing-to-act-on": "has nothing to act on",
}


def refusal_of(table: Table, text: str) -> Refusal:
    """For a text that is not among the open actions."""
    key, actions = name_key(text), basics(table.turn)
    if key in (actions.toward_deck.text, actions.toward_end.text):
        return _step(table)
    if key == actions.activate.text:
        return _activation(table)
    if key.startswith("use "):
        for action, work in table.in_force.abilities[table.turn]:
            if name_key(action.text) == key:
                code = legality.use_objection(table, work) or ""
                return Refusal(
                    code,
                    f"{action.card} {_USE_REASONS[code]}" if code in _USE_REASONS else _TOO_LONG,
                    action.card,
                )
        return Refusal(
            "no-such-ability", f"You hold no card {reprlib.repr(text.strip()[4:])} with an ability to use"
        )
    return Refusal(
        "unknown-action",
        f"{reprlib.repr(text)} is not an action. "
        "Actions are 'move toward deck', 'move toward end', 'activate', 'use CARD' and 'end turn'",
    )


def _step(table: Table) -> Refusal:
    code = legality.step_objection(table)
    if code is None:
        return Refusal("off-the-line", f"The Pawn is at slot {table.pawn}, and cannot leave the Line")
    if code == "banned":
        card = table.label(on_steps(table, EventKind.MOVE)[0].work.card)
        return Refusal(code, f"{card} keeps the Pawn from moving", card)
    return Refusal(
        code, f"A step costs {step_cost(table)} AP, and you have {table.ap}" if code == "no-ap" else _TOO_LONG
    )


def _activation(table: Table) -> Refusal:
    code, card = legality.activation_objection(table) or "", table.piles[piles.LINE][table.pawn - 1]
    name, price = table.label(card), price_of(table, card, table.turn)
    if ban := ban_on(table, card, table.turn):  # no AP or cards would help, so this comes first
        code, source, rule = "banned", ban.card, ban.rule
        match rule.condition:
            case Compare(Cards(kind, tuple(places)), Comparison.AT_MOST, int(number)) if source == card:
                message = (
                    f"{name} needs {numbered(number + 1, kind) if number else a_kind(kind)} {where(places)}"
                )
            case _:
                message = f"{name} cannot be activated. {table.label(source)} says: {sentence(rule)}"
        return Refusal(code, message, table.label(source))
    if code == "no-ap":
        return Refusal(code, f"{name} costs {price.ap} AP, and you have {table.ap}")
    if code != "cannot-pay":
        return Refusal(code, _TOO_LONG)
    for due in price.dues:
        have = sum(qualifying(table, due, card, table.turn).values())
        if have < due.need:
            wanted = numbered(due.need, due.kinds[0] if due.kinds else ANY_CARD)
            area = AREA_NAMES[AREAS[(due.sources[0][0] - piles.SHARED) % 4]]
            return Refusal(code, f"{name} costs {wanted} from your {area}, and you can pay {have}")
    return Refusal(code, f"{name} needs more cards than you can pay with", name)
