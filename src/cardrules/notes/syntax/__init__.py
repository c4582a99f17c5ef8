"""Text to words, and words to parse trees."""
