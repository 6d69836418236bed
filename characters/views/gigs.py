from django.http import HttpRequest, HttpResponse

from campaigns.models import Member
from campaigns.views.base import page, show
from characters.models import Character
from characters.rules import sheet
from characters.selectors.access import own_character
from characters.selectors.rulebook import Rulebook


@page(own_character)
def gig(request: HttpRequest, viewer: Member, character: Character) -> HttpResponse:
    playbook = Rulebook.read(viewer.campaign).playbook(character.playbook)
    return show(
        request,
        viewer,
        "characters/drawers/gig.html",
        character=character,
        suggestions=playbook.gigs if playbook else (),
        pay=sheet.GIG_PAY,
        usual_pay=sheet.USUAL_GIG_PAY,
    )
