"""What a note's small words stand for: "this", "you", "they", "it"."""

from collections.abc import Collection

from cardrules.mission.model.in_force import ActiveRule
from cardrules.mission.model.marks import NO_MARKS, Marks
from cardrules.mission.model.piles import IN_PLAY, KEPT
from cardrules.mission.model.table import Pile, Table
from cardrules.notes.vocabulary import CardType


class Context:
    """One reading of one rule. It asks no questions: see `EffectContext` for one that does."""

    they: int | None = None
    named: int | None = None  # the one opponent or player that has been chosen
    it: Pile = ()
    rest: Pile = ()
    spent: Collection[int] = ()  # cards that paid for this effect, which it cannot pick
    line: Pile = ()  # as it was when this card was activated, or its rule set off there
    coin: bool | None = None
    die = 0
    named_type: CardType | None = None
    that_many = 0  # the winning bid, or the counters or tokens that were last put or taken
    contest: tuple[Pile, Pile] = ((), ())  # the seat that won it, if any, and those that lost
    bids: Pile = ()  # by seat
    acted_last: Pile | None = None  # the seats that the last part of the effect was done by
    travelled = 0  # how far the effect last moved the pawn
    before: Marks = NO_MARKS  # the table's, as the rule was set off
    is_activation = False  # this card is being activated
    done = False  # the effect before was done in full
    in_turn = False  # each player acts in turn, and "they" is the one acting

    def __init__(self, table: Table, this: int, you: int) -> None:
        self.table = table
        self.this = this
        self.you = you
        self.actor = you

    def reading(self) -> "Context":
        """A copy that asks no questions."""
        copy = Context(self.table, self.this, self.you)
        copy.actor, copy.they, copy.named, copy.in_turn = self.actor, self.they, self.named, self.in_turn
        copy.it, copy.rest, copy.spent, copy.line = self.it, self.rest, self.spent, self.line
        copy.coin, copy.die, copy.named_type, copy.done = self.coin, self.die, self.named_type, self.done
        copy.that_many, copy.contest, copy.bids = self.that_many, self.contest, self.bids
        copy.acted_last, copy.travelled = self.acted_last, self.travelled
        copy.before, copy.is_activation = self.before, self.is_activation
        return copy

    def done_by(self, seat: int) -> "Context":
        copy = self.reading()
        copy.actor = copy.they = seat
        return copy

    def on_trial(self) -> "Context":
        """A copy with a table of its own, on which to try paying a price."""
        copy = self.reading()
        copy.table, copy.before = self.table.copy(), self.before or self.table.marks
        return copy

    def has_left(self, card: int) -> bool:
        """Whether the card is neither in play nor kept by a player."""
        pile = self.table.pile_of(card)
        return pile not in IN_PLAY and pile not in KEPT

    def marks_of(self, card: int) -> Marks:
        """Where to read a card's marks. To the rule under way, one that has just left is as it was."""
        return self.before if self.has_left(card) else self.table.marks

    @property
    def may_name(self) -> bool:
        """Whether a player who is now picked becomes "they"."""
        return self.actor == self.you and not self.in_turn

    def one_of(self, seats: list[int]) -> list[int]:
        """The seats that "an opponent" stands for before one is named: here, any of them."""
        return seats


def context_of(table: Table, active: ActiveRule, seat: int) -> Context:
    """For a rule at work. `seat` is "you" if nobody holds it."""
    context = Context(table, active.card, seat if active.holder is None else active.holder)
    if timed := active.timed:
        context.they = context.named = timed.they
        context.it = timed.cards
    return context
