"""Each card's figures, and the verdict that they bear out. Intervals allow for testing every card at once."""

from collections.abc import Iterator

import attrs

from cardrules.analysis.experiments import CARD_FACTS
from cardrules.analysis.intervals import Estimate, difference, rate
from cardrules.analysis.tally import Tally
from cardrules.decks import Card
from cardrules.mission import Game007
from cardrules.mission.dealing import has_rule
from cardrules.notes import ast
from cardrules.notes.default_zones import as_played

OVERPOWERED_AT = 2  # points: about half of a Villain
RARELY = 0.1
_FAIR_CHANCES = 20  # to work, before a rule is called dead


@attrs.frozen
class CardFigures:
    """`seen` is a share of all games; the other rates are shares of the games in which the card was seen.

    `effect` is missing for a card with no rule, or with one that works without showing in the log.
    `worth` is in points of final lead, for the player who activates it, over a blank of its type.
    """

    name: str
    deck: str
    type: str
    rule: str
    seen: Estimate | None
    affordable: Estimate | None
    taken: Estimate | None
    effect: Estimate | None
    worth: Estimate | None
    verdict: str


def card_figures(game: Game007, tally: Tally, version: str) -> Iterator[CardFigures]:
    decks = {card: deck.name for deck in reversed(game.decks) for card in deck.cards}
    dealt = {name: card for name, card in game.cards.items() if card in decks}  # not those that are created
    among, ruled = len(dealt), sum(map(has_rule, dealt.values()))
    for name, card in dealt.items():
        seen = tally[version, "seen", name]
        figures = CardFigures(
            name=name,
            deck=decks[card],
            type=card.type.value,
            rule=str(card.note),
            seen=rate(seen, tally[version, "games"], among),
            affordable=rate(tally[version, "affordable", name], seen, among),
            taken=rate(tally[version, "taken", name], seen, among),
            effect=rate(tally[version, "effect", name], seen, among) if _shows_in_log(card) else None,
            worth=worth_of(name, tally, version, ruled),
            verdict="",
        )
        counts = {fact: tally[version, fact, name] for fact in CARD_FACTS}
        yield attrs.evolve(figures, verdict=_verdict(card, figures, counts, among))


def worth_of(name: str, tally: Tally, version: str, among: int) -> Estimate | None:
    return difference(tally.sample(version, "real", name), tally.sample(version, "blank", name), among)


def _verdict(card: Card, figures: CardFigures, counts: dict[str, int], among: int) -> str:
    worth, chances = figures.worth, counts["seen" if _works_on_line(card) else "taken"]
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
    if worth and worth.side_of(0):
        return "helps" if worth.value > 0 else "hurts"
    if _is_rare(rate(counts["taken"], max(counts["taken"], counts["affordable"]), among)):
        return "shunned"
    return "too close to call" if worth else "too few games"


def _is_rare(share: Estimate | None) -> bool:
    return share is not None and share.side_of(RARELY) < 0


def _works_on_line(card: Card) -> bool:
    places = (getattr(rule, "where", None) for rule in as_played(card.note.rules, card.type))
    return any(where in (ast.Zone.LINE, ast.Zone.PLAY) for where in places)


def _shows_in_log(card: Card) -> bool:
    """A ban or a surcharge does its work by what does not happen, and so leaves no event to count."""
    standing = [rule for rule in as_played(card.note.rules, card.type) if isinstance(rule, ast.Standing)]
    return has_rule(card) and all(map(_leaves_event, standing))


def _leaves_event(rule: ast.Standing) -> bool:
    match rule.modifier:
        case ast.ExtraAP():
            return True
        case ast.APCost() | ast.CardCost() | ast.MoveCost() as cost:
            return ast.each(cost.amount) < cost.fixed
        case ast.Worth(ast.Ref.THIS, amount, fixed):
            return rule.where in (ast.Zone.READY, ast.Zone.DANGER) and ast.each(amount) > fixed
    return False
