"""James Bond, the pile game: everyone races to sort face-down piles into fours of a kind."""

from cardrules.pileswap.actions import PileAction
from cardrules.pileswap.game import JamesBond
from cardrules.pileswap.match import Match
from cardrules.pileswap.outcome import PileOutcome
from cardrules.pileswap.state import PileState
from cardrules.pileswap.view import PileView

__all__ = ["JamesBond", "Match", "PileAction", "PileOutcome", "PileState", "PileView"]
