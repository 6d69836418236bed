"""The JSON Schema of a game file, for editors that check and complete one as it is typed."""

import json
from functools import cache
from typing import Any

from games import builtin
from games.format.game import Game

_TEXT = {"type": "string"}


@cache
def as_text() -> str:
    schema = Game.model_json_schema()
    _allow_what_is_completed(schema)
    head = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Tenplus game",
        "description": "The shape of a game file. `tenplus game check` also checks that all that it names exists.",
    }
    return json.dumps(head | schema | head, ensure_ascii=False, indent=1) + "\n"


def _allow_what_is_completed(schema: dict[str, Any]) -> None:
    """The models describe a whole game. A file can be briefer, and one that extends another names only its changes."""
    shapes, properties = schema["$defs"], schema["properties"]
    schema["required"] = ["name"]
    properties["$schema"] = _TEXT
    properties["extends"] = {"enum": list(builtin.all_games())}
    properties["drop"] = {"type": "object", "additionalProperties": {"type": "array", "items": _TEXT}}
    shapes["Block"]["properties"]["extends"] = _TEXT
    for part in properties.values():
        if reference := part.get("items", {}).get("$ref"):
            shapes[reference.rpartition("/")[2]].pop("required", None)
    for name in ("Stat", "Outcome", "FieldOption"):
        shapes[name] = {"anyOf": [_TEXT, shapes[name]]}
