"""What a game file may leave out, or write more briefly. It needs only a name, its stats and its moves."""

from collections.abc import Iterable
from typing import Any

from games import builtin
from games.keys import as_key
from games.loader import Document
from games.modules import MODULES

_USUAL = {
    "format": 1,
    "authors": "",
    "pitch": "",
    "master": "MC",
    "sheet": ["stats", "in_hand", "gear", "owned", "notes"],
    "cast_kinds": ["npc"],
    "moves": [],
    "prompts": {},
}


def completed(document: Document) -> Document:
    """Whatever is misshapen is left as it is, for the loader to name."""
    common = builtin.common()
    whole = _USUAL | {name: common[name] for name in ("dice", "tiers")} | spelled_out(document)
    whole.setdefault("modules", [key for key, module in MODULES.items() if any(map(whole.get, module.parts))])
    if all(isinstance(whole[name], list) for name in ("modules", "moves")) and isinstance(whole["prompts"], dict):
        _add_what_is_needed(whole)
    return whole


def spelled_out(document: Document) -> Document:
    briefer = {"stats": _stat, "moves": _move, "playbooks": _keyed, "fields": _keyed, "cast_fields": _keyed}
    lists = [name for name in briefer if isinstance(document.get(name), list)]
    return document | {name: [briefer[name](part) for part in document[name]] for name in lists}


def _keyed(part: Any) -> Any:
    if isinstance(part, dict) and isinstance(name := part.get("name", part.get("label")), str) and as_key(name):
        return {"key": as_key(name)} | part
    return part


def _stat(stat: Any) -> Any:
    stat = {"key": stat} if isinstance(stat, str) else stat
    return {**stat, "summary": stat.get("summary", "")} if isinstance(stat, dict) else stat


def _move(move: Any) -> Any:
    if not isinstance(move, dict):
        return move
    move = dict(_keyed(move))
    if move.get("stat"):
        move.setdefault("rolls", "stat")
    if isinstance(outcomes := move.get("outcomes"), dict):
        move["outcomes"] = {tier: {"text": each} if isinstance(each, str) else each for tier, each in outcomes.items()}
    return move


def _add_what_is_needed(whole: Document) -> None:
    """The moves and the prompts that every game has, and those of its modules, in the built-in games' words."""
    common = builtin.common()
    modules = [module for key, module in MODULES.items() if key in whole["modules"]]
    tiers, own = _keys(whole["tiers"]), _keys(whole["moves"])
    needed = [*common["moves"], *(builtin.move(key) for module in modules for key in module.moves)]
    for move in (each for each in needed if each["key"] not in own):
        outcomes = {tier: outcome for tier, outcome in move.get("outcomes", {}).items() if tier in tiers}
        advanced = {tier: outcome for tier, outcome in move.get("advanced", {}).items() if tier in tiers}
        whole["moves"] = [*whole["moves"], move | {"outcomes": outcomes, "advanced": advanced}]
    wordings = common["prompts"] | {kind: builtin.wording(kind) for module in modules for kind in module.prompts}
    whole["prompts"] = whole["prompts"] | {
        kind: each for kind, each in wordings.items() if kind not in whole["prompts"]
    }


def _keys(parts: Iterable[Any]) -> list[Any]:
    return [part.get("key") for part in parts if isinstance(part, dict)] if isinstance(parts, list) else []
