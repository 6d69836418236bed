from django.db import models
from django.utils import timezone

from campaigns.models.base import Row
from campaigns.models.campaign import Campaign
from common.lengths import NAME_LENGTH


class Spectator(Row):
    """A link and a token that follow a campaign from outside. Only their hashes are stored, and no export has them."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    link_digest = models.CharField(max_length=64, unique=True)
    token_digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name
