import secrets
import time

from django.db import models
from django.utils.http import int_to_base36

ID_LENGTH = 20
NAME_LENGTH = 80


def new_id() -> str:
    """An opaque id that sorts by creation, so that rows keep their order with no extra column."""
    moment = int_to_base36(time.time_ns() // 1000).zfill(11)
    return moment + int_to_base36(secrets.randbelow(36**9)).zfill(9)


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

    class Meta(Row.Meta):
        abstract = True
