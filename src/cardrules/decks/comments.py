"""Moved: import `cardrules.decks.checks.comments`."""

from cardrules.decks.checks.comments import *  # noqa: F403
