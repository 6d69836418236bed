"""Landing a battle's harm on the sheets and the cast."""

from battles.models import Combatant, Stage
from battles.rules.exchange import CROWD, OTHER
from battles.selectors.battlefield import CAR, Battlefield, Blow, bought
from battles.services import steps
from campaigns.services.action import Action
from characters.models import CastMember
from characters.rules import sheet
from characters.rules.harm import meaning, suffering
from characters.services import cast, harm


def exchange(action: Action, field: Battlefield) -> None:
    """Harm lands on everyone at the same moment, and then it is time to decide."""
    action.set(field.battle, "stage", Stage.DECIDING.value)
    land(action, field, on=() if field.fight.harm_waits else ("a", "b", ""))


def land(action: Action, field: Battlefield, *, on: tuple[str, ...]) -> None:
    """Work out every sum first, so that nothing that lands changes another."""
    blows = field.blows(bought(steps.spenders(action, field, Stage.SPENDING), field.fight))
    landing = [blow for blow in blows if blow.side in on]
    record_exchange(action, field, landing)
    for blow in landing:
        _land(action, field, blow)
    if not landing:
        steps.log(action, field, "No harm lands yet.")


def record_exchange(action: Action, field: Battlefield, landing: list[Blow]) -> None:
    sums = {each.key: {"key": each.key, "name": each.name, "harm": 0, "working": ""} for each in field.fighting}
    for blow in landing:
        sums[blow.key] = {"key": blow.key, "name": blow.name, "harm": blow.sum.harm, "working": blow.sum.working}
    action.set(steps.present_round(field), "exchanged", True)
    action.set(steps.present_round(field), "sums", list(sums.values()))


def _land(action: Action, field: Battlefield, blow: Blow) -> None:
    amount, working = blow.sum.harm, blow.sum.working
    if blow.key == CROWD:
        total = field.battle.crowd["harm"] + amount
        action.set(field.battle, "crowd.harm", total)
        _log(action, field, blow.name, amount, working, meaning("gang", total))
    elif victim := field.find(blow.key.removeprefix(CAR)):
        (hurt_car if blow.key.startswith(CAR) else hurt)(action, field, victim, amount, working)


def hurt(
    action: Action, field: Battlefield, victim: Combatant, amount: int, working: str, *, in_exchange: bool = True
) -> None:
    """Outside an exchange there is no harm roll, and no enemy to know better for it."""
    action.set(victim, "harm", sheet.TALLY.clamp(victim.harm + amount))
    enemies = field.pcs_on(OTHER[victim.side]) if victim.side and in_exchange else []
    attacker = enemies[0] if len(enemies) == 1 else None
    npc = action.find(CastMember, victim.npc_id)
    if victim.character_id:
        harm.suffer(action, field.characters[victim.character_id], amount, attacker, working, roll=in_exchange)
    elif npc:
        cast.suffer(action, npc, amount, attacker, working)
    else:
        _log(action, field, victim.name, amount, working, meaning("gang" if victim.size else "npc", victim.harm))


def hurt_car(action: Action, field: Battlefield, driver: Combatant, amount: int, working: str) -> None:
    action.set(driver, "car.harm", driver.car["harm"] + amount)
    if vehicle := action.find(CastMember, driver.car["vehicle"]):
        cast.suffer(action, vehicle, amount, None, working)
    else:
        _log(action, field, driver.car["name"], amount, working, meaning("vehicle", driver.car["harm"]))


def _log(action: Action, field: Battlefield, name: str, amount: int, working: str, means: str) -> None:
    text = suffering(name, amount, "", working) + (f" {means}." if amount and means else "")
    action.log("harm", text, about=[field.battle.pk], data={"harm": amount})
