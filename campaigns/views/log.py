"""The parts of the log that a page fetches as it goes."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.live.feed import RELOAD
from campaigns.live.opening import open_stream, stream_response
from campaigns.models import Campaign, Event, Member
from campaigns.selectors import log, posts
from campaigns.selectors.access import any_campaign, onlooker
from campaigns.services.members import arrive
from campaigns.views.base import page, seq_in, show

PAGE_SIZE = 40
MOST_MISSED = 500


def log_page(viewer: Member, up_to: int) -> dict[str, Any]:
    entries = log.latest(viewer, up_to=up_to, count=PAGE_SIZE + 1)
    earlier = entries.pop(0).seq if len(entries) > PAGE_SIZE else None
    return {"entries": entries, "earlier": earlier}


@page(any_campaign)
def earlier_entries(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return show(request, viewer, "log/page.html", **log_page(viewer, seq_in(request.GET, "up_to") or 0))


@page(any_campaign)
def correct_post(request: HttpRequest, viewer: Member, campaign: Campaign, seq: int) -> HttpResponse:
    return show(request, viewer, "log/correct_drawer.html", entry=posts.own_note(viewer, seq))


@page(any_campaign)
def stream(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    if not viewer.viewed_by:
        arrive(viewer)
    return open_page_stream(request, viewer, public=False)


@page(any_campaign)
def public_stream(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return open_page_stream(request, viewer, public=True)


def open_page_stream(request: HttpRequest, viewer: Member, *, public: bool) -> HttpResponse:
    """The page says what it has: its last entry, by seq and by id, its stars and its regions."""
    after, given = seq_in(request.GET, "after"), request.GET
    if (
        after is not None
        and "entry" in given
        and not _can_carry_on(onlooker(viewer.campaign) if public else viewer, after, given["entry"])
    ):
        return stream_response(RELOAD)
    return open_stream(
        request,
        viewer,
        after,
        html=True,
        public=public,
        page=given.get("page"),
        digests=given.get("regions", "").split(),
        star_changes=seq_in(request.GET, "stars"),
    )


def _can_carry_on(viewer: Member, seq: int, entry_id: str) -> bool:
    """Not if loading the page again is less work, or if a restore has taken its last entry away."""
    is_near = viewer.campaign.seq == seq or not log.search(viewer, after=seq)[MOST_MISSED:].exists()
    return is_near and Event.objects.filter(campaign=viewer.campaign_id, seq=seq, pk=entry_id).exists()
