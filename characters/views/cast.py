"""The drawers for the cast and for factions."""

from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign, campaign_as_mc
from campaigns.views.base import page, show
from characters.models import CastMember, Faction
from characters.selectors import sheets
from characters.selectors.access import controls, faction_as_mc, own_cast
from characters.selectors.blows import card_rules
from characters.selectors.cast import cards
from characters.selectors.debts import faction_cards
from games.rules.standing import conditional


@page(any_campaign)
def new_cast_member(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    owner = request.GET.get("owner", "")
    kinds = [kind for kind in campaign.game.cast_kinds if kind != "npc" or (viewer.is_mc and not owner)]
    member = CastMember(kind=kinds[0], owner_id=owner, size="small")
    return _form(request, viewer, member=member, kinds=kinds, is_new=True)


@page(own_cast)
def edit_cast_member(request: HttpRequest, viewer: Member, member: CastMember) -> HttpResponse:
    [card] = cards(viewer, pk=member.pk)
    block_key, _, part = member.block.partition("/")
    return _form(
        request,
        viewer,
        member=member,
        kinds=[member.kind],
        mc_notes=card.mc_notes,
        block_key=block_key,
        is_part=bool(part),
    )


@page(own_cast)
def harm_cast_member(request: HttpRequest, viewer: Member, member: CastMember) -> HttpResponse:
    others = sheets.in_play(viewer)
    conditions = conditional(card_rules(member).held)
    return show(request, viewer, "cast/harm_drawer.html", member=member, others=others, conditions=conditions)


@page(campaign_as_mc)
def new_faction(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return show(request, viewer, "cast/faction_drawer.html")


@page(faction_as_mc)
def edit_faction(request: HttpRequest, viewer: Member, faction: Faction) -> HttpResponse:
    [card] = faction_cards(viewer, [faction])
    return show(request, viewer, "cast/faction_drawer.html", faction=faction, mc_notes=card.mc_notes)


def _form(request: HttpRequest, viewer: Member, **context: object) -> HttpResponse:
    owners = [character for character in sheets.party(viewer) if controls(viewer, character)]
    return show(request, viewer, "cast/drawer.html", owners=owners, **context)
