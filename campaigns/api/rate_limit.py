"""The limit on one person's requests. Each process counts for itself, so that counting costs no query."""

import math
import threading
import time
from functools import lru_cache

from django.conf import settings

from campaigns.errors import TooMany

PER_SECOND = 50
BURST = 1000


class _Allowance:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._left, self._at = float(BURST), time.monotonic()

    def take(self) -> float:
        """Return 0, or else how many seconds it is until there is one to take."""
        with self._lock:
            now = time.monotonic()
            self._left, self._at = min(BURST, self._left + (now - self._at) * PER_SECOND), now
            if self._left < 1:
                return (1 - self._left) / PER_SECOND
            self._left -= 1
            return 0


@lru_cache(maxsize=10_000)
def _allowance(user_id: str) -> _Allowance:
    return _Allowance()


def check_rate_limit(user_id: str) -> None:
    if settings.RATE_LIMITS and (wait := _allowance(user_id).take()):
        raise TooMany(f"That is more than {PER_SECOND} requests a second. Slow down.", wait=math.ceil(wait))
