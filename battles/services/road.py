"""The rest of a road war: the terrain's dangers, and boarding."""

from typing import Any

from battles.models import Battle, Combatant
from battles.selectors.battlefield import Battlefield
from battles.services import engine, shouldering, steps
from campaigns.models import Member, Prompt
from campaigns.services import prompts
from campaigns.services.action import Action, act
from characters.models import Character
from characters.services.effects import Scene
from characters.services.steps import take_control
from common.errors import Conflict, Invalid
from common.lengths import LINE_LENGTH
from common.words import shortened
from games.format.effects import Run
from moves.models import Roll
from moves.rules.intent import Intent
from moves.services import rolls
from moves.services.requests import ask_for_roll


def remind_of_danger(action: Action, battlefield: Battlefield, driver: Combatant) -> None:
    context = steps.prompt_context(
        battlefield, driver=str(driver), driver_key=driver.key, character_id=driver.character_id
    )
    prompts.ask(action, "terrain-danger", of=None, context=context, only=None if driver.character_id else ["penalty"])


def _face_danger(answer: prompts.Answer) -> None:
    if answer.choice == "under-fire":
        driver = answer.action.get(Character, answer.context["character_id"])
        ask_for_roll(
            answer.action,
            driver,
            {"move": "under-fire", "granted": True, "subject": shortened(answer.text, LINE_LENGTH)},
        )


def board(*, actor: Member, battle: Battle, combatant: str, car: str, **intent: Any) -> Roll:
    with act(actor) as action:
        battlefield = steps.load(action, battle.pk)
        steps.require_going(battlefield)
        if not battlefield.fight.driving:
            raise Conflict("Only a road war has cars to board.")
        boarder, driver = steps.named(battlefield, combatant, "combatant"), steps.named(battlefield, car, "car")
        if not boarder.character_id:
            advice = f"The {action.game.master} moves an NPC by changing whom they ride with."
            raise Invalid("combatant", f"{boarder} doesn’t roll. {advice}")
        character = take_control(action, battlefield.characters[boarder.character_id])
        if boarder.car:
            raise Invalid("combatant", f"{boarder} is driving.")
        if not driver.car or driver.key == boarder.rides_with:
            raise Invalid("car", "Name the driver of another car.")
        wanted = Intent(
            "board",
            **intent,
            vehicle="",
            target_name=driver.profile.car["name"],
            imposed=battlefield.boarding(boarder, driver),
        )
        return rolls.perform(
            action, character, wanted, prompted=steps.prompt_context(battlefield, boarder=boarder.pk, driver=driver.pk)
        )


def _go_aboard(action: Action, context: dict[str, Any]) -> None:
    """A roll can be revised to a hit after its car has gone, and then the boarder stays where they are."""
    if "battle" in context and not _why_not_aboard(action, context):
        action.set(
            action.get(Combatant, context["boarder"]), "rides_with", action.get(Combatant, context["driver"]).key
        )


def _why_not_aboard(action: Action, context: dict[str, Any]) -> str:
    driver = action.get(Combatant, context["driver"])
    return "That car has left the battle." if driver.out or not driver.car else ""


def _why_not_after_miss(action: Action, prompt: Prompt, key: str) -> str:
    return _why_not_aboard(action, prompt.context) if key == "hanging-on" and "battle" in prompt.context else ""


def _is_jump_moot(action: Action, prompt: Prompt) -> bool:
    if "battle" not in prompt.context:
        return False
    return steps.has_round_ended(action, prompt) or action.get(Combatant, prompt.context["boarder"]).out


def _miss_the_jump(answer: prompts.Answer) -> None:
    if answer.choice == "hanging-on":
        _go_aboard(answer.action, answer.context)
    elif "battle" in answer.context:
        boarder = answer.action.get(Combatant, answer.context["boarder"])
        steps.take_out(answer.action, steps.battlefield_of(answer.action, answer.prompt), boarder)
        engine.advance_after_prompt(answer.action, answer.prompt)


def _suffer_v_harm(scene: Scene, effect: Run) -> None:
    shouldering.ask_attacker(scene.action, scene.context, effect.amount)
    if "battle" not in scene.context:
        return
    # The round and the stage are recorded as they are, as part of the outcome, so the roll closes when either changes.
    battle = scene.action.get(Battle, scene.context["battle"])
    for name in ("round", "stage"):
        scene.action.record(battle, name, getattr(battle, name), getattr(battle, name))
    # A revision down to a miss leaves nothing to wait for.
    engine.advance_afterwards(scene.action, scene.context["battle"])


FUNCTIONS = {"board": lambda scene, _: _go_aboard(scene.action, scene.context), "v-harm": _suffer_v_harm}
PROMPTS = {
    "boarding-miss": prompts.Kind(
        _miss_the_jump,
        why_not=_why_not_after_miss,
        offer=lambda action, prompt: prompts.Offer(),
        is_moot=_is_jump_moot,
        watches=(*steps.ROUND, "battles.combatant.out", "battles.combatant.car"),
    ),
    "terrain-danger": prompts.Kind(_face_danger, is_moot=steps.has_round_ended, watches=steps.ROUND),
}
