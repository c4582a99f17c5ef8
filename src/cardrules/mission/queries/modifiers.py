"""What standing rules make of a number, and what they forbid.

They resolve in one order: a card's own rules, then the Line's, then each seat's, then timed ones.
The last fixed amount replaces the usual one, and then every bonus and penalty is added.
Reductions that have a minimum come last.
"""

from collections.abc import Iterable
from typing import NamedTuple

from cardrules.mission.model import piles
from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.compiled import BAN, CompiledRule, Topic
from cardrules.mission.model.in_force import ActiveRule
from cardrules.mission.model.marks import BECAME
from cardrules.mission.model.piles import LINE
from cardrules.mission.model.table import Table
from cardrules.mission.queries.conditions import compile_condition, compile_glance
from cardrules.mission.queries.context import Context, context_of
from cardrules.mission.queries.secrets import is_unseen, peeks_in
from cardrules.mission.queries.selectors import (
    KindTest,
    Search,
    compile_amount,
    compile_cards,
    compile_players,
    of_type,
)
from cardrules.notes.ast import (
    EventKind,
    ExtraAP,
    Level,
    Limit,
    MayActivate,
    Needs,
    Payment,
    PayWith,
    Ref,
    UseOnly,
    Who,
    Worth,
)
from cardrules.notes.vocabulary import CardType

_PAY_BAN = BAN[EventKind.PAY]


class Modifier:
    """A standing rule, compiled. A part that its modifier does not have is `None`."""

    def __init__(self, rule: CompiledRule, catalog: Catalog) -> None:
        node, condition = rule.node.modifier, rule.node.condition
        who, against = getattr(node, "who", Who.EVERYONE), getattr(node, "against", None)
        self.who = None if who is Who.EVERYONE else compile_players(who, catalog)
        self.cards = None if rule.subject is None else compile_cards(rule.subject, catalog)
        self.condition = condition and compile_condition(condition, catalog)
        self.amount = compile_amount(getattr(node, "amount", 0), catalog)
        self.is_fixed = getattr(node, "fixed", False)
        self.floor: int = getattr(node, "floor", 0)
        self.against = against and KindTest(against, catalog)
        self.needs = compile_condition(node.condition, catalog) if isinstance(node, Needs) else None
        # For a rule of a card about itself, for everyone: all that there is to ask, if a glance will do.
        self.glance = None
        if rule.is_own and self.who is None and not rule.is_first:
            if not isinstance(node, Needs):
                self.glance = compile_glance(condition, catalog)
            elif condition is None:
                self.glance = compile_glance(node.condition, catalog)
        self.payment = Search(node.cards, catalog) if isinstance(node, Payment) else None
        self.pay_with = KindTest(node.kind, catalog) if isinstance(node, PayWith) else None
        self.peeks = tuple(each for each in peeks_in(rule.node, catalog) if each.node is not Ref.IT)
        if isinstance(node, MayActivate):  # it is only ever asked about cards that the player has seen
            self.peeks = peeks_in(condition, catalog)

    def is_for(self, context: Context, seat: int, card: int | None, pile: int) -> bool:
        """Whether it speaks of this seat and card, whatever its condition."""
        if self.who is not None and seat not in self.who(context):
            return False
        if context.they is None:
            context.they = seat
        return self.cards is None or (card is not None and self.cards.covers(context, card, pile))


class Applying(NamedTuple):
    """A modifier that now holds."""

    modifier: Modifier
    context: Context
    active: ActiveRule


def _holding(table: Table, active: ActiveRule, seat: int, card: int | None, pile: int) -> Context | None:
    """The rule's context, if it now holds for this seat and card."""
    rule, context = active.rule, context_of(table, active, seat)
    modifier: Modifier = rule.program
    if rule.is_first and (context.you != table.turn or table.count(rule.first_passed, context.you)):
        return None
    if not modifier.is_for(context, seat, card, pile):
        return None
    if modifier.peeks and _is_secret(modifier, context):
        return None
    return context if modifier.condition is None or modifier.condition(context) else None


def _is_secret(modifier: Modifier, context: Context) -> bool:
    """A price or a score would give a hidden card away, so such a rule waits until all have seen it."""
    return is_unseen(context, modifier.peeks, range(context.table.catalog.players))


def _applying(
    table: Table, rules: Iterable[ActiveRule], seat: int, card: int | None, pile: int
) -> list[Applying]:
    found = []
    for active in rules:
        if context := _holding(table, active, seat, card, pile):
            found.append(Applying(active.rule.program, context, active))
    return found


def first_to_hold(table: Table, rules: list[ActiveRule], card: int, seat: int) -> ActiveRule | None:
    """Of these rules about a Line card."""
    for active in rules:
        glance = active.rule.program.glance
        if glance(table, seat) if glance else _holding(table, active, seat, card, LINE):
            return active
    return None


def on_seat(table: Table, topic: Topic, seat: int) -> list[Applying]:
    """The modifiers of one topic that speak of no card, and hold for this seat."""
    return _applying(table, table.in_force.rules.get(topic, ()), seat, None, LINE)


def bearing_on(table: Table, topic: Topic, card: int, pile: int) -> list[ActiveRule]:
    """The rules of one topic that might bear on this card: its own, and then those in force."""
    found = []
    for rule in table.catalog.compiled[card].own.get(topic, ()):
        if pile in rule.piles:
            found.append(ActiveRule(pile, card, 0, rule, piles.OWNER[pile]))
    for active in table.in_force.rules.get(topic, ()):
        if card in active.rule.reach:
            found.append(active)
    return found


def on_card(table: Table, topic: Topic, card: int, pile: int, seat: int) -> list[Applying]:
    """The modifiers of one topic that hold for this card and seat."""
    if topic not in table.in_force.rules and topic not in table.catalog.compiled[card].own:
        return []
    return _applying(table, bearing_on(table, topic, card, pile), seat, card, pile)


def total(usual: int, modifiers: Iterable[Applying]) -> int:
    change = 0
    floored: tuple[tuple[int, int], ...] = ()
    for modifier, context, _ in modifiers:
        if modifier.is_fixed:
            usual = modifier.amount(context)
        elif modifier.floor:
            floored += ((modifier.floor, modifier.amount(context)),)
        else:
            change += modifier.amount(context)
    usual += change
    for floor, amount in floored and sorted(floored, reverse=True):
        usual = max(usual + amount, min(usual, floor))
    return usual


def turn_ap(table: Table, seat: int) -> int:
    """The AP of the seat's turn before what was promised, so it may be below 0."""
    in_force = table.in_force
    ap = in_force.turn_ap.get(seat)
    if ap is None:
        ap = total(table.catalog.settings.ap, on_seat(table, ExtraAP, seat))
        if all(active.rule.is_steady for active in in_force.rules.get(ExtraAP, ())):
            in_force.turn_ap[seat] = ap
    return ap


def level(table: Table, card: int, pile: int, seat: int) -> int:
    return max(0, total(table.catalog.compiled[card].level, on_card(table, Level, card, pile, seat)))


def ready_limit(table: Table, seat: int, card_type: CardType) -> tuple[int | None, list[int]]:
    """How many of a type the seat's RA may hold, and which of its cards do not count toward that."""
    usual, rules, exempt = table.catalog.ready_limits.get(card_type), [], []
    for each in on_seat(table, Limit, seat):
        card, limited = each.active.card, each.active.rule.node.modifier.type
        if limited is card_type:
            rules.append(each)
        elif (
            limited is None and table.marked(BECAME).get(card, table.catalog.compiled[card].type) is card_type
        ):
            exempt.append(card)
    if usual is None and not any(each.modifier.is_fixed for each in rules):
        return None, exempt
    return max(1, total(usual or 0, rules)), exempt


def over_the_limit(table: Table, seat: int, card_type: CardType) -> list[int]:
    """The cards of a type that count toward the seat's limit, if they are too many."""
    limit, exempt = ready_limit(table, seat, card_type)
    held = [card for card in of_type(table, piles.READY[seat], card_type) if card not in exempt]
    return held if limit is not None and len(held) > limit else []


def abilities_work(table: Table, card: int, pile: int, seat: int) -> bool:
    own = table.catalog.compiled[card].own
    if Needs in own and not needs_are_met(table, bearing_on(table, Needs, card, pile), seat):
        return False
    return (_PAY_BAN not in own and _PAY_BAN not in table.in_force.rules) or may_pay(
        table, card, pile, seat, None
    )


def needs_are_met(table: Table, needs: list[ActiveRule], seat: int) -> bool:
    """Whether a card has what these rules of its own say that it needs, to pay or to be used."""
    for active in needs:
        context = _holding(table, active, seat, active.card, active.pile)
        if context and not active.rule.program.needs(context):
            return False
    return True


def may_pay(table: Table, card: int, pile: int, seat: int, against: int | None) -> bool:
    """Whether nothing forbids paying with it for the Line card `against`; with None, for anything."""
    for ban in on_card(table, _PAY_BAN, card, pile, seat):
        if ban.modifier.against is None or _is_against(ban, against):
            return False
    return against is None or all(
        _is_against(only, against) for only in on_card(table, UseOnly, card, pile, seat)
    )


def _is_against(rule: Applying, card: int | None, pile: int = LINE) -> bool:
    kind = rule.modifier.against
    return card is not None and kind is not None and kind.fits(rule.context, card, pile)


def worth(table: Table, card: int, pile: int, seat: int, against: int | None, usual: int = 1) -> int:
    """How many cards it counts as. Where it usually cannot pay, a rule must name the purchase."""
    rules = [
        each
        for each in on_card(table, Worth, card, pile, seat)
        if (usual if each.modifier.against is None else _is_against(each, against))
    ]
    return total(usual, rules) if against is None else max(0, total(usual, rules))


def is_protected(table: Table, card: int, pile: int, harm: EventKind, by: int, source: int | None) -> bool:
    """Whether seat `by` may not do this to the card. `source` is the card whose effect it is, if any."""
    return any(
        ban.modifier.against is None
        or (source is not None and _is_against(ban, source, table.pile_of(source)))
        for ban in on_card(table, BAN[harm], card, pile, by)
    )
