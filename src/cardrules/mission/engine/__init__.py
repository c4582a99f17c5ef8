"""Playing an action: its questions, the moves of cards, triggers and turns."""
