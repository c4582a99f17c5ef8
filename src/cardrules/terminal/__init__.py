"""The terminal table. `sitting`, `moves` and `race` run the games without Textual; the rest draws them."""
