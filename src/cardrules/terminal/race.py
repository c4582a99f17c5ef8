"""A match of James Bond under way: one person against bots, on a clock that the caller advances."""

from cardrules.bots.pileswap import PileBot
from cardrules.core import chance
from cardrules.core.errors import IllegalActionError, Refusal
from cardrules.core.events import Event, seen_by
from cardrules.pileswap import Match, PileAction, PileView
from cardrules.records import Record

YOU = 0
# A card that reached the middle less than this many seconds ago is too new to be the one you reached for.
BLINK = 0.3
_QUICKEST = 0.01


class Race:
    """A bot looks at the table, and its move lands about `reaction` seconds later, if it still can."""

    def __init__(self, match: Match, reaction: float) -> None:
        self.match, self.reaction = match, max(reaction, _QUICKEST)
        self._last_won: Record | None = None
        self.deal()

    def deal(self) -> None:
        """Start the next round."""
        seed = self.match.round_seed
        self.state, self._moves = self.match.deal(), Record.from_seed(self.match.game, seed)
        self.round = len(self.match.round_winners) + 1
        self.log: list[Event] = []
        self._now, self._luck = 0.0, chance.source(seed, 1)
        self._snatched: dict[int, tuple[float, str]] = {}  # by place in the middle: when, and what lay there
        self._bots = {s: PileBot(chance.source(seed, 2, s)) for s in self.state.actors if s != YOU}
        self._reaching = {seat: self._reach(seat) for seat in self._bots}

    @property
    def view(self) -> PileView:
        return self.state.view(YOU)

    @property
    def record(self) -> Record:
        """The last finished round; or the first round so far, if none has finished."""
        return self._last_won or self._moves

    def advance(self, seconds: float) -> bool:
        """Let time pass, and say whether the table changed."""
        before, until = self.state, self._now + seconds
        while self.state.actors:
            seat = min(self._reaching, key=lambda seat: self._reaching[seat][0])
            when, action = self._reaching[seat]
            if when > until:
                break
            self._now = when
            if self._try(action) is None and action.take and action.give:
                self._snatched[self.view.middle.index(action.give)] = when, action.take
            if self.state.actors:
                self._reaching[seat] = self._reach(seat)
        self._now = until
        return self.state is not before

    def seen_at(self, place: int) -> str:
        """The card at a place in the middle, from 0; or the one that a bot has only just taken from it."""
        when, card = self._snatched.get(place, (-BLINK, ""))
        return card if self._now - when < BLINK else self.view.middle[place]

    def turn_to(self, pile: int) -> Refusal | None:
        """Pick a pile up, first putting down the one in hand. If it is that one, just put it down."""
        held = self.view.holding[YOU]
        if held and pile in self.view.unfinished:
            self._try(PileAction(YOU, "put down"))
        return None if pile == held else self._try(PileAction(YOU, "pick up", pile=pile))

    def swap(self, give: str, take: str) -> Refusal | None:
        return self._try(PileAction(YOU, "swap", give=give, take=take))

    def call(self) -> Refusal | None:
        return self._try(PileAction(YOU, "call"))

    def _reach(self, seat: int) -> tuple[float, PileAction]:
        """Reaction times vary by a quarter either way, so that no bot is always first."""
        spread, self._luck = chance.roll(self._luck, 501)
        when = self._now + self.reaction * (0.75 + spread / 1000)
        return when, self._bots[seat].choose(self.state.view(seat))

    def _try(self, action: PileAction) -> Refusal | None:
        try:
            self.state, events = self.state.step(action)
        except IllegalActionError as error:
            return error.refusal
        self._moves = self._moves.then(action)
        self.log += seen_by(events, YOU)
        if self.state.outcome:
            self.match, self._last_won = self.match.after(self.state), self._moves
        return None
