"""The one page for play."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone

from campaigns.live.reads import Reads, campaign_reads
from campaigns.models import Campaign, Member, Session
from campaigns.models.base import ID_LENGTH
from campaigns.selectors import log
from campaigns.selectors.access import any_campaign, onlooker
from campaigns.services.members import mark_here
from campaigns.views.base import page, show, show_live
from campaigns.views.invite import origin_of
from campaigns.views.log import log_page
from characters.models import Clock
from characters.selectors import sheets
from moves.models import Marker, Proposal
from notifications.selectors import unread
from notifications.selectors.turns import waiting_on
from pictures.models import Image
from tenplus.pages import reading, waiting

TV_ENTRIES = 12


@page(campaign_reads)
def table(request: HttpRequest, viewer: Member, reads: Reads) -> HttpResponse:
    reading.rows(reads).load(*sheets.TABLES, Clock, Image, Marker, Proposal, Session)
    _renew_cookie(request)
    shown_id, playing_id = (request.GET.get(name, "")[:ID_LENGTH] for name in ("sheet", "as"))
    _, playing = reading.in_view(reads, viewer, shown_id, playing_id)
    return show_live(
        request,
        viewer,
        "table/page.html",
        reads=reads,
        shown_id=shown_id,
        # A player who is then handed another character goes on playing this one.
        playing_id=playing.pk if playing and not viewer.is_mc else playing_id,
        origin=origin_of(request),
        turns=waiting.turns(reads, viewer),
        last_time=unread.unread_summary(viewer, reading.rows(reads).of(Session)),
        **log_page(viewer, reads.campaign.seq),
    )


def _renew_cookie(request: HttpRequest) -> None:
    """Once a day, since for a guest the cookie is the only key."""
    today = timezone.localdate().isoformat()
    if request.session.get("renewed") != today:
        request.session["renewed"] = today


@page(any_campaign)
def tv(request: HttpRequest, seat: Member, campaign: Campaign) -> HttpResponse:
    """The whole room sees this screen, so it is drawn for nobody, whoever opened it."""
    entries = log.latest(onlooker(campaign), up_to=campaign.seq, count=TV_ENTRIES)
    return show_live(request, seat, "table/tv.html", public=True, entries=entries, most_entries=TV_ENTRIES)


@page(any_campaign)
def waiting_count(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    """For a tab that was hidden before an upgrade, and still polls for a number."""
    return HttpResponse(len(waiting_on([viewer])[viewer.pk]), content_type="text/plain")


@page(any_campaign)
def news(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    """What a hidden tab polls for in place of a stream. One that has been forgotten says that its viewer is away."""
    if "away" not in request.GET:
        mark_here([(viewer.viewed_by or viewer).pk])
    return JsonResponse({"waiting": waiting_on([viewer])[viewer.pk], "post": unread.latest_alert(viewer)})


@page(any_campaign)
def last_time(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    session = unread.unread_summary(viewer, unread.last_ended(campaign))
    return show(request, viewer, "notifications/last_time.html", last_time=session)
