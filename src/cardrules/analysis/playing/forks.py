"""What a card's rule does, by playing on from one moment both with the card and with its blank.

Winners take more cards, so taking a card goes with winning whatever the card does. The two branches of a fork
have the same table, deck and dice, so the gap between them is caused by the rule. They drift apart by chance
with every turn, so they are followed only until the rule has done its work, and then valued.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardrules.analysis.playing.bot_game import BotGame
from cardrules.analysis.playing.watching import Moment, Subjects
from cardrules.bots.seating import Entrant
from cardrules.bots.tuned.valuation import valuer_for
from cardrules.mission import State007
from cardrules.mission.model.actions import basics

ROUNDS = 2  # the fewest that a fork is followed for
_WHOLE_GAME = 10**9  # turns
_TURNS_A_CARD = 0.75  # that it usually takes to get through the deck


class Branch(NamedTuple):
    """A game from one of its turns on."""

    game: BotGame
    turn: int = 0

    def after(self, turns: int) -> State007:
        return self.game.after_turns(self.turn + turns)

    def length(self, turns: int) -> int:
        """As many turns as there were, of those."""
        self.after(turns)
        return min(turns, len(self.game.turn_starts) - 1 - self.turn)

    def lead(self, turns: int, seat: int) -> float:
        state = self.after(turns)
        return valuer_for(state.game).lead(state, seat)

    def likely_length(self, turns: int) -> float:
        state = self.after(turns)
        return self.length(turns) + _TURNS_A_CARD * state.deck_size * bool(state.actors)


class Gap(NamedTuple):
    """The branch with the card less the one with its blank. `cost` is the turns of the latter."""

    points: float
    turns: float
    cost: int


class Forker:
    """Plays the branches for one deal. `playing` is the game last begun, whose record a fault needs."""

    def __init__(self, game: BotGame, subjects: Subjects, bots: Sequence[Entrant], rounds: int) -> None:
        self._game, self._subjects, self._bots = game, subjects, bots
        self._players = game.state.game.players
        self._fewest = rounds * self._players
        self.playing = game

    def branch(self, state: State007, seed: int, activates: bool = False) -> Branch:
        self.playing = BotGame(state, self._bots, seed)
        if activates:
            self.playing.apply(basics(state.turn).activate)
        return Branch(self.playing)

    def at_activation(self, reach: Moment, seed: int, anew: bool) -> Gap:
        """In lead, for the player who was about to activate the card. They may think better of its blank.

        The game itself is the branch with the card, unless the deck is shuffled `anew` for a further fork.
        """
        state, card, seat = reach.state, reach.card, reach.state.turn
        if anew:
            state = state.view(seat).sample(seed)
        real = self.branch(state, seed, activates=True) if anew else Branch(self._game, reach.turn)
        turns = self.horizon(real, (card,))
        blank = self.branch(self._subjects.blanks.instead_of(state, card), seed)
        return Gap(
            real.lead(turns, seat) - blank.lead(turns, seat),
            real.likely_length(turns) - blank.likely_length(turns),
            blank.length(turns),
        )

    def at_arrival(self, arrival: Moment, seed: int) -> Gap:
        """In the mean score, from before the card came onto the Line to the end. It belongs to no player."""
        real = Branch(self._game, arrival.turn)
        blank = self.branch(self._subjects.blanks.instead_of(arrival.state, arrival.card), seed)
        points = sum(real.after(_WHOLE_GAME).scores) - sum(blank.after(_WHOLE_GAME).scores)
        length = blank.length(_WHOLE_GAME)
        return Gap(points / self._players, real.length(_WHOLE_GAME) - length, length)

    def horizon(self, real: Branch, cards: Sequence[int]) -> int:
        """The turns to follow a fork for: until a round after the last of these cards has stopped working.

        Steady cards are not waited for past twice the usual turns.
        """
        blanks = self._subjects.blanks
        if any(blanks.name(card) in self._subjects.lasting for card in cards):
            real.after(_WHOLE_GAME)
            return _WHOLE_GAME
        turns = 1
        while (state := real.after(turns)).actors and any(blanks.is_at_work(state, card) for card in cards):
            if turns >= 2 * self._fewest and all(
                blanks.name(card) in self._subjects.steady for card in cards
            ):
                return turns
            turns += 1
        if not state.actors and turns > self._fewest:
            return _WHOLE_GAME
        real.after(turns := max(self._fewest, turns + self._players))
        return turns
