"""The things that happen in a game."""

from enum import auto

from cardrules.notes.ast.terms import Term


class EventKind(Term):
    """What a trigger waits for, a ban forbids, or a count looks back on."""

    ACTIVATE = auto()
    DISCARD = auto()
    PAY = auto()
    STEAL = auto()
    TARGET = auto()
    ARRIVE = auto()
    LEAVE = auto()
    REACH_END = auto()
    MOVE = auto()  # a step of the pawn
    LAND = auto()
    TURN_START = auto()
    TURN_END = auto()
    GAME_END = auto()
    LAST_COUNTER = auto()  # the last counter is removed from a card
    STEP_OFF = auto()  # a step of the pawn away from a card
    ACTION_END = auto()  # any action is over. A rule that waits for a condition looks then.
