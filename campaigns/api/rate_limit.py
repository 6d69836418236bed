"""The limit on one person's requests. Each process counts for itself, so that counting costs no query."""

import math
from typing import Any

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from rest_framework.throttling import SimpleRateThrottle

from common.errors import TooMany

PER_MINUTE = 4000


class Throttle(SimpleRateThrottle):
    """Counts by user id, so that the pages and the API share one limit."""

    rate = f"{PER_MINUTE}/minute"
    cache = LocMemCache("requests", {"OPTIONS": {"MAX_ENTRIES": 10_000}})

    def get_cache_key(self, request: Any, view: Any) -> str:
        return self.user_id

    def allows(self, user_id: str) -> bool:
        self.user_id = user_id
        return self.allow_request(None, None)  # type: ignore[arg-type]


def check_rate_limit(user_id: str) -> None:
    throttle = Throttle()
    if settings.RATE_LIMITS and not throttle.allows(user_id):
        wait = math.ceil(throttle.wait() or 1)
        raise TooMany(f"That is over {PER_MINUTE:,} requests a minute. Slow down.", wait=wait)
