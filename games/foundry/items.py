"""Picking the moves and the playbooks out of a zip's documents."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from common.decoding import refusal
from common.loose import Fields, as_number, as_text, bare
from games.foundry.notes import Notes
from games.limits import MOST

_LEFT_OUT = {
    "npcmove": "NPCs’ moves (npcMove) are left out, since they belong to no character",
    "equipment": "Ready-made equipment is left out, since gear is written on each sheet",
    "tag": "Tags are left out, since they are typed on each piece of gear",
    "character": "Actors are left out. Import them into a campaign of this game",
    "npc": "Actors are left out. Import them into a campaign of this game",
}


@dataclass(frozen=True)
class Item:
    id: str
    name: str
    sort: int
    system: Fields


def read_items(documents: Iterable[dict[str, Any]], notes: Notes) -> tuple[list[Item], list[Item]]:
    """The moves and the playbooks, each in the order of the files."""
    found: dict[str, list[Item]] = {"move": [], "playbook": []}
    seen: dict[str, list[Any]] = {}
    for document in documents:
        if "name" not in map(bare, document):
            continue
        fields = Fields(document)
        name, kind = notes.line(fields.take("name")) or "Unnamed", bare(fields.take("type"))
        stored = fields.take("system") or fields.take("data")
        item = Item(_id_of(fields), name, as_number(fields.take("sort")) or 0, Fields(stored))
        if kind not in found or not isinstance(stored, dict):
            notes.add(_why_left_out(kind, fields), name)
        elif bare(item.system.take("actorType")) not in ("", "character"):
            notes.add("What belongs to another type of actor is left out", name)
        # A module can hold an item twice: in its source, and in what is built from that.
        elif stored not in seen.setdefault(f"{item.id} {name}", []):
            seen[f"{item.id} {name}"].append(stored)
            found[kind].append(item)
            if len(found[kind]) > MOST[f"{kind}s"]:
                raise refusal(f"That zip has more than the limit of {MOST[f'{kind}s']:,} {kind}s.")
    return found["move"], found["playbook"]


def last_part(uuid: Any) -> str:
    return as_text(uuid).rpartition(".")[2]


def _id_of(fields: Fields) -> str:
    """An item that is exported by itself has no `_id`, but may say where it came from."""
    stats, flags = fields.inside("_stats"), fields.inside("flags")
    exported_from, compendium = stats.inside("exportSource").take("uuid"), stats.take("compendiumSource")
    return last_part(fields.take("_id") or compendium or exported_from or flags.inside("core").take("sourceId"))


def _why_left_out(kind: str, fields: Fields) -> str:
    if "pages" in fields:
        return "Journals are left out"
    if "sorting" in fields or as_text(fields.take("_key")).startswith("!folders"):
        return "Folders are left out, since moves are listed by their type"
    return _LEFT_OUT.get(kind, "What is neither a move nor a playbook is left out")
