"""The bundled players of 007."""

import reprlib
from collections.abc import Callable
from typing import Protocol

from cardrules.bots.planning import Planner, Step
from cardrules.bots.playouts import best_by_playouts
from cardrules.bots.tuned.prizes import Trials
from cardrules.bots.tuned.turn_search import Steps, TurnSearch
from cardrules.bots.tuned.valuation import Valuer, valuer_for
from cardrules.core import chance
from cardrules.core.errors import SetupError
from cardrules.core.text import listed
from cardrules.mission import Action007, Game007, State007, View007
from cardrules.mission.model.actions import BID_IN_SECRET, REVEAL_ANOTHER
from cardrules.mission.view import NoSampleError

_GREEDY_WIDTH = 1
_DEALS = 16  # for a gamble; and the most answers that are tried on them


class Bot(Protocol):
    """Anything that can take a seat at 007."""

    def choose(self, view: View007) -> Action007:
        """One of `view.actions`."""


class RandomBot:
    """Takes any open action, each as likely as the next."""

    def __init__(self, seed: int = 0) -> None:
        self._luck = chance.source(seed)

    def choose(self, view: View007) -> Action007:
        """One of `view.actions`."""
        actions = _open_actions(view)
        index, self._luck = chance.roll(self._luck, len(actions))
        return actions[index]


class GreedyBot:
    """Plans its turn to end as far ahead as it can, and plans again when the table surprises it."""

    def __init__(self, seed: int = 0) -> None:
        self._luck = chance.source(seed)
        self._steps: list[Step] = []

    def choose(self, view: View007) -> Action007:
        """One of `view.actions`."""
        actions = _open_actions(view)
        try:
            return self._choose(view, actions)
        except NoSampleError:  # with no deal to plan on, any answer is better than none
            self._steps = []
            return actions[0]

    def _choose(self, view: View007, actions: tuple[Action007, ...]) -> Action007:
        if view.choice and view.choice.prompt in (REVEAL_ANOTHER, BID_IN_SECRET):
            self._steps = []
            return self._gamble(view)
        if not (self._steps and _is_foreseen(view, self._steps[-1][0])):
            if len(actions) == 1:
                self._steps = []
                return actions[0]
            seed, self._luck = chance.roll(self._luck, 2**62)
            self._steps = list(reversed(self._plan(view, seed)))
        return self._steps.pop()[1]

    def _plan(self, view: View007, seed: int) -> Steps:
        return Planner(view.sample(seed), _GREEDY_WIDTH).best()[0].steps

    def _gamble(self, view: View007) -> Action007:
        """The answer that does best over several deals, where one deal would only mislead."""
        seed, self._luck = chance.roll(self._luck, 2**62)
        deals = [view.sample(seed + number) for number in range(_DEALS)]
        planner = Planner(deals[0], _GREEDY_WIDTH)
        return max(
            view.actions[:_DEALS], key=lambda each: sum(planner.lead_after(deal, each) for deal in deals)
        )


class SearchBot(GreedyBot):
    """Tries its best few plans on deals sampled from its view, with greedy play for the turns that follow.

    `budget` is the most playouts for one plan of a turn. It is a count, not a time, so a seed gives one game.
    """

    def __init__(self, seed: int = 0, budget: int = 24) -> None:
        if type(budget) is not int or budget < 1:
            raise SetupError(f"A budget is a whole number from 1 up, not {reprlib.repr(budget)}")
        super().__init__(seed)
        self._budget = budget

    def _plan(self, view: View007, seed: int) -> Steps:
        return best_by_playouts(view, seed, self._budget).steps


class TunedBot(GreedyBot):
    """Plans its turn as the greedy bot does, by a valuation that was fitted to the results of self-play.

    `tried` counts the plans that it has valued: a measure of its work that is the same on any machine.
    """

    def __init__(self, seed: int = 0, valuer: Valuer | None = None) -> None:
        super().__init__(seed)
        self._valuer = valuer
        self._trials: Trials | None = None
        self._game: Game007 | None = None
        self.tried = 0

    def _search(self, state: State007) -> TurnSearch:
        valuer = self._valuer or valuer_for(state.game)
        if self._trials is None or state.game is not self._game:
            self._trials, self._game = valuer.trials(state), state.game
        self._trials.move_on(state)
        return TurnSearch(state, valuer, self._trials)

    def _plan(self, view: View007, seed: int) -> Steps:
        search = self._search(view.sample(seed))
        steps = search.best()
        self.tried += search.tried
        return steps

    def _gamble(self, view: View007) -> Action007:
        """The answer that does best over several deals, against bids that are drawn by lot."""
        seed, self._luck = chance.roll(self._luck, 2**62)
        deals = {chance.source(seed, number): view.sample(seed + number) for number in range(_DEALS)}
        search = self._search(view.sample(seed))
        best = max(
            view.actions[:_DEALS],
            key=lambda each: sum(search.lead_after(deal, each, whim) for whim, deal in deals.items()),
        )
        self.tried += search.tried
        return best


_BOTS: dict[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "search": SearchBot,
    "tuned": TunedBot,
}
BOT_NAMES = tuple(_BOTS)


def make_bot(name: str, seed: int = 0) -> Bot:
    """A player of 007, by one of `BOT_NAMES`. Make one for each seat."""
    if not isinstance(name, str) or name not in BOT_NAMES:
        raise SetupError(f"There is no bot called {reprlib.repr(name)}. Choose {listed(BOT_NAMES, 'or')}")
    return _BOTS[name](seed)


def _open_actions(view: View007) -> tuple[Action007, ...]:
    if not view.actions:
        who = "An onlooker" if view.seat is None else f"Seat {view.seat}"
        raise SetupError(f"{who} has nothing to choose now")
    return view.actions


def _is_foreseen(view: View007, expected: State007) -> bool:
    """Whether the table is as planned. The sample dealt other cards, which matters only within reach."""
    reach = max(0, view.pawn - 1 - view.ap)
    return (
        (view.ap, view.pawn, view.deck_size) == (expected.ap, expected.pawn, expected.deck_size)
        and view.actions == expected.legal_actions()
        and view.line[reach:] == expected.line[reach:]
    )
