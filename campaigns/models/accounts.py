from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from campaigns.models.base import ID_LENGTH, Row
from common.lengths import NAME_LENGTH
from common.words import as_username


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=as_username(username or ""))


class User(Row, AbstractBaseUser):
    """A person. One who came by invite is a guest, with no username, until they add one."""

    # Case-folded. Null, not blank, because any number of guests have none.
    username = models.CharField(max_length=150, unique=True, null=True)  # noqa: DJ001
    name = models.CharField(max_length=NAME_LENGTH)
    # May create campaigns even where sign-up is by invite only.
    trusted = models.BooleanField(default=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name

    @property
    def is_guest(self) -> bool:
        return self.username is None


class Token(Row):
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    digest = models.CharField(max_length=64, unique=True)
    read_only = models.BooleanField(default=False)
    campaign = models.ForeignKey("campaigns.Campaign", models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class Receipt(Row):
    """The first success of a request that carried an Idempotency-Key."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64)
    body = models.TextField()
    # The id of the campaign that the body is about, so that it can go when that is deleted.
    campaign = models.CharField(max_length=ID_LENGTH, blank=True, default="")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta(Row.Meta):
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_receipt_per_key")]

    def __str__(self) -> str:
        return self.key


class Submission(models.Model):
    """A plain form that has just been sent, and where it led."""

    # A hash of its address and its fields.
    key = models.CharField(primary_key=True, max_length=64)
    # How many times it came before it was finished.
    copies = models.PositiveIntegerField(default=0)
    # Whom it gave a new session, if anyone.
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+", db_index=False)
    # Empty until it is finished.
    location = models.TextField(blank=True)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.location


class AttemptCount(models.Model):
    """How often something has been tried lately, counted here so that every worker sees it."""

    # A hash of what is limited and for whom.
    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    until = models.DateTimeField()

    class Meta:
        db_table = "campaigns_tries"

    def __str__(self) -> str:
        return f"{self.count} attempts"
