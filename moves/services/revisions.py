"""Changing a roll after the dice. A new tier takes back the old outcome and applies its own."""

from typing import Any

from campaigns.models import Event, Member
from campaigns.rules.change import Shown
from campaigns.selectors.access import require_mc
from campaigns.services.action import Action, act
from characters.models import Character, DataPoint
from characters.selectors.access import controls
from characters.services import items
from characters.services.steps import take_control
from common.errors import Code, Conflict, Forbidden, Invalid
from common.words import sentences, signed
from games.format.tiers import USUAL_DICE
from games.rules.dice import check_faces
from moves.models import Help, Roll
from moves.rules import data_points
from moves.rules.modifiers import modifier as new_modifier
from moves.rules.modifiers import total_of, with_help, within_limits
from moves.selectors.rolls import why_closed
from moves.services.outcomes import apply_outcome, take_back_outcome, undo_what_followed


def correct_roll(
    *, actor: Member, roll: Roll, modifier: int = 0, reason: str = "", dice: list[int] | None = None
) -> Roll:
    """The MC adds a modifier that was forgotten, or mends mistyped dice."""
    with act(actor) as action:
        require_mc(action.actor)
        roll = require_open(action, roll)
        if dice is not None:
            check_faces(roll.ladder.thrown, dice)
        if not modifier and dice in (None, roll.dice):
            raise Invalid("modifier", "Give a modifier other than 0, or different dice.")
        added = [new_modifier("mc", reason or f"from the {action.game.master}", modifier)] if modifier else []
        retyped = {"dice": dice, "typed": True} if dice and dice != roll.dice else {}
        revise(action, roll, f"The {action.game.master} revises", modifiers=[*roll.modifiers, *added], **retyped)
    return roll


def spend_data_point(*, actor: Member, roll: Roll, data_point: str) -> Roll:
    with act(actor) as action:
        action.game.require("data-points")
        character = take_control(action, action.get(Character, roll.character_id or ""))
        point = action.get(DataPoint, data_point, field="data_point")
        if point.character_id != character.pk:
            holder = action.get(Character, point.character_id or "")
            reason = f"That Data Point is {holder}’s, and goes only on {holder}’s own rolls."
            raise Invalid("data_point", reason) if controls(action.actor, holder) else Forbidden(reason)
        roll = require_open(action, roll)
        if reason := data_points.why_not(point.pk, roll.gave, roll.modifiers):
            raise Conflict(reason)
        items.take(action, character, point)
        modifiers = [*roll.modifiers, new_modifier("data-point", "Data Point", data_points.BONUS)]
        revise(action, roll, "A Data Point lifts", modifiers=modifiers)
    return roll


def require_open(action: Action, roll: Roll) -> Roll:
    roll = action.fresh(roll)
    if reason := why_closed(roll):
        raise Conflict(f"{roll} can’t be changed now: {reason}.", code=Code.ROLL_CLOSED)
    return roll


def weigh_in(action: Action, roll: Roll) -> None:
    """Chain together all that bears on one roll, so that it can be undone only last first."""
    action.build_on(roll.seq)
    action.set(roll, "last_seq", action.next_seq)


def recount_help(action: Action, roll: Roll, *, by: str) -> None:
    helps = Help.objects.filter(roll=roll).values_list("by__name", "value")
    modifiers = with_help(roll.modifiers, list(helps))
    if gain := total_of(modifiers) - total_of(roll.modifiers):
        revise(action, roll, f"{by} {'lifts' if gain > 0 else 'drags down'}", modifiers=modifiers)


def lapse_waiting_help(action: Action) -> None:
    """Help and interference for someone's next roll don't outlast the session."""
    for given in action.all(Help.objects.filter(roll=None).select_related("target")):
        shown = Shown(f"{given.target}’s next roll", old=signed(given.value))
        action.remove(given, shown if given.value else None)


def revise(action: Action, roll: Roll, cause: str, **fields: Any) -> None:
    """Set the roll's dice, modifiers or shifts, and log what comes of it, as secretly as the roll was made."""
    with action.in_secret(roll.secret_of):
        _revise(action, roll, cause, fields)


def _revise(action: Action, roll: Roll, cause: str, fields: dict[str, Any]) -> None:
    game, old_total, old_tier = action.game, roll.total, roll.tier
    if "modifiers" in fields and roll.move.tiered:
        fields["modifiers"] = within_limits(fields["modifiers"], game.rolling)
    now = {"dice": roll.dice, "modifiers": roll.modifiers, "shifts": roll.shifts, **fields}
    total = roll.ladder.sum_of(now["dice"]) + total_of(now["modifiers"])
    tier = roll.ladder.key_of(total, now["shifts"])
    if replaced := tier != old_tier:
        undo_what_followed(action, roll)
    weigh_in(action, roll)
    for name, value in {**fields, "total": total, "tier": tier}.items():
        action.set(roll, name, value)
    if replaced:
        take_back_outcome(action, roll)
        action.set(roll, "gave", apply_outcome(action, roll))
        action.set(roll, "outcome_seq", action.next_seq)

    [entry] = action.all(Event.objects.filter(seq=roll.seq))
    ever_replaced = replaced or bool(entry.revision and entry.revision["replaced"])
    action.set(entry, "revision", {**reading(roll), "replaced": ever_replaced})
    action.log(
        "revision",
        sentences(
            f"{cause} {roll}" + ("." if total == old_total else f": {old_total} becomes {total}."),
            f"It was {game.tier(old_tier)}, and is now {game.tier(tier)}. {roll.result}" if replaced else "",
        ),
        about=[roll.character_id],
        data={"event": roll.seq, "roll": roll.pk, "old_total": old_total, "old_tier": old_tier, **reading(roll)},
        amends=[roll.seq],
    )
    # Help that has become better or worse is passed on to the roll that it helps.
    helped = action.find(Roll, roll.target_roll_id) if replaced else None
    if helped and not why_closed(helped):
        recount_help(action, helped, by=roll.context["roller"])


def reading(roll: Roll) -> dict[str, Any]:
    """How a roll stands, as log entries carry it."""
    ladder = roll.ladder
    return {
        "dice": roll.dice,
        **({"sides": list(ladder.thrown)} if roll.dice and ladder.thrown != USUAL_DICE else {}),
        **({"dropped": ladder.dropped(roll.dice)} if ladder.keep else {}),
        "typed": roll.typed,
        "modifiers": [{"label": each["label"], "value": each["value"]} for each in roll.modifiers],
        "total": roll.total,
        "tier": roll.tier or None,
        "result": roll.result,
    }
