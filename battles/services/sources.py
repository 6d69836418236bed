"""What passes between a battle and the sheets and cards of those in it, other than harm."""

from collections.abc import Iterable

from battles.models import Combatant
from battles.services import engine, steps
from campaigns.models.values import label_of
from campaigns.rules.change import Change
from campaigns.rules.words import sentences
from campaigns.services.action import Action
from characters.models import CastMember, Character, Status
from characters.services import cast


def show_hidden(action: Action, combatants: Iterable[Combatant]) -> None:
    """Everyone sees a battle, so whoever fights in one is shown."""
    for combatant in combatants:
        for card in combatant.hidden_cards:
            cast.show(action, card)


def withdraw_the_departed(action: Action) -> None:
    """Whoever has just died, retired, been routed or lost their vehicle leaves every battle that is going on."""
    departed = {change.row for entry in action.entries for change in entry.recorded if _is_departure(change)}
    if not departed:
        return
    for combatant in action.all(Combatant.objects.filter(out=False, battle__ended_seq=None)):
        sources = (combatant.character_id, combatant.npc_id, combatant.car["vehicle"] if combatant.car else None)
        if not combatant.out and not departed.isdisjoint(sources):
            battlefield = steps.load(action, combatant.battle_id)
            passengers = steps.take_out(action, battlefield, combatant)
            steps.log(action, battlefield, sentences(f"{combatant} is out of the {battlefield.battle}.", passengers))
            engine.advance_afterwards(action, combatant.battle_id)


def _is_departure(change: Change) -> bool:
    if change.model == label_of(Character):
        return change.field == "status" and change.new != Status.ACTIVE
    return change.model == label_of(CastMember) and change.field in ("finished", "removed") and change.new is True
