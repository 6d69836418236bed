"""What is particular to Attack, Go Aggro, and Seduce or Manipulate."""

from collections.abc import Callable
from typing import Any

from campaigns.models import Prompt
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import CastMember, Character
from characters.rules import sheet
from characters.rules.harm import Blow, suffering
from characters.services import cast, experience, harm
from characters.services.steps import change, subject_of
from common.words import ending, sentences
from games.format.base import Option
from moves.services.outcomes import Scene, target_of

_LEVERS = {
    "carrot": "Do it, and you mark experience.",
    "stick": "Refuse, and you lose a highlight until the session ends.",
}


def _offer_harm(scene: Scene, adjustment: int) -> None:
    if scene.context["target_name"] and scene.context["amount"] is not None:
        _ask_to_confirm_harm(scene.action, scene.context, adjustment)


def _ask_to_confirm_harm(action: Action, context: dict[str, Any], adjustment: int = 0) -> None:
    target = target_of(action, context)
    blow = Blow(
        weapon=context["amount"] or 0,
        armor=target.armor if target else 0,
        ap=context["ap"],
        target_size=target.size if isinstance(target, CastMember) else "",
        adjustment=adjustment,
    )
    working = "no weapon was named" if context["amount"] is None else blow.working
    amount = sheet.WEAPON.clamp(blow.harm)
    details = {**context, "sum": working, "worked_out": amount}
    prompts.ask(action, "inflict-harm", of=None, context=details, defaults={"amount": amount})


def _inflict(answer: prompts.Answer) -> None:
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


def _face_the_threat(answer: prompts.Answer) -> None:
    """The target's answer to an attack or to going aggro."""
    if answer.choice == "force-hand":
        _ask_to_confirm_harm(answer.action, answer.context)
    elif answer.choice in ("fight-back", "run"):
        prompts.ask(answer.action, "battle-offer", of=None, context=answer.context)


def _manipulate(scene: Scene, levers: int) -> None:
    action, context = scene.action, scene.context
    if not context["target_character"]:
        left_to_them = f"Whether it is kept is up to {scene.roller}."
        terms = left_to_them if levers == 2 else "It needs a solid guarantee, here and now."
        prompts.ask(action, "promise", of=None, context={**context, "terms": terms})
    elif levers == 2:
        _put_to_target(action, context, list(_LEVERS))
    else:
        prompts.ask(action, "leverage", of=scene.roller.pk, context=context)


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
    return prompts.Offer([Option(key=stat, label=stat) for stat in target.highlights_in_force])


def _why_not_erase(action: Action, prompt: Prompt, stat: str) -> str:
    target = action.get(Character, prompt.context["target_character"])
    return "" if stat in target.highlights_in_force else f"{target} has no highlight in force on “{stat}”."


def _erase_highlight(answer: prompts.Answer) -> None:
    target = answer.action.get(Character, answer.context["target_character"])
    change(answer.action, target, "suspended_highlights", [*target.suspended_highlights, *answer.choices])


def _is_target_removed(action: Action, prompt: Prompt) -> bool:
    target = target_of(action, prompt.context)
    return isinstance(target, CastMember) and target.removed


def _about_target(answered: Callable[[prompts.Answer], None] | None = None) -> prompts.Kind:
    """A kind of prompt that goes if the roll's target leaves the cast."""
    return prompts.Kind(answered, is_moot=_is_target_removed, watches=("characters.castmember.removed",))


FUNCTIONS = {"manipulate": _manipulate, "offer-harm": _offer_harm}
PROMPTS = {
    # It stays while there is no highlight to take, or tapping them off and on would escape it.
    "erase-highlight": prompts.Kind(
        _erase_highlight,
        why_not=_why_not_erase,
        offer=_highlights_at_stake,
        watches=("characters.character.highlights", "characters.character.suspended_highlights"),
        lapses=True,
    ),
    "fight-back": _about_target(_face_the_threat),
    "give-promise": _about_target(),
    "go-aggro": _about_target(_face_the_threat),
    "inflict-harm": _about_target(_inflict),
    "leverage": prompts.Kind(_pick_lever),
    "manipulated": prompts.Kind(_decide),
    "promise": _about_target(_name_promise),
}
