"""A rules engine in which a card's printed text is its program."""

__version__ = "0.1.0"

from cardrules.core.errors import CardRulesError, IllegalActionError
from cardrules.decks import Card, Deck, DeckError, Diagnostic, load_deck, validate
from cardrules.notes import Note, NoteError, parse_note
