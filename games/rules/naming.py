"""The keys that a move can name a sheet's values by."""

from games.format.fields import Field
from games.format.game import Game

_COLUMNS = {"barter": "number", "forward": "number", "ongoing": "number", "stabilized": "tick", "toughness": "tick"}


def sheet_fields(game: Game) -> dict[str, Field]:
    """A block's are labelled with the block."""
    found = {field.key: field for field in game.fields}
    found |= {
        key: Field(key=key, label=key, type=kind) for key, kind in _COLUMNS.items() if key not in game.lacks.fields
    }
    found |= {f"stats.{stat}": Field.model_construct(key=stat, label=stat, type="number") for stat in game.stat_keys}
    for block in game.blocks:
        for field in block.fields:
            found[f"{block.key}-{field.key}"] = field.model_copy(update={"label": f"{block.name}: {field.label}"})
    return found
