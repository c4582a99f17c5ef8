"""The way in: check what is asked for, play it, and report."""

import reprlib
from collections.abc import Callable, Sequence
from concurrent.futures import Executor

from cardrules.analysis.figures import figures_007, pile_figures
from cardrules.analysis.judging.cards import copies_in
from cardrules.analysis.playing.rounds import Rounds
from cardrules.analysis.report import Report
from cardrules.analysis.study import MOST_DEALS, Study
from cardrules.analysis.tally import Tally
from cardrules.analysis.workers.running import Runner
from cardrules.bots import Bot
from cardrules.bots.seating import entrants
from cardrules.core import chance
from cardrules.core.errors import SetupError
from cardrules.mission import Game007
from cardrules.pileswap import JamesBond

MAX_GAMES = 10**9
MAX_JOBS = 1024


def simulate(
    game: Game007 | JamesBond,
    games: int | None = None,
    *,
    seed: int = 0,
    bots: str | Callable[[int], Bot] | Sequence[str | Callable[[int], Bot]] | None = None,
    against: Game007 | None = None,
    cards: str | Sequence[str] | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: bool | Callable[[float], object] = False,
    stop: Callable[[], object] | None = None,
) -> Report:
    """Play seeded games between bots, and report on their balance.

    Ctrl-C, `stop` or the loss of the workers ends the run early. The report then holds the games so far.

    Args:
        game: The game, with its decks, players and house rules.
        games: How many deals. The further games that measure each card are in proportion. By default as many
            as make about two minutes' work for one core, up to 500.
        seed: One seed gives one report, however the work is shared out.
        bots: For 007: a bot, or bots for the seats in rotation. Each is one of `bots.BOT_NAMES`, or a class
            or function that makes a `Bot` from a seed; for workers, a picklable one. By default, `tuned`.
        against: For 007: another version of the game, to be compared on the same deals.
        cards: For 007: the names of a few cards to spend the whole run on.
        jobs: How many processes to start; by default the games are played in this one.
            With `executor`, how many workers it has, which matters if that is over 16.
        executor: Any `concurrent.futures` executor. It is left open. Its workers need no deck files.
        progress: `True` for a bar on standard error; or a function, which is called in this thread with the
            share of the run that is done, rising from 0 to 1.
        stop: A function that is called in this thread several times a second. True ends the run.
    """
    if not isinstance(game, Game007 | JamesBond):
        raise SetupError(f"simulate takes a Game007 or a JamesBond, not {reprlib.repr(game)}")
    _check_count("games", games, MAX_GAMES)
    _check_count("jobs", jobs, MAX_JOBS)
    chance.source(seed)  # refuses what is not a seed
    _check_helpers(executor, progress, stop)
    runner = Runner(jobs, executor, progress, stop)
    if isinstance(game, JamesBond):
        if (bots, against, cards) != (None, None, None):
            raise SetupError("The pile game has one bot and one deck: bots, against and cards are for 007")
        return _play_rounds(Rounds(game, int(seed)), games or MOST_DEALS, runner)
    if against is not None and not (isinstance(against, Game007) and against.players == game.players):
        raise SetupError(
            f"against is a Game007 for the same {game.players} players, not {reprlib.repr(against)}"
        )
    study = Study(game, entrants(bots, game.players), int(seed), games, against, _chosen(game, cards))
    runner.run(study.asked, study.run)
    return Report(figures_007(study, runner.stopped))


def _play_rounds(rounds: Rounds, deals: int, runner: Runner) -> Report:
    tally = Tally()

    def play(runner: Runner) -> None:
        nonlocal tally
        runner.progress.begin("Playing", deals, 1)
        for batch in runner.batches(rounds, range(deals)):
            tally = tally + batch

    runner.run(deals, play)
    return Report(pile_figures(rounds, deals, tally, runner.stopped))


def _chosen(game: Game007, cards: object) -> tuple[str, ...]:
    """The cards' names as the report spells them."""
    names = () if cards is None else [cards] if isinstance(cards, str) else cards
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise SetupError(f"cards is a list of names, not {reprlib.repr(cards)}")
    wanted = [game.card(name) for name in names]
    dealt = {game.cards[name]: name for name in copies_in(game)}
    if created := [card.name for card in wanted if card not in dealt]:
        raise SetupError(f"{created[0]} is created in play, and has no rule to measure")
    return tuple(dict.fromkeys(dealt[card] for card in wanted))


def _check_count(name: str, count: int | None, most: int) -> None:
    if count is not None and (type(count) is not int or not 1 <= count <= most):
        raise SetupError(f"{name} is a whole number from 1 to {most:,}, not {reprlib.repr(count)}")


def _check_helpers(executor: object, progress: object, stop: object) -> None:
    if executor is not None and (
        isinstance(executor, type) or not callable(getattr(executor, "submit", None))
    ):
        raise SetupError(f"executor is a concurrent.futures executor, not {reprlib.repr(executor)}")
    if not (callable(progress) or progress in (True, False, None)):
        raise SetupError(
            f"progress is True, False or a function of the share done, not {reprlib.repr(progress)}"
        )
    if stop is not None and not callable(stop):
        raise SetupError(f"stop is a function, such as an Event's is_set, not {reprlib.repr(stop)}")
