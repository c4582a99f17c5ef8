"""Questions about a table: which cards, how many, at what price. Nothing here changes it."""
