"""One game between bots."""

from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar

from cardrules.bots.players import TunedBot
from cardrules.bots.seating import Entrant
from cardrules.core import chance
from cardrules.core.errors import CardRulesError
from cardrules.core.events import Event
from cardrules.mission import Action007, State007
from cardrules.records import Record

_STALLED_ROUNDS = 20  # without the idle rule, a game need not end
_BOTS = 3  # a stream of the seed
# The work of one action, in plans valued by the tuned bot, which adds its own. A user's bot counts as greedy.
_WORK = {"random": 1, "greedy": 5, "search": 90, "tuned": 1}

# Called before each action. A run in the caller's process sets it, to be stopped in the middle of a game.
before_action: ContextVar[Callable[[], None] | None] = ContextVar("before_action", default=None)


class BotGame:
    """A game under way, with what it takes to replay it. Bots take the seats in rotation.

    Attributes:
        turn_starts: The first state, that at the start of each later turn, and last of all the game's end.
    """

    def __init__(self, start: State007, bots: Sequence[Entrant], seed: int) -> None:
        self._entrants = [bots[seat % len(bots)] for seat in range(start.game.players)]
        self._bots = [each.bot(chance.source(seed, _BOTS, seat)) for seat, each in enumerate(self._entrants)]
        self._before_action = before_action.get()
        self._actions: list[Action007] = []
        self._line: list[str] = []
        self._idle, self._turn, self._turn_has_ended = 0, start.turn, False
        self.state = start
        self.turn_starts = [start]

    def next_action(self) -> Action007:
        if self._before_action:
            self._before_action()
        seat = self.state.actors[0]
        action = self._bots[seat].choose(self.state.view(seat))
        if action.kind == "end turn" and self.state.game.idle_rounds is None:
            self._check_progress()
        return action

    def apply(self, action: Action007) -> None:
        self._actions.append(action)
        self._go_on_to(self.state.apply(action))

    def step(self, action: Action007) -> tuple[Event, ...]:
        self._actions.append(action)
        state, events = self.state.step(action)
        self._go_on_to(state)
        return events

    def steps(self) -> Iterator[tuple[Event, ...]]:
        """Play to the end, giving the events of each action."""
        while self.state.actors:
            yield self.step(self.next_action())

    def after_turns(self, turns: int) -> State007:
        """The state once so many turns have ended, or the game has. They are played if need be."""
        while len(self.turn_starts) <= turns and self.state.actors:
            self.apply(self.next_action())
        return self.turn_starts[min(turns, len(self.turn_starts) - 1)]

    @property
    def work(self) -> int:
        """How hard the game was to play, by a count that is the same on any machine."""
        costs = [_WORK.get(each.name, _WORK["greedy"]) for each in self._entrants]
        tried = sum(bot.tried for bot in self._bots if isinstance(bot, TunedBot))
        return tried + sum(costs[action.seat] for action in self._actions)

    def record(self) -> Record[State007]:
        """The game so far. If an action failed, it is the last."""
        return Record.from_state(self.turn_starts[0], self._actions)

    def _go_on_to(self, state: State007) -> None:
        self.state = state
        self._turn_has_ended |= self._actions[-1].kind == "end turn"
        if not state.choice and (self._turn_has_ended or state.turn != self._turn or not state.actors):
            self._turn, self._turn_has_ended = state.turn, False
            self.turn_starts.append(state)

    def _check_progress(self) -> None:
        line = sorted(self.state.line)
        self._line, self._idle = line, self._idle + 1 if line == self._line else 0
        if self._idle >= _STALLED_ROUNDS * len(self._bots):
            raise CardRulesError(f"No card had left the Line for {_STALLED_ROUNDS} rounds")
