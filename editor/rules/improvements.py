"""A playbook's list of improvements."""

from collections.abc import Sequence

from common.errors import Invalid
from editor.rules.edits import plain
from games.format.game import Game
from games.format.playbook import BORROW, OWN, Improvement, Playbook
from games.keys import Keys
from games.loader import Document
from games.rules.improvements import MOVE, OTHER


def raising(game: Game) -> dict[str, str]:
    """The words of the lines that raise a stat, by key."""
    return {f"stat:{key}": f"+1 {name}" for key, name in game.stat_names.items()}


def lines(game: Game, playbook: Playbook, given: Sequence[Document]) -> tuple[Improvement, ...]:
    """One that comes with its key keeps all that the form doesn't show. One with no key and no words is left out."""
    known, stats = {line.key: plain(line) for line in playbook.improvements}, raising(game)
    taken = [each["key"] for each in given if each.get("key")]
    keys = Keys([OWN, BORROW, MOVE, OTHER, *taken, *(line.key for line in game.improvements)])
    found: dict[str, Improvement] = {}
    for each in (each for each in given if each.get("key") or each.get("label")):
        key = each.get("key") or keys.take(each["label"], "line")
        if key not in (*known, *stats, OWN, BORROW) and key in taken:
            raise Invalid("improvements", f"{playbook.name} has no line “{key}”. Leave the key out for a new one.")
        line = Improvement(**known.get(key, {"label": stats.get(key, "")}) | each | {"key": key})
        if key in found:
            raise Invalid("improvements", f"“{line.title}” is on the list twice. Let it be taken more often instead.")
        found[key] = line
    return tuple(found.values())
