"""How figures are put into words."""

from collections.abc import Sequence

from cardrules.analysis.intervals import Estimate
from cardrules.analysis.judging.games import SHARES
from cardrules.core.text import listed

MISSING = "-"
MEASURE_NAMES = {
    "first_player_wins": "First player wins",
    "ties": "Ties",
    "turns": "Turns a game",
    "winning_score": "Winning score",
    "margin": "Winning margin",
    "idle_rule": "Idle rule, times a game",
    "moves": "Moves a round",
    "refused": "Swaps too late, a round",
    "taken": "games taken",
    "worth": "worth",
    "copies": "copies",
}
_NAMED = 5


def percent(share: Estimate | None, sign: str = "") -> str:
    return MISSING if share is None else _spelt(share, f"{sign}.0%")


def number(estimate: Estimate | None, sign: str = "") -> str:
    return MISSING if estimate is None else _spelt(estimate, f"{sign}.1f")


def measured(measure: str, estimate: Estimate | None, sign: str = "") -> str:
    if measure == "copies" and estimate:
        return f"{estimate.value:{sign}.0f}"
    return percent(estimate, sign) if measure in SHARES else number(estimate, sign)


def bare(measure: str, estimate: Estimate | None) -> str:
    """Without its interval."""
    return measured(measure, estimate, "+" * (measure == "worth")).partition(" (")[0]


def house_rule(name: str, value: int | None) -> str:
    """As it is given on the command line."""
    return f"{name}={'off' if value is None else value}"


def a_few(names: Sequence[str]) -> str:
    """A list that stays short."""
    return listed(names if len(names) <= _NAMED + 1 else [*names[:_NAMED], f"{len(names) - _NAMED} more"])


def _spelt(estimate: Estimate, style: str) -> str:
    if not estimate.count:
        return "no rule"
    style = style.replace(".", "z.")
    return f"{estimate.value:{style}} ({estimate.low:{style}} to {estimate.high:{style}})"
