"""What everyone at the table can see, which states and views both show."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple, SupportsIndex

from cardrules.core.text import counted
from cardrules.mission.model import piles
from cardrules.mission.model.actions import Choice
from cardrules.mission.model.table import Table
from cardrules.mission.queries import scoring
from cardrules.mission.queries.scoring import Outcome007
from cardrules.mission.text import holdings

if TYPE_CHECKING:
    from cardrules.mission.game import Game007


class Areas(NamedTuple):
    """One player's cards, by name. A card that has changed its type reads like `NAME as Ally`."""

    ready: tuple[str, ...]
    danger: tuple[str, ...]
    mission: tuple[str, ...]
    seduction: tuple[str, ...]


class PublicState:
    __slots__ = ("_game",)

    _game: "Game007"

    @property
    def _table(self) -> Table:
        raise NotImplementedError

    @property
    def _choice(self) -> Choice | None:
        raise NotImplementedError

    @property
    def game(self) -> "Game007":
        """The game being played."""
        return self._game

    @property
    def turn(self) -> int:
        """The seat whose turn it is."""
        return self._table.turn

    @property
    def ap(self) -> int:
        """The AP left in this turn."""
        return self._table.ap

    @property
    def pawn(self) -> int:
        """The pawn's slot, from 1 (by the deck) to the End, which is 10 by the usual rules."""
        return self._table.pawn

    @property
    def line(self) -> tuple[str, ...]:
        """The Line, with the End card last. It has empty slots only once the deck has run out."""
        return tuple(map(self._table.label, self._table.piles[piles.LINE]))

    @property
    def deck_size(self) -> int:
        """How many cards are left in the deck."""
        return len(self._table.piles[piles.DECK])

    @property
    def discard(self) -> tuple[str, ...]:
        """The discarded cards, by name."""
        return self._names(piles.DISCARD)

    def areas(self, seat: SupportsIndex) -> Areas:
        """One player's `ready`, `danger`, `mission` and `seduction` cards."""
        return Areas(*map(self._names, piles.AREAS_OF[self._game._seat(seat)]))

    @property
    def scores(self) -> tuple[int, ...]:
        """What each seat would score if the game ended now."""
        return tuple(scoring.score(self._table, seat) for seat in range(self._game.players))

    @property
    def choice(self) -> Choice | None:
        """The question waiting for `actors[0]`, if any."""
        return self._choice

    @property
    def actors(self) -> tuple[int, ...]:
        """The one seat that may act now; empty when the game is over."""
        if self._choice is not None:
            return (self._choice.seat,)
        return () if self._table.is_over else (self._table.turn,)

    @property
    def outcome(self) -> Outcome007 | None:
        """How the game ended, or `None` while it goes on."""
        return scoring.outcome(self._table) if self._choice is None and self._table.is_over else None

    def _names(self, pile: int) -> tuple[str, ...]:
        table = self._table
        return tuple(map(table.name, table.in_order(table.piles[pile])))

    @property
    def _known(self) -> Collection[int]:
        """The face-down cards that may be named."""
        return ()

    def __str__(self) -> str:
        table, known = self._table, self._known
        lines = [str(self.outcome or f"Seat {table.turn}'s turn, with {table.ap} AP")]
        lines.append(
            f"Deck: {counted(self.deck_size, 'card')}. Discard: {counted(len(self.discard), 'card')}"
        )
        for slot in range(1, table.catalog.slots + 1):
            card = table.card_at(slot)
            words = "" if card is None else f"{table.label(card)} ({table.catalog.compiled[card].type})"
            words += "" if card is None else holdings.on_card(table, card, known)
            lines.append(f"{'>' if slot == table.pawn else ' '} {slot:2} {words}".rstrip())
        for seat, score in enumerate(self.scores):
            lines.append(f"Seat {seat}: {counted(score, 'point')}")
            held = {
                key: [
                    table.name(card) + holdings.on_card(table, card, known)
                    for card in holdings.in_reading_order(table, pile)
                ]
                for key, pile in zip(piles.AREA_KEYS, piles.AREAS_OF[seat], strict=True)
            } | holdings.of_seat(table, seat, known)
            lines += [f"  {key}: {', '.join(words)}" for key, words in held.items() if words]
        if self.choice:
            lines.append(f"Seat {self.choice.seat} is asked. {self.choice}")
        return "\n".join(lines)
