"""The keys that a move can name a sheet's values by."""

from games.format.fields import Field
from games.format.game import Game

# The columns of a character that a game's data can name as if they were fields.
COLUMNS = {"barter": "number", "forward": "number", "ongoing": "number", "stabilized": "tick", "toughness": "tick"}


def sheet_fields(game: Game) -> dict[str, Field]:
    """A game's own field takes the place of a column with its key. A block's are labelled with the block."""
    found = {key: Field(key=key, label=key, type=kind) for key, kind in COLUMNS.items() if key not in game.lacks.fields}
    found |= {f"stats.{stat}": Field.model_construct(key=stat, label=stat, type="number") for stat in game.stat_keys}
    found |= {field.key: field for field in game.fields}
    for block in game.blocks:
        for field in block.fields:
            found[f"{block.key}-{field.key}"] = field.model_copy(update={"label": f"{block.name}: {field.label}"})
    return found


def numbers_and_ticks(game: Game) -> dict[str, Field]:
    """Those that a custom move can name."""
    return {key: field for key, field in sheet_fields(game).items() if field.is_number or field.type == "tick"}
