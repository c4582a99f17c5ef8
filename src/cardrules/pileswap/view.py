"""What one player can see of a round."""

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic

import attrs

from cardrules.core import chance
from cardrules.core.protocol import SeatT_co
from cardrules.pileswap.actions import PileAction, open_actions
from cardrules.pileswap.cards import DECK, Pile, four_of_a_kind, in_fours
from cardrules.pileswap.outcome import PileOutcome, outcome_for

if TYPE_CHECKING:
    from cardrules.pileswap.game import JamesBond
    from cardrules.pileswap.state import PileState

_SAMPLE_STREAM = 1  # so that sample(7) does not repeat the shuffle of start(7)


@attrs.frozen
class PileView(Generic[SeatT_co]):
    """All that one seat may know and do. It holds no card that lies face down, not even the seat's own.

    Attributes:
        game: The game being played.
        seat: Whose view this is. `None` is an onlooker.
        middle: The four face-up cards.
        hand: The cards of the pile that this seat holds; empty if it holds none.
        holding: For each seat, the number of the pile it holds (from 1), or `None`.
        piles: For each seat, its piles in order: the cards of a finished pile, `None` for any other.
        winner: The seat that won, once the round is over.
    """

    game: "JamesBond"
    seat: SeatT_co
    middle: Pile
    hand: Pile
    holding: tuple[int | None, ...]
    piles: tuple[tuple[Pile | None, ...], ...]
    winner: int | None

    @property
    def unfinished(self) -> tuple[int, ...]:
        """The numbers of this seat's piles that are not yet set aside."""
        own = () if self.seat is None else self.piles[self.seat]
        return tuple(number for number, pile in enumerate(own, 1) if pile is None)

    @property
    def actions(self) -> tuple[PileAction, ...]:
        """What the seat may do now."""
        if self.seat is None or self.winner is not None:
            return ()
        return open_actions(self.seat, self.unfinished, self.hand, self.middle)

    @property
    def outcome(self) -> PileOutcome | None:
        """How the round ended, or `None` while it goes on."""
        return outcome_for(self.winner)

    def to_dict(self) -> dict[str, Any]:
        """All that a table would show this seat, as plain JSON data."""
        seats, outcome = range(self.game.players), self.outcome
        return {
            "game": "james-bond",
            "seat": self.seat,
            "actors": [] if outcome else list(seats),
            "middle": list(self.middle),
            "hand": list(self.hand),
            "players": [self._player_to_dict(seat) for seat in seats],
            "choice": None,
            "actions": [action.to_dict() for action in self.actions],
            "outcome": outcome and outcome.to_dict(),
        }

    def sample(self, seed: int) -> "PileState":
        """A full state that gives this view, with the cards it cannot see dealt at random."""
        known = [self._seen_piles(seat) for seat in range(self.game.players)]
        seen = {*self.middle, *(card for piles in known for pile in piles for card in pile or ())}
        luck = chance.source(seed, _SAMPLE_STREAM)
        while True:
            hidden, luck = chance.shuffled(luck, (card for card in DECK if card not in seen))
            fresh = in_fours(hidden)
            dealt = [[pile or fresh.pop() for pile in piles] for piles in known]
            # A pile in someone's hand is never four of a kind, or it would have been set aside.
            if not any(
                held and four_of_a_kind(dealt[seat][held - 1]) for seat, held in enumerate(self.holding)
            ):
                break
        players = [
            {"piles": piles, "holding": self.holding[seat], "finished": self._finished(seat)}
            for seat, piles in enumerate(dealt)
        ]
        return self.game.stage({"middle": self.middle, "players": players, "winner": self.winner})

    def __str__(self) -> str:
        rows = [
            (self._seen_piles(seat), held, self._finished(seat)) for seat, held in enumerate(self.holding)
        ]
        return table_text(self.middle, rows, self.winner)

    def _player_to_dict(self, seat: int) -> dict[str, Any]:
        piles = [
            {"number": number, "cards": pile and list(pile), "finished": number in self._finished(seat)}
            for number, pile in enumerate(self._seen_piles(seat), 1)
        ]
        return {"seat": seat, "holding": self.holding[seat], "piles": piles}

    def _seen_piles(self, seat: int) -> list[Pile | None]:
        in_hand = self.holding[seat] if seat == self.seat else None
        return [self.hand if number == in_hand else pile for number, pile in enumerate(self.piles[seat], 1)]

    def _finished(self, seat: int) -> list[int]:
        return [number for number, pile in enumerate(self.piles[seat], 1) if pile]


def table_text(
    middle: Pile,
    rows: Iterable[tuple[Sequence[Pile | None], int | None, Collection[int]]],
    winner: int | None,
) -> str:
    """The table in words. Each row is a seat's piles, the one it holds and those it has finished."""
    lines = [f"Middle: {' '.join(middle)}"]
    for seat, (piles, holding, finished) in enumerate(rows):
        lines.append(f"Seat {seat}{' (winner)' if seat == winner else ''}")
        for number, pile in enumerate(piles, 1):
            mark = " (in hand)" if number == holding else " (finished)" if number in finished else ""
            lines.append(f"  {number}: {' '.join(pile or '????')}{mark}")
    return "\n".join(lines)
