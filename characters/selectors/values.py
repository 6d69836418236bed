"""A sheet's fields, by the keys that effects and the API name them with."""

from characters.models import Character
from games.format.base import Value
from games.format.fields import Field

# The columns that a game's data can name as if they were fields.
COLUMNS = ("barter", "forward", "ongoing", "stabilized")


def fields_of(character: Character) -> dict[str, Field]:
    game = character.campaign.game
    blocks = ((key, game.block(kind)) for key, kind in sorted(character.blocks.items()))
    of_blocks = {f"{key}-{field.key}": field for key, block in blocks if block for field in block.fields}
    return {field.key: field for field in game.fields} | of_blocks


def values_of(character: Character) -> dict[str, Value | None]:
    return {key: character.values.get(key, field.default) for key, field in fields_of(character).items()}


def number_of(character: Character, key: str) -> int | None:
    """None if the sheet has no such number."""
    column, _, stat = key.partition(".")
    if column == "stats":
        value = character.stats.get(stat)
    else:
        value = getattr(character, key) if key in COLUMNS else values_of(character).get(key)
    return value if isinstance(value, int) else None


def label_of(character: Character, key: str) -> str:
    field = fields_of(character).get(key)
    return field.label.lower() if field else key.removeprefix("stats.").replace("-", " ")
