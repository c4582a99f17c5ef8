"""The lasting wording of answers that pick a card: its name, and where it lies if that alone will not do."""

from collections import Counter
from collections.abc import Iterable, Sequence
from operator import getitem

from cardrules.mission.model import piles
from cardrules.mission.model.actions import DONE, Action007
from cardrules.mission.model.table import Table


def distinct(table: Table, cards: Sequence[int]) -> Sequence[int]:
    """The cards, with one standing for all the copies that share a pile other than the Line."""
    if table.catalog.copied.isdisjoint(cards):
        return cards
    line, firsts = table.piles[piles.LINE], dict[object, int]()
    for card in cards:
        firsts.setdefault(card if card in line else (table.pile_of(card), table.name(card)), card)
    return list(firsts.values())


def card_answers(table: Table, seat: int, cards: Sequence[int]) -> tuple[Action007, ...]:
    line, known, answers = table.piles[piles.LINE], table.catalog.known_answers[seat], []
    pile = line  # cards come pile by pile, so the last one's is the place to look first
    for card in cards:
        # A place is a pile, or a slot of the Line counted back from the End.
        if card in line:
            place, pile = line.index(card) - len(line), line
        elif card not in pile:
            place = table.pile_of(card)
            pile = table.piles[place]
        answers.append(
            known[place].get(card) or known[place].setdefault(card, _answer(table, seat, card, place))
        )
    if table.catalog.copied.isdisjoint(cards) and table.pending.became.keys().isdisjoint(cards):
        return tuple(answers)
    names = Counter([DONE, *(table.name(card).casefold() for card in cards)])
    return tuple(
        answer._replace(text=name if names[name.casefold()] == 1 else f"{name} ({answer.detail})")
        for name, answer in zip(map(table.name, cards), answers, strict=True)
    )


def known_answers(
    table: Table, seat: int, cards: Sequence[int], places: Iterable[int]
) -> tuple[Action007, ...]:
    """As `card_answers`, and sooner, for a caller that knows each card's place."""
    if not table.pending.became and table.catalog.copied.isdisjoint(cards):
        try:
            return tuple(map(getitem, map(table.catalog.known_answers[seat].__getitem__, places), cards))
        except KeyError:
            pass
    return card_answers(table, seat, cards)


def _answer(table: Table, seat: int, card: int, place: int) -> Action007:
    slot = table.slot_of(card) if place < 0 else None
    where = f"slot {slot}" if slot else _pile_key(place)
    return Action007(seat, "answer", table.label(card), table.label(card), slot, where)


def _pile_key(pile: int) -> str:
    if pile < piles.SHARED:
        return ("line", "deck", "discard", "removed", "resolving")[pile]
    return f"seat {piles.owner(pile)} {piles.AREA_KEYS[(pile - piles.SHARED) % 4]}"
