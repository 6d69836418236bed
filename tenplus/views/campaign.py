"""The pages beside the table. What they show is in `tenplus.pages.campaign`."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaigns.models import Campaign, Member, Session
from campaigns.selectors import campaigns, log
from campaigns.selectors.access import any_campaign, any_session, session_as_mc
from campaigns.views.base import page, show, show_live
from campaigns.views.invite import origin_of

# A link to an entry shows this many before it.
_LEAD_IN = 10


@page(any_campaign)
def live_page(request: HttpRequest, viewer: Member, campaign: Campaign, template: str) -> HttpResponse:
    return show_live(request, viewer, template, origin=origin_of(request))


@page(any_session)
def recap(request: HttpRequest, viewer: Member, session: Session) -> HttpResponse:
    return show_live(request, viewer, "review/recap.html", session=session)


@page(session_as_mc)
def edit_session(request: HttpRequest, viewer: Member, session: Session) -> HttpResponse:
    mc_notes = campaigns.session_notes(viewer, session)
    return show(request, viewer, "review/session_drawer.html", session=session, mc_notes=mc_notes)


@page(any_campaign)
def entry(request: HttpRequest, viewer: Member, campaign: Campaign, seq: int) -> HttpResponse:
    log.entry(viewer, seq)
    query = {"after": max(0, seq - _LEAD_IN - 1)}
    return redirect(reverse("history", args=[campaign.pk], query=query, fragment=f"entry-{seq}"))
