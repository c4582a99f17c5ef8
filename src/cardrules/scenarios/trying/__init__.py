"""Trying a card: finding a table on which its rule fires, and keeping what happened as a scenario."""

from cardrules.scenarios.trying.trial import Trial, try_card
from cardrules.scenarios.trying.writing import add_scenario

__all__ = ["Trial", "add_scenario", "try_card"]
