"""The drawer for a page of notes."""

from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member, NotePage
from campaigns.selectors.access import any_campaign
from campaigns.selectors.notebook import seen_page
from campaigns.views.base import page, show


@page(any_campaign)
def new_page(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return show(request, viewer, "prep/page_drawer.html")


@page(seen_page)
def edit_page(request: HttpRequest, viewer: Member, note_page: NotePage) -> HttpResponse:
    return show(request, viewer, "prep/page_drawer.html", page=note_page)
