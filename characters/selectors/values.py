"""A sheet's fields, by the keys that effects and the API name them with."""

from characters.models import Character
from games.format.base import Value
from games.format.fields import Field
from games.rules.blocks import Owned, on_sheet
from games.rules.naming import COLUMNS
from games.rules.pieces import Due, due


def blocks_of(character: Character) -> list[Owned]:
    return on_sheet(character.campaign.game, character.blocks, character.values, character.playbook)


def block_of(character: Character, key: str) -> Owned | None:
    return next((each for each in blocks_of(character) if each.key == key), None)


def piece_of(character: Character, key: str) -> Due | None:
    """By the `block` of one of their cast members or pieces of gear."""
    return due(blocks_of(character), character.name).get(key)


def locate(character: Character, key: str) -> tuple[Owned, Field] | None:
    """The block and the field that a flat key names."""
    found = ((each, field) for each in blocks_of(character) for field in each.block.fields)
    return next(((each, field) for each, field in found if each.flat(field.key) == key), None)


def fields_of(character: Character) -> dict[str, Field]:
    return {each.flat(field.key): field for each in blocks_of(character) for field in each.block.fields}


def values_of(character: Character) -> dict[str, Value]:
    return {key: value for each in blocks_of(character) for key, value in each.values.items()}


def number_of(character: Character, key: str) -> int | None:
    """None if the sheet has no such number."""
    column, _, stat = key.partition(".")
    if column == "stats":
        value = character.stats.get(stat)
    else:
        value = values_of(character).get(key, getattr(character, key) if key in COLUMNS else None)
    return value if isinstance(value, int) else None


def label_of(character: Character, key: str) -> str:
    field = fields_of(character).get(key)
    if key.startswith("stats."):
        return character.campaign.game.stat_name(key.removeprefix("stats."))
    return field.label.lower() if field else key.replace("-", " ")


def marks_of(character: Character) -> int:
    """Their experience, wherever the game keeps it."""
    field = character.campaign.game.experience.field
    return (number_of(character, field) or 0) if field else character.experience
