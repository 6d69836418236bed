"""After the harm: who decides whether the battle goes on, and what follows."""

from battles.models import Battle, Combatant
from battles.rules import road
from battles.rules.exchange import OTHER
from battles.selectors.battlefield import Battlefield
from battles.services import harm, steps
from campaigns.models import Prompt
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import Status
from characters.rules.harm import FULL_CLOCK
from characters.services.steps import leave_play
from common.words import ending, filled, sentences
from games.format.base import Option
from games.format.fight import Choice, Decision

# An NPC with this much harm may be declared dead.
_MORTAL_HARM = 2
# What a single combat hands on to the chase that follows it, where the MC set it.
_CARRIED_OVER = ("weapon", "ap", "ranges", "armor", "size")


def ask(action: Action, battlefield: Battlefield) -> None:
    """Ask whoever has yet to choose. It is asked again if whoever had the prompt has left the fight."""
    round = steps.present_round(battlefield)
    decision = battlefield.fight.decision(round.winner)
    if decision is None or decision.by == "nobody":
        choice = decision.choices[0] if decision else Choice(key="", label="", says="The brawl dies down, for now.")
        _conclude(action, battlefield, choice.says, ends=choice.ends)
        steps.log(action, battlefield, choice.says)
        return
    # Settled once, since cars can still be moved while the sides are choosing.
    action.set(round, "deciders", round.deciders or _deciders(battlefield, decision))
    asked = [prompt.context["side"] for prompt in steps.awaited(action, battlefield, "battle-decision", "battle-defy")]
    if _is_defiable(battlefield) and round.choices:
        questions = [(OTHER[round.winner], "battle-defy")]
    else:
        questions = [(side, "battle-decision") for side in round.deciders if side not in round.choices]
    for side, kind in questions:
        if side not in asked:
            _ask_side(action, battlefield, kind, side)


def _deciders(battlefield: Battlefield, decision: Decision) -> list[str]:
    winner = steps.present_round(battlefield).winner
    if decision.by == "trailing":
        return road.trailing({side: [car.position or 0 for car in _cars(battlefield, side)] for side in "ab"})
    return {"both": ["a", "b"], "winner": [winner], "loser": [OTHER.get(winner, "")]}.get(decision.by, [decision.by])


def _cars(battlefield: Battlefield, side: str) -> list[Combatant]:
    """A side's own cars. With none left, it is wherever its boarders are."""
    own = [driver for driver in battlefield.drivers if driver.side == side]
    return own or [car for each in battlefield.on(side) if (car := battlefield.car_of(each))]


def _ask_side(action: Action, battlefield: Battlefield, kind: str, side: str) -> None:
    """It goes to the first PC listed on the side, or else to the MC."""
    us, them = battlefield.side_name(side), battlefield.side_name(OTHER[side])
    pc = next(iter(battlefield.pcs_on(side)), None)
    context = steps.prompt_context(
        battlefield, side=side, result=battlefield.result or "The shooting pauses.", us=us, them=them
    )
    prompts.ask(action, kind, of=pc.pk if pc else None, context=context)
    steps.log(action, battlefield, f"The {'choice' if kind == 'battle-decision' else 'last word'} falls to {us}.")


def offer(action: Action, prompt: Prompt) -> prompts.Offer:
    battlefield = steps.battlefield_of(action, prompt)
    decision = battlefield.fight.decision(steps.present_round(battlefield).winner)
    assert decision
    unless = " That is, unless it is defied." if _is_defiable(battlefield) else ""
    return prompts.Offer(
        [
            Option(key=each.key, label=each.label, says=filled(each.says, prompt.context) + unless)
            for each in decision.choices
        ]
    )


def _may_die(combatant: Combatant) -> bool:
    if combatant.character:
        return combatant.character.harm == FULL_CLOCK
    return (combatant.npc or combatant).harm >= _MORTAL_HARM


def why_not(action: Action, prompt: Prompt, key: str) -> str:
    decisions = action.get(Battle, prompt.context["battle"]).fight.decisions.values()
    if not any(choice.key == key and choice.effect == "dies" for each in decisions for choice in each.choices):
        return ""
    loser = next(iter(steps.battlefield_of(action, prompt).on(prompt.context["side"])), None)
    return f"{loser} isn’t hurt enough to die." if loser and not _may_die(loser) else ""


def _is_defiable(battlefield: Battlefield) -> bool:
    return battlefield.fight.defiable and steps.present_round(battlefield).margin == 1


def decide(answer: prompts.Answer) -> None:
    action, side = answer.action, answer.context["side"]
    battlefield = steps.battlefield_of(action, answer.prompt)
    round = steps.present_round(battlefield)
    decision = battlefield.fight.decision(round.winner)
    assert decision
    by_key = {choice.key: choice for choice in decision.choices}
    choice = by_key[answer.choice]
    action.set(round, "choices", {**round.choices, side: choice.key})
    told = answer.chosen[0].says.removesuffix(".") + ending(answer.text)
    action.set(round, "decided", sentences(round.decided, told))
    answer.log(battle=battlefield.battle.pk)
    _take_effect(action, battlefield, choice, side)

    ends = [by_key[key].ends for key in round.choices.values()]
    is_complete = len(ends) == len(round.deciders)
    if not _is_defiable(battlefield) and (is_complete or (decision.ends_if == "any" and choice.ends)):
        _conclude(action, battlefield, "", ends=all(ends) if decision.ends_if == "all" else any(ends))
        _log_conclusion(action, battlefield)


def accept_or_defy(answer: prompts.Answer) -> None:
    battlefield = steps.battlefield_of(answer.action, answer.prompt)
    answer.log(battle=battlefield.battle.pk)
    winner = steps.present_round(battlefield).winner
    _conclude(answer.action, battlefield, answer.chosen[0].says, ends=answer.choice == "accept", free_point=winner)
    _log_conclusion(answer.action, battlefield)


def _take_effect(action: Action, battlefield: Battlefield, choice: Choice, side: str) -> None:
    if choice.effect == "costs-harm":
        for combatant in battlefield.on(side):
            harm.hurt(action, battlefield, combatant, 1, "the price of going on", in_exchange=False)
    elif choice.effect == "strikes":
        harm.land(action, battlefield, on=(OTHER[side],))
    elif choice.effect == "dies":
        _kill(action, battlefield, battlefield.on(side)[0])
    elif choice.effect == "pursuit":
        _offer_pursuit(action, hunter=battlefield.on(OTHER[side])[0], quarry=battlefield.on(side)[0])


def _kill(action: Action, battlefield: Battlefield, combatant: Combatant) -> None:
    if combatant.character_id:
        leave_play(action, battlefield.characters[combatant.character_id], Status.DEAD)
    elif combatant.npc:
        action.set(combatant.npc, "finished", True)
    steps.take_out(action, battlefield, combatant)


def _offer_pursuit(action: Action, *, hunter: Combatant, quarry: Combatant) -> None:
    # In the shape of a roll's context, which is what an offer of battle is worded from.
    context = {
        "character_id": hunter.character_id or hunter.npc_id or "",
        "roller": str(hunter),
        "target_id": quarry.character_id or quarry.npc_id or "",
        "target": str(quarry),
        "Target": str(quarry),
        "carried_over": [
            {name: getattr(each, name) for name in _CARRIED_OVER if name not in each.follows}
            for each in (hunter, quarry)
        ],
    }
    prompts.ask(action, "pursuit", of=hunter.character_id, context=context)


def pursue(answer: prompts.Answer) -> None:
    if answer.choice == "pursue":
        prompts.ask(
            answer.action,
            "battle-offer",
            of=None,
            context={**answer.context, "move": "Pursuit"},
            only=["hunters-chase"],
        )


def _conclude(action: Action, battlefield: Battlefield, told: str, *, ends: bool, free_point: str = "") -> None:
    round = steps.present_round(battlefield)
    action.set(round, "decided", sentences(round.decided, told))
    if ends:
        steps.finish(action, battlefield, round.decided)
    else:
        steps.next_round(action, battlefield, free_point=free_point)


def _log_conclusion(action: Action, battlefield: Battlefield) -> None:
    battle = battlefield.battle
    steps.log(
        action,
        battlefield,
        f"The {battle} is over." if battle.is_over else f"The {battle} goes on to round {battle.round}.",
    )
