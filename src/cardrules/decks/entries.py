"""Moved: import `cardrules.decks.checks.entries`."""

from cardrules.decks.checks.entries import *  # noqa: F403
