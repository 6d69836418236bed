from typing import Any

from django.db import models
from django.utils import timezone

from campaigns.models.base import CampaignRow
from campaigns.models.campaign import Member, Session
from campaigns.rules.change import Change, load_changes, searchable, unquoted_entry
from common.lengths import NAME_LENGTH


class Visibility(models.TextChoices):
    TABLE = "table"
    MC = "mc"
    WHISPER = "whisper"


class Event(CampaignRow):
    """One entry of the log. It keeps the words it was written with, whatever is renamed later."""

    seq = models.PositiveIntegerField()
    # The seq of the first entry of the same action. An action is undone as a whole.
    action = models.PositiveIntegerField()
    kind = models.CharField(max_length=20)
    at = models.DateTimeField(default=timezone.now)
    session = models.ForeignKey(Session, models.SET_NULL, null=True, related_name="+", db_index=False)
    member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+", db_index=False)
    actor = models.CharField(max_length=NAME_LENGTH, blank=True)
    visibility = models.CharField(max_length=10, choices=Visibility.choices, default=Visibility.TABLE)
    # The ids of the members who may read a secret entry, besides the MCs, separated by spaces.
    readers = models.TextField(blank=True, default="")

    text = models.TextField()
    search_text = models.TextField()
    data = models.JSONField(default=dict)
    # The ids of the characters, cast and factions concerned, separated by spaces.
    about = models.TextField(blank=True)

    changes = models.JSONField(default=list)
    # What it took for granted: earlier entries by seq, and things it only read, as [row, field].
    builds_on = models.JSONField(default=list)
    relies_on = models.JSONField(default=list)
    # The seqs of earlier entries that look different because of this one.
    amends = models.JSONField(default=list)
    # What a roll came to after its latest revision.
    revision = models.JSONField(null=True)
    # Why this entry cannot be undone, if it can't.
    final = models.TextField(blank=True)
    undone_by = models.CharField(max_length=NAME_LENGTH, blank=True)
    starred = models.BooleanField(default=False)
    # The campaign's `star_changes` when this entry's star last changed.
    star_change = models.PositiveIntegerField(null=True)

    class Meta:
        ordering = ["seq"]
        constraints = [models.UniqueConstraint(fields=["campaign", "seq"], name="seqs_differ")]
        indexes = [
            models.Index(fields=["session", "seq"], name="events_by_session"),
            models.Index(fields=["campaign", "kind", "seq"], name="events_by_kind"),
            models.Index(fields=["campaign", "action", "seq"], name="events_by_action"),
            models.Index(
                fields=["campaign", "star_change"], condition=models.Q(star_change__isnull=False), name="events_by_star"
            ),
        ]

    def __str__(self) -> str:
        return self.text

    @property
    def undone(self) -> bool:
        return bool(self.undone_by)

    @property
    def is_secret(self) -> bool:
        return self.visibility != Visibility.TABLE

    @property
    def reader_ids(self) -> list[str]:
        return self.readers.split()

    @property
    def sentence(self) -> str:
        """Its text, which for a note is only what was said, made to stand alone."""
        return f"{self.actor}: {self.text}" if self.kind == "note" and self.actor else self.text

    @property
    def reading(self) -> dict[str, Any]:
        """A roll's dice, total and tier as they now stand."""
        return dict(self.revision or self.data)

    @property
    def recorded(self) -> list[Change]:
        return load_changes(self.changes)

    def withdraw(self) -> None:
        """Take it out of the players' log."""
        self.visibility, self.data = Visibility.MC, {**self.data, "withdrawn": True}

    def reindex(self) -> None:
        """Bring an entry that another version wrote up to date: no long text quoted, and its words ready to search."""
        self.text, changes = unquoted_entry(self.kind, self.text, self.recorded)
        self.changes = [change.dump() for change in changes]
        self.search_text = searchable(self.text, changes)
