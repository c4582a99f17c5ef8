"""Setting a table from a position, or saying why that position is impossible."""

import reprlib
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from cardrules.core.errors import PositionError
from cardrules.core.text import counted, listed, name_key, nearest
from cardrules.mission.model import limits, piles
from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.compiled import Design
from cardrules.mission.model.in_force import find_in_force
from cardrules.mission.model.table import LINE_CHANGED, NOTHING_PENDING, Pending, Pile, Table, Timed
from cardrules.mission.positions.describing import PER_SEAT, references
from cardrules.mission.positions.possibility import check_areas
from cardrules.notes.ast import HOMES, Zone
from cardrules.notes.vocabulary import CardType

_KEYS = ("line", "pawn", "deck", "discard", "turn", "ap", "players")
_OPTIONAL = ("removed", "idle", "line_changed", "used", "timed", "ended")
_BIG = 10**9


def new_table(
    catalog: Catalog, cards: list[Pile], turn: int, luck: int, pending: Pending = NOTHING_PENDING
) -> Table:
    table = Table()
    table.catalog, table.piles, table.pending = catalog, cards, pending
    table.pawn, table.turn, table.luck = piles.SLOTS, turn, luck
    table.ap = table.idle = table.actions = table.departures = 0
    table.in_force = find_in_force(table)
    return table


def staged(catalog: Catalog, position: object, luck: int, *, copies: list[int] | None = None) -> Table:
    """A save gives `copies`, which copy each card is. How its cards came to their areas is not questioned."""
    if isinstance(position, Mapping) and "resolving" in position:
        raise PositionError(
            "This position is from the middle of a question. Use dumps and loads to keep such a state"
        )
    fields = _mapping(position, "A position", (*_KEYS, *_OPTIONAL))
    for key in ("line", "deck"):
        if key not in fields:
            raise PositionError(f"A position needs '{key}'")
    players = [
        _mapping(each, "A player", (*piles.AREA_KEYS, *PER_SEAT, "seen"))
        for each in _list(fields.get("players", [{}] * catalog.players), "players")
    ]
    if len(players) != catalog.players:
        raise PositionError(
            f"The position has {counted(len(players), 'player')}, and the game has {catalog.players}"
        )

    dealer = _Dealer(catalog, copies)
    cards = [dealer.deal(fields.get(key), key) for key in ("line", "deck", "discard", "removed", "resolving")]
    cards += [dealer.deal(player.get(key), key) for player in players for key in piles.AREA_KEYS]
    line, deck = cards[piles.LINE], cards[piles.DECK]
    if len(line) > piles.SLOTS or (deck and len(line) < piles.SLOTS):
        raise PositionError(
            f"The Line has {counted(len(line), 'card')}. "
            f"It holds {piles.SLOTS}, or fewer once the deck is empty"
        )

    last_seat = catalog.players - 1
    table = new_table(
        catalog, cards, _number(fields, "turn", 0, 0, last_seat), luck, Pending(became=dealer.became)
    )
    table.pawn = _number(fields, "pawn", piles.SLOTS, 1, piles.SLOTS)
    table.ap = _number(fields, "ap", 2, 0, limits.MAX_AP)
    is_over = not deck or fields.get("ended")
    most_idle = _BIG if catalog.idle_turns is None or is_over else catalog.idle_turns - 1
    table.idle = _number(fields, "idle", 0, 0, most_idle)
    if _flag(fields, "line_changed"):
        table.idle = LINE_CHANGED
    table.pending = _pending(table, fields, players)
    table.in_force = find_in_force(table)
    if copies is None:
        check_areas(table)
    return table


def _mapping(value: object, what: str, keys: Collection[str]) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise PositionError(
            f"{what} is a mapping with keys such as {listed(list(keys)[:3])}, not {reprlib.repr(value)}"
        )
    for key in value:
        if key not in keys:
            known = nearest(str(key), keys)
            raise PositionError(
                f"{what} has no key {reprlib.repr(key)}" + (f". Did you mean '{known}'?" if known else "")
            )
    return value


def _list(value: object, key: str) -> list[Any]:
    if value is not None and not isinstance(value, list | tuple):
        raise PositionError(f"'{key}' is a list, not {reprlib.repr(value)}")
    return list(value or ())


def _number(fields: Mapping[str, Any], key: str, default: int | None, low: int, high: int) -> int:
    value = fields.get(key, default)
    if type(value) is not int or not low <= value <= high:
        span = (
            f"from {low} to {high}" if high < _BIG else f"from {low} up" if low > -_BIG else "of either sign"
        )
        raise PositionError(f"'{key}' is a whole number {span}, not {reprlib.repr(value)}")
    return value


def _flag(fields: Mapping[str, Any], key: str) -> bool:
    if not isinstance(value := fields.get(key, False), bool):
        raise PositionError(f"'{key}' is true or false, not {reprlib.repr(value)}")
    return value


def find_design(catalog: Catalog, name: str) -> Design | None:
    """By its label, or by `NAME (DECK)`, in any letter case."""
    key = name_key(name)
    if key in catalog.by_label or key not in catalog.with_deck:
        return catalog.by_label.get(key)
    return next(design for design in catalog.by_label.values() if design.card == catalog.with_deck[key])


def unknown_card(catalog: Catalog, name: str) -> str:
    labels = [design.label for design in catalog.by_label.values()]
    if namesakes := [d.label for d in catalog.by_label.values() if name_key(d.card.name) == name_key(name)]:
        return f"More than one card is named {name!r}. Write {listed(map(repr, namesakes), 'or')}"
    known = nearest(name[:300], labels)
    return f"No card of this game is named {reprlib.repr(name) if len(name) > 80 else repr(name)}" + (
        f". Did you mean {known!r}?" if known else ""
    )


class _Dealer:
    """Hands out the copies of each card in turn."""

    def __init__(self, catalog: Catalog, copies: list[int] | None) -> None:
        self.catalog = catalog
        self.copies = None if copies is None else iter(copies)
        self.taken: set[int] = set()
        self.dealt = Counter[int]()
        self.became: dict[int, CardType] = {}

    def deal(self, names: object, key: str) -> Pile:
        return tuple(self._card(name, key) for name in _list(names, key))

    def _card(self, name: object, key: str) -> int:
        if not isinstance(name, str):
            raise PositionError(f"'{key}' lists cards by name, and {reprlib.repr(name)} is not text")
        design, became = find_design(self.catalog, name), None
        if design is None:
            before, _, after = name_key(name).rpartition(" as ")
            became = next((t for t in CardType if t.lower() == after), None)
            design = find_design(self.catalog, before) if became else None
        if design is None:
            raise PositionError(unknown_card(self.catalog, name))
        if became and (key != "ready" or HOMES[became] is not Zone.READY):
            raise PositionError(
                f"{name!r} is impossible: a card changes type only in a Ready Area, to an Aid card or a Woman"
            )
        copies = self.catalog.copies[design.number]
        if self.dealt[design.number] == copies:
            raise PositionError(f"{design.label} is listed too often: the game has {copies} of that card")
        copy = self.dealt[design.number] if self.copies is None else next(self.copies, None)
        if type(copy) is not int or not 0 <= copy < copies or design.number + copy in self.taken:
            raise PositionError("its 'copies' do not fit its cards")
        card = design.number + copy
        self.taken.add(card)
        self.dealt[design.number] += 1
        if became and became is not design.type:
            self.became[card] = became
        return card


def _pending(table: Table, fields: Mapping[str, Any], players: list[Mapping[str, Any]]) -> Pending:
    deck, designs, last_seat = table.piles[piles.DECK], table.catalog.designs, table.catalog.players - 1
    cards = {name_key(name): card for card, name in references(table).items()}

    def card(name: object) -> int:
        if not isinstance(name, str) or name_key(name) not in cards:
            raise PositionError(f"{reprlib.repr(name)} is not a card of this position")
        return cards[name_key(name)]

    per_seat: dict[str, Any] = {
        field: {
            seat: n
            for seat, player in enumerate(players)
            if (n := _number(player, key, 0, -_BIG if key in ("promised_ap", "points") else 0, _BIG))
        }
        for key, field in PER_SEAT.items()
    }
    seen = {
        seat: frozenset(deck[_number({"seen": place}, "seen", None, 1, len(deck)) - 1] for place in places)
        for seat, player in enumerate(players)
        if (places := _list(player.get("seen"), "seen"))
    }
    used = {}
    for item in _list(fields.get("used"), "used"):
        entry = _mapping(item, "A use", ("card", "rule", "times"))
        user = card(entry.get("card"))
        rules = designs[user].card.note.rules
        if not any(getattr(rule, "uses", None) for rule in rules):
            raise PositionError(f"{table.label(user)} has no rule with a set number of uses")
        rule = _number(entry, "rule", 1, 1, len(rules))
        used[user, rule - 1] = _number(entry, "times", 1, 1, _BIG)
    timed = []
    for item in _list(fields.get("timed"), "timed"):
        entry = _mapping(item, "A timed rule", ("card", "rule", "you", "they", "cards", "clock", "begun"))
        source, you = card(entry.get("card")), _number(entry, "you", None, 0, last_seat)
        if not designs[source].lasting:
            raise PositionError(f"{table.label(source)} has no rule that lasts for a time")
        timed.append(
            Timed(
                source,
                _number(entry, "rule", 1, 1, len(designs[source].lasting)) - 1,
                you,
                _number(entry, "they", None, 0, last_seat) if "they" in entry else None,
                tuple(map(card, _list(entry.get("cards"), "cards"))),
                _number(entry, "clock", you, 0, last_seat),
                _flag(entry, "begun"),
            )
        )
    if fields.get("ended") not in (None, *limits.ENDINGS):
        raise PositionError(f"'ended' is one of {listed(map(repr, limits.ENDINGS), 'or')}")
    return table.pending._replace(
        **per_seat, seen=seen, used=used, timed=tuple(timed), ended=fields.get("ended")
    )
