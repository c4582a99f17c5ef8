"""Setting a table from a position, or saying why that position is impossible."""

import reprlib
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from cardrules.core.errors import PositionError
from cardrules.core.text import counted, listed, name_key, nearest
from cardrules.mission.model import limits, piles
from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.compiled import CompiledCard
from cardrules.mission.model.in_force import Timed
from cardrules.mission.model.marks import BECAME, COUNTERS, FAMILIES, POINTS, PROMISED_AP, TOKENS, USES, Mark
from cardrules.mission.model.table import LINE_CHANGED, Pile, Table
from cardrules.mission.positions.describing import OWN_KEYS, SEAT_MARKS, references
from cardrules.mission.positions.possibility import check_areas, check_marks, check_piles
from cardrules.mission.text.holdings import place_name, public_name
from cardrules.notes.ast import HOMES, Happened, Zone
from cardrules.notes.vocabulary import CardType

_KEYS = ("line", "pawn", "deck", "discard", "turn", "ap", "players")
_OPTIONAL = ("removed", "idle", "line_changed", "used", "timed", "marks", "ended")
_BIG = 10**9


def staged(catalog: Catalog, position: object, luck: int, *, copies: list[int] | None = None) -> Table:
    """The table that a position describes.

    Only a save gives `copies`: for each card in turn, which of its copies it is. A save comes from a real
    game, so it is not asked whether its cards could have reached their areas.
    """
    if isinstance(position, Mapping) and "resolving" in position:
        raise PositionError(
            "This position is from the middle of a question. Use dumps and loads to keep such a state"
        )
    fields = _mapping(position, "A position", (*_KEYS, *_OPTIONAL))
    for key in ("line", "deck"):
        if key not in fields:
            raise PositionError(f"A position needs '{key}'")
    players = [
        _mapping(each, "A player", (*piles.OF_KEY, *(mark.name for mark in SEAT_MARKS), "happened"))
        for each in _list(fields.get("players", [{}] * catalog.players), "players")
    ]
    if len(players) != catalog.players:
        raise PositionError(
            f"The position has {counted(len(players), 'player')}, and the game has {catalog.players}"
        )

    dealer = _Dealer(catalog, copies)
    cards = [dealer.deal(fields.get(key), key) for key in piles.SHARED_KEYS.values()]
    own = [dealer.deal(player.get(key), key) for player in players for key in piles.OF_KEY]
    cards += [tuple(catalog.created - dealer.taken), *own]
    line, deck = cards[piles.LINE], cards[piles.DECK]
    if len(line) > catalog.slots or (deck and len(line) < catalog.slots):
        raise PositionError(
            f"The Line has {counted(len(line), 'card')}. "
            f"It holds {catalog.slots}, or fewer once the deck is empty"
        )

    table = Table.dealt(catalog, cards, _number(fields, "turn", 0, 0, catalog.players - 1), luck)
    for card, card_type in dealer.became.items():
        table.set_mark(BECAME, card, card_type)
    table.pawn = _number(fields, "pawn", catalog.slots, 1, catalog.slots)
    table.ap = _number(fields, "ap", catalog.settings.ap, 0, limits.MAX_AP)
    is_over = not deck or fields.get("ended")
    most_idle = _BIG if catalog.idle_turns is None or is_over else catalog.idle_turns - 1
    table.idle = _number(fields, "idle", 0, 0, most_idle)
    if _flag(fields, "line_changed"):
        table.idle = LINE_CHANGED
    check_piles(table)
    _remember(table, fields, players)
    check_marks(table)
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


def find_card(catalog: Catalog, name: str) -> CompiledCard | None:
    """By its label, or by `NAME (DECK)`, in any letter case."""
    key = name_key(name)
    if key in catalog.by_label or key not in catalog.with_deck:
        return catalog.by_label.get(key)
    return next(compiled for compiled in catalog.by_label.values() if compiled.card == catalog.with_deck[key])


def unknown_card(catalog: Catalog, name: str) -> str:
    labels = [compiled.label for compiled in catalog.by_label.values()]
    if namesakes := [d.label for d in catalog.by_label.values() if name_key(d.card.name) == name_key(name)]:
        return f"More than one card is named {name!r}. Write {listed(map(repr, namesakes), 'or')}"
    known = nearest(name[:300], labels)
    return f"No card of this game is named {reprlib.repr(name) if len(name) > 80 else repr(name)}" + (
        f". Did you mean {known!r}?" if known else ""
    )


def counts_asked_by(catalog: Catalog, name: str) -> list[Mark]:
    """The mark of each count of what has happened that a card's note asks for, in the note's order."""
    if (compiled := find_card(catalog, name)) is None:
        raise PositionError(unknown_card(catalog, name))
    asked = dict.fromkeys(node for node in compiled.nodes if isinstance(node, Happened))
    if not asked:
        raise PositionError(f"{compiled.label} has no rule that counts what has happened")
    return [catalog.tallies[node].total for node in asked]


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
        compiled, became = find_card(self.catalog, name), None
        if compiled is None:
            before, _, after = name_key(name).rpartition(" as ")
            became = next((t for t in CardType if t.lower() == after), None)
            compiled = find_card(self.catalog, before) if became else None
        if compiled is None:
            raise PositionError(unknown_card(self.catalog, name))
        if became and (key != "ready" or HOMES[became] is not Zone.READY):
            raise PositionError(
                f"{name!r} is impossible: a card changes type only in a Ready Area, to an Aid card or a Woman"
            )
        copies = self.catalog.copies[compiled.number]
        if self.dealt[compiled.number] == copies:
            raise PositionError(f"{compiled.label} is listed too often: the game has {copies} of that card")
        copy = self.dealt[compiled.number] if self.copies is None else next(self.copies, None)
        if type(copy) is not int or not 0 <= copy < copies or compiled.number + copy in self.taken:
            raise PositionError("its 'copies' do not fit its cards")
        card = compiled.number + copy
        self.taken.add(card)
        self.dealt[compiled.number] += 1
        if became and became is not compiled.type:
            self.became[card] = became
        return card


class _Memory:
    """Reads the marks and the timed rules of a position onto its table."""

    def __init__(self, table: Table) -> None:
        self.table, self.last_seat = table, table.catalog.players - 1
        self.cards = {name_key(name): card for card, name in references(table).items()}

    def card(self, name: object) -> int:
        if not isinstance(name, str) or name_key(name) not in self.cards:
            raise PositionError(f"{reprlib.repr(name)} is not a card of this position")
        return self.cards[name_key(name)]

    def value(self, mark: Mark, fields: Mapping[str, Any], key: str) -> object:
        deck = self.table.piles[piles.DECK]
        match mark.holds:
            case "number" if mark.name in (COUNTERS.name, TOKENS.name):
                return _number(fields, key, 0, 0, limits.MAX_COUNTERS)
            case "number":
                return _number(fields, key, 0, -_BIG if mark in (PROMISED_AP, POINTS) else 0, _BIG)
            case "type":
                if fields.get(key) not in list(CardType):
                    raise PositionError(f"'{key}' is a card type, not {reprlib.repr(fields.get(key))}")
                return CardType(fields[key])
            case "card":
                return self.card(fields.get(key))
            case "cards":
                return frozenset(map(self.card, _list(fields.get(key), key)))
            case "place":
                return self._place(fields.get(key), key)
            case "hidden cards":
                face_down = {public_name(self.table, card): card for card in self.table.face_down()}
                return frozenset(
                    face_down[place]
                    if isinstance(place, str) and place in face_down
                    else deck[_number({key: place}, key, None, 1, len(deck)) - 1]
                    for place in _list(fields.get(key), key)
                )

    def _place(self, name: object, key: str) -> tuple[int, int]:
        catalog = self.table.catalog
        whole = piles.HELD.intersection(range(catalog.pile_count)) | {
            piles.DECK,
            piles.DISCARD,
            piles.REMOVED,
        }
        for place in (
            *((piles.LINE, slot + 1) for slot in range(catalog.slots)),
            *((pile, 0) for pile in whole),
        ):
            if place_name(place) == name:
                return place
        raise PositionError(
            f"'{key}' is a place such as 'slot 3', 'deck' or 'seat 0 ready', not {reprlib.repr(name)}"
        )

    def read_mark(self, item: object) -> None:
        entry = _mapping(item, "A mark", ("mark", "detail", "card", "seat", "value"))
        names = [name for name in FAMILIES if name not in OWN_KEYS]
        if entry.get("mark") not in names:
            raise PositionError(
                f"'mark' is {listed(map(repr, names), 'or')}, not {reprlib.repr(entry.get('mark'))}"
            )
        mark = FAMILIES[entry["mark"]].of(entry.get("detail", ""))
        if mark.name in (COUNTERS.name, TOKENS.name):
            mark = FAMILIES[mark.name].of(mark.detail.lower())
        bearer = (
            self.card(entry.get("card"))
            if mark.on == "card"
            else _number(entry, "seat", None, 0, self.last_seat)
        )
        self.table.set_mark(mark, bearer, self.value(mark, entry, "value"))

    def read_happened(self, seat: int, counts: object) -> None:
        """By card, the count that its note would find for this seat; a list if it asks for several."""
        if not isinstance(counts, Mapping):
            raise PositionError(f"'happened' maps cards' names to counts, and is not {reprlib.repr(counts)}")
        given: dict[Mark, int] = {}
        for name, value in counts.items():
            marks = counts_asked_by(self.table.catalog, str(name))
            numbers = value if isinstance(value, list | tuple) else [value]
            if len(numbers) != len(marks):
                raise PositionError(f"{name} asks for {counted(len(marks), 'count')}, not {len(numbers)}")
            for mark, each in zip(marks, numbers, strict=True):
                number = _number({name: each}, name, None, 0, limits.MAX_COUNT)
                if given.setdefault(mark, number) != number:
                    raise PositionError(f"{name} counts the same thing as another card, so they must agree")
                self.table.set_mark(mark, seat, number)

    def read_use(self, item: object) -> None:
        entry = _mapping(item, "A use", ("card", "rule", "times"))
        card = self.card(entry.get("card"))
        compiled = self.table.catalog.compiled[card]
        marks = {rule.number + 1: rule.uses for rule in compiled.rules if rule.uses and not rule.lasting}
        if not marks:
            raise PositionError(f"{compiled.label} has no rule with a set number of uses")
        number = _number(entry, "rule", 1, 1, len(compiled.card.note.rules))
        self.table.set_mark(marks.get(number) or USES.of(number), card, _number(entry, "times", 1, 1, _BIG))

    def read_timed(self, item: object) -> None:
        keys = ("card", "rule", "you", "they", "cards", "clock", "begun", "copier")
        entry = _mapping(item, "A timed rule", keys)
        note, you = self.card(entry.get("card")), _number(entry, "you", None, 0, self.last_seat)
        compiled = self.table.catalog.compiled[note]
        if not compiled.timed:
            raise PositionError(f"{compiled.label} has no rule that lasts for a time")
        timed = Timed(
            compiled.timed[_number(entry, "rule", 1, 1, len(compiled.timed)) - 1],
            note,
            self.card(entry["copier"]) if "copier" in entry else note,
            you,
            _number(entry, "they", None, 0, self.last_seat) if "they" in entry else None,
            tuple(map(self.card, _list(entry.get("cards"), "cards"))),
            _number(entry, "clock", you, 0, self.last_seat),
            _flag(entry, "begun"),
        )
        if timed.rule.number not in compiled.never_timed:  # older saves list those too
            self.table.set_timed((*self.table.timed, timed))


def _remember(table: Table, fields: Mapping[str, Any], players: list[Mapping[str, Any]]) -> None:
    memory = _Memory(table)
    for seat, player in enumerate(players):
        for mark in SEAT_MARKS:
            table.set_mark(mark, seat, memory.value(mark, player, mark.name))
        memory.read_happened(seat, player.get("happened", {}))
    for key, read in (("used", memory.read_use), ("timed", memory.read_timed), ("marks", memory.read_mark)):
        for item in _list(fields.get(key), key):
            read(item)
    if fields.get("ended") not in (None, *limits.ENDINGS):
        raise PositionError(f"'ended' is one of {listed(map(repr, limits.ENDINGS), 'or')}")
    table.ended = fields.get("ended")
