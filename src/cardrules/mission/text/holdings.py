"""Counters, tokens, and cards that are set aside or under others, in words."""

from collections.abc import Collection

from cardrules.core.text import counted
from cardrules.mission.model import piles
from cardrules.mission.model.actions import FACE_DOWN_CARD
from cardrules.mission.model.marks import COUNTERS, HOST, TOKENS, Mark, by_name
from cardrules.mission.model.table import Table


def so_many(family: Mark, name: str, number: int) -> str:
    """Such as `2 charge counters`."""
    return counted(number, f"{name} {family.name.removesuffix('s')}".strip())


def held(table: Table, family: Mark, bearer: int) -> list[str]:
    """A card's counters or a seat's tokens."""
    return [so_many(family, *each) for each in by_name(table.marks, family, bearer).items()]


def public_name(table: Table, card: int, known: Collection[int] = ()) -> str:
    """A card's name, unless it lies face down and is not `known`."""
    face_down = table.face_down()
    if card not in face_down:
        return table.name(card)
    words = f"{FACE_DOWN_CARD} {face_down.index(card) + 1}"
    return f"{words}: {table.label(card)}" if card in known else words


def cards_under(table: Table, host: int) -> list[int]:
    hosts = table.marked(HOST)
    if host not in hosts.values():
        return []
    there = (in_reading_order(table, pile) for pile in range(len(table.piles)) if pile in piles.ATTACHED)
    return [card for cards in there for card in cards if hosts[card] == host]


def in_reading_order(table: Table, pile: int) -> tuple[int, ...]:
    cards = table.piles[pile]
    return cards if pile in piles.IN_SEQUENCE or not cards else tuple(table.in_order(cards))


def on_card(table: Table, card: int, known: Collection[int] = ()) -> str:
    """Its counters and the cards under it, in square brackets; or nothing."""
    if not table.marks:
        return ""
    under = (
        f"over {public_name(table, each, known)}{on_card(table, each)}" for each in cards_under(table, card)
    )
    words = ", ".join([*held(table, COUNTERS, card), *under])
    return words and f" [{words}]"


def of_seat(table: Table, seat: int, known: Collection[int] = ()) -> dict[str, list[str]]:
    """A seat's set-aside cards and its tokens, in words."""
    aside = (*in_reading_order(table, piles.ASIDE[seat]), *table.piles[piles.ASIDE_FACE_DOWN[seat]])
    found = {
        "aside": [public_name(table, card, known) + on_card(table, card) for card in aside],
        "tokens": held(table, TOKENS, seat),
    }
    return {key: words for key, words in found.items() if words}


def place_name(place: tuple[int, int]) -> str:
    """A pile and a slot as a position names them, such as `slot 3` or `deck`."""
    pile, slot = place
    return f"slot {slot}" if pile == piles.LINE else piles.KEY[pile]
