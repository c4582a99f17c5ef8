"""The checks of a deck's keys and notes, whatever kind of file they came from."""
