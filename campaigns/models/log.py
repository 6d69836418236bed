from typing import Any

from django.db import models
from django.utils import timezone

from campaigns.markdown import post_as_html
from campaigns.models.base import CampaignRow
from campaigns.models.campaign import Member, Session
from campaigns.rules.change import Change, load_changes, searchable, unquoted_entry
from common.lengths import NAME_LENGTH
from common.words import listed


class Visibility(models.TextChoices):
    TABLE = "table"
    MC = "mc"
    WHISPER = "whisper"


# What can be asked for by name. A whisper is made by naming its readers.
TABLE_OR_MC = [Visibility.TABLE.value, Visibility.MC.value]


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
    # The campaign's `star_changes` when this entry was last starred, unstarred or corrected.
    star_change = models.PositiveIntegerField(null=True)
    # A post's Markdown, rendered. Other entries are plain text, as are notes from before there were posts.
    html = models.TextField(null=True, editable=False)  # noqa: DJ001 (SQLite adds such a column without a copy)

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
        if self.kind != "note" or not self.actor:
            return self.text
        return f"{self.voice} ({self.actor}): {self.text}" if self.speaker else f"{self.actor}: {self.text}"

    @property
    def is_post(self) -> bool:
        return self.kind in ("note", "dice")

    @property
    def speaker(self) -> str:
        """The name that a post was spoken under, if not its author's."""
        return str(self.data["speaker"]["name"]) if self.is_post and "speaker" in self.data else ""

    @property
    def voice(self) -> str:
        return self.speaker or self.actor

    @property
    def mentions(self) -> list[str]:
        """The ids of the members whom a post alerts."""
        return list(self.data.get("mentions", ())) if self.is_post else []

    @property
    def whisper_label(self) -> str:
        """Empty for any other entry."""
        if self.visibility != Visibility.WHISPER:
            return ""
        names = self.data.get("to_names") if self.is_post else None
        return f"Whisper to {listed(names)}" if names else "Whisper"

    @property
    def readers_label(self) -> str:
        """What marks an entry that is for some players. Empty for one that is the table's, or the MCs'."""
        return self.whisper_label or ("secret" if self.is_secret and self.readers and not self.is_post else "")

    @property
    def reading(self) -> dict[str, Any]:
        """A roll's dice, total and tier as they now stand."""
        return dict(self.revision or self.data)

    @property
    def recorded(self) -> list[Change]:
        return load_changes(self.changes)

    def withdraw(self) -> None:
        """Take it out of the players' log."""
        self.visibility, self.readers, self.data = Visibility.MC, "", {**self.data, "withdrawn": True}

    def reindex(self) -> None:
        """Work out what follows from its text, after a correction or an import. No long text stays quoted."""
        self.text, changes = unquoted_entry(self.kind, self.text, self.recorded)
        self.changes = [change.dump() for change in changes]
        self.search_text = searchable(f"{self.speaker} {self.text}".lstrip(), changes)
        if self.kind == "note" and "mentions" in self.data:
            self.html = post_as_html(self.text, self.data.get("named", ()))
