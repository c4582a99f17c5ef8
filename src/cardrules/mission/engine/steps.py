"""From one table to the next: carrying out an action, as far as its answers go."""

from collections.abc import Callable, Sequence
from typing import Final

from cardrules.core.events import Event
from cardrules.mission.engine import activation, pawn, triggers, turns
from cardrules.mission.engine.questions import Question
from cardrules.mission.engine.run import ActionRun, Answered, Chance, Endless, Resume, Shuffled, Step
from cardrules.mission.model import limits
from cardrules.mission.model.actions import WAYS, Action007, Choice
from cardrules.mission.model.piles import DECK, LINE
from cardrules.mission.model.table import Table
from cardrules.mission.queries import legality, scoring
from cardrules.notes.ast import EventKind

_ACTION_END: Final = EventKind.ACTION_END


class Waiting:
    """A question, and all that is needed to run its action again. No `action` is the game's start."""

    __slots__ = ("action", "answered", "answers", "chances", "choice", "get_origin", "resume")

    choice: Choice
    answers: tuple[Action007, ...]
    resume: Resume | None

    def __init__(
        self, run: ActionRun, origin: Callable[[], Table], action: Action007 | None, question: Question
    ) -> None:
        self.get_origin = origin
        self.action = action
        self.answered = run.answers
        self.chances = run.chances[: run.drawn]
        self.choice, self.answers, self.resume = question.args
        if run.turn_is_over:  # that is not on the table, so a resume would lose it
            self.resume = None

    @property
    def origin(self) -> Table:
        """The table before the action."""
        return self.get_origin()


Result = tuple[Table, Waiting | None]


def carry_out(
    run: ActionRun, origin: Callable[[], Table], action: Action007 | None, step: Step | None = None
) -> Result:
    """Run an action, or only its last `step`, to its end or its next question.

    `origin` gives the table before the action, which is seldom needed.
    """
    table = run.table
    try:
        if step is not None:
            step[0](run, *step[1])
        elif action is None:
            turns.begin_game(run)
        elif (kind := action.kind) == "activate":
            if action.card is None:
                activation.activate(run, table.piles[LINE][table.pawn - 1], table.turn)
            else:
                card = legality.distant_card_for(table, action)
                activation.activate(run, card, table.turn, table.pile_of(card))
        elif kind == "end turn":
            turns.end_turn(run)
        elif kind == "move":
            pawn.step(run, WAYS[action.text])
        else:
            activation.use(run, legality.abilities_for(table, action))
        if _ACTION_END in table.in_force.rules and not table.ended:
            triggers.look_at_conditions(run)
        if (
            run.turn_is_over
            or table.ended
            or not table.piles[DECK]
            or table.departures > table.catalog.most_departures
        ):
            turns.settle(run)
    except Question as question:
        return run.table, Waiting(run, origin, action, question)
    except Endless:  # the game is scored as it stood before the action
        run.table = origin().copy()
        run.table.ended = limits.ENDLESS_CHAIN
        if run.log is not None:
            run.log.clear()
    if run.log is not None and run.table.is_over:
        run.tell("game-over", str(scoring.outcome(run.table)))
    return run.table, None


def answer(table: Table, waiting: Waiting, index: int, log: list[Event] | None) -> Result:
    """Go on from a question."""
    checkpoint, asked, drawn, step = waiting.resume or (waiting.origin, 0, 0, None)
    before = checkpoint or table
    run = ActionRun(before.copy(), log)
    run.answers, run.chances = (*waiting.answered, index), waiting.chances
    run.table.luck, run.asked, run.drawn = table.luck, asked, drawn
    if checkpoint:
        run.checkpoint = waiting.resume
    return carry_out(run, waiting.get_origin, waiting.action, step)


def replay(
    origin: Table,
    action: Action007 | None,
    luck: int,
    answered: Sequence[int],
    chances: Sequence[Chance],
    log: list[Event] | None = None,
    trace: list[Answered | Shuffled] | None = None,
) -> Result:
    """Run an action from its start with these answers and chances, and `luck` for any more that it needs."""
    run = ActionRun(origin.copy(), log)
    run.table.luck, run.answers, run.chances, run.trace = luck, tuple(answered), tuple(chances), trace
    return carry_out(run, lambda: origin, action)
