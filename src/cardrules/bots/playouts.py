"""Monte Carlo choice between plans: play each on, over deals sampled from the view."""

from cardrules.bots.appraisal import appraiser_for
from cardrules.bots.planning import Plan, Planner
from cardrules.mission import State007, View007

_WIDTH = 4
_CANDIDATES = 8
_PLANS_AHEAD = 2  # about one a turn


def best_by_playouts(view: View007, seed: int, budget: int) -> Plan:
    """Successive halving: all plans meet the same deals, and the worse half drops out after each round."""
    plans = Planner(view.sample(seed), _WIDTH).best(min(_CANDIDATES, budget // 2) or 1)
    totals = {index: plan.value for index, plan in enumerate(plans)}
    rounds = (len(plans) - 1).bit_length()
    for rounds_left in range(rounds, 0, -1):
        for _ in range(max(1, budget // rounds_left // len(totals))):
            if budget < len(totals):
                break
            seed, budget = seed + 1, budget - len(totals)
            deal = view.sample(seed)
            for index in totals:
                totals[index] += _playout(deal, plans[index], view.seat)
        kept = sorted(totals, key=totals.__getitem__, reverse=True)[: (len(totals) + 1) // 2]
        totals = {index: totals[index] for index in kept}
    return plans[next(iter(totals))]


def _playout(state: State007, plan: Plan, seat: int) -> float:
    for _, action in plan.steps:
        if action not in state.legal_actions():
            break  # this deal went another way
        state = state.apply(action)
    for _ in range(_PLANS_AHEAD):
        if not state.actors:
            break
        state = Planner(state, 1).best()[0].state
    return appraiser_for(state.game).lead(state, seat)
