"""Rules back to words: plain English that reads back as the same rules."""
