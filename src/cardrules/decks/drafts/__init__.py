"""A deck file being written: its cards as typed, errors and all, and edits that keep its comments."""

from cardrules.decks.drafts.checking import CardState, DraftChecker, DraftState, Fault
from cardrules.decks.drafts.draft import Draft, Values, stored
from cardrules.decks.drafts.edits import DraftError, with_cards, with_values, without_card
from cardrules.decks.drafts.opening import opened

__all__ = [
    "CardState",
    "Draft",
    "DraftChecker",
    "DraftError",
    "DraftState",
    "Fault",
    "Values",
    "opened",
    "stored",
    "with_cards",
    "with_values",
    "without_card",
]
