"""The open actions, from what is known beforehand of the card at the pawn."""

from contextlib import suppress
from functools import cache

import attrs

from cardrules.mission.engine.pawn import step_cost
from cardrules.mission.model import piles
from cardrules.mission.model.actions import Action007, menu
from cardrules.mission.model.compiled import PAYER_TOPICS, is_steady
from cardrules.mission.model.in_force import Working
from cardrules.mission.model.limits import MAX_ACTIONS_A_TURN
from cardrules.mission.model.piles import LINE
from cardrules.mission.model.table import Table
from cardrules.mission.plain.searches import Probe, Unusual, any_of, is_as_printed, probe
from cardrules.mission.queries.modifiers import in_effect
from cardrules.mission.queries.prices import Due, price_of, worth_toward
from cardrules.mission.queries.selectors import Frame, covers, fits, frame_of
from cardrules.notes.ast import (
    Ability,
    EventKind,
    GainAP,
    Jump,
    Move,
    MoveCost,
    Needs,
    Ref,
    Standing,
    Worth,
    Zone,
    contains,
)
from cardrules.notes.vocabulary import CardType

Worths = tuple[dict[int, int | Probe | None], frozenset[int]]

_NO_PAYERS: Worths = ({}, frozenset())
_ALWAYS: Probe = (LINE, frozenset(), True)


class Offer:
    """What one seat needs in order to step off one card, or to activate it, while the same rules bear on it.

    Attributes:
        worths: For the `particular` payers, which may not be worth 1: their worth, or for the likes of "RV"
            what makes it 1. None if only the full rules can say.
        by_kind: Whether only some kinds of card can pay.
        bans: What would forbid it.
        menus: The open actions, by the pawn's slot, then whether a step is open, then whether activating is.
    """

    __slots__ = ("ap", "bans", "by_kind", "menus", "need", "particular", "pile", "step", "worths")

    def __init__(self, table: Table, card: int) -> None:
        seat, design, topics = table.turn, table.catalog.designs[card], table.in_force.by_topic
        price, tolls = price_of(table, card, seat), topics.get(MoveCost, ())
        self.ap, self.step = price.ap, step_cost(table) if card in table.in_force.tolls else 1
        self.pile = piles.READY + 4 * seat + design.is_mission
        if (
            card in table.in_force.unsteady
            or [due.sources for due in price.dues] not in ([], [((self.pile, 1),)])
            or not (self.step and topics.keys().isdisjoint((EventKind.MOVE, EventKind.PAY, Worth)))
            or not all(
                toll.rule.modifier.past is Ref.THIS and (toll.card != card or is_steady(toll.rule))
                for toll in tolls
            )
        ):
            raise Unusual
        self.need = price.dues[0].need if price.dues else 0
        self.by_kind = any(due.kinds for due in price.dues)
        self.worths, self.particular = _worths(table, price.dues[0], card) if price.dues else _NO_PAYERS
        own = [
            Working(rule, card, None)
            for rule in design.own.get(EventKind.ACTIVATE, ())
            if piles.is_in(LINE, rule.where)
        ]
        bans = (*own, *topics.get(EventKind.ACTIVATE, ())) if card in table.in_force.bans else ()
        self.bans = [ban for work in bans if (ban := _ban(table, work, card))]
        self.menus = _menus(seat)


@cache
def _menus(seat: int) -> list[list[list[tuple[Action007, ...]]]]:
    flags = (False, True)
    return [
        [[menu(seat, pawn, step, take) for take in flags] for step in flags]
        for pawn in range(piles.SLOTS + 1)
    ]


def _worths(table: Table, due: Due, card: int) -> Worths:
    catalog, seat = table.catalog, table.turn
    known: Worths | None = catalog.known_worths.get((card, seat, due.kinds))
    if known is None:
        payers = catalog.everything if due.kinds else catalog.particular_payers
        worths = {payer: worth for payer in payers if (worth := _worth(table, due, card, payer)) != 1}
        known = catalog.known_worths[card, seat, due.kinds] = worths, frozenset(worths)
    return known


def _worth(table: Table, due: Due, card: int, payer: int) -> int | Probe | None:
    if payer not in table.catalog.unsteady_payers:
        return worth_toward(table, due, card, table.turn, payer, due.sources[0])
    own = table.catalog.designs[payer].own
    match [rule for topic in PAYER_TOPICS for rule in own.get(topic, ())]:
        case [Standing(Needs(condition), None, None)] if payer not in table.catalog.chameleons:
            if not all(
                fits(Frame(table, card, table.turn), kind, payer, due.sources[0][0]) for kind in due.kinds
            ):
                return 0
            if not contains(condition, *CardType):  # a card may become another type
                with suppress(Unusual):
                    return probe(Frame(table, payer, table.turn), condition)
    return None


def _ban(table: Table, work: Working, card: int) -> Probe | None:
    unconditional = attrs.evolve(work.rule, condition=None)
    if work.timed or not is_steady(unconditional):
        raise Unusual
    for ban, frame, _ in in_effect(table, [work._replace(rule=unconditional)], table.turn):
        if covers(frame, ban.cards, card, LINE):
            return probe(frame, work.rule.condition) if work.rule.condition else _ALWAYS
    return None


def _abilities(table: Table, seat: int) -> list[tuple[Action007, Probe]]:
    found = {}
    for action, work in table.in_force.abilities[seat]:
        if work.card in table.in_force.payers or action in found or work.rule.where is Zone.DISCARD:
            raise Unusual
        match work.rule:
            case Ability(Move(Ref.THIS), GainAP(int(amount)), _, None, None) if amount:
                found[action] = _ALWAYS
            case Ability(Move(Ref.THIS), Move(cards) | Jump(cards), _, None, None):
                found[action] = any_of(frame_of(table, work, seat), cards)
            case _:
                raise Unusual
    return list(found.items())


def learn(table: Table) -> None:
    """Work out the offer at the pawn, and the active seat's abilities. What is unusual is marked False."""
    in_force, card, seat = table.in_force, table.piles[LINE][table.pawn - 1], table.turn
    if table.pending.became:  # nothing may be learnt from cards that are not as printed
        return
    if card not in in_force.offers[seat]:
        in_force.offers[seat][card] = False
        with suppress(Unusual):
            in_force.offers[seat][card] = Offer(table, card)
    if in_force.abilities[seat] and seat not in in_force.plain_abilities:
        in_force.plain_abilities[seat] = False
        with suppress(Unusual):
            in_force.plain_abilities[seat] = _abilities(table, seat)


def toll(table: Table, card: int, seat: int) -> int | None:
    """The AP for a step off the card, if that is known and the step does nothing else."""
    offer: Offer | None = table.in_force.offers[seat].get(card)
    return offer.step if offer and not (table.catalog.has_landings or table.pending.timed) else None


def payers_of(offer: Offer, table: Table) -> dict[int, int]:
    """The cards that can pay, in order, each with its worth."""
    cards = table.piles
    for card in table.pending.became:
        if card in cards[offer.pile] and (
            offer.by_kind or card in offer.particular or card in table.catalog.copied
        ):
            raise Unusual
    found = dict.fromkeys(sorted(cards[offer.pile]), 1)
    for payer in offer.particular.intersection(found):
        worth = offer.worths[payer]
        if worth is None:
            raise Unusual
        found[payer] = worth if isinstance(worth, int) else worth[1].isdisjoint(cards[worth[0]]) is worth[2]
        if not found[payer]:
            del found[payer]
    return found


def open_actions(board: Table, pawn: int, turn: int, ap: int) -> tuple[Action007, ...] | None:
    """The open actions, or None if they are not known this way."""
    in_force, cards = board.in_force, board.piles
    offer: Offer | None = in_force.offers[turn].get(cards[LINE][pawn - 1])
    if not offer or board.actions >= MAX_ACTIONS_A_TURN:
        return None
    is_open = ap >= offer.ap
    if is_open and offer.need:
        held = cards[offer.pile]
        if not held:
            is_open = False
        elif board.pending.became:
            try:
                is_open = sum(payers_of(offer, board).values()) >= offer.need
            except Unusual:
                return None
        elif offer.particular.isdisjoint(held):
            is_open = len(held) >= offer.need
        else:
            total = 0
            for payer in held:
                worth = offer.worths.get(payer, 1)
                if worth is None:
                    return None
                total += worth if isinstance(worth, int) else worth[1].isdisjoint(cards[worth[0]]) is worth[2]
            is_open = total >= offer.need
    if not (offer.bans or in_force.abilities[turn]):
        return offer.menus[pawn][ap >= offer.step][is_open]

    abilities = in_force.plain_abilities.get(turn) if in_force.abilities[turn] else ()
    if abilities is None or abilities is False:
        return None
    if board.pending.became and not all(
        is_as_printed(board, pile) for pile, _, _ in (*offer.bans, *(probe for _, probe in abilities))
    ):
        return None
    for pile, wanted, is_absent in offer.bans:
        is_open &= wanted.isdisjoint(cards[pile]) is not is_absent
    found = offer.menus[pawn][ap >= offer.step][is_open]
    for action, (pile, wanted, is_absent) in abilities:
        if wanted.isdisjoint(cards[pile]) is is_absent:
            found = (*found[:-1], action, found[-1])
    return found
