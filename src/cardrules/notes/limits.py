"""The stated limits on a note. Each is far above real use."""

MAX_NOTE_LENGTH = 2_000  # characters, as written and as spelt out
MAX_NUMBER = 99
MAX_CLAUSES = 20  # in one sentence
MAX_EFFORT = 60_000  # words tried while reading one note, which keeps a refusal under a second
MAX_SUGGESTIONS = 3  # for one note
SUGGESTION_EFFORT = 40_000  # words tried while looking for them, which keeps that under a second
MAX_NOTATION = 50  # entries in one deck's notation
