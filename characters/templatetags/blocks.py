from collections.abc import Iterable

from django import template

from characters.models import CastMember, Character, Gear
from characters.selectors.blocks import BlockView
from characters.selectors.values import blocks_of
from games.format.game import Game
from games.rules import blocks as block_rules
from games.rules.formulas import read_formula

register = template.Library()


@register.filter
def blocks(character: Character) -> list[BlockView]:
    return [BlockView(owned) for owned in blocks_of(character)]


@register.filter
def own_fields(character: Character) -> BlockView:
    fields = character.campaign.game.fields_for(character.playbook)
    return BlockView(block_rules.own_fields(fields, character.values))


@register.filter
def card_fields(member: CastMember, game: Game) -> BlockView:
    return BlockView(block_rules.own_fields(game.cast_fields, member.values))


@register.filter
def of_block(cast: Iterable[CastMember], key: str) -> list[CastMember]:
    """With no key, those that belong to no block."""
    return [member for member in cast if member.block.partition("/")[0] == key]


@register.filter
def stands_for_block(gear: Gear, character: Character) -> bool:
    block = character.campaign.game.block(character.blocks.get(gear.block, ""))
    return bool(block and block.as_gear)


@register.filter
def with_cards(panels: Iterable[BlockView]) -> list[BlockView]:
    return [each for each in panels if each.has_card]


@register.filter
def is_formula(text: str) -> bool:
    return read_formula(text) is not None
