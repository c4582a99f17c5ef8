"""A card's rules, sorted once by what they bear on and where they work."""

from collections.abc import Collection, Iterator
from typing import Any, Final, get_args

from cardrules.decks import Card
from cardrules.mission.model import marks, piles
from cardrules.notes import ast
from cardrules.notes.ast import (
    ACTIVATED,
    HOMES,
    LINE,
    YOUR_TURN_STARTS,
    Ability,
    APCost,
    Ban,
    CardCost,
    Cards,
    CountsAs,
    DangerLevel,
    Duration,
    EventKind,
    Flow,
    If,
    Kind,
    Lasting,
    Leader,
    Level,
    MayActivate,
    Move,
    MoveCost,
    Needs,
    Payment,
    PayWith,
    Per,
    Pick,
    Place,
    Ref,
    Selection,
    Sequence,
    Standing,
    Triggered,
    UseOnly,
    Who,
    Worth,
    Wrap,
    Zone,
    contains,
    in_sequence,
    mention,
    walk,
)
from cardrules.notes.default_zones import as_played
from cardrules.notes.vocabulary import DANGERS, MISSIONS, CardType

# Rules are looked up by topic: a modifier's class, `Ability`, a trigger's event, or one of these.
Topic = object
BAN: Final[dict[EventKind, Topic]] = {event: f"ban {event.name}" for event in EventKind}
INSTEAD: Final[dict[EventKind, Topic]] = {event: f"instead of {event.name}" for event in EventKind}

PRICE_TOPICS: Final = (APCost, CardCost, Level, Payment, PayWith)
PAYER_TOPICS: Final = (Worth, UseOnly, Needs, BAN[EventKind.PAY])
STEP_TOPICS: Final = (MoveCost, BAN[EventKind.MOVE])
PAWN_EVENTS: Final = frozenset({EventKind.LAND, EventKind.MOVE, EventKind.STEP_OFF, EventKind.ACTION_END})
OFFER_TOPICS: Final = frozenset(
    {*PRICE_TOPICS, *PAYER_TOPICS, *STEP_TOPICS, *PAWN_EVENTS, BAN[EventKind.ACTIVATE], CountsAs}
)
MOVE_TOPICS: Final = frozenset(
    {EventKind.DISCARD, EventKind.STEAL, EventKind.LEAVE, EventKind.ARRIVE, EventKind.REACH_END}
)
ACTIVATION_TOPICS: Final = frozenset({EventKind.ACTIVATE, INSTEAD[EventKind.ACTIVATE], EventKind.PAY})
PROTECTION_TOPICS: Final = frozenset({BAN[EventKind.TARGET], BAN[EventKind.STEAL], BAN[EventKind.DISCARD]})
TURN_TOPICS: Final = frozenset({EventKind.TURN_START, EventKind.TURN_END, EventKind.ACTION_END})
LEGALITY_TOPICS: Final = (OFFER_TOPICS | {Ability, MayActivate, Wrap, *BAN.values()}) - PAWN_EVENTS
SAVING_TOPICS: Final = frozenset(
    {INSTEAD[EventKind.DISCARD], INSTEAD[EventKind.STEAL], INSTEAD[EventKind.ARRIVE]}
)
WAY_TO: Final = {Zone.END: 1, Zone.DECK: -1}
_NEVER_OWN: Final = (*STEP_TOPICS, MayActivate)  # even if they speak only of their own card


class CompiledRule:
    """One rule of a card, or one that its effects can set up for a time.

    Attributes:
        node: A `Standing`, a `Triggered` or an `Ability`.
        number: Its place among the card's rules, or among its timed ones.
        lasting: The effect that sets it up, if it is timed.
        piles: Where its card must be.
        subject: The cards that it speaks of, if any.
        subject_piles: Every pile in which those could lie.
        is_own: Whether it speaks only of its own card, and so is looked at only when that card is.
        way: If it is only about steps toward the End, 1; toward the deck, -1.
        speaks_of_this: Whether it is a change to the card that it belongs to.
        needs_it: Whether it is a timed rule about cards that were named as it was set up.
        reads_only_piles: Whether it surely makes no use of the pawn, the AP or whose turn it is.
        is_for_holder: Whether it is a standing rule that binds only "you".
        only_relaxes: Whether it is a limit that only lets its own card off.
        is_first: Whether it is only for the turn's first such step, activation or event.
        is_steady: Whether it gives the same result for a card and a seat, however the other cards lie.
        uses: The mark that counts its uses, if they are limited.
        first_passed: With `is_first`, the mark that says that the first has passed.
        is_paid_by_this: Whether it is a timed rule that its own card was the price of.
        reach: Every card that it could ever bear on. The catalog fills this in.
        reach_on_line: The same, among cards on the Line.
        program: What plays it, from `mission.compiler`.
    """

    reach: frozenset[int]
    reach_on_line: frozenset[int]
    program: Any
    is_paid_by_this = False

    def __init__(
        self, node: Any, label: str, number: int, lasting: Lasting | None = None, is_first: bool = False
    ) -> None:
        self.node, self.number, self.lasting = node, number, lasting
        self.topic = _topic(node)
        self.is_replacement = self.topic in INSTEAD.values()
        self.subject = _subject(node)
        self.is_own = lasting is None and self.subject is Ref.THIS and self.topic not in _NEVER_OWN
        self.piles = piles.WITHIN[node.where or (None if self.is_own else Zone.PLAY)]
        if self.is_own and isinstance(node, Triggered) and node.trigger.event is EventKind.DISCARD:
            # "When Discarded" is not from the Line, but "would be discarded" is from anywhere in play.
            usual = piles.IN_PLAY if self.is_replacement else piles.HELD
            self.piles = piles.WITHIN[node.where] if node.where else usual
        if self.topic is MayActivate and self.subject is Ref.THIS and node.where is None:
            self.piles = piles.ACTIVATED_FROM - piles.FACE_DOWN
        toward = getattr(node.modifier, "toward", None) if isinstance(node, Standing) else None
        self.way = WAY_TO[toward] if toward else 0
        self.speaks_of_this = isinstance(node, Standing) and self.subject is Ref.THIS
        self.needs_it = lasting is not None and contains(node, Ref.IT)
        self.reads_only_piles = not is_first and _reads_only_piles(node)
        self.subject_piles = _piles_named(self.subject)
        self.is_for_holder = isinstance(node, Standing) and getattr(node.modifier, "who", None) is Who.YOU
        self.only_relaxes = self.topic is ast.Limit and node.modifier.type is None and not node.condition
        limit = getattr(node, "uses", None)
        self.uses = limit and (marks.USES_THIS_TURN if limit.per_turn else marks.USES).of(number + 1)
        self.is_first = is_first or bool(limit and limit.first)
        self.first_passed = marks.FIRST_PASSED.of(f"{label}, rule {number + 1}" if self.is_first else "")
        self.is_steady = isinstance(node, Standing) and not is_first and _is_steady(node, self.subject)


def _topic(node: Standing | Triggered | Ability) -> Topic:
    if isinstance(node, Standing):
        return BAN[node.modifier.event] if isinstance(node.modifier, Ban) else type(node.modifier)
    if isinstance(node, Ability):
        return Ability
    cancels = contains(node.effect, Flow.CANCEL, Flow.CANCEL_EFFECT)
    return INSTEAD[node.trigger.event] if cancels else node.trigger.event


def _subject(node: Standing | Triggered | Ability) -> Selection | None:
    match node:
        case Triggered(trigger):
            return trigger.cards
        case Standing(Payment() | PayWith() | UseOnly() | Needs()):
            return Ref.THIS
        case Standing(MoveCost(past=past)):
            return past
        case Standing(modifier):
            return getattr(modifier, "cards", None)
    return None


def _piles_named(subject: Selection | None) -> frozenset[int]:
    if not (isinstance(subject, Cards) and isinstance(subject.source, tuple)):
        return piles.ANYWHERE
    return frozenset().union(*(piles.WITHIN[place.zone] or {piles.LINE} for place in subject.source))


# The parts of a modifier that mean the same however the cards lie. One that is not listed is taken not to.
_STEADY: Final = frozenset(
    {type(None), bool, int, str, CardType, Who, Ref, EventKind, Zone, Pick, Cards, Kind, Place}
    | (set(get_args(ast.Modifier)) - {Needs})
)


def _is_steady(rule: Standing, subject: Selection | None) -> bool:
    if rule.condition or not _STEADY.issuperset(map(type, walk(rule.modifier))):
        return False
    if subject is Ref.HOST or getattr(rule.modifier, "toward", None) or asks_for_counters(rule):
        return False
    return not isinstance(subject, Cards) or (
        subject.pick is Pick.ALL and subject.source in ((LINE,), (Place(Zone.PLAY),))
    )


def asks_for_counters(node: object) -> bool:
    """Whether it tells cards apart by their counters."""
    return any(isinstance(each, Kind) and each.counter is not None for each in walk(node))


# A node that is not listed is taken to look at anything, which is slower but never wrong.
_OF_PILES_ONLY: Final = frozenset(
    {type(None), bool, int, str, CardType, Who, Ref, EventKind, ast.Comparison, Flow, ast.Uses}
    | {Cards, Kind, Place, Per, Leader, ast.LevelOf, ast.PointsOf, ast.Compare, ast.Leads, ast.Not}
    | {ast.AllOf, ast.AnyOf, Standing, APCost, CardCost, MoveCost, Level, Payment, PayWith, Worth, Ban}
    | {UseOnly, Needs, Ability, Move, ast.Jump, ast.Look, ast.Choose, ast.GainPoints, Sequence, ast.AsPlayer}
    | {Zone.LINE, Zone.DECK, Zone.DISCARD, Zone.AREAS, Zone.PLAY, Zone.HOME, Zone.SAME, *ast.AREAS}
    | (set(Pick) - {Pick.NEAREST})
)


def _reads_only_piles(node: Standing | Triggered | Ability) -> bool:
    price = list(walk(node.cost)) if isinstance(node, Ability) else []
    return all(
        (each if isinstance(each, Zone | Pick) else type(each)) in _OF_PILES_ONLY
        or (isinstance(each, ast.GainAP) and each not in price)
        for each in walk(node)
    )


def _first_each_turn(rule: object) -> list[tuple[Lasting, Standing]]:
    """ "Your first move each turn is free" is read as a timed rule, but played as a standing one."""
    if not isinstance(rule, Triggered) or rule.uses or rule.trigger != YOUR_TURN_STARTS:
        return []
    effect, condition = rule.effect, None
    if isinstance(effect, If) and effect.otherwise is None:
        condition, effect = effect.condition, effect.then
    found = []
    for part in effect.effects if isinstance(effect, Sequence) else (effect,):
        match part:
            case Lasting(APCost() | CardCost() | MoveCost() as cost, Duration.THIS_TURN, Who.YOU, True):
                found.append((part, Standing(cost, rule.where, condition)))
            case _:
                return []
    return found


class CompiledCard:
    """What all the copies of a card share.

    Attributes:
        label: Its name, with its deck's if another card has the same name.
        number: That of its first copy.
        homes: By seat, the pile that activating it sends it to.
        own: Its rules about itself, by topic.
        shared: Its rules that bear on the rest of the table.
        timed: The rules that its effects can set up for a time, in reading order.
        on_activation: Its "When Activated" effects, as one rule.
        may_ask: Whether that rule is likely to ask a question.
        places_itself: Whether that rule says where the card goes.
        nodes: Every part of its rules.
        counter_names: The names of the counters that its note speaks of.
        never_timed: The numbers of those in `timed` that are played as standing rules.
    """

    def __init__(self, card: Card, label: str, number: int) -> None:
        self.card, self.label, self.number = card, label, number
        self.type, self.level = card.type, card.note.danger_level or 0
        self.mention = mention(card.name)
        self.home = HOMES[card.type]
        self.homes = piles.OF_ZONE[self.home]
        self.is_location = card.type is CardType.LOCATION
        self.is_danger, self.is_mission = card.type in DANGERS, card.type in MISSIONS

        nodes = as_played(card.note.rules, card.type)
        self.nodes = tuple(walk(nodes))
        self.counter_names = {
            node.name
            for node in self.nodes
            if isinstance(node, ast.AddCounters | ast.MoveCounters | ast.Counters)
        } - {""}
        rules, effects, standing = list[CompiledRule](), [], list[Lasting]()
        for index, node in enumerate(nodes):
            if isinstance(node, Triggered) and node.trigger == ACTIVATED:
                effects.append(node.effect)
            elif firsts := _first_each_turn(node):
                standing += [lasting for lasting, _ in firsts]
                rules += [CompiledRule(rule, label, index, is_first=True) for _, rule in firsts]
            elif not isinstance(node, DangerLevel):
                rules.append(CompiledRule(node, label, index))
        self.own: dict[Topic, tuple[CompiledRule, ...]] = {}
        for rule in rules:
            if rule.is_own:
                self.own[rule.topic] = (*self.own.get(rule.topic, ()), rule)
        self.shared = tuple(rule for rule in rules if not rule.is_own)
        self.abilities = tuple(rule for rule in rules if rule.topic is Ability)
        self.timed = tuple(
            CompiledRule(
                each.rule if isinstance(each.rule, Triggered) else Standing(each.rule), label, n, each
            )
            for n, each in enumerate(node for node in self.nodes if isinstance(node, Lasting))
        )
        for ability in self.abilities:
            for rule in self.timed if contains(ability.node.cost, Ref.THIS) else ():
                rule.is_paid_by_this |= any(node is rule.lasting for node in walk(ability.node.effect))
        self.never_timed = {rule.number for rule in self.timed if any(rule.lasting is s for s in standing)}
        effect = in_sequence(*effects)
        self.on_activation = CompiledRule(Triggered(ACTIVATED, effect), label, -1) if effects else None
        self.may_ask = any(
            isinstance(node, ast.May | ast.OneOf) or node in (Pick.CHOSEN, Pick.UP_TO, ast.Order.CHOSEN)
            for node in walk(effect)
        )
        self.places_itself = _places_itself(effect)
        self.rules = (*rules, *self.timed, *filter(None, [self.on_activation]))


def _places_itself(effect: object) -> bool:
    def moves(node: object) -> Iterator[object]:
        return (each for each in walk(node) if isinstance(each, Move | ast.Attach) and each.cards is Ref.THIS)

    later = {id(move) for node in walk(effect) if isinstance(node, Lasting) for move in moves(node)}
    return any(id(move) not in later for move in moves(effect))


def matches(kind: Kind, card: CompiledCard, types: Collection[CardType], tags: frozenset[str]) -> bool:
    """Whether a card that now has these types and tags is of the kind. It ignores "other" and counters."""
    if (kind.types or kind.names) and not (
        any(t in types for t in kind.types) or card.mention in map(mention, kind.names)
    ):
        return False
    if kind.tags and tags.isdisjoint(kind.tags):
        return False
    if kind.levels:
        low, high = kind.levels
        if not card.is_mission or card.level < low or (high is not None and card.level > high):
            return False
    return not (kind.but and kind.but.counter is None and matches(kind.but, card, types, tags))
