"""Effects with no parts: turns, the end of the game, luck, naming a type and cancelling."""

from abc import abstractmethod

from cardrules.mission.engine.handler import DONE_IN_FULL, EffectContext, Handler
from cardrules.mission.engine.questions import ask_word
from cardrules.mission.model import limits
from cardrules.mission.model.marks import EXTRA_TURNS, SKIPS
from cardrules.mission.queries.context import Context
from cardrules.notes.vocabulary import CardType

_TYPES = tuple(CardType)


class _Flow(Handler):
    """It can always be done, and is one line of the log."""

    @abstractmethod
    def happen(self, context: EffectContext) -> str:
        """Do it, and say what the seat did."""

    def seat(self, context: Context) -> int:
        return context.actor

    def run(self, context: EffectContext) -> int:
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
