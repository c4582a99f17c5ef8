"""Saves and records of either game, as versioned JSON."""

from cardrules.records.envelope import SaveError
from cardrules.records.record import Record, ReplayError, read_record
from cardrules.records.saves import dumps, loads, read_save

__all__ = ["Record", "ReplayError", "SaveError", "dumps", "loads", "read_record", "read_save"]
