"""The bounds that make every game end, whatever its cards say."""

MAX_PLAYERS = 20
MAX_CARDS = 100_000  # in one game
MAX_AP = 999
MAX_ACTIONS_A_TURN = 100  # not counting steps of the pawn that cost AP
MAX_STEPS = 5_000  # effects and turns in one action
MAX_DEPTH = 12  # effects set off by effects
MAX_QUESTIONS = 500  # in one action
MAX_WAYS_TO_PAY = 50  # that are tried, to see whether a price is worth paying
MAX_PASSES = 10  # times over that the game's cards may leave the Line
MAX_COUNTERS = 99  # of one name on a card, or tokens of one name that a player holds; and the highest bid
MAX_CREATED = 20  # cards of one type, at one time
MAX_REPEATS = 99  # of one effect, and cards that are revealed one at a time
MAX_TIMED = 200  # rules that last for a time
MAX_COUNT = 999_999  # either side of 0, of any other number that the table remembers

DECK_EMPTY = "the deck is empty"
ENDED_BY_CARD = "a card ended the game"
ENDLESS_CHAIN = "a chain of effects would not end"
ENDLESS_DECK = "cards kept returning to the deck"
WON_BY_CARD = "a card made a player win"
LOST_BY_CARD = "a card made a player lose"
LAST_ROUND_OVER = "the last round has been played"
ENDINGS = (DECK_EMPTY, ENDED_BY_CARD, ENDLESS_CHAIN, ENDLESS_DECK, WON_BY_CARD, LOST_BY_CARD, LAST_ROUND_OVER)


def bounded_ap(ap: int) -> int:
    """AP never goes below 0, and any past the limit is lost."""
    return 0 if ap < 0 else ap if ap < MAX_AP else MAX_AP
