"""Facts that anyone at the table could work out, for bots, balance figures and the terminal."""

from operator import itemgetter
from typing import NamedTuple

from cardrules.decks import Card
from cardrules.mission.game import Game007
from cardrules.mission.model import piles
from cardrules.mission.model.limits import MAX_AP
from cardrules.mission.model.marks import (
    COUNTERS,
    EXTRA_TURNS,
    LAST_ROUND,
    PROMISED_AP,
    SKIPS,
    TOKENS,
    Mark,
    by_name,
)
from cardrules.mission.model.table import Pile
from cardrules.mission.public_state import PublicState
from cardrules.mission.queries.legality import distant_cards
from cardrules.mission.queries.modifiers import first_to_hold, turn_ap
from cardrules.mission.queries.prices import can_activate, offer_for, price_of, qualifying
from cardrules.mission.queries.scoring import score
from cardrules.mission.state import State007, state_of
from cardrules.mission.text import holdings

Areas = tuple[Pile, Pile, Pile, Pile]

_AREAS_OF = [itemgetter(*areas) for areas in piles.AREAS_OF]
FORBIDDEN = 999  # as the number of cards that a seat is short of


class Outlook(NamedTuple):
    """What a seat's coming turns hold. A turn to be skipped counts as -1 extra turn."""

    usual_ap: int
    promised_ap: int
    extra_turns: int


def outlook(state: PublicState, seat: int) -> Outlook:
    table = state._table
    extra_turns = table.count(EXTRA_TURNS, seat) - table.count(SKIPS, seat)
    return Outlook(max(0, turn_ap(table, seat)), table.count(PROMISED_AP, seat), extra_turns)


def can_afford(state: PublicState, seat: int, slot: int) -> bool:
    """Whether the seat has the cards to activate the card in this slot, and nothing forbids it. AP aside."""
    card = state._table.card_at(slot)
    return card is not None and can_activate(state._table, card, seat)


class Stock(NamedTuple):
    """What a seat has besides its areas and its score.

    Attributes:
        tokens: How many it holds.
        counters: The name of each of its cards that has any, with how many.
        kept: How many cards it has set aside or under others.
        at_call: The cards that it has set aside and may activate.
    """

    tokens: int
    counters: tuple[tuple[str, int], ...]
    kept: int
    at_call: tuple[str, ...]


def stock(state: PublicState, seat: int) -> Stock | None:
    """`None` if no seat has any."""
    table = state._table
    if not (table.marks and table.catalog.marks):
        return None
    own = [card for pile, cards in enumerate(table.piles) if piles.OWNER[pile] == seat for card in cards]
    counters = ((table.label(card), sum(by_name(table.marks, COUNTERS, card).values())) for card in own)
    return Stock(
        sum(by_name(table.marks, TOKENS, seat).values()),
        tuple(each for each in counters if each[1]),
        sum(len(table.piles[piles.OF_KEY[key][seat]]) for key in piles.KEPT_KEYS),
        tuple(table.label(card) for _, card in distant_cards(table, seat) if card in own),
    )


def marks_of(game: Game007) -> list[Mark]:
    """The marks that the game's cards can make, of those that a position lists under `marks`."""
    return list(game._catalog.marks)


def most_unlike_copies(game: Game007) -> int:
    """At most how many answers to one question can be a further copy of a card, differing in its marks."""
    catalog = game._catalog
    different = catalog.by_label.values()
    any_may_differ = any(mark.on == "card" for mark in catalog.marks) or any(
        rule.needs_it or rule.speaks_of_this for each in different for rule in each.timed
    )
    marked = (each for each in different if any_may_differ or any(rule.uses for rule in each.rules))
    return sum(catalog.copies[each.number] - 1 for each in marked)


class Extras(NamedTuple):
    """What lies on and beside a table's cards, in words.

    Attributes:
        line: For each Line card, its counters and the cards under it, in brackets; or nothing.
        areas: The same, by seat and area, in the order of `areas`.
        seats: By seat, its `aside` cards and its `tokens`, if it has any.
        kept: By seat, the names of the cards that it has set aside or under others, where they are known.
    """

    line: list[str]
    areas: list[list[list[str]]]
    seats: list[dict[str, list[str]]]
    kept: list[list[str]]


def extras(state: PublicState, viewer: int | None) -> Extras:
    """With no `viewer`, no face-down card is named."""
    table, seats = state._table, range(state.game.players)
    known = () if viewer is None else table.seen_by(viewer)

    def on_cards(pile: int) -> list[str]:
        return [holdings.on_card(table, card, known) for card in holdings.in_reading_order(table, pile)]

    def kept(seat: int) -> list[str]:
        cards = (
            card
            for key in piles.KEPT_KEYS
            for card in holdings.in_reading_order(table, piles.OF_KEY[key][seat])
        )
        return [table.label(card) for card in cards if card in known or card not in table.face_down()]

    return Extras(
        on_cards(piles.LINE),
        [list(map(on_cards, piles.AREAS_OF[seat])) for seat in seats],
        [holdings.of_seat(table, seat, known) for seat in seats],
        list(map(kept, seats)),
    )


def turns_left(state: PublicState) -> int | None:
    """In the last round: the turns still to come after this one, extra turns aside."""
    return next((left - 1 for left in state._table.marked(LAST_ROUND).values()), None)


def cards_by_number(game: Game007) -> list[Card]:
    """The card that each number of a `Survey` stands for."""
    return [each.card for each in game._catalog.compiled]


class Survey:
    """A table with its cards as numbers, for a bot that appraises too many to spell out their names."""

    __slots__ = ("_table", "ap", "areas", "deck", "has_marks", "is_over", "line", "pawn", "turn")

    def __init__(self, state: PublicState) -> None:
        table = self._table = state._table
        self.line, self.deck = table.piles[piles.LINE], table.piles[piles.DECK]
        self.pawn, self.turn, self.ap = table.pawn, table.turn, table.ap
        self.is_over = not self.deck or table.ended is not None
        self.has_marks = bool(table.marks)
        self.areas: list[Areas] = [take(table.piles) for take in _AREAS_OF[: table.catalog.players]]

    def score(self, seat: int) -> int:
        return score(self._table, seat)

    def usual_ap(self, seat: int) -> int:
        ap = turn_ap(self._table, seat)
        return ap if ap > 0 else 0

    def promised_ap(self, seat: int) -> int:
        return self._table.count(PROMISED_AP, seat)

    def extra_turns(self, seat: int) -> int:
        """A turn to be skipped counts as -1."""
        return self._table.count(EXTRA_TURNS, seat) - self._table.count(SKIPS, seat)

    def tokens(self, seat: int) -> dict[str, int]:
        return by_name(self._table.marks, TOKENS, seat)

    def cost(self, seat: int, card: int) -> tuple[int, int]:
        """The AP that a Line card takes, and how many cards the seat is short of; `FORBIDDEN` under a ban."""
        table = self._table
        offer = table.in_force.offers[seat].get(card) or offer_for(table, card, seat)
        if offer.ap > MAX_AP or (offer.bans and first_to_hold(table, offer.bans, card, seat)):
            return 1, FORBIDDEN
        if offer.is_for_ap_only:
            return offer.ap, 0
        if offer.due and offer.due.ones.issuperset(held := table.piles[offer.pile]):
            return offer.ap, max(0, offer.due.need - len(held))
        price, short = offer.price or price_of(table, card, seat), 0
        for due in price.dues:
            short += max(0, due.need - sum(qualifying(table, due, card, seat).values()))
        return price.ap, short


def as_if_at(state: State007, seat: int, card: int, ap: int) -> State007 | None:
    """The same cards, in the seat's turn with so many AP and the pawn on this card; if it is on the Line."""
    table = state._table
    if card not in table.piles[piles.LINE]:
        return None
    return state_of(state.game, table.at(table.slot_of(card), seat, ap, table.idle))


def luck_of(state: State007) -> int:
    """It changes when a die is rolled or cards are shuffled."""
    return state._table.luck


def with_luck(state: State007, luck: int) -> State007:
    """The same table, with other dice to come. No question may be waiting."""
    table = state._table.copy()
    table.luck = luck
    return state_of(state.game, table)
