"""Making a move."""

import secrets
from collections.abc import Sequence
from typing import Any

from campaigns.models import Member, Visibility
from campaigns.services import prompts
from campaigns.services.action import Action, act
from campaigns.services.sessions import ensure_session
from characters.models import CastMember, Character, CustomMove
from characters.rules.vehicles import DIRECT
from characters.services import experience, temporary, values
from characters.services.effects import context_for
from characters.services.steps import change, take_control
from common.errors import Invalid
from common.words import listed, sentences
from games.rules.dice import check_faces
from moves.models import Roll
from moves.rules import requested
from moves.rules.intent import Intent
from moves.rules.modifiers import Modifier, describe, total_of
from moves.selectors.offers import hidden_ways
from moves.selectors.plans import Plan, Roller
from moves.selectors.requests import REQUESTS, answered_by, open_requests
from moves.services import revisions, roll_checks
from moves.services.outcomes import apply_outcome


def make_move(*, actor: Member, character: Character, prompt: str | None = None, **given: Any) -> Roll:
    """`prompt` is the request that the roll answers. Blank, it answers none; left out, whichever it fits."""
    with act(actor) as action:
        character = take_control(action, character)
        # The session is started first, since its start may ask for this very roll.
        ensure_session(action)
        if prompt is None:
            request = answered_by(action.adopt(open_requests(character, given["move"])), given)
        else:
            request = prompts.named(action, prompt, *REQUESTS, character_id=character.pk) if prompt else None
        if request:
            prompts.settle(action, request)
        asked = request.context["intent"] if request else {}
        with action.in_secret(request.secret_of if request else ""):
            return perform(action, character, requested.merged(asked, given, knowingly=bool(prompt)))


def perform(action: Action, character: Character, intent: Intent, prompted: dict[str, Any] | None = None) -> Roll:
    """Roll, keep the books, play out the outcome and log it. A prompt that makes the roll passes its context."""
    ensure_session(action)
    roller = Roller(action.actor, character)
    plan = roller.plan(intent)
    with action.in_secret(secret_of(action, roller, plan, intent)):
        return _perform(action, roller, plan, intent, prompted)


def secret_of(action: Action, roller: Roller, plan: Plan, intent: Intent) -> str:
    """The id of the character whose secret the roll is, if it is one."""
    if not (intent.visibility == Visibility.MC or roller.repertoire.rulebook.is_secret(plan.move.key)):
        return "" if plan.move.steps_in else action.secret_of
    if plan.move.steps_in:
        raise Invalid("visibility", f"{plan.move.name} changes someone else’s roll, so it can’t be made in secret.")
    return action.secret_of or roller.character.pk


def _perform(action: Action, roller: Roller, plan: Plan, intent: Intent, prompted: dict[str, Any] | None) -> Roll:
    character = roller.character
    if not plan.move.listed and prompted is None:
        raise Invalid("move", f"{plan.move.name} is rolled from its prompt or its battle.")
    roll_checks.check_complete(character, plan, intent)
    roll_checks.check_cost(character, plan)
    target_roll = roll_checks.check_allowed(action, character, plan)

    roll = Roll(
        campaign=action.campaign,
        character=character,
        session_id=ensure_session(action),
        seq=action.next_seq,
        target_roll=target_roll,
    )
    roll.move_key, roll.outcome_seq = plan.move.key, roll.seq
    roll.definition = None if plan.move is action.game.move(plan.move.key) else plan.move.model_dump(mode="json")
    roll.context = {**(prompted or {}), **_context(action, roller, roll, plan, intent)}
    if plan.move.rolls != "nothing":
        _throw_for(action, roll, intent.dice, plan.modifiers)
    _store(action, roll)

    _use_up(action, roller, roll, plan)
    if target_roll:
        revisions.weigh_in(action, target_roll)
    _play_out(action, roll)
    _log(action, character, roll, plan, intent)
    if target_roll:
        revisions.recount_help(action, target_roll, by=character.name)
    return roll


def perform_for_npc(
    action: Action,
    name: str,
    move_key: str,
    modifiers: list[Modifier],
    typed: list[int] | None,
    prompted: dict[str, Any],
) -> Roll:
    """An NPC has no sheet to add to a roll or to keep books on, but the roll can be revised like any other."""
    roll = Roll(campaign=action.campaign, session_id=ensure_session(action), seq=action.next_seq)
    roll.move_key, roll.outcome_seq = move_key, roll.seq
    roll.context = {**prompted, "roller": name, "move": roll.move.title}
    _throw_for(action, roll, typed, modifiers)
    _store(action, roll)
    _play_out(action, roll)
    _log_roll(action, roll, name, roll.move.title, {"roll": roll.pk, "character": None, "said": "", "target": None}, [])
    return roll


def _throw_for(action: Action, roll: Roll, typed: list[int] | None, modifiers: list[Modifier]) -> None:
    roll.dice, roll.typed = throw(action, typed, roll.ladder.thrown), typed is not None
    roll.modifiers, roll.total = modifiers, roll.ladder.sum_of(roll.dice) + total_of(modifiers)
    roll.tier = roll.ladder.key_of(roll.total)


def _store(action: Action, roll: Roll) -> None:
    action.store(roll)
    action.record(roll, "standing", False, True)


def _play_out(action: Action, roll: Roll) -> None:
    if gave := apply_outcome(action, roll):
        roll.gave = gave
        roll.save(update_fields=["gave"])


def throw(action: Action, typed: list[int] | None, dice: Sequence[int] = ()) -> list[int]:
    dice = dice or action.game.dice
    if typed is None:
        return [secrets.randbelow(sides) + 1 for sides in dice]
    check_faces(dice, typed)
    if not action.campaign.typed_dice:
        raise Invalid("dice", f"The {action.game.master} has turned typed dice off in this campaign.")
    return typed


def _context(action: Action, roller: Roller, roll: Roll, plan: Plan, intent: Intent) -> dict[str, Any]:
    context = context_for(action, plan.move, roller.character, plan.aim.who, plan.aim.name, plan.subject or intent.note)
    weapon = roller.weapon(intent)
    size, _ = roller.repertoire.standing.gang_size(intent.conditions, plan.move.key)
    if isinstance(weapon, CastMember) and weapon.kind == "gang":
        if not plan.move.with_gang:
            raise Invalid("weapon", f"A gang can’t be the weapon for {plan.move.name}.")
        context |= {"amount": weapon.weapon, "ap": weapon.ap, "gang": weapon.pk}
        size = weapon.size
    elif isinstance(weapon, CastMember):
        context |= {"amount": DIRECT + weapon.massive, "ap": True, "vehicle": weapon.pk}
    elif weapon:
        context |= {"amount": weapon.harm, "ap": weapon.ap}
    elif intent.weapon:
        raise Invalid("weapon", f"{roller.character} has no such weapon.")
    elif not plan.move.own_weapon:
        context |= {"amount": intent.amount, "ap": intent.ap}
    return context | {
        "roll": roll.pk,
        "session": roll.session_id,
        "stat": plan.stat,
        "target_roll": roll.target_roll_id,
        "severity": intent.severity,
        "conditions": list(intent.conditions),
        "weapon_tags": roller.weapon_tags(intent),
        "spent": plan.spent,
        **({"keep": plan.ladder.keep} if plan.ladder.keep else {}),
        "hidden_ways": hidden_ways(roller.repertoire.rulebook),
        **({"one_die": True} if plan.ladder.is_all_or_nothing else {}),
        "weapon": intent.weapon,
        "size": size,
        "driven": plan.vehicle.pk if plan.vehicle else None,
        "without": list(intent.without),
    }


def _use_up(action: Action, roller: Roller, roll: Roll, plan: Plan) -> None:
    """What the rolling itself does, which stays however the roll is revised."""
    if any(each["source"] == "forward" for each in plan.modifiers):
        change(action, roller.character, "forward", 0)
    if any(each["source"] == "answer" for each in plan.modifiers):
        action.rely_on(roller.insights[0])
    if roll.definition and (custom := action.find(CustomMove, roll.move_key)):
        action.rely_on(custom)
    if roll.move_key in roller.character.known:
        action.rely_on(roller.character, f"known.{roll.move_key}")
    if plan.move.cost:
        values.add(action, roller.character, plan.move.cost.field, -plan.spent)
    temporary.use(action, roller.character, plan.counted)
    if plan.marks_experience:
        experience.mark(action, roller.character)
    if roll.dice and plan.move.takes_help:
        for given in roller.waiting_help:
            action.set(action.fresh(given), "roll_id", roll.pk)


def _log(action: Action, character: Character, roll: Roll, plan: Plan, intent: Intent) -> None:
    move, aim = plan.move, plan.aim
    title = sentences(move.title, f"{move.target.joint if move.target else 'on'} {aim.name}" if aim.name else "")
    if move.severity:
        title += f" against {intent.severity} harm"
    said = " · ".join(part for part in (plan.subject, intent.note) if part)
    details = {"roll": roll.pk, "character": character.pk, "said": said, "target": aim.id or None}
    _log_roll(action, roll, character.name, title, details, about=[character.pk, aim.id])


def _log_roll(action: Action, roll: Roll, name: str, title: str, details: dict[str, Any], about: list[str]) -> None:
    text = f"{name} uses {title}."
    if roll.dice:
        faces = f"{listed(map(str, roll.dice))}{' (typed)' if roll.typed else ''}"
        if (dropped := roll.ladder.dropped(roll.dice)) is not None:
            faces += f", dropping the {roll.dice[dropped]}"
        tier = f" ({roll.tier})" if roll.tier else ""
        text = f"{name} rolls {title}: {faces}, {describe(roll.modifiers)}, for {roll.total}{tier}."
    data = {
        "name": name,
        "move": roll.move.key,
        "title": title,
        "adverse": roll.move.adverse,
        **revisions.reading(roll),
    }
    said = f"“{details['said']}”" if details["said"] else ""
    action.log("roll", sentences(text, said, roll.result), about=about, data={**details, **data})
