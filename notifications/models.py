from django.db import models
from django.utils import timezone

from campaigns.models import CampaignRow, Member
from campaigns.models.base import ID_LENGTH
from notifications.rules.services import BY_KEY, Service


class TestState(models.TextChoices):
    NONE = "none"
    WAITING = "waiting"
    SENT = "sent"
    FAILED = "failed"


class Hook(CampaignRow):
    """An address that follows the log. No other model leads to it, and it is never recorded or exported."""

    # Whom it tells that something waits. With nobody, it is sent the table's public log.
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    address = models.TextField()
    service_key = models.CharField(max_length=20)

    # The seq of the last entry dealt with, and how many pieces of a long one after it have been sent.
    cursor = models.PositiveIntegerField()
    pieces_sent = models.PositiveIntegerField(default=0)
    # For a member's: the campaign's `unlogged_writes` at the last look, and the ids of what waited on them then.
    unlogged_writes = models.PositiveIntegerField(default=0)
    known = models.JSONField(default=list)

    # Changed by each worker that takes the hook, so that no other can act on what it read earlier.
    claim = models.CharField(max_length=ID_LENGTH, blank=True)
    # Nothing is sent before this: a worker has the hook, or the service's limit has been reached.
    held_until = models.DateTimeField(default=timezone.now)
    # Only a test is sent before this. Null once the service has said that the address is gone.
    due_at = models.DateTimeField(null=True, default=timezone.now)
    failures = models.PositiveIntegerField(default=0)
    # Why the last message failed, in our own words, since a service's or a library's could quote the address.
    problem = models.TextField(blank=True)
    # How many times in a row the service has found fault with the message itself.
    rejections = models.PositiveIntegerField(default=0)
    test = models.CharField(max_length=10, choices=TestState.choices, default=TestState.NONE)

    def __str__(self) -> str:
        return self.service.name

    @property
    def service(self) -> Service:
        return BY_KEY[self.service_key]

    @property
    def hint(self) -> str:
        """Enough to tell two addresses apart, and nothing of one that is short enough to guess."""
        path = self.address.partition("?")[0].rstrip("/")
        return f"…{path[-4:]}" if len(path.rpartition("/")[2]) >= 20 else ""

    @property
    def is_stopped(self) -> bool:
        return self.due_at is None
