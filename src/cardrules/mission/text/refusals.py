"""Why an action is not open, in a player's words."""

import reprlib
from collections.abc import Sequence

from cardrules.core.errors import Refusal
from cardrules.core.text import listed, name_key
from cardrules.mission.model import limits, piles
from cardrules.mission.model.actions import WAYS, Action007, Choice, basics
from cardrules.mission.model.table import Table
from cardrules.mission.queries import legality
from cardrules.mission.queries.prices import (
    ACTIVATION_BAN,
    STEP_BAN,
    Due,
    ban_on,
    can_afford,
    price_of,
    qualifying,
    step_cost,
)
from cardrules.mission.text.events import pile_name
from cardrules.notes.ast import ANY_CARD, AREAS, Cards, Compare, Comparison
from cardrules.notes.wording.cards import AREA_NAMES, a_kind, numbered, where
from cardrules.notes.wording.rules import sentence

_TOO_LONG = f"A turn holds at most {limits.MAX_ACTIONS_A_TURN} activations, uses and free steps. End the turn"
_USE_REASONS = {
    "used-up": "has been used as often as it may be",
    "condition-not-met": "cannot be used as things stand",
    "cannot-pay": "has a price that you cannot pay",
    "nothing-to-act-on": "has nothing to act on",
}


def action_named(actions: Sequence[Action007], text: str) -> Action007 | None:
    """By its exact text, or failing that in any letter case."""
    for same in (str, name_key):
        for action in actions:
            if same(action.text) == same(text):
                return action
    return None


def judge(
    table: Table, choice: Choice | None, actions: Sequence[Action007], text: str
) -> Action007 | Refusal:
    """The open action that a text names, or why it is refused."""
    if found := action_named(actions, text):
        return found
    if choice is None:
        return _refusal_of(table, text)
    answers = listed((f"'{each}'" for each in actions), "or")
    message = f"{reprlib.repr(text)} is not an answer to the question. {choice}. Answer {answers}"
    return Refusal("not-an-answer", message, choice.card)


def closed_actions(table: Table, actions: Sequence[Action007]) -> list[tuple[Action007, Refusal]]:
    """What the active player could do but for some reason, each with that reason. `actions` are open."""
    seat = table.turn
    known = dict.fromkeys(
        (
            *basics(seat),
            *(action for action, _ in legality.abilities(table, seat)),
            *(action for action, _ in legality.distant_cards(table, seat)),
        )
    )
    return [(action, _refusal_of(table, action.text)) for action in known if action not in actions]


def with_pawn_at(table: Table, slot: int, seat: int) -> Table:
    """The table as it would be if the seat were about to activate the card in this slot."""
    return table.at(slot, seat, table.ap, table.idle)


def _refusal_of(table: Table, text: str) -> Refusal:
    """Why a text that names no open action is refused, when no question is waiting."""
    key, actions = name_key(text), basics(table.turn)
    card = table.piles[piles.LINE][table.pawn - 1]
    if key in (actions.toward_deck.text, actions.toward_end.text):
        return _step(table, card, WAYS[key])
    if key == actions.activate.text:
        return _activation(table, card)
    if key.startswith("activate "):
        distant = legality.distant_cards(table, table.turn)
        for action, card in distant:
            if name_key(action.text) == key:
                return _activation(table, card)
        if distant:
            known = listed(dict.fromkeys(f"'{action}'" for action, _ in distant), "or")
            return Refusal("unknown-action", f"{reprlib.repr(text)} is not an action. Did you mean {known}?")
    if key.startswith("use "):
        for action, active in legality.abilities(table, table.turn):
            if name_key(action.text) == key:
                code = legality.use_objection(table, active, table.turn) or "turn-too-long"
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


def _step(table: Table, card: int, way: int) -> Refusal:
    cost = step_cost(table, card, table.turn, way)
    if ban := ban_on(table, STEP_BAN, card, table.turn, way):
        return Refusal("banned", f"{table.label(ban.card)} keeps the Pawn from moving", table.label(ban.card))
    if cost > table.ap:
        return Refusal("no-ap", f"A step costs {cost} AP, and you have {table.ap}")
    if not cost and table.actions >= limits.MAX_ACTIONS_A_TURN:
        return Refusal("turn-too-long", _TOO_LONG)
    return Refusal("off-the-line", f"The Pawn is at slot {table.pawn}, and cannot leave the Line")


def _activation(table: Table, card: int) -> Refusal:
    found, cost = obstacle(table, card), price_of(table, card, table.turn).ap
    is_banned = found and found.code == "banned"  # no AP would help, so that comes first
    if cost > table.ap and not is_banned:
        return Refusal("no-ap", f"{table.label(card)} costs {cost} AP, and you have {table.ap}")
    return found or Refusal("turn-too-long", _TOO_LONG)


def obstacle(table: Table, card: int) -> Refusal | None:
    """What keeps the active player from activating the card, AP aside."""
    name, price = table.label(card), price_of(table, card, table.turn)
    if ban := ban_on(table, ACTIVATION_BAN, card, table.turn):
        code, source, rule = "banned", ban.card, ban.rule.node
        match rule.condition:
            case Compare(Cards(kind, tuple(places)), Comparison.AT_MOST, int(number)) if source == card:
                message = (
                    f"{name} needs {numbered(number + 1, kind) if number else a_kind(kind)} {where(places)}"
                )
            case _:
                message = f"{name} cannot be activated. {table.label(source)} says: {sentence(rule)}"
        return Refusal(code, message, table.label(source))
    if can_afford(table, price, card, table.turn):
        return None
    code = "cannot-pay"
    for due in price.dues:
        have = sum(qualifying(table, due, card, table.turn).values())
        if have < due.need:
            return Refusal(code, f"{name} costs {due_in_words(due)}, and you can pay {have}")
    return Refusal(code, f"{name} needs more cards than you can pay with", name)


def due_in_words(due: Due) -> str:
    """Such as `3 cards from your Danger Pile`."""
    wanted = numbered(due.need, due.kinds[0].kind if due.kinds else ANY_CARD)
    pile = next(iter(due.sources))
    area = f"your {AREA_NAMES[zone]}" if (zone := piles.ZONE[pile]) in AREAS else pile_name(pile)
    return f"{wanted} from {area}"
