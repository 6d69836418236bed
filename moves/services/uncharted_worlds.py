"""What is particular to Get Involved, Brace for Impact, the two fights and Access."""

from typing import Any

from campaigns.models import Prompt
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import CastMember, Character, Debility, Injury, Status
from characters.rules import injuries
from characters.selectors.access import Owner
from characters.services import items
from characters.services.effects import Scene, target_of
from characters.services.steps import ask_player, leave_play, subject_of
from common.errors import Conflict
from common.words import ending
from games.format.base import Option
from games.format.effects import Run
from games.rules import dice
from moves.models import Marker, Roll
from moves.selectors.rolls import open_rolls
from moves.services import markers, revisions
from moves.services.requests import ask_for_roll

# Get Involved


def _offer_shift(scene: Scene, _: Run) -> None:
    """A move that is aimed at no roll, or its hold, steps into the latest one that is open."""
    action, context = scene.action, dict(scene.context)
    if not context["target_roll"]:
        rolls = [each for each in open_rolls(action.campaign) if each.move_key != scene.move.key and each.character_id]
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


# Injuries


def _braced(action: Action, context: dict[str, Any]) -> Owner:
    """The machine that the roll was for, or else its roller."""
    target = target_of(action, context)
    return (
        target
        if isinstance(target, CastMember) and target.is_machine
        else action.get(Character, context["character_id"])
    )


def _injure(scene: Scene, effect: Run) -> None:
    severity, braced = injuries.stepped(scene.context["severity"], effect.amount), _braced(scene.action, scene.context)
    harm, flaw = ("injury", "debility") if isinstance(braced, Character) else ("breakage", "malfunction")
    scene.context.update(braced=braced.name, harm=harm, flaw=flaw)
    if severity:
        injury = _land(scene.action, braced, severity, scene.context["subject"])
        scene.context.update(injury=injury.pk if injury else None, landed=injury.severity if injury else injuries.FATAL)


def _ask_what_else(scene: Scene, _: Run) -> None:
    only = ("debility", "trouble") if scene.context["landed"] == injuries.FATAL else None
    prompts.ask(scene.action, "brace-miss", of=None, context=scene.context, only=only)


def _land(action: Action, braced: Owner, severity: str, note: str) -> Injury | None:
    """Record an injury in the first free slot. With even fatal full there is nothing to record, but still a choice."""
    slot = items.free_slot(action, braced, severity)
    injury = items.put(action, braced, Injury(severity=slot, note=note)) if slot else None
    is_fatal = slot in (injuries.FATAL, None)
    if is_fatal and isinstance(braced, Character) and not prompts.waiting(action, "fatal", character_id=braced.pk):
        ask_player(action, braced, "fatal")
    return injury


def _add_to_injury(answer: prompts.Answer) -> None:
    action, context = answer.action, answer.context
    braced = _braced(action, context)
    if answer.choice == "debility":
        items.put(action, braced, Debility(note=answer.text, major=answer.values["debility"] == "major"))
    elif answer.choice == "worse":
        injury = action.find(Injury, context["injury"])
        worse = injuries.stepped(injury.severity if injury else context["severity"], answer.values["steps"])
        assert worse
        if injury and items.free_slot(action, braced, worse):
            items.take(action, braced, injury)
        _land(action, braced, worse, answer.text or (injury.note if injury else context["subject"]))


def _has_no_fatal_injury(action: Action, prompt: Prompt) -> bool:
    return all(each.severity != injuries.FATAL for each in items.items_of(action, subject_of(action, prompt), Injury))


def _face_death(answer: prompts.Answer) -> None:
    if answer.choice == "die":
        leave_play(answer.action, subject_of(answer.action, answer.prompt), Status.DEAD)


def _naming_the_enemy(action: Action, prompt: Prompt) -> prompts.Offer:
    enemy = prompt.context["target_name"]
    return prompts.Offer(context={"against": f" against {enemy}" if enemy else ""})


def _suffer_consequences(answer: prompts.Answer) -> None:
    if "harm" in answer.choices:
        # A program may name the injury in the answer's text, unless that has a new threat to describe.
        is_in_text = "injury" not in answer.stated and "shift" not in answer.choices
        injury = answer.text if is_in_text else answer.values.get("injury", "")
        brace = {"move": "brace", "severity": answer.values["severity"], "subject": injury}
        ask_for_roll(answer.action, subject_of(answer.action, answer.prompt), brace)


# Access


def _plan_retaliation(answer: prompts.Answer) -> None:
    context = answer.context
    text = f"{answer.choice.capitalize()}, for {context['roller']}’s breach of {context['target']}"
    marker = Marker(kind=Marker.Kind.RETALIATION, text=(text + ending(answer.text)).removesuffix("."))
    markers.add(answer.action, marker, context)
    answer.log(secret=True)


FUNCTIONS = {
    "ask-what-else": _ask_what_else,
    "injure": _injure,
    "offer-shift": _offer_shift,
}
PROMPTS = {
    "brace-miss": prompts.Kind(_add_to_injury),
    "consequences": prompts.Kind(_suffer_consequences, offer=_naming_the_enemy),
    "fatal": prompts.Kind(_face_death, is_moot=_has_no_fatal_injury, watches=("characters.injury",)),
    "get-involved": prompts.Kind(
        _shift, why_not=_why_not_shift, offer=_shifts_on_offer, watches=("moves.roll.total", "moves.roll.shifts")
    ),
    "retaliation": prompts.Kind(_plan_retaliation),
}
