"""What activating a Line card is likely to bring: guessed from its shape, or found by trying it."""

from typing import NamedTuple

from cardrules.bots import sizing
from cardrules.bots.tuned.answering import Answerer
from cardrules.bots.tuned.holdings import STAYS, Holdings, gives_ap
from cardrules.bots.tuned.weights import Weights
from cardrules.core.compiling import mypyc_attr
from cardrules.decks import Card
from cardrules.mission import State007
from cardrules.mission.model.actions import PAY_WITH, basics
from cardrules.mission.outlook import Survey, as_if_at
from cardrules.notes import ast
from cardrules.notes.ast import AREAS, HOMES, Zone
from cardrules.notes.vocabulary import CardType

AP = 0.35  # what an AP that is not yet spent is likely to bring
_TRIAL_AP = 3  # in hand for a trial, of which activating usually takes 1
_FRESH = 5  # cards that may be drawn before a trial is made again
_VARIED = (ast.Move, ast.GainPoints, ast.Create, ast.Copy, ast.Activate)  # what they bring hangs on the table


class Prize(NamedTuple):
    """A guess: what it brings `at_once`, and what is `lasting` and so fades over the game."""

    home: Zone
    at_once: float
    lasting: float
    jumps: bool
    is_tried: bool


def prize_of(card: Card, number: int, holdings: Holdings, weights: Weights) -> Prize:
    home = HOMES[card.type]
    at_once, lasting = weights.take_effect * sizing.size_of_activation(card), 0.0
    if home in AREAS:
        held = holdings.size(number, home)
        lasting += weights.take_rule * (held.once + held.a_turn * STAYS)
        lasting += weights.take_ap * any(map(gives_ap, sizing.rules_in(card, home)))
    if home is Zone.READY:
        lasting += weights.take_aid
    elif home is Zone.DANGER:
        at_once += weights.take_danger
    elif home is Zone.MISSION:
        at_once += weights.take_level * holdings.levels[number]
    effects = [
        node
        for rule in card.note.rules
        if isinstance(rule, ast.Triggered) and rule.trigger == ast.ACTIVATED
        for node in ast.walk(rule.effect)
    ]
    jumps = card.type is CardType.LOCATION or any(isinstance(node, ast.Jump) for node in effects)
    is_tried = any(
        isinstance(node, _VARIED) or node in (ast.Flow.EXTRA_TURN, ast.Flow.WIN) for node in effects
    )
    return Prize(home, at_once, lasting, jumps, is_tried)


@mypyc_attr(serializable=True)
class Trials:
    """What Line cards gave each seat when they were tried. A bot keeps these from one turn to the next."""

    def __init__(self, state: State007, holdings: Holdings, answerer: Answerer) -> None:
        self._holdings, self._answerer = holdings, answerer
        self._gains: dict[tuple[int, int], float | None] = {}
        self._state, self._scores, self._deck = state, state.scores, state.deck_size

    def move_on(self, state: State007) -> None:
        """Make any further trials on this state, and forget those that are stale."""
        self._state, scores = state, state.scores
        if scores != self._scores or not 0 <= self._deck - state.deck_size < _FRESH:
            self._scores, self._deck = scores, state.deck_size
            self._gains.clear()

    def gain(self, seat: int, card: int) -> float | None:
        """`None` if the seat could not activate it."""
        if (seat, card) not in self._gains:
            self._gains[seat, card] = self._try(seat, card)
        return self._gains[seat, card]

    def _try(self, seat: int, card: int) -> float | None:
        start, activate = as_if_at(self._state, seat, card, _TRIAL_AP), basics(seat).activate
        if start is None or activate not in start.legal_actions():
            return None
        state = start.apply(activate)
        while state.choice and state.choice.prompt.startswith(PAY_WITH):
            state = state.apply(self._answerer.payers(state.legal_actions())[0])
        ends = [state]
        if state.choice and state.choice.seat == seat and state.choice.kind != "slot":
            answers = state.legal_actions()  # one's own cards and the others' lie at opposite ends
            ends = [state.apply(answers[0]), state.apply(answers[-1])]
        best = max([self._lead(self._answerer.settled(end), seat) for end in ends])
        return best - self._lead(start, seat) + AP

    def _lead(self, state: State007, seat: int) -> float:
        survey = Survey(state)
        ap = survey.ap if survey.turn == seat else _TRIAL_AP - 1
        return float(self._holdings.lead(state, survey, seat)) + AP * ap
