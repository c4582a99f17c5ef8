"""Two cards that are far stronger together than apart. Forks point at suspects: games with both decide."""

from collections.abc import Collection
from math import sqrt

import attrs

from cardrules.analysis.intervals import Estimate, mean_of_clusters
from cardrules.analysis.judging.cards import copies_in
from cardrules.analysis.playing import rules
from cardrules.analysis.playing.deals import THIS, WORTH
from cardrules.analysis.playing.together import PARTS
from cardrules.analysis.tally import Tally
from cardrules.mission import Game007

MOST_PAIRS = 3
_EXTRA = 3  # points over the sum of the parts, for a pair to be named
_SURELY_EXTRA = 1  # and surely over this
_SURE = 3  # standard errors, for a suspicion: there are thousands of pairs
_FEWEST = 2  # games with both cards
_FED = _SURE  # a card that gives what another asks for is suspected as strongly as that


@attrs.frozen
class Pair:
    """In points of lead over two blanks, for a player who activates the first card and holds the second.

    `extra` is what they give `together`, less what each gives alone.
    """

    cards: tuple[str, str]
    together: Estimate
    first: Estimate
    second: Estimate
    extra: Estimate


def suspect_pairs(game: Game007, tally: Tally, chosen: Collection[str]) -> list[tuple[str, str]]:
    """The likeliest first. With some cards `chosen`, only pairs that hold one."""
    names = copies_in(game)
    found = {
        (first, second): _suspicion(first, second, tally) for first, second in tally.named_after("with", 2)
    }
    gifts = {name: rules.gives(game.cards[name]) for name in names}
    for first in names:
        wanted = (
            rules.asks_for(game.cards[first]) if tally.clusters(THIS, WORTH, first, "points").games else None
        )
        for second in names if wanted else ():
            if second != first and wanted and wanted & gifts[second]:
                found[first, second] = max(found.get((first, second), 0), _FED)
    found = {
        pair: found[pair]
        for pair in sorted(found)
        if found[pair] >= _SURE and (not chosen or {*pair} & {*chosen})
    }
    pairs: list[tuple[str, str]] = []
    for pair in sorted(found, key=lambda pair: -found[pair]):
        if pair[::-1] not in pairs:
            pairs.append(pair)
    return pairs[:MOST_PAIRS]


def pair_of(cards: tuple[str, str], trial: Tally, among: int) -> Pair | None:
    """The pair, if its games bear the suspicion out."""
    together, first, second, extra = (mean_of_clusters(trial.clusters(part), among) for part in PARTS)
    if not (together and first and second and extra):
        return None
    is_far_stronger = extra.value >= max(_EXTRA, together.value / 3) and extra.low > _SURELY_EXTRA
    return Pair(cards, together, first, second, extra) if is_far_stronger and together.low > 0 else None


def _suspicion(first: str, second: str, tally: Tally) -> float:
    """By how many standard errors the first card was worth more to a player who held the second."""
    held = tally.clusters("with", first, second)
    if held.games < _FEWEST:
        return 0
    others = tally.clusters(THIS, WORTH, first, "points").less(held)
    if others.games < _FEWEST or held.mean - others.mean < _EXTRA:
        return 0
    error = sqrt(
        max(held.squared_error, others.squared_error * others.games / held.games) + others.squared_error
    )
    return (held.mean - others.mean) / error
