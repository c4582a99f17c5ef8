"""What the engine asks of an effect. The `effects` package has a handler for each."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, ClassVar, Final, NamedTuple

from cardrules.mission.engine.questions import ask_seat
from cardrules.mission.engine.run import ActionRun, Endless
from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.compiled import CompiledCard
from cardrules.mission.model.limits import MAX_DEPTH, MAX_STEPS
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.secrets import is_unseen, peeks_in
from cardrules.mission.queries.selectors import Glance
from cardrules.notes.ast import AddCounters, Effect, Flow, GainTokens, Ref, Who, contains, walk
from cardrules.notes.wording.effects import Teller

# How much of an effect was done. "If you do" needs all of it.
NOT_DONE: Final = 0
PARTLY_DONE: Final = 1
DONE_IN_FULL: Final = 2


def how_much(done: int, wanted: int) -> int:
    return NOT_DONE if not done else DONE_IN_FULL if done >= wanted else PARTLY_DONE


class EffectContext(Context):
    """An effect under way. Unlike a plain context, it can ask."""

    suspects: list[int] | None = None  # the players that a condition was true of
    is_named_by_card = False  # "they" is only the holder of a picked card, so a later pick may replace them
    has_a_player = False  # "they" is a player that the note or its trigger names, whom no pick replaces
    moved: tuple[int, ...] = ()  # the cards that it has moved, which tells what paid a price
    halves: tuple[tuple[int, ...], ...] = ()  # the two piles of a split
    # While one part of a price is paid: whether the other parts could still be, were things to stand so.
    leaves_enough: Callable[[Context], bool] | None = None
    fell_short = False  # a part of the price just paid could not be
    acted = False
    cancelled: Flow | None = None

    def __init__(self, run: ActionRun, this: int, you: int) -> None:
        self.run = run
        self.table = run.table
        self.this = this
        self.note = this  # whose note is being run: another card's, while it is copied
        self.you = you
        self.actor = you
        self.before = run.table.marks

    def start_paying(self) -> None:
        self.moved, self.fell_short = (), False

    def one_of(self, seats: list[int]) -> list[int]:
        likely = [seat for seat in seats if seat in self.suspects] if self.suspects else None
        self.named = ask_seat(self.run, self.you, likely or seats, self.this)
        if self.may_name:
            self.they = self.named
        return [self.named]


class Build(NamedTuple):
    """What a handler is made with: the game, the card whose note it is, and the maker of inner handlers."""

    catalog: Catalog
    card: CompiledCard
    make: Callable[[Any, "Build"], "Handler"]

    def handler(self, effect: Effect) -> "Handler":
        return self.make(effect, self)


class Handler(ABC):
    """One effect of one card, compiled once a game.

    Attributes:
        names_cards: Whether it can name cards, for a later "it".
        glance: A quick test without which it has nothing to act on, if there is one.
        may_be_blind: Whether any part of it could hang on a card that the player has not seen.
        may_fall_short: Whether, as a price that seemed payable, it may still go unpaid.
    """

    joins: ClassVar[bool] = False  # it only joins other effects, which answer for what they look at
    names_cards = False
    glance: Glance | None = None

    def __init__(self, node: Any, build: Build) -> None:
        self.node = node
        self.peeks = () if self.joins else peeks_in(node, build.catalog)
        self.may_be_blind = bool(peeks_in(node, build.catalog))
        self.may_fall_short = self.may_be_blind or any(
            isinstance(each, AddCounters | GainTokens) and each.up_to for each in walk(node)
        )
        self._says_it = contains(node, Ref.IT)
        self._wordings: dict[bool, str] = {}

    @abstractmethod
    def run(self, context: EffectContext) -> int:
        """Do it, and say how much was done. The action may be run again, so keep no state elsewhere."""

    @abstractmethod
    def has_work(self, context: Context) -> bool:
        """Whether it has anything to act on."""

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        """How things would stand after each way of doing it in full, as a price. Override it if that is more
        than having something to act on, or if it uses something up."""
        if self.has_work(context):
            yield context

    def insist(self) -> None:  # noqa: B027
        """An "if you do" follows, so a "may" at its end is offered only if it can be done in full."""

    # ---- For callers. The contexts of `can_act` and `payments` must ask no questions.

    def perform(self, context: EffectContext) -> int:
        run = context.run
        run.steps += 1
        if run.steps > MAX_STEPS or len(run.running) > MAX_DEPTH:
            raise Endless
        result = self.run(context)
        context.done = result == DONE_IN_FULL
        if result:
            context.acted = True
        return result

    @staticmethod
    def noted(context: EffectContext, result: int) -> int:
        """For a handler with a `pay` of its own: keep the result, as `perform` does."""
        context.done, context.acted = result == DONE_IN_FULL, context.acted or bool(result)
        return result

    def pay(self, context: EffectContext) -> int:
        """Perform it as a price, which is known to be payable."""
        return self.perform(context)

    def can_act(self, context: Context) -> bool:
        """As `has_work`, but yes wherever the answer would give away a card that the player has not seen."""
        return self.has_work(context) or self.is_blind(context)

    def payments(self, context: Context) -> Iterator[Context]:
        """As `ways_to_pay`, with the same care."""
        return iter([context]) if self.is_blind(context) else self.ways_to_pay(context)

    def can_pay(self, context: Context) -> bool:
        return next(self.payments(context), None) is not None

    def is_blind(self, context: Context) -> bool:
        return bool(self.peeks) and is_unseen(context, self.peeks, (context.actor,))

    @property
    def keeps_it(self) -> bool:
        """Whether it names cards, or speaks of those named before."""
        return self.names_cards or self._says_it

    def skip(self, context: EffectContext) -> int:
        """It does not happen, so it names no cards, and a later "it" is nothing."""
        if self.names_cards:
            context.it = ()
        return NOT_DONE

    def wording(self, context: Context) -> str:
        is_yours = context.actor == context.you
        if is_yours not in self._wordings:
            self._wordings[is_yours] = Teller(actor=Who.YOU if is_yours else Who.THEY).effect(self.node)
        return self._wordings[is_yours]
