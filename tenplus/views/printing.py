from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign
from campaigns.views.base import page, show_live
from characters.models import Character
from characters.selectors import rulebook, sheets
from characters.selectors.access import any_character


@page(any_character)
def sheet(request: HttpRequest, viewer: Member, character: Character) -> HttpResponse:
    return show_live(request, viewer, "print/sheet.html", sheet=sheets.sheet(viewer, character.pk))


@page(any_campaign)
def moves(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    built_in = {move.key: move for move in rulebook.built_in_moves(campaign)}
    return show_live(request, viewer, "print/moves.html", moves=rulebook.common_moves(campaign), built_in=built_in)
