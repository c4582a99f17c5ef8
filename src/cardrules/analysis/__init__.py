"""Bot games in bulk, and what they say about a deck."""

from cardrules.analysis.report import Report
from cardrules.analysis.simulation import simulate

__all__ = ["Report", "simulate"]
