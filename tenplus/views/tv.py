from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors import log
from campaigns.selectors.access import any_campaign, onlooker
from campaigns.views.base import page
from characters.selectors.threats import clocks
from tenplus.views.waiting import show_page

_ENTRIES = 12


@page(any_campaign)
def tv(request: HttpRequest, _: Member, campaign: Campaign) -> HttpResponse:
    """The whole room sees this screen, so it is drawn for nobody, whoever opened it."""
    viewer = onlooker(campaign)
    entries = log.latest(viewer, up_to=campaign.seq, count=_ENTRIES)
    return show_page(request, viewer, "table/tv.html", entries=entries, clocks=clocks(viewer))
