"""A game's stats. Playbooks' stat lines follow them."""

from collections.abc import Iterable

from common.errors import Conflict
from editor.rules.edits import NOUNS, Edit, find, loaded, require_new, require_unused, title
from games import files
from games.format.game import Game
from games.format.standing import HX
from games.keys import Keys, slug
from games.loader import Document


def keys_for(taken: Iterable[str]) -> Keys:
    return Keys([HX, *taken])


def named(keys: Keys, label: str) -> Document:
    # A form would take a key that is a number for a place in a list.
    return {"key": keys.take(label if slug(label)[:1].isalpha() else f"stat {label}"), "label": label}


def append(document: Document, stat: Document) -> None:
    document["stats"].append(stat)
    for line in [*_lines(document), *filter(None, [document.get("stat_array")])]:
        line.append(0)
    for playbook in document.get("playbooks", []):
        lines = playbook.get("improvements", [])
        if count := sum(line["key"].startswith("stat:") for line in lines):
            lines.insert(count, {"key": f"stat:{stat['key']}"})
    name_improvements(document, stat)
    for field in _ticks_on_stats(document):
        field.setdefault("options", []).append({"key": stat["key"], "label": title(stat)})


def name_improvements(document: Document, stat: Document, old_name: str = "") -> None:
    """Left to itself, a line that raises a stat would call it by its key."""
    for holder in [document, *document.get("playbooks", [])]:
        for line in holder.get("improvements", []):
            if line["key"] == f"stat:{stat['key']}" and line.get("label", "") in ("", f"+1 {old_name}"):
                line["label"] = f"+1 {title(stat)}"


def add(game: Game, label: str, summary: str = "") -> Edit:
    document = files.document_of(game)
    require_new(document, "stats", "label", label)
    stat = named(keys_for(game.stat_keys), label)
    append(document, stat | {"summary": summary})
    return Edit(loaded(document), f"Added the stat {label}.", stat["key"])


def change(game: Game, key: str, **words: str) -> Edit:
    document = files.document_of(game)
    stat = find(document, "stats", key)
    stat.update({name: value for name, value in words.items() if (name, value) != ("label", title(stat))})
    if title(stat) != game.stat_name(key):
        name_improvements(document, stat, game.stat_name(key))
        for option in (each for field in _ticks_on_stats(document) for each in field.get("options", [])):
            if option["key"] == key:
                option["label"] = title(stat)
    require_new(document, "stats", "label", title(stat), but=key)
    return Edit(loaded(document), "Changed the stats’ words.", is_autosave=True)


def remove(game: Game, key: str) -> Edit:
    document = files.document_of(game)
    stat = find(document, "stats", key)
    name, place = title(stat), game.stat_keys.index(key)
    if len(game.stats) == 1:
        raise Conflict("A game needs at least one stat. Add another first.")
    if module := next((each for each in game.active_modules if key in each.stats), None):
        raise Conflict(f"{name} is needed by the module “{module.name}”. Switch that off, or rename the stat.")

    def names_it(table: Document) -> bool:
        rolled = (table.get("stat"), table.get("stat_against_pc"), *table.get("stats", ()))
        return key in rolled or f"stats.{key}" in (table.get("field"), table.get("plus"))

    require_unused(document, name, names_it, NOUNS)
    document["stats"].remove(stat)
    for line in _lines(document):
        del line[place]
    if array := document.get("stat_array"):
        array.remove(min(array, key=abs))
    for holder in [document, *document.get("playbooks", [])]:
        holder["improvements"] = [line for line in holder.get("improvements", []) if line["key"] != f"stat:{key}"]
    for field in _ticks_on_stats(document):
        field["options"] = [option for option in field.get("options", []) if option["key"] != key]
    return Edit(loaded(document), f"Removed the stat {name}.")


def _ticks_on_stats(document: Document) -> list[Document]:
    holders = [document, *document.get("playbooks", [])]
    return [field for holder in holders for field in holder.get("fields", []) if field.get("place") == "stats"]


def _lines(document: Document) -> list[list[int]]:
    return [line for playbook in document.get("playbooks", []) for line in playbook.get("stat_lines", [])]
