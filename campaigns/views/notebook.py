"""The drawer for a page of notes."""

from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member, NotePage
from campaigns.selectors.access import any_campaign
from campaigns.selectors.campaigns import players
from campaigns.selectors.notebook import editable_page
from campaigns.views.base import page, show


@page(any_campaign)
def new_page(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return show(request, viewer, "prep/page_drawer.html", players=players(viewer))


@page(editable_page)
def edit_page(request: HttpRequest, viewer: Member, note_page: NotePage) -> HttpResponse:
    return show(request, viewer, "prep/page_drawer.html", page=note_page, players=players(viewer))
