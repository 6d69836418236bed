"""The order of a game's stats, fields, moves and playbooks."""

from common.errors import Invalid
from editor.rules import fields
from editor.rules.edits import Edit, find, loaded, title
from games import files
from games.format.game import Game


def reorder(game: Game, parts: str, key: str, to: str) -> Edit:
    """Put a part where the one with the key `to` is."""
    document = files.document_of(game)
    if parts == "fields":
        (listed, part), (beside, other) = fields.locate(document, key), fields.locate(document, to)
        if listed is not beside:
            raise Invalid("to", "A field moves only among those of the same sheets.")
    else:
        part, other, listed = find(document, parts, key), find(document, parts, to), document.get(parts, [])
    old, new = listed.index(part), listed.index(other)
    lines = [line for each in document.get("playbooks", []) for line in each.get("stat_lines", [])]
    for each in [listed, *(lines if parts == "stats" else [])]:
        each.insert(new, each.pop(old))
    return Edit(loaded(document), f"Moved {title(part)}.")
