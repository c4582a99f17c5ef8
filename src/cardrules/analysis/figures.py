"""A run's results as estimates. These classes are the shape of the JSON."""

import attrs

from cardrules.analysis.intervals import Estimate, mean, rate
from cardrules.analysis.judging.advice import Advice
from cardrules.analysis.judging.blame import Blame
from cardrules.analysis.judging.cards import CardFigures
from cardrules.analysis.judging.comparison import Comparison, comparison_of
from cardrules.analysis.judging.games import Lengths, is_beyond_usual, lengths_of, measured
from cardrules.analysis.judging.pairs import Pair
from cardrules.analysis.mix import Mix, mixes
from cardrules.analysis.playing.deals import MEASURES, THIS, USUAL
from cardrules.analysis.playing.rounds import Rounds
from cardrules.analysis.study import Study
from cardrules.analysis.tally import Failure, Tally
from cardrules.decks.diagnostics import TABLE_ONLY

_WORSE_THAN_DISRUPTIVE = ("overpowered", "unaffordable")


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
class Credits:
    deck: str
    author: str
    version: str
    description: str


@attrs.frozen
class Usual:
    """The bundled decks, with the same players, bots and house rules.

    `beyond` holds the game's figures that are far above theirs, allowing for the number of cards.
    """

    decks: tuple[str, ...]
    games: dict[str, Estimate | None]
    beyond: tuple[str, ...]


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
    basic: str | None
    credits: tuple[Credits, ...]
    house_rules: dict[str, int | None]
    chosen: tuple[str, ...]
    seats: tuple[Seat, ...]
    games: dict[str, Estimate | None]
    usual: Usual | None
    lengths: tuple[Lengths, ...]
    mix: tuple[Mix, ...]
    cards: tuple[CardFigures, ...]
    blame: tuple[Blame, ...]
    pairs: tuple[Pair, ...]
    advice: tuple[Advice, ...]
    unmended: tuple[Advice, ...]
    comparison: Comparison | None
    table_only: tuple[str, ...]
    warnings: tuple[DeckWarning, ...]


@attrs.frozen
class PileFigures:
    run: RunFigures
    seats: tuple[Seat, ...]
    games: dict[str, Estimate | None]


Figures = Figures007 | PileFigures


def figures_007(study: Study, stopped: str | None) -> Figures007:
    game, bots, tally = study.game, study.bots, study.tally
    seats = (
        Seat(
            seat,
            bots[seat % len(bots)].name,
            rate(tally.sample(THIS, "wins", seat).total, tally[THIS, "games"], _contests(game.players)),
            mean(tally.sample(THIS, "score", seat), game.players),
        )
        for seat in range(game.players)
    )
    blamed, decks = {each.card for each in study.blame if each.kind != "fires"}, dict.fromkeys(game.decks)
    return Figures007(
        run=_run_figures(study.seed, study.asked, tally, stopped),
        decks=tuple(deck.name for deck in game.decks),
        basic=game.basic.name if game.basic else None,
        credits=tuple(
            Credits(deck.name, deck.author, deck.version, deck.description)
            for deck in decks
            if deck.author or deck.version or deck.description
        ),
        house_rules=game.house_rules,
        chosen=study.chosen,
        seats=tuple(seats),
        games={name: measured(tally, THIS, name) for name in MEASURES},
        usual=_usual(study),
        lengths=lengths_of(tally),
        mix=mixes(game),
        cards=tuple(
            attrs.evolve(card, verdict="disruptive")
            if card.name in blamed and card.verdict not in _WORSE_THAN_DISRUPTIVE
            else card
            for card in study.cards()
        ),
        blame=tuple(study.blame),
        pairs=tuple(study.pairs),
        advice=tuple(each for each in study.edits if each.surely_helps),
        unmended=tuple(each for each in study.edits if not each.surely_helps),
        comparison=comparison_of(game, study.against, tally) if study.against else None,
        table_only=tuple(name for name, card in game.cards.items() if card.table_only),
        warnings=tuple(
            DeckWarning(deck.name, found.card, found.code, found.message)
            for deck in decks
            for found in deck.warnings
            if found.code != TABLE_ONLY
        ),
    )


def pile_figures(rounds: Rounds, asked: int, tally: Tally, stopped: str | None) -> PileFigures:
    players = rounds.game.players
    wins = (
        rate(tally[THIS, "wins", seat], tally[THIS, "games"], _contests(players)) for seat in range(players)
    )
    return PileFigures(
        run=_run_figures(rounds.seed, asked, tally, stopped),
        seats=tuple(Seat(seat, "pile", share, None) for seat, share in enumerate(wins)),
        games={name: measured(tally, THIS, name) for name in ("moves", "refused")},
    )


def _usual(study: Study) -> Usual | None:
    game, usual, tally = study.game, study.usual, study.tally
    if usual is None:
        return None
    return Usual(
        tuple(deck.name for deck in usual.decks),
        {name: measured(tally, THIS if usual == game else USUAL, name) for name in MEASURES},
        tuple(name for name in ("turns", "idle_rule") if is_beyond_usual(game, usual, tally, name)),
    )


def _contests(players: int) -> int:
    """Of two seats, one's wins tell the other's."""
    return 1 if players == 2 else players


def _run_figures(seed: int, asked: int, tally: Tally, stopped: str | None) -> RunFigures:
    return RunFigures(seed, asked, tally["run", "deals"], stopped, tally["run", "failed"], tally.failures)
