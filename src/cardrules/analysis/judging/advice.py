"""An edit that brings a card into line. Every edit that is offered has been played."""

from collections.abc import Callable, Iterator, Sequence
from statistics import median
from typing import NamedTuple

import attrs

from cardrules.analysis.intervals import Estimate, gap_between, rate
from cardrules.analysis.judging.blame import Blame
from cardrules.analysis.judging.cards import CardFigures, worth_of
from cardrules.analysis.judging.edits import Number, edited, numbers_in
from cardrules.analysis.judging.games import measured
from cardrules.analysis.playing.deals import THIS, WORTH
from cardrules.analysis.tally import Tally
from cardrules.decks import Card

MOST_ADVICE = 3
_MOST_NUMBERS = 3  # of one note


class Fault(NamedTuple):
    """The measure in which a card is out of line, and that measure's value for the rest."""

    card: str
    measure: str
    rest: float


@attrs.frozen
class Edit:
    """A note that was played, and its rough result."""

    note: str
    value: float


@attrs.frozen
class Advice:
    """`after` comes from other deals than those that picked the note, so the choice does not flatter it."""

    card: str
    note: str
    measure: str
    before: Estimate
    after: Estimate
    rest: float
    tried: tuple[Edit, ...]

    @property
    def surely_helps(self) -> bool:
        is_nearer = abs(self.after.value - self.rest) < abs(self.before.value - self.rest)
        return is_nearer and bool(gap_between(self.after, self.before).side_of(0))


# Plays the game with this card, briefly or (given `True`) at length on fresh deals.
Play = Callable[[Card, bool], Tally]


def faults_of(cards: Sequence[CardFigures], blame: Sequence[Blame]) -> list[Fault]:
    """One for each card that is out of line, the worst first."""
    faults: dict[str, Fault] = {}
    for fault in _faults(cards, blame):
        faults.setdefault(fault.card, fault)
    return list(faults.values())


def can_edit(card: Card, fault: Fault) -> bool:
    return bool(_numbers(card, fault))


def advice_for(card: Card, fault: Fault, tally: Tally, play: Play) -> Advice | None:
    """The best edit, if any gave a figure. Each number is tried far up and down, and then in steps."""
    before = _figure(fault, tally)
    results: dict[tuple[Number, int], tuple[Card, float]] = {}

    def played(new: Card, at_length: bool) -> Tally:
        """An edit that makes games go wrong gets no figure, and so is never offered."""
        trial = play(new, at_length)
        return Tally() if trial.failures and not tally.failures else trial

    def try_out(number: Number, values: list[int]) -> None:
        for value in values:
            new = edited(card, number, value)
            if new and (found := _rough(fault, played(new, False))) is not None:
                results[number, value] = new, found

    def best() -> tuple[Number, int]:
        return min(results, key=lambda edit: abs(results[edit][1] - fault.rest))

    for number in _numbers(card, fault) if before else ():
        try_out(number, number.first_tries())
    if not (before and results):
        return None
    number, value = best()
    try_out(number, number.further_tries(value))
    new = results[best()][0]
    if not (after := _figure(fault, played(new, True))):
        return None
    tried = tuple(Edit(each.text, result) for each, result in results.values())
    return Advice(fault.card, new.text, fault.measure, before, after, round(fault.rest, 4), tried)


def _numbers(card: Card, fault: Fault) -> list[Number]:
    """A blank has the same DL, so no edit of that can change what the rule is worth."""
    numbers = [each for each in numbers_in(card) if not (each.is_level and fault.measure == "worth")]
    return numbers[:_MOST_NUMBERS]


def _faults(cards: Sequence[CardFigures], blame: Sequence[Blame]) -> Iterator[Fault]:
    for card in sorted(cards, key=lambda card: -card.worth.value if card.worth else 0):
        if card.verdict == "overpowered":
            yield Fault(card.name, "worth", _usual(cards, card, "worth"))
    for each in blame:
        if each.kind in ("long", "stalls") and each.removed == "rule":
            yield Fault(each.card, each.measure, each.without.value)
    for each in blame:
        if each.kind == "swings":
            yield Fault(each.card, each.measure, each.without.value)
    for verdict, measure in (("unaffordable", "affordable"), ("shunned", "taken")):
        for card in cards:
            if card.verdict == verdict:
                yield Fault(
                    card.name,
                    measure,
                    _usual([each for each in cards if each.type == card.type], card, measure),
                )


def _usual(cards: Sequence[CardFigures], odd: CardFigures, measure: str) -> float:
    """The median of the other cards; or with none, half the games, or half a point."""
    found = [getattr(card, measure) for card in cards if card.verdict != odd.verdict]
    return float(median([each.value for each in found if each] or [0.5]))


def _figure(fault: Fault, tally: Tally) -> Estimate | None:
    match fault.measure:
        case "worth":
            return worth_of(fault.card, tally, THIS, 1)
        case "affordable" | "taken":
            return rate(tally[THIS, fault.measure, fault.card], tally[THIS, "seen", fault.card])
        case "taker_wins":
            return measured(tally, THIS, fault.measure, fault.card)
    return measured(tally, THIS, fault.measure)


def _rough(fault: Fault, tally: Tally) -> float | None:
    """A few games are enough to rank edits by, though not for an interval."""
    forks = tally.clusters(THIS, WORTH, fault.card, "points")
    if fault.measure == "worth":
        return round(forks.mean, 4) if forks.games > 2 else None
    found = _figure(fault, tally)
    return found.value if found else None
