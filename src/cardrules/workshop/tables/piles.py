"""A match of the pile game at a table, in real time."""

import random

from cardrules import JamesBond, Match, PileState, Record
from cardrules.bots import PileBot
from cardrules.workshop.tables.play import PACES, BotMove, Play, Seat
from cardrules.workshop.web import Arguments, Data, RequestError

_BOT_SECONDS = 1.3


class PilePlay(Play):
    """Moves count in the order that they arrive. Play goes on only while every person is there and ready."""

    game = "james-bond"
    state: PileState

    def __init__(
        self, seats: list[Seat], pace: str, match: Match, record: Record[PileState] | None = None
    ) -> None:
        super().__init__(seats, pace, record or Record.from_seed(match.game, match.round_seed))
        self._match = match  # before this round
        self._ready: set[int] = set()
        self._seat_bots()

    @classmethod
    def from_data(cls, seats: list[Seat], pace: str, data: Arguments) -> "PilePlay":
        match = Match(
            JamesBond(len(seats)),
            first_to=data.get("first_to", int),
            seed=data.get("seed", int),
            round_winners=tuple(data.get("round_winners", list)),
        )
        return cls(
            seats, pace, match, Record.from_seed(match.game, match.round_seed, data.get("actions", list))
        )

    def to_data(self) -> Data:
        match = self._match
        return {
            "first_to": match.first_to,
            "seed": match.seed,
            "round_winners": match.round_winners,
            "actions": self.record.actions,
        }

    @property
    def match(self) -> Match:
        """With this round counted, once it is won."""
        return self._match.after(self.state) if self.state.outcome else self._match

    @property
    def _is_live(self) -> bool:
        return self._ready >= self.people and not self.state.outcome

    def _seat_bots(self) -> None:
        self._bots = {number: PileBot(number) for number, seat in enumerate(self.seats) if seat.bot}

    def left(self, seat: int) -> None:
        self._ready.discard(seat)

    def hear(self, seat: int | None, message: Arguments) -> None:
        if seat is None and (self.people or "ready" not in message):
            raise RequestError("Onlookers cannot play")
        if "ready" in message:
            self._set_ready(seat, message.get("ready", bool))
        elif not self._is_live:
            raise RequestError("Play waits until everyone is ready")
        elif seat is not None:
            self.move(seat, message.get("action", str))

    def _set_ready(self, seat: int | None, is_ready: bool) -> None:
        if seat is not None:
            self._ready = self._ready | {seat} if is_ready else self._ready - {seat}
        if self.state.outcome and self._ready >= self.people and not self.match.winners:
            # A round's record gives its seed, and the match's could be worked out from that. So each is new.
            played = self.match
            self._match = Match(played.game, first_to=played.first_to, round_winners=played.round_winners)
            self._take_up(Record.from_seed(self._match.game, self._match.round_seed))
            self._seat_bots()

    def move(self, seat: int, text: str) -> None:
        super().move(seat, text)
        if self.state.outcome:
            self._ready.clear()

    def may_move(self, seat: int) -> bool:
        return self._is_live

    def bot_move(self, seat: int) -> BotMove:
        # The bot looks now and its move lands later, so a quicker player can take the card first.
        text = str(self._bots[seat].choose(self.state.view(seat)))
        return BotMove(lambda: text, _BOT_SECONDS * PACES[self.pace] * random.uniform(0.75, 1.25))

    def shown(self, seat: int | None) -> Data:
        match = self.match
        return {
            "view": self.state.view(seat).to_dict(),
            "match": {
                "round": len(self._match.round_winners) + 1,
                "firstTo": match.first_to,
                "tally": match.tally,
                "winners": match.winners,
            },
            "waitingFor": sorted(self.people - self._ready),
            "isLive": self._is_live,
        }

    def summary(self) -> Data:
        match = self.match
        tally = ", ".join(f"{seat.name} {wins}" for seat, wins in zip(self.seats, match.tally, strict=True))
        status = f"Won by {self.seats[match.winners[0]].name}" if match.winners else f"Rounds won: {tally}"
        return {
            "title": f"James Bond, first to {match.first_to}",
            "status": status,
            "isOver": bool(match.winners),
        }

    def finished_record(self) -> Record[PileState] | None:
        return self.record if self.state.outcome else None
