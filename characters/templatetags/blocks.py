from collections.abc import Iterable
from typing import Any

from django import template

from characters.models import CastMember, Character
from characters.selectors.blocks import BlockView
from characters.selectors.values import blocks_of
from games.rules.blocks import Owned

register = template.Library()


@register.filter
def blocks(character: Character) -> list[BlockView]:
    return [BlockView(owned) for owned in blocks_of(character)]


@register.filter
def of_block(cast: Iterable[CastMember], key: str) -> list[CastMember]:
    """With no key, those that belong to no block."""
    return [member for member in cast if member.block.partition("/")[0] == key]


@register.inclusion_tag("blocks/choices.html")
def block_choices(owned: Owned) -> dict[str, Any]:
    """All that is asked of a new block, as the controls of whatever form it is put in."""
    return {"panel": BlockView(owned), "at": "new"}
