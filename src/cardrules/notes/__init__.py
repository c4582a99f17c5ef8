"""A card's notes: text to a tree, and back. Knows no YAML and no game state."""

from cardrules.notes.explaining import explain, type_rule
from cardrules.notes.limits import MAX_NOTE_LENGTH
from cardrules.notes.note import Note
from cardrules.notes.problems.checks import check_note
from cardrules.notes.problems.problem import NoteError
from cardrules.notes.reader import Reading, looks_like_rule, parse_note, read_note
from cardrules.notes.syntax.glossary import Glossary

__all__ = [
    "MAX_NOTE_LENGTH",
    "Glossary",
    "Note",
    "NoteError",
    "Reading",
    "check_note",
    "explain",
    "looks_like_rule",
    "parse_note",
    "read_note",
    "type_rule",
]
