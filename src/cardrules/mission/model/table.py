"""Where everything is. A state wraps a table and never changes it; an action works on a private copy."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final

from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.in_force import InForce, Timed
from cardrules.mission.model.limits import MAX_COUNT
from cardrules.mission.model.marks import BECAME, NO_MARKS, SEEN, Mark, Marks, with_value
from cardrules.mission.model.piles import DECK, LINE

Pile = tuple[int, ...]
LINE_CHANGED: Final = -1  # as the idle count: the end of this turn brings it to 0

_NONE: Final[Mapping[int, Any]] = {}


class Table:
    """The Line runs from the deck's side to the End, and the deck top down. Other piles have no order."""

    __slots__ = (
        "actions",
        "ap",
        "catalog",
        "departures",
        "ended",
        "idle",
        "in_force",
        "luck",
        "marks",
        "pawn",
        "piles",
        "timed",
        "turn",
    )

    catalog: Catalog
    piles: list[Pile]
    marks: Marks
    timed: tuple[Timed, ...]
    in_force: InForce
    pawn: int
    turn: int
    ap: int
    idle: int  # turns ended in a row with no card leaving the Line
    luck: int
    ended: str | None  # why the game is over, unless it is only that the deck is empty
    actions: int  # in this turn, toward the bound
    departures: int  # from the Line, toward the bound

    @staticmethod
    def dealt(catalog: Catalog, cards: list[Pile], turn: int, luck: int) -> "Table":
        """These piles, before the first turn has begun."""
        table = Table()
        table.catalog, table.piles, table.marks, table.timed = catalog, cards, NO_MARKS, ()
        table.pawn, table.turn, table.luck, table.ended = catalog.slots, turn, luck, None
        table.ap = table.idle = table.actions = table.departures = 0
        table.find_rules()
        return table

    def copy(self) -> "Table":
        return self.at(self.pawn, self.turn, self.ap, self.idle)

    def at(self, pawn: int, turn: int, ap: int, idle: int) -> "Table":
        """A copy with these four numbers, which are all that a step or an end of turn usually changes."""
        new = Table()
        new.catalog = self.catalog
        new.piles = self.piles.copy()
        new.marks = self.marks
        new.timed = self.timed
        new.in_force = self.in_force
        new.luck = self.luck
        new.ended = self.ended
        new.departures = self.departures
        new.actions = self.actions if idle == self.idle else 0
        new.pawn = pawn
        new.turn = turn
        new.ap = ap
        new.idle = idle
        # A quiet step always costs AP, so AP that are missing tell that the turn's first step has been taken.
        if self.catalog.first_steps and ap < (self.ap if idle == self.idle else self.in_force.quiet_ap[turn]):
            for mark in self.catalog.first_steps:
                new.set_mark(mark, turn, 1)
        return new

    def find_rules(self) -> None:
        """Work out the rules in force afresh, after the piles have been set by hand."""
        self.in_force = InForce.of(self.catalog, self.piles, self.timed)

    def set_timed(self, timed: Sequence[Timed]) -> None:
        if (new := tuple(timed)) != self.timed:
            self.in_force, self.timed = self.in_force.with_timed(self.catalog, self.timed, new), new

    @property
    def is_over(self) -> bool:
        return not self.piles[DECK] or self.ended is not None

    # ---- Marks

    def marked(self, mark: Mark) -> Mapping[int, Any]:
        """The mark's value for each card or seat that bears it."""
        return self.marks.get(mark, _NONE)

    def count(self, mark: Mark, bearer: int) -> int:
        number: int = self.marks.get(mark, _NONE).get(bearer, 0)
        return number

    def set_mark(self, mark: Mark, bearer: int, value: object) -> None:
        self.marks = with_value(self.marks, mark, bearer, value)

    def add(self, mark: Mark, bearer: int, change: int) -> None:
        self.set_mark(mark, bearer, max(-MAX_COUNT, min(MAX_COUNT, self.count(mark, bearer) + change)))

    def seen_by(self, seat: int | None) -> frozenset[int]:
        """The hidden cards whose place the seat knows. An onlooker (`None`) knows what every seat does."""
        if seat is None:
            return frozenset.intersection(*map(self.seen_by, range(self.catalog.players)))
        cards: frozenset[int] = self.marked(SEEN).get(seat, frozenset())
        return cards

    # ---- Places

    @property
    def first_slot(self) -> int:
        """The slot of the Line's first card. It is 1 until the deck has run out."""
        return self.catalog.slots + 1 - len(self.piles[LINE])

    def card_at(self, slot: int) -> int | None:
        line = self.piles[LINE]
        index = slot - 1 - self.catalog.slots + len(line)
        return line[index] if 0 <= index < len(line) else None

    def slot_of(self, card: int) -> int:
        line = self.piles[LINE]
        return line.index(card) + 1 + self.catalog.slots - len(line)

    def pile_of(self, card: int) -> int:
        cards = self.piles
        for number in self.catalog.likeliest_piles:
            if card in cards[number]:
                return number
        return DECK

    def face_down(self) -> Pile:
        """Every face-down card, in the order that numbers them."""
        if not self.catalog.hides_cards:
            return ()
        return tuple([card for pile in self.catalog.face_down_piles for card in self.piles[pile]])

    def hidden(self) -> Pile:
        """The cards that not everyone can see: the deck's, and then those that lie face down."""
        return self.piles[DECK] + self.face_down()

    # ---- Names

    def label(self, card: int) -> str:
        return self.catalog.compiled[card].label

    def name(self, card: int) -> str:
        """Its label, with the type that it has become."""
        became = self.marked(BECAME).get(card)
        return self.label(card) if became is None else f"{self.label(card)} as {became}"

    def in_order(self, cards: Iterable[int]) -> list[int]:
        """Cards of an unordered pile, in an order that does not depend on how they came there."""
        if BECAME not in self.marks:
            return sorted(cards)
        became, compiled = self.marks[BECAME], self.catalog.compiled
        return sorted(cards, key=lambda card: (compiled[card].number, became.get(card, ""), card))
