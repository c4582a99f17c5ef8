"""Tables on which a rule may have something to do, each as a scenario's `given`. The likeliest come first.

These are guesses from the words of the rule. Only playing them shows whether it fires.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product
from typing import Any, Literal, get_args

from cardrules.decks import Card
from cardrules.mission import Game007
from cardrules.mission.model import piles
from cardrules.mission.model.compiled import CompiledCard
from cardrules.notes import ast
from cardrules.notes.ast import ACTIVATED, ANY_CARD, AREAS, HOMES, Cards, Kind, Rule, Who, Zone
from cardrules.notes.vocabulary import CardType
from cardrules.scenarios.blanks import FILLER, blank_deck

Given = dict[str, Any]
Stock = Literal["a few", "plenty", "only mine", "only theirs", "none"]

_FEW, _PLENTY = 2, 5  # of each kind of card, counter or token that the rule speaks of
_PLENTY_OF_AP = 9
_MOST_ON_THE_LINE = 8  # which leaves room for the card on trial, and for the one at the pawn
_MOST_RIVALS = 6
_OUT_OF_PLAY = {Zone.DECK: "deck", Zone.DISCARD: "discard", Zone.REMOVED: "removed"}
_ONE_TO_A_READY_AREA = (CardType.WOMAN, CardType.VEHICLE)
_USUAL_TYPES = (
    CardType.ALLY, CardType.ENEMY, CardType.VILLAIN, CardType.GADGET, CardType.WOMAN,
    CardType.TRAP, CardType.VEHICLE, CardType.ACTION, CardType.PLOT, CardType.LOCATION,
)  # fmt: skip


class Tables:
    """For one rule of one card."""

    def __init__(self, game: Game007, card: CompiledCard, rule: Rule) -> None:
        self.game, self.catalog, self.card, self.rule = game, game._catalog, card, rule
        self.nodes = list(ast.walk(rule))
        self.kinds = list(dict.fromkeys(n for n in self.nodes if isinstance(n, Kind) and n != ANY_CARD))
        # Blanks come first, since they add no rule of their own. A DL of 2 leaves room for a discount.
        self.props = sorted(
            (each for each in self.catalog.by_label.values() if each.number in self.catalog.dealt),
            key=lambda each: (
                each.card is FILLER,
                each.card not in _blanks(),
                len(each.card.note.rules),
                each.level != 2,
                (*_USUAL_TYPES, CardType.SPECIAL).index(each.type),
            ),
        )

    def __iter__(self) -> Iterator[Given]:
        places = self._places()
        spoken_of = [None, *self._one_of_each(self.kinds)]
        usual = self._one_of_each([Kind((card_type,)) for card_type in _USUAL_TYPES])
        rounds: list[tuple[Stock, Sequence[CompiledCard | None]]] = [
            *((stock, spoken_of) for stock in get_args(Stock)),
            ("a few", usual),
            ("plenty", usual),
        ]
        for stock, at_pawn in rounds:
            for place, other in product(places, at_pawn):
                if place != "at pawn" or other is None:
                    yield self._given(place, other, stock)
            if stock == "none":
                yield from (self._given(places[0], rival, "a few") | {"turn": 1} for rival in self._rivals())

    def _places(self) -> list[str]:
        """Where to put the card."""
        home = piles.SEAT_KEYS.get(self.card.home)
        where = getattr(self.rule, "where", None)
        trigger = getattr(self.rule, "trigger", None)
        if trigger == ACTIVATED:
            return ["at pawn"]
        if trigger and trigger.cards is ast.Ref.THIS and trigger.to == ast.LINE:
            return ["deck"]
        if where in piles.SEAT_KEYS and where is not None:
            return [piles.SEAT_KEYS[where], "at pawn"]
        if where in (Zone.DISCARD, Zone.ASIDE, Zone.UNDER):
            return [where.name.lower(), "at pawn"]
        on_line = ["at pawn", "line"]
        return on_line if home is None or where is Zone.LINE else [home, *on_line]

    def _one_of_each(self, kinds: list[Kind]) -> list[CompiledCard]:
        return list(dict.fromkeys(found for kind in kinds for found in islice(self.of_kind(kind), 1)))

    def _rivals(self) -> Iterator[CompiledCard]:
        """Cards with which the other player might do what this one protects from, or answers."""
        rivals = (each for each in self.props if Who.OPPONENT in each.nodes or Who.OPPONENTS in each.nodes)
        return islice((each for each in rivals if each is not self.card), _MOST_RIVALS)

    def of_kind(self, kind: Kind) -> Iterator[CompiledCard]:
        fitting = self.catalog.of_kind(kind)
        return (each for each in self.props if each.number in fitting)

    def _given(self, place: str, at_pawn: CompiledCard | None, stock: Stock) -> Given:
        table = _Layout(self, {"only mine": [0], "only theirs": [1]}.get(stock, [0, 1]))
        if place == "under":
            host = next(self.of_kind(Kind((CardType.ALLY,))))
            table.put(host, "ready")
            table.given["under"] = {host.label: [self.card.label]}
        else:
            table.put(self.card, place)
        if at_pawn:
            table.put(at_pawn, "at pawn")
        if stock != "none":
            self._stock(table, _PLENTY if stock == "plenty" else _FEW)
        if stock == "plenty":
            table.given["ap"] = _PLENTY_OF_AP
            for card_type in _USUAL_TYPES:
                table.stock(Kind((card_type,)), ast.Place(Zone.AREAS), 1)
                table.stock(Kind((card_type,)), ast.LINE, 1)
        for buyer in (0, 1) if at_pawn else (0,):
            table.add_payment(at_pawn or (self.card if place == "at pawn" else None), buyer)
        is_seduction_score = place == "seduction" and any(isinstance(n, ast.Worth) for n in self.nodes)
        if is_seduction_score or ast.EventKind.GAME_END in self.nodes:
            table.given["deck size"] = max(1, len(table.given.get("deck", ())))
        return table.given

    def _stock(self, table: "_Layout", number: int) -> None:
        """With what the rule speaks of, where it speaks of it."""
        label = self.card.label
        for node in self.nodes:
            match node:
                case Cards(kind, tuple(places)):
                    for place in places:
                        table.stock(kind, place, number)
                case Cards(kind, Cards(source=tuple(places))):
                    table.stock(kind, places[0], number)
                case Cards(kind) | ast.RevealUntil(kind):  # among cards that were just shown
                    table.stock(kind, ast.DECK, number)
                case ast.Counters(name, ast.Ref.THIS) | ast.AddCounters(name) | ast.MoveCounters(name):
                    table.given["counters"] = {label: {name: number} if name else number}
                case ast.Tokens(name) | ast.GainTokens(name=name):
                    for seat in (0, 1):
                        table.seat(seat)["tokens"] = {name: number} if name else number
                case ast.Happened():
                    asked = {each for each in self.card.nodes if isinstance(each, ast.Happened)}
                    table.seat(0)["happened"] = {label: number if len(asked) == 1 else [number] * len(asked)}


class _Layout:
    """One `given`, as it is built up. Only the areas of `seats` are stocked."""

    def __init__(self, tables: Tables, seats: list[int]) -> None:
        self._tables, self._seats, self._used = tables, seats, Counter[CompiledCard]()
        self.given: Given = {}

    def seat(self, seat: int) -> Given:
        found: Given = self.given.setdefault(f"seat {seat}", {})
        return found

    def put(self, card: CompiledCard, key: str, seat: int = 0) -> bool:
        """Whether there was a copy left, and room for it."""
        catalog = self._tables.catalog
        if self._used[card] == catalog.copies[card.number]:
            return False
        if key == "at pawn":
            self.given[key] = card.label
        else:
            pile = (self.seat(seat) if key in piles.OF_KEY else self.given).setdefault(key, [])
            is_limited = key == "ready" and card.type in _ONE_TO_A_READY_AREA
            if is_limited and any(self._tables.game.card(name).type is card.type for name in pile):
                return False
            if key == "line" and len(pile) >= _MOST_ON_THE_LINE:
                return False
            name = f"{card.label} as Ally" if key == "ready" and card.home is not Zone.READY else card.label
            pile.insert(0 if key == "line" else len(pile), name)  # the Line fills from the End
        self._used[card] += 1
        return True

    def stock(self, kind: Kind, place: ast.Place, number: int) -> None:
        """Up to `number` cards of the kind in a place, or in each player's."""
        is_theirs = place.owner in (Who.OPPONENT, Who.OPPONENTS)
        is_owned = place.zone in (*AREAS, Zone.AREAS, Zone.ASIDE)
        for seat in [0] if not is_owned or place.owner is Who.YOU else [1] if is_theirs else self._seats:
            fitting = [(card, key) for card in self._tables.of_kind(kind) if (key := _key(card, place.zone))]
            if fitting and fitting[0][1] == "deck" and "deck" not in self.given:
                self.put(self._tables.props[-1], "deck")  # this one refills the Line
            left, plain = number, [each for each in fitting[:number] if each[0].card in _blanks()]
            for card, key in [*plain, *fitting[:1] * number, *fitting]:
                if left and (key == "under" or self.put(card, key, seat)):
                    left -= 1
                    if key == "under":
                        self.given.setdefault(key, {}).setdefault(self._tables.card.label, []).append(
                            card.label
                        )

    def add_payment(self, card: CompiledCard | None, seat: int) -> None:
        """Enough for the seat to activate the card, and one more for a surcharge."""
        if card is not None and (card.is_danger or card.is_mission):
            key, kind = ("danger", CardType.TRAP) if card.is_mission else ("ready", CardType.ACTION)
            payer = next(self._tables.of_kind(Kind((kind,))))
            for _ in range((card.level or 1) + 1):
                self.put(payer, key, seat)


@cache
def _blanks() -> frozenset[Card]:
    return frozenset(blank_deck().cards)


def _key(card: CompiledCard, zone: Zone) -> str | None:
    """The key of `given` under which the card would lie in a zone, if it can."""
    if zone is Zone.SEDUCTION:
        return "seduction" if card.type is CardType.WOMAN else None
    if zone in (*AREAS, Zone.AREAS):
        return piles.SEAT_KEYS.get(HOMES[card.type]) if zone in (HOMES[card.type], Zone.AREAS) else None
    return zone.name.lower() if zone in (Zone.ASIDE, Zone.UNDER) else _OUT_OF_PLAY.get(zone, "line")
