from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors import notebook
from campaigns.selectors.access import any_campaign
from campaigns.views.base import page
from characters.selectors import threats
from tenplus.views.waiting import show_page


@page(any_campaign)
def prep(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return show_page(
        request,
        viewer,
        "prep/page.html",
        threat_cards=threats.threat_cards(viewer),
        clocks=[clock for clock in threats.clocks(viewer) if clock.threat is None],
        pages=notebook.pages(viewer),
        boundaries=notebook.boundaries(viewer),
    )
