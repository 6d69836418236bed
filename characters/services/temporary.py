"""Standing rules that a move puts on a sheet for a while."""

from collections.abc import Collection, Iterable
from itertools import chain, count

from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.services.action import Action, act
from characters.models import Character
from characters.rules.temporary import TemporaryRule
from characters.selectors.repertoire import repertoire
from characters.services import effects
from characters.services.effects import Scene
from characters.services.steps import take_control
from common.errors import Invalid, NotFound
from common.words import filled, listed, sentences
from games.format.effects import Effect, Temporary
from games.format.move import Move
from games.rules.standing import Held, Situation, Term, in_force, terms_of


@effects.apply.register
def _put(effect: Temporary, scene: Scene) -> None:
    """Those that one roll uses up add together. Any other takes the place of the last from the same move."""
    character = scene.character(effect.who)
    if character is None:
        return
    rule = TemporaryRule(move=scene.move.key, name=scene.public_title, effect=effect, giver=scene.roller.pk)
    kept = {key for key, each in character.temporary_rules.items() if "used" in (effect.until, each.effect.until)}
    key = next(each for each in chain([rule.move], (f"{rule.move}-{n}" for n in count(2))) if each not in kept)
    shown = Shown(rule.name, new=rule.described, who=character.name)
    scene.action.set(character, f"temporary.{key}", rule.model_dump(mode="json"), shown)


def end_rule(*, actor: Member, character: Character, key: str, choice: str = "") -> Character:
    with act(actor) as action:
        character = take_control(action, character)
        rule = character.temporary_rules.get(key)
        if rule is None:
            raise NotFound(f"{character} is under no such rule.")
        endings = {each.key: each for each in rule.effect.endings}
        if choice and choice not in endings:
            raise Invalid("choice", f"Choose {listed([*endings, 'nothing'], 'or')}.")
        lift(action, character, key)
        said = ""
        if choice:
            scene = _play(action, character, rule, endings[choice].effects)
            said = filled(endings[choice].says, scene.context)
        action.log("edit", sentences(f"{rule.name} no longer applies to {character}.", said), about=[character.pk])
    return character


def use(action: Action, character: Character, counted: Collection[Held]) -> None:
    """These rules have counted in one of the character's rolls."""
    for key, rule in character.temporary_rules.items():
        if rule.held not in counted:
            continue
        action.rely_on(character, f"temporary.{key}")
        if rule.effect.until == "used":
            lift(action, character, key)
        elif rule.effect.first_use:
            used = rule.model_copy(update={"effect": rule.effect.model_copy(update={"first_use": ()})})
            action.set(character, f"temporary.{key}", used.model_dump(mode="json"))
        _play(action, character, rule, rule.effect.first_use)


def draw_on(action: Action, character: Character, to: str, move: str) -> list[Term]:
    """What their rules add to a sum of this move. Those that were for one use are gone."""
    counted = in_force(repertoire(character).standing.bearing_on(to, Situation(move)), ())
    use(action, character, counted)
    return terms_of(counted)


def lapse(action: Action, character: Character, *moments: str) -> None:
    for key, rule in character.temporary_rules.items():
        if rule.effect.until in moments:
            lift(action, character, key)


def lapse_with_session(action: Action) -> None:
    for character in action.all(Character.objects.all()):
        lapse(action, character, "battle-end", "session-end")


def lift(action: Action, character: Character, key: str) -> None:
    rule = character.temporary_rules[key]
    action.set(character, f"temporary.{key}", None, Shown(rule.name, old=rule.described, who=character.name))


def _play(action: Action, character: Character, rule: TemporaryRule, played: Iterable[Effect]) -> Scene:
    giver = action.find(Character, rule.giver) or character
    scene = Scene.of(action, Move(key=rule.move, name=rule.name), giver, character)
    scene.play(played)
    return scene
