"""Patch Up: what it can do for a character or a machine, as they are now."""

from typing import Any

from campaigns.models import Prompt
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import CastMember, Character, Debility, Injury
from characters.rules import injuries
from characters.selectors.access import Owner
from characters.selectors.repertoire import repertoire
from characters.services import items
from characters.services.effects import Scene, target_of
from characters.services.steps import subject_of
from common.words import capitalized, listed
from games.format.base import Option
from games.format.effects import Run
from games.format.standing import Perk
from games.rules.standing import Situation
from moves.services import upgrades


def _offer_treatment(scene: Scene, _: Run) -> None:
    prompts.ask(scene.action, "patch-up", of=scene.roller.pk, context=scene.context)


def _treatments_on_offer(action: Action, prompt: Prompt) -> prompts.Offer:
    medic, patient = subject_of(action, prompt), _patient(action, prompt.context)
    wounds, reach = items.items_of(action, patient, Injury) if patient else [], _reach(action, prompt)
    grave = listed(each for each in injuries.SEVERITIES if each not in reach)
    is_grave = any(wound.severity not in reach for wound in wounds)
    context = {
        "patient": "themselves" if patient == medic else prompt.context["target"],
        "beyond": f" {capitalized(grave)} damage needs more than Patch Up." if is_grave else "",
    }
    options = _treatments(action, medic, patient, reach) if patient else []
    for name, _ in _perks(action, prompt, "upgrade")[:1]:
        options += upgrades.on_offer(action, medic, patient, name)
    return prompts.Offer(options, context=context, is_vetted=True)


def _perks(action: Action, prompt: Prompt, kind: str) -> list[tuple[str, Perk]]:
    situation = Situation(prompt.context.get("move_key", ""), ticked=prompt.context.get("conditions", ()))
    return repertoire(subject_of(action, prompt)).standing.perk(kind, situation)


def _reach(action: Action, prompt: Prompt) -> dict[str, str]:
    """The severities that it can clear, each with the name of the perk that it takes, if any."""
    perks = _perks(action, prompt, "treat" if prompt.context["target_character"] else "mend")
    return {each: name for name, perk in perks for each in perk.of} | dict.fromkeys(injuries.TREATABLE, "")


def _patient(action: Action, context: dict[str, Any]) -> Owner | None:
    """A machine that is hidden or removed is just a name, or the options would give its damage away."""
    target = target_of(action, context)
    return None if isinstance(target, CastMember) and (target.removed or not target.shown) else target


def _treatments(action: Action, medic: Character, patient: Owner, reach: dict[str, str]) -> list[Option]:
    def option(verb: str, does: str, damage: Injury | Debility, perk: str = "") -> Option:
        what = f"{damage.noun}: {damage}" + (f", with {perk}" if perk else "")
        label, says = (
            f"{verb.capitalize()} {what}",
            f"{medic} {does} {'their own' if patient == medic else f'{patient}’s'} {what}.",
        )
        return Option(key=f"{verb}:{damage.pk}", label=label, says=says)

    wounds, debilities = items.items_of(action, patient, Injury), items.items_of(action, patient, Debility)
    return [
        *(option("treat", "treats", each, reach[each.severity]) for each in wounds if each.severity in reach),
        *(option("fix", "fixes", each) for each in debilities if each.machine_id or not each.major),
        *(
            option("stabilize", "stabilizes", each)
            for each in debilities
            if each.major and not each.stabilized and not each.machine_id
        ),
    ]


def _why_not_treat(action: Action, prompt: Prompt, choice: str) -> str:
    verb, _, damage_id = choice.partition(":")
    patient = _patient(action, prompt.context)
    if not damage_id:
        return ""
    if not patient:
        return f"There is nothing like that to {verb}."
    injury = action.find(Injury, damage_id)
    if injury and injury.subject_key == patient.pk and injury.severity not in _reach(action, prompt):
        return f"A {injury.severity} {injury.noun} is beyond Patch Up."
    if choice not in (option.key for option in _treatments_on_offer(action, prompt).options):
        return f"{patient} has nothing like that to {verb}."
    return ""


def _treat(answer: prompts.Answer) -> None:
    action = answer.action
    verb, _, damage_id = answer.choice.partition(":")
    patient = target_of(action, answer.context)
    if not damage_id or not patient:
        return
    if verb == "upgrade":
        upgrades.ask_which(action, answer.context, patient, damage_id)
        return
    damage = action.get(Injury, damage_id) if verb == "treat" else action.get(Debility, damage_id)
    if verb == "stabilize":
        items.set_field(action, patient, damage, "stabilized", True)
    else:
        items.take(action, patient, damage)


FUNCTIONS = {"offer-treatment": _offer_treatment}
PROMPTS = {
    "patch-up": prompts.Kind(
        _treat,
        why_not=_why_not_treat,
        offer=_treatments_on_offer,
        watches=(
            "characters.injury",
            "characters.debility",
            "characters.character.blocks",
            "characters.castmember.shown",
            "characters.castmember.removed",
        ),
    ),
}
