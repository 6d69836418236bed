"""The drawer in which a built character improves."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from campaigns.models import Member
from campaigns.selectors.prompts import open_of_kinds
from campaigns.views.base import page, show
from characters.models import Character
from characters.selectors import improvements
from characters.selectors.access import own_character
from characters.selectors.repertoire import repertoire
from characters.services.improvements import PROMPT_KINDS, choices_for


@page(own_character)
def improve(request: HttpRequest, viewer: Member, character: Character) -> HttpResponse:
    character.campaign = viewer.campaign
    earned = open_of_kinds(viewer.campaign_id, PROMPT_KINDS, character_id=character.pk)
    asked_for = request.GET.get("prompt")
    prompt = next((each for each in earned if asked_for in (None, each.pk)), None)
    progress = improvements.progress(character)
    if not (prompt and progress):
        return show(request, viewer, "characters/improve/nothing.html", character=character)
    choices = choices_for(prompt, progress)
    return show(
        request,
        viewer,
        "characters/improve/drawer.html",
        character=character,
        prompt=prompt,
        progress=progress,
        choices=[each for each in choices if viewer.is_mc or not each.why_closed],
        has_closed=any(each.why_closed for each in choices),
        open_moves=progress.moves_on_offer(),
        all_moves=progress.moves_on_offer(even_if_closed=True) if viewer.is_mc else [],
        new_playbooks=[(each, *progress.first_moves(each)) for each in progress.other_playbooks],
        belongings=improvements.belongings(repertoire(character)),
    )


urlpatterns = [path("characters/<slug:id>/improve/", improve, name="improve")]
