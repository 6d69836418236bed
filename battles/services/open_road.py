"""Vehicles against each other where there is no battle: strain, and shouldering."""

from typing import Any, NamedTuple

from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import CastMember, Character
from characters.rules import sheet
from characters.rules.harm import Blow
from characters.rules.vehicles import VEHICLE
from characters.selectors.repertoire import repertoire
from characters.services import cast
from characters.services.effects import Scene
from characters.services.steps import change
from games.format.effects import Run
from games.rules.standing import Situation, Term
from moves.rules.driving import Vehicle, v_harm
from moves.selectors.plans import as_vehicle


class Side(NamedTuple):
    driver: Character | None
    card: CastMember | None
    car: str

    @property
    def name(self) -> str:
        return self.driver.name if self.driver else self.car

    @property
    def vehicle(self) -> Vehicle:
        return as_vehicle(self.card) or Vehicle()


def _sides(scene: Scene, effect: Run) -> tuple[Side, Side]:
    """The side that the effect's subject names, and then the other."""
    card = scene.action.find(CastMember, scene.context.get("driven"))
    own = Side(scene.roller, card, card.name if card else f"{scene.roller}’s vehicle")
    target = scene.action.find(CastMember, scene.context["target_id"])
    theirs = Side(scene.character("owner"), target, scene.context["target_name"] or "The other vehicle")
    return (own, theirs) if effect.subject == "roller" else (theirs, own)


def _terms(character: Character | None, to: str) -> list[Term]:
    return repertoire(character).standing.terms(to, Situation(weapon_tags=[VEHICLE])) if character else []


def _strain(scene: Scene, effect: Run) -> None:
    """The whole table reads a roll's changes, so a hidden card is left to the MC."""
    card = _sides(scene, effect)[0].card
    if card and card.shown:
        change(scene.action, card, "harm", sheet.TALLY.clamp(card.harm + effect.amount))


def _shoulder(scene: Scene, effect: Run) -> None:
    defender, attacker = _sides(scene, effect)
    amount, working = v_harm(attacker.vehicle, defender.vehicle, effect.amount)
    is_open = all(side.card is None or side.card.shown for side in (attacker, defender))
    scene.context["remark"] = f"{defender.car} takes {amount or 'no'} v-harm{f' ({working})' if is_open else ''}."
    if not amount:
        return
    driver = defender.driver.pk if defender.driver else None
    context = {
        "attacker": attacker.name,
        "attacker_character": attacker.driver.pk if attacker.driver else None,
        "driver": defender.name,
        "driver_character": driver,
        "car": defender.car,
        "topic_id": defender.card.pk if defender.card else None,
        "v_harm": amount,
    }
    can_hand_over = attacker.driver and not driver
    prompts.ask(scene.action, "v-harm-roll", of=driver, context=context, only=None if can_hand_over else ["roll"])


def driver_and_terms(action: Action, context: dict[str, Any]) -> tuple[Character | None, list[Term]]:
    """Who makes a v-harm roll, and what both drivers' standing rules add to it."""
    attacker, driver = (action.find(Character, context[f"{side}_character"]) for side in ("attacker", "driver"))
    return driver, [*_terms(attacker, "v-harm-caused"), *_terms(driver, "v-harm-suffered")]


def apply_effects(answer: prompts.Answer) -> None:
    action, context = answer.action, answer.context
    answer.log()
    if "car-harm" in answer.choices and (card := action.find(CastMember, context["topic_id"])):
        blow = Blow(1, ap=True, bonuses=_terms(action.find(Character, context["attacker_character"]), "harm"))
        cast.suffer(action, card, blow.harm, None, blow.working)


FUNCTIONS = {"shoulder": _shoulder, "strain": _strain}
