"""Card lists and spreadsheets, turned into deck files."""
