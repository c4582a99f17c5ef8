"""YAML, read with the place of each value and written so that it reads back."""
