"""Parse trees to rules. Every part of a clause must be used, or the clause has no reading."""
