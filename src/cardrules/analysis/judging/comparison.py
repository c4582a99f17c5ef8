"""Two versions of a game, on the same deals."""

import attrs

from cardrules.analysis.intervals import Estimate, gap_between, mean, rate
from cardrules.analysis.judging.cards import copies_in, worth_of
from cardrules.analysis.judging.games import measured
from cardrules.analysis.playing.deals import CHANGE, MEASURES, OTHER, THIS
from cardrules.analysis.tally import Tally
from cardrules.mission import Game007
from cardrules.mission.dealing import has_rule
from cardrules.mission.game import settings_of

_NO_RULE = Estimate(0, 0, 0, 0)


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
class RuleChange:
    """A house rule that differs. `None` is off."""

    name: str
    before: int | None
    after: int | None


@attrs.frozen
class Comparison:
    against: tuple[str, ...]
    house_rules: tuple[RuleChange, ...]
    changes: tuple[Change, ...]


def changed_cards(game: Game007, other: Game007) -> tuple[str, ...]:
    """The cards that play differently in two versions, or of which they hold different numbers."""

    def plays_as(version: Game007) -> dict[str, object]:
        cards = version.cards
        return {
            name: (cards[name].type, cards[name].note, cards[name].tags, copies)
            for name, copies in copies_in(version).items()
        }

    ours, theirs = plays_as(game), plays_as(other)
    return tuple(name for name in ours | theirs if ours.get(name) != theirs.get(name))


def comparison_of(game: Game007, other: Game007, tally: Tally) -> Comparison:
    cards = changed_cards(game, other)
    among = len(MEASURES) + 2 * len(cards)
    changes = [
        _change(
            name,
            None,
            measured(tally, OTHER, name),
            measured(tally, THIS, name),
            mean(tally.sample(CHANGE, name), among),
        )
        for name in MEASURES
    ]
    copies_before, copies_after = copies_in(other), copies_in(game)
    for name in cards:
        if (old := copies_before.get(name, 0)) != (new := copies_after.get(name, 0)):
            changes.append(_change("copies", name, *(Estimate(n, n, n, 1) for n in (old, new, new - old))))
        if old and new:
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
    ours, theirs = settings_of(game).numbers, settings_of(other).numbers
    rules = (RuleChange(name, theirs[name], ours[name]) for name in ours if ours[name] != theirs[name])
    return Comparison(tuple(deck.name for deck in other.decks), tuple(rules), tuple(changes))


def _change(
    measure: str, card: str | None, before: Estimate | None, after: Estimate | None, gap: Estimate | None
) -> Change:
    verdict = ("lower", "too close to call", "higher")[gap.side_of(0) + 1] if gap else "too few games"
    return Change(measure, card, before, after, gap, verdict)
