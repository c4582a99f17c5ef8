"""The cards of one game. Each physical card is a number, and its notes are sorted once by what they bear on."""

from collections import Counter
from collections.abc import Sequence
from types import MappingProxyType

import attrs

from cardrules.core.text import name_key
from cardrules.decks import Card, Deck
from cardrules.mission import piles
from cardrules.notes.ast import (
    ACTIVATED,
    HOMES,
    Ability,
    APLeft,
    Ban,
    CountsAs,
    DangerLevel,
    Deed,
    Effect,
    Lasting,
    Limit,
    Modifier,
    Move,
    Needs,
    Payment,
    Ref,
    Score,
    Standing,
    Trigger,
    Triggered,
    UseOnly,
    Worth,
    Zone,
    in_sequence,
    mention,
    walk,
)
from cardrules.notes.card_types import DANGERS, MISSIONS, CardType
from cardrules.notes.placing import as_played

Wide = Standing | Triggered | Ability


@attrs.frozen(eq=False)
class Design:
    """What all the copies of a card share.

    Attributes:
        label: Its name, with its deck's if another card has the same name.
        own: Standing rules about the card itself. They are looked at only when the card is.
        own_triggers: The same for triggers, each with its number among the card's rules.
        wide: Rules that bear on the rest of the table, each with its number.
        wide_piles: The piles where any of those works.
        on_activation: Its "When Activated" effect.
        places_itself: Whether that effect says where the card goes.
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
    is_danger: bool
    is_mission: bool
    mention: str
    own: tuple[Standing, ...]
    own_triggers: tuple[tuple[int, Triggered], ...]
    wide: tuple[tuple[int, Wide], ...]
    wide_piles: frozenset[int]
    on_activation: Effect | None
    places_itself: bool
    lasting: tuple[Lasting, ...]
    counts_as: tuple[Standing, ...]
    abilities: tuple[int, ...]
    per_turn: frozenset[int]


def _is_own(modifier: Modifier) -> bool:
    if isinstance(modifier, Ban) and modifier.deed is Deed.MOVE:
        return False
    return (
        isinstance(modifier, Payment | UseOnly | Needs | CountsAs)
        or getattr(modifier, "cards", None) is Ref.THIS
    )


def _design(card: Card, label: str, number: int, pile_count: int) -> Design:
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
        is_danger=card.type in DANGERS,
        is_mission=card.type in MISSIONS,
        mention=mention(card.name),
        own=tuple(own),
        own_triggers=tuple(own_triggers),
        wide=tuple(wide),
        wide_piles=frozenset(
            p for _, rule in wide for p in range(pile_count) if piles.is_in(p, rule.where or Zone.PLAY)
        ),
        on_activation=effect,
        places_itself=_places_itself(effect),
        lasting=tuple(node for node in walk(rules) if isinstance(node, Lasting)),
        counts_as=tuple(rule for rule in own if isinstance(rule.modifier, CountsAs)),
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


def _may_stand_in(rule: Wide | Lasting) -> bool:
    """Whether it lets a card pay from an area that does not usually pay for that purchase."""
    modifier = getattr(rule, "modifier", None) or getattr(rule, "rule", None)
    if not isinstance(modifier, Worth) or modifier.against is None:
        return False
    is_usual = isinstance(rule, Standing) and rule.where is Zone.DANGER and modifier.cards is Ref.THIS
    return not (is_usual and MISSIONS.issuperset(modifier.against.types or CardType))


class Catalog:
    """The fixed facts of a game. `designs[card]` is the design of card number `card`; copies are numbered together."""

    def __init__(self, decks: Sequence[Deck], players: int, idle_rounds: int | None) -> None:
        self.players = players
        self.idle_turns = None if idle_rounds is None else idle_rounds * players
        self.pile_count = piles.SHARED + 4 * players

        copies = Counter(card for deck in decks for card in deck.cards)
        deck_names = {card: deck.name for deck in reversed(decks) for card in deck.cards}
        namesakes = Counter(name_key(card.name) for card in copies)
        self.by_label: dict[str, Design] = {}
        designs: list[Design] = []
        for card, count in copies.items():
            label = card.name if namesakes[name_key(card.name)] == 1 else f"{card.name} ({deck_names[card]})"
            while name_key(label) in self.by_label:
                label += "'"
            design = self.by_label[name_key(label)] = _design(card, label, len(designs), self.pile_count)
            designs += [design] * count
        self.designs = tuple(designs)
        self.cards = MappingProxyType({design.label: design.card for design in self.by_label.values()})
        self.copies = {design.number: copies[design.card] for design in self.by_label.values()}
        self.with_deck = {
            name_key(f"{card.name} ({deck.name})"): card
            for deck in decks
            for card in dict.fromkeys(deck.cards)
        }

        nodes = [node for design in self.by_label.values() for node in walk(design.card.note.rules)]
        # What no card of this game does costs it nothing.
        self.awaited = frozenset(
            node.deed for node in nodes if isinstance(node, Trigger) and node != ACTIVATED
        )
        self.shields = any(
            isinstance(n, Ban) and n.deed in (Deed.STEAL, Deed.DISCARD, Deed.TARGET) for n in nodes
        )
        self.has_limits = any(isinstance(node, Limit | CountsAs) for node in nodes)
        self.has_scores = any(isinstance(node, Score) for node in nodes)
        self.has_stand_ins = any(
            _may_stand_in(rule)
            for design in self.by_label.values()
            for rule in (*design.own, *(r for _, r in design.wide), *design.lasting)
        )
        self.reads_ap = any(isinstance(node, APLeft) for node in nodes)
