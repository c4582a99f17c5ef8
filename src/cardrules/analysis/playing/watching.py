"""Playing a game as printed, and noting what each card did."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import attrs

from cardrules.analysis.playing import rules
from cardrules.analysis.playing.bot_game import BotGame
from cardrules.core.events import Event
from cardrules.mission import Game007, Outcome007, State007
from cardrules.mission.dealing import Blanks, has_rule, terms
from cardrules.mission.model.actions import basics
from cardrules.mission.outlook import Survey, can_afford

_MEANS_TO_AN_END = ("choose", "flip-coin", "roll-die")  # events that change nothing by themselves


class Subjects:
    """The cards of one game that can be measured, by name.

    Attributes:
        blanks: For those with a rule, and those that another's rule names.
        ruled: Those with a rule.
        on_line: Those that act while they lie on the Line.
        with_terms: Those with a ban, a surcharge or the like.
        mid_turn: Those of them whose terms change as a turn goes on.
        steady: Those whose worth while they are held is known to the valuation.
        lasting: Those that leave something which may pay off at any later time.
    """

    def __init__(self, game: Game007) -> None:
        cards = game.cards
        wanted = {each for card in cards.values() for each in rules.asks_for(card)}
        self.ruled = {name for name, card in cards.items() if has_rule(card)}
        self.blanks = Blanks(
            game, [name for name in cards if name in self.ruled or wanted & rules.gives(cards[name])]
        )
        self.on_line = {name for name in self.ruled if rules.acts_on_line(cards[name])}
        self.with_terms = {name for name in self.ruled if rules.sets_terms(cards[name])}
        self.mid_turn = {name for name in self.ruled if rules.changes_in_a_turn(cards[name])}
        self.steady = {name for name in self.ruled if rules.is_steady(cards[name])}
        self.lasting = {name for name in self.ruled if rules.outlasts_its_card(cards[name])}


subjects_of = lru_cache(4)(Subjects)


class Moment(NamedTuple):
    """A state of a game, the card that it is about, and how many turns had ended before it."""

    state: State007
    card: int
    turn: int


@attrs.define
class Watched:
    """What happened in one game. The sets hold names of cards.

    Attributes:
        seen: Those that came onto the Line or into play.
        affordable: Those that a player had the cards to activate, at some moment of their turn.
        taken: Those that were activated, or put into a player's area.
        effect: Those whose rule did something.
        offered: Those whose rule a player could have used, whether or not they did.
        fires: For each, the actions in which its rule did something that the log shows.
        takers: For each, the first seat to take it.
        reaches: For each with a rule, the moment before it was first activated.
        arrivals: For each that acts on the Line, the start of the turn in which it first came there.
    """

    first: int
    outcome: Outcome007 = attrs.field(init=False)
    turns: int = 1
    idle: int = 0
    seen: set[str] = attrs.field(factory=set)
    affordable: set[str] = attrs.field(factory=set)
    taken: set[str] = attrs.field(factory=set)
    effect: set[str] = attrs.field(factory=set)
    offered: set[str] = attrs.field(factory=set)
    fires: Counter[str] = attrs.field(factory=Counter)
    takers: dict[str, int] = attrs.field(factory=dict)
    reaches: dict[str, Moment] = attrs.field(factory=dict)
    arrivals: dict[str, Moment] = attrs.field(factory=dict)


def watch(game: BotGame, subjects: Subjects | None) -> Watched:
    """With no `subjects`, only the game's own figures are wanted."""
    watched = Watched(game.state.turn)
    _look(watched, game.state)
    while (state := game.state).actors:
        action = game.next_action()
        if subjects and action == basics(action.seat).activate:
            card = Survey(state).line[state.pawn - 1]
            if (name := subjects.blanks.name(card)) in subjects.ruled:
                watched.reaches.setdefault(name, Moment(state, card, len(game.turn_starts) - 1))
        events = game.step(action)
        for event in events:
            _note(watched, event, game.state)
        watched.fires.update(
            {e.source for e in events if e.source and e.kind not in (*_MEANS_TO_AN_END, "modifier")}
        )
        if subjects and [event.kind for event in events] != ["move"]:
            _look(watched, game.state)
        if subjects and subjects.mid_turn:
            _check_terms(watched, game.state, subjects.mid_turn, subjects.blanks)
    assert game.state.outcome is not None
    watched.outcome = game.state.outcome
    if subjects:
        _review(watched, game.turn_starts, subjects)
    watched.seen |= watched.taken | watched.effect
    return watched


def _review(watched: Watched, starts: list[State007], subjects: Subjects) -> None:
    """Find when cards came onto the Line, and check the terms as each turn began."""
    blanks = subjects.blanks
    for turn, state in enumerate(starts[:-1]):
        for card in Survey(state).line:
            if (name := blanks.name(card)) in subjects.on_line and name not in watched.arrivals:
                watched.arrivals[name] = Moment(starts[max(0, turn - 1)], card, max(0, turn - 1))
        _check_terms(watched, state, subjects.with_terms, blanks)


def _check_terms(watched: Watched, state: State007, names: set[str], blanks: Blanks) -> None:
    """Bans and surcharges work by what does not happen, and so leave no event. One has had an effect if the
    player's terms would have been different with its blank."""
    if state.choice or not state.actors:
        return
    survey, as_printed = Survey(state), None
    for card in (*survey.line, *(card for areas in survey.areas for area in areas for card in area)):
        name = blanks.name(card)
        if name in names and name not in watched.effect and blanks.works_where_it_lies(state, card):
            as_printed = as_printed or terms(state)
            if terms(blanks.instead_of(state, card)) != as_printed:
                watched.effect.add(name)


def _look(watched: Watched, state: State007) -> None:
    if choice := state.choice:
        if choice.card and choice.kind in ("yes or no", "option"):
            watched.offered.add(choice.card)
    elif state.actors:
        watched.offered.update(action.card for action in state.legal_actions() if action.card)
        for slot, name in enumerate(state.line, 1):
            if name not in watched.affordable:
                watched.seen.add(name)
                if can_afford(state, state.turn, slot):
                    watched.affordable.add(name)


def _note(watched: Watched, event: Event, after: State007) -> None:
    if event.source and event.kind not in _MEANS_TO_AN_END:
        watched.effect.add(event.source)
    match event.kind:
        case "turn":
            watched.turns += 1
        case "idle":
            watched.idle += 1
        case "deal":
            watched.seen.update(event.cards)
        case "activate" if event.seat is not None:
            _take(watched, event.cards, event.seat)
            if event.source is None:
                watched.affordable.update(event.cards)
        case "put" if event.seat is not None:
            held = {
                n
                for area in after.areas(event.seat)
                for name in area
                for n in (name, name.rpartition(" as ")[0])
            }
            _take(watched, tuple(card for card in event.cards if card in held), event.seat)


def _take(watched: Watched, cards: tuple[str, ...], seat: int) -> None:
    watched.taken.update(cards)
    for card in cards:
        watched.takers.setdefault(card, seat)
