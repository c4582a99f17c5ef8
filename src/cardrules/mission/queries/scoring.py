"""Who has won."""

from typing import Any

import attrs

from cardrules.core.text import listed
from cardrules.mission.model import limits, piles
from cardrules.mission.model.marks import LOST, POINTS, WON
from cardrules.mission.model.table import Table
from cardrules.mission.queries.modifiers import level, on_card, total, worth
from cardrules.notes.ast import Score


@attrs.frozen
class Outcome007:
    """How a game ended.

    Attributes:
        winners: The seats with the highest score, unless a card made a seat win or lose.
        reason: Why the game ended.
        scores: Each seat's DL total, with any points that cards give.
        seduction: The worth of each seat's Seduction Pile.
        minor_winners: The seats with the most of that; none if every pile is empty.
    """

    winners: tuple[int, ...]
    reason: str
    scores: tuple[int, ...]
    seduction: tuple[int, ...]
    minor_winners: tuple[int, ...]

    def __str__(self) -> str:
        def seats(winners: tuple[int, ...]) -> str:
            return listed(f"Seat {seat}" for seat in winners) or "nobody"

        return (
            f"The game is over: {self.reason}. "
            f"Victory: {seats(self.winners)} (scores {', '.join(map(str, self.scores))}). "
            f"Minor victory: {seats(self.minor_winners)} (seduction {', '.join(map(str, self.seduction))})"
        )

    def to_dict(self) -> dict[str, Any]:
        """As plain JSON data."""
        fields = attrs.asdict(self).items()
        return {k: list(v) if isinstance(v, tuple) else v for k, v in fields} | {"text": str(self)}


def score(table: Table, seat: int) -> int:
    points, mission, catalog = table.count(POINTS, seat), piles.MISSION[seat], table.catalog
    has_scores = Score in table.in_force.rules or Score in catalog.with_own
    for pile in piles.AREAS_OF[seat] if has_scores else (mission,):
        for card in table.piles[pile]:
            usual = (
                level(table, card, pile, seat) if pile == mission and catalog.compiled[card].is_mission else 0
            )
            points += total(usual, on_card(table, Score, card, pile, seat)) if has_scores else usual
    return points


def seduction(table: Table, seat: int) -> int:
    pile = piles.SEDUCTION[seat]
    return sum(worth(table, card, pile, seat, None) for card in table.piles[pile])


def outcome(table: Table) -> Outcome007:
    seats = range(table.catalog.players)
    scores, charms = (
        tuple(score(table, seat) for seat in seats),
        tuple(seduction(table, seat) for seat in seats),
    )
    left = [seat for seat in sorted(table.marked(WON)) or seats if not table.count(LOST, seat)]
    return Outcome007(
        winners=tuple(seat for seat in left if scores[seat] == max(scores[each] for each in left)),
        reason=table.ended or limits.DECK_EMPTY,
        scores=scores,
        seduction=charms,
        minor_winners=tuple(seat for seat in seats if charms[seat] == max(charms) > 0),
    )
