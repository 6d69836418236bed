from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign
from campaigns.views.base import page, show
from characters.models import Character
from characters.selectors import rulebook, sheets
from characters.selectors.access import any_character


@page(any_character)
def sheet(request: HttpRequest, viewer: Member, character: Character) -> HttpResponse:
    return show(request, viewer, "print/sheet.html", sheet=sheets.sheet(viewer, character.pk))


@page(any_campaign)
def moves(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    own = [row.move for row in rulebook.custom_moves(campaign) if row.character_id is None]
    fought = {phase.move for fight in campaign.game.fights for phase in fight.phases}
    built_in = [move for move in rulebook.built_in_moves(campaign) if move.key not in fought]
    return show(request, viewer, "print/moves.html", moves=[*built_in, *own])
