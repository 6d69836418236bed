"""A small invented game, to which modules can be added."""

from editor.rules.modules import switch_off
from games import files
from games.builtin import all_games
from games.modules import MODULES

FERRY = {
    "format": 1,
    "key": "ferry",
    "name": "Ferry",
    "authors": "",
    "pitch": "Get everyone across",
    "master": "River",
    "sheet": ["stats", "harm", "in_hand", "gear", "notes"],
    "cast_kinds": ["npc"],
    "stats": [{"key": "grit", "summary": "Rows all night"}],
    "prompts": {},
    "tiers": [{"key": "9-", "tone": "bad"}, {"key": "10+", "tone": "good"}],
    "moves": [
        {
            "key": "row",
            "name": "Row",
            "rolls": "stat",
            "stat": "grit",
            "outcomes": {"10+": {"text": "Across.", "effects": [{"do": "experience"}, {"do": "forward"}]}},
        }
    ],
}

# With as little as a file needs.
TIDE = {
    "name": "Low Tide",
    "stats": ["grit", "wits"],
    "fields": [{"label": "Salt", "type": "track", "max": 5}],
    "moves": [
        {
            "name": "Wade In",
            "stat": "grit",
            "outcomes": {
                "10+": {"text": "You are across.", "effects": [{"do": "add", "field": "salt", "amount": 1}]},
                "7-9": "You are across, and wet.",
            },
        }
    ],
}


def with_modules(*keys):
    """With no more than each says that it needs. The prompts' wordings are borrowed from the built-in games."""
    modules = [MODULES[key] for key in keys]
    wordings = {kind: wording for game in all_games().values() for kind, wording in game.prompts.items()}
    return FERRY | {
        "modules": list(keys),
        "stats": FERRY["stats"] + [{"key": key, "summary": ""} for each in modules for key in each.stats],
        "moves": FERRY["moves"] + [{"key": key, "name": key} for each in modules for key in each.moves],
        "prompts": {kind: wordings[kind] for each in modules for kind in each.prompts},
    }


def without_module(game, key):
    """A built-in game's file, as the editor leaves it with a module switched off."""
    return files.document_of(switch_off(game, key).game)
