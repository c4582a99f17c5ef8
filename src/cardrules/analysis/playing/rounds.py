"""What is played for each deal of the pile game: one round."""

import attrs

from cardrules.analysis.playing.deals import THIS, deal_seed
from cardrules.analysis.tally import Failure, Tally
from cardrules.bots.pileswap_rounds import MAX_STEPS, play_round
from cardrules.pileswap import JamesBond
from cardrules.records import Record


@attrs.frozen
class Rounds:
    game: JamesBond
    seed: int
    max_steps: int = MAX_STEPS
    batch_size = 5

    def play(self, index: int, tally: Tally) -> None:
        seed = deal_seed(self.seed, index)
        played = play_round(self.game, seed, max_steps=self.max_steps)
        if played.state.outcome is None:
            record = Record.from_seed(self.game, seed, played.actions)
            tally.fail(Failure(seed, f"Nobody had won after {self.max_steps:,} moves", record.dumps()))
            return
        tally.count(THIS, "games")
        tally.count(THIS, "wins", played.state.outcome.winners[0])
        tally.measure(THIS, "moves", value=len(played.actions))
        tally.measure(THIS, "refused", value=played.refused)
