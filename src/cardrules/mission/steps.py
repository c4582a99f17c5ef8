"""From one table to the next: carrying out an action, as far as its answers go."""

from collections.abc import Sequence
from typing import NamedTuple

from cardrules.core.events import Event
from cardrules.mission import activation, legality, limits, pawn, scoring, turns
from cardrules.mission.actions import Action007, Choice, basics
from cardrules.mission.play import Chance, Endless, Play, Question
from cardrules.mission.table import Table
from cardrules.notes.ast import Deed


class Waiting(NamedTuple):
    """A question, and all that is needed to run its action again. With no `action`, it is the first turn's start."""

    origin: Table
    action: Action007 | None
    answered: tuple[int, ...]
    chances: tuple[Chance, ...]
    choice: Choice
    answers: tuple[Action007, ...]
    shuffles: tuple[tuple[int, Table], ...]


def quick_step(table: Table, action: Action007) -> Table | None:
    """The next table, if the action moves no card and sets nothing off. Most actions are like that."""
    if action.kind == "move":
        if table.in_force.bears_on_steps or Deed.LAND in table.catalog.awaited:
            return None
        after = table.copy()
        after.pawn += 1 if action.text == "move toward end" else -1
        after.ap -= 1
        return after
    if action.kind == "end turn" and turns.is_plain_end(table):
        after = table.copy()
        after.idle += 1
        turns.pass_turn(after, (table.turn + 1) % table.catalog.players)
        return after
    return None


def carry_out(
    origin: Table,
    action: Action007 | None,
    luck: int,
    answered: tuple[int, ...] = (),
    chances: Sequence[Chance] = (),
    log: list[Event] | None = None,
) -> tuple[Table, Waiting | None]:
    play = Play(origin, answered, chances, log)
    play.table.luck = luck
    try:
        if action is None:
            turns.begin_turn(play, origin.turn)
        elif action.kind == "activate":
            activation.activate(play)
        elif action.kind == "end turn":
            turns.end_turn(play)
        elif action.kind == "move":
            pawn.step(play, 1 if action == basics(action.seat).toward_end else -1)
        else:
            activation.use(play, legality.open_abilities(origin)[action])
        turns.settle(play)
    except Question as question:
        return play.table, Waiting(
            origin, action, answered, play.chances, question.choice, question.answers, play.shuffles
        )
    except Endless:  # the game is scored as it stood before the action
        play.table = origin.copy()
        play.table.pending = origin.pending._replace(ended=limits.ENDLESS_CHAIN)
        if log is not None:
            log.clear()
    if log is not None and play.table.is_over:
        play.tell("game-over", str(scoring.outcome(play.table)))
    return play.table, None


def answer(
    table: Table, waiting: Waiting, index: int, log: list[Event] | None = None
) -> tuple[Table, Waiting | None]:
    return carry_out(
        waiting.origin, waiting.action, table.luck, (*waiting.answered, index), waiting.chances, log
    )
