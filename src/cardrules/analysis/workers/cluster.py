"""Workers on a Dask cluster."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Any

from cardrules.core.errors import SetupError
from cardrules.core.extras import require_extra

_PATIENCE = 10  # seconds


@contextmanager
def dask_workers(address: str) -> Iterator[tuple[Executor, int]]:
    """An executor on the scheduler at this address, and how many tasks its workers can run at once."""
    require_extra("cluster", "distributed")
    import distributed

    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise SetupError(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError:
            raise SetupError(f"The Dask scheduler at {address} has no workers") from None
        yield client.get_executor(pure=False), max(1, sum(client.nthreads().values()))
