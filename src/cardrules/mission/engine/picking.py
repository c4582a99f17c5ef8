"""An effect under way, and how its cards and players are picked."""

from collections.abc import Callable

from cardrules.mission.engine import zones
from cardrules.mission.engine.run import Play
from cardrules.mission.model import piles
from cardrules.mission.queries.modifiers import is_shielded
from cardrules.mission.queries.selectors import Frame, amount, candidates, named, ranked, seats
from cardrules.notes.ast import Cards, EventKind, Flow, Pick, Ref, Selection, Zone

Threat = Callable[[int], EventKind | None]  # what an effect would be doing to a card

_DECK, _ALL, _ANY_NUMBER, _RANDOM = Zone.DECK, Pick.ALL, Pick.ANY_NUMBER, Pick.RANDOM
_BY_POSITION = frozenset({Pick.TOP, Pick.BOTTOM, Pick.END, Pick.FIRST})
_BY_RANK = frozenset({Pick.NEAREST, Pick.HIGHEST, Pick.LOWEST})
_OPTIONAL = frozenset({Pick.UP_TO, Pick.ANY_NUMBER})


class Running(Frame):
    """A frame that can ask."""

    suspects: list[int] | None = None  # the players that a condition was true of
    acted = False
    cancelled: Flow | None = None

    def __init__(self, play: Play, this: int, you: int) -> None:
        self.play, self.table = play, play.table
        self.you = self.actor = you
        self.this = self.note = this  # `note` is whose note is being run: another card's, while it is copied

    def one_of(self, seats: list[int]) -> list[int]:
        self.named = self.play.ask_seat(
            self.you, [s for s in seats if s in (self.suspects or seats)] or seats, self.this
        )
        if self.may_name:
            self.they = self.named
        return [self.named]


def reachable(frame: Frame, cards: Selection, threat: Threat | None) -> list[int]:
    """The cards that could be picked, without those that are shielded from the `threat`."""
    found = named(frame, cards) if isinstance(cards, Ref) else candidates(frame, cards)
    table = frame.table
    if threat is None or not table.catalog.shields or cards is Ref.THIS:
        return found
    return [card for card in found if not is_shielded(frame, card, threat(card), frame.you)]


def pick(
    frame: Running,
    cards: Selection,
    prompt: Callable[[], str],
    threat: Threat | None = None,
    but: list[int] | None = None,
) -> list[int]:
    """The cards that an effect acts on. From here on, they are "it"."""
    if isinstance(cards, Ref):
        return reachable(frame, cards, threat)
    if cards.pick in _BY_POSITION:
        # A shield does not pass the blow on to the next card along.
        allowed = set(reachable(frame, cards, threat)) if threat and frame.table.catalog.shields else None
        picked = [card for card in named(frame, cards) if allowed is None or card in allowed]
    else:
        found = reachable(frame, cards, threat)
        found = [card for card in found if card not in but] if but else found
        picked = found if cards.pick is _ALL else _some(frame, cards, found, prompt)
    frame.it = tuple(picked)
    if frame.rest:
        frame.rest = tuple(card for card in frame.rest if card not in picked)
    if len(picked) == 1 and frame.may_name:
        owner = piles.owner(frame.table.pile_of(picked[0]))
        if owner is not None and owner != frame.you:
            frame.they = frame.named = owner
    return picked


def _some(frame: Running, cards: Cards, found: list[int], prompt: Callable[[], str]) -> list[int]:
    how, source, picked = cards.pick, cards.source, list[int]()
    searching = isinstance(source, tuple) and _DECK in [place.zone for place in source]
    if not found and not searching:
        return picked
    play, table = frame.play, frame.table
    count = len(found) if how is _ANY_NUMBER else min(len(found), max(0, amount(frame, cards.count)))
    if how in _BY_RANK:
        order = ranked(frame, cards, found)
        count = min(count, len(order))
        last = order[count - 1][0] if count else 0
        picked = [card for rank, card in order[:count] if rank < last]
        found = [card for rank, card in order if rank == last]  # a tie is the actor's choice
    if how is _RANDOM and searching:
        zones.shuffle_deck(play, frame.this)
        return [card for card in candidates(frame, cards) if card in found][:count]
    if how is _RANDOM:
        return [found.pop(play.roll(len(found))) for _ in range(count)]

    chooser = frame.actor if cards.chooser is None else seats(frame, cards.chooser)[0]
    if searching:
        found.sort()
    elif not isinstance(source, tuple):
        zones.show(table, [card for card in found if card in table.piles[piles.DECK]], [chooser])
    may_stop = how in _OPTIONAL
    ask = play.ask_card_or_stop if may_stop else play.ask_card
    while len(picked) < count:
        if not may_stop and len(found) == count - len(picked):
            picked += found
        elif (card := ask(chooser, found, prompt, frame.this)) is not None:
            picked.append(card)
            found.remove(card)
        else:
            break
    if searching:
        zones.shuffle_deck(play, frame.this)
        zones.show(table, [card for card in picked if card in table.piles[piles.DECK]], [chooser])
    return picked
