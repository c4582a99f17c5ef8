"""What both games share: errors, chance, events, files and the game protocol."""
