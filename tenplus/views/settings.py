from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign
from campaigns.views.base import page
from campaigns.views.invite import invitation, origin_of
from characters.selectors import rulebook
from tenplus.views.waiting import show_page


@page(any_campaign)
def settings(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return show_page(
        request,
        viewer,
        "campaigns/settings.html",
        invite=invitation(origin_of(request), viewer),
        moves=rulebook.built_in_moves(campaign),
        table_moves=[move for move in rulebook.custom_moves(campaign) if move.character_id is None],
        playbooks=rulebook.custom_playbooks(campaign),
    )
