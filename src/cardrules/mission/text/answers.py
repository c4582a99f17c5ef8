"""The text of an answer that picks a card: its name, with more only where the name is ambiguous.

Saves and records store these texts, so they must not change.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from cardrules.core.text import counted
from cardrules.mission.model import piles
from cardrules.mission.model.actions import DONE, Action007
from cardrules.mission.model.marks import BECAME, COUNTERS, HOST, ORIGIN, USES, USES_THIS_TURN, Mark
from cardrules.mission.model.table import Pile, Table
from cardrules.mission.text import holdings


def traits(table: Table, card: int) -> tuple[str, ...]:
    """What sets a card apart from a fresh copy: its marks, and the timed rules on it."""
    found = [
        _mark_in_words(table, mark, values[card])
        for mark, values in table.marks.items()
        if mark.on == "card" and card in values and mark is not BECAME
    ]
    found += [
        f"under {table.label(timed.note)}"
        for timed in table.timed
        if (card in timed.cards and timed.rule.needs_it) or (card == timed.this and timed.rule.speaks_of_this)
    ]
    if HOST in table.marks:
        found += [
            f"over {holdings.public_name(table, each)}" + holdings.on_card(table, each)
            for each in holdings.cards_under(table, card)
        ]
    return tuple(sorted(found))


def _mark_in_words(table: Table, mark: Mark, value: Any) -> str:
    """Such as `2 uses`. Uses of any rule but the first say which."""
    if mark.name in (USES.name, USES_THIS_TURN.name):
        return (
            counted(value, "use")
            + " this turn" * (mark.name == USES_THIS_TURN.name)
            + f" of rule {mark.detail}" * (mark.detail != "1")
        )
    if mark.name == COUNTERS.name:
        return holdings.so_many(COUNTERS, mark.detail, value)
    if mark is ORIGIN:
        return f"from {holdings.place_name(value)}"
    words = f"{mark.detail} {mark.name.replace('_', ' ')}".strip()
    return words if mark.secret else f"{words}: {table.label(value) if mark.holds == 'card' else value}"


def distinct(table: Table, cards: Sequence[int]) -> Sequence[int]:
    """The cards, with identical copies in one pile counted once. Line and face-down cards are all kept."""
    if table.catalog.copied.isdisjoint(cards):
        return cards
    apart, firsts = table.piles[piles.LINE] + table.face_down(), dict[object, int]()
    for card in cards:
        firsts.setdefault(
            card if card in apart else (table.pile_of(card), table.name(card), traits(table, card)), card
        )
    return list(firsts.values())


def card_answers(table: Table, seat: int, cards: Sequence[int]) -> tuple[Action007, ...]:
    if table.catalog.hides_cards and (face_down := set(table.face_down()).intersection(cards)):
        named = iter(card_answers(table, seat, [card for card in cards if card not in face_down]))
        return tuple(
            Action007(seat, "answer", holdings.public_name(table, card)) if card in face_down else next(named)
            for card in cards
        )
    line, known, answers = table.piles[piles.LINE], table.catalog.answers[seat], []
    pile: Pile = ()  # cards come pile by pile, so the last one's is the place to look first
    for card in cards:
        # A place is a pile, or a slot of the Line counted back from the End.
        if card not in pile:
            place = line.index(card) - len(line) if card in line else table.pile_of(card)
            pile, there = () if place < 0 else table.piles[place], known[place]
        answers.append(there.get(card) or there.setdefault(card, _answer(table, seat, card, place)))
    is_changed = BECAME in table.marks and not table.marks[BECAME].keys().isdisjoint(cards)
    if is_changed or (table.catalog.copied and not table.catalog.copied.isdisjoint(cards)):
        return _told_apart(table, cards, answers)
    return tuple(answers)


def _answer(table: Table, seat: int, card: int, place: int) -> Action007:
    slot = table.slot_of(card) if place < 0 else None
    where = f"slot {slot}" if slot else piles.KEY[place]
    return Action007(seat, "answer", table.label(card), table.label(card), slot, where)


def _told_apart(table: Table, cards: Sequence[int], answers: list[Action007]) -> tuple[Action007, ...]:
    """Add the place to cards of one name; and if they share a place, their counters, uses and the like."""
    names = list(map(table.name, cards))
    together = Counter((name.casefold(), answer.detail) for name, answer in zip(names, answers, strict=True))
    places = Counter([DONE, *(name for name, _ in together)])
    told = []
    for card, name, answer in zip(cards, names, answers, strict=True):
        notes = [answer.detail] * (places[name.casefold()] > 1)
        notes += traits(table, card) if together[name.casefold(), answer.detail] > 1 else ()
        told.append(answer._replace(text=f"{name} ({', '.join(notes)})" if notes else name))
    return tuple(told)
