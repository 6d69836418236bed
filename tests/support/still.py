"""The clock, the ids and the dice held still, so that two runs give the same answers."""

import random
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

_EVENING = datetime(2026, 3, 5, 19, 30, tzinfo=UTC)


class _StoppedClock(datetime):
    @classmethod
    def now(cls, tz=None):
        return _EVENING.astimezone(tz)


@contextmanager
def held_still(seed, *, minute=0):
    """Ids made within sort after those of an earlier `minute`."""
    chance = random.Random(seed)
    microseconds = count((int(_EVENING.timestamp()) + 60 * minute) * 10**6, 1000)
    with (
        patch("django.utils.timezone.datetime", _StoppedClock),
        patch("campaigns.models.base._clock", SimpleNamespace(now=microseconds.__next__)),
        patch.multiple("secrets", choice=chance.choice, randbelow=chance.randrange),
    ):
        yield
