"""Moved: import `cardrules.decks.reading.report`."""

from cardrules.decks.reading.report import *  # noqa: F403
