"""The drawers for a sheet's blocks."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from campaigns.models import Member
from campaigns.views.base import page, show
from characters.models import Character
from characters.selectors.access import any_character, controls, own_character
from characters.selectors.blocks import BlockView, addable
from characters.selectors.values import block_of
from common.errors import NotFound


@page(own_character)
def new_block(request: HttpRequest, viewer: Member, character: Character) -> HttpResponse:
    character.campaign = viewer.campaign
    return show(request, viewer, "blocks/new_drawer.html", character=character, blocks=addable(character))


@page(any_character)
def block(request: HttpRequest, viewer: Member, character: Character, key: str) -> HttpResponse:
    character.campaign = viewer.campaign
    owned = block_of(character, key)
    if owned is None:
        raise NotFound
    editable = controls(viewer, character) and not viewer.campaign.archived
    return show(request, viewer, "blocks/drawer.html", character=character, panel=BlockView(owned), editable=editable)


urlpatterns = [
    path("characters/<slug:id>/new-block/", new_block, name="new-block"),
    path("characters/<slug:id>/blocks/<slug:key>/", block, name="block-drawer"),
]
