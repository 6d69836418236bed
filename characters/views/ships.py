"""The ship sheet, and the drawers for its hold."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign
from campaigns.views.base import page, show, show_live
from characters.models import Cargo, CastMember
from characters.selectors.access import own_cast, own_item
from characters.selectors.ships import ships


@page(any_campaign)
def ship(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    campaign.game.require("ships")
    return show_live(request, viewer, "ship/page.html")


@page(any_campaign)
def printed(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    campaign.game.require("ships")
    return show_live(request, viewer, "print/ship.html", ships=ships(viewer))


@page(own_cast)
def new_cargo(request: HttpRequest, viewer: Member, member: CastMember) -> HttpResponse:
    return show(request, viewer, "characters/items/cargo.html", item=Cargo(), owner=member, add_route="api:npc-cargo")


@page(own_item(Cargo))
def edit_cargo(request: HttpRequest, viewer: Member, cargo: Cargo) -> HttpResponse:
    return show(request, viewer, "characters/items/cargo.html", item=cargo, route="api:cargo")


urlpatterns = [
    path("campaigns/<slug:id>/ship/", ship, name="ship"),
    path("campaigns/<slug:id>/ship/print/", printed, name="print-ship"),
    path("npcs/<slug:id>/cargo/new/", new_cargo, name="new-cargo"),
    path("cargo/<slug:id>/", edit_cargo, name="edit-cargo"),
]
