"""Players for both games. A bot is given a view, never a state, so it cannot see a hidden card."""
