"""One game between bots: playing it, and noting what each card did."""

from collections.abc import Iterator, Sequence

import attrs

from cardrules.bots import make_bot
from cardrules.core import chance
from cardrules.core.errors import CardRulesError
from cardrules.core.events import Event
from cardrules.mission import Action007, Outcome007, State007
from cardrules.mission.outlook import can_afford
from cardrules.records import Record

_STALLED_ROUNDS = 20  # without the idle rule, a game need not end
_BOTS = 3  # a stream of the seed
_MEANS_TO_AN_END = ("choose", "flip-coin", "roll-die")  # events that change nothing by themselves


class BotGame:
    """A game under way, with what it takes to replay it. Bots are named for the seats in rotation."""

    def __init__(self, start: State007, bots: Sequence[str], seed: int) -> None:
        self._bots = [
            make_bot(bots[seat % len(bots)], chance.source(seed, _BOTS, seat))
            for seat in range(start.game.players)
        ]
        self._line: list[str] = []
        self._idle = 0
        self.go_on_from(start)

    def go_on_from(self, state: State007) -> None:
        self.state = self._start = state
        self._actions: list[Action007] = []

    def next_action(self) -> Action007:
        seat = self.state.actors[0]
        action = self._bots[seat].choose(self.state.view(seat))
        if action.kind == "end turn" and self.state.game.idle_rounds is None:
            self._check_progress()
        return action

    def _check_progress(self) -> None:
        line = sorted(self.state.line)
        self._line, self._idle = line, self._idle + 1 if line == self._line else 0
        if self._idle >= _STALLED_ROUNDS * len(self._bots):
            raise CardRulesError(f"No card had left the Line for {_STALLED_ROUNDS} rounds")

    def apply(self, action: Action007) -> None:
        self._actions.append(action)
        self.state = self.state.apply(action)

    def steps(self) -> Iterator[tuple[Event, ...]]:
        """Play to the end, giving the events of each action."""
        while self.state.actors:
            self._actions.append(self.next_action())
            self.state, events = self.state.step(self._actions[-1])
            yield events

    def record(self) -> Record:
        """The game so far. If an action failed, it is the last."""
        return Record.from_state(self._start, self._actions)


@attrs.define
class Watched:
    """What happened in one game. The sets hold names of cards.

    Attributes:
        seen: Those that came onto the Line or into play.
        affordable: Those that a player had the cards to activate, at some moment of their turn.
        taken: Those that were activated, or put into a player's area.
        effect: Those whose rule did something.
        offered: Those whose rule a player could have used, whether or not they did.
    """

    first: int
    outcome: Outcome007 = attrs.field(init=False)
    turns: int = 1
    idle: int = 0
    seen: set[str] = attrs.field(factory=set)
    affordable: set[str] = attrs.field(factory=set)
    taken: set[str] = attrs.field(factory=set)
    effect: set[str] = attrs.field(factory=set)
    offered: set[str] = attrs.field(factory=set)


def watch(game: BotGame) -> Watched:
    watched = Watched(game.state.turn)
    _look(watched, game.state)
    for events in game.steps():
        for event in events:
            _note(watched, event, game.state)
        if [event.kind for event in events] != ["move"]:
            _look(watched, game.state)
    assert game.state.outcome is not None
    watched.outcome = game.state.outcome
    watched.seen |= watched.taken | watched.effect
    return watched


def _look(watched: Watched, state: State007) -> None:
    if choice := state.choice:
        if choice.card and choice.kind in ("yes or no", "option"):
            watched.offered.add(choice.card)
    elif state.actors:
        watched.offered.update(action.card for action in state.legal_actions() if action.card)
        for slot, name in enumerate(state.line, 1):
            if name not in watched.affordable:
                watched.seen.add(name)
                if can_afford(state, state.turn, slot):
                    watched.affordable.add(name)


def _note(watched: Watched, event: Event, after: State007) -> None:
    if event.source and event.kind not in _MEANS_TO_AN_END:
        watched.effect.add(event.source)
    match event.kind:
        case "turn":
            watched.turns += 1
        case "idle":
            watched.idle += 1
        case "deal":
            watched.seen.update(event.cards)
        case "activate":
            watched.taken.update(event.cards)
            if event.source is None:
                watched.affordable.update(event.cards)
        case "put" if event.seat is not None:
            held = [name for area in after.areas(event.seat) for name in area]
            watched.taken.update(
                card for card in event.cards if any(card in (n, n.rpartition(" as ")[0]) for n in held)
            )
