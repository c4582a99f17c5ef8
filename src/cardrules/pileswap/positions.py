"""Reading a position, and saying why one is impossible."""

import reprlib
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from cardrules.core.errors import PositionError
from cardrules.core.text import listed
from cardrules.pileswap.cards import DECK, PILE_SIZE, PILES, Pile, four_of_a_kind
from cardrules.pileswap.player import Player


def read_position(position: object, seats: int) -> tuple[Pile, tuple[Player, ...], int | None]:
    """The middle, the players and the winner of a position for `seats` players."""
    fields = _mapping(position, "The position", required=("middle", "players"), optional=("winner",))
    middle = _pile(fields["middle"], "The middle")
    entries = _list(fields["players"], "'players'", seats, "players")
    players = tuple(_player(entry, f"Seat {seat}", PILES // seats) for seat, entry in enumerate(entries))

    counts = Counter(middle) + Counter(card for player in players for pile in player.piles for card in pile)
    if missing := [card for card in DECK if card not in counts]:
        repeated = [card for card in DECK if counts[card] > 1]
        raise PositionError(
            f"Each card appears once. Repeated: {listed(repeated)}. Missing: {listed(missing)}"
        )

    winner = fields.get("winner")
    if winner is not None:
        if type(winner) is not int or not 0 <= winner < seats:
            raise PositionError(f"'winner' is a seat from 0 to {seats - 1}, not {reprlib.repr(winner)}")
        if players[winner].finished != players[winner].numbers:
            raise PositionError(f"Seat {winner} cannot be the winner: not all its piles are finished")
    return middle, players, winner


def _player(entry: object, who: str, each: int) -> Player:
    fields = _mapping(entry, who, required=("piles",), optional=("holding", "finished"))
    entries = _list(fields["piles"], f"{who}'s 'piles'", each, "piles")
    piles = tuple(_pile(pile, f"{who}'s pile {number}") for number, pile in enumerate(entries, 1))

    place = f"{who}'s 'finished'"
    finished = sorted(_number(number, place, each) for number in _list(fields.get("finished", []), place))
    if len(set(finished)) < len(finished):
        raise PositionError(f"{place} names a pile twice")
    for number in finished:
        if not four_of_a_kind(piles[number - 1]):
            raise PositionError(f"{who}'s pile {number} cannot be finished: it is not four of a kind")

    holding = fields.get("holding")
    if holding is not None and four_of_a_kind(piles[_number(holding, f"{who}'s 'holding'", each) - 1]):
        raise PositionError(f"{who} cannot hold pile {holding}: four of a kind is set aside at once")
    return Player(piles, holding, tuple(finished))


def _mapping(
    value: object, place: str, required: Sequence[str], optional: Sequence[str]
) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise PositionError(f"{place} must be a mapping with {listed(map(repr, required))}")
    keys = (*required, *optional)
    for key in value:
        if key not in keys:
            raise PositionError(
                f"{place} has an unknown key {reprlib.repr(key)}. Its keys are {listed(keys)}"
            )
    for key in required:
        if key not in value:
            raise PositionError(f"{place} needs {key!r}")
    return value


def _list(value: object, place: str, length: int | None = None, of: str = "") -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise PositionError(f"{place} must be a list, not {reprlib.repr(value)}")
    if length is not None and len(value) != length:
        raise PositionError(f"{place} must have {length} {of}, not {len(value)}")
    return value


def _pile(value: object, place: str) -> Pile:
    cards = []
    for card in _list(value, place, PILE_SIZE, "cards"):
        if not isinstance(card, str) or card.upper() not in DECK:
            raise PositionError(
                f"{place} has {reprlib.repr(card)}, which is not a card. "
                "Write A, 2 to 10, J, Q or K, then C, D, H or S, as in 10H"
            )
        cards.append(card.upper())
    return tuple(cards)


def _number(value: object, place: str, each: int) -> int:
    if type(value) is not int or not 1 <= value <= each:
        raise PositionError(f"{place} takes a pile number from 1 to {each}, not {reprlib.repr(value)}")
    return value
