"""Sampling in mid-choice: playing a recollected action again on a new deal of the hidden cards.

That a question is asked may tell something of those cards, so not every deal will do. Fair deals are tried
first. If they all fail, the true deal was an unlikely one, and a deal is mended step by step: kinds of card
are pinned to places, and a pin is kept if the action then goes more as the seat saw it go.
"""

from collections.abc import Mapping
from contextlib import suppress
from itertools import takewhile
from typing import SupportsIndex

from cardrules.core import chance
from cardrules.core.events import Event
from cardrules.mission.engine import steps
from cardrules.mission.engine.run import Answered, Chance, LuckMismatch
from cardrules.mission.engine.steps import Result
from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.table import Table
from cardrules.mission.positions.recollection import (
    Recollection,
    Story,
    Trace,
    chance_for,
    events_seen,
    is_hidden_from,
    tell,
    told_alike,
    whole_shuffles,
)
from cardrules.mission.positions.sampling import Pins, kinds_sought, pinned, redealt, refilled, with_hidden

_SHUFFLES, _PICKS, _PINS = 2, 3, 4  # streams of one deal's luck
_FAIR_TRIES = 300
_RESTARTS, _MENDS = 12, 800  # deals that are mended, and the pins that are tried on each
_ORIGIN = -1  # in the place of a shuffle's number: the hidden cards before the action
_REACHES = (4, 8, 16, 40)  # how far from the top a pin may be

Sight = tuple[object, ...]


def sample(
    past: Recollection, seat: int | None, wanted: Sight, seed: SupportsIndex, stream: int
) -> Result | None:
    """The action as far as its question, on a deal that gives the seat the `wanted` sight; or `None`."""
    for attempt in range(_FAIR_TRIES + _RESTARTS):
        luck = chance.source(seed, stream, attempt)
        if attempt >= _FAIR_TRIES:
            found = _mended(past, seat, wanted, luck)
        elif story := _story(past, seat, luck, {}):
            found = _relived(story, seat, wanted, luck)
        else:
            continue
        if found:
            return found
    return None


def _mended(past: Recollection, seat: int | None, wanted: Sight, luck: int) -> Result | None:
    orders = [_ORIGIN, *past.settled]
    pins: dict[int, Pins] = {}
    best = (-1, 0, 0)
    for attempt in range(_MENDS):
        which, pin_luck = chance.roll(chance.source(luck, _PINS, attempt), len(orders))
        number = orders[which]
        tried = pins | {number: _with_new_pins(pins.get(number, {}), past.story.origin.catalog, pin_luck)}
        if (story := _story(past, seat, luck, tried)) is None:
            continue
        likeness = _likeness(story, past, seat)
        if likeness[0] == len(past.events) and (found := _relived(story, seat, wanted, luck)):
            return found
        # Pins that change nothing may pave the way for others, or use up a rare kind. Restarts try both.
        if likeness > best or (likeness == best and luck % 3 == 0):
            pins, best = tried, likeness
    return None


def _with_new_pins(pins: Pins, catalog: Catalog, luck: int) -> Pins:
    """One place, or a run of them, is given a kind that notes look for, or else one card."""

    def roll(sides: int) -> int:
        nonlocal luck
        number, luck = chance.roll(luck, sides)
        return number

    kinds = kinds_sought(catalog)
    kind = kinds[roll(len(kinds))] if kinds and roll(8) else frozenset({roll(len(catalog.compiled))})
    first, length = roll(_REACHES[roll(len(_REACHES))]), 1 if roll(2) else 1 + roll(8)
    places = range(first, first + length)
    return {**pins, **dict.fromkeys(places if roll(6) else (-1 - place for place in places), kind)}


def _likeness(story: Story, past: Recollection, seat: int | None) -> tuple[int, int, int]:
    """How far the story goes as the seat saw it go: by its first events, its answers, and its length."""
    log, trace = list[Event](), Trace()
    with suppress(LuckMismatch):
        steps.replay(story.origin, story.action, 0, story.answered, story.chances, log, trace)
    events = events_seen(log, seat)
    same = takewhile(lambda pair: pair[0] == pair[1], zip(events, past.events, strict=False))
    answers = sum(isinstance(step, Answered) for step in trace)
    return len(list(same)), answers, -abs(len(events) - len(past.events))


def _story(past: Recollection, seat: int | None, luck: int, pins: Mapping[int, Pins]) -> Story | None:
    """The action with a new deal and new shuffles, each with its pins. `None` if they do not fit it."""
    story = past.story._replace(origin=_dealt(past, seat, luck, pins.get(_ORIGIN)))
    for number, settled in sorted(past.settled.items()):
        order = _shuffle_with(
            story, number, settled, chance.source(luck, _SHUFFLES, number), pins.get(number)
        )
        if order is None:
            return None
        story = story.with_chance(number, order)
    return story


def _dealt(past: Recollection, seat: int | None, luck: int, pins: Pins | None) -> Table:
    """The origin on a new deal, in which no card that was found in the deck lies face down."""
    origin = redealt(past.story.origin, seat, luck, past.known)
    if pins:
        origin = with_hidden(origin, pinned(origin.hidden(), past.known, pins))
    if not (past.apart and past.in_deck):
        return origin
    cards = list(origin.hidden())
    free = [
        n for n, card in enumerate(cards) if n not in past.apart and card not in past.known | past.in_deck
    ]
    for one, other in zip([n for n in sorted(past.apart) if cards[n] in past.in_deck], free, strict=False):
        cards[one], cards[other] = cards[other], cards[one]
    return with_hidden(origin, tuple(cards))


def _shuffle_with(
    story: Story, number: int, settled: Mapping[int, int], luck: int, pins: Pins | None
) -> Chance | None:
    """A random order for one shuffle that has these cards in these places, if it can."""
    trace = Trace()
    with suppress(LuckMismatch):
        steps.replay(story.origin, story.action, 0, story.answered, story.chances, None, trace)
    cards = next((set(each.cards) for each in whole_shuffles(trace) if each.number == number), None)
    if cards is None or not cards.issuperset(settled.values()) or max(settled, default=-1) >= len(cards):
        return None
    unknown = refilled(tuple(cards.difference(settled.values())), (), luck)
    others = iter(pinned(unknown, (), pins) if pins else unknown)
    return chance_for([settled[n] if n in settled else next(others) for n in range(len(cards))])


def _relived(story: Story, seat: int | None, wanted: Sight, luck: int) -> Result | None:
    """`None` if the story does not give the `wanted` sight."""
    told = tell(story, seat, luck, logged=bool(story.answered))
    if told is None or told.sight != wanted:
        return None
    # A pick that has not shown yet could have been any.
    for step in told.trace:
        if (
            isinstance(step, Answered)
            and (step.picked is not None or not step.cards)
            and is_hidden_from(step, seat)
        ):
            index, _ = chance.roll(chance.source(luck, _PICKS, step.number), step.count_)
            version = story.with_answer(step.number, index)
            if other := told_alike(version, told, seat, luck):
                story, told = version, other
    told.waiting.answered = tuple(step.index_ for step in told.trace if isinstance(step, Answered))
    return told.table, told.waiting
