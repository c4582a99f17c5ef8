"""Sharing deals among workers. Batches are added in order, so a run that stops early is a shorter run."""

import pickle
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import lru_cache
from typing import Protocol, TypeVar

from cardrules.analysis.playing.bot_game import before_action
from cardrules.analysis.tally import Tally
from cardrules.analysis.workers.pool import own_pool, pool_size
from cardrules.analysis.workers.progress import Progress
from cardrules.bots.seating import BotError
from cardrules.core.errors import SetupError

T = TypeVar("T")

INTERRUPTED = "interrupted"
_AHEAD = 3  # batches sent out for each worker, so that none waits and memory stays flat
_UNKNOWN_WORKERS = 16
_POLL = 0.1  # seconds between two looks at whether to stop


class Experiment(Protocol):
    """What to play for each deal."""

    @property
    def batch_size(self) -> int: ...

    def play(self, index: int, tally: Tally) -> None: ...


class _Stop(BaseException):
    """The run ends here, for the reason given. As with Ctrl-C, no game may take it for a fault of its own."""


class Runner:
    """Plays one run's experiments, all on the same workers. `stopped` says why it ended early, if it did."""

    def __init__(
        self,
        jobs: int | None = None,
        executor: Executor | None = None,
        progress: bool | Callable[[float], object] = False,
        stop: Callable[[], object] | None = None,
    ) -> None:
        self._executor, self._stop, self._asked_at = executor, stop, -_POLL
        self._workers = pool_size(jobs or 1) if executor is None else jobs or _UNKNOWN_WORKERS
        self._has_own_pool = executor is None
        self.progress = Progress(progress)
        self.stopped: str | None = None

    def run(self, deals: int, play: Callable[["Runner"], None]) -> None:
        """Open the workers for about so many deals, and `play`. A stop, at any moment, raises no error."""
        with ExitStack() as stack:
            stack.callback(self.progress.close)
            try:
                if self._executor is None and (workers := min(self._workers, deals)) > 1:
                    self._executor = stack.enter_context(own_pool(workers, self._result))
                play(self)
                self.progress.reach(1.0)
            except KeyboardInterrupt:
                self.stopped = INTERRUPTED
            except _Stop as reason:
                self.stopped = str(reason)

    def batches(self, experiment: Experiment, deals: range) -> Iterator[Tally]:
        """A tally for each few deals, in order."""
        size = experiment.batch_size
        spans = (
            range(start, min(deals.stop, start + size)) for start in range(deals.start, deals.stop, size)
        )
        with closing(
            self._shared(experiment, spans) if self._executor else self._here(experiment, spans)
        ) as found:
            for batch in found:
                yield batch
                self.progress.add(batch["run", "deals"])
                self._check_stop()

    def total(self, experiment: Experiment, deals: range) -> Tally:
        return sum(self.batches(experiment, deals), Tally())

    def _check_stop(self) -> None:
        if self._stop is not None and self._stop():
            raise _Stop(INTERRUPTED)

    def _check_now_and_then(self) -> None:
        if time.monotonic() - self._asked_at >= _POLL:
            self._asked_at = time.monotonic()
            self._check_stop()

    def _here(self, experiment: Experiment, spans: Iterator[range]) -> Generator[Tally, None, None]:
        for span in spans:
            token = before_action.set(self._check_now_and_then if self._stop else None)
            try:
                batch = _play(experiment, span)
            finally:
                before_action.reset(token)
            yield batch

    def _shared(self, experiment: Experiment, spans: Iterator[range]) -> Generator[Tally, None, None]:
        assert self._executor is not None
        packed, sent = _packed(experiment), deque[Future[Tally]]()
        try:
            for span in spans:
                with _losing_workers():
                    sent.append(self._executor.submit(play_packed, packed, span.start, span.stop))
                if len(sent) >= _AHEAD * self._workers:
                    yield self._next_batch(sent)
            while sent:
                yield self._next_batch(sent)
        finally:
            # Our own pool is about to be ended, and Python 3.11 trips over cancelled work when it is.
            for future in () if self._has_own_pool else sent:
                future.cancel()

    def _next_batch(self, sent: deque[Future[Tally]]) -> Tally:
        self._wait_for(sent[0])
        with _losing_workers():
            return sent.popleft().result()

    def _result(self, future: Future[T]) -> T:
        self._wait_for(future)
        return future.result()

    def _wait_for(self, future: Future[T]) -> None:
        while not future.done():
            self._check_stop()
            with suppress(TimeoutError, CancelledError):
                future.exception(_POLL)


@contextmanager
def _losing_workers() -> Iterator[None]:
    try:
        yield
    except (BotError, SetupError):
        raise
    except CancelledError:
        raise _Stop("the work was cancelled, or the scheduler was lost") from None
    except Exception as error:  # each kind of executor has its own errors
        raise _Stop(f"a worker failed ({type(error).__name__}: {error})") from error


def _packed(experiment: Experiment) -> bytes:
    try:
        return pickle.dumps(experiment)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise SetupError(
            f"A bot cannot be sent to the workers: {error}. Define it at the top level of a module, "
            "or leave out jobs and executor"
        ) from None


@lru_cache(2)
def _unpacked(packed: bytes) -> Experiment:
    try:
        experiment: Experiment = pickle.loads(packed)
    except (ImportError, AttributeError) as error:
        raise SetupError(
            f"A worker cannot load its work: {error}. It needs this version of cardrules, and must be "
            "able to import any bot of your own"
        ) from None
    return experiment


def play_packed(packed: bytes, start: int, stop: int) -> Tally:
    """A worker's task. It sets the game up only once."""
    return _play(_unpacked(packed), range(start, stop))


def _play(experiment: Experiment, span: range) -> Tally:
    tally = Tally()
    for index in span:
        experiment.play(index, tally)
        tally.count("run", "deals")
    return tally
