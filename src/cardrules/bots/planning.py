"""Planning a turn, by trying errands on a sampled state: walk to a card and activate it, or use a card."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from cardrules.bots.appraisal import appraiser_for
from cardrules.bots.sizing import AP
from cardrules.mission import Action007, State007
from cardrules.mission.game import settings_of
from cardrules.mission.model.actions import PAY_WITH, REVEAL_ANOTHER, basics
from cardrules.mission.model.piles import AREA_KEYS
from cardrules.notes.ast import AREAS

Step = tuple[State007, Action007]

_MAX_ERRANDS = 6  # in one plan; a longer turn is planned again from there
_MAX_BRANCHES = 24  # ways of answering the questions of one errand
_MAX_GUESSES = 3  # of another player's answers that are tried
_TEMPO = 0.06  # for an errand that draws a card, so that a bot clears the Line rather than wait
_EFFORT = 0.01  # against any errand, so that it does not repeat a free ability for nothing
_DRIFT = 0.001  # other things equal, spare AP go toward the deck, where new cards come in


class Plan(NamedTuple):
    """Steps, each with the state that it is meant for; the state that they lead to; and its value."""

    steps: tuple[Step, ...]
    state: State007
    value: float = 0

    def then(self, action: Action007) -> "Plan":
        return Plan((*self.steps, (self.state, action)), self.state.apply(action), self.value)


class _End(NamedTuple):
    """A plan, and the slot to end the turn on. With none, the plan just breaks off."""

    value: float
    plan: Plan
    slot: int | None


_VALUE = attrgetter("value")


class Planner:
    """A beam search for one seat: after each errand, only the `width` most promising plans go on."""

    def __init__(self, state: State007, width: int) -> None:
        self._start, self._width = Plan((), state), width
        self._seat, self._slots = state.actors[0], settings_of(state.game).line
        self._basics = basics(self._seat)
        self._appraiser = appraiser_for(state.game)

    def best(self, count: int = 1) -> list[Plan]:
        """The best plans first. Each runs to the end of the turn, or as far as can be foreseen."""
        ends: list[_End] = []
        met: set[tuple[object, ...]] = set()
        plans = list(self._answered(self._start, 1))
        for errands in range(_MAX_ERRANDS + 1):
            going = []
            for steps, state, _ in plans:
                lead = self._appraiser.lead(state, self._seat)
                drawn = min(errands, self._start.state.deck_size - state.deck_size)
                plan = Plan(steps, state, lead + _TEMPO * drawn - _EFFORT * errands)
                is_mine = state.turn == self._seat and bool(state.actors)
                if state.choice or not is_mine:
                    ends.append(_End(plan.value + AP * state.ap * is_mine, plan, None))
                elif (gist := (lead, state.ap, state.pawn, state.line)) not in met:
                    met.add(gist)
                    stops = self._stops(plan)
                    ends += stops
                    going.append(plan._replace(value=max(map(_VALUE, stops)) + AP * state.ap))
            going.sort(key=_VALUE, reverse=True)
            if errands == _MAX_ERRANDS:
                ends += [_End(plan.value, plan, None) for plan in going]
            elif not (plans := list(self._followers(going))):
                break
        ends.sort(key=_VALUE, reverse=True)
        return [self._ended(plan, slot)._replace(value=value) for value, plan, slot in ends[:count]]

    def _stops(self, plan: Plan) -> list[_End]:
        """The ways to spend the AP that are left on walking, and end the turn."""
        pawn, ap = plan.state.pawn, plan.state.ap
        slots = range(max(1, pawn - ap), min(self._slots, pawn + ap) + 1)
        return [
            _End(plan.value + stop + _DRIFT * (pawn - slot), plan, slot)
            for slot, stop in zip(slots, self._appraiser.stops(plan.state, self._seat, slots), strict=True)
        ]

    def _followers(self, plans: list[Plan]) -> Iterator[Plan]:
        """What can follow each of the first plans that have anything left to do."""
        left = self._width
        for plan in plans:
            if found := [after for errand in self._errands(plan) for after in self._answered(errand, 1)]:
                yield from found
                left -= 1
                if not left:
                    return

    def _errands(self, plan: Plan) -> Iterator[Plan]:
        activate = self._basics.activate
        for action in plan.state.legal_actions():
            if action.kind in ("activate", "use"):
                yield plan.then(action)
            elif action.kind == "move":
                walked = plan
                for _ in range(self._slots):
                    walked = walked.then(action)
                    actions = walked.state.legal_actions()
                    if activate in actions:
                        yield walked.then(activate)
                    elif walked.state.choice or not actions:
                        yield walked
                    if action not in actions:
                        break

    def _answered(self, plan: Plan, branches: int) -> Iterator[Plan]:
        """The plan with its questions answered in each way, until there are too many ways to try."""
        while choice := plan.state.choice:
            state = plan.state
            answers = state.legal_actions()
            if choice.prompt == REVEAL_ANOTHER:  # a sample would let it see what comes, so it is played safe
                plan = plan.then(answers[-1])
            elif choice.seat != self._seat:
                plan = plan.then(self._guess(state))
            elif self._is_payment(state) and (payer := self._cheapest(state)):
                plan = plan.then(payer)
            elif branches == 1 or branches * len(answers) <= _MAX_BRANCHES:
                for answer in answers:
                    yield from self._answered(plan.then(answer), branches * len(answers))
                return
            else:
                break
        yield plan

    def _guess(self, state: State007) -> Action007:
        """Another player's answer. Of a few options or bids, the one that at once leaves them best off."""
        answers = state.legal_actions()
        if state.choice is None or state.choice.kind not in ("option", "number"):
            return self._cheapest(state) or answers[0]
        return max(answers[:_MAX_GUESSES], key=lambda each: self.lead_after(state, each))

    def lead_after(self, state: State007, answer: Action007) -> float:
        """The answerer's lead, if all the questions that follow get their plainest answer."""
        state = state.apply(answer)
        while choice := state.choice:
            state = state.apply(
                self._cheapest(state) or state.legal_actions()[-(choice.prompt == REVEAL_ANOTHER)]
            )
        return self._appraiser.lead(state, answer.seat)

    def _is_payment(self, state: State007) -> bool:
        """A card is paid for before it leaves the Line. Trying every order of payment would take too long."""
        return state.choice is not None and (
            state.choice.card in state.line[state.pawn - 1 : state.pawn]
            or state.choice.prompt.startswith(PAY_WITH)
        )

    def _cheapest(self, state: State007) -> Action007 | None:
        """If every answer is one of the answerer's own cards, the one that they would miss least."""
        answers = state.legal_actions()
        own = {f"seat {answers[0].seat} {key}": area for key, area in zip(AREA_KEYS, AREAS, strict=True)}
        if not all(answer.card and answer.detail in own for answer in answers):
            return None
        return min(answers, key=lambda each: self._appraiser.price(state, each.card or "", own[each.detail]))

    def _ended(self, plan: Plan, slot: int | None) -> Plan:
        if slot is None:
            return plan
        step = self._basics.toward_deck if slot < plan.state.pawn else self._basics.toward_end
        for _ in range(abs(slot - plan.state.pawn)):
            if step in plan.state.legal_actions():
                plan = plan.then(step)
        end_turn = self._basics.end_turn
        return plan.then(end_turn) if end_turn in plan.state.legal_actions() else plan
