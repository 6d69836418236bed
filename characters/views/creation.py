"""Making a character, and giving one more of what the playbooks have."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.http import urlencode

from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign
from campaigns.selectors.prompts import open_of_kinds
from campaigns.views.base import is_htmx, page, show, show_live
from characters.models import Character
from characters.rules.creation import surprise
from characters.rules.creation.questions import Entry
from characters.rules.creation.summary import summarize
from characters.selectors import building, rulebook, sheets
from characters.selectors.access import own_character


@page(any_campaign)
def new_character(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    """The query string holds the answers so far, and `surprise` names a step to answer at random."""
    answers = dict(request.GET.lists())
    [by_chance, *_] = answers.pop("surprise", [""])
    newcomer = building.newcomer(viewer, answers)
    if not newcomer.steps:
        return _blank_form(request, viewer)
    if by_chance == "rest":
        newcomer = surprise.for_the_rest(newcomer, _shuffled)
    elif by_chance:
        newcomer = surprise.for_step(newcomer, by_chance, _shuffled)
    context: dict[str, Any] = {
        "newcomer": newcomer,
        "summary": summarize(newcomer),
        "query": urlencode(newcomer.answers, doseq=True),
        "fields": list(_as_inputs(newcomer.request)),
        "can_create": bool(newcomer.name) and (viewer.is_mc or not newcomer.unfinished),
    }
    if is_htmx(request):
        return show(request, viewer, "characters/new/steps.html", **context)
    return show_live(request, viewer, "characters/new/page.html", **context)


@page(any_campaign)
def blank_character(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return _blank_form(request, viewer)


@page(own_character)
def up_to_date(request: HttpRequest, viewer: Member, character: Character) -> HttpResponse:
    offer = building.offer(character)
    return show(request, viewer, "characters/drawers/up_to_date.html", character=character, offer=offer)


@page(own_character)
def learn_move(request: HttpRequest, viewer: Member, character: Character) -> HttpResponse:
    game = viewer.campaign.game
    return show(
        request,
        viewer,
        "characters/drawers/learn.html",
        character=character,
        groups=building.moves_to_learn(character),
        may_bring_up_to_date=not character.built and (game.start or game.playbook(character.playbook)),
        own_lists=[each.name for each in character.background.parts],
        sheet=sheets.sheet(viewer, character.pk),
        is_owed_improvement=bool(open_of_kinds(viewer.campaign_id, ("improvement",), character_id=character.pk)),
    )


def _blank_form(request: HttpRequest, viewer: Member) -> HttpResponse:
    game = viewer.campaign.game
    return show_live(
        request,
        viewer,
        "characters/new.html",
        playbooks=rulebook.playbooks(viewer.campaign),
        starting_stats=zip(game.stats, game.stat_array or [0] * len(game.stats), strict=True),
        others=sheets.in_play(viewer),
    )


def _shuffled(entries: Sequence[Entry]) -> list[Entry]:
    return random.sample(entries, len(entries))


def _as_inputs(body: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """The names and values of the hidden inputs from which a form sends this body."""
    for key, value in body.items():
        if isinstance(value, dict):
            yield from _as_inputs(value, f"{prefix}{key}.")
        elif isinstance(value, list):
            yield from ((f"{prefix}{key}[]", item) for item in ["", *value])
        else:
            yield f"{prefix}{key}", value


urlpatterns = [
    path("campaigns/<slug:id>/characters/new/", new_character, name="new-character"),
    path("campaigns/<slug:id>/characters/new/blank/", blank_character, name="blank-character"),
    path("characters/<slug:id>/up-to-date/", up_to_date, name="up-to-date"),
    path("characters/<slug:id>/moves/learn/", learn_move, name="learn-move"),
]
