"""Long work in a thread of its own, with progress and a way to stop it."""

import logging
import threading
from collections.abc import Callable

from cardrules import CardRulesError
from cardrules.workshop.web import Data, RequestError


class StoppedError(Exception):
    """Raised into work that has nothing to show for part of a run."""


class Job:
    """One kind of work, of which one run goes on at a time. The last result stays until there is another."""

    def __init__(self) -> None:
        self.stopping = threading.Event()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._runs, self._done, self._error = 0, 0.0, ""
        self._result: Data | None = None
        self.files: dict[str, bytes] = {}

    @property
    def is_running(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def start(self, work: Callable[[], tuple[Data, dict[str, bytes]]]) -> None:
        """`work` gives a result for the page, and files to download."""
        with self._lock:
            if self.is_running:
                raise RequestError("A run is under way. Stop it, or wait for it", 409)
            self.stopping.clear()
            self._runs, self._done, self._error = self._runs + 1, 0.0, ""
            self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
            self._thread.start()

    def report(self, share_done: float) -> None:
        self._done = share_done

    def stop(self, wait: float = 0) -> None:
        self.stopping.set()
        if self._thread and wait:
            self._thread.join(wait)

    def status(self) -> Data:
        is_running = self.is_running
        return {
            "isRunning": is_running,
            "isStopping": is_running and self.stopping.is_set(),
            "done": self._done,
            "error": self._error,
            "result": None if is_running else self._result,
        }

    def _run(self, work: Callable[[], tuple[Data, dict[str, bytes]]]) -> None:
        try:
            result, self.files = work()
            self._result = result | {"run": self._runs}
        except StoppedError:
            pass
        except CardRulesError as error:
            self._error = str(error)
        except Exception:
            logging.getLogger(__name__).exception("A run failed")
            self._error = "The run failed. The terminal has the details"
