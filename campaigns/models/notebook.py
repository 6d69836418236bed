"""What a table writes down outside the log."""

from django.db import models

from campaigns.models.base import CampaignRow
from campaigns.models.rendered import MarkdownRow
from common.lengths import NAME_LENGTH


class NotePage(MarkdownRow):
    """A page of campaign notes, in Markdown. Whoever may read one may edit it, unless it is a handout."""

    title = models.CharField(max_length=NAME_LENGTH)
    text = models.TextField(blank=True)
    # The ids of its maps and handouts, in order.
    images = models.JSONField(default=list)
    shown = models.BooleanField(default=False)
    # While it isn't shown to everyone, the ids of the members who may read it, separated by spaces.
    readers = models.TextField(blank=True, default="")
    # A handout: only the MCs may change it.
    read_only = models.BooleanField(default=False)

    most = 1000

    def __str__(self) -> str:
        return self.title

    @property
    def subject_key(self) -> str:
        return self.pk

    @property
    def reader_ids(self) -> list[str]:
        return self.readers.split()


class Boundary(CampaignRow):
    """A line is never in the game, and a veil stays off screen. Nothing says who added it."""

    class Kind(models.TextChoices):
        LINE = "line"
        VEIL = "veil"

    kind = models.CharField(max_length=4, choices=Kind.choices)
    text = models.TextField()

    most = 200

    class Meta(CampaignRow.Meta):
        verbose_name_plural = "lines and veils"

    def __str__(self) -> str:
        return self.text
