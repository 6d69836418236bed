from django.http import HttpRequest, HttpResponse

from campaigns.models import Member
from campaigns.views.base import page, show
from characters.models import Character
from characters.selectors import hx_round, sheets
from characters.selectors.access import own_character
from characters.selectors.rulebook import Rulebook
from common.errors import NotFound


@page(own_character)
def play(request: HttpRequest, viewer: Member, character: Character) -> HttpResponse:
    if (rules := hx_round.round_of(Rulebook.read(viewer.campaign), character)) is None:
        raise NotFound
    return show(
        request,
        viewer,
        "characters/drawers/hx_round.html",
        character=character,
        hx=rules,
        questions=hx_round.questions(rules, character),
        others=sheets.in_play(viewer, but=character),
    )
