"""An action under way, as one seat saw it. Samples of it are made in reliving.py.

A waiting state is the table before the action, with the answers and the luck so far. Those hold secrets: the
deck's order, shuffles, and other players' hidden picks. So the action is first retold in the one fixed way
that looks the same to the seat. Each hidden pick becomes the first on offer, and each shuffle of a few cards
leaves them as they lie, with the deck arranged beforehand to give the same result. A sample then has only to
deal the unseen cards, however many were reordered.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardrules.core.events import Event
from cardrules.mission.engine import steps
from cardrules.mission.engine.run import UNSHUFFLED, Answered, Chance, LuckMismatch, Shuffled
from cardrules.mission.engine.steps import Waiting
from cardrules.mission.model.actions import Action007
from cardrules.mission.model.piles import DECK, KEY
from cardrules.mission.model.table import Table
from cardrules.mission.positions.describing import fingerprint
from cardrules.mission.positions.sampling import kinds_sought, redealt, with_hidden

_STOP = -1  # "done" is the last answer, however many cards are on offer

Trace = list[Answered | Shuffled]


class Story(NamedTuple):
    """One way that the action may have gone."""

    origin: Table
    action: Action007 | None
    answered: tuple[int, ...]
    chances: tuple[Chance, ...]

    def with_answer(self, number: int, index: int) -> "Story":
        return self._replace(answered=(*self.answered[:number], index, *self.answered[number + 1 :]))

    def with_chance(self, number: int, order: Chance) -> "Story":
        return self._replace(chances=(*self.chances[:number], order, *self.chances[number + 1 :]))


class Recollection(NamedTuple):
    """A story with nothing in it that the seat has not seen.

    Attributes:
        known: The origin's hidden cards whose places the seat knows, or has learnt since.
        settled: For each shuffle of the deck, by its number among the chances: the cards that the seat has
            since seen, by their place.
        apart: The places, among the origin's hidden cards, of those that are now face down.
        in_deck: The cards that the seat has found to be in the deck, so that they are not among those.
        said: The answers that were given openly.
        events: What the seat saw happen, in a game where that may help to find a sample.
    """

    story: Story
    known: frozenset[int]
    settled: Mapping[int, Mapping[int, int]]
    apart: frozenset[int]
    in_deck: frozenset[int]
    said: tuple[str, ...]
    events: Sequence[Event]


class Telling(NamedTuple):
    """A story played out, with what the seat saw: `sight` as a view has it, and the `events` on the way."""

    table: Table
    waiting: Waiting
    trace: Trace
    sight: tuple[object, ...]
    events: list[Event]


def sight(
    shown: Table, asked: object, actions: Sequence[Action007], said: tuple[str, ...]
) -> tuple[object, ...]:
    """A key for comparing views: the table, the question, its answers and the open answers so far."""
    return fingerprint(shown), asked, actions, said


def _is_from_deck(step: Answered) -> bool:
    return step.picked is not None and step.answer.detail == KEY[DECK]


def is_hidden_from(step: Answered | Shuffled, seat: int | None) -> bool:
    if isinstance(step, Shuffled):
        return not step.is_whole_deck and step.cards[0] in step.table.piles[DECK]
    return step.answer.seat != seat and (step.is_secret or _is_from_deck(step))


def _said(trace: Trace, seat: int | None) -> tuple[str, ...]:
    given = (step for step in trace if isinstance(step, Answered))
    return tuple(
        step.answer.text for step in given if not (_is_from_deck(step) or is_hidden_from(step, seat))
    )


def tell(story: Story, seat: int | None, luck: int = 0, logged: bool = True) -> Telling | None:
    """Play the story, and note what the seat sees. `None` if it does not lead to a question."""
    trace, log = Trace(), list[Event]()
    try:
        table, waiting = steps.replay(
            story.origin, story.action, luck, story.answered, story.chances, log if logged else None, trace
        )
    except LuckMismatch:
        return None
    if waiting is None:
        return None
    actions = waiting.answers if waiting.choice.seat == seat else ()
    seen = sight(redealt(table, seat), waiting.choice, actions, _said(trace, seat))
    return Telling(table, waiting, trace, seen, events_seen(log, seat))


def events_seen(log: Sequence[Event], seat: int | None) -> list[Event]:
    """What a look showed is left out: it is in the table, while the seat knows where those cards are."""
    return [event.seen_by(seat) for event in log if event.kind not in ("look", "reveal")]


def recollect(table: Table, waiting: Waiting, seat: int | None) -> Recollection:
    """The action that led to `table` and its question, as the seat saw it."""
    story, trace = Story(waiting.origin, waiting.action, waiting.answered, waiting.chances), Trace()
    log = list[Event]() if kinds_sought(table.catalog) else None
    if story.answered or story.chances or log is not None:
        steps.replay(story.origin, story.action, 0, story.answered, story.chances, log, trace)
    for step in trace:
        if isinstance(step, Answered) and step.cards and step.picked is None:
            story = story.with_answer(step.number, _STOP)
    if any(is_hidden_from(step, seat) for step in trace):
        story, (table, _, trace, _, _) = _retold(story, seat)

    # The deck has had one order before each shuffle and one after the last. What was learnt of each stays.
    shuffles = whole_shuffles(trace)
    starts = [story.origin.hidden(), *(each.result + each.table.face_down() for each in shuffles)]
    ends = [*(shuffle.table for shuffle in shuffles), table]
    learnt, settled, in_deck = frozenset[int](), {}, _offered(table, waiting, trace, seat)
    for start, end, shuffle in reversed([*zip(starts, ends, [None, *shuffles], strict=True)]):
        learnt = end.seen_by(seat).union(
            set(start).difference(end.hidden()), learnt.intersection(end.face_down())
        )
        if shuffle:
            settled[shuffle.number] = {n: card for n, card in enumerate(shuffle.result) if card in learnt}
            story = story.with_chance(shuffle.number, tuple(range(len(shuffle.result))))
            in_deck |= learnt.intersection(shuffle.result)
    apart = frozenset(
        n for n, card in enumerate(starts[0]) if card in ends[0].face_down() and card not in learnt
    )
    story = story._replace(origin=redealt(story.origin, seat, known=learnt))
    return Recollection(
        story, learnt, settled, apart, in_deck, _said(trace, seat), events_seen(log or (), seat)
    )


def _offered(table: Table, waiting: Waiting, trace: Trace, seat: int | None) -> frozenset[int]:
    """The cards of the deck that the seat has been given to choose from."""
    if not table.catalog.hides_cards:
        return frozenset()
    asked = (step for step in trace if isinstance(step, Answered) and step.answer.seat == seat)
    names = {each.card for each in waiting.answers if each.detail == KEY[DECK] and each.seat == seat}
    return frozenset(card for card in table.piles[DECK] if table.label(card) in names).union(
        *(step.cards for step in asked if _is_from_deck(step))
    )


def whole_shuffles(trace: Trace) -> list[Shuffled]:
    return [step for step in trace if isinstance(step, Shuffled) and step.is_whole_deck]


def chance_for(cards: Sequence[int]) -> tuple[int, ...]:
    """The chance that shuffles cards into this order."""
    ranks = {card: rank for rank, card in enumerate(sorted(cards))}
    return tuple(ranks[card] for card in cards)


def _retold(story: Story, seat: int | None) -> tuple[Story, Telling]:
    """The story with each hidden step replaced by the first of its versions that looks the same."""
    told, position = tell(story, seat), 0
    assert told is not None
    while position < len(told.trace):
        if is_hidden_from(told.trace[position], seat):
            for version in _versions(story, told, position, seat):
                if other := told_alike(version, told, seat):
                    story, told = version, other
                    break
        position += 1
    return story, told


def told_alike(story: Story, model: Telling, seat: int | None, luck: int = 0) -> Telling | None:
    """The story played out, if the seat cannot tell it from `model`."""
    told = tell(story, seat, luck)
    return told if told and (told.sight, told.events) == (model.sight, model.events) else None


def _versions(story: Story, told: Telling, position: int, seat: int | None) -> Iterator[Story]:
    """Other ways for one hidden step to have gone, the plainest first."""
    trace, step = told.trace, told.trace[position]
    if isinstance(step, Shuffled):
        plain = story.with_chance(step.number, UNSHUFFLED)
        yield plain
        yield from _prearranged(plain, trace[:position], step.cards, step.result)
    elif step.picked is not None:
        plain = story.with_answer(step.number, 0)
        yield from _searched_out(plain, step.cards[0], step.picked, trace[position:])
        yield plain
        order = [step.picked, *(card for card in step.cards if card != step.picked)]
        yield from _prearranged(plain, trace[:position], step.cards, order)
        # An earlier rule may have looked at the first place, and not have found a card like this one there.
        for other in _stand_ins(told.table, step, seat):
            cards = [*step.cards, other]
            yield from _prearranged(plain, trace[:position], cards, [other, *order[1:], step.picked])
        yield from (story.with_answer(step.number, index) for index in range(1, step.index_ + 1))
    elif not step.cards:
        yield from (story.with_answer(step.number, index) for index in range(step.index_ + 1))


def _searched_out(story: Story, first: int, picked: int, after: Trace) -> Iterator[Story]:
    """A search shuffles the deck before its card leaves. Here it finds the first card, which ends up last.

    So neither the card, nor where it lay, has any bearing on the places of those that are seen later.
    """
    for shuffle in whole_shuffles(after)[:1]:
        if first in shuffle.result and picked in shuffle.result:
            others = [picked if card == first else card for card in shuffle.result if card != picked]
            yield story.with_chance(shuffle.number, chance_for([*others, first]))


def _stand_ins(table: Table, step: Answered, seat: int | None) -> list[int]:
    """If the seat still has not seen the card that was picked: an unseen card of each type in its stead."""
    unseen = set(table.hidden()) - table.seen_by(seat)
    others = sorted(unseen.difference(step.cards)) if step.picked in unseen else []
    return list({table.catalog.compiled[card].type: card for card in others}.values())


def _prearranged(story: Story, before: Trace, cards: Sequence[int], order: Sequence[int]) -> Iterator[Story]:
    """The story with its deck, as last shuffled, holding `order` in the places of `cards`."""
    instead, last = dict(zip(cards, order, strict=True)), whole_shuffles(before)[-1:]
    old = last[0].result if last else story.origin.piles[DECK]
    if set(old).issuperset(cards):
        deck = tuple(instead.get(card, card) for card in old)
        yield (
            story.with_chance(last[0].number, chance_for(deck))
            if last
            else story._replace(origin=with_hidden(story.origin, deck + story.origin.face_down()))
        )
