"""Two cards in one player's hands, with both rules, with either alone, and with neither."""

import attrs

from cardrules.analysis.playing.bot_game import BotGame
from cardrules.analysis.playing.deals import deal_seed, guarded
from cardrules.analysis.playing.forks import ROUNDS, Forker
from cardrules.analysis.playing.watching import subjects_of
from cardrules.analysis.tally import Tally
from cardrules.bots.seating import Entrant
from cardrules.core import chance
from cardrules.mission import Game007, State007
from cardrules.mission.dealing import Blanks, handed_to, slipped_in
from cardrules.mission.model.actions import basics
from cardrules.mission.outlook import Survey

PARTS = ("together", "first", "second", "extra")
_FORKS = 2  # for each deal
_STREAM = 6


@attrs.frozen
class Together:
    """A deal is played until a player is about to activate `first`. `second` is slipped in for them to
    activate before it, or handed to them if they cannot pay for it."""

    game: Game007
    bots: tuple[Entrant, ...]
    seed: int
    first: str
    second: str
    batch_size = 1

    def play(self, index: int, tally: Tally) -> None:
        seed, subjects = deal_seed(self.seed, index), subjects_of(self.game)
        game, second = BotGame(self.game.start(seed), self.bots, seed), subjects.blanks.number(self.second)
        forker = Forker(game, subjects, self.bots, ROUNDS)
        with guarded(lambda: forker.playing, seed, tally):
            reach = self._reach(game)
            seeds = [chance.source(seed, _STREAM, number) for number in range(_FORKS)] if reach else []
            forks = [_four_ways(forker, subjects.blanks, reach, second, each) for each in seeds if reach]
            for part, values in zip(PARTS, zip(*filter(None, forks), strict=True), strict=False):
                tally.measure_together(part, values=values)

    def _reach(self, game: BotGame) -> State007 | None:
        while (state := game.state).actors:
            action = game.next_action()
            if action == basics(action.seat).activate and state.line[state.pawn - 1] == self.first:
                return state
            game.apply(action)
        return None


def _four_ways(forker: Forker, blanks: Blanks, reach: State007, second: int, seed: int) -> tuple[float, ...]:
    """Each of `PARTS`, in points of lead over two blanks; none, if the second card cannot be brought in."""
    seat, first = reach.turn, Survey(reach).line[reach.pawn - 1]
    reach = reach.view(seat).sample(seed)
    for bring_in in (slipped_in, handed_to):
        if (state := bring_in(reach, second)) is None:
            break
        no_first = blanks.instead_of(state, first)
        states = state, blanks.instead_of(state, second), no_first, blanks.instead_of(no_first, second)
        activates = bring_in is slipped_in
        if not activates or all(basics(seat).activate in each.legal_actions() for each in states):
            turns = forker.horizon(both := forker.branch(state, seed, activates), (first, second))
            others = [forker.branch(each, seed, activates).lead(turns, seat) for each in states[1:]]
            together, one, other = (lead - others[-1] for lead in (both.lead(turns, seat), *others[:-1]))
            return together, one, other, together - one - other
    return ()
