"""What the cards say, whatever lays them out. Nothing here needs the `print` extra."""
