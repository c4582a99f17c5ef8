"""How the clauses of a sentence make up rules."""
