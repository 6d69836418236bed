"""What is particular to Get Involved, Brace for Impact, the two fights, Patch Up and Access."""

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
from common.words import ending
from games.format.base import Option
from games.format.effects import Run
from games.rules import dice
from moves.models import Marker, Roll
from moves.services import markers, revisions
from moves.services.requests import ask_for_roll

# Get Involved


def _offer_shift(scene: Scene, _: Run) -> None:
    target = scene.action.get(Roll, scene.context["target_roll"])
    prompts.ask(scene.action, "get-involved", of=scene.roller.pk, context={**scene.context, "found_at": target.tier})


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


def _injure(scene: Scene, effect: Run) -> None:
    severity = injuries.stepped(scene.context["severity"], effect.amount)
    if severity:
        injury = _land(scene.action, scene.roller, severity, scene.context["subject"])
        scene.context.update(injury=injury.pk if injury else None, landed=injury.severity if injury else injuries.FATAL)


def _ask_what_else(scene: Scene, _: Run) -> None:
    only = ("debility", "trouble") if scene.context["landed"] == injuries.FATAL else None
    prompts.ask(scene.action, "brace-miss", of=None, context=scene.context, only=only)


def _land(action: Action, character: Character, severity: str, note: str) -> Injury | None:
    """Record an injury in the first free slot. With even fatal full there is nothing to record, but still a choice."""
    slot = items.free_slot(action, character, severity)
    injury = items.put(action, character, Injury(severity=slot, note=note)) if slot else None
    if slot in (injuries.FATAL, None) and not prompts.waiting(action, "fatal", character_id=character.pk):
        ask_player(action, character, "fatal")
    return injury


def _add_to_injury(answer: prompts.Answer) -> None:
    action, context = answer.action, answer.context
    character = subject_of(action, answer.prompt)
    if answer.choice == "debility":
        items.put(action, character, Debility(note=answer.text, major=answer.values["debility"] == "major"))
    elif answer.choice == "worse":
        injury = action.find(Injury, context["injury"])
        worse = injuries.stepped(injury.severity if injury else context["severity"], answer.values["steps"])
        assert worse
        if injury and items.free_slot(action, character, worse):
            items.take(action, character, injury)
        _land(action, character, worse, answer.text or (injury.note if injury else context["subject"]))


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


# Patch Up


def _offer_treatment(scene: Scene, _: Run) -> None:
    prompts.ask(scene.action, "patch-up", of=scene.roller.pk, context=scene.context)


def _treatments_on_offer(action: Action, prompt: Prompt) -> prompts.Offer:
    medic, patient = subject_of(action, prompt), _patient(action, prompt.context)
    wounds = items.items_of(action, patient, Injury) if patient else []
    is_grave = any(wound.severity not in injuries.TREATABLE for wound in wounds)
    context = {
        "patient": "themselves" if patient == medic else prompt.context["target"],
        "beyond": " Critical and fatal damage needs more than Patch Up." if is_grave else "",
    }
    return prompts.Offer(_treatments(action, medic, patient) if patient else [], context=context)


def _patient(action: Action, context: dict[str, Any]) -> Owner | None:
    """A machine that is hidden or removed is just a name, or the options would give its damage away."""
    target = target_of(action, context)
    return None if isinstance(target, CastMember) and (target.removed or not target.shown) else target


def _treatments(action: Action, medic: Character, patient: Owner) -> list[Option]:
    def option(verb: str, does: str, damage: Injury | Debility) -> Option:
        what = f"{damage.noun}: {damage}"
        label, says = (
            f"{verb.capitalize()} {what}",
            f"{medic} {does} {'their own' if patient == medic else f'{patient}’s'} {what}.",
        )
        return Option(key=f"{verb}:{damage.pk}", label=label, says=says)

    wounds, debilities = items.items_of(action, patient, Injury), items.items_of(action, patient, Debility)
    return [
        *(option("treat", "treats", each) for each in wounds if each.severity in injuries.TREATABLE),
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
    if injury and injury.subject_key == patient.pk and injury.severity not in injuries.TREATABLE:
        return f"A {injury.severity} {injury.noun} is beyond Patch Up."
    if choice not in (option.key for option in _treatments(action, subject_of(action, prompt), patient)):
        return f"{patient} has nothing like that to {verb}."
    return ""


def _treat(answer: prompts.Answer) -> None:
    action = answer.action
    verb, _, damage_id = answer.choice.partition(":")
    patient = target_of(action, answer.context)
    if not damage_id or not patient:
        return
    damage = action.get(Injury, damage_id) if verb == "treat" else action.get(Debility, damage_id)
    if verb == "stabilize":
        items.set_field(action, patient, damage, "stabilized", True)
    else:
        items.take(action, patient, damage)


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
    "offer-treatment": _offer_treatment,
}
PROMPTS = {
    "brace-miss": prompts.Kind(_add_to_injury),
    "consequences": prompts.Kind(_suffer_consequences, offer=_naming_the_enemy),
    "fatal": prompts.Kind(_face_death, is_moot=_has_no_fatal_injury, watches=("characters.injury",)),
    "get-involved": prompts.Kind(
        _shift, why_not=_why_not_shift, offer=_shifts_on_offer, watches=("moves.roll.total", "moves.roll.shifts")
    ),
    "patch-up": prompts.Kind(
        _treat,
        why_not=_why_not_treat,
        offer=_treatments_on_offer,
        watches=(
            "characters.injury",
            "characters.debility",
            "characters.castmember.shown",
            "characters.castmember.removed",
        ),
    ),
    "retaliation": prompts.Kind(_plan_retaliation),
}
