"""What the figures mean, in plain words, with what matters most first."""

from collections.abc import Callable, Iterator

import attrs

from cardrules.analysis.figures import Figures, Figures007, RunFigures, Seat
from cardrules.analysis.judging.blame import Blame
from cardrules.analysis.judging.cards import OVERPOWERED_AT, CardFigures
from cardrules.analysis.judging.comparison import Comparison
from cardrules.analysis.mix import Mix, mix_of
from cardrules.analysis.output.sentences import advice_text, card_summary, pace_text, pair_text, swing_text
from cardrules.analysis.output.wording import (
    MEASURE_NAMES,
    a_few,
    bare,
    house_rule,
    measured,
    number,
    percent,
)
from cardrules.core.text import counted
from cardrules.decks import BUNDLED, load_deck

# The kinds of finding that call for a change to a deck.
TO_CHANGE = ("overpowered", "pair", "swings", "long", "stalls", "dead", "unaffordable", "shunned")

_FAR_LONGER = 1.6  # times
_OFTEN_TIED = 0.25
_ENOUGH_GAMES = 40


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
        faults = sorted(_faults(figures), key=lambda finding: _rank(finding, figures))
        found += [
            *_with_advice(faults, figures),
            *_about_cards(figures, any(each.kind in TO_CHANGE for each in faults)),
            *_about_games(figures),
        ]
        if not any(each.kind in ("long", "stalls") for each in figures.blame):
            found += _about_mix(figures.mix, figures.basic is not None)
    return *found, *_about_seats(figures.seats, isinstance(figures, Figures007))


def _about_run(run: RunFigures) -> Iterator[Finding]:
    if run.stopped:
        when = f"after {run.played:,} of {run.asked:,} deals"
        if run.played == run.asked:
            when = f"after its {run.played:,} deals, before it had tried every suspect and edit"
        yield Finding("stopped", f"The run stopped {when}: {run.stopped}.")
    if run.failed:
        first = run.failures[0]
        yield Finding(
            "failed",
            f"{counted(run.failed, 'game')} went wrong, the first with seed {first.seed}. {first.reason}.",
        )


def _about_versions(comparison: Comparison) -> Finding:
    clear = [change for change in comparison.changes if change.verdict in ("higher", "lower")]
    other = "the other version"
    if comparison.house_rules:
        ours, theirs = zip(
            *(
                (house_rule(each.name, each.after), house_rule(each.name, each.before))
                for each in comparison.house_rules
            ),
            strict=True,
        )
        other += f" ({', '.join(theirs)}, where this has {', '.join(ours)})"
    if not clear:
        return Finding("versions", f"Every difference from {other} is too close to call.")
    words = [
        f"{f'{change.card}, ' if change.card else ''}{MEASURE_NAMES[change.measure].lower()} "
        + measured(change.measure, change.difference, "+")
        for change in clear
    ]
    cards = tuple(dict.fromkeys(change.card for change in clear if change.card))
    return Finding(
        "versions",
        f"What has changed from {other}: {'; '.join(words[:6] + ['and more'] * (len(words) > 6))}.",
        cards,
    )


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


def _faults(figures: Figures007) -> Iterator[Finding]:
    """A card that is blamed for the pace of the game in several ways gets one finding."""
    paces: dict[str, dict[str, Blame]] = {}
    for each in figures.blame:
        if each.kind == "swings":
            yield Finding(each.kind, swing_text(each), (each.card,))
        else:
            paces.setdefault(each.card, {})[each.kind] = each
    cards = {card.name: card for card in _strongest_first(figures)}
    for name, kinds in paces.items():
        yield Finding(
            "stalls" if "stalls" in kinds else next(iter(kinds)), pace_text(cards[name], kinds), (name,)
        )
    for pair in figures.pairs:
        yield Finding("pair", pair_text(pair), pair.cards)
    for verdict, (sentence, naming) in _SENTENCES.items():
        if judged := [card for card in cards.values() if card.verdict == verdict]:
            names = tuple(card.name for card in judged)
            yield Finding(verdict, sentence.format(a_few([naming(card) for card in judged])), names)
    if figures.usual and not any({"long", "stalls"} & kinds.keys() for kinds in paces.values()):
        for measure in figures.usual.beyond[-1:]:
            ours, theirs = number(figures.games[measure]), bare(measure, figures.usual.games[measure])
            kind, words = (
                ("long", f"Games are long: {ours} turns")
                if measure == "turns"
                else ("stalls", f"The Line stalls: the idle rule fires {ours} times a game")
            )
            yield Finding(
                kind,
                f"{words}, against {theirs} with the bundled decks. No one card was shown to be the cause.",
            )


def _rank(finding: Finding, figures: Figures007) -> int:
    """A card that spoils whole games comes first, and what names no card gives an author least to go on."""
    if finding.kind not in TO_CHANGE:
        return len(TO_CHANGE) + 1
    if not finding.cards:
        return len(TO_CHANGE)
    is_overpowered = any(
        card.name in finding.cards and card.verdict == "overpowered" for card in figures.cards
    )
    is_grave = (
        finding.kind in ("long", "stalls")
        and not is_overpowered
        and any(
            each.kind == "long"
            and each.card in finding.cards
            and each.as_printed.value > _FAR_LONGER * each.without.value
            for each in figures.blame
        )
    )
    return -1 if is_grave else TO_CHANGE.index(finding.kind)


def _with_advice(faults: list[Finding], figures: Figures007) -> Iterator[Finding]:
    """The advice on a card follows the first finding that names it."""
    texts = {each.card: advice_text(each) for each in (*figures.advice, *figures.unmended)}
    for fault in faults:
        yield fault
        yield from (Finding("advice", texts.pop(name), (name,)) for name in fault.cards if name in texts)


def _strongest_first(figures: Figures007) -> list[CardFigures]:
    return sorted(figures.cards, key=lambda card: -card.worth.value if card.worth else 0)


def _about_cards(figures: Figures007, flagged: bool) -> Iterator[Finding]:
    cards = _strongest_first(figures)
    for card in cards:
        if card.name in figures.chosen:
            yield Finding("card", f"{card.name}: {card.verdict}. {card_summary(card, figures)}", (card.name,))
    if figures.run.played < _ENOUGH_GAMES:
        yield Finding(
            "few-games", f"With only {counted(figures.run.played, 'game')}, most cards cannot be judged."
        )
    elif not flagged and not figures.chosen:
        yield Finding("no-outliers", "No card is shown to be overpowered, disruptive, dead or out of reach.")
    if enders := [card for card in cards if card.verdict == "ends games" and not figures.chosen]:
        named = a_few([card.name for card in enders])
        text = f"Can win or lose the game outright, which a worth in points leaves out: {named}."
        yield Finding("ends-games", text, tuple(card.name for card in enders))
    for verdict, words, ranked in (
        ("helps", "help most", cards),
        ("hurts", "cost their taker most", cards[::-1]),
    ):
        if best := [card for card in ranked if card.verdict == verdict and not figures.chosen][:3]:
            named = a_few([_with_worth(card) for card in best])
            text = f"The rules that {words}, in points over a blank: {named}."
            yield Finding(verdict, text, tuple(card.name for card in best))


def _about_mix(mixes: tuple[Mix, ...], has_basic: bool) -> Iterator[Finding]:
    usual = [mix.danger_supply / mix.dl_demand for mix in map(mix_of, map(load_deck, BUNDLED[1:]))]
    for mix in mixes[1 + has_basic :]:  # the first is the whole game
        if not mix.bundled and mix.danger_supply < min(usual) * mix.dl_demand:
            yield Finding(
                "mix",
                f"{mix.name} is short of Danger: {counted(mix.danger_supply, 'Enemy or Trap card')} for "
                f"{mix.dl_demand} DL. Bundled mini-decks have {min(usual):.1f} to {max(usual):.1f} a DL.",
            )


def _about_games(figures: Figures007) -> Iterator[Finding]:
    first, ties = figures.games["first_player_wins"], figures.games["ties"]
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
