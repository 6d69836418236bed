"""The pages of pictures, whose regions are in `tenplus.pages.pictures`, and the drawers that choose one."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from campaigns.models import Campaign, Member, NotePage
from campaigns.selectors.access import any_campaign, campaign_as_mc
from campaigns.selectors.notebook import editable_page
from campaigns.views.base import page, show, show_live
from characters.models import CastMember, Character
from characters.selectors.access import own_cast, own_character
from pictures.models import Image
from pictures.rules import limits
from pictures.selectors import images


@page(any_campaign)
def library(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return show_live(request, viewer, "pictures/library_page.html", limits=limits)


@page(images.seen_image)
def picture(request: HttpRequest, viewer: Member, image: Image) -> HttpResponse:
    return show_live(request, viewer, "pictures/picture_page.html", image=image)


@page(campaign_as_mc)
def show_the_table(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return _choose(request, viewer, "pictures/show_drawer.html")


@page(editable_page)
def page_pictures(request: HttpRequest, viewer: Member, note_page: NotePage) -> HttpResponse:
    present = images.stored(viewer.campaign_id).in_bulk(note_page.images)
    attached = [present[each] for each in note_page.images if each in present]
    return _choose(request, viewer, "pictures/page_drawer.html", note_page.images, page=note_page, attached=attached)


@page(own_character)
def character_portrait(request: HttpRequest, viewer: Member, character: Character) -> HttpResponse:
    url = reverse("api:character", args=[character.pk])
    return _choose(request, viewer, "pictures/portrait_drawer.html", subject=character, url=url)


@page(own_cast)
def cast_portrait(request: HttpRequest, viewer: Member, member: CastMember) -> HttpResponse:
    url = reverse("api:npc", args=[member.pk])
    return _choose(request, viewer, "pictures/portrait_drawer.html", subject=member, url=url)


def _choose(
    request: HttpRequest, viewer: Member, template: str, taken: Sequence[str] = (), **context: Any
) -> HttpResponse:
    choices = images.usable(viewer).exclude(pk__in=taken).reverse()
    return show(request, viewer, template, choices=choices, limits=limits, **context)
