"""The harm that a move does: at once, or for the MC to confirm."""

from typing import Any

from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import CastMember
from characters.rules import sheet
from characters.rules.harm import Blow, suffering
from characters.selectors.blows import against
from characters.services import cast, effects, harm
from characters.services.effects import Scene, target_of
from characters.services.steps import change, subject_of
from games.format.effects import Harm, Run


@effects.apply.register
def _harm(effect: Harm, scene: Scene) -> None:
    action, context = scene.action, {**scene.context, "amount": effect.amount, "ap": effect.ap}
    if effect.who == "roller":
        blow = against(scene.roller, Blow(effect.amount, ap=effect.ap))
        harm.land(action, scene.roller, blow.harm, None, context={"source": scene.move.title}, why=blow.working)
        return
    target = scene.target
    # The whole table reads a roll's changes, so a hidden card's harm goes by way of the MC.
    if effect.confirm or target is None or (isinstance(target, CastMember) and not target.shown):
        if context["target_name"]:
            ask_to_confirm(action, context)
        return
    blow = _blow(action, context)
    if isinstance(target, CastMember):
        change(action, target, "harm", sheet.TALLY.clamp(target.harm + blow.harm), why=blow.working)
    elif target.is_active:
        harm.land(action, target, blow.harm, scene.roller, why=blow.working)


def offer_harm(scene: Scene, effect: Run) -> None:
    if scene.context["target_name"] and scene.context["amount"] is not None:
        ask_to_confirm(scene.action, scene.context, effect.amount)


def ask_to_confirm(action: Action, context: dict[str, Any], adjustment: int = 0) -> None:
    blow = _blow(action, context, adjustment)
    working = "no weapon was named" if context["amount"] is None else blow.working
    amount = sheet.WEAPON.clamp(blow.harm)
    details = {**context, "sum": working, "worked_out": amount}
    prompts.ask(action, "inflict-harm", of=None, context=details, defaults={"amount": amount})


def _blow(action: Action, context: dict[str, Any], adjustment: int = 0) -> Blow:
    bonuses = [] if context["amount"] is None else effects.bonuses(action, context, "harm")
    blow = Blow(context["amount"] or 0, ap=context["ap"], adjustment=adjustment, bonuses=bonuses)
    return against(target_of(action, context), blow)


def inflict(answer: prompts.Answer) -> None:
    if answer.choice == "waive":
        return
    action, context, amount = answer.action, answer.context, answer.values["amount"]
    attacker, target = subject_of(action, answer.prompt), target_of(action, context)
    working = context["sum"] if amount == context["worked_out"] else "as the MC rules"
    if isinstance(target, CastMember):
        cast.suffer(action, target, amount, attacker, working)
    elif target and target.is_active:
        harm.suffer(action, target, amount, attacker, working)
    else:
        text = suffering(context["Target"], amount, attacker.name, working)
        action.log("harm", text, about=[attacker.pk], data={"harm": amount})
