"""The cards of one game. Each card is a number, and the copies of a card are numbered together."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from types import MappingProxyType
from typing import Any

from cardrules.core.compiling import mypyc_attr
from cardrules.core.text import name_key
from cardrules.decks import Deck
from cardrules.mission.model import limits, piles
from cardrules.mission.model.actions import Action007, menus
from cardrules.mission.model.compiled import (
    BAN,
    INSTEAD,
    LEGALITY_TOPICS,
    MOVE_TOPICS,
    OFFER_TOPICS,
    PAWN_EVENTS,
    PRICE_TOPICS,
    PROTECTION_TOPICS,
    SAVING_TOPICS,
    CompiledCard,
    CompiledRule,
    Topic,
    matches,
)
from cardrules.mission.model.created import spares_for
from cardrules.mission.model.history import Tally, tallies_of
from cardrules.mission.model.marks import ORIGIN, PAID
from cardrules.mission.model.settings import Settings
from cardrules.notes import ast
from cardrules.notes.ast import (
    Cards,
    CountsAs,
    EventKind,
    Kind,
    Limit,
    MoveCost,
    Ref,
    Worth,
    Zone,
    mention,
    walk,
)
from cardrules.notes.vocabulary import CardType


@mypyc_attr(serializable=True)
class Catalog:
    """The fixed facts of a game.

    Attributes:
        compiled: By card, its rules.
        cards: Every different card, by label.
        copies: By the number of a card's first copy, how many there are.
        dealt: The cards of the decks.
        created: The spare cards that effects can create.
        keeps_cards: Whether a card can be set aside or put under another.
        hides_cards: Whether a card can be put face down.
        recalls_payments: Whether a note asks which cards paid for an activation.
        always: The rules that hold wherever their card is, each once, with a card that has it.
        diverts: Whether a rule can send a card somewhere else as it is about to arrive.
        has_ways: Whether a step one way may be open, or cost, what one the other way does not.
        widens_menu: Whether that is so, or a card may be activated away from the pawn.
        tallies: The counts of what has happened that notes ask for.
        tallied: The same, by topic.
        with_own: By topic, the cards that have such a rule about themselves.
        changeable: The cards that a "counts as" rule could give another type or tag.
        copied: The cards whose name alone may not tell them from another answer.
        firsts: By topic, the rules about "the first ... each turn", each with its card.
        marks: The marks that its cards can make, for observations. A handler adds its own as it is built.
        noticed: By a trigger's topic, the cards for which that event matters even with no watcher in force.
        noticed_moving: Those for any event that a move can be, or whose move needs other care.
        noticed_activating: Those for being activated.
        noticed_arriving: Those for arriving anywhere, or for reaching the End.
        noticed_on_line: The same, on the Line only.
        first_steps: The marks that any step sets, for rules about "your first move".
        priced_like: By card, the first card that no rule about prices could tell from it.
        watches_steps: Whether a step of the pawn can matter even with no watcher in force.
        changes_limits: Whether any rule changes what a Ready Area may hold.
        own_rules_read_only_piles: See `CompiledRule`; for the rules of cards about themselves.
        self_protecting: The cards whose own rule protects them from effects.
        limited: The cards that are, or may count as, the types that a Ready Area holds few of.
        bought_from: By zone, the cards that some card there is worth something toward, by its own rule.
        in_force: The sets of rules that have been met.
        offers: What has been worked out under those that bear on prices.
        offers_made: The same offers, each by the rules that bear on it alone.
        answers: By seat, place and card: the answers that pick a card, kept as they are first made.
    """

    def __init__(self, decks: Sequence[Deck], settings: Settings) -> None:
        self.settings, self.players, self.slots = settings, settings.players, settings.line
        self.idle_turns = None if settings.idle_rounds is None else settings.idle_rounds * self.players
        self.ready_limits = settings.ready_limits
        self.pile_count = piles.count(self.players)
        self.menus = menus(self.players, self.slots)
        # Where to look for a card: every pile but the deck, with the long ones last.
        held = [pile for by_zone in zip(*piles.AREAS_OF[: self.players], strict=True) for pile in by_zone]
        self.likeliest_piles: tuple[int, ...] = tuple(
            dict.fromkeys((piles.LINE, piles.RESOLVING, *held, *range(piles.DISCARD, self.pile_count)))
        )

        # The spares come first, so that adding a deck to a game changes no card's number.
        spares = spares_for(decks)
        decks = (spares, *decks)
        copies = Counter(card for deck in decks for card in deck.cards)
        deck_names = {card: deck.name for deck in reversed(decks) for card in deck.cards}
        namesakes = Counter(name_key(card.name) for card in copies)
        self.by_label: dict[str, CompiledCard] = {}
        compiled: list[CompiledCard] = []
        for card, count in copies.items():
            label = card.name if namesakes[name_key(card.name)] == 1 else f"{card.name} ({deck_names[card]})"
            while name_key(label) in self.by_label:
                label += "'"
            self.by_label[name_key(label)] = each = CompiledCard(card, label, len(compiled))
            compiled += [each] * count
        self.compiled = tuple(compiled)
        different = self.by_label.values()
        self.cards = MappingProxyType({each.label: each.card for each in different})
        self.copies = {each.number: copies[each.card] for each in different}
        self.with_deck = {
            name_key(f"{card.name} ({deck.name})"): card
            for deck in decks
            for card in dict.fromkeys(deck.cards)
        }
        self.created = frozenset(range(len(spares.cards)))
        self.dealt = range(len(spares.cards), len(compiled))
        self.most_departures = limits.MAX_PASSES * len(self.dealt)
        self.everything = frozenset(range(len(compiled)))
        self.copied = self.where(lambda each: self.copies[each.number] > 1 or each.mention == "done")

        nodes = [node for each in different for node in each.nodes]
        topics = {rule.topic for each in different for rule in each.rules}
        self.keeps_cards = any(
            isinstance(node, ast.Attach) or node in (Zone.ASIDE, Zone.UNDER) for node in nodes
        )
        self.hides_cards = any(getattr(node, "face_down", False) for node in nodes)
        self.face_down_piles = sorted(pile for pile in piles.FACE_DOWN if pile < self.pile_count)
        self.recalls_payments = Ref.PAID in nodes
        self.always = {
            rule.node: (rule, each.number)
            for each in reversed(different)
            for rule in each.shared
            if rule.node.where is Zone.ANYWHERE
        }.values()
        self.diverts = INSTEAD[EventKind.ARRIVE] in topics
        self.has_ways = ast.Wrap in topics or any(rule.way for each in different for rule in each.rules)
        self.widens_menu = self.has_ways or ast.MayActivate in topics

        self._of_kind: dict[Kind, frozenset[int]] = {}
        self.of_type = {card_type: self.of_kind(Kind((card_type,))) for card_type in CardType}
        self.with_own = {
            topic: frozenset(card for card, each in enumerate(compiled) if topic in each.own)
            for topic in {topic for each in different for topic in each.own}
        }
        self.changeable = frozenset[int]()
        self.changeable = self.changeable.union(
            *(self._reach(each, rule) for each in different for rule in each.rules if rule.topic is CountsAs)
        )
        self.firsts: dict[Topic, list[tuple[CompiledRule, int]]] = {}
        for each in different:
            for rule in each.rules:
                rule.reach, rule.reach_on_line = (
                    self._reach(each, rule),
                    self._reach(each, rule, on_line=True),
                )
                if rule.is_first and not rule.is_own:
                    self.firsts.setdefault(rule.topic, []).append((rule, each.number))

        self.tallies = tallies_of(compiled)
        self.tallied: dict[Topic, list[Tally]] = {}
        for tally in self.tallies.values():
            tally.rule.reach = self._reach(compiled[0], tally.rule)
            self.tallied.setdefault(tally.rule.topic, []).append(tally)

        self.marks = dict.fromkeys(rule.first_passed for rules in self.firsts.values() for rule, _ in rules)
        self.marks |= dict.fromkeys(tally.total for tally in self.tallies.values())
        self.marks |= dict.fromkeys([ORIGIN] * self.keeps_cards + [PAID] * self.recalls_payments)
        self.noticed = {topic: self._noticed(topic) for topic in (*EventKind, *INSTEAD.values())}
        if self.recalls_payments:
            self.noticed[EventKind.PAY] = self.everything
        self.noticed_moving = (self.everything if self.keeps_cards or self.diverts else self.created).union(
            *(self.noticed[topic] for topic in MOVE_TOPICS | SAVING_TOPICS)
        )
        on_activation = (EventKind.ACTIVATE, INSTEAD[EventKind.ACTIVATE], *PRICE_TOPICS)
        self.noticed_activating = (self.everything if self.recalls_payments else frozenset[int]()).union(
            *(rule.reach for topic in on_activation for rule, _ in self.firsts.get(topic, ())),
            *(tally.rule.reach for tally in self.tallied.get(EventKind.ACTIVATE, ())),
        )
        self.noticed_arriving = self.noticed[EventKind.ARRIVE] | self.noticed[EventKind.REACH_END]
        self.noticed_on_line = self.noticed_arriving - self.where(self._waits_only_off_the_line)
        first_steps = [rule for rule, _ in self.firsts.get(MoveCost, ())]
        self.first_steps = [
            rule.first_passed for rule in first_steps if rule.is_for_holder and not rule.subject
        ]
        self.watches_steps = (
            any(self.noticed[event] for event in PAWN_EVENTS)
            or len(self.first_steps) < len(first_steps)
            or self.has_ways
        )
        self.priced_like = self._priced_like()
        self.changes_limits = any(
            rule.topic in (Limit, CountsAs) for each in different for rule in each.rules
        )
        self.own_rules_read_only_piles = all(
            rule.reads_only_piles
            for each in different
            for topic in LEGALITY_TOPICS.intersection(each.own) - {CountsAs}
            for rule in each.own[topic]
        )
        self.self_protecting = self.where(lambda each: not PROTECTION_TOPICS.isdisjoint(each.own))
        self.limited = self.changeable.union(*(self.of_type[each] for each in self.ready_limits))
        self.bought_from = {zone: self._bought_from(zone) for zone in piles.OF_ZONE}

        self.in_force: dict[object, Any] = {}
        self.offers: dict[object, list[dict[int, Any]]] = {}
        self.offers_made: dict[object, Any] = {}
        self.answers = [defaultdict[int, dict[int, Action007]](dict) for _ in range(self.players)]

    def where(self, test: Callable[[CompiledCard], bool]) -> frozenset[int]:
        return frozenset(card for card, each in enumerate(self.compiled) if test(each))

    def of_kind(self, kind: Kind) -> frozenset[int]:
        """The cards that are of the kind as they are printed."""
        if kind not in self._of_kind:
            self._of_kind[kind] = self.where(lambda each: matches(kind, each, (each.type,), each.card.tags))
        return self._of_kind[kind]

    def _waits_only_off_the_line(self, card: CompiledCard) -> bool:
        if EventKind.REACH_END in card.own or {EventKind.ARRIVE, EventKind.REACH_END} & self.firsts.keys():
            return False
        places = (rule.node.trigger.to for rule in card.own.get(EventKind.ARRIVE, ()))
        return all(place and place.zone is not Zone.LINE for place in places)

    def _priced_like(self) -> tuple[int, ...]:
        rules = (
            rule.node for each in self.by_label.values() for rule in each.rules if rule.topic in OFFER_TOPICS
        )
        named = {
            mention(name) for node in walk(tuple(rules)) if isinstance(node, Kind) for name in node.names
        }
        firsts, found = dict[object, int](), []
        for card, each in enumerate(self.compiled):
            has_own = not each.own.keys().isdisjoint((*PRICE_TOPICS, BAN[EventKind.ACTIVATE]))
            is_alone = has_own or each.mention in named or card in self.changeable
            found.append(
                card if is_alone else firsts.setdefault((each.type, each.level, each.card.tags), card)
            )
        return tuple(found)

    def _noticed(self, topic: Topic) -> frozenset[int]:
        firsts = (rule.reach for rule, _ in self.firsts.get(topic, ()))
        tallies = (tally.rule.reach for tally in self.tallied.get(topic, ()))
        return self.with_own.get(topic, frozenset()).union(*firsts, *tallies)

    def _bought_from(self, zone: Zone | None) -> frozenset[int]:
        rules = (rule for each in self.by_label.values() for rule in each.own.get(Worth, ()))
        kinds = {rule.node.modifier.against for rule in rules if piles.OF_ZONE[zone][0] in rule.piles}
        return frozenset().union(*(self.of_kind(kind) | self.changeable for kind in kinds if kind))

    def _reach(self, owner: CompiledCard, rule: CompiledRule, on_line: bool = False) -> frozenset[int]:
        match rule.subject:
            case Ref.THIS if rule.lasting is None:  # a timed rule may be copied by any card
                return frozenset(range(owner.number, owner.number + self.copies[owner.number]))
            # A card in a Ready Area may have become anything.
            case Cards(kind) if on_line or rule.subject_piles.isdisjoint(piles.READY_AREAS):
                return self.of_kind(kind) | self.changeable if self.changeable else self.of_kind(kind)
        return self.everything
