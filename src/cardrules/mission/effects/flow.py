"""Effects with no parts: turns, the end of the game, luck, naming a type and cancelling."""

from abc import abstractmethod

from cardrules.mission.engine.handler import DONE_IN_FULL, NOT_DONE, Build, EffectContext, Handler
from cardrules.mission.engine.questions import ask_word
from cardrules.mission.model import limits
from cardrules.mission.model.marks import EXTRA_TURNS, LAST_ROUND, LOST, SKIPS, WON
from cardrules.mission.queries.context import Context
from cardrules.notes.ast import Flow
from cardrules.notes.vocabulary import CardType

_TYPES = tuple(CardType)


class _Flow(Handler):
    """It is done in full or not at all, and is one line of the log."""

    @abstractmethod
    def happen(self, context: EffectContext) -> str:
        """Do it, and say what the seat did."""

    def seat(self, context: Context) -> int:
        return context.actor

    def run(self, context: EffectContext) -> int:
        if not self.has_work(context):
            return NOT_DONE
        text, seat = self.happen(context), self.seat(context)
        if context.run.log is not None:
            kind = self.node.name.lower().replace("_", "-")
            context.run.tell(kind, f"Seat {seat} {text}", seat, source=context.this)
        return DONE_IN_FULL

    def has_work(self, context: Context) -> bool:
        return True


class ExtraTurn(_Flow):
    def happen(self, context: EffectContext) -> str:
        context.table.add(EXTRA_TURNS, context.actor, 1)
        return "will have an extra turn"


class SkipTurn(_Flow):
    def happen(self, context: EffectContext) -> str:
        context.table.add(SKIPS, context.actor, 1)
        return "will skip a turn"


class EndTurn(_Flow):
    def seat(self, context: Context) -> int:
        return context.table.turn

    def happen(self, context: EffectContext) -> str:
        context.run.turn_is_over = True
        return "must end the turn"


class EndGame(_Flow):
    def happen(self, context: EffectContext) -> str:
        context.table.ended = context.table.ended or limits.ENDED_BY_CARD
        return "ends the game"


class Win(_Flow):
    """Only the first to win does."""

    def has_work(self, context: Context) -> bool:
        return WON not in context.table.marks and not context.table.count(LOST, context.actor)

    def happen(self, context: EffectContext) -> str:
        context.table.set_mark(WON, context.actor, 1)
        context.table.ended = limits.WON_BY_CARD
        return "wins the game"


class LoseGame(_Flow):
    def has_work(self, context: Context) -> bool:
        return WON not in context.table.marks

    def happen(self, context: EffectContext) -> str:
        context.table.set_mark(LOST, context.actor, 1)
        context.table.ended = limits.LOST_BY_CARD
        return "loses the game"


class LastRound(_Flow):
    def __init__(self, node: Flow, build: Build) -> None:
        super().__init__(node, build)
        build.catalog.marks[LAST_ROUND] = None

    def has_work(self, context: Context) -> bool:
        return LAST_ROUND not in context.table.marks

    def happen(self, context: EffectContext) -> str:
        context.table.set_mark(LAST_ROUND, context.actor, context.table.catalog.players + 1)
        return "starts the last round: each player has one more turn"


class FlipCoin(_Flow):
    def happen(self, context: EffectContext) -> str:
        context.coin = context.run.roll(2) == 0
        return f"flips a coin: {'heads' if context.coin else 'tails'}"


class RollDie(_Flow):
    def happen(self, context: EffectContext) -> str:
        context.die = context.run.roll(6) + 1
        return f"rolls a {context.die}"


class NameType(_Flow):
    def happen(self, context: EffectContext) -> str:
        words = tuple(map(str, _TYPES))
        index = ask_word(
            context.run, context.actor, "option", words, lambda: "Name a card type", context.this
        )
        context.named_type = _TYPES[index]
        return f"names a type: {context.named_type}"


class Cancel(_Flow):
    def happen(self, context: EffectContext) -> str:
        context.cancelled = self.node
        return f"cancels that with {context.table.label(context.this)}"
