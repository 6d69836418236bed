import secrets
import threading
import time
from collections.abc import Iterator
from itertools import count
from typing import ClassVar

from django.db import models
from django.utils.http import int_to_base36

ID_LENGTH = 20


class _Clock:
    """Microseconds that always go up, though the system's clock may tick only every 16 ms, or be set back."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._last = 0

    def now(self) -> int:
        with self._lock:
            self._last = max(self._last + 1, time.time_ns() // 1000)
            return self._last


_clock = _Clock()


def new_id() -> str:
    """An opaque id that sorts by creation, so that rows keep their order with no extra column."""
    return id_at(_clock.now())


def id_at(microsecond: int) -> str:
    return int_to_base36(microsecond).zfill(11) + int_to_base36(secrets.randbelow(36**9)).zfill(9)


def new_ids() -> Iterator[str]:
    """Ids in order for an import. They start a minute ago, so that they sort before any that is made meanwhile."""
    return map(id_at, count(time.time_ns() // 1000 - 60_000_000))


class Row(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)

    class Meta:
        abstract = True
        ordering = ["id"]

    @property
    def subject_key(self) -> str | None:
        """The id of whoever this row belongs to. An entry that changes the row is about them."""
        return None

    @property
    def slot(self) -> str:
        """Something scarce that this row occupies, which undo must not fill twice."""
        return ""


class CampaignRow(Row):
    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE, related_name="+")

    # How many of these one campaign may have, if there is a limit.
    most: ClassVar[int | None] = None

    class Meta(Row.Meta):
        abstract = True


class MayBeSecret(models.Model):
    """A row that a secret roll can make. `Action` marks it, and revealing the roll clears the mark."""

    # The id of the character whose player shares the secret with the MCs, or empty.
    secret_of = models.CharField(max_length=ID_LENGTH, blank=True, default="")

    class Meta:
        abstract = True
