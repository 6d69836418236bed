"""The MC's changes to who is in a battle, and to what they fight with."""

from typing import Any

from battles.models import Battle, Combatant
from battles.rules.following import CAR_TAGS, overridden_by, source_values
from battles.selectors.battlefield import Battlefield
from battles.services import engine, harm, lineup, sources, steps
from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.services.action import Action, act
from characters.models import CastMember
from common.errors import Conflict, Invalid, NotFound
from common.words import displayed, sentences
from games.rules.standing import Standing

# What the MC can correct in the middle of a round. The rest waits for the next.
_CORRECTIONS = {"conditions", "harm", "total_harm", "position", "rides_with"}


def add_combatant(*, actor: Member, battle: Battle, **details: Any) -> Battle:
    with act(actor) as action:
        battlefield = steps.load_as_mc(action, battle)
        steps.require_between_rounds(battlefield)
        combatant = lineup.add(action, battlefield.battle, details)
        battlefield = lineup.checked(action, battlefield.battle)
        steps.log(action, battlefield, f"{combatant} joins the {battlefield.fight.name}.")
        sources.show_hidden(action, [combatant])
    return battle


def edit_combatant(*, actor: Member, battle: Battle, key: str, **fields: Any) -> Battle:
    with act(actor) as action:
        battlefield = steps.load_as_mc(action, battle)
        combatant = battlefield.find(key)
        if combatant is None:
            raise NotFound("Nobody in this battle has that key.")
        if not fields.keys() <= _CORRECTIONS:
            steps.require_between_rounds(battlefield)
        vehicle_before = combatant.vehicle_id
        tally, total = fields.pop("harm", None), fields.pop("total_harm", None)
        out = fields.pop("out", None)
        if fields.pop("follow", False):
            _follow_again(action, combatant)
        if "conditions" in fields:
            _tick(action, battlefield, combatant, fields.pop("conditions"))
        _set_fields(action, battlefield, combatant, fields)
        news = _move_in_or_out(action, battlefield, combatant, out)
        if "car" in fields or out is False:
            lineup.require_sole_driver(combatant, battlefield.combatants)
        battlefield = lineup.checked(action, battlefield.battle)
        if action.has_unlogged_changes:
            steps.log(action, battlefield, news or f"{action.actor} changes {combatant}.")
        if combatant.vehicle_id not in (None, vehicle_before):
            sources.show_hidden(action, [combatant])
        harm.correct(action, battlefield, combatant, tally=tally, total=total)
        if action.entries:
            engine.advance(action, battle.pk)
    return battle


def _tick(action: Action, battlefield: Battlefield, combatant: Combatant, keys: list[str]) -> None:
    Standing(battlefield.rules.conditions(combatant)).check(keys)
    steps.tick(action, battlefield, combatant, keys)


def _follow_again(action: Action, combatant: Combatant) -> None:
    """Drop all that the MC has set in place of the sheet's or the cast's."""
    if combatant.car and (vehicle := action.find(CastMember, combatant.car["vehicle"])):
        action.set(combatant, "vehicle_id", vehicle.pk)
    follows = list(source_values(combatant.character, None, combatant.npc, combatant.vehicle))
    if not follows:
        raise Invalid("follow", f"{combatant} has no sheet or card to follow.")
    action.set(combatant, "follows", follows, Shown("As on the sheet or card again"))
    if combatant.character:
        action.set(combatant, "armor", None)


def _set_fields(action: Action, battlefield: Battlefield, combatant: Combatant, fields: dict[str, Any]) -> None:
    if overridden := overridden_by(fields) & set(combatant.follows):
        steps.keep_profile(action, combatant)
        action.set(combatant, "follows", [name for name in combatant.follows if name not in overridden])
    if (ride := battlefield.find(fields.get("rides_with", ""))) and ride.is_out:
        raise Invalid("rides_with", f"{ride} is out of the fight.")
    for name, value in fields.items():
        if name == "car":
            _set_car(action, battlefield, combatant, value)
        elif name == "armor" and value is None and combatant.npc_id:
            action.set(combatant, "follows", [*combatant.follows, name], Shown("Armor", new="as on the card"))
        else:
            old = getattr(combatant.profile if name == "armor" else combatant, name)
            new = "as on the sheet" if value is None else displayed(value)
            action.set(combatant, name, value, Shown(name.replace("_", " ").capitalize(), displayed(old), new))


def _set_car(action: Action, battlefield: Battlefield, driver: Combatant, given: dict[str, Any] | None) -> None:
    """What isn't given stays as it was, unless it is another vehicle altogether."""
    before = driver.profile.car
    if given is not None and before and given.get("vehicle", before["vehicle"]) == before["vehicle"]:
        columns = {"car": before | {name: value for name, value in given.items() if value != ""}}
    else:
        columns = lineup.new_car(action, driver, given)
    if given is None:
        # They are then put in another of their side's cars, if it has one.
        for passenger in battlefield.passengers(driver):
            action.set(passenger, "rides_with", "")
    for name, value in columns.items():
        action.set(driver, name, value, Shown("Car", _described(before), _described(value)) if name == "car" else None)


def _described(car: dict[str, Any] | None) -> str:
    return f"{car['name']} ({', '.join(f'{tag} {car[tag]}' for tag in CAR_TAGS)})" if car else "none"


def _move_in_or_out(action: Action, battlefield: Battlefield, combatant: Combatant, out: bool | None) -> str:
    """Return what to tell the table."""
    if out is False and combatant.why_absent:
        raise Conflict(f"{combatant.why_absent} Change that first.")
    if out in (None, combatant.out):
        return ""
    if out:
        return sentences(f"{combatant} leaves the fight.", steps.take_out(action, battlefield, combatant))
    return sentences(f"{combatant} is back in the fight.", steps.bring_back(action, battlefield, combatant))
