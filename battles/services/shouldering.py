"""What the drivers' spends do: positions, v-harm, and the attacker's choices."""

from collections.abc import Sequence
from typing import Any

from battles.models import Combatant
from battles.rules import road
from battles.rules.spends import Purchase, total
from battles.selectors.battlefield import Battlefield
from battles.services import harm, open_road, steps
from campaigns.rules.change import Shown
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import Character
from characters.rules.harm import Blow
from characters.rules.vehicles import VEHICLE
from common.words import displayed
from games.rules.standing import Term
from moves.rules.intent import Intent
from moves.rules.modifiers import modifier
from moves.services import rolls

_LESSER = ("give-ground", "off-course", "car-harm")
# By how bad the roll was.
_EFFECTS = {2: ("crash", "spin-out", "two-lesser"), 1: _LESSER}


def drive(action: Action, battlefield: Battlefield, bought: Sequence[Purchase]) -> list[str]:
    """Move the cars, and have each that is shouldered roll. Return what to tell the table."""
    drivers = {driver.key: driver for driver in battlefield.drivers}
    results = []
    for shoulder in road.shoulders(bought):
        attacker, target = drivers[shoulder.attacker], drivers.get(shoulder.target)
        if target is None:
            continue
        gap = battlefield.gap(attacker, target) or 0
        far = f" It started the round {gap} away." if gap > road.SHOULDER_REACH else ""
        results.append(
            f"{target.profile.car['name']} takes {shoulder.v_harm or 'no'} v-harm from {attacker}"
            f" ({shoulder.points} shoulder − {shoulder.defence} defensive).{far}"
        )
        if shoulder.v_harm:
            _ask_for_roll(action, battlefield, attacker, target, shoulder.v_harm)
    for driver in drivers.values():
        _move(action, driver, total(bought, "pull-ahead", spender=driver.key))
    return results


def _move(action: Action, driver: Combatant, distance: int) -> None:
    start = driver.position or 0
    action.set(
        driver,
        "position",
        start + distance,
        Shown(driver.profile.car["name"], displayed(start), displayed(start + distance)),
    )


def _ask_for_roll(
    action: Action, battlefield: Battlefield, attacker: Combatant, target: Combatant, v_harm: int
) -> None:
    context = steps.prompt_context(
        battlefield,
        attacker=str(attacker),
        attacker_character=attacker.character_id,
        driver=str(target),
        driver_key=target.key,
        car=target.profile.car["name"],
        v_harm=v_harm,
        attacker_key=attacker.key,
    )
    can_hand_over = attacker.character_id and not target.character_id
    prompts.ask(
        action, "v-harm-roll", of=target.character_id, context=context, only=None if can_hand_over else ["roll"]
    )


def roll_v_harm(answer: prompts.Answer) -> None:
    action, context = answer.action, answer.context
    if answer.choice == "hand-over":
        prompts.ask(action, "v-harm-roll", of=_attacker(action, context), context=context, only=["roll"])
        return
    driver, imposed = (_driver_and_terms if "battle" in context else open_road.driver_and_terms)(action, context)
    if driver:
        intent = Intent(
            "v-harm-roll",
            number=context["v_harm"],
            modifier=answer.values["modifier"],
            dice=answer.dice,
            imposed=tuple((label, amount) for amount, label in imposed),
        )
        rolls.perform(action, driver, intent, prompted=context)
    else:
        extras = [*imposed, Term(answer.values["modifier"], "situation")]
        modifiers = [modifier("move", "harm", context["v_harm"])]
        modifiers += [modifier("situation", label, amount) for amount, label in extras if amount]
        rolls.perform_for_npc(action, context["driver"], "v-harm-roll", modifiers, answer.dice, prompted=context)


def _driver_and_terms(action: Action, context: dict[str, Any]) -> tuple[Character | None, list[Term]]:
    battlefield = steps.load(action, context["battle"])
    driver = steps.named(battlefield, context["driver_key"], "choices")
    terms = [*_attackers(battlefield, context, "v-harm-caused"), *battlefield.rules.terms(driver, "v-harm-suffered")]
    return battlefield.characters.get(driver.character_id or ""), terms


def _attackers(battlefield: Battlefield, context: dict[str, Any], to: str) -> list[Term]:
    """What the attacker's standing rules add, with their car as the weapon."""
    attacker = battlefield.find(context.get("attacker_key", ""))
    return battlefield.rules.terms(attacker, to, [VEHICLE]) if attacker else []


def ask_attacker(action: Action, context: dict[str, Any], how_bad: int, count: int = 1) -> None:
    if how_bad:
        prompts.ask(
            action, "v-harm", of=_attacker(action, context), context=context, only=_EFFECTS[how_bad], count=count
        )


def _attacker(action: Action, context: dict[str, Any]) -> str | None:
    """The MC chooses for an NPC, and for a character who has since left play."""
    character = action.find(Character, context["attacker_character"])
    return character.pk if character and character.is_active else None


def apply_effects(answer: prompts.Answer) -> None:
    action, context = answer.action, answer.context
    if "two-lesser" in answer.choices:
        ask_attacker(action, context, how_bad=1, count=2)
    if "battle" not in context:
        open_road.apply_effects(answer)
        return
    battlefield = steps.battlefield_of(action, answer.prompt)
    driver = steps.named(battlefield, context["driver_key"], "choices")
    passengers = steps.take_out(action, battlefield, driver) if "crash" in answer.choices else ""
    if "spin-out" in answer.choices:
        action.set(driver, "spun_out", battlefield.battle.round + 1)
    if "give-ground" in answer.choices:
        _move(action, driver, -road.GROUND_GIVEN)
    answer.log(battle=battlefield.battle.pk)
    if passengers:
        steps.log(action, battlefield, passengers)
    if "car-harm" in answer.choices:
        blow = Blow(1, ap=True, bonuses=_attackers(battlefield, context, "harm"))
        harm.hurt_car(action, battlefield, driver, blow.harm, blow.working if blow.bonuses else "ignoring armor")
