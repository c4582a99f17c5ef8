"""The data of a game: its settings, cards, piles, marks and table. No rule is played here."""
