"""Learning the game's moves, with what they bring, and losing them again."""

from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.services.action import Action, act
from characters.models import Character, CustomMove
from characters.selectors.rulebook import Rulebook
from characters.services import armor, blocks, effects, experience, values
from characters.services.effects import Scene
from characters.services.steps import take_control
from common.errors import Conflict, Invalid, NotFound
from common.words import capitalized
from games.format.effects import Learn
from games.format.move import Move
from games.rules import building


def add_known_move(*, actor: Member, character: Character, move: str, buy: bool = False) -> Character:
    """`buy` pays for it in experience. Only the MC can buy one from beyond the character's own lists."""
    with act(actor) as action:
        character = take_control(action, character)
        found = learnable(Rulebook.read(action.campaign), move, "move")
        if found.key in character.known:
            raise Conflict(f"{character} already has {found.name}.")
        if buy:
            _pay_for(action, character, found)
        learn(action, character, found)
        text = f"{character} {'buys' if buy else 'gains'} the {action.game.words.own_move} {found.name}."
        action.log("move", text, about=[character.pk], data={"move": found.key})
    return character


def remove_known_move(*, actor: Member, character: Character, key: str) -> None:
    with act(actor) as action:
        character = take_control(action, character)
        if key not in character.known:
            raise NotFound(f"{character} has no such move.")
        move, written = effects.move_named(action, key, key), action.find(CustomMove, key)
        with action.in_secret(written.secret_of if written else ""):
            forget(action, character, move)
            text = f"{character} loses the {action.game.words.own_move} {move.name}."
            action.log("move", text, about=[character.pk], data={"move": key})


def _pay_for(action: Action, character: Character, move: Move) -> None:
    action.game.require("skills")
    if action.game.start and not action.actor.is_mc and (reason := character.background.why_not(move)):
        raise Invalid("move", f"{reason} The {action.game.master} can allow it, by buying it for them.")
    experience.pay_for_skill(action, character)


def learnable(rulebook: Rulebook, key: str, field: str) -> Move:
    rulebook.require_shown(key, field)
    move = next((each for each in rulebook.all if each.key == key), None)
    if move is None:
        raise Invalid(field, f"{rulebook.game.name} has no move “{key}”.")
    if move.group != "learned":
        whose = "comes with its playbook" if move.group == "special" else "is a move that everyone has"
        raise Invalid(field, f"{move.name} {whose}.")
    return move


def learn(action: Action, character: Character, move: Move, *, with_gains: bool = True) -> None:
    """Without its gains, for a sheet that already counts them."""
    if move.key in character.known:
        return
    stats, owned = character.stats, set(character.blocks)
    if with_gains:
        Scene.of(action, move, character).play(move.gains)
    gave = {
        "stats": {stat: value - stats[stat] for stat, value in character.stats.items() if value != stats[stat]},
        "blocks": sorted(character.blocks.keys() - owned),
    }
    noun = capitalized(action.game.words.own_move)
    action.set(character, f"known.{move.key}", gave, Shown(noun, new=move.name, who=character.name))
    if move.rules:
        armor.work_out(action, character)


def forget(action: Action, character: Character, move: Move) -> None:
    """The stats, ticks and blocks that it gave go with it. People and gear stay."""
    gave = character.known[move.key]
    noun = capitalized(action.game.words.own_move)
    action.set(character, f"known.{move.key}", None, Shown(noun, old=move.name, who=character.name))
    for stat, amount in gave["stats"].items():
        values.add(action, character, f"stats.{stat}", -amount)
    for tick in building.ticks_of(move):
        values.set_value(action, character, tick, False)
    for block in gave["blocks"]:
        blocks.lose(action, character, block)
    armor.work_out(action, character)


@effects.apply.register
def _learn(effect: Learn, scene: Scene) -> None:
    learn(scene.action, scene.roller, effects.move_named(scene.action, effect.move, effect.move))
