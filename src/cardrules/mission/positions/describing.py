"""A table as plain data. Reading one back is in staging.py."""

from collections import Counter
from typing import Any

from cardrules.core.text import name_key
from cardrules.mission.model import piles
from cardrules.mission.model.table import LINE_CHANGED, NOTHING_PENDING, Pile, Table

PER_SEAT = {"promised_ap": "promised", "extra_turns": "extra_turns", "skips": "skips", "points": "points"}


def in_reading_order(table: Table) -> list[Pile]:
    return [pile if n <= piles.DECK else tuple(table.in_order(pile)) for n, pile in enumerate(table.piles)]


def references(table: Table) -> dict[int, str]:
    """How the optional keys name a card: `NAME` for the first copy in the position, then `NAME #2`."""
    found, copies = {}, Counter[str]()
    for pile in in_reading_order(table):
        for card in pile:
            label = table.label(card)
            copies[label] += 1
            while copies[label] > 1 and name_key(f"{label} #{copies[label]}") in table.catalog.by_label:
                copies[label] += 1  # that is another card's own name
            found[card] = label if copies[label] == 1 else f"{label} #{copies[label]}"
    return found


def position_of(table: Table) -> dict[str, Any]:
    names = [list(map(table.name, pile)) for pile in in_reading_order(table)]
    players: list[dict[str, Any]] = [
        dict(zip(piles.AREA_KEYS, names[first : first + 4], strict=True))
        for first in range(piles.SHARED, len(names), 4)
    ]
    for seat, player in enumerate(players):
        player |= _pending_for(table, seat)
    position = {
        "line": names[piles.LINE],
        "pawn": table.pawn,
        "deck": names[piles.DECK],
        "discard": names[piles.DISCARD],
        "turn": table.turn,
        "ap": table.ap,
        "players": players,
    }
    optional = {
        "removed": names[piles.REMOVED],
        "resolving": names[piles.RESOLVING],
        "idle": max(0, table.idle),
        "line_changed": table.idle == LINE_CHANGED,
        **_pending(table),
    }
    return position | {key: value for key, value in optional.items() if value}


def _pending_for(table: Table, seat: int) -> dict[str, Any]:
    known = table.pending.seen.get(seat, ())
    found: dict[str, Any] = {key: getattr(table.pending, field).get(seat) for key, field in PER_SEAT.items()}
    found["seen"] = (
        [place for place, card in enumerate(table.piles[piles.DECK], 1) if card in known] if known else []
    )
    return {key: value for key, value in found.items() if value}


def _pending(table: Table) -> dict[str, Any]:
    pending = table.pending
    name = references(table) if pending.used or pending.timed else {}
    used = sorted((name[card], rule + 1, times) for (card, rule), times in pending.used.items())
    timed = [
        {"card": name[t.card], "rule": t.index_ + 1, "you": t.you, "clock": t.clock}
        | ({} if t.they is None else {"they": t.they})
        | ({"cards": [name[card] for card in t.cards]} if t.cards else {})
        | ({"begun": True} if t.begun else {})
        for t in pending.timed
    ]
    return {
        "used": [{"card": card, "rule": rule, "times": times} for card, rule, times in used],
        "timed": timed,
        "ended": pending.ended,
    }


def fingerprint(table: Table) -> tuple[object, ...]:
    """What equal tables share. Copies of a card are alike, and so are all orders of an unordered pile."""
    designs, pending = table.catalog.designs, table.pending
    cards = tuple(tuple(designs[card].number for card in pile) for pile in in_reading_order(table))
    rest = None
    if pending != NOTHING_PENDING:
        became = [
            (n, table.name(c)) for n, pile in enumerate(table.piles) for c in pile if c in pending.became
        ]
        rest = repr(
            (
                sorted(became),
                _pending(table),
                [_pending_for(table, seat) for seat in range(table.catalog.players)],
            )
        )
    return cards, table.pawn, table.turn, table.ap, table.idle, rest
