"""One card's rules, sorted by where and when they work."""

from collections.abc import Collection, Mapping
from functools import lru_cache

import attrs

from cardrules.decks import Card
from cardrules.mission.model import piles
from cardrules.notes.ast import (
    ACTIVATED,
    HOMES,
    LINE,
    Ability,
    APCost,
    Ban,
    CardCost,
    Cards,
    DangerLevel,
    Effect,
    EventKind,
    Kind,
    Lasting,
    Leader,
    Level,
    May,
    Modifier,
    Move,
    Needs,
    OneOf,
    Order,
    Payment,
    PayWith,
    Per,
    Pick,
    Place,
    Ref,
    Standing,
    Triggered,
    UseOnly,
    Worth,
    Zone,
    in_sequence,
    mention,
    walk,
)
from cardrules.notes.default_zones import as_played
from cardrules.notes.vocabulary import DANGERS, MISSIONS, CardType

Wide = Standing | Triggered | Ability
PRICE_TOPICS = (APCost, CardCost, Level, Payment, PayWith)
PAYER_TOPICS = (Worth, UseOnly, Needs, EventKind.PAY)


@attrs.frozen(eq=False)
class Design:
    """What all the copies of a card share.

    Attributes:
        label: Its name, with its deck's if another card has the same name.
        home_pile: Where activating it sends it, for seat 0.
        own: Standing rules about the card itself, by topic. They are looked at only when the card is.
        own_triggers: The same for triggers, each with its number among the card's rules.
        wide: Rules that bear on the rest of the table, each with its number.
        wide_piles: The piles where any of those works.
        on_activation: Its "When Activated" effect.
        places_itself: Whether that effect says where the card goes.
        asks: Whether that effect is likely to ask a question.
        lasting: The timed rules that its effects can set up, in reading order.
        abilities: The numbers of its abilities.
        per_turn: The numbers of the rules whose uses start afresh each turn.
    """

    card: Card
    label: str
    number: int
    type: CardType
    level: int
    home: Zone
    home_pile: int
    is_location: bool
    is_danger: bool
    is_mission: bool
    mention: str
    own: Mapping[object, tuple[Standing, ...]]
    own_triggers: tuple[tuple[int, Triggered], ...]
    wide: tuple[tuple[int, Wide], ...]
    wide_piles: frozenset[int]
    on_activation: Effect | None
    places_itself: bool
    asks: bool
    lasting: tuple[Lasting, ...]
    abilities: tuple[int, ...]
    per_turn: frozenset[int]


def topic(rule: Standing) -> object:
    """What a standing rule bears on: its modifier's class, or the deed that it bans."""
    return rule.modifier.event if isinstance(rule.modifier, Ban) else type(rule.modifier)


@lru_cache(maxsize=4_096)
def is_steady(rule: Standing) -> bool:
    """Whether it gives the same result for a card and a seat, however the other cards lie."""
    modifier = rule.modifier
    if (
        rule.condition
        or isinstance(modifier, Needs)
        or any(isinstance(node, Per | Leader) for node in walk(modifier))
    ):
        return False
    cards = getattr(modifier, "cards", Ref.THIS)
    if isinstance(modifier, Payment) or cards is Ref.THIS:
        return True
    return (
        isinstance(cards, Cards) and cards.pick is Pick.ALL and cards.source in ((LINE,), (Place(Zone.PLAY),))
    )


def matches(kind: Kind, design: Design, types: Collection[CardType], tags: frozenset[str]) -> bool:
    """Whether a card that now has these types and tags is of the kind. "Other" is left to the caller."""
    if (kind.types or kind.names) and not (
        any(t in types for t in kind.types) or design.mention in map(mention, kind.names)
    ):
        return False
    if kind.tags and tags.isdisjoint(kind.tags):
        return False
    if kind.levels:
        low, high = kind.levels
        if not design.is_mission or design.level < low or (high is not None and design.level > high):
            return False
    return not (kind.but and matches(kind.but, design, types, tags))


def _is_own(modifier: Modifier) -> bool:
    if isinstance(modifier, Ban) and modifier.event is EventKind.MOVE:
        return False
    return (
        isinstance(modifier, Payment | PayWith | UseOnly | Needs)
        or getattr(modifier, "cards", None) is Ref.THIS
    )


def design_of(card: Card, label: str, number: int, pile_count: int) -> Design:
    own, own_triggers, effect = [], [], None
    wide: list[tuple[int, Wide]] = []
    rules = as_played(card.note.rules, card.type)
    for index, rule in enumerate(rules):
        if isinstance(rule, Standing) and _is_own(rule.modifier):
            own.append(rule)
        elif isinstance(rule, Triggered) and rule.trigger == ACTIVATED:
            effect = rule.effect if effect is None else in_sequence(effect, rule.effect)
        elif isinstance(rule, Triggered) and rule.trigger.cards is Ref.THIS:
            own_triggers.append((index, rule))
        elif not isinstance(rule, DangerLevel):
            wide.append((index, rule))
    return Design(
        card=card,
        label=label,
        number=number,
        type=card.type,
        level=card.note.danger_level or 0,
        home=HOMES[card.type],
        home_pile=piles.DISCARD if HOMES[card.type] is Zone.DISCARD else piles.area(HOMES[card.type], 0),
        is_location=card.type is CardType.LOCATION,
        is_danger=card.type in DANGERS,
        is_mission=card.type in MISSIONS,
        mention=mention(card.name),
        own={topic(rule): tuple(r for r in own if topic(r) is topic(rule)) for rule in own},
        own_triggers=tuple(own_triggers),
        wide=tuple(wide),
        wide_piles=frozenset(
            p for _, rule in wide for p in range(pile_count) if piles.is_in(p, rule.where or Zone.PLAY)
        ),
        on_activation=effect,
        places_itself=_places_itself(effect),
        asks=any(isinstance(n, May | OneOf) or n in (Pick.CHOSEN, Order.CHOSEN) for n in walk(effect)),
        lasting=tuple(node for node in walk(rules) if isinstance(node, Lasting)),
        abilities=tuple(number for number, rule in wide if isinstance(rule, Ability)),
        per_turn=frozenset(
            n
            for n, rule in enumerate(rules)
            if isinstance(rule, Triggered | Ability) and rule.uses and rule.uses.per_turn
        ),
    )


def _places_itself(effect: Effect | None) -> bool:
    later = [move for node in walk(effect) if isinstance(node, Lasting) for move in walk(node)]
    moves = (node for node in walk(effect) if isinstance(node, Move) and node.cards is Ref.THIS)
    return any(not any(move is other for other in later) for move in moves)
