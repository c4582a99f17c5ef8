"""Figures of whole games."""

import attrs

from cardrules.analysis.intervals import Estimate, mean, rate
from cardrules.analysis.playing.deals import THIS, USUAL
from cardrules.analysis.tally import Tally
from cardrules.core.errors import SetupError
from cardrules.decks import BUNDLED
from cardrules.mission import Game007
from cardrules.mission.game import settings_of

SHARES = ("first_player_wins", "ties", "taken", "affordable", "taker_wins")  # the measures that are shares
_BARS = 12
_BEYOND_USUAL = {"turns": 1.25, "idle_rule": 1.6}  # times the bundled decks' figure, for each card dealt


@attrs.frozen
class Lengths:
    shortest: int
    longest: int
    games: int


def measured(tally: Tally, version: str, name: str, *card: str, among: int = 1) -> Estimate | None:
    sample = tally.sample(version, name, *card)
    if name in SHARES:
        return rate(sample.total, sample.size, among)
    found = mean(sample, among)
    return found and attrs.evolve(found, low=max(0, found.low)) if name != "winning_score" else found


def lengths_of(tally: Tally) -> tuple[Lengths, ...]:
    games = {int(turns): count for turns, count in tally.under(THIS, "length").items()}
    if not games:
        return ()
    width = (max(games) - min(games)) // _BARS + 1
    return tuple(
        Lengths(start, start + width - 1, sum(n for turns, n in games.items() if 0 <= turns - start < width))
        for start in range(min(games), max(games) + 1, width)
    )


def usual_game(game: Game007) -> Game007 | None:
    """The bundled decks, with as many mini-decks and players and the same house rules."""
    minis, count = BUNDLED[1:], len(game.decks) - (game.basic is not None)
    decks = [minis[number % len(minis)] for number in range(min(count, game.players))]
    try:
        return Game007(decks, game.players, house_rules=game.house_rules)
    except SetupError:  # too few cards for a very long Line
        return None


def is_beyond_usual(game: Game007, usual: Game007 | None, tally: Tally, name: str) -> bool:
    """Whether a figure is surely far higher than the bundled decks', allowing for the number of cards."""
    ours, theirs = measured(tally, THIS, name), measured(tally, USUAL, name)
    if not (usual and ours and theirs):
        return False
    scale = max(1, _size_of(game) / _size_of(usual))
    return ours.low > theirs.high * scale and ours.value > theirs.value * scale * _BEYOND_USUAL[name]


def _size_of(game: Game007) -> int:
    """The cards that a game has to get through."""
    return sum(len(deck.cards) for deck in game.decks) - settings_of(game).line
