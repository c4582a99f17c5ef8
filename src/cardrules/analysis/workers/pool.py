"""Worker processes on this machine, by the program's own start method."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from typing import Any

from cardrules.core.errors import SetupError

_MOST_ON_WINDOWS = 61  # in one pool


class _KeepsProcesses:
    """A multiprocessing context that remembers its processes. Before Python 3.14 a pool cannot end them."""

    def __init__(self) -> None:
        self._context = multiprocessing.get_context()
        self.processes: list[BaseProcess] = []

    def Process(self, **options: Any) -> BaseProcess:
        self.processes.append(self._context.Process(**options))
        return self.processes[-1]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._context, name)


def pool_size(jobs: int) -> int:
    return min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs


@contextmanager
def own_pool(workers: int, wait_for: Callable[[Future[int]], int]) -> Iterator[Executor]:
    """A pool with a worker that has answered. On leaving, any work that is under way is cut off."""
    context: Any = _KeepsProcesses()
    pool = ProcessPoolExecutor(workers, context, initializer=_serve_parent)
    try:
        _start(pool, context.get_start_method(), wait_for)
        yield pool
    finally:
        for process in context.processes:
            if process.is_alive():
                process.kill()
        pool.shutdown()


def _start(pool: Executor, method: str, wait_for: Callable[[Future[int]], int]) -> None:
    try:
        wait_for(pool.submit(os.getpid))
    except AssertionError as error:  # how multiprocessing refuses a daemon any children
        raise SetupError(f"The worker processes could not start: {error}. Leave out jobs") from None
    except (BrokenExecutor, EOFError, OSError) as error:
        if method == "fork":
            raise SetupError(f"The worker processes could not start: {error}") from None
        raise SetupError(
            f"The worker processes could not start. By the {method} method each of them imports the main "
            'script, so call simulate under `if __name__ == "__main__":` in a file, or leave out jobs'
        ) from None
    except RuntimeError as error:
        if "bootstrapping" in str(error):
            # This is a worker, running a script that has no guard. Its parent will say so, once.
            raise SystemExit(1) from None
        raise


def _serve_parent() -> None:
    """Ctrl-C is for the parent to handle. If the parent is killed, its workers must not wait for ever."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def follow() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
