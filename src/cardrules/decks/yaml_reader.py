"""Moved: import `cardrules.decks.yaml.reader`."""

from cardrules.decks.yaml.reader import *  # noqa: F403
