"""Each card's figures, and the verdict that they bear out. Intervals allow for testing every card at once."""

from collections import Counter
from collections.abc import Collection, Iterator

import attrs

from cardrules.analysis.intervals import Estimate, mean, mean_of_clusters, rate
from cardrules.analysis.playing import rules
from cardrules.analysis.playing.deals import CARD_FACTS, ON_LINE, THIS, WORTH
from cardrules.analysis.tally import Tally
from cardrules.decks import Card
from cardrules.mission import Game007
from cardrules.mission.dealing import has_rule

OVERPOWERED_AT = 3  # points: what a usual Plot scores
SLIGHT = 1  # point, either way
RARELY = 0.1
_FAIR_CHANCES = 20  # to work, before a rule is called dead
# A fork ends in a valuation, which is not exact. This is the standard error allowed for that, in points.
_VALUATION_ERROR = 0.08


@attrs.frozen
class OnLine:
    """What a card that acts on the Line does to a game in which it comes there, against its blank.

    `points` is the change in the mean score, and `turns` in the game's length.
    """

    points: Estimate | None
    turns: Estimate | None

    @property
    def is_felt(self) -> bool:
        return any(each and each.side_of(0) for each in (self.points, self.turns))


@attrs.frozen
class CardFigures:
    """`seen` is a share of all games; the other rates are shares of the games in which the card was seen.

    `effect` is missing for a card with no rule, or with one whose work cannot be seen.
    `fires` is how often its rule does something in the log, in a game where it does at all.
    `worth` is in points of final lead, for the player who activates it, over a blank of its type.
    """

    name: str
    deck: str
    type: str
    rule: str
    copies: int
    seen: Estimate | None
    affordable: Estimate | None
    taken: Estimate | None
    effect: Estimate | None
    fires: Estimate | None
    worth: Estimate | None
    on_line: OnLine | None
    verdict: str


def copies_in(game: Game007) -> dict[str, int]:
    """The cards that are dealt, and not those that are created, each with its number of copies."""
    copies = Counter(card for deck in game.decks for card in deck.cards)
    return {name: copies[card] for name, card in game.cards.items() if card in copies}


def forked_cards(game: Game007, chosen: Collection[str]) -> list[Card]:
    """The cards whose worth is measured: those with a rule, of the `chosen` ones if there are any."""
    return [game.cards[name] for name in chosen or copies_in(game) if has_rule(game.cards[name])]


def card_figures(game: Game007, tally: Tally, chosen: Collection[str] = ()) -> Iterator[CardFigures]:
    decks = {card: deck.name for deck in reversed(game.decks) for card in deck.cards}
    dealt = copies_in(game)
    forked = forked_cards(game, chosen)
    among, on_line = len(dealt), 2 * sum(map(rules.acts_on_line, forked))
    for name, copies in dealt.items():
        card, seen = game.cards[name], tally[THIS, "seen", name]
        shows = has_rule(card) and rules.can_be_seen_working(card)
        figures = CardFigures(
            name=name,
            deck=decks[card],
            type=card.type.value,
            rule=str(card.note),
            copies=copies,
            seen=rate(seen, tally[THIS, "games"], among),
            affordable=rate(tally[THIS, "affordable", name], seen, among),
            taken=rate(tally[THIS, "taken", name], seen, among),
            effect=rate(tally[THIS, "effect", name], seen, among) if shows else None,
            fires=mean(tally.sample(THIS, "fires", name), among),
            worth=worth_of(name, tally, THIS, len(forked)),
            on_line=_on_line(name, tally, on_line) if rules.acts_on_line(card) else None,
            verdict="",
        )
        counts = {fact: tally[THIS, fact, name] for fact in CARD_FACTS}
        verdict = _verdict(card, figures, counts, among)
        is_left_out = chosen and name not in chosen and verdict == "too few games"
        yield attrs.evolve(figures, verdict="not measured" if is_left_out else verdict)


def worth_of(name: str, tally: Tally, version: str, among: int) -> Estimate | None:
    return mean_of_clusters(tally.clusters(version, WORTH, name, "points"), among, _VALUATION_ERROR)


def _on_line(name: str, tally: Tally, among: int) -> OnLine:
    return OnLine(
        *(mean_of_clusters(tally.clusters(THIS, ON_LINE, name, of), among) for of in ("points", "turns"))
    )


def _verdict(card: Card, figures: CardFigures, counts: dict[str, int], among: int) -> str:
    worth, chances = figures.worth, counts["seen" if rules.waits_on_line(card) else "taken"]
    if worth and worth.side_of(OVERPOWERED_AT) > 0:
        return "overpowered"
    if _is_rare(figures.affordable):
        return "unaffordable"
    if card.table_only:
        return "table-only"
    if not has_rule(card):
        return "plain"
    if _is_rare(figures.effect) and not counts["effect"] and chances >= _FAIR_CHANCES:
        return "unused" if counts["offered"] else "dead"
    if rules.decides_games(card):
        return "ends games"
    if worth and worth.side_of(0):
        return "helps" if worth.value > 0 else "hurts"
    if _is_rare(rate(counts["taken"], max(counts["taken"], counts["affordable"]), among)):
        return "shunned"
    if figures.on_line and figures.on_line.is_felt:
        return "shapes the game"
    if worth is None:
        return "too few games"
    return "slight" if worth.low > -SLIGHT and worth.high < SLIGHT else "too close to call"


def _is_rare(share: Estimate | None) -> bool:
    return share is not None and share.side_of(RARELY) < 0
