"""Deck files and card lists, read into a checked `Deck` or into diagnostics."""

from cardrules.decks.data import deck_from_data, deck_to_data
from cardrules.decks.diagnostics import DeckError, Diagnostic
from cardrules.decks.model import Card, Deck

__all__ = ["Card", "Deck", "DeckError", "Diagnostic", "deck_from_data", "deck_to_data"]
