"""The drawers for threats and clocks."""

from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import campaign_as_mc
from campaigns.views.base import page, show
from characters.models import Clock, Threat
from characters.selectors.threats import clock_as_mc, threat_as_mc, threat_cards


@page(campaign_as_mc)
def new_threat(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    campaign.game.require("threats")
    return show(request, viewer, "prep/threat_drawer.html")


@page(threat_as_mc)
def edit_threat(request: HttpRequest, viewer: Member, threat: Threat) -> HttpResponse:
    [card] = threat_cards(viewer, pk=threat.pk)
    return show(request, viewer, "prep/threat_drawer.html", threat=threat, mc_notes=card.mc_notes)


@page(campaign_as_mc)
def new_clock(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    clock = Clock(campaign=campaign, threat_id=request.GET.get("threat", ""))
    return show(request, viewer, "prep/clock_drawer.html", clock=clock, is_new=True)


@page(clock_as_mc)
def edit_clock(request: HttpRequest, viewer: Member, clock: Clock) -> HttpResponse:
    return show(request, viewer, "prep/clock_drawer.html", clock=clock)
