"""Sharing deals among workers. Batches are added in order, so a run that stops early is a shorter run."""

import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import lru_cache
from typing import NamedTuple

from tqdm import tqdm

from cardrules.analysis.experiments import Experiment
from cardrules.analysis.tally import Tally

INTERRUPTED = "interrupted"
_AHEAD = 4  # batches sent out for each worker, so that none waits and memory stays flat
_UNKNOWN_WORKERS = 16


class Run(NamedTuple):
    """`stopped` says why the run ended early, if it did."""

    tally: Tally
    stopped: str | None


def run(
    experiment: Experiment, deals: int, jobs: int | None, executor: Executor | None, progress: bool
) -> Run:
    tally = Tally()
    try:
        with (
            closing(_batches(experiment, deals, jobs, executor)) as batches,
            tqdm(total=deals, unit=" deals", leave=False, disable=not progress) as bar,
        ):
            for batch in batches:
                tally = tally + batch  # in one step, so Ctrl-C never leaves half a batch
                bar.update(batch["run", "deals"])
    except KeyboardInterrupt:
        return Run(tally, INTERRUPTED)
    except _WorkersLost as error:
        return Run(tally, str(error))
    return Run(tally, None)


class _WorkersLost(Exception):
    pass


def _batches(
    experiment: Experiment, deals: int, jobs: int | None, executor: Executor | None
) -> Generator[Tally, None, None]:
    size = experiment.batch_size
    spans = (range(start, min(deals, start + size)) for start in range(0, deals, size))
    if executor is not None:
        yield from _shared(experiment, spans, executor, jobs or _UNKNOWN_WORKERS)
    elif (workers := min(jobs or 1, -(-deals // size))) > 1:
        with _own_pool(workers) as pool:
            yield from _shared(experiment, spans, pool, workers)
    else:
        yield from (_play(experiment, span) for span in spans)


def _shared(
    experiment: Experiment, spans: Iterator[range], executor: Executor, workers: int
) -> Iterator[Tally]:
    packed = pickle.dumps(experiment)
    sent: deque[Future[Tally]] = deque()
    try:
        for span in spans:
            sent.append(executor.submit(play_packed, packed, span.start, span.stop))
            if len(sent) >= _AHEAD * workers:
                yield sent.popleft().result()
        while sent:
            yield sent.popleft().result()
    except CancelledError:
        raise _WorkersLost("the work was cancelled, or the scheduler was lost") from None
    except Exception as error:  # each kind of executor has its own errors
        raise _WorkersLost(f"a worker failed ({type(error).__name__}: {error})") from error
    finally:
        for future in sent:
            future.cancel()


def play_packed(packed: bytes, start: int, stop: int) -> Tally:
    """A worker's task. It sets the game up only once."""
    return _play(_unpacked(packed), range(start, stop))


_unpacked = lru_cache(2)(pickle.loads)


def _play(experiment: Experiment, span: range) -> Tally:
    tally = Tally()
    for index in span:
        experiment.play(index, tally)
        tally.count("run", "deals")
    return tally


@contextmanager
def _own_pool(workers: int) -> Iterator[Executor]:
    pool = ProcessPoolExecutor(workers, initializer=_serve_parent)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _serve_parent() -> None:
    """Ctrl-C is for the parent to handle. If the parent is killed, its workers must not wait for ever."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def follow() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
