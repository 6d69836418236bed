"""Prompts whose answer is a roll: one that the MC asks for, Brace for Impact, and the harm roll."""

from typing import Any

from campaigns.errors import Invalid
from campaigns.models import Member, Prompt
from campaigns.rules.words import ending, listed
from campaigns.selectors.access import require_mc
from campaigns.services import prompts
from campaigns.services.action import Action, act
from characters.models import Character
from characters.rules.injuries import SEVERITIES
from characters.services import harm
from characters.services.steps import ask_player, subject_of, take_control
from moves.rules.intent import Intent
from moves.selectors.plans import Roller
from moves.services.rolls import REQUESTS, perform


def request_roll(*, actor: Member, character: Character, **intent: Any) -> Prompt:
    with act(actor) as action:
        require_mc(action.actor)
        prompt = ask_for_roll(action, take_control(action, character), intent)
        action.log("request", prompt.text, about=[character.pk])
    return prompt


def ask_for_roll(action: Action, character: Character, intent: dict[str, Any], **context: Any) -> Prompt:
    wanted = Intent(**intent)
    plan = Roller(action.actor, character).plan(wanted)
    if not plan.move.listed:
        raise Invalid("move", f"{plan.move.name} is rolled from its own prompt.")
    if plan.move.severity and not wanted.severity:
        raise Invalid("severity", f"Say how severe the harm is: {listed(SEVERITIES, 'or')}.")
    if not plan.move.severity:
        intent = {**intent, "severity": ""}
    return ask_player(
        action,
        character,
        "brace" if plan.move.severity else "roll-request",
        intent={name: value for name, value in intent.items() if value},
        move=plan.move.title + (f" with {wanted.stat}" if wanted.stat else ""),
        severity=wanted.severity,
        quote=ending(wanted.subject or wanted.note),
        **context,
    )


def _roll_as_asked(reply: prompts.Reply) -> None:
    intent = Intent(**reply.context["intent"], dice=reply.dice)
    perform(reply.action, subject_of(reply.action, reply.prompt), intent)


def _roll_for_harm(reply: prompts.Reply) -> None:
    context = reply.context
    if reply.choice == "roll":
        intent = Intent("harm-roll", number=context["suffered"], dice=reply.dice)
        perform(reply.action, subject_of(reply.action, reply.prompt), intent, prompted=context)
    else:
        harm.after_harm_prompt(reply.action, reply.prompt)


PROMPTS = {
    **dict.fromkeys(REQUESTS, prompts.Kind(_roll_as_asked)),
    "harm-roll": prompts.Kind(_roll_for_harm, dismissed=harm.after_harm_prompt),
}
