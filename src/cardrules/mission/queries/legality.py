"""Which actions are open. `text.refusals` only finds the words for why one is not."""

from collections import Counter

from cardrules.mission.model import piles
from cardrules.mission.model.actions import WAYS, Action007, basics, use
from cardrules.mission.model.in_force import ActiveRule
from cardrules.mission.model.limits import MAX_ACTIONS_A_TURN
from cardrules.mission.model.piles import LINE
from cardrules.mission.model.table import Table
from cardrules.mission.queries.context import context_of
from cardrules.mission.queries.modifiers import abilities_work, first_to_hold, on_card, on_seat
from cardrules.mission.queries.prices import (
    STEP_BAN,
    Offer,
    ban_on,
    can_activate,
    can_afford,
    can_meet,
    offer_for,
    price_of,
    step_cost,
)
from cardrules.notes.ast import Ability, MayActivate, Wrap


def open_actions(table: Table, pawn: int, seat: int, ap: int) -> tuple[Action007, ...]:
    """In a game that is not over, and with no question waiting.

    The pawn, the active seat and the AP are given apart: where the rules in force read only the piles, the
    table may be one from before some quiet steps and ends of turn.
    """
    card, in_force = table.piles[LINE][pawn - 1], table.in_force
    try:
        offer: Offer = in_force.offers[seat][card]
    except KeyError:
        offer = offer_for(table, card, seat)
    if ap >= offer.step_ap and (offer.step or _may_step(table, card, seat, ap)):
        found, with_activate = offer.menus[pawn][1]
    else:
        found, with_activate = offer.menus[pawn][0]
    if ap >= offer.ap and table.actions < MAX_ACTIONS_A_TURN:
        if offer.is_for_ap_only:
            found = with_activate
        elif offer.due and (not (held := table.piles[offer.pile]) or offer.due.ones.issuperset(held)):
            if len(held) >= offer.due.need and not (
                offer.bans and first_to_hold(table, offer.bans, card, seat)
            ):
                found = with_activate
        elif _may_activate(table, offer, card, seat, ap):
            found = with_activate
    if not in_force.adds_actions:
        return found
    if table.actions < MAX_ACTIONS_A_TURN:
        for action, active in (
            in_force.abilities[seat] if seat in in_force.abilities else abilities(table, seat)
        ):
            program = active.rule.program
            if ap < program.least_ap or (program.glance and not program.glance(table, seat)):
                continue
            if action not in found and use_objection(table, active, seat) is None:
                found = (*found[:-1], action, found[-1])
    return _widened(table, found, pawn, seat, ap) if table.catalog.widens_menu else found


def _widened(
    table: Table, found: tuple[Action007, ...], pawn: int, seat: int, ap: int
) -> tuple[Action007, ...]:
    """With each step judged by its way, and the cards that may be activated away from the pawn."""
    if table.catalog.has_ways:
        card = table.piles[LINE][pawn - 1]
        steps = [
            step
            for step in basics(seat)[:2]
            if slot_after(table, pawn, WAYS[step.text], seat) != pawn
            and _may_step(table, card, seat, ap, WAYS[step.text])
        ]
        found = (*steps, *(action for action in found if action.kind != "move"))
    if MayActivate in table.in_force.rules and table.actions < MAX_ACTIONS_A_TURN:
        distant = dict.fromkeys(
            action for action, card in distant_cards(table, seat) if _is_within_means(table, card, seat, ap)
        )
        found = (*found[:-1], *distant, found[-1])
    return found


def slot_after(table: Table, slot: int, steps: int, seat: int) -> int:
    """Where so many steps toward the End lead. They stop at either end, unless the Line wraps round."""
    end, slot = table.catalog.slots, slot + steps
    if 1 <= slot <= end:
        return slot
    return (slot - 1) % end + 1 if on_seat(table, Wrap, seat) else max(1, min(end, slot))


def distant_cards(table: Table, seat: int) -> list[tuple[Action007, int]]:
    """The cards that the seat may activate wherever they are, affordable or not, each with its action."""
    if MayActivate not in table.in_force.rules:
        return []
    found = []
    for pile, cards in enumerate(table.piles):
        if pile in piles.ACTIVATED_FROM:
            for card in cards if pile in piles.IN_SEQUENCE else sorted(cards):
                is_known = pile not in piles.FACE_DOWN or card in table.seen_by(seat)
                if is_known and on_card(table, MayActivate, card, pile, seat):
                    slot = table.slot_of(card) if pile == LINE else None
                    found.append((card, table.label(card), slot, f"slot {slot}" if slot else piles.KEY[pile]))
    places = Counter(label for label, _ in {(label, place) for _, label, _, place in found})
    return [
        (
            Action007(
                seat,
                "activate",
                f"activate {label}" + f" ({place})" * (places[label] > 1),
                label,
                slot,
                place,
            ),
            card,
        )
        for card, label, slot, place in found
    ]


def distant_card_for(table: Table, action: Action007) -> int:
    """Copies that lie together are one action, which takes the first that can be activated."""
    cards = (card for each, card in distant_cards(table, action.seat) if each == action)
    return next(card for card in cards if _is_within_means(table, card, action.seat, table.ap))


def _is_within_means(table: Table, card: int, seat: int, ap: int) -> bool:
    return price_of(table, card, seat).ap <= ap and can_activate(table, card, seat)


def _may_activate(table: Table, offer: Offer, card: int, seat: int, ap: int) -> bool:
    if offer.due:
        is_payable = can_meet(table, offer.due, card, seat)
    else:
        price = offer.price or price_of(table, card, seat)
        is_payable = ap >= price.ap and (not price.dues or can_afford(table, price, card, seat))
    return is_payable and not (offer.bans and first_to_hold(table, offer.bans, card, seat))


def _may_step(table: Table, card: int, seat: int, ap: int, way: int = 0) -> bool:
    """Free steps count toward the bound on a turn."""
    cost = step_cost(table, card, seat, way)
    return (
        cost <= ap
        and (cost > 0 or table.actions < MAX_ACTIONS_A_TURN)
        and not ban_on(table, STEP_BAN, card, seat, way)
    )


def use_objection(table: Table, active: ActiveRule, seat: int) -> str | None:
    """The code of the reason why an ability cannot be used, if there is one."""
    rule, card = active.rule, active.card
    if rule.uses and table.count(rule.uses, card) >= rule.node.uses.times:
        return "used-up"
    if not abilities_work(table, card, active.pile, seat):
        return "condition-not-met"
    code: str | None = rule.program.objection(context_of(table, active, seat))
    return code


def abilities(table: Table, seat: int) -> list[tuple[Action007, ActiveRule]]:
    """Those that the seat has on its turn, open or not, each with its action."""
    known: dict[int, list[tuple[Action007, ActiveRule]]] = table.in_force.abilities
    if seat not in known:
        found = []
        for active in table.in_force.rules.get(Ability, ()):
            if active.holder in (None, seat):
                compiled = table.catalog.compiled[active.card]
                found.append((use(seat, compiled.label, compiled.abilities.index(active.rule) + 1), active))
        known[seat] = sorted(found, key=lambda pair: pair[0].text)
    return known[seat]


def abilities_for(table: Table, action: Action007) -> list[ActiveRule]:
    """Copies of a card are one action. These are the ones that can be used."""
    copies = [active for each, active in abilities(table, action.seat) if each == action]
    if len(copies) == 1:
        return copies
    return [active for active in copies if use_objection(table, active, action.seat) is None] or copies
