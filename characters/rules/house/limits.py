"""How large a custom move may be, which numbers it may hold, and which of a sheet's fields it may name."""

from typing import Any

from characters.rules import sheet
from characters.rules.sheet import Range
from common.errors import Invalid
from common.lengths import LINE_LENGTH, MOST_TAGS
from games.format.fields import Field
from games.format.game import Game

MOST_EFFECTS = 60
# Of lists and tables within each other. It leaves room for a choice within a choice within a choice.
MOST_DEPTH = 16
# What one result may give: hold or choices, and experience.
COUNT = Range(0, 10)
MARKS = Range(0, sheet.MARKS_PER_IMPROVEMENT - 1)
AMOUNT = Range(-99, 99)
COST = Range(0, 20)

# By the kind of effect or rule.
NUMBERS: dict[str, dict[str, Range]] = {
    "add": {"amount": AMOUNT, "most": sheet.COUNTER},
    "adjust-roll": {"amount": sheet.MODIFIER},
    "bonus": {"amount": sheet.MODIFIER},
    "cast": {"weapon": sheet.WEAPON, "armor": sheet.ARMOR},
    "choose": {"count": Range(1, COUNT.most)},
    "data-point": {"amount": Range(1, COUNT.most)},
    "experience": {"amount": Range(1, MARKS.most)},
    "forward": {"amount": sheet.MODIFIER},
    "harm": {"amount": sheet.WEAPON},
    "heal": {"amount": sheet.HARM, "to": sheet.HARM},
    "hold": {"amount": Range(1, COUNT.most)},
    "hx": {"amount": Range(-5, 5), "to": sheet.HX},
    "natural-armor": {"amount": sheet.ARMOR},
}


def check_size(value: Any, part: str, depth: int = 0) -> None:
    """For one part of a move as plain data, before or after it has been given its shape."""
    if depth > MOST_DEPTH:
        raise Invalid(part, "Its choices are nested too deeply.")
    if isinstance(value, dict | list | tuple):
        if len(value) > MOST_TAGS:
            raise Invalid(part, f"A list holds at most {MOST_TAGS} things.")
        for inner in value.values() if isinstance(value, dict) else value:
            check_size(inner, part, depth + 1)
    elif isinstance(value, str) and len(value) > LINE_LENGTH:
        raise Invalid(part, f"Use at most {LINE_LENGTH} characters for each line.")
    elif isinstance(value, int) and value not in sheet.COUNTER.values:
        raise Invalid(part, f"No number may be beyond {sheet.COUNTER.most}.")


def sheet_fields(game: Game) -> dict[str, Field]:
    """The numbers and the ticks that a move can name, by key. A block's are labelled with the block."""
    columns = [
        ("barter", "number"),
        ("forward", "number"),
        ("ongoing", "number"),
        ("stabilized", "tick"),
        ("toughness", "tick"),
    ]
    found = {key: Field(key=key, label=key, type=kind) for key, kind in columns if key not in game.lacks.fields}
    found |= {f"stats.{stat}": Field(key=stat, label=stat, type="number") for stat in game.stat_keys}
    found |= {field.key: field for field in game.fields}
    for block in game.blocks:
        for field in block.fields:
            found[f"{block.key}-{field.key}"] = field.model_copy(update={"label": f"{block.name}: {field.label}"})
    return {key: field for key, field in found.items() if field.is_number or field.type == "tick"}
