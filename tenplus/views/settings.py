from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign
from campaigns.views.base import page, show_live
from campaigns.views.invite import invitation
from characters.selectors import rulebook
from characters.selectors.sheets import party
from tenplus.views.waiting import awaited


@page(any_campaign)
def settings(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    everyone = party(viewer)
    return show_live(
        request,
        viewer,
        "campaigns/settings.html",
        invite=invitation(request, viewer),
        party=everyone,
        **awaited(viewer, everyone),
        moves=rulebook.built_in_moves(campaign),
        table_moves=[move for move in rulebook.custom_moves(campaign) if move.character_id is None],
        playbooks=rulebook.custom_playbooks(campaign),
    )
