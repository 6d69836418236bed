"""Getting involved: stepping in to move another roll up or down a tier."""

from campaigns.models import Prompt
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.services.effects import Scene
from common.errors import Conflict
from games.format.base import Option
from games.format.effects import Run
from games.rules import dice
from moves.models import Roll
from moves.selectors.rolls import public_rolls
from moves.services import revisions


def _offer_shift(scene: Scene, _: Run) -> None:
    """A move that is aimed at no roll, or its hold, steps into the latest one that is open."""
    action, context = scene.action, dict(scene.context)
    if not context["target_roll"]:
        rolls = [
            each for each in public_rolls(action.campaign) if each.move_key != scene.move.key and each.character_id
        ]
        if not rolls:
            raise Conflict(f"{scene.move.name} shifts a roll that has just been made, and none is open.")
        context |= {"target_roll": rolls[-1].pk, "target": rolls[-1].context["roller"]}
        revisions.weigh_in(action, action.fresh(rolls[-1]))
    target = action.get(Roll, context["target_roll"])
    prompts.ask(action, "get-involved", of=scene.roller.pk, context={**context, "found_at": target.tier})


def _shifts_on_offer(action: Action, prompt: Prompt) -> prompts.Offer:
    """Once something else has moved the roll, it may already be where they want it, so they can leave it."""
    roll, by = action.get(Roll, prompt.context["target_roll"]), prompt.context["roller"]
    options = []
    for way, shift in dice.SHIFTS.items():
        tier = roll.ladder.shifted(roll.total or 0, [*roll.shifts, shift])
        label = f"{way.capitalize()} {roll.context['move']} to {tier}"
        options.append(Option(key=way, label=label, says=f"{by} steps in to {way} {roll}."))
    has_moved = bool(roll.shifts) or roll.tier != prompt.context.get("found_at")
    return prompts.Offer(options, only=None if has_moved else ())


def _why_not_shift(action: Action, prompt: Prompt, choice: str) -> str:
    target = action.get(Roll, prompt.context["target_roll"])
    if choice in dice.SHIFTS and choice not in target.ladder.possible_shifts(target.total or 0, target.shifts):
        return f"{target} stands at {target.tier} on a total of {target.total}, and can go no further that way."
    return ""


def _shift(answer: prompts.Answer) -> None:
    target = answer.action.get(Roll, answer.context["target_roll"])
    answer.log()
    if answer.choice in dice.SHIFTS:
        shifts = [*target.shifts, dice.SHIFTS[answer.choice]]
        revisions.revise(answer.action, target, f"{answer.context['roller']} shifts", shifts=shifts)


FUNCTIONS = {"offer-shift": _offer_shift}

PROMPTS = {
    "get-involved": prompts.Kind(
        _shift, why_not=_why_not_shift, offer=_shifts_on_offer, watches=("moves.roll.total", "moves.roll.shifts")
    ),
}
