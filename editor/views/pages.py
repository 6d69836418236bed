"""The editor's pages. Each has a form or a list, beside a preview."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.api.rate_limit import check_rate_limit
from campaigns.selectors.access import Caller
from campaigns.selectors.games import find_game
from campaigns.views.base import View, user_of
from characters.views.playbooks import playbook_fields
from common.errors import NotFound
from common.words import signed
from editor.models import GameDraft
from editor.rules import fields, modules, moves, playbooks
from editor.selectors import own_draft
from editor.views.forms import DraftMoveForm, field_form, playbook_lists
from editor.views.lists import chapters, field_lists, placed
from games.format.game import Game
from games.format.move import Move
from games.modules import MODULES, growth
from games.rules.dice import ladder_of

_NAMES = ("game", "stats", "tiers", "fields", "moves", "playbooks", "modules", "experience")
SECTIONS = {name: name.capitalize() for name in _NAMES} | {"tiers": "Dice and tiers"}
_TONES = {"bad": "bad", "mixed": "mixed", "good": "good", "calm": "neither"}


def draft_page(view: View) -> View:
    @require_safe
    @never_cache
    @login_required
    @wraps(view)
    def respond(request: HttpRequest, id: str, **route: Any) -> HttpResponse:
        check_rate_limit(user_of(request).pk)
        return view(request, own_draft(user_of(request), id), **route)

    return respond


def _show(request: HttpRequest, draft: GameDraft, section: str, template: str, **context: Any) -> HttpResponse:
    game = draft.game
    newest = find_game(Caller(user_of(request)), draft.stored_id).number if draft.stored_id else None
    shared = {
        "draft": draft,
        "game": game,
        "sections": SECTIONS,
        "section": section,
        "newer": newest if newest != draft.after else None,
        "previewed": [move for move in game.moves if move.group == "basic" and move.listed],
    }
    return render(request, f"editor/{template}.html", shared | context)


def _tiers(game: Game) -> dict[str, Any]:
    ladder = ladder_of(game, Move(key="", name=""))
    odds = {modifier: {each.tier: each.percent for each in ladder.odds(modifier)} for modifier in range(-1, 4)}
    chances = {modifier: [by_tier.get(tier, 0) for tier in ladder.tiers] for modifier, by_tier in odds.items()}
    return {"tones": _TONES, "ladder": ladder, "chances": chances}


_CONTEXTS: dict[str, Callable[[Game], dict[str, Any]]] = {
    "game": lambda game: {},
    "stats": lambda game: {"places": placed(game.stats), "stat_array": " ".join(map(signed, game.stat_array))},
    "tiers": _tiers,
    "fields": lambda game: {"lists": field_lists(game).values(), "types": fields.TYPES},
    "moves": lambda game: {"chapters": list(chapters(game))},
    "playbooks": lambda game: {"places": placed(game.playbooks)},
    "modules": lambda game: {"modules": MODULES.values()},
    "experience": lambda game: {
        "marking": [growth.HIGHLIGHTS, growth.TRIGGERS],
        "spending": [growth.SKILLS, growth.EXPERIENCE_TRACK],
        "tracks": [field for field in game.fields if field.type == "track" or field.key == game.experience.field],
    },
}


@draft_page
def section(request: HttpRequest, draft: GameDraft, name: str = "game") -> HttpResponse:
    if name not in SECTIONS:
        raise NotFound
    return _show(request, draft, name, name, **_CONTEXTS[name](draft.game))


@draft_page
def field(request: HttpRequest, draft: GameDraft, key: str) -> HttpResponse:
    found, listed = fields.field_at(draft.game, key), field_lists(draft.game)[key.rpartition(":")[0]]
    context = {
        "key": key,
        "sheets": listed.sheets,
        "is_of_cast": listed.of == fields.CAST,
        "playbook_key": listed.of.partition(":")[2],
    }
    return _show(request, draft, "fields", "field", **context, **field_form(found))


@draft_page
def move(request: HttpRequest, draft: GameDraft, key: str) -> HttpResponse:
    game, found = draft.game, moves.move_of(draft.game, key)
    context = {
        "move": found,
        "form": DraftMoveForm(game, found),
        "is_fixed": moves.is_fixed(game, found),
        "counter_names": game.counters,
        "playbook_key": next((each.key for each in game.playbooks if key in each.moves), ""),
    }
    return _show(request, draft, "moves", "move", **context)


@draft_page
def playbook(request: HttpRequest, draft: GameDraft, key: str) -> HttpResponse:
    game, found = draft.game, playbooks.playbook_of(draft.game, key)
    own = [each for each in map(game.move, found.moves) if each]
    learned = (
        (heading, [each.part for each in places if each.part.group == "learned" and each.part.key not in found.moves])
        for heading, places in chapters(game)
    )
    form = playbook_fields(game, playbooks.design_of(found), found.stat_lines, game.moves, own, learned)
    form |= playbook_lists(game, found)
    return _show(request, draft, "playbooks", "playbook", row=found, playbook_key=key, previewed=own, **form)


@draft_page
def switch_off(request: HttpRequest, draft: GameDraft, key: str) -> HttpResponse:
    context = {"draft": draft, "module": modules.module_of(key), "losses": modules.losses(draft.game, key)}
    return render(request, "editor/switch_off_drawer.html", context)


@require_safe
@login_required
def new_game(request: HttpRequest) -> HttpResponse:
    return render(request, "editor/new_drawer.html")
