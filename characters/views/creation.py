from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign
from campaigns.views.base import page, show_live
from characters.selectors import rulebook, sheets


@page(any_campaign)
def new_character(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    game = campaign.game
    return show_live(
        request,
        viewer,
        "characters/new.html",
        playbooks=rulebook.playbooks(campaign),
        starting_stats=zip(game.stats, game.stat_array or [0] * len(game.stats), strict=True),
        others=[character for character in sheets.party(viewer) if character.is_active],
    )
