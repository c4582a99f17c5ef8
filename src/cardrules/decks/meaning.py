"""Moved: import `cardrules.decks.checks.meaning`."""

from cardrules.decks.checks.meaning import *  # noqa: F403
