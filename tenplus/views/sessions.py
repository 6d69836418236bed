"""The list of sessions, and each one's recap."""

from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member, Session
from campaigns.selectors import campaigns
from campaigns.selectors.access import any_campaign, any_session, session_as_mc
from campaigns.views.base import page, show
from tenplus.review import charts
from tenplus.review.recap import recap
from tenplus.views.waiting import show_page


@page(any_campaign)
def sessions(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return show_page(request, viewer, "review/sessions.html", sessions=campaigns.sessions(viewer)[::-1])


@page(any_session)
def session(request: HttpRequest, viewer: Member, session: Session) -> HttpResponse:
    found, by_number = recap(viewer, session), {each.number: each for each in campaigns.sessions(viewer)}
    return show_page(
        request,
        viewer,
        "review/recap.html",
        session=session,
        recap=found,
        earlier=by_number.get(session.number - 1),
        later=by_number.get(session.number + 1),
        shares=charts.shares(found.tallies),
        results=charts.results(found.tallies),
        dice=charts.dice(found.dice),
    )


@page(session_as_mc)
def edit_session(request: HttpRequest, viewer: Member, session: Session) -> HttpResponse:
    mc_notes = campaigns.session_notes(viewer, session)
    return show(request, viewer, "review/session_drawer.html", session=session, mc_notes=mc_notes)
