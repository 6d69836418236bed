from django.db import models

from campaigns.models import CampaignRow
from characters.models.character import within
from characters.rules import sheet
from characters.rules.harm import CLOCK
from common.lengths import NAME_LENGTH


class Threat(CampaignRow):
    name = models.CharField(max_length=NAME_LENGTH)
    kind = models.CharField(max_length=20)
    impulse = models.TextField(blank=True)
    description = models.TextField(blank=True)
    cast = models.TextField(blank=True)
    stakes = models.TextField(blank=True)
    shown = models.BooleanField(default=False)

    most = 1000

    def __str__(self) -> str:
        return self.name

    @property
    def subject_key(self) -> str:
        return self.pk


class Clock(CampaignRow):
    """It is hidden or shown by itself, so the table can watch it fill without knowing what threat is behind it."""

    threat = models.ForeignKey(Threat, models.CASCADE, null=True, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    segments = models.SmallIntegerField(default=6)
    filled = models.SmallIntegerField(default=0)
    # What happens at each segment, from the first. The list may stop short.
    labels = models.JSONField(default=list)
    shown = models.BooleanField(default=False)

    most = 2000

    class Meta(CampaignRow.Meta):
        constraints = [
            within("segments", sheet.SEGMENTS),
            models.CheckConstraint(condition=models.Q(filled__range=(0, models.F("segments"))), name="clock_fits"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def subject_key(self) -> str:
        return self.pk

    @property
    def is_countdown(self) -> bool:
        return self.campaign.game.counts_down

    @property
    def equal_segments(self) -> int:
        return 0 if self.is_countdown else self.segments

    def time_at(self, filled: int) -> str:
        return CLOCK[filled] if self.is_countdown else f"{filled} of {self.segments}"

    def label_at(self, filled: int) -> str:
        return str(self.labels[filled - 1]) if 0 < filled <= len(self.labels) else ""

    @property
    def time(self) -> str:
        return self.time_at(self.filled)

    @property
    def label(self) -> str:
        return self.label_at(self.filled)

    @property
    def steps(self) -> list[tuple[str, str]]:
        """The time and the label at each position, from empty to full."""
        return [(self.time_at(filled), self.label_at(filled)) for filled in range(self.segments + 1)]

    @property
    def labelling(self) -> list[tuple[str, str]]:
        """The name and the label of every segment that it has, or could be given."""
        names = CLOCK[1:] if self.is_countdown else range(1, sheet.SEGMENTS.most + 1)
        return [(str(name), self.label_at(filled)) for filled, name in enumerate(names, 1)]
