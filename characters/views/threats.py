"""The drawers for threats and clocks."""

from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import campaign_as_mc
from campaigns.views.base import page, show
from characters.models import Clock, Threat
from characters.rules.threat_map import DIRECTIONS, HEADINGS, RINGS
from characters.selectors.order import rows_in_order
from characters.selectors.threats import clock_as_mc, threat_as_mc, threat_cards
from games.desk import desk_of

# How many moves of the MC's own can be added at one sitting.
_BLANK_MOVES = 4


@page(campaign_as_mc)
def new_threat(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    """The query may suggest a `kind`, and a `member` of its cast."""
    campaign.game.require("threats")
    kinds, cast = campaign.game.threat_kinds, rows_in_order(viewer, "npcs")
    kind = next((each for each in kinds if each == request.GET.get("kind")), next(iter(kinds), ""))
    members = [each for each in cast if each.pk == request.GET.get("member")]
    return _threat_form(request, viewer, kind, [], cast=cast, members=members)


@page(threat_as_mc)
def edit_threat(request: HttpRequest, viewer: Member, threat: Threat) -> HttpResponse:
    [card] = threat_cards(viewer, pk=threat.pk)
    cast = rows_in_order(viewer, "npcs")
    context = {"threat": threat, "mc_notes": card.mc_notes, "cast": cast, "members": card.members}
    return _threat_form(request, viewer, threat.kind, threat.moves, **context)


def _threat_form(request: HttpRequest, viewer: Member, kind: str, moves: list[str], **context: object) -> HttpResponse:
    lists = desk_of(viewer.campaign.game).threats
    own = [move for move in moves if kind not in lists or move not in lists[kind].moves] + [""] * _BLANK_MOVES
    return show(request, viewer, "prep/threat_drawer.html", kind=kind, lists=lists, own_moves=own, **context)


@page(threat_as_mc)
def place_threat(request: HttpRequest, viewer: Member, threat: Threat) -> HttpResponse:
    [card] = threat_cards(viewer, pk=threat.pk)
    others = [each for each in rows_in_order(viewer, "threats") if each != threat]
    places = {"rings": RINGS, "directions": DIRECTIONS, "headings": HEADINGS}
    return show(request, viewer, "prep/place_drawer.html", threat=threat, card=card, others=others, **places)


@page(campaign_as_mc)
def new_clock(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    clock = Clock(campaign=campaign, threat_id=request.GET.get("threat", ""))
    return show(request, viewer, "prep/clock_drawer.html", clock=clock, is_new=True)


@page(clock_as_mc)
def edit_clock(request: HttpRequest, viewer: Member, clock: Clock) -> HttpResponse:
    return show(request, viewer, "prep/clock_drawer.html", clock=clock)
