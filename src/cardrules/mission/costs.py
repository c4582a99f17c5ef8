"""What activating a Line card takes."""

from itertools import combinations
from typing import NamedTuple

from cardrules.mission import piles
from cardrules.mission.modifiers import is_usable, level, on_card, total, worth
from cardrules.mission.selectors import amount, candidates
from cardrules.mission.table import Table
from cardrules.notes.ast import APCost, CardCost, Cards, Deed, Payment, Standing, Worth, Zone, holds


class Demand(NamedTuple):
    """Cards worth `need` in all, from those that qualify. `payment` is the rule that asks for them, if any does."""

    need: int
    worths: dict[int, int]
    payment: Cards | None = None


class Bill(NamedTuple):
    """`banned` is the rule that forbids the activation, as its card and its condition."""

    ap: int
    demands: tuple[Demand, ...]
    payable: bool
    banned: tuple[int, Standing] | None = None


_ONE_AP = Bill(1, (), True)


def bill(table: Table, card: int, seat: int) -> Bill:
    design = table.catalog.designs[card]
    modified = table.in_force.bears_on_activation or design.own
    if not modified:
        if not (design.is_danger or design.is_mission):
            return _ONE_AP
        demand = _usual_demand(table, card, seat, design.level if design.is_mission else 1)
        return Bill(1, (demand,), sum(demand.worths.values()) >= demand.need)

    demands, usual = [], level(table, card, piles.LINE, seat) if design.is_mission else int(design.is_danger)
    for payment, frame, _ in on_card(table, Payment, card, piles.LINE, seat):
        if design.is_danger and not payment.extra and holds(payment.cards.source, Zone.READY):
            usual = 0
        qualify = [
            c for c in candidates(frame, payment.cards) if is_usable(table, c, table.pile_of(c), seat, card)
        ]
        worths = {c: worth(table, c, table.pile_of(c), seat, card) for c in qualify}
        demands.append(
            Demand(amount(frame, payment.cards.count), {c: w for c, w in worths.items() if w}, payment.cards)
        )
    changes = on_card(table, CardCost, card, piles.LINE, seat)
    if design.is_danger and not usual:
        # The named payment is the usual one, so that is what a discount or a surcharge changes.
        asked = sum(demand.need for demand in demands)
        change = total(asked, changes) - asked
        usual, demands = max(0, change), _discounted(demands, -change)
    else:
        usual = total(usual, changes)
    if usual > 0:
        demands.append(_usual_demand(table, card, seat, usual))
    bans = on_card(table, Deed.ACTIVATE, card, piles.LINE, seat)
    ap = max(0, total(1, on_card(table, APCost, card, piles.LINE, seat)))
    return Bill(
        ap, tuple(demands), is_payable(demands), (bans[0].work.card, bans[0].work.rule) if bans else None
    )


def _discounted(demands: list[Demand], discount: int) -> list[Demand]:
    left = []
    for demand in demands:
        taken = max(0, min(discount, demand.need))
        discount -= taken
        left.append(demand._replace(need=demand.need - taken))
    return left


def _usual_demand(table: Table, card: int, seat: int, need: int) -> Demand:
    designs, wide = table.catalog.designs, table.in_force.by_topic
    is_mission = designs[card].is_mission
    everyone_changed = Worth in wide or Deed.PAY in wide
    pile = (piles.DANGER if is_mission else piles.READY) + 4 * seat
    worths = {}
    for payer in table.piles[pile]:
        if not (everyone_changed or designs[payer].own):
            worths[payer] = 1
        elif is_usable(table, payer, pile, seat, card) and (value := worth(table, payer, pile, seat, card)):
            worths[payer] = value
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
