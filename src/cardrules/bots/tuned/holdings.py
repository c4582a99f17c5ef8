"""What each seat's score, cards and AP are likely to come to, in points, wherever the pawn stands."""

from typing import NamedTuple

from cardrules.bots import sizing
from cardrules.bots.tuned.savings import size_of_a_counter, size_of_rule, sizes_of_tokens
from cardrules.bots.tuned.weights import Weights
from cardrules.core.compiling import mypyc_attr
from cardrules.decks import Card
from cardrules.mission import Game007, State007
from cardrules.mission.game import settings_of
from cardrules.mission.outlook import Areas, Survey, cards_by_number, stock
from cardrules.notes import ast
from cardrules.notes.ast import AREAS, Zone
from cardrules.notes.vocabulary import CardType

STAYS = 8  # the turns that a card with a rule for every turn is expected to stay
_CARDS_A_TURN = 1.5
_SOON, _LATER = 3, 14  # a seat's turns that must be left for a weight to count in full
_USUAL_DL = 5
_FEW = 3  # Gadgets, or further AP a turn: more add nothing
_ENOUGH = 10  # tokens, promised AP, or counters on one card: more are unlikely to be spent
_AID = tuple((1 - 0.85**cards) / 0.15 for cards in range(12))  # each further card is less likely to be needed
_KEPT = 0.15  # a card that is set aside or under another
_AT_CALL = 0.5  # the share of its effect that a card has while it waits to be activated
_KEPT_SUMS = 5_000


class Held(NamedTuple):
    """What cards add while a seat holds them. AP for every turn are counted apart, from the table."""

    once: float
    a_turn: float
    gadgets: int


class Phase(NamedTuple):
    """How much of the game is left: the shares of the `soon` and `later` weights that still count, and the
    turns that a card can still be expected to stay."""

    soon: float
    later: float
    stays: float


@mypyc_attr(serializable=True)
class Holdings:
    """Knows no card by name: it sizes each up by its type and the shape of its rules.

    Attributes:
        levels: By card, its printed DL, or 0.
        phases: By the size of the deck.
        rival: The share of another seat's standing in one's lead.
    """

    def __init__(self, game: Game007, weights: Weights) -> None:
        self._game, self._weights, self._ap = game, weights, settings_of(game).ap
        self._cards = cards_by_number(game)
        self._tokens = sizes_of_tokens(game.cards.values())
        self._sizes: dict[tuple[int, Zone], Held] = {}
        self._sums: dict[Areas, Held] = {}
        self.levels = [card.note.danger_level or 0 for card in self._cards]
        self.phases = [_phase(deck / _CARDS_A_TURN / game.players) for deck in range(len(self._cards) + 1)]
        self.rival = -1 / (game.players - 1)

    def lead(self, state: State007, survey: Survey, seat: int) -> float:
        """The seat's standing less the mean of the others'."""
        weights, level_of = self._weights, self.levels.__getitem__
        soon, later, stays = self.phases[len(survey.deck)]
        demand = sum(map(level_of, survey.line)) + sum(map(level_of, survey.deck))
        lead = 0.0
        for each, areas in enumerate(survey.areas):
            once, a_turn, gadgets = self.held(areas)
            aid, danger = len(areas[0]), len(areas[1])
            if aid + danger > demand:  # Aid buys Danger, and Danger buys only the DL that is left
                danger = min(danger, demand)
                aid = demand - danger
            at_once = weights.rule_once * once + weights.danger_soon * danger
            lasting = weights.danger_later * danger
            if danger > _USUAL_DL:
                at_once += weights.danger_spare * (danger - _USUAL_DL)
            if aid:
                at_once += weights.first_aid + weights.gadget * gadgets
                lasting += weights.aid * (_AID[aid] if aid < len(_AID) else _AID[-1])
            if (extra := survey.usual_ap(each) - self._ap) > 0:
                lasting += weights.first_ap + weights.more_ap * min(extra - 1, _FEW)
            elif extra:
                at_once += weights.ap_lost * extra
            if survey.has_marks:
                at_once += weights.promised_ap * min(survey.promised_ap(each), _ENOUGH)
                at_once += weights.extra_turn * survey.extra_turns(each) + self._stock(state, survey, each)
            standing = survey.score(each) + at_once * soon + lasting * later + a_turn * stays
            lead += standing if each == seat else self.rival * standing
        return lead

    def held(self, areas: Areas) -> Held:
        found = self._sums.get(areas)
        if found is None:
            once, a_turn, gadgets = 0.0, 0.0, 0
            for area, cards in zip(AREAS, areas, strict=True):
                for card in cards:
                    size = self.size(card, area)
                    once, a_turn, gadgets = once + size.once, a_turn + size.a_turn, gadgets + size.gadgets
            if len(self._sums) >= _KEPT_SUMS:
                self._sums.clear()
            found = self._sums[areas] = Held(once, a_turn, min(gadgets, _FEW))
        return found

    def size(self, card: int, area: Zone) -> Held:
        found = self._sizes.get((card, area))
        if found is None:
            found = self._sizes[card, area] = _size(self._cards[card], area)
        return found

    def _stock(self, state: State007, survey: Survey, seat: int) -> float:
        """Tokens and counters, by what rules give for them; and cards that are put by."""
        held = stock(state, seat)
        if held is None:
            return 0.0
        card, worth = self._game.card, _KEPT * held.kept
        for name, number in survey.tokens(seat).items():
            worth += self._tokens.get(name, self._tokens.get("", 0.0)) * min(number, _ENOUGH)
        for name, number in held.counters:
            worth += size_of_a_counter(card(name)) * min(number, _ENOUGH)
        for name in held.at_call:
            worth += _AT_CALL * max(_KEPT, sizing.size_of_activation(card(name)))
        return worth


def gives_ap(rule: ast.Rule) -> bool:
    if not (isinstance(rule, ast.Standing) and isinstance(rule.modifier, ast.ExtraAP)):
        return False
    return sizing.size_of_rule(rule).a_turn > 0


def _size(card: Card, area: Zone) -> Held:
    sizes = [size_of_rule(rule, card) for rule in sizing.rules_in(card, area) if not gives_ap(rule)]
    is_gadget = card.type is CardType.GADGET and area is Zone.READY
    return Held(sum([size.once for size in sizes]), sum([size.a_turn for size in sizes]), int(is_gadget))


def _phase(turns: float) -> Phase:
    return Phase(min(1.0, turns / _SOON), min(1.0, turns / _LATER), min(STAYS, turns))
