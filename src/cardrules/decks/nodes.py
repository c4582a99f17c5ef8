"""Moved: import `cardrules.decks.reading.nodes`."""

from cardrules.decks.reading.nodes import *  # noqa: F403
