"""The phrases that any clause may hold: cards, players, places, amounts, conditions and triggers."""
