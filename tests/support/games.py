"""A small invented game, to which modules can be added."""

from games import files
from games.builtin import all_games
from games.format.game import Game
from games.modules import MODULES
from games.rules.naming import sheet_fields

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
    """A built-in game's file, less a module and all that can't do without it."""
    gone = {key}
    for _ in MODULES:
        gone |= {each.key for each in MODULES.values() if gone & set(each.needs)}
    document = files.document_of(game) | {"modules": [each for each in game.modules if each not in gone]}
    for part in (part for each in gone for part in MODULES[each].parts):
        document.pop(part, None)
    lesser = Game.model_validate(document | {"key": "lesser"})
    lacks, functions = lesser.lacks, {name for each in lesser.active_modules for name in each.functions}
    fields = sheet_fields(lesser)

    def is_lost(part):
        if not isinstance(part, dict):
            return False
        return (
            part.get("do") in lacks.effects
            or part.get("perk") in lacks.perks
            or ("do" in part and part.get("prompt") in lacks.prompts)
            or (part.get("do") == "run" and part["function"] not in functions)
            or (part.get("do") in ("add", "set") and part["field"] not in fields)
        )

    def kept(value):
        if isinstance(value, dict):
            return {name: kept(inner) for name, inner in value.items()}
        return [kept(inner) for inner in value if not is_lost(inner)] if isinstance(value, list) else value

    document = kept(document)
    for move in document["moves"]:
        if move.get("rolls") in lacks.rolls:
            move["rolls"] = "any-stat"
        if move.get("stat_against_pc") in lacks.rolls:
            del move["stat_against_pc"]
        if move.get("cost") and move["cost"]["field"] not in fields:
            del move["cost"]
    return document
