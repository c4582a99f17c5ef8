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

DECK_EMPTY = "the deck is empty"
ENDED_BY_CARD = "a card ended the game"
ENDLESS_CHAIN = "a chain of effects would not end"
ENDLESS_DECK = "cards kept returning to the deck"
ENDINGS = (DECK_EMPTY, ENDED_BY_CARD, ENDLESS_CHAIN, ENDLESS_DECK)


def bounded_ap(ap: int) -> int:
    """AP never goes below 0, and any past the limit is lost."""
    return 0 if ap < 0 else ap if ap < MAX_AP else MAX_AP
