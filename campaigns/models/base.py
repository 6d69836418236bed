import secrets
import time
from collections.abc import Iterator
from itertools import count
from typing import ClassVar

from django.db import models
from django.utils.http import int_to_base36

ID_LENGTH = 20


def new_id() -> str:
    """An opaque id that sorts by creation, so that rows keep their order with no extra column."""
    return id_at(time.time_ns() // 1000)


def id_at(microsecond: int) -> str:
    return int_to_base36(microsecond).zfill(11) + int_to_base36(secrets.randbelow(36**9)).zfill(9)


def new_ids() -> Iterator[str]:
    """Ids that keep their order however quickly they are made."""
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
