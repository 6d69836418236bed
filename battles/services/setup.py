"""Setting a battle up, adjusting it and ending it."""

from collections.abc import Sequence
from typing import Any

from battles.models import Battle, Combatant
from battles.rules.exchange import OTHER
from battles.selectors.battlefield import Battlefield
from battles.services import lineup, sources, steps
from campaigns.models import Member, Prompt
from campaigns.rules.change import Shown
from campaigns.selectors.access import require_mc
from campaigns.services import prompts
from campaigns.services.action import Action, act
from campaigns.services.sessions import ensure_session
from characters.models import CastMember, Character
from characters.selectors import sheets
from characters.services import cast
from characters.services.effects import Scene
from common.errors import Conflict, Invalid
from common.words import listed, possessive
from games.format.effects import Run
from games.format.fight import Fight


def create_battle(
    *, actor: Member, kind: str, combatants: Sequence[dict[str, Any]], crowd: dict[str, int] | None = None
) -> Battle:
    with act(actor) as action:
        require_mc(action.actor)
        _settle_offers(action, combatants)
        return _create(action, kind, combatants, crowd)


def adjust_battle(
    *,
    actor: Member,
    battle: Battle,
    crowd: dict[str, int] | None = None,
    weapons: dict[str, str] | None = None,
    aims: dict[str, str] | None = None,
) -> Battle:
    """The crowd and each side's weapon, between rounds; and at any time, the car that a side aims at."""
    with act(actor) as action:
        battlefield = steps.load_as_mc(action, battle)
        battle = battlefield.battle
        if crowd or weapons:
            steps.require_between_rounds(battlefield)
        if crowd and not battle.crowd:
            raise Invalid("crowd", "Only a free-for-all has a crowd.")
        for name, value in (crowd or {}).items():
            action.set(
                battle, f"crowd.{name}", value, Shown(f"The crowd’s {name}", str(battle.crowd[name]), str(value))
            )
        for side, key in (weapons or {}).items():
            whose = _pick(battlefield, "weapons", side, key, battlefield.on(side))
            action.set(
                battle,
                f"weapons.{side}",
                key,
                Shown(f"Weapon of {battlefield.side_name(side)}", new=possessive(whose) if whose else "the best"),
            )
        for side, key in (aims or {}).items():
            driver = _pick(
                battlefield, "aims", side, key, [each for each in battlefield.drivers if each.side == OTHER.get(side)]
            )
            action.set(
                battle,
                f"aims.{side}",
                key,
                Shown(
                    f"Aim of {battlefield.side_name(side)}", new=driver.profile.car["name"] if driver else "the people"
                ),
            )
        if action.has_unlogged_changes:
            steps.log(action, battlefield, f"{action.actor} changes the {battlefield.fight.name}.")
    return battle


def end_battle(*, actor: Member, battle: Battle) -> Battle:
    with act(actor) as action:
        battlefield = steps.load_as_mc(action, battle)
        steps.require_going(battlefield)
        steps.finish(action, battlefield, f"The {action.game.master} calls an end to it.")
        steps.log(action, battlefield, f"{action.actor} ends the {battlefield.fight.name}.")
    return battle


def _create(
    action: Action, kind: str, combatants: Sequence[dict[str, Any]], crowd: dict[str, int] | None = None
) -> Battle:
    action.game.require("battles")
    if not action.campaign.has_battles:
        raise Conflict("Blind-spend battles are off. Turn them on in the campaign’s settings, or use a battle move.")
    fight = action.game.fight(kind)
    if fight is None:
        raise Invalid("kind", f"Choose {listed((each.key for each in action.game.fights), 'or')}.")
    if crowd and fight.sides:
        raise Invalid("crowd", "Only a free-for-all has a crowd.")
    ensure_session(action)
    crowd = None if fight.sides else {"weapon": 1, "armor": 0, "harm": 0, **(crowd or {})}
    battle = action.add(Battle(kind=kind, seq=action.next_seq, crowd=crowd))
    for details in combatants:
        lineup.add(action, battle, details)
    battlefield = lineup.checked(action, battle)
    lineup.require_enough(battlefield)
    who = " against ".join(map(battlefield.side_name, fight.sides)) or listed(map(str, battlefield.fighting))
    title = f"{fight.name} (a house rule)" if fight.house_rule else fight.name
    steps.log(action, battlefield, f"{title}: {who}.")
    sources.show_hidden(action, battlefield.fighting)
    return battle


def _pick(battlefield: Battlefield, name: str, side: str, key: str, among: Sequence[Combatant]) -> Combatant | None:
    if side not in battlefield.fight.sides or key not in ("", *(each.key for each in among)):
        raise Invalid(name, f"Side “{side}” can’t have “{key}” there.")
    return battlefield.find(key)


def _settle_offers(action: Action, combatants: Sequence[dict[str, Any]]) -> None:
    """A battle that is set up by hand answers the offer of one between two who are in it."""
    present = {each.get("character") or each.get("npc") for each in combatants}
    for offer in prompts.waiting(action, "battle-offer"):
        people = {offer.context["character_id"], offer.context["target_id"]} - {""}
        if people and people <= present:
            prompts.settle(action, offer)


def offer_battle(scene: Scene, effect: Run) -> None:
    if scene.action.campaign.has_battles:
        prompts.ask(scene.action, "battle-offer", of=None, context=scene.context)


def _take_up_offer(answer: prompts.Answer) -> None:
    """Set the battle up with the two who came to blows already in it."""
    action, context = answer.action, answer.context
    fight = action.game.fight(answer.choice)
    assert fight
    first, second = context.get("carried_over") or [_weapon_used(action, context), {}]
    first = {**first, "side": "a", **_whoever(action, context["character_id"], context["roller"])}
    second = {**second, "side": "b", **_whoever(action, context["target_id"], context["Target"])}
    crowd = action.find(CastMember, second.get("npc"))
    if fight.bystanders and crowd and crowd.size:
        second["weapon"] = 0
    with action.openly():
        _create(action, fight.key, [_with_car(action, fight, each) for each in (first, second)])


def _weapon_used(action: Action, context: dict[str, Any]) -> dict[str, Any]:
    """The weapon that the move was made with, unless it is the one that the roller's sheet gives anyway."""
    if context.get("amount") is None:
        return {}
    roller = action.find(Character, context["character_id"])
    is_best = roller and (context["amount"], context["ap"]) in [
        (each.harm, each.ap) for each in sheets.weapons(roller)[:1]
    ]
    return {} if is_best else {"weapon": context["amount"], "ap": context["ap"]}


def _whoever(action: Action, row_id: str, name: str) -> dict[str, Any]:
    if action.find(Character, row_id):
        return {"character": row_id}
    npc = action.find(CastMember, row_id)
    return {"npc": row_id} if npc and not npc.why_out_of_play else {"name": name}


def _with_car(action: Action, fight: Fight, details: dict[str, Any]) -> dict[str, Any]:
    if not fight.driving:
        return details
    owned = CastMember.objects.filter(kind="vehicle", removed=False, finished=False, owner=details.get("character", ""))
    vehicle = action.first(owned.filter(shown=True))
    return {**details, "car": {"vehicle": vehicle.pk} if vehicle else {}}


def _has_lost_a_side(action: Action, prompt: Prompt) -> bool:
    cards = (action.find(CastMember, prompt.context[key]) for key in ("character_id", "target_id"))
    return any(card and card.why_out_of_play for card in cards)


PROMPTS = {
    "battle-offer": prompts.Kind(_take_up_offer, is_moot=_has_lost_a_side, watches=cast.LEAVING, lapses=True),
}
