from django.db import models

from campaigns.models import CampaignRow
from characters.models.character import CharacterRow, within
from characters.rules import sheet
from common.lengths import NAME_LENGTH


class Faction(CampaignRow):
    name = models.CharField(max_length=NAME_LENGTH)
    description = models.TextField(blank=True)
    removed = models.BooleanField(default=False)

    most = 200

    def __str__(self) -> str:
        return self.name

    @property
    def subject_key(self) -> str:
        return self.pk


class Debt(CharacterRow):
    """No row is the same as 0."""

    faction = models.ForeignKey(Faction, models.CASCADE, related_name="+")
    value = models.SmallIntegerField(default=0)
    # What the debtor has agreed to do, one promise to a line. A task done clears one.
    promised = models.TextField(blank=True)

    class Meta(CharacterRow.Meta):
        constraints = [
            within("value", sheet.TALLY),
            models.UniqueConstraint(fields=["character", "faction"], name="one_debt_per_faction"),
        ]

    def __str__(self) -> str:
        return f"Debt {self.value}"

    @property
    def label(self) -> str:
        return f"Debt to {self.faction}"
