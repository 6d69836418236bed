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
from campaigns.rules.move import Option
from campaigns.rules.words import ending, sentences
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import Character
from moves.models import Roll

_SEEN = "Everyone has seen the spends."


def advance(action: Action, battle_id: str) -> None:
    """Take the battle as far as it can go before it needs a person again."""
    while _step(action, steps.load(action, battle_id)):
        pass


def advance_afterwards(action: Action, battle_id: str) -> None:
    action.afterwards.append(partial(advance, action, battle_id))


def advance_after_prompt(action: Action, prompt: Prompt) -> None:
    advance_afterwards(action, prompt.context["battle"])


def _step(action: Action, field: Battlefield) -> bool:
    """Return whether the stage has changed."""
    battle = field.battle
    stage = battle.stage
    beaten = [side for side in field.fight.sides if not field.on(side)]
    if battle.is_over or (stage == Stage.SETUP and battle.round == 1):
        return False
    if beaten:
        left = field.side_name(OTHER[beaten[0]])
        text = f"Nobody is left in the fight{'.' if len(beaten) > 1 else f' against {left}.'}"
        if stage == Stage.ACTING:
            harm.record_exchange(action, field, [])
        steps.finish(action, field, text)
        steps.log(action, field, f"{text} The {field.fight.name} is over.")
    elif stage in (Stage.DRIVING, Stage.SPENDING):
        _collect_seals(action, field)
    elif stage == Stage.V_HARM and not steps.awaited(action, field, "v-harm-roll", "v-harm"):
        begin_phase(action, field, Stage.SPENDING)
        steps.log(action, field, "The driving is settled. Now everyone else.")
    elif stage == Stage.ACTING and not steps.awaited(action, field, "personal-action"):
        steps.build_on_the_past(action, field)
        harm.exchange(action, field)
    elif stage == Stage.DECIDING:
        decisions.ask(action, field)
    return battle.stage != stage


def begin_phase(action: Action, field: Battlefield, stage: Stage, cautious: Sequence[str] = ()) -> None:
    """In a road war the drivers spend first, and don't roll again."""
    battle, declared = field.battle, steps.present_round(field).budgets
    steps.build_on_the_past(action, field)
    action.set(battle, "stage", stage.value)
    spender = partial(Spender, battle=battle, round=battle.round, stage=stage.value)
    for each in field.fighting:
        if each.character_id and (each in field.drivers) == (stage == Stage.DRIVING):
            tags = {option.tag: each.car[option.tag] for option in field.fight.phase(stage).options if option.tag}
            who = {"key": each.key, "name": each.name, "side": each.side, "character_id": each.character_id}
            action.add(spender(**who, tags=tags, state=Spender.State.ROLLING.value))
    for key, name, side, _ in (purse for purse in field.purses if purse.stage == stage):
        points = {"budget": spends.budget(declared[key], key in cautious), "cautious": key in cautious}
        action.add(spender(key=key, name=name, side=side, **points, state=Spender.State.CHOOSING.value))


def _collect_seals(action: Action, field: Battlefield) -> None:
    spenders = steps.spenders(action, field, field.battle.stage)
    in_the_fight = [*(each.key for each in field.fighting), *(purse.key for purse in field.purses)]
    for spender in spenders:
        has_nothing = spender.budget == 0 and not any(spender.tags.values())
        if not spender.is_sealed and (has_nothing or spender.key not in in_the_fight):
            action.set(spender, "state", Spender.State.SEALED.value)
            steps.log(action, field, f"There is nothing to spend for {spender}.", "seal", spender=spender.key)
    if all(spender.is_sealed for spender in spenders):
        _reveal(action, field, spenders, in_the_fight)


def _reveal(action: Action, field: Battlefield, spenders: Sequence[Spender], in_the_fight: Sequence[str]) -> None:
    seals = Seal.objects.filter(spender__in=spenders)
    sealed = dict(seals.values_list("spender", "spend"))
    for spender in spenders:
        action.set(spender, "revealed", sealed.get(spender.pk, []) if spender.key in in_the_fight else [])
    seals.delete()
    # Nothing in a battle before a reveal can be undone, and that includes help with its rolls.
    steps.build_on_the_past(action, field)
    for roll in action.all(Roll.objects.filter(pk__in=[spender.roll for spender in spenders], last_seq__gt=0)):
        action.build_on(roll.last_seq)
    is_driving = field.battle.stage == Stage.DRIVING
    action.set(field.battle, "stage", (Stage.V_HARM if is_driving else Stage.ACTING).value)
    if is_driving:
        results = shouldering.drive(action, field, bought(spenders, field.fight))
    else:
        results = _settle_contest(action, field, spenders)
        _ask_about_personal_actions(action, field, spenders)
    told = [
        {"spender": each.key, "name": each.name, "spend": each.revealed, "text": described(field, each)}
        for each in spenders
    ]
    title = "The drivers reveal" if is_driving else f"Round {field.battle.round} revealed"
    text = sentences(f"{title}.", *(f"{each['name']}: {each['text']}." for each in told), *results)
    steps.log(action, field, text, "reveal", final=_SEEN, title=title, spends=told, results=results)


def _settle_contest(action: Action, field: Battlefield, spenders: Sequence[Spender]) -> list[str]:
    if not field.fight.has_winner:
        return []
    winner, margin = spends.contest(bought(spenders, field.fight), field.battle.free_point)
    action.set(steps.present_round(field), "winner", winner)
    action.set(steps.present_round(field), "margin", margin)
    return [field.result]


def _ask_about_personal_actions(action: Action, field: Battlefield, spenders: Sequence[Spender]) -> None:
    exits = [
        Option(
            key=f"out:{each.key}",
            label=f"{each} gets out",
            says=f"{each} is out of the battle, unharmed by this round.",
        )
        for each in field.fighting
    ]
    for spender in spenders:
        for line in lines(spender.revealed):
            option = spender.phase.option(line.option)
            if option and option.does == "personal":
                context = steps.about(field, spender=spender.name, quote=ending(line.note))
                for _ in range(line.points):
                    prompts.ask(action, "personal-action", of=None, context=context, options=exits)


def _settle_personal_action(answer: prompts.Answer) -> None:
    field = steps.field_of(answer.action, answer.prompt)
    if leaver := field.find(answer.choice.partition("out:")[2]):
        steps.take_out(answer.action, field, leaver)


def withdraw_character(action: Action, character: Character) -> None:
    """Someone who has died or retired leaves every battle that is still going."""
    for combatant in action.all(Combatant.objects.filter(character=character, out=False, battle__ended_seq=None)):
        steps.take_out(action, steps.load(action, combatant.battle_id), combatant)
        advance_afterwards(action, combatant.battle_id)


def _holding_up(handler: Callable[[prompts.Answer], None]) -> prompts.Kind:
    """Once such a prompt is answered or dismissed, the battle goes on."""

    def answered(answer: prompts.Answer) -> None:
        handler(answer)
        advance_after_prompt(answer.action, answer.prompt)

    return prompts.Kind(answered, dismissed=advance_after_prompt)


PROMPTS = {
    "battle-decision": replace(_holding_up(decisions.decide), why_not=decisions.why_not),
    "battle-defy": _holding_up(decisions.accept_or_defy),
    "personal-action": _holding_up(_settle_personal_action),
    "pursuit": prompts.Kind(decisions.pursue),
    "v-harm": _holding_up(shouldering.apply_effects),
    "v-harm-roll": _holding_up(shouldering.roll_v_harm),
}
