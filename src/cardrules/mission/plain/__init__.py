"""The plain cases, compiled once a game into look-ups and small functions that work straight on a table.

The rest of `mission` is the rules. This package only gets to the same result sooner, and hands over whatever
is unusual, so nothing here has to change when the language grows. `State007.step` never comes this way, and
the tests hold that it always agrees with `apply`.
"""

from cardrules.mission.plain.actions import activate, answer, end_turn, is_quiet, use
from cardrules.mission.plain.offers import learn, open_actions, toll

__all__ = ["activate", "answer", "end_turn", "is_quiet", "learn", "open_actions", "toll", "use"]
