"""The harm that a move does: at once, or for the MC to confirm."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import CastMember, Character
from characters.rules import sheet
from characters.rules.harm import Blow, suffering
from characters.rules.vehicles import ramming
from characters.selectors.blows import against
from characters.selectors.repertoire import repertoire
from characters.services import cast, effects, harm
from characters.services.effects import Scene, target_of
from characters.services.steps import change, subject_of
from games.format.effects import Harm, Run
from games.format.prompt import Input


@effects.apply.register
def _harm(effect: Harm, scene: Scene) -> None:
    action, context = scene.action, {**scene.context, "amount": effect.amount, "ap": effect.ap}
    if effect.who == "roller":
        own = against(scene.roller, Blow(effect.amount, ap=effect.ap))
        harm.land(action, scene.roller, own.harm, None, context={"source": scene.move.title}, why=own.working)
        return
    target = scene.target
    # The whole table reads a roll's changes, so a hidden card's harm goes by way of the MC.
    if effect.confirm or target is None or (isinstance(target, CastMember) and not target.shown):
        if context["target_name"]:
            ask_to_confirm(action, context)
        return
    blow = _blow(action, context)
    assert blow
    if isinstance(target, CastMember):
        change(action, target, "harm", sheet.TALLY.clamp(target.harm + blow.harm), why=blow.working)
    elif target.is_active:
        harm.land(action, target, blow.harm, scene.roller, why=blow.working)


def offer_harm(scene: Scene, effect: Run) -> None:
    if scene.context["target_name"] and scene.context["amount"] is not None:
        ask_to_confirm(scene.action, scene.context, effect.amount)


def ask_to_confirm(action: Action, context: dict[str, Any], adjustment: int = 0) -> None:
    """The MC can tick the target's *if* rules, which are then taken off the amount."""
    blow, target = _blow(action, context, adjustment), target_of(action, context)
    no_blow = "a glancing hit on a vehicle is v-harm" if "vehicle" in context else "no weapon was named"
    amount = sheet.WEAPON.clamp(blow.harm) if blow else 0
    details = {**context, "sum": blow.working if blow else no_blow, "worked_out": amount, "adjustment": adjustment}
    conditions = repertoire(target).armor_conditions if blow and not blow.ap and isinstance(target, Character) else []
    ticks = [
        Input(
            key=each.key, label=f"{each.name}, if {each.rule.when}", type="choice", default="no", choices=("no", "yes")
        )
        for each in conditions
    ]
    prompts.ask(action, "inflict-harm", of=None, context=details, defaults={"amount": amount}, fields=ticks)


def _blow(action: Action, context: dict[str, Any], adjustment: int = 0, ticked: Sequence[str] = ()) -> Blow | None:
    target = target_of(action, context)
    if vehicle := action.find(CastMember, context.get("vehicle")):
        massive = target.massive if isinstance(target, CastMember) and target.kind == "vehicle" else None
        blow = ramming(vehicle.massive, vehicle.tags, glancing=adjustment < 0, target_massive=massive)
    else:
        blow = None if context["amount"] is None else Blow(context["amount"], ap=context["ap"], adjustment=adjustment)
    if blow is None:
        return None
    return against(target, replace(blow, bonuses=[*blow.bonuses, *effects.bonuses(action, context, "harm")]), ticked)


def inflict(answer: prompts.Answer) -> None:
    if answer.choice == "waive":
        return
    action, context, amount = answer.action, answer.context, answer.values["amount"]
    attacker, target = subject_of(action, answer.prompt), target_of(action, context)
    working = context["sum"] if amount == context["worked_out"] else "as the MC rules"
    ticked = [key for key, value in answer.values.items() if value == "yes"]
    if ticked and amount == context["worked_out"] and (blow := _blow(action, context, context["adjustment"], ticked)):
        amount, working = blow.harm, blow.working
    if isinstance(target, CastMember):
        cast.suffer(action, target, amount, attacker, working)
    elif target and target.is_active:
        harm.suffer(action, target, amount, attacker, working)
    else:
        text = suffering(context["Target"], amount, attacker.name, working)
        action.log("harm", text, about=[attacker.pk], data={"harm": amount})
