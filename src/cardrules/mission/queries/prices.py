"""What activating a Line card takes."""

from itertools import combinations
from typing import NamedTuple

from cardrules.mission.model import piles
from cardrules.mission.model.in_force import Working
from cardrules.mission.model.table import Table
from cardrules.mission.queries.modifiers import is_usable, level, on_card, total, worth
from cardrules.mission.queries.selectors import Frame, amount, fits, piles_of
from cardrules.notes.ast import APCost, CardCost, EventKind, Kind, Payment, PayWith


class Due(NamedTuple):
    """Cards worth `need` in all, that fit all of `kinds`. Each pile has its cards' usual worth."""

    need: int
    sources: tuple[tuple[int, int], ...]
    kinds: tuple[Kind, ...]


class Price(NamedTuple):
    ap: int
    dues: tuple[Due, ...]


# What is still needed, and the worth of each card that qualifies.
Demand = tuple[int, dict[int, int]]


def price_of(table: Table, card: int, seat: int) -> Price:
    """Worked out once for each set of rules in force, unless it hangs on a count or a condition."""
    known = table.in_force.prices[seat]
    price: Price | None = known.get(card)
    if price is None:
        price = Price(
            max(0, total(1, on_card(table, APCost, card, piles.LINE, seat))),
            _dues(table, card, seat),
        )
        if card not in table.in_force.unsteady:
            known[card] = price
    return price


def _dues(table: Table, card: int, seat: int) -> tuple[Due, ...]:
    design = table.catalog.designs[card]
    dues, usual = [], level(table, card, piles.LINE, seat) if design.is_mission else int(design.is_danger)
    for payment, frame, _ in on_card(table, Payment, card, piles.LINE, seat):
        sources = [pile for place in payment.cards.source for pile in piles_of(frame, place)]
        if design.is_danger and not payment.extra and piles.READY + 4 * seat in sources:
            usual = 0
        dues.append(
            Due(
                amount(frame, payment.cards.count),
                tuple((pile, 1) for pile in sources),
                (payment.cards.kind,),
            )
        )
    changes = on_card(table, CardCost, card, piles.LINE, seat)
    if design.is_danger and not usual:
        # The named payment is the usual one, so that is what a discount or a surcharge changes.
        asked = sum(due.need for due in dues)
        usual = total(asked, changes) - asked
        for index, due in enumerate(dues):
            discount = max(0, min(-usual, due.need))
            usual, dues[index] = usual + discount, due._replace(need=due.need - discount)
    else:
        usual = total(usual, changes)
    first = piles.READY + 4 * seat
    main = first + design.is_mission  # the DP follows the RA
    stand_ins = [pile for pile in range(first, first + 4) if pile != main and table.catalog.has_stand_ins]
    only = tuple(each.modifier.kind for each in on_card(table, PayWith, card, piles.LINE, seat))
    dues.append(Due(usual, ((main, 1), *((pile, 0) for pile in stand_ins)), only))
    return tuple(due for due in dues if due.need > 0)


def worth_toward(table: Table, due: Due, card: int, seat: int, payer: int, source: tuple[int, int]) -> int:
    pile, usual = source
    if due.kinds and not all(fits(Frame(table, card, seat), kind, payer, pile) for kind in due.kinds):
        return 0
    if payer not in table.in_force.payers:
        return usual
    return worth(table, payer, pile, seat, card, usual) if is_usable(table, payer, pile, seat, card) else 0


def qualifying(table: Table, due: Due, card: int, seat: int) -> dict[int, int]:
    """The seat's cards that can go toward a due, each with its worth."""
    return {
        payer: value
        for source in due.sources
        for payer in table.piles[source[0]]
        if (value := worth_toward(table, due, card, seat, payer, source))
    }


def demands_of(table: Table, price: Price, card: int, seat: int) -> list[Demand]:
    return [(due.need, qualifying(table, due, card, seat)) for due in price.dues]


def can_afford(table: Table, card: int, seat: int) -> bool:
    """Whether the seat has the cards for it."""
    demands = demands_of(table, price_of(table, card, seat), card, seat)
    return (
        sum(demands[0][1].values()) >= demands[0][0]
        if len(demands) == 1
        else not demands or is_payable(demands)
    )


def ban_on(table: Table, card: int, seat: int) -> Working | None:
    """The rule that forbids activating the card, if any does."""
    bans = on_card(table, EventKind.ACTIVATE, card, piles.LINE, seat) if card in table.in_force.bans else ()
    return bans[0].work if bans else None


def is_payable(demands: list[Demand]) -> bool:
    """A card pays only once, so demands are also checked in pairs, and all together."""
    for group in (*combinations(demands, 1), *combinations(demands, 2), demands):
        cards = {card for _, worths in group for card in worths}
        if sum(max(worths.get(card, 0) for _, worths in group) for card in cards) < sum(
            need for need, _ in group
        ):
            return False
    return True
