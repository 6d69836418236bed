"""Setting a battle up, and the MC's changes to who is in it."""

from collections.abc import Sequence
from typing import Any

from battles.models import Battle, Combatant
from battles.rules.exchange import OTHER
from battles.selectors.battlefield import Battlefield
from battles.services import engine, lineup, steps
from campaigns.errors import Conflict, Invalid, NotFound
from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.rules.fight import Fight
from campaigns.rules.words import displayed, listed
from campaigns.selectors.access import require_mc
from campaigns.services import prompts
from campaigns.services.action import Action, act
from campaigns.services.sessions import ensure_session
from characters.models import CastMember, Character

# What the MC can correct in the middle of a round. The rest waits for the next.
_CORRECTIONS = {"harm", "position", "rides_with"}


def create_battle(
    *, actor: Member, kind: str, combatants: Sequence[dict[str, Any]], crowd: dict[str, int] | None = None
) -> Battle:
    with act(actor) as action:
        require_mc(action.actor)
        return _create(action, kind, combatants, crowd)


def add_combatant(*, actor: Member, battle: Battle, **details: Any) -> Battle:
    with act(actor) as action:
        battlefield = steps.load_as_mc(action, battle)
        _require_between_rounds(battlefield)
        combatant = lineup.add(action, battlefield.battle, details)
        battlefield = lineup.checked(action, battlefield.battle)
        steps.log(action, battlefield, f"{combatant} joins the {battlefield.fight.name}.")
    return battle


def edit_combatant(*, actor: Member, battle: Battle, key: str, **fields: Any) -> Battle:
    with act(actor) as action:
        battlefield = steps.load_as_mc(action, battle)
        combatant = battlefield.find(key)
        if combatant is None:
            raise NotFound("Nobody in this battle has that key.")
        if not fields.keys() <= _CORRECTIONS:
            _require_between_rounds(battlefield)
        if "car" in fields:
            fields["car"] = _changed_car(action, combatant, fields["car"])
        for name, value in fields.items():
            shown = Shown(name.replace("_", " ").capitalize(), _shown(getattr(combatant, name)), _shown(value))
            action.set(combatant, name, value, shown)
        if fields.get("out"):
            steps.take_out(action, battlefield, combatant)
        lineup.checked(action, battlefield.battle)
        if action.has_unlogged_changes:
            steps.log(
                action,
                battlefield,
                f"{combatant} leaves the fight." if combatant.out else f"{action.actor} changes {combatant}.",
            )
            engine.advance(action, battle.pk)
    return battle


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
            _require_between_rounds(battlefield)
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
                Shown(f"Weapon of {battlefield.side_name(side)}", new=f"{whose}’s" if whose else "the best"),
            )
        for side, key in (aims or {}).items():
            driver = _pick(
                battlefield, "aims", side, key, [each for each in battlefield.drivers if each.side == OTHER.get(side)]
            )
            action.set(
                battle,
                f"aims.{side}",
                key,
                Shown(f"Aim of {battlefield.side_name(side)}", new=driver.car["name"] if driver else "the people"),
            )
        if action.has_unlogged_changes:
            steps.log(action, battlefield, f"{action.actor} changes the {battlefield.fight.name}.")
    return battle


def end_battle(*, actor: Member, battle: Battle) -> Battle:
    with act(actor) as action:
        battlefield = steps.load_as_mc(action, battle)
        steps.require_going(battlefield)
        steps.finish(action, battlefield, "The MC calls an end to it.")
        steps.log(action, battlefield, f"{action.actor} ends the {battlefield.fight.name}.")
    return battle


def _create(
    action: Action, kind: str, combatants: Sequence[dict[str, Any]], crowd: dict[str, int] | None = None
) -> Battle:
    action.game.require("battles")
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
    steps.log(action, battlefield, f"{fight.name}{' (a house rule)' * fight.house_rule}: {who}.")
    return battle


def _changed_car(action: Action, driver: Combatant, given: dict[str, Any] | None) -> dict[str, Any] | None:
    """What isn't given stays as it was, unless it is another vehicle altogether."""
    if given is None:
        return None
    old = driver.car or {}
    is_another = given.get("vehicle", old.get("vehicle")) != old.get("vehicle")
    return lineup.make_car(action, driver.name, given if is_another else {**old, **given})


def _require_between_rounds(battlefield: Battlefield) -> None:
    if not battlefield.battle.is_between_rounds:
        steps.require_going(battlefield)
        raise Conflict("That can be changed only between rounds.")


def _pick(battlefield: Battlefield, name: str, side: str, key: str, among: Sequence[Combatant]) -> Combatant | None:
    if side not in battlefield.fight.sides or key not in ("", *(each.key for each in among)):
        raise Invalid(name, f"Side “{side}” can’t have “{key}” there.")
    return battlefield.find(key)


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return f"{value['name']} ({', '.join(f'{tag} {value[tag]}' for tag in lineup.CAR_TAGS)})"
    return displayed(value)


def _take_up_offer(answer: prompts.Answer) -> None:
    """Set the battle up with the two who came to harm_sums already in it."""
    action, context = answer.action, answer.context
    fight = action.game.fight(answer.choice)
    assert fight
    weapon = {} if context.get("amount") is None else {"weapon": context["amount"], "ap": context["ap"]}
    first, second = context.get("carried_over", [weapon, {}])
    first = {**first, "side": "a", **_whoever(action, context["character_id"], context["roller"])}
    second = {**second, "side": "b", **_whoever(action, context["target_id"], context["Target"])}
    crowd = action.find(CastMember, second.get("npc"))
    if fight.bystanders and crowd and crowd.size:
        second["weapon"] = 0
    _create(action, fight.key, [_with_car(action, fight, each) for each in (first, second)])


def _whoever(action: Action, row_id: str, name: str) -> dict[str, Any]:
    if action.find(Character, row_id):
        return {"character": row_id}
    npc = action.find(CastMember, row_id)
    return {"npc": row_id} if npc and not npc.removed else {"name": name}


def _with_car(action: Action, fight: Fight, details: dict[str, Any]) -> dict[str, Any]:
    if not fight.driving:
        return details
    owned = CastMember.objects.filter(kind="vehicle", removed=False, finished=False, owner=details.get("character", ""))
    vehicle = action.first(owned)
    return {**details, "car": {"vehicle": vehicle.pk} if vehicle else {}}


PROMPTS = {"battle-offer": prompts.Kind(_take_up_offer)}
