"""The tuned bot's plan for a turn: a beam search over errands, on one sampled deal.

An errand is to walk to a card and activate it, or to use a card.
"""

from math import inf
from operator import attrgetter

from cardrules.bots.appraisal import final_lead
from cardrules.bots.tuned.prizes import AP, Trials
from cardrules.bots.tuned.valuation import Valuer
from cardrules.core import chance
from cardrules.mission import Action007, State007
from cardrules.mission.game import settings_of
from cardrules.mission.model.actions import MOVE_THE_PAWN, PAY_WITH, REVEAL_ANOTHER, basics
from cardrules.mission.outlook import Survey, luck_of, with_luck

Steps = tuple[tuple[State007, Action007], ...]  # each action, with the state that it is meant for

_WIDTH = 1  # plans that go on after each errand
_TARGETS = 3  # Line cards that are tried for one errand
_WEIGHED = 3  # plans for which the pawn's stop is worked out, after each errand
_MARGIN = 0.8  # points: a plan that has gained so much less than the best cannot make it up by where it stops
_LONGEST_WALK = 2  # that is thought of after an errand
_MAX_ERRANDS = 6  # in one plan; a longer turn is planned again from there
_MAX_BRANCHES = 16  # ways of answering the questions of one errand
_MAX_GUESSES = 3  # of another player's answers that are tried
_ROLLS = 6  # that are tried for an errand which hangs on chance
_TEMPO = 0.2  # for an errand that draws a card, so that the bot clears the Line rather than wait
_EFFORT = 0.01  # against any errand, so that it does not repeat a free ability for nothing
_DRIFT = 0.001  # other things equal, spare AP go toward the deck, where new cards come in
_NEXT_IN_ORDER = "Choose the card for "  # how each question starts while cards are put in order


class Plan:
    """Steps and the state that they lead to.

    Attributes:
        odds: What the dice in it usually give, less what the sample's own gave.
        gained: The lead that it comes to, with the pawn's place left out.
        promise: That, with something for the AP that are left; and once it is weighed, for the pawn's place.
        value: The lead if the turn ends with the pawn on `stop`.
        stop: That slot; or 0 if the plan breaks off, at a question or in another player's turn.
    """

    __slots__ = ("gained", "odds", "promise", "state", "steps", "stop", "value")

    def __init__(self, steps: Steps, state: State007, odds: float) -> None:
        self.steps, self.state, self.odds = steps, state, odds
        self.gained = self.promise = 0.0
        self.value, self.stop = -inf, 0

    def then(self, action: Action007) -> "Plan":
        return Plan((*self.steps, (self.state, action)), self.state.apply(action), self.odds)


_PROMISE = attrgetter("promise")


class TurnSearch:
    """Plans for the seat that is to act. `tried` counts the states that it has valued."""

    def __init__(self, state: State007, valuer: Valuer, trials: Trials) -> None:
        self._start, self._valuer, self._trials, self._seat = state, valuer, trials, state.actors[0]
        self._slots, self._basics = settings_of(state.game).line, basics(self._seat)
        self.tried = 0

    def best(self) -> Steps:
        """The best plan. It runs to the end of the turn, or as far as can be foreseen."""
        plans: list[Plan] = []
        best = Plan((), self._start, 0.0)
        self._answer(Plan((), self._start, 0.0), 1, plans)
        for errands in range(_MAX_ERRANDS + 1):
            going = []
            for plan, survey in self._worth_weighing(plans, errands):
                if best.value > -inf and plan.promise < best.gained - _MARGIN and not survey.ap:
                    continue
                self._weigh(plan, survey, breaks_off=errands == _MAX_ERRANDS)
                if plan.value > best.value:
                    best = plan
                if plan.stop:
                    going.append(plan)
            plans = self._followers(going)
            if not plans:
                break
        return self._ended(best)

    def lead_after(self, state: State007, answer: Action007, whim: int | None = None) -> float:
        """The answerer's lead, if the questions that follow get their plainest answer."""
        state = self._valuer.answerer.settled(state.apply(answer), whim)
        survey = Survey(state)
        self.tried += 1
        if survey.is_over:
            return final_lead(state, answer.seat)
        spare = AP * survey.ap * (1 if survey.turn == answer.seat else self._valuer.holdings.rival)
        return self._valuer.holdings.lead(state, survey, answer.seat) + spare

    def _worth_weighing(self, plans: list[Plan], errands: int) -> list[tuple[Plan, Survey]]:
        """The few that have gained most. The answers to a question that waits now are all weighed."""
        found, deck = [], self._start.deck_size
        for plan in plans:
            state, survey = plan.state, Survey(plan.state)
            if survey.is_over and not state.choice:
                lead = final_lead(state, self._seat)
            elif survey.is_over or survey.turn != self._seat:
                lead = self._valuer.lead(state, self._seat, self._trials)
            else:
                lead = self._valuer.holdings.lead(state, survey, self._seat)
            plan.gained = (
                lead + plan.odds + _TEMPO * min(errands, deck - len(survey.deck)) - _EFFORT * errands
            )
            plan.promise = plan.gained + AP * survey.ap * (survey.turn == self._seat and not survey.is_over)
            found.append((plan, survey))
        self.tried += len(found)
        found.sort(key=lambda each: -each[0].promise)
        return (
            [each for each in found[:_WEIGHED] if each[0].promise > found[0][0].promise - _MARGIN]
            if errands
            else found
        )

    def _weigh(self, plan: Plan, survey: Survey, breaks_off: bool) -> None:
        """Find the best slot to walk to with the AP that are left."""
        if survey.is_over or survey.turn != self._seat:
            plan.value = plan.gained
            return
        walk = min(survey.ap, _LONGEST_WALK if plan.steps else self._slots)
        slots = range(max(1, survey.pawn - walk), min(self._slots, survey.pawn + walk) + 1)
        best, stop = -inf, survey.pawn
        for slot, value in enumerate(self._valuer.stops(survey, self._trials, self._seat, slots), slots[0]):
            if (value := value - _DRIFT * slot) > best:
                best, stop = value, slot
        plan.promise += best
        if breaks_off or plan.state.choice:
            plan.value = plan.promise
        else:
            plan.value, plan.stop = plan.gained + best, stop

    def _followers(self, plans: list[Plan]) -> list[Plan]:
        """What can follow the most promising plans that have anything left to do."""
        found: list[Plan] = []
        left = _WIDTH
        for plan in sorted(plans, key=_PROMISE, reverse=True):
            before = len(found)
            self._errands(plan, found)
            left -= len(found) > before
            if not left:
                break
        return found

    def _errands(self, plan: Plan, found: list[Plan]) -> None:
        activate, arrivals = self._basics.activate, []
        for action in plan.state.legal_actions():
            if action == activate:
                arrivals.append(plan)
            elif action.kind == "move":
                walked = plan
                for _ in range(self._slots):
                    walked = walked.then(action)
                    actions = walked.state.legal_actions()
                    if activate in actions:
                        arrivals.append(walked)
                    elif not actions or actions[0].kind == "answer":
                        self._answer(walked, 1, found)
                    if action not in actions:
                        break
            elif action.kind != "end turn":
                self._try(plan, action, found)
        for arrival in self._likeliest(plan, arrivals) if len(arrivals) > 2 else arrivals:
            self._try(arrival, activate, found)

    def _likeliest(self, plan: Plan, arrivals: list[Plan]) -> list[Plan]:
        """Of the Line cards that the pawn can be walked to, the few that look best."""
        survey, appeal = Survey(plan.state), self._valuer.appeal
        hopes = []
        for arrival in arrivals:
            there = Survey(arrival.state)
            hopes.append(AP * there.ap + appeal(survey, self._trials, self._seat, there.line[there.pawn - 1]))
        ranked = sorted(range(len(arrivals)), key=hopes.__getitem__, reverse=True)[:_TARGETS]
        return [arrivals[index] for index in ranked if hopes[index] > hopes[ranked[0]] - _MARGIN]

    def _try(self, plan: Plan, action: Action007, found: list[Plan]) -> None:
        """If the action rolls dice, the sample's own roll must not pass for what is to be expected."""
        state, before = plan.state, len(found)
        self._answer(plan.then(action), 1, found)
        if luck_of(found[-1].state) != (luck := luck_of(state)):
            rolls = [with_luck(state, chance.source(luck, roll)) for roll in range(_ROLLS)]
            usual = sum([self.lead_after(each, action) for each in rolls]) / _ROLLS
            odds = usual - self.lead_after(state, action)
            for each in found[before:]:
                each.odds += odds

    def _answer(self, plan: Plan, branches: int, found: list[Plan]) -> None:
        """Add the plan with its questions answered in each likely way, until there are too many ways."""
        while choice := plan.state.choice:
            answers = plan.state.legal_actions()
            if choice.prompt == REVEAL_ANOTHER:  # a sample would let it see what comes, so it is played safe
                answers = answers[-1:]
            elif choice.seat != self._seat:
                answers = (self._guess(plan.state),)
            elif choice.prompt.startswith(PAY_WITH):
                answers = self._valuer.answerer.payers(answers)
            elif choice.prompt == MOVE_THE_PAWN:
                answers = self._landings(plan.state, answers)
            elif choice.prompt.startswith(_NEXT_IN_ORDER):
                answers = (self._next_in_order(plan.state, answers),)
            if len(answers) == 1:
                plan = plan.then(answers[0])
            elif branches == 1 or branches * len(answers) <= _MAX_BRANCHES:
                for answer in answers:
                    self._answer(plan.then(answer), branches * len(answers), found)
                return
            else:
                break
        found.append(plan)

    def _landings(self, state: State007, answers: tuple[Action007, ...]) -> tuple[Action007, ...]:
        """Of the slots to jump to, the best to end the turn on, and the best to go on from."""
        survey, slots = Survey(state), range(1, self._slots + 1)
        landings = {each.slot - 1: each for each in answers if each.slot}
        if survey.is_over or survey.turn != self._seat or len(landings) < len(answers):
            return answers
        stops = self._valuer.stops(survey, self._trials, self._seat, slots)
        best = [max(landings, key=stops.__getitem__)]
        if survey.ap:
            gains = self._valuer.gains(survey, self._trials, self._seat, slots, survey.ap)
            best += sorted(landings, key=lambda index: -gains[index] - stops[index] / 2)[:2]
        return tuple([landings[index] for index in dict.fromkeys(best)])

    def _next_in_order(self, state: State007, answers: tuple[Action007, ...]) -> Action007:
        """The Line is filled from slot 1 up. The seat's best cards go where its AP will take them, and the
        next player's best go far from the pawn. The deck is left as it is."""
        survey, seat = Survey(state), self._seat
        left = {each.slot: each for each in answers if each.slot}
        if survey.is_over or not left:
            return answers[0]

        def appeal(to: int, slot: int) -> float:
            return self._valuer.appeal(survey, self._trials, to, survey.line[slot - 1])

        filling, rival = min(left), (seat + 1) % len(survey.areas)
        mine = [slot for slot in range(survey.pawn, survey.pawn - survey.ap, -1) if slot in left]
        cards = sorted(left, key=lambda slot: -appeal(seat, slot)) if mine else [*left]
        if filling in mine:
            return left[cards[mine.index(filling)]]
        cards = sorted(cards[len(mine) :], key=lambda slot: appeal(rival, slot))
        places = sorted([slot for slot in left if slot not in mine], key=lambda slot: abs(slot - survey.pawn))
        return left[cards[places.index(filling)]]

    def _guess(self, state: State007) -> Action007:
        """Another player's answer. Of a few options or bids, the one that at once leaves them best off."""
        answers = state.legal_actions()
        if state.choice is None or state.choice.kind not in ("option", "number", "yes or no"):
            return self._valuer.answerer.cheapest(answers) or answers[0]
        return max(answers[:_MAX_GUESSES], key=lambda each: self.lead_after(state, each))

    def _ended(self, plan: Plan) -> Steps:
        slot, pawn = plan.stop, plan.state.pawn
        if not slot:
            return plan.steps
        step = self._basics.toward_deck if slot < pawn else self._basics.toward_end
        for _ in range(abs(slot - pawn)):
            if step in plan.state.legal_actions():
                plan = plan.then(step)
        end_turn = self._basics.end_turn
        return (*plan.steps, (plan.state, end_turn)) if end_turn in plan.state.legal_actions() else plan.steps
