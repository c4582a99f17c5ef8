"""How well a seat stands, in points: its score, and what its cards and the pawn are likely to add."""

from functools import cache, lru_cache

from cardrules.bots.sizing import AP, TOKEN, Size, size_of_a_counter, size_of_activation, size_up
from cardrules.decks import Card
from cardrules.mission import Game007, State007
from cardrules.mission.game import settings_of
from cardrules.mission.outlook import can_afford, outlook, stock
from cardrules.notes.ast import AREAS, HOMES, Zone

# Aid buys Danger, and Danger buys points.
_READY = 0.28
_DANGER = 0.55
_SEDUCTION = 0.03
_SPARE = 0.8  # each further Aid card is this much less likely to be needed
_DL_A_CARD = 0.4  # the demand that each card of the deck is expected to bring
_TURNS_AHEAD = 8  # how long a card that works every turn is expected to stay
_CARDS_A_TURN = 1.3
_WIN = 3
# The weight of what is left within the next player's reach. More wins a little oftener, but stalls the Line.
_NEXT_TURN = 0.7
_SPARE_AP = 0.12
_ENOUGH = 10  # tokens, or counters on one card: more are unlikely to be spent
_KEPT = 0.15  # a card that is set aside or under another
_AT_CALL = 0.5  # the share of its appeal that a card has while it waits to be activated
_NEAR = 0.15  # the share of its DL that it is worth to stay by a Villain or Plot that one can pay for


class Appraiser:
    """Knows no card by name: it sizes each up when it first meets it."""

    def __init__(self, game: Game007) -> None:
        self._players, self._slots = game.players, settings_of(game).line
        self._levels = {name: card.note.danger_level or 0 for name, card in game.cards.items()}
        self._size = cache(lambda name, area: size_up(game.card(name), area))
        self._appeal = cache(lambda name: _appeal(game.card(name)))
        self._counter = cache(lambda name: size_of_a_counter(game.card(name)))
        self._pile_size = lru_cache(4096)(self._add_up)

    def lead(self, state: State007, seat: int) -> float:
        """The seat's standing less the mean of the others'. The pawn and this turn's AP are left out."""
        if not state.actors:
            return final_lead(state, seat)
        deck = state.deck_size
        demand = sum(map(self._levels.__getitem__, state.line)) + _DL_A_CARD * deck
        turns = self._turns_left(deck)
        standings = []
        for each, score in enumerate(state.scores):
            areas = state.areas(each)
            once, a_turn = self._pile_size(areas)
            usual_ap, promised_ap, extra_turns = outlook(state, each)
            danger = min(len(areas.danger), demand)
            ready = min(len(areas.ready), demand - danger, turns * 2)
            standings.append(
                score
                + _DANGER * danger
                + _READY * (1 - _SPARE**ready) / (1 - _SPARE)
                + _SEDUCTION * len(areas.seduction)
                + once
                + a_turn * turns
                + AP * (promised_ap + usual_ap * extra_turns)
                + self._stock(state, each, turns)
            )
        return lead_of(standings, seat)

    def stops(self, state: State007, seat: int, slots: range) -> list[float]:
        """What it adds to the lead to end the turn with the pawn on each of these slots."""
        line = state.line
        mover = seat if outlook(state, seat).extra_turns > 0 else (seat + 1) % self._players
        usual_ap, promised_ap, _ = outlook(state, mover)
        reach, turns = usual_ap + promised_ap - 1, self._turns_left(state.deck_size)
        # The next player takes the best card within reach, and does more with the AP left over.
        prizes = [0.0] * len(slots)
        for target in range(max(1, slots[0] - reach), min(self._slots, slots[-1] + reach) + 1):
            if can_afford(state, mover, target):
                once, a_turn = self._appeal(line[target - 1])
                for index, slot in enumerate(slots):
                    if (spare := reach - abs(slot - target)) >= 0:
                        prize = once + a_turn * turns + _SPARE_AP * spare
                        if prize > prizes[index]:
                            prizes[index] = prize
        share = _NEXT_TURN if mover == seat else -_NEXT_TURN / (self._players - 1)
        values = [share * prize for prize in prizes]
        for target, name in enumerate(line, 1):
            if (level := self._levels[name]) and can_afford(state, seat, target):
                for index, slot in enumerate(slots):
                    values[index] += level * _NEAR * (1 - abs(slot - target) / self._slots)
        return values

    def price(self, state: State007, name: str, area: Zone) -> float:
        """What is lost in giving up this card rather than a blank."""
        once, a_turn = self._size(name, area)
        return float(once + a_turn * self._turns_left(state.deck_size))

    def _stock(self, state: State007, seat: int, turns: float) -> float:
        """What is only kept for later is worth less as the game runs out."""
        held = stock(state, seat)
        if held is None:
            return 0
        counters = sum([self._counter(name) * min(number, _ENOUGH) for name, number in held.counters])
        at_call = sum([max(0, self._appeal(name).once) for name in held.at_call])
        worth: float = TOKEN * min(held.tokens, _ENOUGH) + counters + _KEPT * held.kept + _AT_CALL * at_call
        return worth * min(1, turns / 2)

    def _turns_left(self, deck: int) -> float:
        return min(_TURNS_AHEAD, deck / _CARDS_A_TURN / self._players)

    def _add_up(self, areas: tuple[tuple[str, ...], ...]) -> Size:
        sizes = [self._size(name, area) for area, names in zip(AREAS, areas, strict=True) for name in names]
        return Size(sum([size.once for size in sizes]), sum([size.a_turn for size in sizes]))


def final_lead(state: State007, seat: int) -> float:
    """A seat that a card made win counts as having the best score, and one that it made lose the worst."""
    assert state.outcome is not None
    scores, winners = state.outcome.scores, state.outcome.winners
    best = max((scores[each] for each in winners), default=min(scores))
    return lead_of(
        [
            max(scores) + _WIN if each in winners else score if score < best else min(scores)
            for each, score in enumerate(scores)
        ],
        seat,
    )


def _appeal(card: Card) -> Size:
    """What activating the card is likely to gain, with its cost taken off."""
    home = HOMES[card.type]
    once, a_turn = size_up(card, home) if home in AREAS else Size()
    usual = {
        Zone.READY: _READY * _SPARE,
        Zone.DANGER: _DANGER - _READY * _SPARE,
        Zone.MISSION: (card.note.danger_level or 0) * (1 - _DANGER),
    }
    return Size(usual.get(home, 0) + once + size_of_activation(card), a_turn)


appraiser_for = lru_cache(8)(Appraiser)


def lead_of(standings: list[float] | tuple[int, ...], seat: int) -> float:
    """One seat's figure less the mean of the others'."""
    return standings[seat] - (sum(standings) - standings[seat]) / (len(standings) - 1)
