"""The effects that bear on other rolls and other moves."""

from campaigns.rules.change import Shown
from characters.services import effects
from characters.services.effects import Scene
from common.words import signed
from games.format.effects import AdjustRoll, Assist, Mark, Play, Temporary
from games.format.standing import Bonus
from moves.models import Help
from moves.rules.modifiers import modifier
from moves.selectors.rolls import open_rolls
from moves.services import markers, requests, revisions


@effects.apply.register
def _assist(effect: Assist, scene: Scene) -> None:
    context = scene.context
    if context["target_character"]:
        given = Help(
            by=scene.roller, target_id=context["target_id"], roll_id=context["target_roll"], value=effect.amount
        )
        waits = Shown(f"{context['target']}’s next roll", new=signed(effect.amount))
        scene.action.add(given, waits if effect.amount and not given.roll_id else None)


@effects.apply.register
def _mark(effect: Mark, scene: Scene) -> None:
    markers.mark(scene.action, effect.kind, scene.roller, scene.context)


@effects.apply.register
def _adjust_roll(effect: AdjustRoll, scene: Scene) -> None:
    action, character, name = scene.action, scene.character(effect.who), scene.public_title
    if character is None:
        return
    known = (each for each in open_rolls(action.campaign) if each.secret_of in ("", scene.roller.pk))
    theirs = (each for each in known if each.character_id == character.pk)
    found = next((each for each in theirs if not each.move.adverse and each.pk != scene.context.get("roll")), None)
    if found is None:
        scene.play([Temporary(rule=Bonus(to="roll", amount=effect.amount), until="used", who=effect.who)])
        return
    roll, cause = action.fresh(found), f"{name} {'lifts' if effect.amount > 0 else 'drags down'}"
    added = modifier("rule", name, effect.amount)
    action.afterwards.append(lambda: revisions.revise(action, roll, cause, modifiers=[*roll.modifiers, added]))


@effects.apply.register
def _play(effect: Play, scene: Scene) -> None:
    action, character = scene.action, scene.character(effect.who)
    if character is None:
        return
    move = effects.move_named(action, effect.move, effect.move)
    is_roller = effect.who == "roller"
    inner = Scene(action, move, scene.context) if is_roller else Scene.of(action, move, character, scene.roller)
    if not effect.tier:
        aim = {name: inner.context[key] for name, key in [("target", "target_id"), ("target_name", "target_name")]}
        intent = {"move": move.key, "granted": True, "without": list(effect.without), **(aim if move.target else {})}
        if move.weapon:
            armed = ("weapon",) if inner.context.get("weapon") else ("amount", "ap")
            intent |= {name: inner.context[name] for name in armed}
        requests.ask_for_roll(action, character, intent, asker=scene.move.title)
    elif outcome := move.outcome(effect.tier):
        inner.play(outcome.effects)
