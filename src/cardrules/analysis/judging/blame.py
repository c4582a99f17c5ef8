"""Which card spoils the game. The run's figures only point at suspects: games without them decide."""

from collections.abc import Iterator, Sequence
from math import sqrt

import attrs

from cardrules.analysis.intervals import Estimate, difference, rate
from cardrules.analysis.judging.cards import CardFigures
from cardrules.analysis.judging.games import measured
from cardrules.analysis.playing import rules
from cardrules.analysis.playing.deals import ON_LINE, THIS, WORTH
from cardrules.analysis.tally import Tally
from cardrules.mission import Game007
from cardrules.mission.dealing import blank_of, has_rule, with_card

MOST_SUSPECTS = 3
OFTEN = 12  # times a game that a rule fires
_LONGER = 1.25  # a game that is so many times as long is much longer
_IDLER, _IDLE_MORE = 1.4, 2  # the idle rule must fire so many times as often, and so many times more
_SWING = 0.2  # the least gain in the share of games that a card's taker wins
_SURE = 2  # standard errors, for a suspicion


@attrs.frozen
class Blame:
    """A figure of the game as it is, and on the same deals without the card's rule.

    Attributes:
        kind: `long`, `stalls`, `swings` or `fires`.
        removed: `rule`; or `card`, for one that has no rule and was left out.
    """

    card: str
    kind: str
    measure: str
    removed: str
    as_printed: Estimate
    without: Estimate
    difference: Estimate


def suspects(game: Game007, cards: Sequence[CardFigures], tally: Tally, is_slow: bool) -> list[str]:
    """The likeliest first. If games are slow, the best guesses at the cause are taken, however unsure."""
    turns = tally.sample(THIS, "turns").mean
    delays = {card.name: _delay(card.name, tally) for card in cards}
    bar = 0 if is_slow else turns * (1 - 1 / _LONGER) / 2
    slow = sorted((name for name in delays if delays[name] > bar), key=lambda name: -delays[name])
    clogs = sorted((card for card in cards if card.verdict == "unaffordable"), key=lambda card: -card.copies)
    busy = [card.name for card in cards if card.fires and card.fires.side_of(OFTEN) > 0]
    swingy = [card.name for card in sorted(cards, key=_worth, reverse=True) if _may_swing(game, card, tally)]
    queues = (slow, swingy, busy, [card.name for card in clogs if is_slow])
    in_turn = (queue[place] for place in range(MOST_SUSPECTS) for queue in queues if place < len(queue))
    return list(dict.fromkeys(in_turn))[:MOST_SUSPECTS]


def without(game: Game007, name: str) -> Game007:
    card = game.cards[name]
    return with_card(game, card, blank_of(card, card.name) if has_rule(card) else None)


def blame_of(game: Game007, card: CardFigures, tally: Tally, trial: Tally, suspects: int) -> Iterator[Blame]:
    """What the games `without` a suspect convict it of."""
    removed, among = "rule" if has_rule(game.cards[card.name]) else "card", 3 * suspects

    def compared(kind: str, measure: str, *name: str) -> Blame | None:
        gap = difference(tally.sample(THIS, measure, *name), trial.sample(THIS, measure, *name), among)
        ours, theirs = (measured(each, THIS, measure, *name) for each in (tally, trial))
        return (
            Blame(card.name, kind, measure, removed, ours, theirs, gap) if gap and ours and theirs else None
        )

    long, stalls = compared("long", "turns"), compared("stalls", "idle_rule")
    swings = compared("swings", "taker_wins", card.name)
    if long and long.difference.low > 0 and long.as_printed.value > _LONGER * long.without.value:
        yield long
    if (
        stalls
        and stalls.difference.low > 0
        and stalls.as_printed.value > max(_IDLER * stalls.without.value, stalls.without.value + _IDLE_MORE)
    ):
        yield stalls
    if (
        swings
        and swings.difference.low > 0
        and swings.difference.value > _SWING
        and swings.as_printed.low > _decisive(game)
    ):
        yield swings
    if long and card.fires and card.fires.side_of(OFTEN) > 0:
        yield attrs.evolve(long, kind="fires")


def _delay(name: str, tally: Tally) -> float:
    """The least that the card's forks suggest it adds to the turns of a game."""
    delays = [0.0]
    for kind in (WORTH, ON_LINE):
        found = tally.clusters(THIS, kind, name, "turns")
        if found.games > 2:
            share = tally[THIS, kind, name, "chances"] / tally[THIS, "games"]
            delays.append(share * (found.mean - _SURE * sqrt(found.squared_error)))
    return max(delays)


def _may_swing(game: Game007, card: CardFigures, tally: Tally) -> bool:
    """Whoever takes a Villain is likely to win in any case, so there must be a sign that the rule does it."""
    sample = tally.sample(THIS, "taker_wins", card.name)
    wins = rate(sample.total, sample.size)
    is_strong = card.verdict == "overpowered" or rules.decides_games(game.cards[card.name])
    return is_strong and wins is not None and wins.low > _decisive(game)


def _decisive(game: Game007) -> float:
    """A share of wins that is far beyond a fair one: 70% of two players' games."""
    fair = 1 / game.players
    return fair + (1 - fair) * 0.4


def _worth(card: CardFigures) -> float:
    return card.worth.value if card.worth else 0
