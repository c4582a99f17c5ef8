"""Facts that anyone at the table could work out, for bots, balance figures and the terminal."""

from typing import NamedTuple

from cardrules.mission.game import Game007
from cardrules.mission.model import piles
from cardrules.mission.model.actions import Action007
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
from cardrules.mission.public_state import PublicState
from cardrules.mission.queries.legality import distant_cards
from cardrules.mission.queries.modifiers import turn_ap
from cardrules.mission.queries.prices import can_activate
from cardrules.mission.text import holdings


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


def distant_activations(state: PublicState) -> list[Action007]:
    """The active player's `activate NAME` actions, open or not."""
    return list(dict.fromkeys(action for action, _ in distant_cards(state._table, state.turn)))
