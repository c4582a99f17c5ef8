"""Parse trees to rules. Every part of a clause must be used, so no word is accepted and then ignored."""
