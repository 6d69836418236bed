"""Keeping slow work from taking all of a server's threads."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from common.errors import TooMany


class ConcurrencyLimit:
    """One more than `most` waits up to `timeout` seconds, and is then told to try again in `retry_after`."""

    def __init__(self, what: str, *, most: int, timeout: int, retry_after: int) -> None:
        self._refusal = f"The server is busy with other {what}. Try again in a moment."
        self._places = threading.BoundedSemaphore(most)
        self._timeout, self._retry_after = timeout, retry_after

    @contextmanager
    def place(self) -> Iterator[None]:
        if not self._places.acquire(timeout=self._timeout):
            raise TooMany(self._refusal, wait=self._retry_after)
        try:
            yield
        finally:
            self._places.release()
