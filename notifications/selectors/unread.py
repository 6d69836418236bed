"""What people have yet to read."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from django.db.models import Count, QuerySet

from campaigns.models import Campaign, Event, Member, Session
from campaigns.selectors import log
from campaigns.selectors.posts import alerts
from notifications.selectors.turns import waiting_on

# Only this many of a log's latest entries can be unread, so that a long absence costs no more than a short one.
MOST_ENTRIES = 1000
# One query covers all of a person's campaigns, and SQLite limits how long it may be.
MOST_CAMPAIGNS = 100


@dataclass(frozen=True)
class News:
    """What one campaign has for one member."""

    seat: Member
    waiting: int
    unread: int
    # The unread posts that whisper to them or name them.
    for_you: int


def unread(viewer: Member) -> QuerySet[Event]:
    after = max(viewer.read_seq, viewer.campaign.seq - MOST_ENTRIES)
    return log.visible(viewer).filter(seq__gt=after).exclude(member=viewer.pk)


def is_unread(viewer: Member, entry: Event) -> bool:
    """For an entry that the viewer may see."""
    return entry.seq > viewer.read_seq and entry.member_id != viewer.pk


def latest_alert(viewer: Member) -> int:
    """The seq of the latest unread post that whispers to the viewer or names them, or 0."""
    if viewer.viewed_by or viewer.read_seq >= viewer.campaign.seq:
        return 0
    return max((entry.seq for entry in _with_mentions(unread(viewer)) if alerts(viewer, entry)), default=0)


def news(seats: Sequence[Member]) -> list[News]:
    """For one person's seats, in seven queries at most."""
    behind = [seat for seat in seats if seat.read_seq < seat.campaign.seq and not seat.campaign.archived]
    by_campaign = {seat.campaign_id: seat for seat in behind[-MOST_CAMPAIGNS:]}
    entries = reduce(or_, map(unread, by_campaign.values()), Event.objects.none())
    counts = dict(entries.order_by().values_list("campaign").annotate(Count("pk")))
    for_you = Counter(
        entry.campaign_id for entry in _with_mentions(entries) if alerts(by_campaign[entry.campaign_id], entry)
    )
    waiting = waiting_on(seats)
    return [
        News(seat, len(waiting[seat.pk]), counts.get(seat.campaign_id, 0), for_you[seat.campaign_id]) for seat in seats
    ]


def last_ended(campaign: Campaign) -> QuerySet[Session]:
    return Session.objects.filter(campaign=campaign).exclude(ended_at=None).order_by("-number")[:1]


def unread_summary(viewer: Member, last_ended: Iterable[Session]) -> Session | None:
    """The last session to have ended, if it has a summary that this player has not put away."""
    last = None if viewer.is_mc or viewer.viewed_by else next(iter(last_ended), None)
    return last if last and last.summary and last.number > viewer.read_summary else None


def _with_mentions(entries: QuerySet[Event]) -> QuerySet[Event]:
    return entries.filter(data__mentions__0__isnull=False).defer("text", "html", "search_text").order_by()
