from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign
from campaigns.views.base import page
from characters.selectors.cast import cards
from characters.selectors.debts import factions
from characters.selectors.sheets import all_sheets
from tenplus.views.waiting import show_page


@page(any_campaign)
def cast(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    everyone = all_sheets(viewer)
    sheets = [sheet for sheet in everyone if sheet.character.is_active]
    return show_page(
        request,
        viewer,
        "cast/page.html",
        cast=cards(viewer),
        factions=factions(viewer),
        sheets=sheets,
        party=[sheet.character for sheet in everyone],
    )
