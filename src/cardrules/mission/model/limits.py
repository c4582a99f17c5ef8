"""The bounds that make every game end, whatever its cards say."""

from typing import Final

MAX_PLAYERS: Final = 20
MAX_CARDS: Final = 100_000  # in one game
MAX_AP: Final = 999
MAX_ACTIONS_A_TURN: Final = 100  # not counting steps of the pawn that cost AP
MAX_STEPS: Final = 5_000  # effects and turns in one action
MAX_DEPTH: Final = 12  # effects set off by effects
MAX_QUESTIONS: Final = 500  # in one action
MAX_WAYS_TO_PAY: Final = 50  # that are tried, to see whether a price is worth paying
MAX_PASSES: Final = 10  # times over that the game's cards may leave the Line
MAX_COUNTERS: Final = 99  # counters of one name on a card, or tokens that a player holds; and the highest bid
MAX_CREATED: Final = 20  # cards of one type, at one time
MAX_REPEATS: Final = 99  # of one effect, and cards that are revealed one at a time
MAX_TIMED: Final = 200  # rules that last for a time
MAX_COUNT: Final = 999_999  # either side of 0, of any other number that the table remembers

DECK_EMPTY: Final = "the deck is empty"
ENDED_BY_CARD: Final = "a card ended the game"
ENDLESS_CHAIN: Final = "a chain of effects would not end"
ENDLESS_DECK: Final = "cards kept returning to the deck"
WON_BY_CARD: Final = "a card made a player win"
LOST_BY_CARD: Final = "a card made a player lose"
LAST_ROUND_OVER: Final = "the last round has been played"
ENDINGS = (DECK_EMPTY, ENDED_BY_CARD, ENDLESS_CHAIN, ENDLESS_DECK, WON_BY_CARD, LOST_BY_CARD, LAST_ROUND_OVER)


def bounded_ap(ap: int) -> int:
    """AP never goes below 0, and any past the limit is lost."""
    return 0 if ap < 0 else ap if ap < MAX_AP else MAX_AP
