"""What the tuned bot takes things to be worth, in points of final lead.

`tests/benchmarks/tune_bot.py` fits them to the results of self-play.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    """One marked `soon` counts in full until the last few turns. One marked `later` fades over the game."""

    # Each card in the Danger Pile, as far as there is DL left to spend it on
    danger_soon: float = 0.56
    danger_later: float = 0.3
    danger_spare: float = -0.05  # past the DL of a usual Villain
    # The Ready Area: for having any card, for each card (later), and for each Gadget
    first_aid: float = 0.0
    aid: float = 0.68
    gadget: float = 0.17
    # AP a turn over the usual (later), or under it
    first_ap: float = 3.0
    more_ap: float = 1.5
    ap_lost: float = 2.3
    promised_ap: float = 0.47
    extra_turn: float = 1.53
    # Held rules that work once, times the guess that `sizing` makes from their shape
    rule_once: float = 0.5
    # The next player's best turn: for having the move, and for what they can take from the Line
    move: float = -0.09
    take_aid: float = 0.24
    take_danger: float = 0.25
    take_level: float = 0.2  # for each DL
    take_effect: float = 1.8  # times the guess
    take_tried: float = 0.9  # times what a trial gave
    take_rule: float = 0.7  # times the guess
    take_ap: float = 1.7
    take_jump: float = 0.75  # with an AP to spare
    spare_ap: float = 0.17
    # Each Danger card near the pawn, to a seat with Aid that waits its turn: if the mover has Aid too, or not
    danger_shared: float = 0.06
    danger_alone: float = 0.1
    # For each DL of the Villain or Plot that a seat is best placed for. The rows are for being 0 and 1 cards
    # short of it. The columns are for its lying within reach, and 1, 2, 3 or 4, and more steps beyond.
    pull_to_move: tuple[float, ...] = (
        0.09, 0.19, 0.17, 0.14, 0.12,
        0.06, 0.11, 0.11, 0.08, 0.08,
    )  # fmt: skip
    pull_waiting: tuple[float, ...] = (
        0.22, 0.19, 0.17, 0.16, 0.13,
        0.06, 0.06, 0.06, 0.06, 0.06,
    )  # fmt: skip
