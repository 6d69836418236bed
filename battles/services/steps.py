"""What the other battle services share."""

from collections.abc import Collection
from typing import Any

from battles.models import Battle, Combatant, Round, Spender, Stage
from battles.selectors.battlefield import Battlefield, with_sources
from campaigns.models import Event, Prompt
from campaigns.rules.change import Shown
from campaigns.selectors.access import require_mc
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import Character
from characters.selectors import sheets
from characters.services import temporary
from common.errors import Conflict, Invalid
from common.words import displayed, listed

# The prompts that a battle waits for.
BLOCKING = ("battle-decision", "battle-defy", "personal-action", "v-harm-roll", "v-harm")
# What a prompt watches if it lapses with its round.
ROUND = ("battles.battle.round", "battles.battle.stage")


def load(action: Action, battle_id: str) -> Battlefield:
    battle = action.get(Battle, battle_id)
    characters = {character.pk: character for character in action.all(Character.objects.all())}
    rows = list(with_sources().filter(battle=battle))
    combatants = action.adopt(rows)
    for combatant, row in zip(combatants, rows, strict=True):
        # The action's own copies, so that a combatant sees what the action goes on to change.
        combatant.battle, combatant.best_weapon = battle, row.best_weapon
        combatant.character = characters.get(row.character_id or "")
        cards = {card.pk: card for card in action.adopt(filter(None, [row.npc, row.vehicle]))}
        combatant.npc, combatant.vehicle = cards.get(row.npc_id or ""), cards.get(row.vehicle_id or "")
    round = action.first(Round.objects.filter(battle=battle, number=battle.round))
    return Battlefield(battle, combatants, round, characters, sheets.rows(action.campaign))


def load_as_mc(action: Action, battle: Battle) -> Battlefield:
    require_mc(action.actor)
    return load(action, battle.pk)


def battlefield_of(action: Action, prompt: Prompt) -> Battlefield:
    return load(action, prompt.context["battle"])


def present_round(battlefield: Battlefield) -> Round:
    assert battlefield.round
    return battlefield.round


def require_going(battlefield: Battlefield) -> None:
    if battlefield.battle.is_over:
        raise Conflict("That battle is over.")


def require_between_rounds(battlefield: Battlefield) -> None:
    if not battlefield.battle.is_between_rounds:
        require_going(battlefield)
        raise Conflict("That can be changed only between rounds.")


def named(battlefield: Battlefield, key: str, name: str) -> Combatant:
    """The combatant that a field of the request names, who must still be in the fight."""
    combatant = battlefield.find(key)
    if combatant is None or combatant.is_out:
        raise Invalid(name, f"Nobody in this fight has the key “{key}”.")
    return combatant


def spenders(action: Action, battlefield: Battlefield, stage: str) -> list[Spender]:
    found = action.all(Spender.objects.filter(battle=battlefield.battle, round=battlefield.battle.round, stage=stage))
    for spender in found:
        spender.battle = battlefield.battle
    return found


def prompt_context(battlefield: Battlefield, **more: Any) -> dict[str, Any]:
    """The context that any prompt of a battle starts from."""
    return {
        "battle": battlefield.battle.pk,
        "topic_id": battlefield.battle.pk,
        "fight": battlefield.fight.name,
        "round": battlefield.battle.round,
        **more,
    }


def has_round_ended(action: Action, prompt: Prompt) -> bool:
    battle = action.get(Battle, prompt.context["battle"])
    return battle.is_over or battle.round != prompt.context["round"]


def awaited(action: Action, battlefield: Battlefield, *kinds: str) -> list[Prompt]:
    return prompts.waiting(action, *kinds, battle=battlefield.battle.pk)


def log(
    action: Action, battlefield: Battlefield, text: str, kind: str = "battle", *, final: str = "", **data: Any
) -> Event:
    people = [each.character_id or each.npc_id for each in battlefield.fighting]
    data = {"battle": battlefield.battle.pk, "round": battlefield.battle.round, **data}
    return action.log(kind, text, about=[battlefield.battle.pk, *people], data=data, final=final)


def build_on_earlier_entries(action: Action, battlefield: Battlefield) -> None:
    """Keep all that has happened in the battle from being undone while the next entry stands."""
    earlier = Event.objects.filter(
        campaign=action.campaign, seq__gte=battlefield.battle.seq, about__contains=battlefield.battle.pk
    )
    for seq in earlier.filter(undone_by="").values_list("seq", flat=True):
        action.build_on(seq)


def use_roll_bonus(action: Action, battlefield: Battlefield, key: str) -> tuple[tuple[str, int], ...]:
    imposed = battlefield.roll_bonus(key)
    if imposed:
        action.set(present_round(battlefield), f"roll_bonus.{key}", 0)
    return imposed


def take_out(action: Action, battlefield: Battlefield, combatant: Combatant) -> str:
    """A driver takes the car along, and all who are in it. Return the sentence that names those, if there are any."""
    passengers = battlefield.passengers(combatant)
    for passenger in passengers:
        action.set(passenger, "left_with", combatant.key)
    for each in [combatant, *passengers]:
        action.set(each, "out", True)
    prompts.withdraw(action, prompts.waiting(action, battle=battlefield.battle.pk, driver_key=combatant.key))
    return f"The car takes {listed(map(str, passengers))} with it." if passengers else ""


def bring_back(action: Action, battlefield: Battlefield, combatant: Combatant) -> str:
    """The reverse of `take_out`, but for any passenger who has since left play."""
    passengers = [each for each in battlefield.combatants if each.left_with == combatant.key and not each.why_absent]
    for each in [combatant, *passengers]:
        action.set(each, "out", False)
        action.set(each, "left_with", "")
    return f"The car brings {listed(map(str, passengers))} back with it." if passengers else ""


def keep_profile(action: Action, combatant: Combatant) -> None:
    """Write down what a combatant fights with now, for when it no longer follows its sheet or card."""
    for name, value in combatant.followed.items():
        action.set(combatant, name, value)


def next_round(action: Action, battlefield: Battlefield, *, free_point: str = "") -> None:
    battle = battlefield.battle
    action.set(battle, "round", battle.round + 1)
    action.set(battle, "stage", Stage.SETUP.value)
    action.set(battle, "free_point", free_point)
    action.set(battle, "aims", {})


def finish(action: Action, battlefield: Battlefield, ending: str) -> None:
    """End the battle. Spends that were never revealed stay secret for good."""
    build_on_earlier_entries(action, battlefield)
    prompts.withdraw(action, awaited(action, battlefield, *BLOCKING))
    for combatant in battlefield.combatants:
        keep_profile(action, combatant)
        if combatant.character:
            temporary.lapse(action, combatant.character, "battle-end")
    action.set(battlefield.battle, "stage", Stage.OVER.value)
    action.set(battlefield.battle, "ending", ending)
    action.set(battlefield.battle, "ended_seq", action.next_seq)


def tick(action: Action, battlefield: Battlefield, combatant: Combatant, keys: Collection[str]) -> None:
    """Say which of a combatant's *if* rules hold. Any key that has no bearing on its sums is passed over."""
    offered = battlefield.rules.conditions(combatant)
    before, now = ([each for each in offered if each.key in ticked] for ticked in (combatant.conditions, keys))
    old, new = (displayed([each.name for each in held]) for held in (before, now))
    action.set(combatant, "conditions", [each.key for each in now], Shown("In force", old, new, str(combatant)))
