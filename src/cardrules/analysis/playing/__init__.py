"""The games that are played for each deal, and what is tallied of them. This is the workers' part."""
