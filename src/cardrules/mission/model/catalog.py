"""The cards of one game. Each is a number, and its notes are sorted once by what they bear on."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from cardrules.core.text import name_key
from cardrules.decks import Deck
from cardrules.mission.model import limits, piles
from cardrules.mission.model.compiled import (
    PAYER_TOPICS,
    PRICE_TOPICS,
    Design,
    Wide,
    design_of,
    is_steady,
    matches,
)
from cardrules.notes.ast import (
    ACTIVATED,
    Ban,
    Compare,
    CountsAs,
    Effect,
    EventKind,
    Flow,
    Kind,
    Lasting,
    Limit,
    Ref,
    Score,
    Standing,
    Trigger,
    Triggered,
    Who,
    Worth,
    Zone,
    contains,
    walk,
)
from cardrules.notes.vocabulary import LIMITED, MISSIONS, CardType


def _may_stand_in(rule: Wide | Lasting) -> bool:
    """Whether it lets a card pay from an area that does not usually pay for that purchase."""
    modifier = getattr(rule, "modifier", None) or getattr(rule, "rule", None)
    if not isinstance(modifier, Worth) or modifier.against is None:
        return False
    is_usual = isinstance(rule, Standing) and rule.where is Zone.DANGER and modifier.cards is Ref.THIS
    return not (is_usual and MISSIONS.issuperset(modifier.against.types or CardType))


class Catalog:
    """The fixed facts of a game. `designs[card]` is that card's design; copies are numbered together."""

    def __init__(self, decks: Sequence[Deck], players: int, idle_rounds: int | None) -> None:
        self.players = players
        self.idle_turns = None if idle_rounds is None else idle_rounds * players
        self.pile_count = piles.SHARED + 4 * players
        # Every pile but the deck, with the long ones last.
        self.likeliest_piles = (
            piles.LINE,
            piles.RESOLVING,
            *sorted(range(piles.SHARED, self.pile_count), key=lambda pile: (pile - piles.SHARED) % 4),
            piles.DISCARD,
            piles.REMOVED,
        )

        copies = Counter(card for deck in decks for card in deck.cards)
        deck_names = {card: deck.name for deck in reversed(decks) for card in deck.cards}
        namesakes = Counter(name_key(card.name) for card in copies)
        self.by_label: dict[str, Design] = {}
        designs: list[Design] = []
        for card, count in copies.items():
            label = card.name if namesakes[name_key(card.name)] == 1 else f"{card.name} ({deck_names[card]})"
            while name_key(label) in self.by_label:
                label += "'"
            design = self.by_label[name_key(label)] = design_of(card, label, len(designs), self.pile_count)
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
            node.event for node in nodes if isinstance(node, Trigger) and node != ACTIVATED
        )
        self.shields = any(
            isinstance(n, Ban) and n.event in (EventKind.STEAL, EventKind.DISCARD, EventKind.TARGET)
            for n in nodes
        )
        self.has_limits = any(isinstance(node, Limit | CountsAs) for node in nodes)
        self.has_scores = any(isinstance(node, Score) for node in nodes)
        self.has_stand_ins = any(
            _may_stand_in(rule)
            for design in self.by_label.values()
            for rule in (*design.own.get(Worth, ()), *(r for _, r in design.wide), *design.lasting)
        )
        self.has_interrupts = Flow.CANCEL in nodes or Flow.CANCEL_EFFECT in nodes
        self.has_someone = any(
            isinstance(n, Compare) and contains(n, Who.OPPONENT, Who.PLAYER) for n in nodes
        )
        self.has_landings = EventKind.LAND in self.awaited

        self.most_departures = limits.MAX_PASSES * len(designs)
        self.everything = frozenset(range(len(designs)))
        changes_others = any(isinstance(node, CountsAs) and node.cards is not Ref.THIS for node in nodes)
        self.chameleons = self.everything if changes_others else self.with_own(CountsAs)
        self.particular_payers = self.with_own(*PAYER_TOPICS)
        self.unsteady = self.chameleons | self._with_unsteady(*PRICE_TOPICS)
        self.unsteady_payers = self.chameleons | self._with_unsteady(*PAYER_TOPICS)
        self.own_bans = self.with_own(EventKind.ACTIVATE)
        self.limited = self._where(lambda design: design.type in LIMITED)
        watching = (n for n in nodes if isinstance(n, Trigger) and n.cards is not Ref.THIS)
        is_all_watched = any(
            n.event in (EventKind.DISCARD, EventKind.STEAL, EventKind.ARRIVE, EventKind.LEAVE)
            for n in watching
        )
        is_all_watched |= (
            EventKind.REACH_END in self.awaited
        )  # any card's leaving may bring another to the End
        self.watched = self._where(lambda design: is_all_watched or bool(design.own_triggers))
        self.bearing = self._where(lambda design: bool(design.wide))
        # Moving an `eventful` card may set something off, or bring a trigger into force.
        is_all_eventful = is_all_watched or self.has_limits or self.has_interrupts or self.has_landings
        self.felt_when_discarded = self._where(
            lambda d: [(r.trigger.event, r.where) for _, r in d.own_triggers] == [(EventKind.DISCARD, None)]
        )
        self.eventful = (self.watched - self.felt_when_discarded) | self._where(
            lambda d: is_all_eventful or any(isinstance(rule, Triggered) for _, rule in d.wide)
        )
        self.copied = self._where(lambda design: self.copies[design.number] > 1 or design.mention == "done")

        # Things that follow from the cards alone, kept as they are first worked out.
        self._of_kind: dict[Kind, frozenset[int]] = {}
        self.union = lru_cache(maxsize=1_000)(frozenset[int].union)
        self.known_in_force: dict[tuple[tuple[int, int], ...], Any] = {}
        self.known_prices: dict[tuple[object, ...], Any] = {}
        self.known_links = [dict[object, Any]() for _ in range(players)]
        self.known_worths: dict[tuple[int, int, tuple[Kind, ...]], Any] = {}
        self.known_searches: dict[tuple[int, int], Any] = {}
        self.known_answers = [
            [dict[int, Any]() for _ in range(self.pile_count + piles.SLOTS)] for _ in range(players)
        ]
        self.known_wordings: dict[tuple[int, bool], tuple[Effect, str]] = {}

    def _where(self, test: Callable[[Design], bool]) -> frozenset[int]:
        return frozenset(card for card, design in enumerate(self.designs) if test(design))

    def with_own(self, *topics: object) -> frozenset[int]:
        return self._where(lambda design: not design.own.keys().isdisjoint(topics))

    def _with_unsteady(self, *topics: object) -> frozenset[int]:
        return self._where(
            lambda d: not all(is_steady(rule) for each in topics for rule in d.own.get(each, ()))
        )

    def of_kind(self, kind: Kind) -> frozenset[int]:
        """The cards that are of the kind as they are printed."""
        found = self._of_kind.get(kind)
        if found is None:
            found = self._of_kind[kind] = self._where(lambda d: matches(kind, d, (d.type,), d.card.tags))
        return found
