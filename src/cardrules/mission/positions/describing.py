"""A table as plain data. Reading one back is in staging.py."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from cardrules.core.text import name_key
from cardrules.mission.model import piles
from cardrules.mission.model.in_force import Timed
from cardrules.mission.model.marks import (
    BECAME,
    EXTRA_TURNS,
    POINTS,
    PROMISED_AP,
    SEEN,
    SKIPS,
    USES,
    USES_THIS_TURN,
    Mark,
)
from cardrules.mission.model.table import LINE_CHANGED, Pile, Table
from cardrules.mission.positions.sampling import is_hidden
from cardrules.mission.text import holdings

# These marks have keys of their own in a position. Every other is listed under "marks".
SEAT_MARKS = (PROMISED_AP, EXTRA_TURNS, SKIPS, POINTS, SEEN)
_USES = (USES.name, USES_THIS_TURN.name)
OWN_KEYS = frozenset({BECAME.name, *_USES, *(mark.name for mark in SEAT_MARKS)})
_ALL_SEEING = -1  # in the place of a seat


def in_reading_order(table: Table) -> list[Pile]:
    """Each pile in the order that a position lists it. Cards not yet created are left out."""
    return [
        () if not cards or pile == piles.SPARE else holdings.in_reading_order(table, pile)
        for pile, cards in enumerate(table.piles)
    ]


def references(table: Table) -> dict[int, str]:
    """How the optional keys name a card: `NAME` for the first copy in the position, then `NAME #2`.

    A face-down card goes by its number among those.
    """
    found, copies = {card: holdings.public_name(table, card) for card in table.face_down()}, Counter[str]()
    for pile in in_reading_order(table):
        for card in [card for card in pile if card not in found]:
            label = table.label(card)
            copies[label] += 1
            while copies[label] > 1 and name_key(f"{label} #{copies[label]}") in table.catalog.by_label:
                copies[label] += 1  # that is another card's own name
            found[card] = label if copies[label] == 1 else f"{label} #{copies[label]}"
    return found


def position_of(table: Table, seat: int | None = _ALL_SEEING) -> dict[str, Any]:
    """For a `seat` or an onlooker, the face-down cards and marks that are hidden from it are `None`."""
    unknown = () if seat == _ALL_SEEING else set(table.face_down()) - table.seen_by(seat)
    names = [
        [None if card in unknown else table.name(card) for card in pile] for pile in in_reading_order(table)
    ]
    players = [
        {key: names[piles.OF_ZONE[zone][each]] for zone, key in piles.SEAT_KEYS.items()}
        | {key: cards for key in piles.KEPT_KEYS if (cards := names[piles.OF_KEY[key][each]])}
        | _seat_marks(table, each)
        for each in range(table.catalog.players)
    ]
    position = {
        "line": names[piles.LINE],
        "pawn": table.pawn,
        "deck": names[piles.DECK],
        "discard": names[piles.DISCARD],
        "turn": table.turn,
        "ap": table.ap,
        "players": players,
    }
    optional: dict[str, Any] = {
        piles.KEY[pile]: names[pile] for pile in piles.SHARED if piles.KEY[pile] not in position
    }
    optional |= {
        "idle": max(0, table.idle),
        "line_changed": table.idle == LINE_CHANGED,
        **_remembered(table, seat),
    }
    return position | {key: value for key, value in optional.items() if value}


def _value(table: Table, mark: Mark, value: Any, name: Mapping[int, str]) -> Any:
    match mark.holds:
        case "number":
            return value
        case "type":
            return str(value)
        case "card":
            return name[value]
        case "cards":
            return sorted(name[card] for card in value)
        case "place":
            return holdings.place_name(value)
        case "hidden cards":
            places = [place for place, card in enumerate(table.piles[piles.DECK], 1) if card in value]
            return places + [holdings.public_name(table, card) for card in table.face_down() if card in value]


def _seat_marks(table: Table, seat: int) -> dict[str, Any]:
    borne = (mark for mark in SEAT_MARKS if seat in table.marked(mark))
    return {mark.name: _value(table, mark, table.marks[mark][seat], {}) for mark in borne}


def _remembered(table: Table, seat: int | None = _ALL_SEEING) -> dict[str, Any]:
    """The marks that no pile or player lists, the timed rules, and the ending."""
    marks = [mark for mark in table.marks if mark not in SEAT_MARKS and mark is not BECAME]
    names_cards = table.timed or any(mark.on == "card" or mark.holds in ("card", "cards") for mark in marks)
    name = references(table) if names_cards else {}
    used, others = list[dict[str, Any]](), list[dict[str, Any]]()
    for mark in marks:
        for bearer, value in table.marks[mark].items():
            if mark.name in _USES:
                used.append({"card": name[bearer], "rule": int(mark.detail), "times": value})
                continue
            is_shown = seat == _ALL_SEEING or not is_hidden(table, mark, bearer, seat)
            others.append(
                {"mark": mark.name}
                | ({"detail": mark.detail} if mark.detail else {})
                | {mark.on: name[bearer] if mark.on == "card" else bearer}
                | {"value": _value(table, mark, value, name) if is_shown else None}
            )
    return {
        "used": sorted(used, key=lambda use: tuple(use.values())),
        "timed": [_timed(timed, name) for timed in table.timed],
        "marks": sorted(others, key=repr),
        "ended": table.ended,
    }


def _timed(timed: Timed, name: Mapping[int, str]) -> dict[str, Any]:
    found: dict[str, Any] = {
        "card": name[timed.note],
        "rule": timed.rule.number + 1,
        "you": timed.you,
        "clock": timed.clock,
    }
    optional = {
        "they": timed.they,
        "cards": [name[card] for card in timed.cards] or None,
        "begun": timed.begun or None,
        "copier": None if timed.this == timed.note else name[timed.this],
    }
    return found | {key: value for key, value in optional.items() if value is not None}


def fingerprint(table: Table) -> tuple[object, ...]:
    """A key for comparing tables. Copies of a card are alike, as are all orders of an unordered pile."""
    compiled, rest = table.catalog.compiled, None
    cards = tuple([tuple([compiled[card].number for card in pile]) for pile in in_reading_order(table)])
    if table.marks or table.timed or table.ended:
        became = sorted((table.pile_of(card), table.name(card)) for card in table.marked(BECAME))
        rest = repr(
            (became, _remembered(table), [_seat_marks(table, seat) for seat in range(table.catalog.players)])
        )
    return cards, table.pawn, table.turn, table.ap, table.idle, rest
