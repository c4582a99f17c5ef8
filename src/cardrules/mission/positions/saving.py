"""A table and its question as plain data, for saves and records.

A state in mid-choice is stored as the last settled table, the action and the answers so far. That holds no
part of the engine, so it opens however the engine changes.
"""

import re
from collections.abc import Sequence
from typing import Any

from cardrules.core.errors import IllegalActionError, PositionError
from cardrules.mission.engine import steps
from cardrules.mission.engine.run import Answered, Chance, LuckMismatch, Shuffled
from cardrules.mission.engine.steps import Result, Waiting
from cardrules.mission.model.actions import Action007
from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.table import Table
from cardrules.mission.positions.describing import in_reading_order, position_of
from cardrules.mission.positions.staging import staged
from cardrules.mission.queries.legality import open_actions
from cardrules.mission.text.refusals import action_named, judge
from cardrules.notes.ast import Standing

# Raise this when a change of the rules alters which questions an action asks. A save without it has 1.
RULINGS = 3


def to_data(table: Table, waiting: Waiting | None) -> dict[str, Any]:
    origin, compiled = waiting.origin if waiting else table, table.catalog.compiled
    data = {
        "position": position_of(origin),
        # Which copy each card is. Of two that differ only by a use or a new type, the lower goes first.
        "copies": [card - compiled[card].number for pile in in_reading_order(origin) for card in pile],
        "luck": f"{origin.luck:x}",
        "actions": origin.actions,
        "departures": origin.departures,
    }
    if any(each.never_timed for each in table.catalog.by_label.values()):
        data["rulings"] = RULINGS
    if waiting is None:
        return data
    trace: list[Answered | Shuffled] = []
    steps.replay(origin, waiting.action, 0, waiting.answered, waiting.chances, None, trace)
    under_way = {
        "action": None if waiting.action is None else waiting.action.text,
        "answers": [step.answer.text for step in trace if isinstance(step, Answered)],
        "chances": [each if isinstance(each, int) else list(each) for each in waiting.chances],
        "luck": f"{table.luck:x}",
        "rulings": RULINGS,
    }
    return data | {"under_way": under_way}


def from_data(catalog: Catalog, data: dict[str, Any]) -> Result:
    table = staged(catalog, data["position"], _luck(data), copies=list(data["copies"]))
    table.actions, table.departures = _count(data, "actions"), _count(data, "departures")
    if "rulings" not in data:
        _note_firsts(table, data["position"].get("timed", ()))
    if "under_way" not in data:
        return table, None
    under_way = data["under_way"]
    text, answers, luck = under_way["action"], list(under_way["answers"]), _luck(under_way)
    chances = [each if isinstance(each, int) else tuple(each) for each in under_way["chances"]]
    if text is not None and table.is_over:
        raise PositionError("its action comes after the end of the game")
    try:
        return _resumed(table, text, answers, luck, chances)
    except (IllegalActionError, PositionError, LuckMismatch):
        if under_way.get("rulings") == RULINGS:
            raise
    return _carried_on(table, text, answers)


def _note_firsts(table: Table, timed: Sequence[dict[str, Any]]) -> None:
    """An older save lists "your first move each turn" as a timed rule, until it has been used."""
    listed = {re.sub(r" #\d+$", "", each["card"]) for each in timed}
    for active in (active for rules in table.in_force.rules.values() for active in rules):
        is_due = (
            active.rule.is_first
            and isinstance(active.rule.node, Standing)
            and active.holder in (None, table.turn)
        )
        if is_due and table.label(active.card) not in listed:
            table.set_mark(active.rule.first_passed, table.turn, 1)


def _resumed(
    table: Table, text: object, answers: list[object], luck: int, chances: Sequence[Chance]
) -> Result:
    action = None if text is None else _accept(table, None, text)

    def asking(answered: tuple[int, ...]) -> tuple[Table, Waiting]:
        after, waiting = steps.replay(table, action, luck, answered, chances)
        if waiting is None:
            raise PositionError("its action no longer leads to a question")
        return after, waiting

    answered: tuple[int, ...] = ()
    for answer in answers:
        after, waiting = asking(answered)
        answered += (waiting.answers.index(_accept(after, waiting, answer)),)
    return asking(answered)


def _accept(table: Table, waiting: Waiting | None, text: object) -> Action007:
    actions = waiting.answers if waiting else open_actions(table, table.pawn, table.turn, table.ap)
    judged = judge(table, waiting.choice if waiting else None, actions, str(text))
    if not isinstance(judged, Action007):
        raise IllegalActionError(judged)
    return judged


def _carried_on(table: Table, text: object, answers: list[object]) -> Result:
    """An action saved under earlier rulings goes as far as today's allow, with the same luck."""
    action = (
        None
        if text is None
        else action_named(open_actions(table, table.pawn, table.turn, table.ap), str(text))
    )
    if text is not None and action is None:
        return table, None
    table, waiting = steps.replay(table, action, table.luck, (), ())
    for answer in answers:
        if waiting is None or (found := action_named(waiting.answers, str(answer))) is None:
            break
        table, waiting = steps.answer(table, waiting, waiting.answers.index(found), None)
    return table, waiting


def _luck(data: dict[str, Any]) -> int:
    if not isinstance(data["luck"], str) or not re.fullmatch("[0-9a-f]{1,16}", data["luck"]):
        raise PositionError("its 'luck' is not a number of up to 16 hexadecimal digits")
    return int(data["luck"], 16)


def _count(data: dict[str, Any], key: str) -> int:
    if type(count := data[key]) is not int or count < 0:
        raise PositionError(f"its '{key}' is not a count")
    return count
