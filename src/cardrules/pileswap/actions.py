"""The four things a player can do, and their lasting wording."""

import re
from functools import lru_cache
from typing import Any, Literal

import attrs

from cardrules.pileswap.cards import RANKS, Pile

_CARD = f"(?:{'|'.join(RANKS)})[CDHS]"
_PICK_UP = re.compile(r"PICK UP ([0-9]{1,9})")
_SWAP = re.compile(f"SWAP ({_CARD}) FOR ({_CARD})")


@attrs.frozen
class PileAction:
    """One move in the pile game. `str(action)` is its text, such as `swap 7H for QS`.

    Attributes:
        seat: The player who makes it.
        kind: `pick up`, `put down`, `swap` or `call`.
        pile: The pile to pick up, counting from 1.
        give: The card that a swap puts in the middle.
        take: The card that a swap takes from the middle.
    """

    seat: int
    kind: Literal["pick up", "put down", "swap", "call"]
    pile: int | None = None
    give: str | None = None
    take: str | None = None

    def __str__(self) -> str:
        if self.kind == "swap":
            return f"swap {self.give} for {self.take}"
        return f"pick up {self.pile}" if self.kind == "pick up" else self.kind

    def to_dict(self) -> dict[str, Any]:
        """As plain JSON data. `apply` takes its `text`."""
        return attrs.asdict(self) | {"text": str(self)}


@lru_cache(maxsize=16_384)
def read_action(seat: int, text: str) -> PileAction | None:
    """The action that a text names, in any letter case, or `None` if it names none."""
    words = " ".join(text.upper().split())
    if words == "CALL":
        return PileAction(seat, "call")
    if words == "PUT DOWN":
        return PileAction(seat, "put down")
    if match := _PICK_UP.fullmatch(words):
        return PileAction(seat, "pick up", pile=int(match[1]))
    if match := _SWAP.fullmatch(words):
        return PileAction(seat, "swap", give=match[1], take=match[2])
    return None


def open_actions(seat: int, face_down: tuple[int, ...], hand: Pile, middle: Pile) -> tuple[PileAction, ...]:
    """What a player may do in a round that is not over. It depends on nothing hidden from that player."""
    if hand:
        moves = [PileAction(seat, "swap", give=give, take=take) for give in hand for take in middle]
        moves.append(PileAction(seat, "put down"))
    else:
        moves = [PileAction(seat, "pick up", pile=number) for number in face_down]
    return (*moves, PileAction(seat, "call"))
