"""What standing rules make of a number or a deed.

They resolve in one order: a card's own rules, then the Line's, then each seat's, then timed ones.
The last fixed amount replaces the usual one, and then every bonus and penalty is added.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from cardrules.mission.model import piles
from cardrules.mission.model.in_force import USUAL_AP, Working
from cardrules.mission.model.table import Table
from cardrules.mission.queries.conditions import is_true
from cardrules.mission.queries.selectors import Frame, amount, covers, fits, frame_of, seats
from cardrules.notes.ast import EventKind, ExtraAP, Level, Limit, MoveCost, Needs, UseOnly, Who, Worth
from cardrules.notes.vocabulary import LIMITED, CardType

_EVERYONE = Who.EVERYONE


class Applying(NamedTuple):
    """A modifier whose condition holds."""

    modifier: Any
    frame: Frame
    work: Working


def _applying(
    table: Table, work: Working, seat: int, card: int | None = None, pile: int = 0
) -> Applying | None:
    frame, rule = frame_of(table, work, seat), work.rule
    who = getattr(rule.modifier, "who", _EVERYONE)
    if who is not _EVERYONE and seat not in seats(frame, who):
        return None
    if frame.they is None:
        frame.they = seat
    if card is not None and not covers(frame, rule.modifier.cards, card, pile):
        return None
    return (
        Applying(rule.modifier, frame, work)
        if rule.condition is None or is_true(frame, rule.condition)
        else None
    )


def in_effect(table: Table, rules: Iterable[Working], seat: int) -> list[Applying]:
    """Those of `rules` that now hold for `seat`."""
    return [found for work in rules if (found := _applying(table, work, seat))]


def on_card(table: Table, topic: object, card: int, pile: int, seat: int) -> list[Applying]:
    """The modifiers of one class, or the bans of one deed, that hold for this card and seat."""
    found = []
    for rule in table.catalog.designs[card].own.get(topic, ()):
        if piles.is_in(pile, rule.where) and (
            own := _applying(table, Working(rule, card, piles.owner(pile)), seat)
        ):
            found.append(own)
    for work in table.in_force.by_topic.get(topic, ()):
        if wide := _applying(table, work, seat, card, pile):
            found.append(wide)
    return found


def total(usual: int, modifiers: Iterable[Applying]) -> int:
    change = 0
    for modifier, frame, _ in modifiers:
        if modifier.fixed:
            usual = amount(frame, modifier.amount)
        else:
            change += amount(frame, modifier.amount)
    return usual + change


def ap_bonuses(table: Table, seat: int) -> list[Applying]:
    return in_effect(table, table.in_force.by_topic.get(ExtraAP, ()), seat)


def turn_ap(table: Table, seat: int) -> int:
    """Before what was promised, and so it may be below 0."""
    plain = table.in_force.plain_ap
    return plain[seat] if plain else total(USUAL_AP, ap_bonuses(table, seat))


def level(table: Table, card: int, pile: int, seat: int) -> int:
    return max(0, total(table.catalog.designs[card].level, on_card(table, Level, card, pile, seat)))


def on_steps(table: Table, topic: object) -> list[Applying]:
    """The costs, or the bans, of a step off the pawn's slot."""
    card, found = table.card_at(table.pawn), []
    for each in in_effect(table, table.in_force.by_topic.get(topic, ()), table.turn):
        past = each.modifier.past if topic is MoveCost else each.modifier.cards
        if past is None or (card is not None and covers(each.frame, past, card, piles.LINE)):
            found.append(each)
    return found


def ready_limit(table: Table, seat: int, card_type: CardType) -> int | None:
    """How many of a type the seat's RA may hold."""
    usual = 1 if card_type in LIMITED else None
    if Limit not in table.in_force.by_topic:
        return usual
    rules = [
        each
        for each in in_effect(table, table.in_force.by_topic.get(Limit, ()), seat)
        if (
            each.modifier.type
            or table.pending.became.get(each.work.card)
            or table.catalog.designs[each.work.card].type
        )
        is card_type
    ]
    if usual is None and not any(each.modifier.fixed for each in rules):
        return None
    return max(1, total(usual or 0, rules))


def is_usable(table: Table, card: int, pile: int, seat: int, against: int | None) -> bool:
    """Whether the card may pay for the Line card `against`; with None, whether its abilities work."""
    for needs, frame, _ in on_card(table, Needs, card, pile, seat):
        if not is_true(frame, needs.condition):
            return False
    for ban, frame, _ in on_card(table, EventKind.PAY, card, pile, seat):
        if ban.against is None or (against is not None and fits(frame, ban.against, against, piles.LINE)):
            return False
    for only, frame, _ in on_card(table, UseOnly, card, pile, seat):
        if against is not None and not fits(frame, only.against, against, piles.LINE):
            return False
    return True


def worth(table: Table, card: int, pile: int, seat: int, against: int | None, usual: int = 1) -> int:
    """How many cards it counts as. Where it usually cannot pay, a rule must name the purchase."""
    rules = [
        each
        for each in on_card(table, Worth, card, pile, seat)
        if (
            usual
            if each.modifier.against is None
            else against is not None and fits(each.frame, each.modifier.against, against, piles.LINE)
        )
    ]
    return total(usual, rules) if against is None else max(0, total(usual, rules))


def is_shielded(frame: Frame, card: int, deed: EventKind | None, by: int) -> bool:
    """Whether this card's effect, run for seat `by`, may not touch the card, or may not do this to it."""
    table = frame.table
    pile, source = table.pile_of(card), table.pile_of(frame.this)
    bans = [
        each
        for threat in (EventKind.TARGET, deed)
        if threat
        for each in on_card(table, threat, card, pile, by)
    ]
    return any(
        ban.against is None or fits(reading, ban.against, frame.this, source) for ban, reading, _ in bans
    )
