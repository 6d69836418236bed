from django.http import HttpRequest, HttpResponse
from django.urls import path

from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign
from campaigns.views.base import page, show_live
from characters.api.transfer import ImportCharacter


@page(any_campaign)
def import_character(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return show_live(request, viewer, "characters/import/page.html", megabytes=ImportCharacter.megabytes)


urlpatterns = [path("campaigns/<slug:id>/characters/import/", import_character, name="import-character")]
