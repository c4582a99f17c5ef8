"""How the tuned bot values a table and plans its turn. The bot itself is in `players`."""
