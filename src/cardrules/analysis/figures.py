"""A tally turned into estimates. These classes are the shape of the JSON."""

import attrs

from cardrules.analysis.cards import CardFigures, card_figures, worth_of
from cardrules.analysis.experiments import (
    CHANGE,
    MEASURES,
    OTHER,
    THIS,
    Experiment007,
    PileExperiment,
    changed_cards,
)
from cardrules.analysis.intervals import Estimate, gap_between, mean, rate
from cardrules.analysis.mix import Mix, mixes
from cardrules.analysis.running import Run
from cardrules.analysis.tally import Failure, Tally
from cardrules.decks.diagnostics import TABLE_ONLY
from cardrules.mission import Game007
from cardrules.mission.dealing import has_rule

SHARES = ("first_player_wins", "ties", "taken")  # the measures that are shares of games
_BARS = 12


@attrs.frozen
class RunFigures:
    """`failed` counts the games that went wrong, and `failures` holds the first few."""

    seed: int
    asked: int
    played: int
    stopped: str | None
    failed: int
    failures: tuple[Failure, ...]


@attrs.frozen
class Seat:
    """A tie is shared among the seats in it. Each interval allows for looking at every seat."""

    seat: int
    bot: str
    wins: Estimate | None
    score: Estimate | None


@attrs.frozen
class Lengths:
    shortest: int
    longest: int
    games: int


@attrs.frozen
class Change:
    """One measure in two versions. For a game's measures `card` is missing."""

    measure: str
    card: str | None
    before: Estimate | None
    after: Estimate | None
    difference: Estimate | None
    verdict: str


@attrs.frozen
class Comparison:
    against: tuple[str, ...]
    changes: tuple[Change, ...]


@attrs.frozen
class DeckWarning:
    deck: str
    card: str | None
    code: str
    message: str


@attrs.frozen
class Figures007:
    run: RunFigures
    decks: tuple[str, ...]
    seats: tuple[Seat, ...]
    games: dict[str, Estimate | None]
    lengths: tuple[Lengths, ...]
    mix: tuple[Mix, ...]
    cards: tuple[CardFigures, ...]
    comparison: Comparison | None
    table_only: tuple[str, ...]
    warnings: tuple[DeckWarning, ...]


@attrs.frozen
class PileFigures:
    run: RunFigures
    seats: tuple[Seat, ...]
    games: dict[str, Estimate | None]


Figures = Figures007 | PileFigures


def figures_007(experiment: Experiment007, run: Run, asked: int) -> Figures007:
    game, bots, tally = experiment.game, experiment.bots, run.tally
    seats = (
        Seat(
            seat,
            bots[seat % len(bots)],
            rate(tally.sample(THIS, "wins", seat).total, tally[THIS, "games"], _contests(game.players)),
            mean(tally.sample(THIS, "score", seat), game.players),
        )
        for seat in range(game.players)
    )
    return Figures007(
        run=_run_figures(experiment.seed, run, asked),
        decks=tuple(deck.name for deck in game.decks),
        seats=tuple(seats),
        games={name: _measured(tally, THIS, name) for name in MEASURES},
        lengths=_lengths(tally),
        mix=mixes(game),
        cards=tuple(card_figures(game, tally, THIS)),
        comparison=_comparison(game, experiment.against, tally) if experiment.against else None,
        table_only=tuple(name for name, card in game.cards.items() if card.table_only),
        warnings=tuple(
            DeckWarning(deck.name, found.card, found.code, found.message)
            for deck in dict.fromkeys(game.decks)
            for found in deck.warnings
            if found.code != TABLE_ONLY
        ),
    )


def pile_figures(experiment: PileExperiment, run: Run, asked: int) -> PileFigures:
    players, tally = experiment.game.players, run.tally
    wins = (
        rate(tally[THIS, "wins", seat], tally[THIS, "games"], _contests(players)) for seat in range(players)
    )
    return PileFigures(
        run=_run_figures(experiment.seed, run, asked),
        seats=tuple(Seat(seat, "pile", share, None) for seat, share in enumerate(wins)),
        games={name: _measured(tally, THIS, name) for name in ("moves", "refused")},
    )


def _contests(players: int) -> int:
    """Of two seats, one's wins tell the other's."""
    return 1 if players == 2 else players


def _run_figures(seed: int, run: Run, asked: int) -> RunFigures:
    tally = run.tally
    return RunFigures(seed, asked, tally["run", "deals"], run.stopped, tally["run", "failed"], tally.failures)


def _measured(tally: Tally, version: str, name: str) -> Estimate | None:
    sample = tally.sample(version, name)
    if name in SHARES:
        return rate(sample.total, sample.size)
    found = mean(sample)
    return found and attrs.evolve(found, low=max(0, found.low)) if name != "winning_score" else found


def _lengths(tally: Tally) -> tuple[Lengths, ...]:
    games = {int(turns): count for turns, count in tally.under(THIS, "length").items()}
    if not games:
        return ()
    width = (max(games) - min(games)) // _BARS + 1
    return tuple(
        Lengths(start, start + width - 1, sum(n for turns, n in games.items() if 0 <= turns - start < width))
        for start in range(min(games), max(games) + 1, width)
    )


def _comparison(game: Game007, other: Game007, tally: Tally) -> Comparison:
    cards = changed_cards(game, other)
    among = len(MEASURES) + 2 * len(cards)
    changes = [
        _change(
            name,
            None,
            _measured(tally, OTHER, name),
            _measured(tally, THIS, name),
            mean(tally.sample(CHANGE, name), among),
        )
        for name in MEASURES
    ]
    for name in cards:
        if name in game.cards and name in other.cards:
            before, after = (rate(tally[each, "taken", name], tally[each, "games"]) for each in (OTHER, THIS))
            gap = mean(tally.sample(CHANGE, "taken", name), among)
            changes.append(_change("taken", name, before, after, gap))
        before, after = (
            worth_of(name, tally, version, among)
            if name in each.cards and has_rule(each.cards[name])
            else _NO_RULE
            for each, version in ((other, OTHER), (game, THIS))
        )
        if before is not _NO_RULE or after is not _NO_RULE:
            changes.append(
                _change("worth", name, before, after, before and after and gap_between(after, before))
            )
    return Comparison(tuple(deck.name for deck in other.decks), tuple(changes))


_NO_RULE = Estimate(0, 0, 0, 0)


def _change(
    measure: str, card: str | None, before: Estimate | None, after: Estimate | None, gap: Estimate | None
) -> Change:
    verdict = ("lower", "too close to call", "higher")[gap.side_of(0) + 1] if gap else "too few games"
    return Change(measure, card, before, after, gap, verdict)
