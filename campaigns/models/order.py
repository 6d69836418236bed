from django.db import models

from campaigns.models.base import CampaignRow

# The lists that the MC puts in order. A character's gear is `gear:ID`.
LISTS = ("npcs", "threats", "pages")


class Order(CampaignRow):
    """The order of one list. It is kept apart from the rows, so a hidden one leaves no gap among the others."""

    of = models.CharField(max_length=30)
    # It may name rows that have gone, and those that it doesn't name come last.
    ids = models.JSONField(default=list)

    class Meta(CampaignRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign", "of"], name="one_order_of_a_list")]

    def __str__(self) -> str:
        return self.of
