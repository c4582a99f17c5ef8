"""The final lead that a seat can expect, in points, as the tuned bot reckons it between two turns.

It is what the seats hold, and what the pawn's place is worth to them: the next player's best turn from there,
and how near each is to cards that they can pay for.
"""

from functools import lru_cache

from cardrules.bots.appraisal import lead_of
from cardrules.bots.tuned.answering import Answerer
from cardrules.bots.tuned.holdings import Holdings
from cardrules.bots.tuned.prizes import Prize, Trials, prize_of
from cardrules.bots.tuned.weights import Weights
from cardrules.core.compiling import mypyc_attr
from cardrules.mission import Game007, State007
from cardrules.mission.game import settings_of
from cardrules.mission.outlook import Survey, cards_by_number
from cardrules.notes.ast import HOMES, Zone

_COLUMNS, _ROWS = 5, 2  # of a table of pulls
_NEAR = (1.0, 0.8, 0.5, 0.25)  # how much a Danger card counts, by its steps from the pawn
_READY, _DANGER, _MISSION = Zone.READY, Zone.DANGER, Zone.MISSION


@mypyc_attr(serializable=True)
class Valuer:
    def __init__(self, game: Game007, weights: Weights) -> None:
        self._weights, self._players, self._slots = weights, game.players, settings_of(game).line
        self._cards = cards_by_number(game)
        self._is_danger = [HOMES[card.type] is _DANGER for card in self._cards]
        self._near = [*_NEAR, *[0.0] * self._slots]
        # By the steps beyond a seat's reach, plus the length of the Line.
        self._columns = [_column(beyond) for beyond in range(-self._slots, self._slots + 1)]
        self._prizes: dict[int, Prize] = {}
        self.holdings, self.answerer = Holdings(game, weights), Answerer(game)

    def trials(self, state: State007) -> Trials:
        return Trials(state, self.holdings, self.answerer)

    def lead(self, state: State007, seat: int, trials: Trials | None = None) -> float:
        """The seat's standing less the mean of the others', as a turn begins or once the game is over."""
        survey = Survey(state)
        if survey.is_over:
            return lead_of(state.scores, seat)
        here = range(survey.pawn, survey.pawn + 1)
        (place,) = self._places(survey, trials or self.trials(state), seat, here, survey.turn, survey.ap)
        return self.holdings.lead(state, survey, seat) + place

    def stops(self, survey: Survey, trials: Trials, seat: int, slots: range) -> list[float]:
        """What it adds to the seat's lead if this turn ends with the pawn on each of these slots."""
        mover = (survey.turn + 1) % self._players
        if not survey.has_marks:
            return self._places(survey, trials, seat, slots, mover, survey.usual_ap(mover))
        if survey.extra_turns(survey.turn) > 0:
            mover = survey.turn
        elif survey.extra_turns(mover) < 0:
            mover = (mover + 1) % self._players
        ap = survey.usual_ap(mover) + survey.promised_ap(mover)
        return self._places(survey, trials, seat, slots, mover, ap)

    def appeal(self, survey: Survey, trials: Trials, seat: int, card: int) -> float:
        """What the seat is likely to gain by activating a Line card; nothing, if it cannot."""
        if survey.cost(seat, card)[1]:
            return 0.0
        prize = self._prize(card)
        tried = trials.gain(seat, card) if prize.is_tried else None
        later = self.holdings.phases[len(survey.deck)].later
        gain = prize.at_once + prize.lasting * later if tried is None else tried
        return gain + self._weights.take_jump * prize.jumps

    def gains(self, survey: Survey, trials: Trials, mover: int, slots: range, ap: int) -> list[float]:
        """From each slot, the most that the mover gains with so many AP, by walking to a card and taking it,
        and then those that slide up to the pawn."""
        weights, line, first, last = self._weights, survey.line, slots[0], slots[-1]
        later, areas = self.holdings.phases[len(survey.deck)].later, survey.areas[mover]
        best, gadgets = [0.0] * len(slots), self.holdings.held(areas).gadgets
        for target in range(max(1, first - ap + 1), min(len(line), last + ap - 1) + 1):
            walk = first - target if target < first else target - last if target > last else 0
            # The AP that are left with no walk, the longest walk that they allow, and the cards won.
            left, longest, gain, aid, danger, refunds = ap, ap, 0.0, 0, 0, gadgets
            for card in line[target - 1 :: -1]:
                home, at_once, lasting, jumps, is_tried = self._prizes.get(card) or self._prize(card)
                if home is _DANGER and len(areas[0]) + aid < 1:
                    break
                cost, short = survey.cost(mover, card)
                left -= cost
                if left < walk or (short and short > (danger if home is _MISSION else aid)):
                    break
                if left < longest:
                    longest = left
                if home is _READY:
                    aid += 1
                elif home is _DANGER:
                    aid, danger = aid - 1, danger + 1
                    if refunds:
                        left, refunds = left + 1, refunds - 1
                tried = trials.gain(mover, card) if is_tried and not short else None
                gain += at_once + lasting * later if tried is None else weights.take_tried * tried
                for slot in slots:
                    if (steps := abs(slot - target)) <= longest:
                        total = (
                            gain + (weights.take_jump if jumps else weights.spare_ap)
                            if steps < left
                            else gain
                        )
                        if total > best[slot - first]:
                            best[slot - first] = total
                if jumps or home is _MISSION or left <= walk:
                    break
        return best

    def _places(
        self, survey: Survey, trials: Trials, seat: int, slots: range, mover: int, ap: int
    ) -> list[float]:
        """As `stops`, for a given seat to move next with so many AP."""
        rival, soon = self.holdings.rival, self.holdings.phases[len(survey.deck)].soon
        share, move = 1.0 if mover == seat else rival, self._weights.move
        values = [share * (move + gain) for gain in self.gains(survey, trials, mover, slots, ap)]
        for each, areas in enumerate(survey.areas):
            share = soon if each == seat else soon * rival
            if areas[0] and each != mover:
                self._add_dangers(values, share, survey, slots, bool(survey.areas[mover][0]))
            if areas[1]:
                self._add_missions(values, share, survey, slots, each, ap if each == mover else None)
        return values

    def _add_dangers(
        self, values: list[float], share: float, survey: Survey, slots: range, is_shared: bool
    ) -> None:
        """For a seat with Aid that waits its turn. `is_shared` if the mover has Aid too."""
        weight, near = self._weights.danger_shared if is_shared else self._weights.danger_alone, self._near
        targets = [slot for slot, card in enumerate(survey.line, 1) if self._is_danger[card]]
        for index, slot in enumerate(slots):
            total = 0.0
            for target in targets:
                total += near[abs(slot - target)]
            values[index] += weight * (share * total)

    def _add_missions(
        self, values: list[float], share: float, survey: Survey, slots: range, seat: int, ap: int | None
    ) -> None:
        """The pull of the Villain or Plot that the seat is best placed for. `ap` if it moves next."""
        levels, danger, targets = self.holdings.levels, len(survey.areas[seat][1]), []
        for slot, card in enumerate(survey.line, 1):
            if 0 < levels[card] <= danger + _ROWS and (short := survey.cost(seat, card)[1]) < _ROWS:
                targets.append((slot, levels[card], short * _COLUMNS))
        if not targets:
            return
        pulls = self._weights.pull_waiting if ap is None else self._weights.pull_to_move
        offset = max(0, self._slots + 1 - (survey.usual_ap(seat) if ap is None else ap))
        for index, slot in enumerate(slots):
            best = 0.0
            for target, level, row in targets:
                if (pull := level * pulls[row + self._columns[abs(slot - target) + offset]]) > best:
                    best = pull
            values[index] += share * best

    def _prize(self, card: int) -> Prize:
        if card not in self._prizes:
            self._prizes[card] = prize_of(self._cards[card], card, self.holdings, self._weights)
        return self._prizes[card]


def _column(beyond: int) -> int:
    return max(0, beyond) if beyond < 4 else 3 if beyond == 4 else 4


def valuer_for(game: Game007) -> Valuer:
    return _valuer(id(game), game)


@lru_cache(16)
def _valuer(identity: int, game: Game007) -> Valuer:
    """Games go by identity, since comparing two equal ones takes as long as planning a turn."""
    return Valuer(game, Weights())
