"""The harm that a move does: at once, or for the MC to confirm."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from campaigns.models import Prompt
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import CastMember, Character
from characters.rules import sheet
from characters.rules.harm import Blow, suffering
from characters.rules.vehicles import ramming
from characters.selectors.access import Owner
from characters.selectors.blows import against
from characters.selectors.repertoire import repertoire
from characters.services import cast, effects, harm, temporary
from characters.services.effects import Scene, target_of
from characters.services.steps import change, subject_of
from games.format.effects import Harm, Run
from games.format.prompt import Input
from games.rules.standing import Held, Term
from moves.services.targets import about_target


@effects.apply.register
def _harm(effect: Harm, scene: Scene) -> None:
    action, context = scene.action, {**scene.context, "amount": effect.amount, "ap": effect.ap}
    if effect.who == "roller":
        own = against(scene.roller, Blow(effect.amount, ap=effect.ap))
        harm.land(action, scene.roller, own.harm, None, context={"source": scene.move.title}, why=own.working)
        return
    target = scene.target
    # The whole table reads a roll's changes, so a hidden card's harm goes by way of the MC.
    if effect.confirm or target is None or (isinstance(target, CastMember) and not target.shown):
        if context["target_name"]:
            ask_to_confirm(action, context)
        return
    blow = blow_of(action, context)
    assert blow
    if isinstance(target, CastMember):
        change(action, target, "harm", sheet.TALLY.clamp(target.harm + blow.harm), why=blow.working)
    elif target.is_active:
        harm.land(action, target, blow.harm, scene.roller, why=blow.working)


def _offer_harm(scene: Scene, effect: Run) -> None:
    if scene.context["target_name"] and scene.context["amount"] is not None:
        move = scene.context.get("move_key", "")
        add_terms(scene, "dealt", temporary.draw_on(scene.action, scene.roller, "harm-dealt", move))
        ask_to_confirm(scene.action, scene.context, effect.amount)


def ask_to_confirm(action: Action, context: dict[str, Any], adjustment: int = 0) -> None:
    """The MC can tick the target's *if* rules, which are then taken off the amount."""
    blow, target = blow_of(action, context, adjustment), target_of(action, context)
    no_blow = "a glancing hit on a vehicle is v-harm" if "vehicle" in context else "no weapon was named"
    amount = sheet.WEAPON.clamp(blow.harm) if blow else 0
    details = {**context, "sum": blow.working if blow else no_blow, "worked_out": amount, "adjustment": adjustment}
    details["harm_then"] = harm_now(action, [context["target_id"]])
    conditions = repertoire(target).armor_conditions if blow and not blow.ap and isinstance(target, Character) else []
    prompts.ask(action, "inflict-harm", of=None, context=details, defaults={"amount": amount}, fields=ticks(conditions))


def harm_now(action: Action, victims: Iterable[str]) -> list[tuple[str, int]]:
    """Kept with a blow that waits for the MC, to tell later whether its victims have been harmed meanwhile."""
    return [(each.pk, each.harm) for key in victims if (each := _victim(action, key))]


def _victim(action: Action, key: str) -> Owner | None:
    return action.find(Character, key) or action.find(CastMember, key)


def _warn_of_harm_since(action: Action, prompt: Prompt) -> prompts.Offer:
    then = ((_victim(action, key), harm) for key, harm in prompt.context.get("harm_then", ()))
    since = "".join(
        f" {victim} has taken {victim.harm - harm} harm since, so take care not to count this blow twice."
        for victim, harm in then
        if victim and victim.harm > harm
    )
    return prompts.Offer(context={"since": since})


def to_confirm(answered: Callable[[prompts.Answer], None]) -> prompts.Kind:
    """A kind of prompt that has the MC confirm harm."""
    kind = about_target(answered)
    watches = (*kind.watches, "characters.character.harm", "characters.castmember.harm")
    return replace(kind, offer=_warn_of_harm_since, watches=watches)


def ticks(conditions: Iterable[Held]) -> list[Input]:
    return [
        Input(
            key=each.key, label=f"{each.name}, if {each.rule.when}", type="choice", default="no", choices=("no", "yes")
        )
        for each in conditions
    ]


def ticked_in(answer: prompts.Answer) -> list[str]:
    return [key for key, value in answer.values.items() if value == "yes"]


def terms(context: dict[str, Any], side: str) -> list[Term]:
    """Those that the move has so far left for the harm that is `dealt` or `suffered`."""
    return [Term(*each) for each in context.get(side, ())]


def add_terms(scene: Scene, side: str, added: Iterable[Term]) -> None:
    scene.context[side] = [list(each) for each in (*terms(scene.context, side), *added) if each.amount]


def blow_of(action: Action, context: dict[str, Any], adjustment: int = 0, ticked: Sequence[str] = ()) -> Blow | None:
    target = target_of(action, context)
    if vehicle := action.find(CastMember, context.get("vehicle")):
        massive = target.massive if isinstance(target, CastMember) and target.kind == "vehicle" else None
        blow = ramming(vehicle.massive, vehicle.tags, glancing=adjustment < 0, target_massive=massive)
    else:
        blow = None if context["amount"] is None else Blow(context["amount"], ap=context["ap"], adjustment=adjustment)
    if blow is None:
        return None
    # A gang's blow is its own, whoever leads it.
    own = [] if context.get("gang") else effects.bonuses(action, context, "harm")
    bonuses = [*blow.bonuses, *own, *terms(context, "dealt")]
    return against(target, replace(blow, bonuses=bonuses, attacker_size=context.get("size", "")), ticked)


def _inflict(answer: prompts.Answer) -> None:
    if answer.choice == "waive":
        return
    action, context, amount = answer.action, answer.context, answer.values["amount"]
    attacker, target = subject_of(action, answer.prompt), target_of(action, context)
    working = context["sum"] if amount == context["worked_out"] else f"as the {action.game.master} rules"
    ticked = ticked_in(answer)
    if ticked and amount == context["worked_out"] and (blow := blow_of(action, context, context["adjustment"], ticked)):
        amount, working = blow.harm, blow.working
    land_on(action, target, context["Target"], amount, working, attacker=attacker)


def land_on(
    action: Action, victim: Owner | None, name: str, amount: int, working: str, *, attacker: Character | None
) -> None:
    """Harm to someone with no sheet or card is only logged."""
    if isinstance(victim, CastMember):
        cast.suffer(action, victim, amount, attacker, working)
    elif victim and victim.is_active:
        harm.suffer(action, victim, amount, attacker, working)
    else:
        text = suffering(name, amount, attacker.name if attacker else "", working)
        action.log("harm", text, about=[attacker.pk if attacker else None], data={"harm": amount})


def _face_the_threat(answer: prompts.Answer) -> None:
    """The target's answer to an attack or to going aggro."""
    if answer.choice == "force-hand":
        ask_to_confirm(answer.action, answer.context)
    elif answer.choice in ("fight-back", "run"):
        prompts.ask(answer.action, "battle-offer", of=None, context=answer.context)


FUNCTIONS = {"offer-harm": _offer_harm}

PROMPTS = {
    "fight-back": about_target(_face_the_threat),
    "go-aggro": about_target(_face_the_threat),
    "inflict-harm": to_confirm(_inflict),
}
