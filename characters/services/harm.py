"""The harm clock: suffering, healing, what the harm roll adds, and the choice at 12:00."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaigns.models import Member, Prompt
from campaigns.services import prompts
from campaigns.services.action import Action, act
from characters.models import CastMember, Character, Status
from characters.rules import sheet
from characters.rules.harm import FULL_CLOCK, SURVIVOR, Blow, suffering, unless_obvious
from characters.selectors.blows import blow_on
from characters.selectors.improvements import progress
from characters.services import effects, hooks, hx
from characters.services.effects import Scene
from characters.services.improvement_prompts import offer_new_playbook
from characters.services.steps import ask_player, change, leave_play, subject_of, take_control
from common.errors import Conflict
from common.lengths import NAME_LENGTH
from common.words import counted, filled, shortened
from games.format.base import Option
from games.format.effects import Heal

_LESSER_EFFECTS = ("lose-footing", "lose-grip", "lose-track", "miss-something")


def inflict_harm(
    *,
    actor: Member,
    character: Character,
    amount: int,
    ap: bool = False,
    by: str = "",
    by_size: str = "",
    conditions: Sequence[str] = (),
) -> Character:
    """`amount` is before armor. `by` is the character who did it, and `by_size` the size of a gang that did."""
    with act(actor) as action:
        action.game.require("harm-clock")
        character = take_control(action, character)
        attacker = action.get(Character, by, field="by") if by else None
        blow = blow_on(character, amount, ap, attacker, by_size, conditions)
        suffer(action, character, blow.harm, *settle_blow(action, character, attacker, blow))
    return character


def settle_blow(
    action: Action, victim: Character | CastMember, attacker: Character | None, blow: Blow
) -> tuple[Character | None, str]:
    """Harm entered by hand may be a blow that the MC has yet to confirm. Return its attacker and its working."""
    for hook in hooks.harmed_by_hand:
        if settled := hook(action, victim, attacker, blow.harm):
            attacker, remark = settled
            return attacker, ", ".join(filter(None, [unless_obvious(blow.working, blow.harm), remark]))
    return attacker, blow.working


def suffer(
    action: Action,
    character: Character,
    harm: int,
    attacker: Character | None,
    working: str,
    *,
    roll: bool = True,
    context: Mapping[str, Any] | None = None,
) -> None:
    """Land harm, and log it."""
    land(action, character, harm, attacker, roll=roll, context=context)
    action.log(
        "harm",
        suffering(character.name, harm, attacker.name if attacker else "", working),
        about=[character.pk, attacker.pk if attacker else None],
        data={"harm": harm},
    )


def land(
    action: Action,
    character: Character,
    harm: int,
    attacker: Character | None,
    *,
    roll: bool = True,
    context: Mapping[str, Any] | None = None,
    why: str = "",
) -> None:
    """Land harm that is already past armor, and offer the harm roll.

    `context` goes to the harm roll's prompt, which names its `source` if there is one.
    """
    if not harm:
        return
    overflow = max(0, character.harm + harm - FULL_CLOCK)
    _fill_clock(action, character, harm, attacker, why)
    if overflow:
        # Trading away a point of earlier harm can no longer bring the clock back from 12:00.
        for earlier in prompts.waiting(action, "harm-roll", "harm-effect", character_id=character.pk):
            action.set(earlier, "context.overflow", earlier.context["overflow"] + overflow)
    if roll:
        details = {**(context or {}), "suffered": harm, "by": attacker.pk if attacker else None}
        source = details.get("source") or (attacker and f"from {attacker}")
        details["source_in_brackets"] = f" ({source})" if source else ""
        ask_player(action, character, "harm-roll", **details, overflow=overflow)
    else:
        ask_if_untenable(action, character)


def heal(*, actor: Member, character: Character, amount: int, by: str = "") -> Character:
    with act(actor) as action:
        action.game.require("harm-clock")
        character = take_control(action, character)
        healer = action.get(Character, by, field="by") if by else None
        segments = min(amount, character.harm)
        if not segments:
            return character
        _clear_clock(action, character, segments, healer)
        healed = counted(segments, "segment")
        text = (
            f"{healer} heals {character} by {healed}."
            if healer not in (None, character)
            else f"{character} heals {healed}."
        )
        action.log("heal", text, about=[character.pk, by], data={"healed": segments})
    return character


@effects.apply.register
def _heal(effect: Heal, scene: Scene) -> None:
    patient = scene.roller if effect.who == "roller" else scene.target
    if patient is None or (isinstance(patient, CastMember) and not patient.shown):
        return
    segments = min(effect.amount or patient.harm, max(0, patient.harm - effect.to))
    if isinstance(patient, Character):
        _clear_clock(scene.action, patient, segments, scene.roller)
    else:
        change(scene.action, patient, "harm", patient.harm - segments)


def _clear_clock(action: Action, character: Character, segments: int, healer: Character | None) -> None:
    change(action, character, "harm", character.harm - segments)
    if healer and healer != character:
        hx.shift(action, healer, character, segments)


def face_twelve(*, actor: Member, character: Character) -> Character:
    """Put the choice at 12:00 to a character whose clock was filled by hand."""
    with act(actor) as action:
        character = take_control(action, character)
        if character.harm < FULL_CLOCK:
            raise Conflict(f"{character}’s clock isn’t at 12:00.")
        ask_if_untenable(action, character)
        if not action.has_unlogged_changes:
            raise Conflict(f"A prompt about {character}’s harm is already waiting.")
        action.log("request", f"{character}’s clock stands at 12:00.", about=[character.pk])
    return character


def ask_if_untenable(action: Action, character: Character) -> None:
    """The choice at 12:00 waits until every harm roll has been skipped or settled."""
    if character.harm < FULL_CLOCK or not character.is_active:
        return
    unsettled = prompts.waiting(action, "harm-roll", "harm-effect", "untenable", character_id=character.pk)
    for prompt in unsettled:
        action.rely_on(prompt, "state")
    if not unsettled:
        with action.openly():
            ask_player(action, character, "untenable")


def _is_clock_no_longer_full(action: Action, prompt: Prompt) -> bool:
    return subject_of(action, prompt).harm < FULL_CLOCK


def after_harm_prompt(action: Action, prompt: Prompt) -> None:
    ask_if_untenable(action, subject_of(action, prompt))


def _fill_clock(action: Action, character: Character, harm: int, attacker: Character | None, why: str = "") -> None:
    segments = min(harm, FULL_CLOCK - character.harm)
    change(action, character, "harm", character.harm + segments, why=why)
    change(action, character, "stabilized", False)
    if attacker and attacker != character:
        hx.shift(action, character, attacker, segments)


def _take_effect(answer: prompts.Answer) -> None:
    action, context = answer.action, answer.context
    character = subject_of(action, answer.prompt)
    if answer.choice == "extra-harm":
        _fill_clock(action, character, 1, action.find(Character, context["by"]))
    elif answer.choice == "two-lesser":
        prompts.ask(action, "harm-effect", of=None, context=context, only=_LESSER_EFFECTS, count=2)
    elif context.get("trade") and not context["overflow"]:
        # Harm that ran past 12:00 filled no segment, so trading it away clears none.
        change(action, character, "harm", sheet.HARM.clamp(character.harm - 1))
    ask_if_untenable(action, character)


def _ways_back(action: Action, prompt: Prompt) -> prompts.Offer:
    """A built character picks a new playbook from a list, so the page needn't ask for its name."""
    if progress(subject_of(action, prompt)) is None:
        return prompts.Offer()
    options = [
        Option(key=each.key, label=each.label, says=filled(each.says, prompt.context))
        for each in prompt.wording.options
    ]
    return prompts.Offer(options, only=())


def _choose_at_twelve(answer: prompts.Answer) -> None:
    action = answer.action
    character = subject_of(action, answer.prompt)
    if answer.choice == "die":
        leave_play(action, character, Status.DEAD)
        return
    if answer.choice != "new-playbook":
        stat, amount = {"minus-hard": ("hard", -1), "plus-weird": ("weird", +1)}[answer.choice]
        change(action, character, f"stats.{stat}", sheet.stat_range(action.game).clamp(character.stats[stat] + amount))
    elif not offer_new_playbook(action, character, answer.text) and answer.text:
        change(action, character, "playbook", action.game.playbook_key(shortened(answer.text, NAME_LENGTH)))
    change(action, character, "harm", SURVIVOR)
    change(action, character, "stabilized", True)


PROMPTS = {
    "harm-effect": prompts.Kind(_take_effect, dismissed=after_harm_prompt),
    "untenable": prompts.Kind(
        _choose_at_twelve, offer=_ways_back, is_moot=_is_clock_no_longer_full, watches=("characters.character.harm",)
    ),
}
