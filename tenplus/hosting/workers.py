"""Several processes that serve one socket, and the parent that keeps them running."""

import logging
import multiprocessing
import signal
import time
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
STOP_SECONDS = 8
# So that a worker that can't start doesn't spin.
_PAUSE_SECONDS = 0.5

logger = logging.getLogger(__name__)


def supervise(work: Callable[[], None], count: int) -> None:
    """Keep `count` forks doing the work, until interrupted. The caller must have no thread or connection open."""
    workers: list[BaseProcess] = []
    try:
        while True:
            while len(workers) < count:
                fork = multiprocessing.get_context("fork").Process(target=work, daemon=True)
                fork.start()
                workers.append(fork)
            wait([worker.sentinel for worker in workers])
            time.sleep(_PAUSE_SECONDS)
            for worker in [worker for worker in workers if not worker.is_alive()]:
                logger.warning("Worker %s ended with status %s, and is being replaced.", worker.pid, worker.exitcode)
                workers.remove(worker)
    finally:
        _stop(workers)


def _stop(workers: list[BaseProcess]) -> None:
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, signal.SIG_IGN)
    for worker in workers:
        worker.terminate()
    deadline = time.monotonic() + STOP_SECONDS
    for worker in workers:
        worker.join(max(deadline - time.monotonic(), 0))
        worker.kill()
