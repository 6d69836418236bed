"""Gaining and losing blocks."""

from collections.abc import Mapping

from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.services.action import Action, act
from characters.models import Character
from characters.selectors.values import block_of, blocks_of, label_of, locate, number_of
from characters.services import effects, values
from characters.services.effects import Scene
from characters.services.steps import take_control
from common.errors import Code, Conflict, Invalid, NotFound
from games.format.base import Value
from games.format.blocks import Block
from games.format.effects import GainBlock
from games.rules.blocks import MOST_BLOCKS, key_for, regained


def add_block(*, actor: Member, character: Character, block: str) -> Character:
    with act(actor) as action:
        character, found = take_control(action, character), action.game.block(block)
        if found is None:
            raise Invalid("block", f"{action.game.name} has no block “{block}”.")
        if key_for(found, character.blocks) in character.blocks:
            raise Conflict(f"{character} already has the {found.name} block, and a sheet can have only one.")
        if found.under and found.under not in character.blocks:
            raise Conflict(f"{character} needs the {found.under} block first.")
        gain(action, character, found, {})
        action.log("edit", f"{character}’s sheet gains a block: {found.name}.", about=[character.pk])
    return character


def remove_block(*, actor: Member, character: Character, key: str) -> None:
    with act(actor) as action:
        character = take_control(action, character)
        if (owned := block_of(character, key)) is None:
            raise NotFound(f"{character} has no such block.")
        lose(action, character, key)
        action.log("edit", f"{character}’s sheet loses a block: {owned.title}.", about=[character.pk])


def gain(action: Action, character: Character, block: Block, start: Mapping[str, Value]) -> str:
    """Gives its key on the sheet. `start` is by the block's own keys."""
    key = key_for(block, character.blocks)
    if had := block_of(character, key):
        kept = regained(had.filled, start)
        for field in had.filled.in_order(start):
            values.set_value(action, character, had.flat(field.key), kept[field.key])
        return key
    if len(character.blocks) >= MOST_BLOCKS:
        raise Conflict(f"A sheet holds at most {MOST_BLOCKS} blocks.", code=Code.LIMIT_REACHED)
    action.set(character, f"blocks.{key}", block.key, Shown("Belonging", new=block.name, who=character.name))
    for name, value in start.items():
        action.set(character, f"values.{key}-{name}", value)
    if block.under:
        action.rely_on(character, f"blocks.{block.under}")
    return key


def lose(action: Action, character: Character, key: str) -> None:
    """What was set in it goes too, and so do the blocks listed under it."""
    for owned in blocks_of(character):
        if key in (owned.key, owned.block.under):
            for name in owned.filled.fields:
                action.set(character, f"values.{owned.flat(name)}", None)
            action.set(character, f"blocks.{owned.key}", None, Shown("Belonging", old=owned.title, who=character.name))


def buy(*, actor: Member, character: Character, key: str) -> Character:
    """Pay a field's price for more of it."""
    with act(actor) as action:
        character = take_control(action, character)
        owned, field = locate(character, key) or (None, None)
        if not (owned and field and field.price):
            raise NotFound(f"{character} has no such thing to buy.")
        price, currency = field.price, label_of(character, field.price.field)
        if owned.filled.values[field.key] == owned.filled.most(field.key):
            raise Conflict(f"{character} has no room for more {field.label.lower()}.")
        if (number_of(character, price.field) or 0) < price.amount:
            raise Conflict(f"That costs {price.amount} {currency}, which {character} doesn’t have.")
        values.add(action, character, price.field, -price.amount)
        values.add(action, character, key, price.buys)
        text = f"{character} spends {price.amount} {currency} on {field.label.lower()}."
        action.log("edit", text, about=[character.pk])
    return character


@effects.apply.register
def _gain(effect: GainBlock, scene: Scene) -> None:
    block = scene.action.game.block(effect.block)
    assert block
    gain(scene.action, scene.roller, block, effect.values)
