"""The forms for custom moves and for rewording a built-in one."""

from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import campaign_as_mc
from campaigns.selectors.prompts import open_of_kinds
from campaigns.views.base import page, show
from characters.models import Character, CustomMove
from characters.rules import recipe
from characters.selectors import rulebook, sheets
from characters.selectors.access import own_character, own_move
from common.errors import NotFound


@page(own_character)
def new_own_move(request: HttpRequest, viewer: Member, character: Character) -> HttpResponse:
    sheet = sheets.sheet(viewer, character.pk)
    earned = open_of_kinds(viewer.campaign_id, ("improvement",), character_id=character.pk)
    chosen = [prompt for prompt in earned if prompt.pk == request.GET.get("prompt")]
    return _form(
        request,
        viewer,
        None,
        character=character,
        cost=sheet.skill_cost,
        must_buy=sheet.must_buy_skills,
        improvement=next(iter(chosen or earned), None),
    )


@page(campaign_as_mc)
def new_table_move(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return _form(request, viewer, None)


@page(own_move)
def edit_move(request: HttpRequest, viewer: Member, move: CustomMove) -> HttpResponse:
    return _form(request, viewer, move, character=move.character)


@page(campaign_as_mc)
def reword(request: HttpRequest, viewer: Member, campaign: Campaign, key: str) -> HttpResponse:
    move = next((move for move in rulebook.built_in_moves(campaign) if move.key == key), None)
    if move is None:
        raise NotFound
    return show(request, viewer, "moves/reword_drawer.html", move=move)


def _form(
    request: HttpRequest, viewer: Member, move: CustomMove | None, character: Character | None = None, **context: object
) -> HttpResponse:
    game = viewer.campaign.game
    is_skill = game.free_moves and character
    blank = recipe.Recipe(name="", rolls="nothing" if is_skill else "stat", stat=game.stat_keys[0])
    return show(
        request,
        viewer,
        "moves/custom_drawer.html",
        move=move,
        character=character,
        counter_names=rulebook.counter_names(viewer.campaign, character),
        recipe=move.recipe if move else blank,
        kinds_of_roll=recipe.ROLLS.items(),
        tiers=recipe.RESULT_KEYS,
        swappable=recipe.swappable(game),
        **context,
    )
