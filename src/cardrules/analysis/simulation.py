"""The way in: check what is asked for, play it, and report."""

import reprlib
from collections.abc import Sequence
from concurrent.futures import Executor

from cardrules.analysis.experiments import Experiment007, PileExperiment
from cardrules.analysis.figures import figures_007, pile_figures
from cardrules.analysis.report import Report
from cardrules.analysis.running import run
from cardrules.bots import make_bot
from cardrules.core import chance
from cardrules.core.errors import SetupError
from cardrules.core.text import counted
from cardrules.mission import Game007
from cardrules.pileswap import JamesBond

GAMES = 500
MAX_GAMES = 10**9
MAX_JOBS = 1024


def simulate(
    game: Game007 | JamesBond,
    games: int = GAMES,
    *,
    seed: int = 0,
    bots: str | Sequence[str] | None = None,
    against: Game007 | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
) -> Report:
    """Play seeded games between bots, and report on their balance.

    Ctrl-C, or the loss of the workers, ends the run early. The report then holds the games so far.

    Args:
        game: The game, with its decks and players.
        games: How many deals. A deal of 007 is played twice: as printed, and to measure each card's worth.
        seed: One seed gives one report, however the work is shared out.
        bots: For 007: a bot's name, or names for the seats in rotation. By default, `greedy`.
        against: For 007: another version of the game, to be compared on the same deals.
        jobs: How many processes to start; by default the games are played in this one.
            With `executor`, how many workers it has, which matters if that is over 16.
        executor: Any `concurrent.futures` executor. It is left open. Its workers need no deck files.
        progress: Whether to draw a progress bar on standard error.
    """
    _check_count("games", games, MAX_GAMES)
    if jobs is not None:
        _check_count("jobs", jobs, MAX_JOBS)
    chance.source(seed)  # refuses what is not a seed
    if isinstance(game, JamesBond):
        if bots is not None or against is not None:
            raise SetupError("The pile game has one bot and no versions: bots and against are for 007")
        rounds = PileExperiment(game, int(seed))
        return Report(pile_figures(rounds, run(rounds, games, jobs, executor, progress), games))
    if not isinstance(game, Game007):
        raise SetupError(f"simulate takes a Game007 or a JamesBond, not {reprlib.repr(game)}")
    if against is not None and not (isinstance(against, Game007) and against.players == game.players):
        raise SetupError(f"against is a Game007 for the same {game.players} players, not {against!r}")
    experiment = Experiment007(game, against, bot_names(bots, game.players), int(seed))
    return Report(figures_007(experiment, run(experiment, games, jobs, executor, progress), games))


def bot_names(bots: str | Sequence[str] | None, players: int) -> tuple[str, ...]:
    names = ("greedy",) if bots is None else tuple(bots) if isinstance(bots, list | tuple) else (bots,)
    if not 1 <= len(names) <= players:
        raise SetupError(f"{counted(len(names), 'bot')} cannot fill {players} seats")
    for name in names:
        make_bot(name)  # refuses an unknown name
    return names


def _check_count(name: str, count: int, most: int) -> None:
    if type(count) is not int or not 1 <= count <= most:
        raise SetupError(f"{name} is a whole number from 1 to {most:,}, not {reprlib.repr(count)}")
