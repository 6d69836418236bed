"""What the MC can do next: their own moves, and those of the threats in play."""

from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import campaign_as_mc
from campaigns.views.base import page, show
from characters.selectors.threats import threats_in_play
from games.desk import desk_of
from moves.models import Roll
from moves.selectors.rolls import roll_as_mc


@page(campaign_as_mc)
def at_any_time(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return _drawer(request, viewer, None)


@page(roll_as_mc)
def after_a_miss(request: HttpRequest, viewer: Member, roll: Roll) -> HttpResponse:
    return _drawer(request, viewer, roll)


def _drawer(request: HttpRequest, viewer: Member, roll: Roll | None) -> HttpResponse:
    return show(
        request,
        viewer,
        "desk/mc_moves_drawer.html",
        roll=roll,
        character=roll and roll.character,
        moves=desk_of(viewer.campaign.game).moves,
        threats=threats_in_play(viewer, facing=roll.context.get("target_id") if roll else None),
    )
