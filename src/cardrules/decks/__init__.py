"""Deck files and card lists, read into a checked `Deck` or into diagnostics."""

from cardrules.decks.checking import BUNDLED
from cardrules.decks.data import deck_from_data, deck_to_data
from cardrules.decks.diagnostics import DeckError, Diagnostic
from cardrules.decks.loading import as_deck, load_deck, validate
from cardrules.decks.making import deck_to_yaml, make_deck
from cardrules.decks.model import Card, Deck
from cardrules.decks.pictures import PictureError, picture_path

__all__ = [
    "BUNDLED",
    "Card",
    "Deck",
    "DeckError",
    "Diagnostic",
    "PictureError",
    "as_deck",
    "deck_from_data",
    "deck_to_data",
    "deck_to_yaml",
    "load_deck",
    "make_deck",
    "picture_path",
    "validate",
]
