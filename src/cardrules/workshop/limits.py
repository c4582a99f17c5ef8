"""The stated limits. docs/workshop.md lists them too."""

from typing import NamedTuple


class Rate(NamedTuple):
    """So many a second, after a first `burst`."""

    a_second: int
    burst: int


REQUESTS = Rate(50, 300)  # from one address
MOVES = Rate(20, 40)  # over one connection to a table

MAX_REQUEST_BYTES = 20_000_000  # a picture or a file
MAX_MOVE_BYTES = 4_000
MAX_CONNECTIONS = 500
MAX_CONNECTIONS_A_LINK = 12
MAX_TABLES = 20
MAX_TRIALS = 5  # the oldest makes way
MAX_SEATS = 6
MAX_PILE_SEATS = 4
MAX_PLAYER_NAME = 30
MAX_MOVES = 50_000  # in one game
MAX_ROUNDS = 9  # that it takes to win a match of the pile game
MAX_GAMES = 20_000  # in one balance run
MAX_UNDO = 200
