"""Who is in a battle: tying a combatant to the sheets and the cast, and what line-ups a fight allows."""

import re
from collections.abc import Sequence
from typing import Any

from battles.models import Battle, Combatant
from battles.rules.exchange import CROWD
from battles.rules.following import CAR_TAGS, overridden_by, source_values
from battles.selectors.battlefield import Battlefield
from battles.services import steps
from campaigns.services.action import Action
from characters.models import CastMember, Character
from characters.selectors.sheets import weapons
from characters.services.steps import require_active
from common.errors import Invalid
from common.words import possessive

MOST_COMBATANTS = 40

_RESERVED_KEYS = ("side-a", "side-b", CROWD)


def add(action: Action, battle: Battle, details: dict[str, Any]) -> Combatant:
    """Whatever isn't given follows the character's sheet or the cast."""
    given = {name: value for name, value in details.items() if value not in ("", None)}
    present = action.all(Combatant.objects.filter(battle=battle))
    if len(present) >= MOST_COMBATANTS:
        raise Invalid("combatants", f"A battle holds at most {MOST_COMBATANTS} combatants.")
    character, npc = _source(action, given.pop("character", ""), given.pop("npc", ""))
    known = source_values(character, next(iter(weapons(character)), None) if character else None, npc)
    known = {name: value for name, value in known.items() if name not in overridden_by(given)}
    combatant = Combatant(battle=battle, character=character, npc=npc, follows=list(known), **known, **given)
    if not combatant.name:
        raise Invalid("combatants", "Each combatant needs a character, an npc or a name.")
    if (source := character or npc) and source.pk in (each.character_id or each.npc_id for each in present):
        raise Invalid("combatants", f"{source} is already in this battle.")
    taken = [*_RESERVED_KEYS, *(each.key for each in present)]
    if combatant.key in taken:
        raise Invalid("combatants", f"The key “{combatant.key}” is taken.")
    combatant.key = combatant.key or _free_key(combatant.name, taken)
    combatant.side = combatant.side if battle.fight.sides else ""
    if combatant.car is not None:
        for name, value in new_car(action, combatant, combatant.car).items():
            setattr(combatant, name, value)
        require_sole_driver(combatant, present)
    return action.add(combatant)


def _source(action: Action, character_id: str, npc_id: str) -> tuple[Character | None, CastMember | None]:
    if character_id and npc_id:
        raise Invalid("combatants", "A combatant is a character or an npc, not both.")
    character = action.get(Character, character_id, field="combatants") if character_id else None
    if character:
        require_active(character)
    return character, _card(action, npc_id)


def _card(action: Action, cast_id: str) -> CastMember | None:
    card = action.get(CastMember, cast_id, field="combatants") if cast_id else None
    if card and card.why_out_of_play:
        raise Invalid("combatants", card.why_out_of_play)
    return card


def new_car(action: Action, driver: Combatant, given: dict[str, Any] | None) -> dict[str, Any]:
    """The columns of a driver who has this car in place of any other, or who has none."""
    follows = [name for name in driver.follows if not name.startswith("car.")]
    if given is None:
        return {"car": None, "vehicle_id": None, "follows": follows}
    given = {name: value for name, value in given.items() if value != ""}
    vehicle = _card(action, given.get("vehicle", ""))
    known = source_values(vehicle=vehicle)
    car = {"name": f"{possessive(driver)} car", **dict.fromkeys(CAR_TAGS, 0), "harm": 0, "vehicle": ""}
    return {
        "car": car | {name.removeprefix("car."): value for name, value in known.items()} | given,
        "vehicle_id": vehicle.pk if vehicle else None,
        "follows": follows + [name for name in known if name.removeprefix("car.") not in given],
    }


def require_sole_driver(driver: Combatant, combatants: Sequence[Combatant]) -> None:
    vehicle = driver.car["vehicle"] if driver.car and not driver.out else ""
    drivers = (each for each in combatants if each != driver and each.car and not each.out)
    if vehicle and (other := next((each for each in drivers if each.car["vehicle"] == vehicle), None)):
        raise Invalid("combatants", f"{other} is already driving {other.profile.car['name']}.")


def _free_key(name: str, taken: Sequence[str]) -> str:
    stem = re.sub(r"[^a-z0-9]+", "-", name.casefold())[:30].strip("-") or "fighter"
    return next(key for key in (stem, *(f"{stem}-{n}" for n in range(2, len(taken) + 3))) if key not in taken)


def checked(action: Action, battle: Battle) -> Battlefield:
    """Refuse a line-up that the fight can't have, and place everyone in a road war."""
    battlefield = steps.load(action, battle.pk)
    fight = battlefield.fight
    for each in battlefield.fighting:
        if bool(each.side) != bool(fight.sides):
            raise Invalid("combatants", f"{each} needs a side, a or b." if fight.sides else "This fight has no sides.")
        if (each.car or each.rides_with) and not fight.driving:
            raise Invalid("combatants", "Only a road war has cars.")
        if each.character_id and each.profile.size:
            raise Invalid("combatants", f"{each} is one person, and has no size.")
        if not each.character_id and each.role != "front":
            raise Invalid("combatants", "Only a player’s character has a role.")
        if fight.driving:
            _place_on_road(action, battlefield, each)
    if fight.one_each and any(len(battlefield.on(side)) > 1 for side in fight.sides):
        raise Invalid("combatants", f"{fight.name} has exactly one on each side.")
    return battlefield


def _place_on_road(action: Action, battlefield: Battlefield, combatant: Combatant) -> None:
    """A driver starts at 0, and a passenger with no car named rides with their side's first driver."""
    action.set(combatant, "position", (combatant.position or 0) if combatant.car else None)
    if combatant.car:
        action.set(combatant, "rides_with", "")
    elif combatant.rides_with and not battlefield.find(combatant.rides_with):
        raise Invalid("combatants", f"{combatant} rides with “{combatant.rides_with}”, who isn’t in this battle.")
    elif not battlefield.car_of(combatant):
        ride = battlefield.find(combatant.rides_with)
        if ride and not ride.car and not ride.out and battlefield.battle.round == 1:
            raise Invalid("combatants", f"{combatant} rides with {ride}, who isn’t driving.")
        action.set(
            combatant, "rides_with", next((each.key for each in battlefield.drivers if each.side == combatant.side), "")
        )


def require_enough(battlefield: Battlefield) -> None:
    if not battlefield.fighting or not all(battlefield.on(side) for side in battlefield.fight.sides):
        raise Invalid(
            "combatants",
            "Each side needs somebody on it." if battlefield.fight.sides else "Name somebody in the brawl.",
        )
    if battlefield.fight.driving and not all(map(battlefield.car_of, battlefield.fighting)):
        raise Invalid("combatants", "In a road war, each side needs a driver with a car.")
