"""Landing a battle's harm on the sheets and the cast."""

from battles.models import Combatant, Stage
from battles.rules.exchange import CROWD, OTHER
from battles.selectors.battlefield import CAR, Battlefield, HarmSum, bought
from battles.services import steps
from campaigns.rules.change import Shown
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import CastMember
from characters.rules import sheet
from characters.rules.harm import meaning, suffering
from characters.services import cast, harm
from characters.services.steps import change
from common.errors import Invalid


def exchange(action: Action, battlefield: Battlefield) -> None:
    """Harm lands on everyone at the same moment, and then it is time to decide."""
    action.set(battlefield.battle, "stage", Stage.DECIDING.value)
    land(action, battlefield, on=() if battlefield.fight.harm_waits else ("a", "b", ""))


def land(action: Action, battlefield: Battlefield, *, on: tuple[str, ...]) -> None:
    """Work out every sum first, so that nothing that lands changes another."""
    harm_sums = battlefield.harm_sums(bought(steps.spenders(action, battlefield, Stage.SPENDING), battlefield.fight))
    landing = [harm_sum for harm_sum in harm_sums if harm_sum.side in on]
    record_exchange(action, battlefield, landing)
    # A harm roll stays on offer through the next round, and lapses when that round's harm lands.
    lapsed = prompts.waiting(action, "harm-roll", topic_id=battlefield.battle.pk)
    prompts.withdraw(action, lapsed)
    for harm_sum in landing:
        _land(action, battlefield, harm_sum)
    if not landing:
        steps.log(action, battlefield, "No harm lands yet.")
    for prompt in lapsed:
        harm.after_harm_prompt(action, prompt)
    action.add_to_last_entry()


def record_exchange(action: Action, battlefield: Battlefield, landing: list[HarmSum]) -> None:
    sums = {each.key: {"key": each.key, "name": str(each), "harm": 0, "working": ""} for each in battlefield.fighting}
    for harm_sum in landing:
        sums[harm_sum.key] = {
            "key": harm_sum.key,
            "name": harm_sum.name,
            "harm": harm_sum.sum.harm,
            "working": harm_sum.sum.working,
        }
    for combatant in battlefield.fighting:
        steps.keep_profile(action, combatant)
    action.set(steps.present_round(battlefield), "exchanged", True)
    action.set(steps.present_round(battlefield), "sums", list(sums.values()))


def _land(action: Action, battlefield: Battlefield, harm_sum: HarmSum) -> None:
    amount, working = harm_sum.sum.harm, harm_sum.sum.working
    if harm_sum.key == CROWD:
        total = battlefield.battle.crowd["harm"] + amount
        action.set(battlefield.battle, "crowd.harm", total)
        _log(action, battlefield, harm_sum.name, amount, working, meaning("gang", total))
    elif victim := battlefield.find(harm_sum.key.removeprefix(CAR)):
        (hurt_car if harm_sum.key.startswith(CAR) else hurt)(action, battlefield, victim, amount, working)


def hurt(
    action: Action, battlefield: Battlefield, victim: Combatant, amount: int, working: str, *, in_exchange: bool = True
) -> None:
    """Outside an exchange there is no harm roll, and no enemy to know better for it."""
    action.set(victim, "harm", sheet.TALLY.clamp(victim.harm + amount))
    enemies = battlefield.pcs_on(OTHER[victim.side]) if victim.side and in_exchange else []
    attacker = enemies[0] if len(enemies) == 1 else None
    if victim.character:
        context = {"topic_id": battlefield.battle.pk, "source": _source(battlefield, victim)}
        harm.suffer(action, victim.character, amount, attacker, working, roll=in_exchange, context=context)
    elif victim.npc:
        cast.suffer(action, victim.npc, amount, attacker, working)
    else:
        _log(action, battlefield, str(victim), amount, working, meaning("gang" if victim.size else "npc", victim.harm))


def _source(battlefield: Battlefield, victim: Combatant) -> str:
    when = f"{battlefield.fight.name}, round {battlefield.battle.round}"
    return f"{when}, from {battlefield.side_name(OTHER[victim.side])}" if victim.side else when


def hurt_car(action: Action, battlefield: Battlefield, driver: Combatant, amount: int, working: str) -> None:
    action.set(driver, "car.harm", driver.car["harm"] + amount)
    if vehicle := action.find(CastMember, driver.car["vehicle"]):
        cast.suffer(action, vehicle, amount, None, working)
    else:
        _log(action, battlefield, driver.profile.car["name"], amount, working, meaning("vehicle", driver.car["harm"]))


def correct(
    action: Action, battlefield: Battlefield, victim: Combatant, *, tally: int | None, total: int | None
) -> None:
    """Set the harm suffered in this battle, or else the total. The other moves by as much, and no rule is set off."""
    source = victim.character or victim.npc
    limits = sheet.HARM if victim.character else sheet.TALLY
    if total is not None and total != limits.clamp(total):
        raise Invalid("total_harm", f"{victim}’s harm runs from {limits.least} to {limits.most}.")
    if tally is None and total is not None:
        tally = sheet.TALLY.clamp(victim.harm + total - victim.total_harm)
    if tally is None:
        return
    if source and total is None:
        # Harm that ran past a full clock filled no segment, so taking it away clears none.
        overflow = max(0, victim.harm - limits.most) if source.harm == limits.most else 0
        total = limits.clamp(source.harm + overflow + tally - victim.harm)
    elif source and total is not None:
        # The board doesn't show a hidden card's harm, so there the total that was given is not the card's.
        total = limits.clamp(source.harm + total - victim.total_harm)
    if tally != victim.harm:
        action.set(victim, "harm", tally, Shown("Harm in this battle", str(victim.harm), str(tally)))
        steps.log(action, battlefield, f"{action.actor} corrects the harm to {victim}.")
    if source:
        change(action, source, "harm", total)
        action.log_edit(source, secret=source in victim.hidden_cards)


def _log(action: Action, battlefield: Battlefield, name: str, amount: int, working: str, means: str) -> None:
    text = suffering(name, amount, "", working) + (f" {means}." if amount and means else "")
    action.log("harm", text, about=[battlefield.battle.pk], data={"harm": amount})
