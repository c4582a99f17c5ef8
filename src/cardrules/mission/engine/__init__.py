"""Part of the 007 game."""
