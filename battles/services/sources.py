"""What passes between a battle and the sheets and cards of those in it, other than harm."""

from collections.abc import Iterable

from battles.models import Combatant
from battles.services import engine, steps
from campaigns.rules.words import sentences
from campaigns.services.action import Action
from campaigns.services.watching import changes_to
from characters.models import Status
from characters.services import cast


def show_hidden(action: Action, combatants: Iterable[Combatant]) -> None:
    """Everyone sees a battle, so whoever fights in one is shown."""
    for combatant in combatants:
        for card in combatant.hidden_cards:
            cast.show(action, card)


def withdraw_the_departed(action: Action) -> None:
    """Whoever has just died, retired, been routed or lost their vehicle leaves every battle that is going on."""
    statuses = changes_to(action, "characters.character.status")
    flags = changes_to(action, "characters.castmember.finished", "characters.castmember.removed")
    departed = {change.row for change in statuses if change.field and change.new != Status.ACTIVE}
    departed |= {change.row for change in flags if change.new is True}
    if not departed:
        return
    for combatant in action.all(Combatant.objects.filter(out=False, battle__ended_seq=None)):
        sources = (combatant.character_id, combatant.npc_id, combatant.car["vehicle"] if combatant.car else None)
        if not combatant.out and not departed.isdisjoint(sources):
            battlefield = steps.load(action, combatant.battle_id)
            passengers = steps.take_out(action, battlefield, combatant)
            steps.log(action, battlefield, sentences(f"{combatant} is out of the {battlefield.battle}.", passengers))
            engine.advance_afterwards(action, combatant.battle_id)
