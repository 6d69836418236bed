"""Refusing a roll that lacks something, can't be paid for, or is forbidden by the state of play."""

from campaigns.services.action import Action
from characters.models import Character
from characters.rules.harm import CLOCK
from characters.rules.injuries import SEVERITIES
from characters.rules.sheet import HARM
from characters.selectors.access import require_control
from characters.selectors.values import label_of, number_of
from characters.services.steps import require_active
from common.errors import Code, Conflict, Invalid
from common.words import listed
from moves.models import Help, Roll
from moves.rules.intent import Intent
from moves.selectors.markers import marker_on
from moves.selectors.plans import Plan
from moves.services import revisions


def require_severity(plan: Plan, intent: Intent) -> None:
    if plan.move.severity and not intent.severity:
        raise Invalid("severity", f"Say how severe the harm is: {listed(SEVERITIES, 'or')}.")


def check_complete(character: Character, plan: Plan, intent: Intent) -> None:
    move, aim = plan.move, plan.aim
    if move.target and move.target.required:
        kinds = move.target.kinds
        if kinds == ("roll",) and not aim.roll:
            raise Invalid("target_roll", f"{move.name} needs another character’s open roll.")
        if not (aim.name if "name" in kinds else aim.character):
            needs = f"a name for {move.target.label.lower()}" if "name" in kinds else "another player’s character"
            raise Invalid("target", f"{move.name} needs {needs}.")
        if aim.character and "character" not in kinds and not aim.roll:
            raise Invalid("target", f"{move.name} is not for use on a player’s character.")
    if aim.who == character and not (move.target and "self" in move.target.kinds):
        raise Invalid("target_roll" if aim.roll else "target", f"{character} can’t use {move.name} on themselves.")
    if plan.vehicle and plan.vehicle == aim.who:
        raise Invalid("target", f"{move.name} is made from one vehicle against another.")
    if move.subject and move.subject.required and not plan.subject:
        raise Invalid("subject", f"{move.name} needs a subject.")
    require_severity(plan, intent)
    if move.rolls == "counter" and not plan.basis:
        raise Conflict(f"{move.name} rolls {move.counter}, and {character} has no counter of that name.")
    if move.rolls == "field" and not plan.basis:
        raise Conflict(f"{move.name} rolls {label_of(character, move.field)}, which {character}’s sheet doesn’t have.")
    if move.rolls == "formula" and not plan.basis:
        where = f"{character}’s {label_of(character, move.field)}"
        raise Conflict(f"{move.name} rolls the dice in {where}. Write them there first, such as d8 or 2d6+1.")
    if move.rolls in ("any-stat", "number") and not plan.basis:
        field = "number" if move.rolls == "number" else "stat"
        raise Invalid(field, f"Give the {field} to roll for {move.name}.")
    if move.stat_against_pc and not aim.name:
        raise Invalid("target", f"{move.name} needs a target.")


def check_cost(character: Character, plan: Plan) -> None:
    if (cost := plan.move.cost) is None:
        return
    label, held = label_of(character, cost.field), number_of(character, cost.field) or 0
    if not cost.least <= plan.spent <= cost.most:
        raise Invalid("number", f"{plan.move.name} spends {cost.least} to {cost.most} {label}.")
    if plan.spent > held:
        raise Invalid("number", f"{plan.move.name} would spend {plan.spent} {label}, and {character} has {held}.")


def check_allowed(action: Action, character: Character, plan: Plan) -> Roll | None:
    """Refuse what the state of play forbids. Return the roll that the move steps into, if it does."""
    move, aim = plan.move, plan.aim
    if move.locked_by and (lock := marker_on(move.locked_by, character, aim.id, aim.name)):
        raise Conflict(f"{lock}. The {action.game.master} can lift that.", code=Code.LOCKED)
    if aim.machine and move.target and move.target.otherwise:
        require_control(action.actor, aim.machine)
    if aim.character:
        require_active(aim.character)
        least, most = (move.target and move.target.harm) or HARM
        if not least <= aim.character.harm <= most:
            needed = CLOCK[least] if least == most else f"{CLOCK[least]} to {CLOCK[most]}"
            raise Conflict(f"{move.name} is for someone at {needed}, and {aim.name} is at {aim.character.clock}.")
    if not move.steps_in:
        return None
    target_roll = revisions.require_open(action, aim.roll) if aim.roll else None
    if target_roll and target_roll.move.adverse:
        raise Conflict("Nobody can help or interfere with a harm roll.")
    if target_roll and not target_roll.move.tiered:
        raise Conflict(f"{target_roll} has only a total, so there is no stepping in.")
    if move.rolls == "hx" and Help.objects.filter(by=character, target=aim.character, roll=target_roll).exists():
        raise Conflict(f"{character} has already had their one try at that roll.")
    return target_roll
