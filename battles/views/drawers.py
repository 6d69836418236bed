from dataclasses import replace

from django.http import HttpRequest, HttpResponse

from battles.models import Battle, Combatant
from battles.selectors import battles, history
from battles.selectors.battlefield import Battlefield
from battles.selectors.battles import any_battle, battle_as_mc
from battles.selectors.board import Board
from battles.selectors.spend_forms import spend_form
from battles.services.rounds import REWARDS
from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign, campaign_as_mc
from campaigns.views.base import page, show
from characters.selectors.access import require_control
from characters.selectors.cast import visible_cast
from characters.selectors.sheets import in_play
from common.errors import Conflict, NotFound
from moves.selectors.plans import Roller
from moves.views.rolls import read_intent, show_roll_form


def _candidates(viewer: Member, besides: Battlefield | None = None) -> dict[str, object]:
    """Who and what could be put in a battle, leaving out those that are in this one."""
    present = {each.character_id or each.npc_id for each in besides.combatants} if besides else set()
    present |= {each.car["vehicle"] for each in besides.drivers} if besides else set()
    cast = [member for member in visible_cast(viewer).filter(finished=False) if member.pk not in present]
    return {
        "party": [character for character in in_play(viewer) if character.pk not in present],
        "cast": [member for member in cast if member.kind != "vehicle"],
        "vehicles": [member for member in cast if member.kind == "vehicle"],
    }


def _combatant(battlefield: Battlefield, key: str) -> Combatant:
    combatant = battlefield.find(key)
    if combatant is None:
        raise NotFound
    return combatant


def _roller(viewer: Member, battlefield: Battlefield, key: str) -> Roller:
    character = battlefield.characters.get(_combatant(battlefield, key).character_id or "")
    if character is None:
        raise NotFound
    require_control(viewer, character)
    character.campaign = viewer.campaign
    return Roller(viewer, character, offers_loans=True)


@page(campaign_as_mc)
def new_battle(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    campaign.game.require("battles")
    return show(request, viewer, "battles/new_drawer.html", **_candidates(viewer))


@page(any_campaign)
def past_battles(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    found = battles.views(viewer, list(battles.all_battles(viewer).reverse()[:50]))
    return show(request, viewer, "battles/list_drawer.html", battles=found)


@page(any_battle)
def past_battle(request: HttpRequest, viewer: Member, battle: Battle) -> HttpResponse:
    view = battles.view(viewer, battle.pk)
    context = {"board": Board(viewer, view), "battle": view.battle, "fight": view.battlefield.fight}
    return show(request, viewer, "battles/history_drawer.html", rounds=history.history(viewer, view), **context)


@page(battle_as_mc)
def combatant(request: HttpRequest, viewer: Member, battle: Battle, key: str = "") -> HttpResponse:
    battlefield = battles.view(viewer, battle.pk).battlefield
    who = _combatant(battlefield, key) if key else None
    context = {"battle": battle, "battlefield": battlefield, "who": who, **_candidates(viewer, besides=battlefield)}
    if who:
        context |= {"passengers": battlefield.passengers(who), "is_last": bool(battlefield.side_emptied_by(who))}
        context |= {"is_alone": battlefield.on(who.side) == [who], "conditions": battlefield.rules.conditions(who)}
    return show(request, viewer, "battles/combatant_drawer.html", **context)


@page(battle_as_mc)
def reward(request: HttpRequest, viewer: Member, battle: Battle) -> HttpResponse:
    battlefield = battles.view(viewer, battle.pk).battlefield
    return show(
        request, viewer, "battles/reward_drawer.html", battle=battle, battlefield=battlefield, rewards=REWARDS.items()
    )


@page(any_battle)
def roll_for_points(request: HttpRequest, viewer: Member, battle: Battle, key: str) -> HttpResponse:
    battlefield = battles.view(viewer, battle.pk).battlefield
    intent = replace(
        read_intent(request, battlefield.fight.phase(battle.stage).move), imposed=battlefield.roll_bonus(key)
    )
    who = _combatant(battlefield, key)
    context = {"battle": battle, "key": key, "who": who, "in_battle": battlefield.rules.conditions(who)}
    return show_roll_form(request, _roller(viewer, battlefield, key), intent, "battles/roll_drawer.html", **context)


@page(any_battle)
def spend(request: HttpRequest, viewer: Member, battle: Battle, key: str) -> HttpResponse:
    view = battles.view(viewer, battle.pk)
    seen = next((each for each in view.current if each.spender.key == key), None)
    if seen is None:
        raise NotFound
    battles.require_sealer(viewer, view.battlefield.characters.get(seen.spender.character_id or ""))
    if not (view.is_blind and seen.may_seal):
        raise Conflict(f"The spend for {seen.spender} can’t be changed now.")
    form = spend_form(view.battlefield, seen)
    return show(request, viewer, "battles/spend_drawer.html", battle=battle, spender=seen.spender, form=form)


@page(any_battle)
def board(request: HttpRequest, viewer: Member, battle: Battle, key: str, car: str) -> HttpResponse:
    battlefield = battles.view(viewer, battle.pk).battlefield
    intent = replace(
        read_intent(request, "board"),
        vehicle="",
        imposed=battlefield.boarding(_combatant(battlefield, key), _combatant(battlefield, car)),
    )
    context = {"battle": battle, "key": key, "car": car}
    return show_roll_form(request, _roller(viewer, battlefield, key), intent, "battles/board_drawer.html", **context)
