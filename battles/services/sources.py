"""What passes between a battle and the sheets and cards of those in it, other than harm."""

from collections.abc import Iterable

from django.db.models import Q

from battles.models import Combatant, Stage
from battles.selectors.battlefield import Battlefield, with_sources
from battles.services import engine, steps
from campaigns.services.action import Action
from campaigns.services.watching import changes_to
from characters.models import CastMember, Status
from characters.services import cast
from common.words import sentences


def show_hidden(action: Action, combatants: Iterable[Combatant]) -> None:
    """Everyone sees a battle, so whoever fights in one is shown."""
    for combatant in combatants:
        for card in combatant.hidden_cards:
            cast.show(action, card)


def keep_last_seen(action: Action, card: CastMember) -> None:
    """A battle can't follow a hidden card, so it keeps what the card says now."""
    using = with_sources().filter(Q(npc=card) | Q(vehicle=card)).select_related("battle__campaign", "character")
    for combatant in action.all(using):
        steps.keep_profile(action, combatant)


def withdraw_the_departed(action: Action) -> None:
    """Whoever has just died, retired, been routed or lost their vehicle leaves every battle that is going on."""
    statuses = changes_to(action, "characters.character.status")
    flags = changes_to(action, *cast.LEAVING)
    departed = {change.row for change in statuses if change.field and change.new != Status.ACTIVE}
    departed |= {change.row for change in flags if change.new is True}
    if not departed:
        return
    for combatant in action.all(Combatant.objects.filter(out=False, battle__ended_seq=None)):
        sources = (combatant.character_id, combatant.npc_id, combatant.car["vehicle"] if combatant.car else None)
        if not combatant.out and not departed.isdisjoint(sources):
            battlefield = steps.load(action, combatant.battle_id)
            passengers = steps.take_out(action, battlefield, combatant)
            _rename_spenders(action, battlefield)
            steps.log(action, battlefield, sentences(f"{combatant} is out of the {battlefield.battle}.", passengers))
            engine.advance_afterwards(action, combatant.battle_id)


def _rename_spenders(action: Action, battlefield: Battlefield) -> None:
    """The MC's spend for a side is named after the NPCs who are still on it."""
    names = {budget.key: budget.name for budget in battlefield.budgets}
    for spender in steps.spenders(action, battlefield, Stage.SPENDING):
        if spender.revealed is None and spender.key in names:
            action.set(spender, "name", names[spender.key])
