"""What a card's rule is worth, by a randomized trial.

Winners take more cards, so taking a card goes with winning whatever the card does. Here chance decides:
as a bot is about to activate a card, a die is rolled, and the card may turn into a blank of its type.
The two groups of games differ in nothing else, so the gap between their results is caused by the rule.
"""

from typing import NamedTuple

from cardrules.analysis.watching import BotGame
from cardrules.bots.appraisal import appraiser_for, lead_of
from cardrules.core import chance
from cardrules.mission.dealing import Blanks

_ONE_BLANK_IN = 3  # a half would be a little more exact, but less like the real game
_DICE = 4  # a stream of the seed


class Observation(NamedTuple):
    """How far a seat's lead grew, from reaching for a card to the end of the game."""

    card: str
    was_real: bool
    gain: float


def run_trial(game: BotGame, blanks: Blanks, seed: int) -> list[Observation]:
    """Play a game to its end. A card is tried once at most, so that its observations are independent."""
    luck = chance.source(seed, _DICE)
    tried: dict[str, tuple[bool, int, float]] = {}
    while (state := game.state).actors:
        action = game.next_action()
        if action.text == "activate" and (name := state.line[state.pawn - 1]) in blanks and name not in tried:
            face, luck = chance.roll(luck, _ONE_BLANK_IN)
            # The lead before the roll is the same for both groups, so taking it off only removes noise.
            tried[name] = face != 0, action.seat, appraiser_for(state.game).lead(state, action.seat)
            if face == 0:
                game.go_on_from(blanks.at_pawn(state))
                continue
        game.apply(action)
    return [
        Observation(name, was_real, lead_of(state.scores, seat) - before)
        for name, (was_real, seat, before) in tried.items()
    ]
