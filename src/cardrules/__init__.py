"""A rules engine in which a card's printed text is its program.

Names are imported when they are first used, so that checking a deck does not load the games.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardrules.core.errors import CardRulesError, IllegalActionError, PositionError, Refusal, SetupError
    from cardrules.core.events import Event
    from cardrules.core.protocol import Action, Game, Outcome, State, View
    from cardrules.decks import Card, Deck, DeckError, Diagnostic, load_deck, validate
    from cardrules.mission import Game007, State007, View007
    from cardrules.notes import Note, NoteError, explain, parse_note
    from cardrules.pileswap import JamesBond, Match
    from cardrules.records import Record, ReplayError, SaveError, dumps, loads

__version__ = "0.1.0"

__all__ = [
    "Action",
    "Card",
    "CardRulesError",
    "Deck",
    "DeckError",
    "Diagnostic",
    "Event",
    "Game",
    "Game007",
    "IllegalActionError",
    "JamesBond",
    "Match",
    "Note",
    "NoteError",
    "Outcome",
    "PositionError",
    "Record",
    "Refusal",
    "ReplayError",
    "SaveError",
    "SetupError",
    "State",
    "State007",
    "View",
    "View007",
    "dumps",
    "explain",
    "load_deck",
    "loads",
    "parse_note",
    "validate",
]

# The lightest first: a name is taken from the first that has it.
_MODULES = ("core.errors", "core.events", "core.protocol", "notes", "decks", "mission", "pileswap", "records")

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'cardrules' has no attribute {name!r}")
        modules = (import_module(f"cardrules.{module}") for module in _MODULES)
        globals()[name] = value = next(getattr(module, name) for module in modules if hasattr(module, name))
        return value

    def __dir__():
        return [*__all__, "__version__"]
