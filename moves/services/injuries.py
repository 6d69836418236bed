"""The injuries that come of a fight, and bracing against them."""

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
from games.format.effects import Run
from moves.services.requests import ask_for_roll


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
        with action.openly():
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


FUNCTIONS = {"ask-what-else": _ask_what_else, "injure": _injure}

PROMPTS = {
    "brace-miss": prompts.Kind(_add_to_injury),
    "consequences": prompts.Kind(_suffer_consequences, offer=_naming_the_enemy),
    "fatal": prompts.Kind(_face_death, is_moot=_has_no_fatal_injury, watches=("characters.injury",)),
}
