"""The course of a round, the same for every kind of fight."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from battles.models import Combatant, Seal, Spender, Stage, lines
from battles.rules import spends
from battles.rules.exchange import OTHER
from battles.selectors.battlefield import Battlefield, bought, described
from battles.services import decisions, harm, shouldering, steps
from campaigns.models import Prompt
from campaigns.services import prompts
from campaigns.services.action import Action
from common.words import ending, sentences
from games.format.base import Option
from moves.models import Roll

_SEEN = "Everyone has seen the spends."


def advance(action: Action, battle_id: str) -> None:
    """Take the battle as far as it can go before it needs a person again."""
    while _step(action, steps.load(action, battle_id)):
        pass


def advance_afterwards(action: Action, battle_id: str) -> None:
    action.afterwards.append(partial(advance, action, battle_id))


def advance_after_prompt(action: Action, prompt: Prompt) -> None:
    # A road move outside any battle raises the same prompts, and they then name none.
    if "battle" in prompt.context:
        advance_afterwards(action, prompt.context["battle"])


def _step(action: Action, battlefield: Battlefield) -> bool:
    """Return whether the stage has changed."""
    battle = battlefield.battle
    stage = battle.stage
    beaten = [side for side in battlefield.fight.sides if not battlefield.on(side)]
    if battle.is_over or (stage == Stage.SETUP and battle.round == 1):
        return False
    if beaten:
        left = battlefield.side_name(OTHER[beaten[0]])
        text = f"Nobody is left in the fight{'.' if len(beaten) > 1 else f' against {left}.'}"
        if stage == Stage.ACTING:
            harm.record_exchange(action, battlefield, [])
        steps.finish(action, battlefield, text)
        steps.log(action, battlefield, f"{text} The {battlefield.fight.name} is over.")
    elif stage in (Stage.DRIVING, Stage.SPENDING):
        _collect_seals(action, battlefield)
    elif stage == Stage.V_HARM and not steps.awaited(action, battlefield, "v-harm-roll", "v-harm"):
        begin_phase(action, battlefield, Stage.SPENDING)
        steps.log(action, battlefield, "The driving is settled. Now everyone else.")
    elif stage == Stage.ACTING and not steps.awaited(action, battlefield, "personal-action"):
        steps.build_on_earlier_entries(action, battlefield)
        harm.exchange(action, battlefield)
    elif stage == Stage.DECIDING:
        decisions.ask(action, battlefield)
    return battle.stage != stage


def begin_phase(action: Action, battlefield: Battlefield, stage: Stage, cautious: Sequence[str] = ()) -> None:
    """In a road war the drivers spend first, and don't roll again."""
    battle, declared = battlefield.battle, steps.present_round(battlefield).budgets
    steps.build_on_earlier_entries(action, battlefield)
    action.set(battle, "stage", stage.value)
    spender = partial(Spender, battle=battle, round=battle.round, stage=stage.value)
    for each in battlefield.fighting:
        if each.character_id and (each in battlefield.drivers) == (stage == Stage.DRIVING):
            tags = {
                option.tag: each.profile.car[option.tag]
                for option in battlefield.fight.phase(stage).options
                if option.tag
            }
            who = {"key": each.key, "name": str(each), "side": each.side, "character_id": each.character_id}
            action.add(spender(**who, tags=tags, state=Spender.State.ROLLING.value))
    for key, name, side, _ in (budget for budget in battlefield.budgets if budget.stage == stage):
        points = {"budget": spends.budget(declared[key], key in cautious), "cautious": key in cautious}
        action.add(spender(key=key, name=name, side=side, **points, state=Spender.State.CHOOSING.value))


def pass_over(action: Action, spender: Spender) -> None:
    action.set(spender, "state", Spender.State.SEALED.value)
    action.set(spender, "passed", True)


def _collect_seals(action: Action, battlefield: Battlefield) -> None:
    spenders = steps.spenders(action, battlefield, battlefield.battle.stage)
    in_the_fight = [*(each.key for each in battlefield.fighting), *(budget.key for budget in battlefield.budgets)]
    for spender in spenders:
        if not spender.is_sealed and (spender.has_nothing or spender.key not in in_the_fight):
            pass_over(action, spender)
            steps.log(action, battlefield, f"There is nothing to spend for {spender}.", "seal", spender=spender.key)
    if all(spender.is_sealed for spender in spenders):
        _reveal(action, battlefield, spenders, in_the_fight)


def _reveal(action: Action, battlefield: Battlefield, spenders: Sequence[Spender], in_the_fight: Sequence[str]) -> None:
    seals = Seal.objects.filter(spender__in=spenders)
    sealed = dict(seals.values_list("spender", "spend"))
    for spender in spenders:
        action.set(spender, "revealed", sealed.get(spender.pk, []) if spender.key in in_the_fight else [])
    seals.delete()
    # Nothing in a battle before a reveal can be undone, and that includes help with its rolls.
    steps.build_on_earlier_entries(action, battlefield)
    for roll in action.all(Roll.objects.filter(pk__in=[spender.roll for spender in spenders], last_seq__gt=0)):
        action.build_on(roll.last_seq)
    is_driving = battlefield.battle.stage == Stage.DRIVING
    action.set(battlefield.battle, "stage", (Stage.V_HARM if is_driving else Stage.ACTING).value)
    if is_driving:
        results = shouldering.drive(action, battlefield, bought(spenders, battlefield.fight))
    else:
        results = _settle_contest(action, battlefield, spenders)
        _ask_about_personal_actions(action, battlefield, spenders)
    told = [
        {"spender": each.key, "name": each.name, "spend": each.revealed, "text": described(battlefield, each)}
        for each in spenders
    ]
    title = "The drivers reveal" if is_driving else f"Round {battlefield.battle.round} revealed"
    text = sentences(f"{title}.", *(f"{each['name']}: {each['text']}." for each in told), *results)
    steps.log(action, battlefield, text, "reveal", final=_SEEN, title=title, spends=told, results=results)


def _settle_contest(action: Action, battlefield: Battlefield, spenders: Sequence[Spender]) -> list[str]:
    if not battlefield.fight.has_winner:
        return []
    winner, margin = spends.contest(bought(spenders, battlefield.fight), battlefield.battle.free_point)
    action.set(steps.present_round(battlefield), "winner", winner)
    action.set(steps.present_round(battlefield), "margin", margin)
    return [*filter(None, [battlefield.free_point_text(battlefield.battle.free_point)]), battlefield.result]


def _ask_about_personal_actions(action: Action, battlefield: Battlefield, spenders: Sequence[Spender]) -> None:
    for spender in spenders:
        options = ((spender.phase.option(line.option), line) for line in lines(spender.revealed))
        notes = [
            line.note for option, line in options if option and option.does == "personal" for _ in range(line.points)
        ]
        for number, note in enumerate(notes, 1):
            which = f" ({number} of {len(notes)})" if len(notes) > 1 else ""
            context = steps.prompt_context(battlefield, spender=spender.name, which=which, quote=ending(note))
            prompts.ask(action, "personal-action", of=None, context=context)


def _personal_action_offer(action: Action, prompt: Prompt) -> prompts.Offer:
    battlefield = steps.battlefield_of(action, prompt)
    ways_out = [_way_out(battlefield, each) for each in battlefield.fighting]
    return prompts.Offer(ways_out, context={"which": prompt.context.get("which", "")})


def _way_out(battlefield: Battlefield, leaver: Combatant) -> Option:
    label = f"{leaver} gets out"
    if battlefield.side_emptied_by(leaver):
        label += ", which ends the battle"
    return Option(key=f"out:{leaver.key}", label=label, says=f"{leaver} is out of the battle, unharmed by this round.")


def _settle_personal_action(answer: prompts.Answer) -> None:
    battlefield = steps.battlefield_of(answer.action, answer.prompt)
    if leaver := battlefield.find(answer.choice.partition("out:")[2]):
        passengers = steps.take_out(answer.action, battlefield, leaver)
        answer.log()
        if passengers:
            steps.log(answer.action, battlefield, passengers)


def _blocking(handler: Callable[[prompts.Answer], None]) -> prompts.Kind:
    """Once such a prompt is answered or dismissed, the battle goes on."""

    def answered(answer: prompts.Answer) -> None:
        handler(answer)
        advance_after_prompt(answer.action, answer.prompt)

    return prompts.Kind(answered, dismissed=advance_after_prompt)


PROMPTS = {
    "battle-decision": replace(
        _blocking(decisions.decide),
        why_not=decisions.why_not,
        offer=decisions.offer,
        watches=("characters.character.harm", "characters.castmember.harm", "battles.combatant.harm"),
    ),
    "battle-defy": _blocking(decisions.accept_or_defy),
    "personal-action": replace(
        _blocking(_settle_personal_action), offer=_personal_action_offer, watches=("battles.combatant.out",)
    ),
    "pursuit": prompts.Kind(decisions.pursue, lapses=True),
    "v-harm": _blocking(shouldering.apply_effects),
    "v-harm-roll": _blocking(shouldering.roll_v_harm),
}
