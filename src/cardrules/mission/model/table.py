"""Where everything is. A state wraps a table and never changes it; an action works on a private copy."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from cardrules.mission.model import piles
from cardrules.mission.model.catalog import Catalog
from cardrules.notes.vocabulary import CardType

if TYPE_CHECKING:
    from cardrules.mission.model.in_force import InForce

Pile = tuple[int, ...]
LINE_CHANGED = -1  # as the idle count: the end of this turn brings it to 0


class Timed(NamedTuple):
    """A timed rule that has been set up: number `index` of the card's `lasting`."""

    card: int
    index_: int
    you: int
    they: int | None
    cards: Pile
    clock: int
    begun: bool = False  # whether the clock's next turn has come


class Pending(NamedTuple):
    """What most tables do not have. Its mappings are replaced, never changed."""

    promised: Mapping[int, int] = {}  # AP for a seat's next turn
    extra_turns: Mapping[int, int] = {}
    skips: Mapping[int, int] = {}
    points: Mapping[int, int] = {}
    became: Mapping[int, CardType] = {}
    seen: Mapping[int, frozenset[int]] = {}  # the cards whose place in the deck a seat knows
    used: Mapping[tuple[int, int], int] = {}  # by card and rule number
    timed: tuple[Timed, ...] = ()
    ended: str | None = None


NOTHING_PENDING = Pending()


def plus(counts: Mapping[Any, int], key: Any, change: int) -> dict[Any, int]:
    """The counts with one changed, and no zeros."""
    return {k: n for k, n in {**counts, key: counts.get(key, 0) + change}.items() if n}


class Table:
    """The Line runs from the deck's side to the End, and the deck top down. Other piles have no order."""

    __slots__ = (
        "actions",
        "ap",
        "catalog",
        "departures",
        "idle",
        "in_force",
        "luck",
        "pawn",
        "pending",
        "piles",
        "turn",
    )

    catalog: Catalog
    piles: list[Pile]
    in_force: "InForce"
    pending: Pending
    pawn: int
    turn: int
    ap: int
    idle: int
    luck: int
    actions: int  # in this turn, toward the bound
    departures: int  # from the Line, toward the bound

    def copy(self) -> "Table":
        """A table that shares this one's list of piles. Replace that list before changing a pile."""
        return self.at(self.pawn, self.turn, self.ap, self.idle)

    def at(self, pawn: int, turn: int, ap: int, idle: int) -> "Table":
        """A copy, after some steps of the pawn and plain ends of turns."""
        new = Table()
        new.catalog, new.piles = self.catalog, self.piles
        new.in_force, new.pending = self.in_force, self.pending
        new.luck, new.departures = self.luck, self.departures
        new.pawn, new.turn = pawn, turn
        new.ap, new.idle = ap, idle
        new.actions = self.actions if idle == self.idle else 0
        return new

    @property
    def is_over(self) -> bool:
        return not self.piles[piles.DECK] or self.pending.ended is not None

    def card_at(self, slot: int) -> int | None:
        line = self.piles[piles.LINE]
        index = slot - 1 - piles.SLOTS + len(line)
        return line[index] if 0 <= index < len(line) else None

    def slot_of(self, card: int) -> int:
        line = self.piles[piles.LINE]
        return line.index(card) + 1 + piles.SLOTS - len(line)

    def pile_of(self, card: int) -> int:
        cards = self.piles
        for number in self.catalog.likeliest_piles:
            if card in cards[number]:
                return number
        return piles.DECK

    def label(self, card: int) -> str:
        return self.catalog.designs[card].label

    def name(self, card: int) -> str:
        """Its label, with the type that it has become."""
        became = self.pending.became.get(card)
        return self.label(card) if became is None else f"{self.label(card)} as {became}"

    def in_order(self, cards: Iterable[int]) -> list[int]:
        """Cards of an unordered pile, in an order that does not depend on how they came there."""
        became = self.pending.became
        if not became:
            return sorted(cards)
        return sorted(cards, key=lambda card: (self.catalog.designs[card].number, became.get(card, ""), card))
