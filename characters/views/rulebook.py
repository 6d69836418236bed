"""The forms for custom moves and for rewording a built-in one."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import path

from campaigns.models import Campaign, Member
from campaigns.selectors.access import campaign_as_mc
from campaigns.selectors.prompts import open_of_kinds
from campaigns.views.base import page, show
from characters.models import Character, CustomMove
from characters.rules.house.wording import labels_of
from characters.rules.recipe import ON_WHOM, Recipe
from characters.selectors import rulebook, sheets
from characters.selectors.access import own_character, own_move
from characters.selectors.rulebook import Rulebook
from characters.views import playbooks
from characters.views.move_form.controls import one
from characters.views.move_form.form import GROUPS, MoveForm
from common.errors import NotFound


@page(own_character)
def new_own_move(request: HttpRequest, viewer: Member, character: Character) -> HttpResponse:
    """With `?secret` it is a love letter, which experience doesn't pay for."""
    sheet, game, secret = sheets.sheet(viewer, character.pk), viewer.campaign.game, "secret" in request.GET
    earned = [] if secret else open_of_kinds(viewer.campaign_id, ("improvement",), character_id=character.pk)
    chosen = [prompt for prompt in earned if prompt.pk == request.GET.get("prompt")]
    return _form(
        request,
        viewer,
        Rulebook.read(viewer.campaign, character),
        Recipe(
            name="",
            rolls="nothing" if game.free_moves and not secret else "stat",
            stat=game.stat_keys[0],
            target=None if secret else ON_WHOM,
            secret=secret,
        ),
        character=character,
        cost=sheet.skill_cost,
        must_buy=sheet.must_buy_skills and not secret,
        improvement=next(iter(chosen or earned), None),
    )


@page(campaign_as_mc)
def new_table_move(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    """With `?copy=` it starts from that move, and with `?playbook=` it is for that playbook."""
    book, copy, playbook = Rulebook.read(campaign), request.GET.get("copy", ""), request.GET.get("playbook", "")
    blank = Recipe(name="", group="learned" if playbook else "basic", rolls="stat", stat=campaign.game.stat_keys[0])
    recipe = book.recipe_to_copy(copy) if copy else blank
    places = {**_groups(book), "character": "one character"} if "listed" not in recipe.inherited else {}
    if campaign.game.move(copy) and copy not in book.hidden:
        instead = {} if copy in book.replacements else {"instead": "the table, in place of the original"}
        places = {**instead, **places, "character-instead": "one character, in place of the original"}
    of_copy = (each.key for each in campaign.game.playbooks if copy and copy in (*each.moves, each.special))
    whose = _whose(
        viewer, book, places, "instead" if "instead" in places else recipe.group, playbook or next(of_copy, "")
    )
    return _form(request, viewer, book, recipe, copy=copy, whose=whose)


@page(own_move)
def edit_move(request: HttpRequest, viewer: Member, move: CustomMove) -> HttpResponse:
    book = Rulebook.read(viewer.campaign, move.character)
    can_be_moved = not (move.character_id or move.replaces)
    whose = _whose(viewer, book, _groups(book), move.recipe.group, move.playbook) if can_be_moved else None
    replaced = book.game.move(move.replaces)
    return _form(
        request, viewer, book, move.recipe, character=move.character, move=move, whose=whose, replaced=replaced
    )


@page(campaign_as_mc)
def reword(request: HttpRequest, viewer: Member, campaign: Campaign, key: str) -> HttpResponse:
    move = next((move for move in rulebook.built_in_moves(campaign) if move.key == key), None)
    if move is None:
        raise NotFound
    return show(request, viewer, "moves/reword_drawer.html", move=move, labels=labels_of(campaign.game, move))


def _groups(book: Rulebook) -> dict[str, str]:
    has_specials = any(playbook.special for playbook in book.game.playbooks)
    return {key: label for key, label in GROUPS.items() if has_specials or key != "special"}


def _whose(viewer: Member, book: Rulebook, places: dict[str, str], place: str, playbook: str) -> dict[str, Any]:
    party = {each.pk: each.name for each in sheets.in_play(viewer)}
    books = {each.key: each.name for each in book.game.playbooks} | {row.pk: row.name for row in book.added_playbooks}
    places = {key: label for key, label in places.items() if party or not key.startswith("character")}
    return {
        "groups": GROUPS,
        "place": replace(one("-place", "It is for", places), value=place if place in places else ""),
        "playbook": replace(
            one("playbook", "Playbook", {"": "none", **books}), value=playbook if playbook in books else ""
        ),
        "character": one("character", "Character", party),
    }


def _form(
    request: HttpRequest,
    viewer: Member,
    book: Rulebook,
    recipe: Recipe,
    character: Character | None = None,
    **context: object,
) -> HttpResponse:
    moves = [*book.all, *(book.written_for(character.pk) if character else ())]
    return show(
        request,
        viewer,
        "moves/custom_drawer.html",
        form=MoveForm(book.game, recipe.as_written(), moves, is_mc=viewer.is_mc),
        is_secret=recipe.secret,
        character=character,
        counter_names=rulebook.counter_names(viewer.campaign, character),
        **context,
    )


urlpatterns = [
    path("characters/<slug:id>/moves/new/", new_own_move, name="new-own-move"),
    path("campaigns/<slug:id>/moves/new/", new_table_move, name="new-table-move"),
    path("custom-moves/<slug:id>/", edit_move, name="edit-move"),
    path("campaigns/<slug:id>/wordings/<slug:key>/", reword, name="reword"),
    path("campaigns/<slug:id>/playbooks/new/", playbooks.new_playbook, name="new-playbook"),
    path("playbooks/<slug:id>/", playbooks.edit_playbook, name="edit-playbook"),
]
