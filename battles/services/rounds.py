"""What people do in a round: open it, roll, seal, pass, and reward the use of terrain."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from battles.models import Battle, Round, Seal, Spender, Stage
from battles.rules import spends
from battles.selectors.battlefield import Battlefield, Budget
from battles.selectors.battles import require_sealer
from battles.services import engine, lineup, road, sources, steps
from campaigns.models import Member, values
from campaigns.rules.change import Shown
from campaigns.services.action import Action, act, notify_unlogged
from campaigns.services.sessions import ensure_session
from characters.models import Character
from characters.services.effects import Scene
from characters.services.steps import take_control
from common.errors import Conflict, Forbidden, Invalid, NotFound
from common.words import ending, listed, sentences
from games.format.effects import Run
from moves.models import Roll
from moves.rules.intent import Intent
from moves.rules.modifiers import modifier
from moves.services import revisions, rolls

_SEALS_STAY = "A seal is changed, not undone."
REWARDS = {
    "roll": "+1 to their roll",
    "armor": "+1 armor",
    "harm": "+1 harm for their side",
    "hinder": "−1 to their roll",
    "shot": "a shot they would not have had",
    "move": "a move they would not have had",
}


def open_round(
    *,
    actor: Member,
    battle: Battle,
    terrain: Sequence[str] = (),
    terrain_note: str = "",
    budgets: Mapping[str, int] | None = None,
    cautious: Sequence[str] = (),
) -> Battle:
    with act(actor) as action:
        battlefield = steps.load_as_mc(action, battle)
        battle = battlefield.battle
        if not battle.is_between_rounds:
            steps.require_going(battlefield)
            raise Conflict(f"Round {battle.round} is already open.")
        for each in battlefield.combatants:
            if each.is_out and not each.out:
                steps.take_out(action, battlefield, each)
        lineup.require_enough(battlefield)
        _check_terrain(action, battlefield, terrain)
        declared = _declared(battlefield, budgets or {}, cautious)
        ensure_session(action)
        if battle.is_over:
            action.set(battle, "round", battle.round + 1 if battlefield.round else battle.round)
            action.set(battle, "ended_seq", None)
            action.set(battle, "ending", "")
        action.add(
            Round(
                battle=battle,
                number=battle.round,
                terrain=list(dict.fromkeys(terrain)),
                terrain_note=terrain_note,
                budgets=declared,
            )
        )
        battlefield = steps.load(action, battle.pk)
        engine.begin_phase(
            action, battlefield, Stage.DRIVING if battlefield.fight.driving else Stage.SPENDING, cautious
        )
        for driver in battlefield.drivers:
            if not driver.character_id and driver.key not in cautious:
                road.remind_of_danger(action, battlefield, driver)
        ground = listed(action.game.terrain[key].lower() for key in dict.fromkeys(terrain))
        points = listed(
            _declaration(battlefield, budget, declared[budget.key], cautious) for budget in battlefield.budgets
        )
        text = sentences(
            f"{battlefield.fight.name}, round {battle.round}.",
            f"The terrain is {ground}{ending(terrain_note)}" if ground else "",
            f"The {action.game.master} spends {points}." if points else "",
        )
        steps.log(action, battlefield, text)
        sources.show_hidden(action, battlefield.fighting)
        engine.advance(action, battle.pk)
    return battle


def _declaration(battlefield: Battlefield, budget: Budget, points: int, cautious: Sequence[str]) -> str:
    if budget.stage != Stage.DRIVING:
        return f"{points} for {budget.name} to fight" if battlefield.fight.driving else f"{points} for {budget.name}"
    if budget.key in cautious:
        return f"{spends.budget(points, cautious=True)} for {budget.name} to drive cautiously"
    return f"{points} for {budget.name} to drive"


def roll_for_points(*, actor: Member, battle: Battle, key: str, cautious: bool = False, **intent: Any) -> Roll:
    with act(actor) as action:
        battlefield, spender = _spender(action, battle, key)
        if not spender.character_id:
            raise Conflict(f"The {action.game.master} declares the points for {spender}, with no roll.")
        character = take_control(action, battlefield.characters[spender.character_id])
        if spender.state != Spender.State.ROLLING:
            raise Conflict(f"{spender} has already {'rolled' if spender.roll else 'passed'}.")
        if spender.stage == Stage.DRIVING:
            action.set(spender, "cautious", cautious)
            if not cautious:
                road.remind_of_danger(action, battlefield, steps.named(battlefield, key, "key"))
        elif cautious:
            raise Invalid("cautious", "Only a driver can drive cautiously.")
        if "conditions" in intent:
            steps.tick(action, battlefield, steps.named(battlefield, key, "key"), intent["conditions"])
        wanted = Intent(spender.phase.move, **intent, imposed=steps.use_roll_bonus(action, battlefield, key))
        return rolls.perform(action, character, wanted, prompted=steps.prompt_context(battlefield, spender=spender.pk))


def seal(*, actor: Member, battle: Battle, key: str, round: int, spend: Sequence[dict[str, Any]]) -> Battle:
    with act(actor) as action:
        battlefield = steps.load(action, battle.pk)
        if round != battlefield.battle.round:
            raise Conflict(f"That spend is for round {round}, and the battle is in round {battlefield.battle.round}.")
        battlefield, spender = _spender(action, battle, key)
        require_sealer(action.actor, battlefield.characters.get(spender.character_id or ""))
        earlier = Seal.objects.filter(spender=spender).first()
        if spender.is_sealed and not earlier:
            raise Conflict(f"{spender} has passed, or has nothing to spend.")
        if spender.budget is None:
            raise Conflict(f"{spender} has to roll first.")
        if earlier and earlier.member_id != action.actor.pk:
            raise Forbidden("That seal belongs to the member who made it.")
        targets = [each.key for each in battlefield.targets(spender)]
        given = [spends.Line(**line) for line in spend]
        lines = spends.checked(
            spender.phase, given, spender.budget, spender.tags, targets, battlefield.is_spun_out(spender)
        )
        defaults = {"campaign": action.campaign, "member": action.actor, "spend": [asdict(line) for line in lines]}
        Seal.objects.update_or_create(spender=spender, defaults=defaults)
        if spender.is_sealed:
            # No entry, since nobody else may learn that it has changed. The sealer's other devices must still show it.
            notify_unlogged(action.campaign.pk)
        else:
            action.set(spender, "state", Spender.State.SEALED.value)
            steps.log(
                action, battlefield, f"The spend for {spender} is sealed.", "seal", final=_SEALS_STAY, spender=key
            )
            engine.advance(action, battle.pk)
    return battle


def pass_for(*, actor: Member, battle: Battle, key: str) -> Battle:
    with act(actor) as action:
        steps.load_as_mc(action, battle)
        battlefield, spender = _spender(action, battle, key)
        if spender.is_sealed:
            raise Conflict(f"The spend for {spender} is already sealed.")
        engine.pass_over(action, spender)
        steps.log(action, battlefield, f"{action.actor} passes for {spender}, who spends nothing.", "seal", spender=key)
        engine.advance(action, battle.pk)
    return battle


def reward(*, actor: Member, battle: Battle, combatant: str, reward: str, note: str = "") -> Battle:
    """`combatant` is who it lands on: for `hinder`, the enemy."""
    with act(actor) as action:
        battlefield = steps.load_as_mc(action, battle)
        if (
            not battlefield.fight.terrain
            or battlefield.round is None
            or battlefield.round.exchanged
            or battlefield.battle.is_over
        ):
            raise Conflict("Terrain counts only during a round of a running gunfight or a road war.")
        who = steps.named(battlefield, combatant, "combatant")
        text = f"The terrain gives {who} {REWARDS[reward]}{ending(note)}"
        if reward in ("roll", "hinder"):
            if not who.character_id:
                raise Invalid("combatant", f"{who} doesn’t roll.")
            _adjust_roll(action, battlefield, combatant, +1 if reward == "roll" else -1, text)
            return battle
        if reward in ("armor", "harm"):
            name = f"armor_bonus.{who.key}" if reward == "armor" else f"harm_bonus.{who.side}"
            _add_to(action, battlefield.round, name, 1)
        steps.log(action, battlefield, text)
    return battle


def _adjust_roll(action: Action, battlefield: Battlefield, key: str, amount: int, text: str) -> None:
    """It goes on this round's roll: the one already made if that is still open, or else the one to come."""
    made = action.first(
        Spender.objects.filter(battle=battlefield.battle, round=battlefield.battle.round, key=key).exclude(roll="")
    )
    if made is None:
        _add_to(action, steps.present_round(battlefield), f"roll_bonus.{key}", amount)
        steps.log(action, battlefield, text)
        return
    roll = revisions.require_open(action, action.get(Roll, made.roll))
    steps.log(action, battlefield, text)
    cause = f"The terrain {'lifts' if amount > 0 else 'drags down'}"
    revisions.revise(action, roll, cause, modifiers=[*roll.modifiers, modifier("mc", "terrain", amount)])


def _add_to(action: Action, round: Round, name: str, amount: int) -> None:
    action.set(round, name, (values.read(round, name) or 0) + amount)


def _spender(action: Action, battle: Battle, key: str) -> tuple[Battlefield, Spender]:
    battlefield = steps.load(action, battle.pk)
    stage = battlefield.battle.stage
    if stage not in (Stage.DRIVING, Stage.SPENDING):
        steps.require_going(battlefield)
        unopened = f"The {action.game.master} hasn’t opened the round."
        raise Conflict(unopened if stage == Stage.SETUP else "The spends have been revealed.")
    spender = next((each for each in steps.spenders(action, battlefield, stage) if each.key == key), None)
    if spender is None:
        if battlefield.find(key) or key in (budget.key for budget in battlefield.budgets):
            raise Conflict(f"“{key}” has no spend of its own at this stage.")
        raise NotFound("This battle has no such spender.")
    return battlefield, spender


def _check_terrain(action: Action, battlefield: Battlefield, terrain: Sequence[str]) -> None:
    if terrain and not battlefield.fight.terrain:
        raise Invalid("terrain", f"{battlefield.fight.name} has no terrain.")
    if battlefield.fight.terrain and not (terrain and set(terrain) <= action.game.terrain.keys()):
        labels = map(str.lower, action.game.terrain.values())
        keys = f" By key: {listed(action.game.terrain, 'or')}." if terrain else ""
        raise Invalid("terrain", f"Pick at least one terrain: {listed(labels, 'or')}.{keys}")


def _declared(battlefield: Battlefield, budgets: Mapping[str, int], cautious: Sequence[str]) -> dict[str, int]:
    phases = {budget.key: battlefield.fight.phase(budget.stage) for budget in battlefield.budgets}
    for key, points in budgets.items():
        if key not in phases:
            raise Invalid("budgets", f"The {battlefield.battle.campaign.game.master} doesn’t spend for “{key}”.")
        if points not in phases[key].budgets:
            raise Invalid("budgets", f"The budget for {key} is {listed(map(str, phases[key].budgets), 'or')}.")
    if others := set(cautious) - {budget.key for budget in battlefield.budgets if budget.stage == Stage.DRIVING}:
        raise Invalid("cautious", f"“{min(others)}” is not an NPC driver.")
    return {key: budgets.get(key, phase.usual_budget) for key, phase in phases.items()}


def give_points(scene: Scene, effect: Run) -> None:
    """The outcome of a roll for points. Sealing changes the state, which closes the roll."""
    action = scene.action
    spender = action.get(Spender, scene.context["spender"])
    action.set(spender, "roll", scene.context["roll"])
    action.set(spender, "budget", spends.budget(effect.amount, spender.cautious))
    action.set(spender, "state", Spender.State.CHOOSING.value)
    engine.advance_afterwards(action, spender.battle_id)


def void_seals(action: Action, character: Character) -> None:
    """A seal belongs to the member who made it, so it doesn't follow a character to another."""
    sealed = Seal.objects.filter(spender__character=character)
    for spender in action.all(Spender.objects.filter(pk__in=sealed.values("spender"))):
        action.set(spender, "state", Spender.State.CHOOSING.value, Shown("The seal is void"))
    sealed.delete()
