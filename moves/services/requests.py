"""Prompts whose answer is a roll: one that the MC asks for, Brace for Impact, and the harm roll."""

from typing import Any

from campaigns.models import Member, Prompt
from campaigns.selectors.access import require_mc
from campaigns.services import prompts
from campaigns.services.action import Action, act
from characters.models import Character
from characters.services import harm
from characters.services.steps import names, subject_of, take_control
from common.errors import Invalid
from common.lengths import LINE_LENGTH
from common.words import ending, shortened, signed
from games.format.prompt import Input
from moves.rules import requested
from moves.rules.intent import Intent
from moves.selectors.plans import Roller
from moves.services.roll_checks import require_severity
from moves.services.rolls import perform, secret_of


def request_roll(*, actor: Member, character: Character, **intent: Any) -> Prompt:
    with act(actor) as action:
        require_mc(action.actor)
        prompt = ask_for_roll(action, take_control(action, character), intent)
        with action.in_secret(prompt.secret_of):
            action.log("request", prompt.text, about=[character.pk])
    return prompt


def ask_for_roll(action: Action, character: Character, intent: dict[str, Any], asker: str = "") -> Prompt:
    wanted, roller = Intent(**intent), Roller(action.actor, character)
    plan = roller.plan(wanted)
    if not plan.move.listed:
        raise Invalid("move", f"{plan.move.name} is rolled from its own prompt.")
    require_severity(plan, wanted)
    said = {name: value for name, value in intent.items() if value and (name != "severity" or plan.move.severity)}
    context = {
        **names(character),
        "asker": asker or f"The {action.game.master}",
        "intent": said,
        "move": plan.move.title + (f" with {action.game.stat_name(wanted.stat)}" if wanted.stat else ""),
        "at": f" at {signed(wanted.modifier)}" if wanted.modifier else "",
        "severity": wanted.severity,
        "quote": ending(wanted.subject or wanted.note),
    }
    stats = action.game.stat_keys
    which_stat = Input(
        key="stat", label="Stat", type="choice", default=max(stats, key=character.stats.get), choices=stats
    )
    with action.in_secret(secret_of(action, roller, plan, wanted)):
        return prompts.ask(
            action,
            "brace" if plan.move.severity else "roll-request",
            of=character.pk,
            context=context,
            fields=[which_stat] if plan.move.rolls == "any-stat" and not plan.stat else [],
            defaults={"modifier": wanted.modifier},
        )


def _roll_as_asked(answer: prompts.Answer) -> None:
    """The answer's text names the subject, if the request didn't."""
    given = {**answer.values, "use_forward": answer.values["use_forward"] == "yes", "dice": answer.dice}
    asked = {"subject": shortened(answer.text, LINE_LENGTH), **answer.context["intent"]}
    intent = requested.merged(asked, given, knowingly=True)
    perform(answer.action, subject_of(answer.action, answer.prompt), intent)


def _roll_for_harm(answer: prompts.Answer) -> None:
    context = answer.context
    if answer.choice == "roll":
        intent = Intent("harm-roll", number=context["suffered"], modifier=answer.values["modifier"], dice=answer.dice)
        perform(answer.action, subject_of(answer.action, answer.prompt), intent, prompted=context)
    else:
        harm.after_harm_prompt(answer.action, answer.prompt)


PROMPTS = {
    **dict.fromkeys(("roll-request", "brace"), prompts.Kind(_roll_as_asked)),
    "harm-roll": prompts.Kind(_roll_for_harm, dismissed=harm.after_harm_prompt),
}
