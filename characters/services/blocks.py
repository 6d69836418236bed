"""Gaining and losing blocks."""

from campaigns.rules.change import Shown
from campaigns.services.action import Action
from characters.models import Character
from characters.services import effects, values
from characters.services.effects import Scene
from games.format.effects import GainBlock


@effects.apply.register
def _gain(effect: GainBlock, scene: Scene) -> None:
    action, character, block = scene.action, scene.roller, scene.action.game.block(effect.block)
    assert block
    action.set(character, f"blocks.{block.key}", block.key, Shown("Gains", new=block.name, who=character.name))
    for key, value in effect.values.items():
        values.set_value(action, character, f"{block.key}-{key}", value)


def lose(action: Action, character: Character, key: str) -> None:
    if block := action.game.block(character.blocks.get(key, "")):
        action.set(character, f"blocks.{key}", None, Shown("Block", old=block.name, who=character.name))
