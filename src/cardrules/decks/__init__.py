"""Deck files and card lists, read into a checked `Deck` or into diagnostics."""

from cardrules.decks.checking import BUNDLED
from cardrules.decks.data import deck_from_data, deck_to_data
from cardrules.decks.diagnostics import DeckError, Diagnostic
from cardrules.decks.loading import load_deck, validate
from cardrules.decks.model import Card, Deck
from cardrules.decks.pictures import PictureError, picture_path

__all__ = [
    "BUNDLED",
    "Card",
    "Deck",
    "DeckError",
    "Diagnostic",
    "PictureError",
    "deck_from_data",
    "deck_to_data",
    "load_deck",
    "picture_path",
    "validate",
]
