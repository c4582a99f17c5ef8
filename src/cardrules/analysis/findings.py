"""What the figures mean, in plain words, with what matters most first."""

from collections.abc import Callable, Iterator

import attrs

from cardrules.analysis.cards import OVERPOWERED_AT, CardFigures
from cardrules.analysis.figures import Comparison, Figures, Figures007, RunFigures, Seat
from cardrules.analysis.mix import Mix
from cardrules.analysis.wording import MEASURE_NAMES, a_few, measured, number, percent
from cardrules.core.text import counted

_OFTEN_IDLE = 6  # times a game; about twice what the bundled decks give
_OFTEN_TIED = 0.25
_ENOUGH_GAMES = 200


@attrs.frozen
class Finding:
    """One conclusion. `str(finding)` is its text.

    Attributes:
        kind: A stable word, such as `overpowered` or `dead`.
        text: The conclusion, in plain English.
        cards: Every card that it is about, though the text may name only the first few.
    """

    kind: str
    text: str
    cards: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.text


def findings_of(figures: Figures) -> tuple[Finding, ...]:
    found = [*_about_run(figures.run)]
    if isinstance(figures, Figures007):
        if figures.comparison:
            found.append(_about_versions(figures.comparison))
        found += [*_about_cards(figures), *_about_mix(figures.mix), *_about_games(figures)]
    return *found, *_about_seats(figures.seats, isinstance(figures, Figures007))


def _about_run(run: RunFigures) -> Iterator[Finding]:
    if run.stopped:
        yield Finding(
            "stopped", f"The run stopped after {run.played:,} of {run.asked:,} deals: {run.stopped}."
        )
    if run.failed:
        first = run.failures[0]
        yield Finding(
            "failed",
            f"{counted(run.failed, 'game')} went wrong, the first with seed {first.seed}. {first.reason}.",
        )


def _about_versions(comparison: Comparison) -> Finding:
    clear = [change for change in comparison.changes if change.verdict in ("higher", "lower")]
    if not clear:
        return Finding("versions", "Every difference between the two versions is too close to call.")
    words = [
        f"{f'{change.card}, ' if change.card else ''}{MEASURE_NAMES[change.measure].lower()} "
        + measured(change.measure, change.difference, "+")
        for change in clear
    ]
    cards = tuple(dict.fromkeys(change.card for change in clear if change.card))
    return Finding("versions", f"What has changed from the other version: {'; '.join(words[:6])}.", cards)


def _with_worth(card: CardFigures) -> str:
    return f"{card.name} {number(card.worth, '+')}"


# For each verdict that calls for a look: its sentence, and how a card is named in it.
_SENTENCES: dict[str, tuple[str, Callable[[CardFigures], str]]] = {
    "overpowered": (
        f"Overpowered, with a rule surely worth over {OVERPOWERED_AT} points more than a blank: {{}}.",
        _with_worth,
    ),
    "dead": (
        "Dead, with a rule that never did anything: {}.",
        lambda card: f"{card.name} (seen in {counted(card.taken.count if card.taken else 0, 'game')})",
    ),
    "unaffordable": (
        "Out of reach, as players could almost never meet the cost: {}.",
        lambda card: f"{card.name}, in {percent(card.affordable)} of games",
    ),
    "shunned": (
        "Almost never taken, though players could: {}.",
        lambda card: f"{card.name} {percent(card.taken)}",
    ),
}


def _about_cards(figures: Figures007) -> Iterator[Finding]:
    cards = sorted(figures.cards, key=lambda card: -card.worth.value if card.worth else 0)
    flagged = False
    for verdict, (sentence, name) in _SENTENCES.items():
        if judged := [card for card in cards if card.verdict == verdict]:
            flagged = True
            names = tuple(card.name for card in judged)
            yield Finding(verdict, sentence.format(a_few([name(card) for card in judged])), names)
    if figures.run.played < _ENOUGH_GAMES:
        yield Finding(
            "few-games", f"With only {counted(figures.run.played, 'game')}, most cards cannot be judged."
        )
    elif not flagged:
        yield Finding("no-outliers", "No card is shown to be overpowered, dead or out of reach.")
    if best := [card for card in cards if card.verdict == "helps"][:3]:
        text = (
            f"Rules that surely help, in points over a blank: {a_few([_with_worth(card) for card in best])}."
        )
        yield Finding("helps", text, tuple(card.name for card in best))


def _about_mix(mixes: tuple[Mix, ...]) -> Iterator[Finding]:
    decks = mixes[2:]  # after the whole game and the Basic Deck
    usual = [mix.danger_supply / mix.dl_demand for mix in decks if mix.bundled]
    for mix in decks:
        if not mix.bundled and mix.danger_supply < min(usual) * mix.dl_demand:
            yield Finding(
                "mix",
                f"{mix.name} is short of Danger: {counted(mix.danger_supply, 'Enemy or Trap card')} for "
                f"{mix.dl_demand} DL. Bundled mini-decks have {min(usual):.1f} to {max(usual):.1f} a DL.",
            )


def _about_games(figures: Figures007) -> Iterator[Finding]:
    first, idle, ties = (figures.games[name] for name in ("first_player_wins", "idle_rule", "ties"))
    if idle and idle.side_of(_OFTEN_IDLE) > 0:
        yield Finding("stalls", f"The Line stalls: the idle rule fires {number(idle)} times a game.")
    if ties and ties.side_of(_OFTEN_TIED) > 0:
        yield Finding("ties", f"Many games are tied: {percent(ties)}.")
    if first:
        fair = 1 / len(figures.seats)
        verdict = ("is a handicap", "is too close to call", "is an edge")[first.side_of(fair) + 1]
        text = f"Going first {verdict}: it wins {percent(first)}, where {fair:.0%} is fair."
        yield Finding("first-player", text)


def _about_seats(seats: tuple[Seat, ...], only_if_uneven: bool) -> Iterator[Finding]:
    """In 007 the first player is drawn by lot, so seats differ only if their bots do."""
    if only_if_uneven and len({seat.bot for seat in seats}) == 1:
        return
    ahead = [seat for seat in seats if seat.wins and seat.wins.side_of(1 / len(seats)) > 0]
    if ahead:
        words = a_few([f"Seat {seat.seat} ({seat.bot} bot) {percent(seat.wins)}" for seat in ahead])
        yield Finding("seats", f"Winning more than a fair share: {words}.")
    elif seats[0].wins:
        yield Finding("seats", "No seat is shown to have an edge: their win rates are too close to call.")


def caveats_of(figures: Figures) -> tuple[str, ...]:
    """What the figures leave out."""
    if not isinstance(figures, Figures007):
        return ("The bots all react at one speed and never forget a pile. People do neither.",)
    warned = list(dict.fromkeys(warning.card or warning.deck for warning in figures.warnings))
    unused = [card.name for card in figures.cards if card.verdict == "unused"]
    caveats = [
        figures.table_only and f"Table-only, and so played as blanks: {', '.join(figures.table_only)}.",
        warned and f"Played despite warnings, which `cardrules validate` explains: {a_few(warned)}.",
        unused and f"The bots could have used these rules and never chose to: {a_few(unused)}.",
        any(seat.bot == "random" for seat in figures.seats)
        and "Random bots do not try to win, so these figures say little about balance.",
        "Worth is what a rule gives the player who activates the card. It leaves out what the card does "
        "while it lies on the Line, and its type and DL.",
        "The bots look about a turn ahead. They undervalue peeking, reordering and long combinations, "
        "barely play for the minor victory, and cannot bluff, make deals or tell what is fun.",
    ]
    return tuple(caveat for caveat in caveats if isinstance(caveat, str))
