"""Counters, tokens and the cards under others, in `given` and in `expect`."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from cardrules.core.text import name_key
from cardrules.decks import Card
from cardrules.decks.diagnostics import quoted
from cardrules.decks.reading.fields import Field, wrong_kind
from cardrules.decks.reading.nodes import Fields
from cardrules.decks.reading.report import Report
from cardrules.mission import Game007, State007
from cardrules.mission.model import piles
from cardrules.mission.model.actions import FACE_DOWN_CARD
from cardrules.mission.model.limits import MAX_COUNTERS
from cardrules.notes.ast import AddCounters, Counters, GainTokens, Kind, MoveCounters, Tokens, walk
from cardrules.scenarios import values

UNDER_KEYS = ("under", "under face down")
ASIDE_KEYS = ("aside", "aside face down")
_SEAT_KEYS = tuple(piles.OF_KEY)
_CAN_BEAR = ("line", *piles.AREA_KEYS, "aside", "under")

Position = dict[str, Any]


class Listed(NamedTuple):
    """A card of a position. `reference` is what its marks call it."""

    name: str
    reference: str
    key: str
    seat: int | None


def position_key(key: str) -> str:
    return key.replace(" ", "_")


def listing(position: Position, game: Game007) -> Iterator[Listed]:
    there: list[tuple[str, int | None, list[str]]] = [
        (key, None, position.get(key, [])) for key in piles.SHARED_KEYS.values()
    ]
    there += [
        (key, seat, player.get(key, []))
        for seat, player in enumerate(position["players"])
        for key in _SEAT_KEYS
    ]
    copies = Counter[str]()
    for key, seat, names in there:
        for name in names:
            label = FACE_DOWN_CARD if key.endswith("face_down") else label_of(name, game)
            copies[label] += 1
            number = (
                f" {copies[label]}"
                if key.endswith("face_down")
                else f" #{copies[label]}" * (copies[label] > 1)
            )
            yield Listed(name, label + number, key, seat)


def label_of(name: str, game: Game007) -> str:
    return name if name in game.cards else name.rpartition(" as ")[0]


# ---- Reading


def by_card(field: Field, game: Game007, report: Report) -> list[tuple[str, Field]]:
    """What is said of each card, under its name."""
    if not isinstance(field.value, Fields):
        example = "{Vehicle: [Gadget]}" if name_key(field.key.value).startswith("under") else "{Gadget: 2}"
        wrong_kind(
            field.value, f"{quoted(field.key.value)} should name cards", report, f"Write it as {example}."
        )
        return []
    return [
        (label_of(values.read_card(Field(key, key), game, report), game), Field(key, value))
        for key, value in field.value.pairs
    ]


def read_amounts(field: Field, game: Game007, report: Report) -> dict[str | None, int]:
    """Counters or tokens by name. A number that stands alone has the name `None`."""
    if not isinstance(field.value, Fields):
        return {None: values.read_number(field, 0, MAX_COUNTERS, report)}
    known, found = _counter_names(*game.cards.values()) | _token_names(game), dict[str | None, int]()
    for key, value in field.value.pairs:
        if (name := name_key(key.value)) not in known:
            hint = f"The names are {', '.join(sorted(known))}." if known else "Write just the number."
            report.error(
                "unknown-key", key, f"No card has a counter or a token named {quoted(key.value)}", hint
            )
        found[name] = values.read_number(Field(key, value), 0, MAX_COUNTERS, report)
    return found


def _counter_names(*cards: Card) -> set[str]:
    nodes = list(walk(tuple(card.note.rules for card in cards)))
    names = {node.name for node in nodes if isinstance(node, AddCounters | MoveCounters | Counters)}
    return (names | {node.counter or "" for node in nodes if isinstance(node, Kind)}) - {""}


def _token_names(game: Game007) -> set[str]:
    nodes = walk(tuple(card.note.rules for card in game.cards.values()))
    return {node.name for node in nodes if isinstance(node, GainTokens | Tokens)} - {""}


# ---- Staging


def stage_tokens(position: Position, seat: int, field: Field, game: Game007, report: Report) -> None:
    usual = _token_names(game)
    _add_marks(position, {"mark": "tokens", "seat": seat}, read_amounts(field, game, report), usual)


def stage_on_cards(position: Position, fields: dict[str, Field], game: Game007, report: Report) -> None:
    """Cards go under the first copy that is in play, and are kept by its holder or else the active player."""
    placed: dict[tuple[str, int | None], list[tuple[str, Field]]] = {}
    for key in (key for key in UNDER_KEYS if key in fields):
        for name, field in by_card(fields[key], game, report):
            if host := _first(position, name, field, game, report):
                seat, cards = host.seat, values.read_card_list(field, game, report)
                seat = position.get("turn", 0) if seat is None else seat
                position["players"][seat].setdefault(position_key(key), []).extend(cards)
                placed.setdefault((position_key(key), seat), []).extend([(name, field)] * len(cards))
    for card in listing(position, game):
        hosts = placed.get((card.key, card.seat))
        if hosts and (host := _first(position, *hosts.pop(0), game, report)):
            position.setdefault("marks", []).append(
                {"mark": "host", "card": card.reference, "value": host.reference}
            )
    for name, field in by_card(fields["counters"], game, report) if "counters" in fields else ():
        if bearer := _first(position, name, field, game, report):
            usual = _counter_names(game.card(name))
            _add_marks(
                position,
                {"mark": "counters", "card": bearer.reference},
                read_amounts(field, game, report),
                usual,
            )


def _first(position: Position, name: str, field: Field, game: Game007, report: Report) -> Listed | None:
    cards = (card for card in listing(position, game) if card.key in _CAN_BEAR)
    found = next((card for card in cards if label_of(card.name, game) == name), None)
    if found is None and name:
        report.error(
            "impossible-position", field.key, f"{name} is not in play", "Put it on the Line or in an area."
        )
    return found if name else None


def _add_marks(
    position: Position, mark: dict[str, Any], amounts: dict[str | None, int], usual: set[str]
) -> None:
    """A number given with no name takes the one in `usual`, if that holds just one."""
    for name, number in amounts.items():
        detail = name or (min(usual) if len(usual) == 1 else "")
        position.setdefault("marks", []).append(mark | {"detail": detail, "value": number})


# ---- Finding


def _marks(position: Position, family: str, name: str | None = None) -> list[dict[str, Any]]:
    marks = (mark for mark in position.get("marks", ()) if mark["mark"] == family)
    return [mark for mark in marks if name in (None, mark.get("detail"))]


def _copies(position: Position, card: str, game: Game007) -> set[str]:
    return {each.reference for each in listing(position, game) if label_of(each.name, game) == card}


def tokens_of(state: State007, seat: int, name: str | None) -> int:
    return sum(mark["value"] for mark in _marks(state.position(), "tokens", name) if mark["seat"] == seat)


def counters_on(state: State007, card: str, name: str | None) -> int:
    """The counters on all the copies of a card together."""
    copies = _copies(position := state.position(), card, state.game)
    return sum(mark["value"] for mark in _marks(position, "counters", name) if mark["card"] in copies)


def cards_under(state: State007, host: str, key: str) -> list[str]:
    """The cards under all the copies of a card together."""
    copies = _copies(position := state.position(), host, state.game)
    under = {mark["card"] for mark in _marks(position, "host") if mark["value"] in copies}
    return [
        each.name
        for each in listing(position, state.game)
        if each.reference in under and each.key == position_key(key)
    ]
