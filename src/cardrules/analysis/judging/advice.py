"""An edit that brings a card into line. Every edit that is offered has been played."""

from collections.abc import Callable, Iterator, Sequence
from math import hypot
from statistics import median
from typing import Literal, NamedTuple

import attrs

from cardrules.analysis.intervals import Estimate, rate
from cardrules.analysis.judging.blame import Blame
from cardrules.analysis.judging.cards import RARELY, CardFigures, worth_of
from cardrules.analysis.judging.edits import Number, edited, numbers_in
from cardrules.analysis.judging.games import measured
from cardrules.analysis.playing.deals import THIS, WORTH
from cardrules.analysis.tally import Tally
from cardrules.decks import Card

MOST_ADVICE = 3
FINALISTS = 3  # edits of one card that get more games before one is picked
_MOST_NUMBERS = 3  # of one note
_LEAST_USE = 1 / 3  # of a card's use as printed, that an edit must leave it


class Fault(NamedTuple):
    """The measure in which a card is out of line, and that measure's value for the rest."""

    card: str
    measure: str
    rest: float


@attrs.frozen
class Edit:
    """A note that was played, its rough result, and whether it leaves the card or its rule hardly used."""

    note: str
    value: float
    kills: bool


@attrs.frozen
class Advice:
    """`after` comes from other deals than those that picked the note, so the choice does not flatter it."""

    card: str
    note: str
    measure: str
    before: Estimate
    after: Estimate
    rest: float
    kills: bool
    tried: tuple[Edit, ...]

    @property
    def surely_helps(self) -> bool:
        """Whether the card stays in use, and comes nearer the rest by more than chance could explain."""
        before, after, rest = self.before, self.after, self.rest
        gain = abs(before.value - rest) - abs(after.value - rest)
        toward = before.value - before.low if before.value > rest else before.high - before.value
        away = after.high - after.value if after.value > rest else after.value - after.low
        return not self.kills and gain > hypot(toward, away)


# Every edit plays the heats, the finalists play the final, and the winner plays the check. No deal is shared.
Stage = Literal["heats", "final", "check"]
Play = Callable[[Card, Stage], Tally]


class _Trial(NamedTuple):
    """An edited card, its games so far, and what they show."""

    card: Card
    tally: Tally
    edit: Edit


def faults_of(cards: Sequence[CardFigures], blame: Sequence[Blame]) -> list[Fault]:
    """One for each card that is out of line, the worst first."""
    faults: dict[str, Fault] = {}
    for fault in _faults(cards, blame):
        faults.setdefault(fault.card, fault)
    return list(faults.values())


def can_edit(card: Card, fault: Fault) -> bool:
    return bool(_numbers(card, fault))


def advice_for(card: Card, fault: Fault, tally: Tally, play: Play, among: int = 1) -> Advice | None:
    """The best edit, if any gave a figure. Each number is tried far up and down, and then in steps.

    The card was picked out for its figure from `among` so many, and that figure's interval allows for it.
    """
    if not (before := _figure(fault, tally, among)):
        return None
    trials: dict[tuple[Number, int], _Trial] = {}

    def played(new: Card, stage: Stage, so_far: Tally) -> Tally:
        """An edit that makes games go wrong gets no figure, and so is never offered."""
        games = play(new, stage)
        return Tally() if games.failures and not tally.failures else so_far + games

    def try_out(number: Number, value: int, stage: Stage) -> None:
        earlier = trials.pop((number, value), None)
        if new := edited(card, number, value):
            games = played(new, stage, earlier.tally if earlier else Tally())
            if (found := _rough(fault, games)) is not None:
                kills = _kills(fault.card, tally, games, is_rough=stage == "heats")
                trials[number, value] = _Trial(new, games, Edit(new.text, found, kills))

    def distance(key: tuple[Number, int]) -> float:
        return abs(trials[key].edit.value - fault.rest)

    def rank(key: tuple[Number, int]) -> tuple[bool, float]:
        return trials[key].edit.kills, distance(key)

    for number in _numbers(card, fault):
        for value in number.first_tries():
            try_out(number, value, "heats")
    if not trials:
        return None
    number, better = min(trials, key=distance)  # one that kills the card still shows the way
    went_too_far = trials[number, better].edit.kills
    for value in number.further_tries(better):
        if not (went_too_far and value > better > number.value):
            try_out(number, value, "heats")
    finalists = sorted(trials, key=rank)[:FINALISTS]
    for number, value in finalists if len(finalists) > 1 else ():
        try_out(number, value, "final")
    if not (winner := min(filter(trials.__contains__, finalists), key=rank, default=None)):
        return None
    best = trials[winner]
    check = played(best.card, "check", Tally())
    if not (after := _figure(fault, check, MOST_ADVICE)):
        return None
    kills = _kills(fault.card, tally, best.tally + check, is_rough=False)
    tried = tuple(
        attrs.evolve(each.edit, kills=kills) if each is best else each.edit for each in trials.values()
    )
    return Advice(
        fault.card, best.card.text, fault.measure, before, after, round(fault.rest, 4), kills, tried
    )


def _kills(name: str, printed: Tally, changed: Tally, is_rough: bool) -> bool:
    """Whether some use of the card, which was surely not rare, became rare or fell to a fraction.

    In a rough trial that can happen by chance, so there the fall must also be sure.
    """
    for before, after in zip(_uses(name, printed), _uses(name, changed), strict=True):
        if before and after and before.side_of(RARELY) > 0:
            is_low = after.value < max(RARELY, before.value * _LEAST_USE)
            if is_low and (after.high < before.value or not is_rough):
                return True
    return False


def _uses(name: str, tally: Tally) -> list[Estimate | None]:
    """Of the games in which it was seen: how often it could be paid for and was, and so for its rule."""
    games = [tally[THIS, fact, name] for fact in ("affordable", "taken", "offered", "effect")]
    games.append(tally.sample(THIS, "fires", name).size)
    seen = tally[THIS, "seen", name]
    return [rate(min(count, seen), seen) for count in games]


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


def _figure(fault: Fault, tally: Tally, among: int = 1) -> Estimate | None:
    match fault.measure:
        case "worth":
            return worth_of(fault.card, tally, THIS, among)
        case "affordable" | "taken":
            return rate(tally[THIS, fault.measure, fault.card], tally[THIS, "seen", fault.card], among)
        case "taker_wins":
            return measured(tally, THIS, fault.measure, fault.card, among=among)
    return measured(tally, THIS, fault.measure)  # a figure of the whole game, which is the same for any card


def _rough(fault: Fault, tally: Tally) -> float | None:
    """A few games are enough to rank edits by, though not for an interval."""
    forks = tally.clusters(THIS, WORTH, fault.card, "points")
    if fault.measure == "worth":
        return round(forks.mean, 4) if forks.games > 2 else None
    found = _figure(fault, tally)
    return found.value if found else None
