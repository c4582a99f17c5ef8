"""A card's notes: text to a tree, and back. Knows no YAML and no game state."""

from cardrules.notes.explaining import explain, type_rule
from cardrules.notes.limits import MAX_NOTE_LENGTH
from cardrules.notes.note import Note
from cardrules.notes.problems.problem import NoteError, Problem
from cardrules.notes.reader import Reading, check_note, looks_like_rule, parse_note, read_note
from cardrules.notes.reading.assumptions import Assumption
from cardrules.notes.syntax.glossary import Glossary

__all__ = [
    "MAX_NOTE_LENGTH",
    "Assumption",
    "Glossary",
    "Note",
    "NoteError",
    "Problem",
    "Reading",
    "check_note",
    "explain",
    "looks_like_rule",
    "parse_note",
    "read_note",
    "type_rule",
]
