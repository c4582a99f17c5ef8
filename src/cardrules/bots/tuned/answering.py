"""Quick answers to a card's questions, for when a bot only wants to know roughly where an action leads."""

from cardrules.bots import sizing
from cardrules.core import chance
from cardrules.core.compiling import mypyc_attr
from cardrules.mission import Action007, Game007, State007
from cardrules.mission.model.actions import REVEAL_ANOTHER
from cardrules.mission.model.piles import AREA_KEYS
from cardrules.notes.ast import AREAS, Zone
from cardrules.notes.vocabulary import CardType

_AREA_OF = dict(zip(AREA_KEYS, AREAS, strict=True))
_STAYS = 8  # the turns that a card with a rule for every turn is expected to stay


@mypyc_attr(serializable=True)
class Answerer:
    def __init__(self, game: Game007) -> None:
        self._card = game.card
        self._losses: dict[tuple[str, Zone], float] = {}

    def settled(self, state: State007, whim: int | None = None) -> State007:
        """The state once every question has had its plainest answer. With a `whim`, bids are drawn by lot."""
        while choice := state.choice:
            answers = state.legal_actions()
            if choice.kind == "number" and whim is not None:
                index, whim = chance.roll(whim, len(answers))
            else:
                index = -(choice.prompt == REVEAL_ANOTHER)
            state = state.apply(self.cheapest(answers) or answers[index])
        return state

    def cheapest(self, answers: tuple[Action007, ...]) -> Action007 | None:
        """If every answer is one of the answerer's own cards, the one that they would miss least."""
        own, best, least = f"seat {answers[0].seat} ", None, 0.0
        for answer in answers:
            area = _AREA_OF.get(answer.detail.removeprefix(own))
            if area is None or answer.card is None:
                return None
            loss = self._loss(answer.card, area)
            if best is None or loss < least:
                best, least = answer, loss
        return best

    def payers(self, answers: tuple[Action007, ...]) -> tuple[Action007, ...]:
        """The cheapest Gadget, which gives an AP, and the cheapest other card."""
        gadgets = tuple(
            [each for each in answers if each.card and self._card(each.card).type is CardType.GADGET]
        )
        others = tuple([each for each in answers if each not in gadgets])
        return tuple([self.cheapest(group) or group[0] for group in (others, gadgets) if group])

    def _loss(self, name: str, area: Zone) -> float:
        """What is lost in giving up this card rather than a blank."""
        loss = self._losses.get((name, area))
        if loss is None:
            once, a_turn = sizing.size_up(self._card(name), area)
            loss = self._losses[name, area] = once + a_turn * _STAYS
        return loss
