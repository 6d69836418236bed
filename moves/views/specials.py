from django.http import HttpRequest, HttpResponse

from campaigns.models import Member
from campaigns.views.base import page, show
from characters.models import Character
from characters.selectors import sheets
from characters.selectors.rulebook import Rulebook
from moves.selectors.specials import special_of, spoken_for


@page(spoken_for)
def propose(request: HttpRequest, viewer: Member, character: Character) -> HttpResponse:
    rulebook = Rulebook.read(viewer.campaign)
    others = sheets.in_play(viewer, but=character)
    return show(
        request,
        viewer,
        "moves/special_drawer.html",
        character=character,
        special=special_of(rulebook, character),
        others=[(other, special_of(rulebook, other)) for other in others],
    )
