"""What tokens and counters are worth to the tuned bot, by what the game's rules give for them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from cardrules.bots import sizing
from cardrules.decks import Card
from cardrules.notes import ast

_IN_HAND = 0.5  # the share of its price that a token is worth unspent, so that it is both gathered and spent
_OUTLET = 0.15  # a rule that spends them, apart from what there is to spend


def sizes_of_tokens(cards: Iterable[Card]) -> dict[str, float]:
    """By name. A name that no rule spends or asks for is left out. A standing score shows in the score."""
    rules = tuple(card.note.rules for card in cards)
    sizes = {node.name: sizing.TOKEN for node in ast.walk(rules) if isinstance(node, ast.Tokens)}
    for stock, size in sorted(_prices(rules), key=lambda each: abs(each[1])):
        if isinstance(stock, ast.Tokens | ast.GainTokens):
            sizes[stock.name] = size
    return sizes


@lru_cache(256)
def size_of_a_counter(card: Card) -> float:
    """For a counter on a held card."""
    prices = _prices(card.note.rules)
    return max(
        [size for stock, size in prices if isinstance(stock, ast.Counters | ast.AddCounters)],
        key=abs,
        default=0.0,
    )


def size_of_rule(rule: ast.Standing | ast.Triggered | ast.Ability, card: Card) -> sizing.Size:
    """As `sizing` has it, but for the rules that spend savings or add counters."""
    if isinstance(rule, ast.Ability) and any(map(_is_spending, ast.walk(rule.cost))):
        return sizing.Size(_OUTLET)
    size = sizing.size_of_rule(rule)
    if isinstance(rule, ast.Triggered) and rule.trigger.event in (
        ast.EventKind.TURN_START,
        ast.EventKind.TURN_END,
    ):
        added = [
            node
            for node in ast.walk(rule.effect)
            if isinstance(node, ast.AddCounters) and node.on is ast.Ref.THIS
        ]
        return sizing.Size(
            size.once, size.a_turn + size_of_a_counter(card) * sum([ast.each(each.amount) for each in added])
        )
    return size


def _prices(rules: object) -> Iterator[tuple[object, float]]:
    """Each part of the rules that spends or counts something, with the worth of one of that."""
    for node in ast.walk(rules):
        if isinstance(node, ast.Ability | ast.Pay):
            gain = sizing.size_of_effect(node.effect if isinstance(node, ast.Ability) else node.then)
            for price in ast.walk(node.cost):
                if isinstance(price, ast.GainTokens | ast.AddCounters) and _is_spending(price):
                    yield price, _IN_HAND * gain / -ast.each(price.amount)
        elif isinstance(node, ast.GainPoints) and isinstance(node.amount, ast.Per):
            yield node.amount.measure, _IN_HAND * node.amount.each / node.amount.every


def _is_spending(node: object) -> bool:
    return isinstance(node, ast.GainTokens | ast.AddCounters) and ast.each(node.amount) < 0
