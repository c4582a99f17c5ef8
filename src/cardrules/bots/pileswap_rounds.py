"""Rounds of the pile game between bots, run so that no seat has an edge."""

from collections.abc import Callable
from typing import Protocol

import attrs

from cardrules.bots.pileswap import PileBot
from cardrules.core import chance
from cardrules.core.errors import IllegalActionError
from cardrules.pileswap import JamesBond, PileAction, PileState, PileView

MAX_STEPS = 20_000
_ORDER, _BOTS = 2, 3  # unrelated streams of one seed


class PilePlayer(Protocol):
    """Anything that can take a seat."""

    def choose(self, view: PileView) -> PileAction:
        """The next move for the seat whose view this is."""


@attrs.frozen
class Round:
    """A round as it was played. `Record.from_seed(game, round.seed, round.actions)` replays it.

    Attributes:
        seed: The seed of the deal.
        state: The last state. It has no outcome if the step limit came first.
        actions: The moves that were made, in order.
        refused: How many swaps came too late.
    """

    seed: int
    state: PileState
    actions: tuple[PileAction, ...] = attrs.field(repr=False)
    refused: int


def play_round(
    game: JamesBond, seed: int, *, bot: Callable[[int], PilePlayer] = PileBot, max_steps: int = MAX_STEPS
) -> Round:
    """Play the deal `game.start(seed)` until it is won, or `max_steps` moves have been tried.

    All the bots look at the same table and reach at once. Their moves arrive in a new seeded order each
    time, and a swap for a card that has just gone is refused. `bot` makes each seat's player from a seed.
    """
    state, luck = game.start(seed), chance.source(seed, _ORDER)
    bots = [bot(chance.source(seed, _BOTS, seat)) for seat in state.actors]
    made: list[PileAction] = []
    refused = 0
    while state.actors and (steps_left := max_steps - len(made) - refused) > 0:
        order, luck = chance.shuffled(luck, state.actors)
        for seat, action in [(seat, bots[seat].choose(state.view(seat))) for seat in order[:steps_left]]:
            try:
                state = state.apply(action, seat)
            except IllegalActionError as error:
                if error.code != "not-in-middle":
                    raise
                refused += 1
                continue
            made.append(action)
            if not state.actors:
                break
    return Round(seed, state, tuple(made), refused)
