"""A card's notes: text to a tree, and back. Knows no YAML and no game state."""

from cardrules.notes.checks import check_note
from cardrules.notes.glossary import Glossary
from cardrules.notes.limits import MAX_NOTE_LENGTH
from cardrules.notes.note import Note
from cardrules.notes.plain_english import explain, type_rule
from cardrules.notes.problems import NoteError
from cardrules.notes.reader import Reading, looks_like_rule, parse_note, read_note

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
