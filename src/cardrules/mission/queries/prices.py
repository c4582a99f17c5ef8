"""What it takes to activate a Line card, or to step off it."""

from itertools import combinations

from cardrules.mission.model import piles
from cardrules.mission.model.compiled import (
    BAN,
    OFFER_TOPICS,
    PAWN_EVENTS,
    PAYER_TOPICS,
    PRICE_TOPICS,
    STEP_TOPICS,
    Topic,
)
from cardrules.mission.model.in_force import ActiveRule
from cardrules.mission.model.limits import MAX_AP
from cardrules.mission.model.marks import BECAME
from cardrules.mission.model.piles import LINE
from cardrules.mission.model.table import Table
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.modifiers import (
    Applying,
    bearing_on,
    first_to_hold,
    level,
    may_pay,
    needs_are_met,
    on_card,
    total,
    worth,
)
from cardrules.mission.queries.selectors import Glance, KindTest, is_as_printed
from cardrules.notes.ast import (
    APCost,
    CardCost,
    CountsAs,
    EventKind,
    MoveCost,
    Needs,
    Payment,
    PayWith,
    Worth,
)

ACTIVATION_BAN, STEP_BAN = BAN[EventKind.ACTIVATE], BAN[EventKind.MOVE]
_PAYER_TOPICS_BUT_NEEDS = tuple(topic for topic in PAYER_TOPICS if topic is not Needs)
_DUE_TOPICS = tuple(topic for topic in PRICE_TOPICS if topic is not APCost)
_BY_REACH = frozenset({*PRICE_TOPICS, *STEP_TOPICS, ACTIVATION_BAN})  # these bear only on the card at hand
_KEPT = 20_000  # offers, for each game


class Due:
    """Cards worth `need` in all, that fit all of `kinds`.

    Attributes:
        sources: The piles to pay from, each with the usual worth of its cards.
        worths: Each of those piles, with what is settled of its cards: a worth, or the test for a worth of 1.
        ones: The cards met so far that are always worth 1, so that a pile of them need only be counted.
    """

    __slots__ = ("kinds", "need", "ones", "sources", "worths")

    def __init__(self, need: int, sources: dict[int, int], kinds: tuple[KindTest, ...]) -> None:
        self.need, self.sources, self.kinds = need, sources, kinds
        self.ones: set[int] = set()
        self.worths = [(pile, dict[int, int | Glance]()) for pile in sources]


class Price:
    __slots__ = ("ap", "dues")

    def __init__(self, ap: int, dues: tuple[Due, ...]) -> None:
        self.ap, self.dues = ap, dues


# What is still needed, and the worth of each card that qualifies.
Demand = tuple[int, dict[int, int]]


class Offer:
    """What is settled about one card and seat for as long as the same rules bear on prices.

    Attributes:
        price: That of activating it, or `None` if that hangs on a count or a condition.
        dues: Its dues, or `None` if those do.
        step: The AP of a step off it, or `None` if that hangs on one too, or may be banned.
        step_ap: The least that a step may take.
        quiet_step: The same, if paying it is all that a step can bring about.
        ap: The least AP that activating it may take; more than anyone has, if it is surely banned.
        is_for_ap_only: Whether that is all that it takes.
        due: The price's one due, if it has just one.
        pile: The one pile that that due is paid from. The Line stands for several.
        menus: The seat's lists of open actions, from `actions.menus`.
        bans: The rules that might forbid activating it.
    """

    __slots__ = (
        "ap",
        "bans",
        "due",
        "dues",
        "is_for_ap_only",
        "menus",
        "pile",
        "price",
        "quiet_step",
        "step",
        "step_ap",
    )

    def __init__(self, table: Table, card: int, seat: int) -> None:
        has_dues, has_ap = (
            _is_steady(table, _DUE_TOPICS, card, LINE, seat),
            _is_steady(table, (APCost,), card, LINE, seat),
        )
        self.dues = _dues(table, card, seat) if has_dues else None
        self.ap = _ap(table, card, seat) if has_ap else 0
        self.price = Price(self.ap, self.dues) if has_ap and self.dues is not None else None
        is_settled = _is_steady(table, STEP_TOPICS, card, LINE, seat) and not bearing_on(
            table, STEP_BAN, card, LINE
        )
        self.step = step_cost(table, card, seat) if is_settled else None
        self.step_ap = self.step or 0
        self.due = self.price.dues[0] if self.price and len(self.price.dues) == 1 else None
        is_watched = table.catalog.watches_steps or not PAWN_EVENTS.isdisjoint(table.in_force.rules)
        is_timed = any(active.timed for active in bearing_on(table, MoveCost, card, LINE))
        self.quiet_step = None if is_watched or is_timed else self.step
        self.bans = bearing_on(table, ACTIVATION_BAN, card, LINE)
        if _is_steady(table, (ACTIVATION_BAN,), card, LINE, seat):
            if first_to_hold(table, self.bans, card, seat):
                self.ap = MAX_AP + 1
            else:
                self.bans = []
        self.is_for_ap_only = self.price is not None and not self.price.dues and not self.bans
        self.menus = table.catalog.menus[seat]
        self.pile = self.due.worths[0][0] if self.due and len(self.due.worths) == 1 else LINE


def _is_steady(table: Table, topics: tuple[Topic, ...], card: int, pile: int, seat: int) -> bool:
    """Whether the rules of these topics make the same of the card and seat however the other cards lie."""
    rules, own = table.in_force.rules, table.catalog.compiled[card].own
    for topic in topics:
        if topic in rules or topic in own:
            for active in bearing_on(table, topic, card, pile):
                if active.rule.is_for_holder and active.holder not in (None, seat):
                    continue
                if not active.rule.is_steady or not (
                    active.rule.is_own or _keeps_its_type(table, card, pile)
                ):
                    return False
    return True


def _keeps_its_type(table: Table, card: int, pile: int) -> bool:
    return pile not in piles.READY_AREAS and (
        card not in table.catalog.changeable or CountsAs not in table.in_force.rules
    )


def offer_for(table: Table, card: int, seat: int) -> Offer:
    """An offer is made once for each set of rules that can bear on it, whatever else is in force."""
    known: dict[int, Offer] = table.in_force.offers[seat]
    if card not in known:
        rules, made = table.in_force.rules, table.catalog.offers_made
        key: list[object] = [table.catalog.priced_like[card], seat]
        for topic in OFFER_TOPICS.intersection(rules):
            for active in rules[topic]:
                if card in active.rule.reach_on_line or topic not in _BY_REACH:
                    key += (active, card) if active.timed or active.card == card else (active,)
        if len(made) >= _KEPT:
            made.clear()
        known[card] = made.get(tuple(key)) or made.setdefault(tuple(key), Offer(table, card, seat))
    return known[card]


def price_of(table: Table, card: int, seat: int) -> Price:
    offer: Offer = table.in_force.offers[seat].get(card) or offer_for(table, card, seat)
    return offer.price or Price(
        _ap(table, card, seat), _dues(table, card, seat) if offer.dues is None else offer.dues
    )


def step_changes(table: Table, card: int, seat: int, way: int) -> list[Applying]:
    """`way` is 1 toward the End and -1 toward the deck. With 0, the rules for one way are left out."""
    found = on_card(table, MoveCost, card, LINE, seat)
    return found and [each for each in found if each.active.rule.way in (0, way)]


def step_cost(table: Table, card: int, seat: int, way: int = 0) -> int:
    return max(0, total(1, step_changes(table, card, seat, way)))


def ban_on(table: Table, topic: Topic, card: int, seat: int, way: int = 0) -> ActiveRule | None:
    """The rule that forbids activating the card, or stepping off it, if any does."""
    bans = bearing_on(table, topic, card, LINE)
    return first_to_hold(table, bans and [each for each in bans if each.rule.way in (0, way)], card, seat)


def _ap(table: Table, card: int, seat: int) -> int:
    return max(0, total(1, on_card(table, APCost, card, LINE, seat)))


def _dues(table: Table, card: int, seat: int) -> tuple[Due, ...]:
    compiled = table.catalog.compiled[card]
    dues, usual = [], level(table, card, LINE, seat) if compiled.is_mission else int(compiled.is_danger)
    for modifier, context, active in on_card(table, Payment, card, LINE, seat):
        assert modifier.payment is not None
        sources = [pile for place in modifier.payment.places for pile in place.piles(context)]
        if compiled.is_danger and not active.rule.node.modifier.extra and piles.READY[seat] in sources:
            usual = 0
        dues.append(Due(modifier.payment.count(context), dict.fromkeys(sources, 1), (modifier.payment.kind,)))
    changes = on_card(table, CardCost, card, LINE, seat)
    if compiled.is_danger and not usual:
        # The named payment is the usual one, so that is what a discount or a surcharge changes.
        asked = sum(due.need for due in dues)
        usual = total(asked, changes) - asked
        for due in dues:
            discount = max(0, min(-usual, due.need))
            usual, due.need = usual + discount, due.need - discount
    else:
        usual = total(usual, changes)
    if usual > 0:
        main = (piles.DANGER if compiled.is_mission else piles.READY)[seat]
        others = {
            pile: 0 for pile in piles.AREAS_OF[seat] if pile != main and _may_stand_in(table, card, pile)
        }
        only = (each.modifier.pay_with for each in on_card(table, PayWith, card, LINE, seat))
        dues.append(Due(usual, {main: 1, **others}, tuple(filter(None, only))))
    return tuple([due for due in dues if due.need > 0])


def _may_stand_in(table: Table, card: int, pile: int) -> bool:
    """Whether a rule could let a card pay for this one from a pile that does not usually pay for it."""
    return Worth in table.in_force.rules or card in table.catalog.bought_from.get(piles.ZONE[pile], ())


def _worth_toward(table: Table, due: Due, card: int, seat: int, payer: int, pile: int) -> int:
    """What a card is worth toward a due. If that cannot change, it is kept for next time."""
    has_rules = table.catalog.compiled[payer].own or not table.in_force.rules.keys().isdisjoint(PAYER_TOPICS)
    if not (has_rules or due.kinds):
        return _settle(due, payer, pile, due.sources[pile])
    context = Context(table, card, seat)
    fits = all(kind.fits(context, payer, pile) for kind in due.kinds) and may_pay(
        table, payer, pile, seat, card
    )
    value = worth(table, payer, pile, seat, card, due.sources[pile]) if fits else 0
    needs = bearing_on(table, Needs, payer, pile) if value else []
    is_of_one_kind = not due.kinds or is_as_printed(table, payer)
    if (
        is_of_one_kind
        and is_as_printed(table, card)
        and _is_steady(table, _PAYER_TOPICS_BUT_NEEDS, payer, pile, seat)
    ):
        if not needs:
            _settle(due, payer, pile, value)
        elif value == 1 and len(needs) == 1 and needs[0].rule.program.glance and piles.OWNER[pile] == seat:
            dict(due.worths)[pile][payer] = needs[0].rule.program.glance
    return value if needs_are_met(table, needs, seat) else 0


def _settle(due: Due, payer: int, pile: int, value: int) -> int:
    dict(due.worths)[pile][payer] = value
    if value == 1 and len(due.sources) == 1 and not due.kinds:
        due.ones.add(payer)
    return value


def qualifying(table: Table, due: Due, card: int, seat: int) -> dict[int, int]:
    """The seat's cards that can go toward a due, each with its worth."""
    found = {}
    for pile, known in due.worths:
        if due.ones and due.ones.issuperset(table.piles[pile]):
            return dict.fromkeys(table.piles[pile], 1)
        for payer in table.piles[pile]:
            value = known.get(payer)
            if value is None or (due.kinds and BECAME in table.marks):
                value = _worth_toward(table, due, card, seat, payer, pile)
            elif not isinstance(value, int):
                value = int(value(table, seat))
            if value:
                found[payer] = value
    return found


def demands_of(table: Table, price: Price, card: int, seat: int) -> list[Demand]:
    demands = []
    for due in price.dues:
        demands.append((due.need, qualifying(table, due, card, seat)))
    return demands


def can_afford(table: Table, price: Price, card: int, seat: int) -> bool:
    """Whether the seat has the cards for it."""
    if len(price.dues) != 1:
        return not price.dues or is_payable(demands_of(table, price, card, seat))
    return can_meet(table, price.dues[0], card, seat)


def can_meet(table: Table, due: Due, card: int, seat: int) -> bool:
    """As a sum over `qualifying`, but it stops as soon as there is enough."""
    need = due.need
    for pile, known in due.worths:
        for payer in table.piles[pile]:
            value = known.get(payer)
            if value is None or (due.kinds and BECAME in table.marks):
                value = _worth_toward(table, due, card, seat, payer, pile)
            need -= value if isinstance(value, int) else value(table, seat)
            if need <= 0:
                return True
    return False


def can_activate(table: Table, card: int, seat: int, free: bool = False) -> bool:
    """Whether nothing forbids it, and the seat has the cards or needs none. AP aside.

    A card that is set aside or in the discard is priced as if it were on the Line.
    """
    if table.pile_of(card) not in piles.ACTIVATED_FROM:
        return False
    offer = offer_for(table, card, seat)
    if offer.bans and first_to_hold(table, offer.bans, card, seat):
        return False
    price = offer.price or price_of(table, card, seat)
    return free or not price.dues or can_afford(table, price, card, seat)


def is_payable(demands: list[Demand]) -> bool:
    """A card pays only once, so demands are also checked in pairs, and all together."""
    for group in (*combinations(demands, 1), *combinations(demands, 2), demands):
        cards = {card for _, worths in group for card in worths}
        offered = sum(max(worths.get(card, 0) for _, worths in group) for card in cards)
        if offered < sum(need for need, _ in group):
            return False
    return True
