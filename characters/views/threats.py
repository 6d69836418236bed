"""The drawers for threats and clocks."""

from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import run_campaign
from campaigns.views.base import page, show
from characters.models import Clock, Threat
from characters.selectors.threats import dossiers, run_clock, run_threat


@page(run_campaign)
def new_threat(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    campaign.game.require("threats")
    return show(request, viewer, "prep/threat_drawer.html")


@page(run_threat)
def edit_threat(request: HttpRequest, viewer: Member, threat: Threat) -> HttpResponse:
    [dossier] = dossiers(viewer, pk=threat.pk)
    return show(request, viewer, "prep/threat_drawer.html", threat=threat, mc_notes=dossier.mc_notes)


@page(run_campaign)
def new_clock(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    clock = Clock(campaign=campaign, threat_id=request.GET.get("threat", ""))
    return show(request, viewer, "prep/clock_drawer.html", clock=clock, is_new=True)


@page(run_clock)
def edit_clock(request: HttpRequest, viewer: Member, clock: Clock) -> HttpResponse:
    return show(request, viewer, "prep/clock_drawer.html", clock=clock)
