"""What activating a Line card takes."""

from itertools import combinations
from typing import NamedTuple

from cardrules.mission import piles
from cardrules.mission.in_force import Working
from cardrules.mission.modifiers import is_usable, level, on_card, total, worth
from cardrules.mission.selectors import amount, candidates
from cardrules.mission.table import Table
from cardrules.notes.ast import APCost, CardCost, Cards, Deed, Payment, Zone


class Demand(NamedTuple):
    """Cards worth `need` in all, from those that qualify. `payment` is the rule that asks for them, if any does."""

    need: int
    worths: dict[int, int]
    payment: Cards | None = None


def ap_cost(table: Table, card: int, seat: int) -> int:
    if card not in table.in_force.ap_costs:
        return 1
    return max(0, total(1, on_card(table, APCost, card, piles.LINE, seat)))


def ban_on(table: Table, card: int, seat: int) -> Working | None:
    """The rule that forbids activating the card, if any does."""
    bans = on_card(table, Deed.ACTIVATE, card, piles.LINE, seat) if card in table.in_force.bans else ()
    return bans[0].work if bans else None


def can_afford(table: Table, card: int, seat: int) -> bool:
    design, in_force = table.catalog.designs[card], table.in_force
    if card not in in_force.payments:
        if not design.need:
            return True
        payers = table.piles[design.pay_pile + 4 * seat]
        if in_force.payers.isdisjoint(payers) and not table.catalog.has_stand_ins:
            return len(payers) >= design.need
        if sum(payer not in in_force.payers for payer in payers) >= design.need:
            return True
    return is_payable(demands_of(table, card, seat))


def demands_of(table: Table, card: int, seat: int) -> list[Demand]:
    """The cards that must be paid."""
    design = table.catalog.designs[card]
    if card not in table.in_force.payments:
        return [_usual_demand(table, card, seat, design.need)] if design.need else []

    demands, usual = [], level(table, card, piles.LINE, seat) if design.is_mission else design.need
    for payment, frame, _ in on_card(table, Payment, card, piles.LINE, seat):
        if design.is_danger and not payment.extra and payment.cards.source[0].zone is Zone.READY:
            usual = 0
        worths = {
            c: _worth_against(table, c, table.pile_of(c), seat, card)
            for c in candidates(frame, payment.cards)
        }
        demands.append(
            Demand(amount(frame, payment.cards.count), {c: w for c, w in worths.items() if w}, payment.cards)
        )
    changes = on_card(table, CardCost, card, piles.LINE, seat)
    if changes and design.is_danger and not usual:
        # The named payment is the usual one, so that is what a discount or a surcharge changes.
        asked = sum(demand.need for demand in demands)
        change = total(asked, changes) - asked
        usual, demands = max(0, change), _discounted(demands, -change)
    elif changes:
        usual = total(usual, changes)
    return [*demands, _usual_demand(table, card, seat, usual)] if usual > 0 else demands


def _discounted(demands: list[Demand], discount: int) -> list[Demand]:
    left = []
    for demand in demands:
        taken = max(0, min(discount, demand.need))
        discount -= taken
        left.append(demand._replace(need=demand.need - taken))
    return left


def _worth_against(table: Table, payer: int, pile: int, seat: int, card: int) -> int:
    if payer not in table.in_force.payers:
        return 1
    return worth(table, payer, pile, seat, card) if is_usable(table, payer, pile, seat, card) else 0


def _usual_demand(table: Table, card: int, seat: int, need: int) -> Demand:
    pile = table.catalog.designs[card].pay_pile + 4 * seat
    worths = dict.fromkeys(table.piles[pile], 1)
    for payer in table.in_force.payers.intersection(worths):
        worths[payer] = _worth_against(table, payer, pile, seat, card)
        if not worths[payer]:
            del worths[payer]
    if table.catalog.has_stand_ins:
        for other in range(piles.READY + 4 * seat, piles.READY + 4 * seat + 4):
            for payer in table.piles[other] if other != pile else ():
                if (value := worth(table, payer, other, seat, card, usual=0)) and is_usable(
                    table, payer, other, seat, card
                ):
                    worths[payer] = value
    return Demand(need, worths)


def is_payable(demands: list[Demand]) -> bool:
    """A card pays only once, so demands are also checked in pairs, and all together."""
    if len(demands) == 1:
        return sum(demands[0].worths.values()) >= demands[0].need
    for group in (*combinations(demands, 1), *combinations(demands, 2), demands):
        cards = {card for demand in group for card in demand.worths}
        if sum(max(d.worths.get(card, 0) for d in group) for card in cards) < sum(d.need for d in group):
            return False
    return True
