"""What is played for each deal, and what is tallied. An experiment is pickled whole, cards and all."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

import attrs

from cardrules.analysis.tally import Failure, Tally
from cardrules.analysis.trial import run_trial
from cardrules.analysis.watching import BotGame, Watched, watch
from cardrules.bots.pileswap_rounds import MAX_STEPS, play_round
from cardrules.core import chance
from cardrules.mission import Game007, State007
from cardrules.mission.dealing import Blanks, start_like
from cardrules.mission.model import limits
from cardrules.pileswap import JamesBond
from cardrules.records import Record

T = TypeVar("T")

THIS, OTHER, CHANGE = "this", "other", "change"  # the first word of a tally's key
CARD_FACTS = ("seen", "affordable", "taken", "effect", "offered")
_BOUNDS = (limits.ENDLESS_CHAIN, limits.ENDLESS_DECK)

MEASURES: dict[str, Callable[[Watched], float]] = {
    "first_player_wins": lambda game: share_of_win(game, game.first),
    "ties": lambda game: len(game.outcome.winners) > 1,
    "turns": lambda game: game.turns,
    "winning_score": lambda game: max(game.outcome.scores),
    "margin": lambda game: max(game.outcome.scores) - sorted(game.outcome.scores)[-2],
    "idle_rule": lambda game: game.idle,
}


def share_of_win(game: Watched, seat: int) -> float:
    return (seat in game.outcome.winners) / max(1, len(game.outcome.winners))


def deal_seed(seed: int, index: int) -> int:
    """The first deal is the seed's own. The rest are short enough for any reader of JSON."""
    return chance.source(seed, index) >> 16 if index else seed


def changed_cards(game: Game007, other: Game007) -> list[str]:
    """The cards that play differently in two versions, or that only one has."""

    def plays_as(version: Game007, name: str) -> object:
        card = version.cards.get(name)
        return card and (card.type, card.note, card.tags)

    return [name for name in {**game.cards, **other.cards} if plays_as(game, name) != plays_as(other, name)]


@attrs.frozen(slots=False)
class Experiment007:
    """Each deal is played as printed, and again as a trial. With `against`, so is that version."""

    game: Game007
    against: Game007 | None
    bots: tuple[str, ...]
    seed: int

    @property
    def batch_size(self) -> int:
        """About half a second's work."""
        return 1 if "search" in self.bots else 5

    @cached_property
    def _blanks(self) -> dict[str, Blanks]:
        return {THIS: Blanks(self.game)} | ({OTHER: Blanks(self.against)} if self.against else {})

    @cached_property
    def _changed(self) -> list[str]:
        return changed_cards(self.game, self.against) if self.against else []

    def play(self, index: int, tally: Tally) -> None:
        seed = deal_seed(self.seed, index)
        this = self._play_version(THIS, self.game.start(seed), seed, tally)
        if self.against is None:
            return
        other = self._play_version(OTHER, start_like(self.against, self.game, seed), seed, tally)
        if this and other:
            for name, measure in MEASURES.items():
                tally.measure(CHANGE, name, value=measure(this) - measure(other))
            for name in self._changed:
                tally.measure(CHANGE, "taken", name, value=(name in this.taken) - (name in other.taken))

    def _play_version(self, version: str, start: State007, seed: int, tally: Tally) -> Watched | None:
        game = BotGame(start, self.bots, seed)
        watched = _guarded(lambda: watch(game), game, seed, tally)
        if watched is None:
            return None
        _add_game(tally, version, watched)
        if watched.outcome.reason in _BOUNDS:
            tally.fail(Failure(seed, f"It was cut short: {watched.outcome.reason}", game.record().dumps()))
        trial = BotGame(start, self.bots, seed)
        for seen in _guarded(lambda: run_trial(trial, self._blanks[version], seed), trial, seed, tally) or ():
            tally.measure(version, "real" if seen.was_real else "blank", seen.card, value=seen.gain)
        return watched


def _guarded(play: Callable[[], T], game: BotGame, seed: int, tally: Tally) -> T | None:
    """One game's fault, whatever it is, must not cost the rest of a long run."""
    try:
        return play()
    except Exception as error:
        tally.fail(Failure(seed, f"{type(error).__name__}: {error}", game.record().dumps()))
        return None


def _add_game(tally: Tally, version: str, game: Watched) -> None:
    tally.count(version, "games")
    tally.count(version, "length", game.turns)
    for name, measure in MEASURES.items():
        tally.measure(version, name, value=measure(game))
    for seat, score in enumerate(game.outcome.scores):
        tally.measure(version, "wins", seat, value=share_of_win(game, seat))
        tally.measure(version, "score", seat, value=score)
    for fact in CARD_FACTS:
        for name in getattr(game, fact):
            tally.count(version, fact, name)


@attrs.frozen
class PileExperiment:
    """Each deal is one round of the pile game."""

    game: JamesBond
    seed: int
    max_steps: int = MAX_STEPS

    @property
    def batch_size(self) -> int:
        return 10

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


Experiment = Experiment007 | PileExperiment
