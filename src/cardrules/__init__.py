"""A rules engine in which a card's printed text is its program.

Names and submodules are imported when they are first used, so that checking a deck does not load the games.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardrules import bots as bots
    from cardrules.analysis import Report, simulate
    from cardrules.bots import make_bot
    from cardrules.core.errors import (
        CardRulesError,
        IllegalActionError,
        MissingExtraError,
        PositionError,
        Refusal,
        SetupError,
    )
    from cardrules.core.events import Event
    from cardrules.core.protocol import Action, Game, Outcome, State, View
    from cardrules.decks import (
        Card,
        Deck,
        DeckError,
        Diagnostic,
        deck_to_yaml,
        load_deck,
        make_deck,
        validate,
    )
    from cardrules.decks.editing import annotate, complete
    from cardrules.mission import Action007, Choice, Game007, Outcome007, State007, View007
    from cardrules.notes import Assumption, Note, NoteError, Problem, explain, parse_note
    from cardrules.notes.editor import Annotation, Completion, Span
    from cardrules.notes.vocabulary import CardType
    from cardrules.pileswap import JamesBond, Match, PileAction, PileOutcome, PileState, PileView
    from cardrules.records import Record, ReplayError, SaveError, dumps, loads

__version__ = "0.1.0"

__all__ = [
    "Action",
    "Action007",
    "Annotation",
    "Assumption",
    "Card",
    "CardRulesError",
    "CardType",
    "Choice",
    "Completion",
    "Deck",
    "DeckError",
    "Diagnostic",
    "Event",
    "Game",
    "Game007",
    "IllegalActionError",
    "JamesBond",
    "Match",
    "MissingExtraError",
    "Note",
    "NoteError",
    "Outcome",
    "Outcome007",
    "PileAction",
    "PileOutcome",
    "PileState",
    "PileView",
    "PositionError",
    "Problem",
    "Record",
    "Refusal",
    "ReplayError",
    "Report",
    "SaveError",
    "SetupError",
    "Span",
    "State",
    "State007",
    "View",
    "View007",
    "annotate",
    "complete",
    "deck_to_yaml",
    "dumps",
    "explain",
    "load_deck",
    "loads",
    "make_bot",
    "make_deck",
    "parse_note",
    "simulate",
    "validate",
]

# The lightest first: a name is taken from the first that has it.
_MODULES = (
    "core.errors",
    "core.events",
    "core.protocol",
    "notes.vocabulary",
    "notes",
    "decks",
    "decks.editing",
    "notes.editor",
    "mission",
    "pileswap",
    "records",
    "bots",
    "analysis",
)

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in __all__:
            if name.isidentifier() and not name.startswith("_") and find_spec(f"cardrules.{name}"):
                return import_module(f"cardrules.{name}")
            raise AttributeError(f"module 'cardrules' has no attribute {name!r}")
        modules = (import_module(f"cardrules.{module}") for module in _MODULES)
        globals()[name] = value = next(getattr(module, name) for module in modules if hasattr(module, name))
        return value

    def __dir__():
        return [*__all__, "__version__"]
