"""Seducing or manipulating: a promise from an NPC, and the carrot or the stick for a player's character."""

from typing import Any

from campaigns.models import Prompt
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import Character
from characters.services import experience
from characters.services.effects import Scene
from characters.services.steps import change
from common.words import ending, sentences
from games.format.base import Option
from games.format.effects import Run
from moves.services.targets import about_target

_LEVERS = {
    "carrot": "Do it, and you mark experience.",
    "stick": "Refuse, and you lose a highlight until the session ends.",
}


def _manipulate(scene: Scene, effect: Run) -> None:
    action, context, levers = scene.action, scene.context, effect.amount
    if not context["target_character"]:
        left_to_them = f"Whether it is kept is up to {scene.roller}."
        terms = left_to_them if levers == 2 else "It needs a solid guarantee, here and now."
        prompts.ask(action, "promise", of=None, context={**context, "terms": terms})
    _use_levers(scene, effect)


def _use_levers(scene: Scene, effect: Run) -> None:
    if scene.against == "npc":
        return
    if effect.amount == 2:
        _put_to_target(scene.action, scene.context, list(_LEVERS))
    else:
        prompts.ask(scene.action, "leverage", of=scene.roller.pk, context=scene.context)


def _put_to_target(action: Action, context: dict[str, Any], levers: list[str]) -> None:
    terms = sentences(*(_LEVERS[lever] for lever in levers))
    details = {**context, "levers": levers, "terms": terms}
    prompts.ask(action, "manipulated", of=context["target_character"], context=details)


def _name_promise(answer: prompts.Answer) -> None:
    context = {**answer.context, "promise": ending(answer.text)}
    prompts.ask(answer.action, "give-promise", of=context["character_id"], context=context)


def _pick_lever(answer: prompts.Answer) -> None:
    _put_to_target(answer.action, answer.context, answer.choices)


def _decide(answer: prompts.Answer) -> None:
    action, context = answer.action, answer.context
    target = action.get(Character, context["target_character"])
    stick_stings = "stick" in context["levers"] and context["session"] == action.campaign.session_id
    if answer.choice == "comply" and "carrot" in context["levers"]:
        experience.mark(action, target)
    elif answer.choice == "refuse" and stick_stings and target.highlights_in_force:
        prompts.ask(action, "erase-highlight", of=context["character_id"], context=context)


def _highlights_at_stake(action: Action, prompt: Prompt) -> prompts.Offer:
    target = action.get(Character, prompt.context["target_character"])
    return prompts.Offer([Option(key=stat, label=action.game.stat_name(stat)) for stat in target.highlights_in_force])


def _why_not_erase(action: Action, prompt: Prompt, stat: str) -> str:
    target = action.get(Character, prompt.context["target_character"])
    return "" if stat in target.highlights_in_force else f"{target} has no highlight in force on “{stat}”."


def _erase_highlight(answer: prompts.Answer) -> None:
    target = answer.action.get(Character, answer.context["target_character"])
    change(answer.action, target, "suspended_highlights", [*target.suspended_highlights, *answer.choices])


FUNCTIONS = {"leverage": _use_levers, "manipulate": _manipulate}
PROMPTS = {
    # It stays while there is no highlight to take, or tapping them off and on would escape it.
    "erase-highlight": prompts.Kind(
        _erase_highlight,
        why_not=_why_not_erase,
        offer=_highlights_at_stake,
        watches=("characters.character.highlights", "characters.character.suspended_highlights"),
        lapses=True,
    ),
    "give-promise": about_target(),
    "leverage": prompts.Kind(_pick_lever),
    "manipulated": prompts.Kind(_decide),
    "promise": about_target(_name_promise),
}
