"""What the other battle services share."""

from typing import Any

from battles.models import Battle, Combatant, Round, Spender, Stage
from battles.selectors.battlefield import Battlefield
from campaigns.errors import Conflict, Invalid
from campaigns.models import Event, Prompt
from campaigns.selectors.access import require_mc
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import Character

# The prompts that a battle waits for.
HOLDING_UP = ("battle-decision", "battle-defy", "personal-action", "v-harm-roll", "v-harm")


def load(action: Action, battle_id: str) -> Battlefield:
    battle = action.get(Battle, battle_id)
    return Battlefield(
        battle,
        action.all(Combatant.objects.filter(battle=battle)),
        action.first(Round.objects.filter(battle=battle, number=battle.round)),
        {character.pk: character for character in action.all(Character.objects.all())},
    )


def load_as_mc(action: Action, battle: Battle) -> Battlefield:
    require_mc(action.actor)
    return load(action, battle.pk)


def field_of(action: Action, prompt: Prompt) -> Battlefield:
    return load(action, prompt.context["battle"])


def present_round(field: Battlefield) -> Round:
    assert field.round
    return field.round


def require_going(field: Battlefield) -> None:
    if field.battle.is_over:
        raise Conflict("That battle is over.")


def named(field: Battlefield, key: str, name: str) -> Combatant:
    """The combatant that a field of the request names, who must still be in the fight."""
    combatant = field.find(key)
    if combatant is None or combatant.out:
        raise Invalid(name, f"Nobody in this fight has the key “{key}”.")
    return combatant


def spenders(action: Action, field: Battlefield, stage: str) -> list[Spender]:
    found = action.all(Spender.objects.filter(battle=field.battle, round=field.battle.round, stage=stage))
    for spender in found:
        spender.battle = field.battle
    return found


def about(field: Battlefield, **more: Any) -> dict[str, Any]:
    """The context that any prompt of a battle starts from."""
    return {
        "battle": field.battle.pk,
        "topic_id": field.battle.pk,
        "fight": field.fight.name,
        "round": field.battle.round,
        **more,
    }


def awaited(action: Action, field: Battlefield, *kinds: str) -> list[Prompt]:
    return prompts.waiting(action, *kinds, battle=field.battle.pk)


def log(action: Action, field: Battlefield, text: str, kind: str = "battle", *, final: str = "", **data: Any) -> Event:
    people = [each.character_id or each.npc_id for each in field.fighting]
    data = {"battle": field.battle.pk, "round": field.battle.round, **data}
    return action.log(kind, text, about=[field.battle.pk, *people], data=data, final=final)


def build_on_the_past(action: Action, field: Battlefield) -> None:
    """Keep all that has happened in the battle from being undone while the next entry stands."""
    earlier = Event.objects.filter(campaign=action.campaign, seq__gte=field.battle.seq, about__contains=field.battle.pk)
    for seq in earlier.filter(undone_by="").values_list("seq", flat=True):
        action.build_on(seq)


def use_roll_bonus(action: Action, field: Battlefield, key: str) -> tuple[tuple[str, int], ...]:
    imposed = field.roll_bonus(key)
    if imposed:
        action.set(present_round(field), f"roll_bonus.{key}", 0)
    return imposed


def take_out(action: Action, field: Battlefield, combatant: Combatant) -> None:
    """A driver takes the car along, and all who are in it."""
    riders = [each for each in field.fighting if combatant.car and each.rides_with == combatant.key]
    for each in [combatant, *riders]:
        action.set(each, "out", True)
    prompts.withdraw(action, prompts.waiting(action, battle=field.battle.pk, driver_key=combatant.key))


def next_round(action: Action, field: Battlefield, *, free_point: str = "") -> None:
    battle = field.battle
    for name, value in {
        "round": battle.round + 1,
        "stage": Stage.SETUP.value,
        "free_point": free_point,
        "aims": {},
    }.items():
        action.set(battle, name, value)


def finish(action: Action, field: Battlefield, ending: str) -> None:
    """End the battle. Spends that were never revealed stay secret for good."""
    prompts.withdraw(action, awaited(action, field, *HOLDING_UP, "terrain-danger", "boarding-miss"))
    for name, value in {"stage": Stage.OVER.value, "ending": ending, "ended_seq": action.next_seq}.items():
        action.set(field.battle, name, value)
