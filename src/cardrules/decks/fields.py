"""Moved: import `cardrules.decks.reading.fields`."""

from cardrules.decks.reading.fields import *  # noqa: F403
