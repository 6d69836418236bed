"""One look at every table that has a listener, to find the few that have news."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.utils import timezone

from campaigns.live.subscription import Subscription
from campaigns.models import Member, Token
from campaigns.selectors.campaigns import PRESENCE
from campaigns.services.members import mark_here


@dataclass
class Pulse:
    # The latest seq in the campaign of each member who still has a seat.
    latest: dict[str, int] = field(default_factory=dict)
    # The members who have a page open, by campaign.
    here: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    tokens: set[str] = field(default_factory=set)

    @classmethod
    def take(cls, subscriptions: list[Subscription]) -> "Pulse":
        """Three queries, however many tables there are."""
        if pages := {each.member for each in subscriptions if each.html}:
            mark_here(pages)
        tokens = Token.objects.filter(pk__in={each.token for each in subscriptions if each.token})
        pulse = cls(tokens=set(tokens.values_list("pk", flat=True)))
        members = Member.objects.filter(campaign_id__in={each.campaign for each in subscriptions}, removed=False)
        since = timezone.now() - PRESENCE
        for member, seen_at, campaign, seq in members.values_list("pk", "seen_at", "campaign", "campaign__seq"):
            pulse.latest[member] = seq
            if seen_at and seen_at > since:
                pulse.here[campaign].add(member)
        return pulse

    def has_news(self, subscription: Subscription, cursor: int, here: set[str] | None) -> bool:
        return (
            subscription.member not in self.latest
            or self.latest[subscription.member] > cursor
            or (subscription.token is not None and subscription.token not in self.tokens)
            or (subscription.html and self.here[subscription.campaign] != here)
        )
