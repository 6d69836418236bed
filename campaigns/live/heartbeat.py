"""One look at every campaign that has a listener, to find the few whose notification didn't come."""

from collections import defaultdict
from collections.abc import Sequence

from django.utils import timezone

from campaigns.live.pages import Version
from campaigns.live.subscription import Subscription
from campaigns.models import Member
from campaigns.selectors.campaigns import PRESENCE
from campaigns.services.members import mark_here


def check_in(subscriptions: Sequence[Subscription]) -> dict[str, Version]:
    """Mark those with a page open as here, and return each campaign's version: two queries for all of them."""
    if with_a_page := {each.member for each in subscriptions if each.html and not (each.public or each.viewed_by)}:
        mark_here(with_a_page)
    members = Member.objects.filter(campaign_id__in={each.campaign for each in subscriptions}, removed=False)
    counters = "campaign__seq", "campaign__unlogged_writes", "campaign__star_changes"
    since = timezone.now() - PRESENCE
    counts, here = {}, defaultdict(set)
    for member, seen_at, campaign, seq, writes, stars in members.values_list("pk", "seen_at", "campaign", *counters):
        counts[campaign] = seq, writes, stars
        if seen_at and seen_at > since:
            here[campaign].add(member)
    return {campaign: Version(*counts[campaign], frozenset(here[campaign])) for campaign in counts}
