"""From one table to the next: carrying out an action, as far as its answers go."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cardrules.core.events import Event
from cardrules.mission.engine import activation, legality, pawn, turns
from cardrules.mission.engine.run import Chance, Endless, Play, Question, Resume
from cardrules.mission.model import limits
from cardrules.mission.model.actions import WAYS, Action007, Choice
from cardrules.mission.model.table import Table
from cardrules.mission.queries import scoring


class Waiting(NamedTuple):
    """A question, and all that is needed to run its action again. No `action` is the game's start."""

    origin: Table
    action: Action007 | None
    answered: tuple[int, ...]
    chances: tuple[Chance, ...]
    choice: Choice
    answers: tuple[Action007, ...]
    shuffles: tuple[tuple[int, Table], ...]
    resume: Resume | None
    go_on: Callable[[int, Table], Any] | None = None  # a short cut, if the `plain` package asked


def carry_out(
    origin: Table,
    action: Action007 | None,
    luck: int,
    answered: tuple[int, ...] = (),
    chances: Sequence[Chance] = (),
    log: list[Event] | None = None,
) -> tuple[Table, Waiting | None]:
    """Run an action from its start."""
    play = Play(origin, answered, tuple(chances), log)
    play.table.luck = luck
    if action is None:
        return run(play, origin, action, turns.begin_turn, (origin.turn,))
    if action.kind == "activate":
        return run(play, origin, action, activation.activate, ())
    if action.kind == "end turn":
        return run(play, origin, action, turns.end_turn, ())
    if action.kind == "move":
        return run(play, origin, action, pawn.step, (WAYS[action.text],))
    return run(play, origin, action, activation.use, (legality.open_abilities(origin)[action],))


def answer(
    table: Table, waiting: Waiting, index: int, log: list[Event] | None = None
) -> tuple[Table, Waiting | None]:
    answered = (*waiting.answered, index)
    if waiting.resume is None:
        return carry_out(waiting.origin, waiting.action, table.luck, answered, waiting.chances, log)
    before, asked, drawn, step = waiting.resume
    play = Play(before or table, answered, waiting.chances, log)
    play.table.luck, play.asked, play.drawn = table.luck, asked, drawn
    if before:
        play.checkpoint = waiting.resume
    if waiting.shuffles:
        play.shuffles = tuple(shuffle for shuffle in waiting.shuffles if shuffle[0] < drawn)
    return run(play, waiting.origin, waiting.action, *step)


def run(
    play: Play, origin: Table, action: Action007 | None, step: Callable[..., None], arguments: tuple[Any, ...]
) -> tuple[Table, Waiting | None]:
    """Run what is left of an action, up to its end or its next question."""
    try:
        step(play, *arguments)
        turns.settle(play)
    except Question as question:
        choice, answers, resume = question.args
        resume = None if play.turn_is_over else resume  # that is not on the table, so a resume would lose it
        return play.table, Waiting(
            origin, action, play.answers, play.chances, choice, answers, play.shuffles, resume
        )
    except Endless:  # the game is scored as it stood before the action
        play.table = origin.copy()
        play.table.pending = origin.pending._replace(ended=limits.ENDLESS_CHAIN)
        if play.log is not None:
            play.log.clear()
    if play.log is not None and play.table.is_over:
        play.tell("game-over", str(scoring.outcome(play.table)))
    return play.table, None
