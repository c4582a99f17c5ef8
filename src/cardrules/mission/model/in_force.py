"""The rules that now bear on the table. They follow from where the cards are, and from the timed rules."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, NamedTuple

from cardrules.mission.model import piles
from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.compiled import (
    ACTIVATION_TOPICS,
    INSTEAD,
    LEGALITY_TOPICS,
    MOVE_TOPICS,
    OFFER_TOPICS,
    PROTECTION_TOPICS,
    SAVING_TOPICS,
    TURN_TOPICS,
    CompiledRule,
    Topic,
)
from cardrules.notes.ast import Ability, CountsAs, Duration, EventKind, ExtraAP, Limit

_KEPT: Final = 4_000  # sets of rules, and sets of offers, for each game
_ON_MOVES: Final = MOVE_TOPICS | SAVING_TOPICS | {CountsAs}
_AFTER_EVERY_PILE: Final = len(piles.ZONE)
_ON_ANY_MOVE: Final = frozenset({EventKind.ARRIVE, INSTEAD[EventKind.ARRIVE], EventKind.REACH_END, CountsAs})
_NO_PILES: Final = frozenset[int]()


class Timed(NamedTuple):
    """A rule that an effect has set up for a time.

    Attributes:
        note: The card whose note has the rule.
        this: The card that it belongs to: the same, or the one that copied it.
        cards: What "it" stands for.
        clock: The seat whose turns it counts.
        begun: Whether the clock's next turn has come.
    """

    rule: CompiledRule
    note: int
    this: int
    you: int
    they: int | None
    cards: tuple[int, ...]
    clock: int
    begun: bool = False


class ActiveRule(NamedTuple):
    """A rule at work. With no `holder`, "you" is whoever's turn it is.

    One that holds wherever its card is has the pile of cards that are nowhere.
    Sorted, they are in the order of modifiers: the Line's, then each seat's, then the timed ones.
    """

    pile: int
    card: int
    order: int
    rule: CompiledRule
    holder: int | None
    timed: Timed | None = None

    def is_in_place(self, cards: Sequence[Sequence[int]]) -> bool:
        """Whether its card still lies where it did, in these piles. Some rules need no card."""
        return self.timed is not None or self.pile == piles.SPARE or self.card in cards[self.pile]


Key = frozenset[ActiveRule]
Rules = dict[Topic, tuple[ActiveRule, ...]]


class InForce:
    """Active rules by topic, with what has been worked out from them. Tables with the same rules share one.

    A card that moves changes only its own topics, and what was worked out from the others carries over.

    Attributes:
        offers: By seat and card, what it takes to activate it or to step off it.
        turn_ap: By seat, the AP of a turn, unless that hangs on a count or a condition.
        abilities: By seat, the abilities that it has, each with its action.
        adds_actions: Whether there may be more to the open actions than the offer at the pawn says.
        watches_moves: Whether a trigger, a replacement or a change of type bears on the moves of cards.
        watched_piles: The piles out of which a move may concern one of those.
        watches_activations: Whether a trigger or a replacement waits for an activation or a payment.
        sets_limits: Whether what a Ready Area may hold can change as any card moves.
        protects: Whether a rule protects cards from effects.
        quiet_ap: By seat, the AP of a turn whose start, and the end of the one before, sets nothing off.
        reads_only_piles: Whether that is so of every rule that the open actions may hang on.
    """

    __slots__ = (
        "_after",
        "_key",
        "abilities",
        "adds_actions",
        "offers",
        "protects",
        "quiet_ap",
        "reads_only_piles",
        "rules",
        "sets_limits",
        "turn_ap",
        "watched_piles",
        "watches_activations",
        "watches_moves",
    )  # fmt: skip

    def __init__(self, catalog: Catalog, key: Key, rules: Rules, offers: list[dict[int, Any]]) -> None:
        self._key, self.rules, self.offers = key, rules, offers
        self.reads_only_piles = catalog.own_rules_read_only_piles and _read_only_piles(rules)
        self.adds_actions = Ability in rules or catalog.widens_menu
        self._after: dict[tuple[int, int], InForce] = {}
        self.turn_ap: dict[int, int] = {}
        self.quiet_ap: dict[int, int] = {}
        self.abilities: dict[int, Any] = {}
        self.sets_limits = CountsAs in rules or (
            Limit in rules and not all(active.rule.only_relaxes for active in rules[Limit])
        )
        self.protects = not PROTECTION_TOPICS.isdisjoint(rules)
        self.watches_moves = not _ON_MOVES.isdisjoint(rules)
        self.watched_piles = _watched_piles(rules) if self.watches_moves else _NO_PILES
        self.watches_activations = not ACTIVATION_TOPICS.isdisjoint(rules)

    @staticmethod
    def of(catalog: Catalog, cards: Sequence[Sequence[int]], timed: Iterable[Timed]) -> "InForce":
        """For these piles and timed rules."""
        if frozenset() not in catalog.in_force:
            none = InForce(catalog, frozenset(), {}, _offers(catalog, {}))
            catalog.in_force[frozenset()] = none
        found: InForce = catalog.in_force[frozenset()].with_timed(catalog, (), timed)
        if catalog.always:
            always = [ActiveRule(piles.SPARE, card, rule.number, rule, None) for rule, card in catalog.always]
            found = found._changed(catalog, (), always)
        for pile, there in enumerate(cards):
            for card in there if pile != piles.DECK else ():
                if catalog.compiled[card].shared:
                    found = found.after_move(catalog, card, piles.DECK, pile)
        return found

    def after_move(self, catalog: Catalog, card: int, source: int, target: int) -> "InForce":
        found = self._after.get((card, target))
        if found is None:
            gone, come = _at(catalog, card, source), _at(catalog, card, target)
            found = self._changed(catalog, gone, come) if gone or come else self
            self._after[card, target] = found
        return found

    def with_timed(self, catalog: Catalog, old: Iterable[Timed], new: Iterable[Timed]) -> "InForce":
        return self._changed(catalog, _at_work(old), _at_work(new))

    def _changed(self, catalog: Catalog, gone: Sequence[ActiveRule], come: Sequence[ActiveRule]) -> "InForce":
        key, known = self._key.difference(gone).union(come), catalog.in_force
        found: InForce | None = known.get(key)
        if found is not None:
            return found
        rules, topics = self.rules.copy(), set()
        for active in gone:
            topics.add(topic := active.rule.topic)
            others = rules.pop(topic)
            if len(others) > 1:
                index = others.index(active)
                rules[topic] = others[:index] + others[index + 1 :]
        for active in come:
            topics.add(topic := active.rule.topic)
            rules[topic] = tuple(sorted((*rules.get(topic, ()), active)))
        offers = self.offers if topics.isdisjoint(OFFER_TOPICS) else _offers(catalog, rules)
        found = InForce(catalog, key, rules, offers)
        if ExtraAP not in topics:
            found.turn_ap = self.turn_ap
            if TURN_TOPICS.isdisjoint(topics):
                found.quiet_ap = self.quiet_ap
        if Ability not in topics:
            found.abilities = self.abilities
        if len(known) >= _KEPT:
            for forgotten in known.values():
                forgotten._after.clear()
            known.clear()
        known[key] = found
        return found


def _watched_piles(rules: Rules) -> frozenset[int]:
    if not _ON_ANY_MOVE.isdisjoint(rules):
        return piles.ANYWHERE
    return _NO_PILES.union(
        *(active.rule.subject_piles for topic in _ON_MOVES.intersection(rules) for active in rules[topic])
    )


def _read_only_piles(rules: Rules) -> bool:
    for topic in LEGALITY_TOPICS.intersection(rules):
        for active in rules[topic]:
            if not active.rule.reads_only_piles:
                return False
    return True


def _at(catalog: Catalog, card: int, pile: int) -> list[ActiveRule]:
    """The card's rules that bear on the table from this pile."""
    rules = enumerate(catalog.compiled[card].shared)
    return [ActiveRule(pile, card, n, rule, piles.OWNER[pile]) for n, rule in rules if pile in rule.piles]


def _at_work(timed: Iterable[Timed]) -> list[ActiveRule]:
    return [
        ActiveRule(_AFTER_EVERY_PILE + order, each.this, 0, each.rule, each.you, each)
        for order, each in enumerate(timed)
        if each.begun or (each.rule.lasting and each.rule.lasting.span is not Duration.NEXT_TURN)
    ]


def _offers(catalog: Catalog, rules: Rules) -> list[dict[int, Any]]:
    """Every table on which the same rules bear on prices shares one set of offers."""
    key = frozenset([rules[topic] for topic in OFFER_TOPICS.intersection(rules)])
    found = catalog.offers.get(key)
    if found is None:
        if len(catalog.offers) >= _KEPT:
            catalog.offers.clear()
        found = catalog.offers[key] = [{} for _ in range(catalog.players)]
    return found
