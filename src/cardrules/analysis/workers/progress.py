"""Telling how far a run has come: as a bar on standard error, or to a caller's function."""

from collections.abc import Callable
from typing import Any

from tqdm import tqdm

_Tqdm: Any = tqdm


class _Bar(_Tqdm):  # type: ignore[misc]
    monitor_interval = 0  # or it leaves a thread running, and it is not safe to fork a pool after that


class Progress:
    """A run is a series of stages, each of which takes it from one share of the whole to a greater one."""

    def __init__(self, wanted: bool | Callable[[float], object]) -> None:
        self._tell = wanted if callable(wanted) else None
        self._has_bar = bool(wanted) and not callable(wanted)
        self._bar = _Bar(disable=True)
        self._share = self._start = self._end = 0.0
        self._done, self._deals = 0, 1

    def begin(self, title: str, deals: int, end: float) -> None:
        """Begin a stage of about so many deals."""
        self._start, self._end, self._done = self._share, end, 0
        self._bar.close()
        self._bar = _Bar(
            desc=title, total=deals, unit=" deals", leave=False, disable=not (self._has_bar and deals)
        )
        self._deals = max(1, deals)

    def resize(self, deals: int) -> None:
        self._deals = self._bar.total = max(1, deals)

    def add(self, deals: int) -> None:
        self._done += deals
        self._bar.update(deals)
        self.reach(self._start + (self._end - self._start) * min(1, self._done / self._deals))

    def reach(self, share: float) -> None:
        if self._tell and share > self._share:
            self._tell(share)
        self._share = max(share, self._share)

    def close(self) -> None:
        self._bar.close()
