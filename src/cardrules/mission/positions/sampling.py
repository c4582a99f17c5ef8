"""Taking out of a table what one seat cannot know, and dealing it back in at random."""

from collections.abc import Collection
from typing import NamedTuple

from cardrules.core import chance
from cardrules.mission.engine import steps
from cardrules.mission.engine.run import Chance
from cardrules.mission.engine.steps import Waiting
from cardrules.mission.model.actions import Action007
from cardrules.mission.model.in_force import find_in_force
from cardrules.mission.model.piles import DECK
from cardrules.mission.model.table import Pile, Table

_ORDER, _PICKS = range(2)  # unrelated streams of one deal's luck


class Past(NamedTuple):
    """An action under way, as far as one seat saw it.

    Attributes:
        origin: The table before the action, with what the seat does not know taken out.
        known: The cards of that table's deck whose places the seat knows, or has learnt since.
        answered: The answers so far. `None` is another player's pick among hidden cards.
        chances: The luck so far. A shuffle of the deck keeps only the places in `settled`.
        settled: For each shuffle in the deck, by its number in `chances`: the cards that the seat
            has since seen, as numbers in the sorted deck.
        shown: The names of the cards that have come to light, which a hidden pick may have been.
    """

    origin: Table
    known: frozenset[int]
    action: Action007 | None
    answered: tuple[int | None, ...]
    chances: tuple[Chance, ...]
    settled: dict[int, frozenset[int]]
    shown: frozenset[str]


def known_to(table: Table, seat: int) -> frozenset[int]:
    """The cards whose place in the deck the seat knows."""
    return table.pending.seen.get(seat, frozenset())


def redealt(table: Table, known: Collection[int], luck: int | None = None) -> Table:
    """The table with the other cards of its deck in sorted order, or with `luck` in a random one."""
    new, deck, pending = table.copy(), table.piles[DECK], table.pending
    new.piles, new.luck = table.piles.copy(), luck or 0
    new.piles[DECK] = _refilled(deck, known, None if luck is None else chance.source(luck, _ORDER))
    if pending.seen:  # others still know the same places, whatever now lies there
        instead = dict(zip(deck, new.piles[DECK], strict=True))
        seen = {seat: frozenset(instead[card] for card in cards) for seat, cards in pending.seen.items()}
        new.pending = pending._replace(seen=seen)
    if any(timed.cards for timed in pending.timed):  # one may be about a card that only its player has seen
        hidden = {card for card in deck if card not in known}
        timed = (t._replace(cards=tuple(c for c in t.cards if c not in hidden)) for t in pending.timed)
        new.pending = new.pending._replace(timed=tuple(timed))
        new.in_force = find_in_force(new)
    return new


def _refilled(deck: Pile, known: Collection[int], luck: int | None) -> Pile:
    unknown = sorted(card for card in deck if card not in known) if known else sorted(deck)
    if luck is not None:
        unknown = chance.shuffled(luck, unknown)[0]
    if not known:
        return tuple(unknown)
    supply = iter(unknown)
    return tuple(card if card in known else next(supply) for card in deck)


def answers_given(waiting: Waiting) -> list[Action007]:
    """The answers so far, which `waiting` holds only as numbers."""
    given = []
    for step, index in enumerate(waiting.answered):
        _, asked = steps.carry_out(
            waiting.origin, waiting.action, 0, waiting.answered[:step], waiting.chances
        )
        assert asked is not None
        given.append(asked.answers[index % len(asked.answers)])
    return given


def _picks_from_deck(answer: Action007) -> bool:
    return answer.card is not None and answer.detail == "deck"


def past_of(table: Table, waiting: Waiting, seat: int) -> Past:
    """The action that led to `table` and its question, as the seat saw it."""
    # The deck has had one order before each shuffle and one after the last. What was learnt of each stays.
    decks = [waiting.origin.piles[DECK], *(before.piles[DECK] for _, before in waiting.shuffles)]
    ends = [*(before for _, before in waiting.shuffles), table]
    learnt = [
        known_to(end, seat).union(set(deck).difference(end.piles[DECK]))
        for deck, end in zip(decks, ends, strict=True)
    ]
    chances, settled = list(waiting.chances), {}
    for (number, before), known in zip(waiting.shuffles, learnt[1:], strict=True):
        order = chances[number]
        assert isinstance(order, tuple)
        settled[number] = frozenset(n for n, card in enumerate(sorted(before.piles[DECK])) if card in known)
        chances[number] = _refilled(order, settled[number], None)
    for number, order in enumerate(waiting.chances):
        if isinstance(order, tuple) and number not in settled and _left_no_trace(table, waiting, number):
            settled[number], chances[number] = frozenset(), tuple(sorted(order))

    answered: tuple[int | None, ...] = waiting.answered
    if waiting.shuffles or table.pending.seen or any(map(_picks_from_deck, waiting.answers)):
        answered = tuple(
            None if answer.seat != seat and _picks_from_deck(answer) else index
            for index, answer in zip(waiting.answered, answers_given(waiting), strict=True)
        )
    shown = frozenset(table.label(card) for cards in learnt for card in cards)
    origin = redealt(waiting.origin, learnt[0])
    return Past(origin, learnt[0], waiting.action, answered, tuple(chances), settled, shown)


def _left_no_trace(table: Table, waiting: Waiting, number: int) -> bool:
    """Whether a shuffle of a few cards could have gone otherwise unseen, as one within the deck can."""
    chances = list(waiting.chances)
    order = chances[number]
    assert isinstance(order, tuple)
    chances[number] = (*order[1:], *order[:1])
    try:
        other, _ = steps.carry_out(waiting.origin, waiting.action, 0, waiting.answered, chances)
    except ValueError:
        return False
    return all(pile == table.piles[n] for n, pile in enumerate(other.piles) if n != DECK)


def relived(past: Past, luck: int) -> tuple[Table, Waiting | None] | None:
    """The action run again on a new deal of all that was hidden, or `None` if it cannot be."""
    origin, chances = redealt(past.origin, past.known, luck), list(past.chances)
    for number, settled in past.settled.items():
        order = chances[number]
        assert isinstance(order, tuple)
        chances[number] = _refilled(order, settled, chance.source(luck, _ORDER, number))

    answered: tuple[int, ...] = ()
    try:
        for index in past.answered:
            if index is None:
                _, asked = steps.carry_out(origin, past.action, luck, answered, chances)
                if asked is None:
                    return None
                index = _guess(asked.answers, past.shown, chance.source(luck, _PICKS, len(answered)))
            answered += (index,)
        return steps.carry_out(origin, past.action, luck, answered, chances)
    except (ValueError, KeyError):  # on this deal the luck so far does not fit, or the action is not open
        return None


def _guess(answers: tuple[Action007, ...], shown: Collection[str], luck: int) -> int:
    """A hidden pick. It leans to the cards that have come to light, or a search would rarely find them."""
    picks = [n for n, answer in enumerate(answers) if _picks_from_deck(answer)] or [0]
    leans, luck = chance.roll(luck, 2)
    if leans:
        picks = [n for n in picks if answers[n].card in shown] or picks
    return picks[chance.roll(luck, len(picks))[0]]
