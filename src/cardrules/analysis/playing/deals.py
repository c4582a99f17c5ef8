"""What is played for each deal of 007, and what is tallied. An experiment is pickled whole, cards and all."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple
from zlib import crc32

import attrs

from cardrules.analysis.playing.bot_game import BotGame
from cardrules.analysis.playing.forks import ROUNDS, Forker, Gap
from cardrules.analysis.playing.watching import Moment, Subjects, Watched, subjects_of, watch
from cardrules.analysis.tally import Failure, Tally
from cardrules.bots.seating import BotError, Entrant
from cardrules.core import chance
from cardrules.mission import Game007, State007
from cardrules.mission.dealing import start_like
from cardrules.mission.model import limits
from cardrules.mission.outlook import Survey

# The first word of a tally's key: the game, its other version, the gap between them, and the bundled decks.
THIS, OTHER, CHANGE, USUAL = "this", "other", "change", "usual"
WORTH, ON_LINE = "worth", "on line"  # the kinds of fork
CARD_FACTS = ("seen", "affordable", "taken", "effect", "offered")
USUAL_EVERY = 5  # one deal in so many is played with the bundled decks too, and so are the first few
_BOUNDS = (limits.ENDLESS_CHAIN, limits.ENDLESS_DECK)
_FORKS = 4  # a stream of the seed
_FINENESS = 10_000  # of the chance of a fork

MEASURES: dict[str, Callable[[Watched], float]] = {
    "first_player_wins": lambda game: share_of_win(game, game.first),
    "ties": lambda game: len(game.outcome.winners) > 1,
    "turns": lambda game: game.turns,
    "winning_score": lambda game: max(game.outcome.scores),
    "margin": lambda game: max(game.outcome.scores) - sorted(game.outcome.scores)[-2],
    "idle_rule": lambda game: game.idle,
}


class Target(NamedTuple):
    """One figure that forks measure. It is also the start of their keys in a tally."""

    version: str
    kind: str
    card: str


def share_of_win(game: Watched, seat: int) -> float:
    return (seat in game.outcome.winners) / max(1, len(game.outcome.winners))


def deal_seed(seed: int, index: int) -> int:
    """The first deal is the seed's own. The rest are short enough for any reader of JSON."""
    return chance.source(seed, index) >> 16 if index else seed


@attrs.frozen
class Deals:
    """Each deal is played as printed, and some of its moments are forked.

    Attributes:
        against: Another version, which is played on the same deals.
        usual: The game with the bundled decks, which some deals are played with too.
        compared: The cards whose take rate is compared between the versions.
        rates: The forks to play at each chance of one. A fraction is a probability.
        rounds: The fewest that a fork is followed for.
    """

    game: Game007
    bots: tuple[Entrant, ...]
    seed: int
    against: Game007 | None = None
    usual: Game007 | None = None
    compared: tuple[str, ...] = ()
    rates: Mapping[Target, float] = attrs.field(factory=dict)
    rounds: int = ROUNDS

    @property
    def batch_size(self) -> int:
        """Under half a second's work, if one deal is not more."""
        return 1 if self.rates or Entrant("search") in self.bots else 2

    def play(self, index: int, tally: Tally) -> None:
        seed = deal_seed(self.seed, index)
        this = self._play_version(THIS, self.game.start(seed), seed, tally)
        if self.against is not None:
            other = self._play_version(OTHER, start_like(self.against, self.game, seed), seed, tally)
            if this and other:
                for name, measure in MEASURES.items():
                    tally.measure(CHANGE, name, value=measure(this) - measure(other))
                for name in self.compared:
                    tally.measure(CHANGE, "taken", name, value=(name in this.taken) - (name in other.taken))
        if self.usual is not None and (index < USUAL_EVERY or index % USUAL_EVERY == 0):
            game = BotGame(self.usual.start(seed), self.bots, seed)
            with guarded(lambda: game, seed, Tally()):  # a fault there is not one of these decks
                _add_figures(tally, USUAL, watch(game, None))

    def _play_version(self, version: str, start: State007, seed: int, tally: Tally) -> Watched | None:
        game, subjects, watched = BotGame(start, self.bots, seed), subjects_of(start.game), None
        with guarded(lambda: game, seed, tally):
            watched = watch(game, subjects)
        tally.count("run", "work", times=game.work)
        if watched is None:
            return None
        _add_figures(tally, version, watched)
        _add_cards(tally, version, watched)
        if watched.outcome.reason in _BOUNDS:
            tally.fail(Failure(seed, f"It was cut short: {watched.outcome.reason}", game.record().dumps()))
        forker = Forker(game, subjects, self.bots, self.rounds)
        with guarded(lambda: forker.playing, seed, tally):
            for name, reach in watched.reaches.items():
                target = Target(version, WORTH, name)
                seeds = self._seeds(target, seed, tally)
                if gaps := [forker.at_activation(reach, each, anew=n > 0) for n, each in enumerate(seeds)]:
                    _add_forks(tally, target, gaps)
                    _add_company(tally, target, gaps, _company(reach, watched, subjects))
            for name, arrival in watched.arrivals.items():
                target = Target(version, ON_LINE, name)
                if not arrival.state.choice and (seeds := self._seeds(target, seed, tally)):
                    _add_forks(tally, target, [forker.at_arrival(arrival, seeds[0])])
        return watched

    def _seeds(self, target: Target, seed: int, tally: Tally) -> list[int]:
        """Count one chance of a fork, and give a seed for each that is to be played."""
        tally.count(*target, "chances")
        luck = chance.source(seed, _FORKS, crc32(ascii(target[1:]).encode()))
        forks = int(self.rates.get(target, 0) + chance.roll(luck, _FINENESS)[0] / _FINENESS)
        return [chance.source(luck, number) for number in range(forks)]


@contextmanager
def guarded(playing: Callable[[], BotGame], seed: int, tally: Tally) -> Iterator[None]:
    """One game's fault must not cost the rest of a long run. A user's bot's would spoil every figure."""
    try:
        yield
    except BotError as error:
        raise BotError(f"{error}. That was in the deal with seed {seed}") from error.__cause__
    except Exception as error:
        tally.fail(Failure(seed, f"{type(error).__name__}: {error}", playing().record().dumps()))


def _add_figures(tally: Tally, version: str, game: Watched) -> None:
    tally.count(version, "games")
    tally.count(version, "length", game.turns)
    for name, measure in MEASURES.items():
        tally.measure(version, name, value=measure(game))
    for seat, score in enumerate(game.outcome.scores):
        tally.measure(version, "wins", seat, value=share_of_win(game, seat))
        tally.measure(version, "score", seat, value=score)


def _add_cards(tally: Tally, version: str, game: Watched) -> None:
    for fact in CARD_FACTS:
        for name in getattr(game, fact):
            tally.count(version, fact, name)
    for name, times in game.fires.items():
        tally.measure(version, "fires", name, value=times)
    for name, seat in game.takers.items():
        tally.measure(version, "taker_wins", name, value=share_of_win(game, seat))


def _add_forks(tally: Tally, target: Target, gaps: list[Gap]) -> None:
    tally.measure_together(*target, "points", values=[gap.points for gap in gaps])
    tally.measure_together(*target, "turns", values=[gap.turns for gap in gaps])
    tally.count(*target, "cost", times=sum(gap.cost for gap in gaps))


def _company(reach: Moment, watched: Watched, subjects: Subjects) -> set[str]:
    """The cards that the player held, and those that they had activated which leave something behind."""
    seat, blanks = reach.state.turn, subjects.blanks
    held = {blanks.name(card) for area in Survey(reach.state).areas[seat] for card in area}
    earlier = (
        name for name, each in watched.reaches.items() if each.turn < reach.turn and each.state.turn == seat
    )
    return {name for name in held if name in blanks} | subjects.lasting.intersection(earlier)


def _add_company(tally: Tally, target: Target, gaps: list[Gap], company: set[str]) -> None:
    """Count the forks again under each of those cards, to find two that are better together."""
    for name in company - {target.card} if target.version == THIS else ():
        tally.measure_together("with", target.card, name, values=[gap.points for gap in gaps])
