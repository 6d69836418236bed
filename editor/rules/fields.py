"""The fields of every sheet, of one playbook's, and of the cast.

A field is named by its address: `KEY`, `playbook:PLAYBOOK:KEY` or `cast:KEY`.
"""

from collections.abc import Sequence
from typing import Any

from common.errors import Conflict, Invalid, NotFound
from editor.rules.edits import Edit, find, loaded, require_new, require_unused, tables, title
from games import files
from games.format.fields import Field
from games.format.game import Game
from games.keys import Keys, slug
from games.loader import Document
from games.modules import MODULES
from games.rules.typed import mistake

TYPES = {
    "track": "a row of boxes",
    "number": "a number",
    "tick": "one tick box",
    "ticks": "a list to tick",
    "choice": "one of a list",
    "text": "some text",
}
TRACK_LENGTH = 5
CAST = "cast"
# An effect would take a field with one of these keys for the sheet's own.
_RESERVED = ("armor", "experience", "forward", "ongoing", *(key for each in MODULES.values() for key in each.fields))
_NAMES_A_FIELD = ("field", "plus", "up_to", "unlike", "among", "out_of", "unless", "count")


def address(of: str, key: str) -> str:
    return f"{of}:{key}" if of else key


def holders(game: Game) -> dict[str, tuple[Field, ...]]:
    """The lists of fields, by the start of their addresses."""
    return {"": game.fields, **{f"playbook:{each.key}": each.fields for each in game.playbooks}, CAST: game.cast_fields}


def field_at(game: Game, address: str) -> Field:
    of, _, key = address.rpartition(":")
    found = next((each for each in holders(game).get(of, ()) if each.key == key), None)
    if found is None:
        raise NotFound("The draft no longer has that field.")
    return found


def locate(document: Document, address: str) -> tuple[list[Document], Document]:
    """The list that a field is in, and the field."""
    of, _, key = address.rpartition(":")
    listed = _list_of(document, of)
    return listed, find({"fields": listed}, "fields", key)


def _list_of(document: Document, of: str) -> list[Document]:
    holder = document if of in ("", CAST) else find(document, "playbooks", of.removeprefix("playbook:"))
    listed: list[Document] = holder.setdefault("cast_fields" if of == CAST else "fields", [])
    return listed


def add(game: Game, label: str, type: str, of: str = "") -> Edit:
    if of not in holders(game):
        raise Invalid("of", "The draft has no such playbook.")
    document = files.document_of(game)
    listed = _list_of(document, of)
    require_new({"fields": listed}, "fields", "label", label)
    of_blocks = (f"{block.key}-{field.key}" for block in game.blocks for field in block.fields)
    keys = Keys([*_RESERVED, *of_blocks, *(field.key for each in holders(game).values() for field in each)])
    key = keys.take(label if slug(label)[:1].isalpha() else f"field {label}")
    usual: dict[str, Document] = {"track": {"max": TRACK_LENGTH}, "ticks": {"in_play": True}}
    listed.append({"key": key, "label": label, "type": type, **usual.get(type, {})})
    return Edit(loaded(document), f"Added the field {label}.", address(of, key))


def change(game: Game, address: str, options: Sequence[Document] | None = None, **settings: Any) -> Edit:
    """Its type stays, since sheets hold values of it."""
    before, document = field_at(game, address), files.document_of(game)
    _, field = locate(document, address)
    if "default" in settings and not before.is_number:
        raise Invalid("default", "Only a number or a row of boxes is given a number to start at.")
    field.update(settings)
    if options is not None:
        field["options"] = _options(field.get("options", []), options)
    after = Field.model_validate(field)
    if after.min > after.max:
        raise Invalid("max", f"It can’t be below the least, which is {after.min}.")
    if mistake(after, after.start):
        if after.is_number:
            raise Invalid("default", f"It has to be from {after.min} to {after.max}.")
        # The default named an option that has gone.
        field.pop("default", None)
    return Edit(loaded(document), f"Changed the field {title(field)}.", is_autosave=True)


def remove(game: Game, address: str) -> Edit:
    field, document = field_at(game, address), files.document_of(game)
    of, _, key = address.rpartition(":")
    if game.experience.field == address:
        raise Conflict(f"Experience is marked on {field.label}. Change that first, under Experience.")
    listed, part = locate(document, address)
    listed.remove(part)
    for table in tables(listed):
        for name in ("out_of", "blank"):
            if table.get(name) == key:
                del table[name]
    # Moves don't reach the cast's fields, and may mean another sheet's field of the same key.
    namesakes = (each for name, others in holders(game).items() if name not in (of, CAST) for each in others)
    if of != CAST and not (of and any(each.key == key for each in namesakes)):
        within = ["moves", "playbooks", "fields", "gear"]
        require_unused(document, field.label, lambda table: key in map(table.get, _NAMES_A_FIELD), within)
    return Edit(loaded(document), f"Removed the field {field.label}.")


def _options(before: list[Document], given: Sequence[Document]) -> list[Document]:
    """One that comes with its key keeps it, and all that the form doesn't show."""
    known = {each["key"]: each for each in before}
    kept = {each.get("key") for each in given} & known.keys()
    keys, options = Keys(map(str, kept)), []
    for each in given:
        if each.get("label"):
            old = known.get(each.get("key")) or {"key": keys.take(each["label"])}
            options.append(old | {name: value for name, value in each.items() if name != "key"})
    return options
