from collections.abc import Iterable

from django.db import models

from campaigns.models import CampaignRow
from characters.models.cast import CastMember
from characters.models.character import within
from characters.rules import sheet, threat_map
from characters.rules.harm import CLOCK
from common.lengths import KEY_LENGTH, NAME_LENGTH


def _one_of(keys: Iterable[str]) -> "models.CharField[str, str]":
    return models.CharField(max_length=10, blank=True, default="", choices=[(key, key) for key in ("", *keys)])


class Threat(CampaignRow):
    name = models.CharField(max_length=NAME_LENGTH)
    kind = models.CharField(max_length=KEY_LENGTH)
    impulse = models.TextField(blank=True)
    description = models.TextField(blank=True)
    cast = models.TextField(blank=True)
    stakes = models.TextField(blank=True)
    shown = models.BooleanField(default=False)
    type = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    # For the MCs alone, even once it is shown.
    moves = models.JSONField(default=list)
    # One that has been dealt with is off the map, and offers no moves.
    in_play = models.BooleanField(default=True)
    ring = _one_of(threat_map.RINGS)
    direction = _one_of(threat_map.DIRECTIONS)
    heading = _one_of(threat_map.HEADINGS)

    most = 1000

    def __str__(self) -> str:
        return self.name

    @property
    def subject_key(self) -> str:
        return self.pk

    @property
    def place(self) -> str:
        return threat_map.place_words(self.ring, self.direction)

    @property
    def whereabouts(self) -> str:
        return ", ".join(filter(None, [self.place, self.place and threat_map.HEADINGS.get(self.heading)]))


class ThreatMember(CampaignRow):
    """One of a threat's cast. A player sees that only while both are shown."""

    threat = models.ForeignKey(Threat, models.CASCADE, related_name="+")
    member = models.ForeignKey(CastMember, models.CASCADE, related_name="+")

    most = 10_000

    class Meta(CampaignRow.Meta):
        constraints = [models.UniqueConstraint(fields=["threat", "member"], name="once_in_a_threat")]

    @property
    def slot(self) -> str:
        return f"{self.threat_id}:{self.member_id}"


class ThreatLink(CampaignRow):
    """It has no direction. A player sees it only while both of its ends are shown."""

    threat = models.ForeignKey(Threat, models.CASCADE, related_name="+")
    other = models.ForeignKey(Threat, models.CASCADE, related_name="+")

    most = 3000

    class Meta(CampaignRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["threat", "other"], name="linked_once"),
            models.CheckConstraint(condition=~models.Q(threat=models.F("other")), name="linked_to_another"),
        ]

    @classmethod
    def between(cls, one: Threat, another: Threat) -> "ThreatLink":
        first, second = sorted([one, another], key=lambda threat: threat.pk)
        return cls(threat=first, other=second)

    @property
    def slot(self) -> str:
        return ":".join(sorted([self.threat_id, self.other_id]))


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

    def filled_out_of(self, segments: int) -> int:
        """How many would be filled if it had this many segments, and were about as full."""
        return self.filled * segments // self.segments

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
