"""The parts of the log that a page fetches as it goes."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.live.subscription import open_stream
from campaigns.models import Campaign, Member
from campaigns.selectors import log
from campaigns.selectors.access import any_campaign
from campaigns.services.members import arrive
from campaigns.views.base import page, seq_parameter, show

PAGE_SIZE = 40


def log_page(viewer: Member, up_to: int) -> dict[str, Any]:
    entries = log.latest(viewer, up_to=up_to, count=PAGE_SIZE + 1)
    earlier = entries.pop(0).seq if len(entries) > PAGE_SIZE else None
    return {"entries": entries, "earlier": earlier}


def latest_stars(viewer: Member) -> dict[str, Any]:
    since = viewer.campaign.seq - 2 * PAGE_SIZE
    seqs = log.search(viewer, after=since, starred=True).values_list("seq", flat=True)
    return {"since": since, "seqs": [str(seq) for seq in seqs]}


@page(any_campaign)
def earlier_entries(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return show(request, viewer, "log/page.html", **log_page(viewer, seq_parameter(request, "up_to") or 0))


@page(any_campaign)
def stream(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    arrive(viewer)
    return open_stream(request, viewer, seq_parameter(request, "after"), html=True)


@page(any_campaign)
def public_stream(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return open_stream(request, viewer, seq_parameter(request, "after"), html=True, public=True)
