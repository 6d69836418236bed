"""How much is waiting on the viewer, which every live page shows in its top bar."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse

from battles.selectors import battles
from battles.selectors.board import Board
from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign
from campaigns.services.members import mark_here
from campaigns.views.base import page, show_live
from characters.models import Character
from characters.selectors import sheets
from characters.selectors.waiting import waiting


def awaited(viewer: Member, party: Sequence[Character]) -> dict[str, object]:
    prompts, fights = waiting(viewer, party), battles.views(viewer, battles.on_the_table(viewer.campaign), party)
    turns = battles.turns_awaited(viewer, fights)
    return {
        "waiting": prompts,
        "boards": [Board(viewer, fight) for fight in fights],
        "turns": turns,
        "waiting_count": len(prompts.on_you) + turns,
    }


def show_page(
    request: HttpRequest, viewer: Member, template: str, *, party: Sequence[Character] | None = None, **context: Any
) -> HttpResponse:
    """A live page other than the table. Pass the `party` if it has been read anyway."""
    party = sheets.party(viewer) if party is None else party
    return show_live(request, viewer, template, party=party, **awaited(viewer, party), **context)


@page(any_campaign)
def waiting_count(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    """What a hidden tab polls for in place of a stream."""
    mark_here([viewer.pk])
    return HttpResponse(awaited(viewer, sheets.party(viewer))["waiting_count"], content_type="text/plain")
