"""What a table writes down outside the log."""

from django.db import models

from campaigns.models.base import CampaignRow
from campaigns.models.rendered import MarkdownRow
from common.lengths import NAME_LENGTH


class NotePage(MarkdownRow):
    """A page of campaign notes, in Markdown. Everyone may edit one that is shown."""

    title = models.CharField(max_length=NAME_LENGTH)
    text = models.TextField(blank=True)
    shown = models.BooleanField(default=False)

    most = 1000

    def __str__(self) -> str:
        return self.title

    @property
    def subject_key(self) -> str:
        return self.pk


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
