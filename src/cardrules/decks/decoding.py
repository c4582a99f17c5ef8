"""Moved: import `cardrules.decks.reading.decoding`."""

from cardrules.decks.reading.decoding import *  # noqa: F403
