"""Where a rule works when its note does not say: that depends on the card's type."""

import attrs

from cardrules.notes.ast import (
    ACTIVATED,
    AREAS,
    HOMES,
    LINE,
    Ability,
    AddCounters,
    AllOf,
    APCost,
    AsPlayer,
    Ban,
    CardCost,
    Counters,
    CountsAs,
    DangerLevel,
    Distance,
    EventKind,
    ExtraAP,
    GainPoints,
    GainTokens,
    If,
    IsAt,
    Level,
    Limit,
    May,
    MayActivate,
    Modifier,
    Move,
    MoveCost,
    Needs,
    Pay,
    Payment,
    PayWith,
    Per,
    Place,
    Ref,
    Rule,
    Score,
    Standing,
    Tokens,
    Trigger,
    Triggered,
    UseOnly,
    Who,
    Worth,
    Wrap,
    Zone,
    contains,
    each,
    find,
    negated,
    walk,
)
from cardrules.notes.vocabulary import MISSIONS, CardType

_ON_THE_LINE = (EventKind.LAND, EventKind.STEP_OFF, EventKind.REACH_END)


def as_played(rules: tuple[Rule, ...], card_type: CardType) -> tuple[Rule, ...]:
    """The rules with every `where` filled in. It stays None only for a rule that works anywhere."""
    kept_in = {node.to.zone for node in walk(rules) if isinstance(node, Move) and node.cards is Ref.THIS}
    given = {gain.name for gain in find(rules, GainTokens) if each(gain.amount) > 0}
    is_gone = HOMES[card_type] is Zone.DISCARD and not kept_in
    rules = tuple(_with_the_tokens(rule, given, HOMES[card_type], is_gone) for rule in rules)
    if any(map(_has_counters_on_the_line, rules)):
        rules = tuple(map(_counting_on_the_line, rules))
    return tuple(
        rule if isinstance(rule, DangerLevel) else _placed(rule, card_type, kept_in) for rule in rules
    )


def _has_counters_on_the_line(rule: Rule) -> bool:
    """Whether its card enters the Line with counters, or has a cost that hangs on them."""
    if isinstance(rule, Standing):
        return is_own_activation(rule.modifier) and bool(find(rule, Counters))
    is_on_entering = (
        isinstance(rule, Triggered) and rule.trigger.cards is Ref.THIS and rule.trigger.to == LINE
    )
    return is_on_entering and bool(find(rule, AddCounters))


def _counting_on_the_line(rule: Rule) -> Rule:
    if isinstance(rule, Triggered) and rule.where is None and rule.trigger.cards is not Ref.THIS:
        counts = any(change.on is Ref.THIS for change in find(rule, AddCounters))
        return attrs.evolve(rule, where=Zone.LINE) if counts else rule
    return rule


def for_everyone(points: Per) -> Triggered:
    """The rule that scores each player's tokens."""
    assert isinstance(points.measure, Tokens)
    theirs = attrs.evolve(points, measure=Tokens(points.measure.name, Who.THEY))
    return Triggered(Trigger(EventKind.GAME_END), AsPlayer(Who.EVERYONE, GainPoints(theirs)), Zone.ANYWHERE)


def is_a_rule_of_tokens(rule: Rule) -> bool:
    """Whether it spends or scores tokens, and needs no card. Only such a rule can hold anywhere."""
    if isinstance(rule, DangerLevel | Standing) or rule.uses or contains(rule, Ref.THIS, Zone.UNDER):
        return False
    if isinstance(rule, Ability):
        return any(each(change.amount) < 0 for change in find(rule, GainTokens))
    is_yours = Who.YOU in find(rule, Who) or not isinstance(rule.effect, AsPlayer)
    return rule.trigger.event is EventKind.GAME_END and bool(find(rule, Tokens)) and not is_yours


def _with_the_tokens(rule: Rule, given: set[str], home: Zone, is_gone: bool) -> Rule:
    """Tokens outlast the card that gave them, and so does what that card says of them."""
    if isinstance(rule, DangerLevel) or rule.where is not None:
        return rule
    if not any(node.name in given for node in find(rule, GainTokens, Tokens)):
        return rule
    match rule:
        case Standing(Score(Ref.THIS, Per(_, Tokens()) as points), _, None) if is_gone:
            return for_everyone(points)
        case Triggered(_, GainPoints(Per(_, Tokens()) as points)) if (
            is_gone and rule.trigger.event is EventKind.GAME_END
        ):
            return for_everyone(points)
    is_cardless = home is not Zone.READY if isinstance(rule, Ability) else is_gone
    return attrs.evolve(rule, where=Zone.ANYWHERE) if is_cardless and is_a_rule_of_tokens(rule) else rule


def is_own_activation(modifier: Modifier) -> bool:
    """Whether it sets the cost of activating its own card, or forbids that."""
    match modifier:
        case (
            APCost(Ref.THIS) | CardCost(Ref.THIS) | Payment() | PayWith() | Ban(EventKind.ACTIVATE, Ref.THIS)
        ):
            return True
    return False


def _placed(rule: Triggered | Ability | Standing, card_type: CardType, kept_in: set[Zone]) -> Rule:
    home = HOMES[card_type]
    if isinstance(rule, Standing) and isinstance(rule.modifier, Needs) and home is not Zone.READY:
        # The card never pays from an RA, so what it needs, it needs to be activated.
        return Standing(Ban(EventKind.ACTIVATE, Ref.THIS), Zone.LINE, negated(rule.modifier.condition))
    if isinstance(rule, Triggered) and rule.trigger.to == Place(Zone.HOME, Who.YOU):
        cue = attrs.evolve(rule.trigger, to=Place(home, Who.YOU))
        rule = attrs.evolve(rule, trigger=ACTIVATED if home is Zone.DISCARD else cue)
    if rule.where is not None:
        return rule
    if contains(rule, Ref.HOST) and not (isinstance(rule, Triggered) and rule.trigger == ACTIVATED):
        return attrs.evolve(rule, where=Zone.UNDER)
    if (
        isinstance(rule, Standing)
        and kept_in == {Zone.SEDUCTION}
        and isinstance(rule.modifier, Worth)
        and not rule.modifier.against
    ):
        return attrs.evolve(rule, where=Zone.SEDUCTION)
    if isinstance(rule, Standing):
        return attrs.evolve(rule, where=_standing_zone(rule, card_type))
    if isinstance(rule, Triggered):
        return attrs.evolve(rule, where=_trigger_zone(rule, home))
    if home is not Zone.READY and rule.cost and not rule.uses and not contains(rule.cost, Ref.THIS):
        offer = May(Pay(rule.cost, rule.effect))
        return Triggered(ACTIVATED, If(rule.condition, offer) if rule.condition else offer)
    return attrs.evolve(rule, where=Zone.AREAS if home is Zone.DISCARD else home)


def _trigger_zone(rule: Triggered, home: Zone) -> Zone | None:
    if rule.trigger.event in _ON_THE_LINE and rule.trigger.cards is Ref.THIS:
        return Zone.LINE
    if rule.trigger.event is EventKind.ACTION_END and find(rule, Counters):
        return Zone.PLAY
    if rule.trigger.cards is Ref.THIS:
        return None
    if find(rule, Distance):
        return Zone.LINE
    if any(isinstance(node, Move) and node.cards is Ref.THIS and node.to.reach for node in walk(rule.effect)):
        return Zone.LINE
    match rule.effect:
        case If(IsAt(Ref.THIS, Place(Zone.LINE | Zone.AT_PAWN | Zone.END | Zone.FIRST)), _, None):
            return Zone.LINE
        case If(AllOf(tests), _, None):
            for test in tests:
                if isinstance(test, IsAt) and test.cards is Ref.THIS and test.place.zone in AREAS:
                    return test.place.zone
    if rule.trigger.event is EventKind.GAME_END or home is Zone.DISCARD:
        return Zone.AREAS
    return home


def _standing_zone(rule: Standing, card_type: CardType) -> Zone | None:
    modifier, home = rule.modifier, HOMES[card_type]
    if isinstance(modifier, MayActivate) and modifier.cards is Ref.THIS:
        return None
    if is_own_activation(modifier) or (isinstance(modifier, MoveCost) and modifier.past is Ref.THIS):
        return Zone.LINE
    match modifier:
        case Ban(EventKind.MOVE, Ref.THIS):
            return Zone.LINE
        case Worth(Ref.THIS, against=None) if card_type is CardType.WOMAN:
            return Zone.SEDUCTION
        case Worth(Ref.THIS):
            return Zone.DANGER if home is Zone.DISCARD else home
        case Score(Ref.THIS):
            return Zone.MISSION if card_type in MISSIONS else Zone.AREAS
        case Level(Ref.THIS) | Ban(_, Ref.THIS) | UseOnly() | Needs() | CountsAs(_, Ref.THIS):
            return None
    if home is Zone.READY:
        return home
    # A Special or a Location is only ever in play on the Line, unless its note keeps it.
    is_personal = isinstance(modifier, ExtraAP | Limit | Worth | Score | Wrap | MayActivate) and contains(
        modifier, Who.YOU
    )
    if is_personal or contains(attrs.evolve(rule, modifier=_without_who(modifier)), Who.YOU, Who.OPPONENTS):
        return Zone.AREAS if home is Zone.DISCARD else home
    return Zone.LINE if isinstance(modifier, APCost | CardCost | MoveCost | Ban) else Zone.PLAY


def _without_who(modifier: Modifier) -> Modifier:
    """A cost is "yours" by default, which does not show that the rule speaks of a holder."""
    if isinstance(modifier, APCost | CardCost | MoveCost) and modifier.who is Who.YOU:
        return attrs.evolve(modifier, who=Who.EVERYONE)
    return modifier
