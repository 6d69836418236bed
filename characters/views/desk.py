"""The drawers for putting a list in order, and for copying to another campaign."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from campaigns.models import Campaign, Member
from campaigns.models.order import LISTS
from campaigns.selectors.access import Caller, campaign_as_mc
from campaigns.views.base import page, show, user_of
from characters.models import Character
from characters.selectors.access import own_character
from characters.selectors.copying import other_seats_as_mc
from characters.selectors.order import NOUNS, gear_in_order, rows_in_order


@page(campaign_as_mc)
def order_list(request: HttpRequest, viewer: Member, campaign: Campaign, of: str) -> HttpResponse:
    return show(request, viewer, "desk/order_drawer.html", of=of, noun=NOUNS[of], rows=rows_in_order(viewer, of))


@page(own_character)
def order_gear(request: HttpRequest, viewer: Member, character: Character) -> HttpResponse:
    noun, rows = f"the {viewer.campaign.game.words.gear}", gear_in_order(viewer, character)
    return show(request, viewer, "desk/order_drawer.html", character=character, noun=noun, rows=rows)


@page(campaign_as_mc)
def copy(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return show(
        request,
        viewer,
        "desk/copy_drawer.html",
        seats=other_seats_as_mc(Caller(user_of(request)), viewer),
        cast=rows_in_order(viewer, "npcs"),
        threats=rows_in_order(viewer, "threats"),
        chosen=request.GET.get("chosen"),
        then="prep" if request.GET.get("then") == "prep" else "cast",
    )


urlpatterns = [
    *(path(f"campaigns/<slug:id>/order/{of}/", order_list, {"of": of}, name=f"order-{of}") for of in LISTS),
    path("characters/<slug:id>/gear/order/", order_gear, name="order-gear"),
    path("campaigns/<slug:id>/copy/", copy, name="copy"),
]
