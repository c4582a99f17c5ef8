"""Card lists and spreadsheets: read as decks, or turned into deck files."""
